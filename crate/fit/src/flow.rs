//! Integrates the reduced model and its variational equations by classical RK4, with
//! dense output by cubic Hermite interpolation (Hairer, Nørsett and Wanner, *Solving
//! Ordinary Differential Equations I*).

use core::array::from_fn;

use nalgebra::SVector;

use crate::model::{ReducedModel, StateVector};

/// How far the fastest motion may turn in one step, rad.
const MAX_TURN: f64 = 0.3;

/// A state, and the gradient of each component by the first `N` unknowns.
#[derive(Clone, Copy)]
struct Augmented<const N: usize> {
    state: StateVector,
    gradients: [SVector<f64, N>; 4],
}

impl<const N: usize> Augmented<N> {
    /// The result of changing at a constant `rate` for `dt` seconds.
    fn advanced(mut self, dt: f64, rate: &Self) -> Self {
        self.state += rate.state * dt;
        for (gradient, rate) in self.gradients.iter_mut().zip(&rate.gradients) {
            *gradient += rate * dt;
        }
        self
    }

    /// Its time derivative, and the squared rate of the fastest motion.
    #[inline(always)]
    fn derivative(&self, model: &ReducedModel) -> (Self, f64) {
        let Self { state, gradients } = self;
        let found = model.accelerations::<N>(*state);
        let [upper, lower] = from_fn(|arm| {
            let term = |i: usize| gradients[i] * found.by_state[i][arm];
            found.by_unknowns[arm] + term(0) + term(1) + term(2) + term(3)
        });
        let state =
            StateVector::new(state[2], state[3], found.alpha[0], found.alpha[1]);
        let gradients = [gradients[2], gradients[3], upper, lower];
        (Self { state, gradients }, found.squared_rate)
    }
}

/// A trajectory whose steps depend on the motion, not on the times that are asked for.
pub struct Flow<'a, const N: usize> {
    model: &'a ReducedModel,
    /// Bounds the work that a bad guess can cost, s.
    min_step: f64,
    time: f64,
    step: f64,
    /// One step before `time`, and at it.
    before: Augmented<N>,
    now: Augmented<N>,
}

impl<'a, const N: usize> Flow<'a, N> {
    /// Starts at time zero, and takes at most a few hundred steps in each `span` seconds.
    pub fn new(model: &'a ReducedModel, state: StateVector, span: f64) -> Self {
        let gradients = from_fn(|i| SVector::from_fn(|k, _| f64::from(i == k)));
        let now = Augmented { state, gradients };
        Self { model, min_step: span / 400.0, time: 0.0, step: 1.0, before: now, now }
    }

    fn take_step(&mut self) {
        let (mut rate, squared_rate) = self.now.derivative(self.model);
        let step = (MAX_TURN / libm::sqrt(squared_rate)).max(self.min_step);
        let step = self.model.step_scale * step;
        self.before = self.now;
        self.now = self.now.advanced(step / 6.0, &rate);
        for (node, weight) in [(0.5, 1.0 / 3.0), (0.5, 1.0 / 3.0), (1.0, 1.0 / 6.0)] {
            rate = self.before.advanced(node * step, &rate).derivative(self.model).0;
            self.now = self.now.advanced(weight * step, &rate);
        }
        (self.time, self.step) = (self.time + step, step);
    }

    /// Steps past `time`, and gives its position within the last step, from 0 to 1.
    fn step_past(&mut self, time: f64) -> f64 {
        while self.time < time {
            self.take_step();
        }
        1.0 - (self.time - time) / self.step
    }

    /// Each angle and its gradient. The time must not fall from one call to the next.
    pub fn gradients_at(&mut self, time: f64) -> [(f64, SVector<f64, N>); 2] {
        let u = self.step_past(time);
        let (v, Self { before, now, step, .. }) = (1.0 - u, &*self);
        // The Hermite basis: the weights of both ends' values, and of their slopes.
        let h1 = u * u * (3.0 - 2.0 * u);
        let (h0, s0, s1) = (1.0 - h1, step * u * v * v, -step * u * u * v);
        from_fn(|i| {
            let (from, to) = (&before.state, &now.state);
            let angle = from[i] * h0 + to[i] * h1 + from[i + 2] * s0 + to[i + 2] * s1;
            let (from, to) = (&before.gradients, &now.gradients);
            (angle, from[i] * h0 + to[i] * h1 + from[i + 2] * s0 + to[i + 2] * s1)
        })
    }

    /// The slopes of the cubics that give the angles.
    pub fn speeds_at(&mut self, time: f64) -> [f64; 2] {
        let u = self.step_past(time);
        let (v, from, to) = (1.0 - u, self.before.state, self.now.state);
        from_fn(|i| {
            6.0 * u * v * (to[i] - from[i]) / self.step
                + v * (1.0 - 3.0 * u) * from[i + 2]
                + u * (1.0 - 3.0 * v) * to[i + 2]
        })
    }
}

impl Flow<'_, 0> {
    pub fn angles_at(&mut self, time: f64) -> [f64; 2] {
        self.gradients_at(time).map(|(angle, _)| angle)
    }

    fn state_at(&mut self, time: f64) -> StateVector {
        let ([theta1, theta2], [omega1, omega2]) =
            (self.angles_at(time), self.speeds_at(time));
        StateVector::new(theta1, theta2, omega1, omega2)
    }
}

/// The state so many seconds later. An earlier state is only a guess: it is found
/// without friction, which would blow up if it were run backwards.
pub fn propagate(
    model: &ReducedModel,
    state: StateVector,
    seconds: f64,
) -> StateVector {
    let run =
        |model, state| Flow::new(model, state, seconds.abs()).state_at(seconds.abs());
    if seconds >= 0.0 {
        return run(model, state);
    }
    let reversed = |x: StateVector| StateVector::new(x[0], x[1], -x[2], -x[3]);
    reversed(run(&model.without_friction(), reversed(state)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::UNKNOWNS;

    #[test]
    fn the_gradients_agree_with_finite_differences() {
        let at = SVector::from([
            2.0, -1.0, 3.0, 8.0, -3.7, -4.3, -0.7, 0.16, 0.1, 0.2, 0.3, 0.4, 0.02,
            -0.03,
        ]);
        let angles = |x: SVector<f64, UNKNOWNS>| {
            let model = ReducedModel::new(&x.fixed_rows::<10>(4).into());
            // So long a span makes the steps equal, as the gradients assume.
            Flow::<UNKNOWNS>::new(&model, x.fixed_rows::<4>(0).into(), 10.0)
                .gradients_at(0.31)
        };
        for k in 0..UNKNOWNS {
            let nudged = |by| angles(at + SVector::ith(k, by));
            for arm in 0..2 {
                let difference = (nudged(1e-6)[arm].0 - nudged(-1e-6)[arm].0) / 2e-6;
                let derivative = angles(at)[arm].1[k];
                assert!((difference - derivative).abs() < 1e-7, "{k}: {difference}");
            }
        }
    }
}
