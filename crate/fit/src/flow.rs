//! Runs a rig forwards by RK4, and with it the derivatives of its motion.

use core::array::from_fn;

use super::rig::{Motion, Rig};

/// How far the quickest thing may turn in a step, rad.
const TURN: f64 = 0.3;

/// A motion, and its derivatives by the first `N` of the start and the unknowns.
#[derive(Clone, Copy)]
struct Point<const N: usize> {
    motion: Motion,
    by: [[f64; N]; 4],
}

impl<const N: usize> Point<N> {
    #[inline(always)]
    fn plus(&self, times: f64, other: &Self) -> Self {
        let mut sum = *self;
        for i in 0..4 {
            sum.motion[i] += times * other.motion[i];
            for k in 0..N {
                sum.by[i][k] += times * other.by[i][k];
            }
        }
        sum
    }

    /// Its rate of change, and the square of how fast things are changing, 1/s².
    #[inline(always)]
    fn rate(&self, rig: &Rig) -> (Self, f64) {
        let slope = rig.slope::<N>(&self.motion);
        let [mut upper, mut lower] = slope.by_unknowns;
        for i in 0..4 {
            for k in 0..N {
                upper[k] += slope.by_motion[0][i] * self.by[i][k];
                lower[k] += slope.by_motion[1][i] * self.by[i][k];
            }
        }
        let motion = [self.motion[2], self.motion[3], slope.alpha[0], slope.alpha[1]];
        (Self { motion, by: [self.by[2], self.by[3], upper, lower] }, slope.haste)
    }
}

/// A run whose steps follow the motion, and not the times at which it is looked at.
pub struct Flow<'a, const N: usize> {
    rig: &'a Rig,
    /// Bounds the work that a wild guess can cost, s.
    shortest: f64,
    time: f64,
    step: f64,
    /// One step before `time`, and at it.
    before: Point<N>,
    now: Point<N>,
}

impl<'a, const N: usize> Flow<'a, N> {
    /// From time zero, with at most a few hundred steps in each `span` seconds.
    pub fn new(rig: &'a Rig, motion: Motion, span: f64) -> Self {
        let now = Point { motion, by: from_fn(|i| from_fn(|k| f64::from(i == k))) };
        Self { rig, shortest: span / 400.0, time: 0.0, step: 1.0, before: now, now }
    }

    #[inline(never)]
    fn take_step(&mut self) {
        let (mut rate, haste) = self.now.rate(self.rig);
        let step = self.rig.stride * (TURN / libm::sqrt(haste)).max(self.shortest);
        self.before = self.now;
        self.now = self.now.plus(step / 6.0, &rate);
        for (reach, weight) in [(0.5, 1.0 / 3.0), (0.5, 1.0 / 3.0), (1.0, 1.0 / 6.0)] {
            rate = self.before.plus(reach * step, &rate).rate(self.rig).0;
            self.now = self.now.plus(weight * step, &rate);
        }
        (self.time, self.step) = (self.time + step, step);
    }

    /// Steps past `time`, and says how far through the last step that is, from 0 to 1.
    #[inline]
    fn reach(&mut self, time: f64) -> f64 {
        while self.time < time {
            self.take_step();
        }
        1.0 - (self.time - time) / self.step
    }

    /// Each angle and its derivatives, by Hermite's cubic. Times must not fall.
    #[inline]
    pub fn angles_at(&mut self, time: f64) -> [(f64, [f64; N]); 2] {
        let u = self.reach(time);
        let (v, Self { before, now, step, .. }) = (1.0 - u, &*self);
        let late = u * u * (3.0 - 2.0 * u);
        let (early, leaving, arriving) =
            (1.0 - late, step * u * v * v, -step * u * u * v);
        let blend = |a, b, c, d| early * a + late * b + leaving * c + arriving * d;
        from_fn(|i| {
            let (from, to) = (&before.motion, &now.motion);
            let mut by = [0.0; N];
            for (k, by) in by.iter_mut().enumerate() {
                let (from, to) = (&before.by, &now.by);
                *by = blend(from[i][k], to[i][k], from[i + 2][k], to[i + 2][k]);
            }
            (blend(from[i], to[i], from[i + 2], to[i + 2]), by)
        })
    }
}

impl Flow<'_, 0> {
    pub fn at(&mut self, time: f64) -> [f64; 2] {
        self.angles_at(time).map(|(angle, _)| angle)
    }

    /// The speeds are the slopes of the same cubic.
    pub fn motion_at(&mut self, time: f64) -> Motion {
        let [theta1, theta2] = self.at(time);
        let u = self.reach(time);
        let (v, from, to) = (1.0 - u, self.before.motion, self.now.motion);
        let [omega1, omega2] = from_fn(|i| {
            6.0 * u * v * (to[i] - from[i]) / self.step
                + v * (1.0 - 3.0 * u) * from[i + 2]
                + u * (1.0 - 3.0 * v) * to[i + 2]
        });
        [theta1, theta2, omega1, omega2]
    }
}

/// The motion so many seconds later. Earlier is only a guess, made without friction,
/// which run backwards would blow up.
pub fn carried(rig: &Rig, motion: Motion, seconds: f64) -> Motion {
    if seconds >= 0.0 {
        return Flow::new(rig, motion, seconds).motion_at(seconds);
    }
    let reversed =
        |[theta1, theta2, omega1, omega2]: Motion| [theta1, theta2, -omega1, -omega2];
    reversed(carried(&rig.without_friction(), reversed(motion), seconds.abs()))
}

#[cfg(test)]
mod tests {
    use super::super::rig::{ALL, Unknowns};
    use super::{Flow, Rig};

    #[test]
    fn the_derivatives_agree_with_differences() {
        let at = [
            2.0, -1.0, 3.0, 8.0, -3.7, -4.3, -0.7, 0.16, 0.1, 0.2, 0.3, 0.4, 0.02,
            -0.03,
        ];
        let angles = |all: [f64; ALL]| {
            let unknowns: Unknowns = all[4..].try_into().unwrap();
            let rig = Rig::new(&unknowns);
            // So long a span makes the steps equal, as the derivatives take them to be.
            Flow::<ALL>::new(&rig, all[..4].try_into().unwrap(), 10.0).angles_at(0.31)
        };
        for k in 0..ALL {
            let nudged = |by: f64| {
                angles(core::array::from_fn(|i| at[i] + by * f64::from(i == k)))
            };
            for arm in 0..2 {
                let difference = (nudged(1e-6)[arm].0 - nudged(-1e-6)[arm].0) / 2e-6;
                let derivative = angles(at)[arm].1[k];
                assert!(
                    (difference - derivative).abs() < 1e-7,
                    "{k}: {difference} {derivative}"
                );
            }
        }
    }
}
