//! Chooses an ensemble's step, from the fastest motion that it can reach.

use super::kernel::in_kernel_units;
use crate::model::Coefficients;
use crate::{Arms, Body, Model, Params, State};

const DEFAULT_STEP: f64 = 0.005;

impl Model {
    /// The RK4 step, s, for a [`Cloud`](crate::Cloud) or a
    /// [`FlipSearch`](crate::FlipSearch) whose starts have
    /// this state's angular velocities.
    ///
    /// It is 0.005 s for the default pendulum from rest, and proportionally shorter for
    /// a pendulum that can move faster.
    pub fn ensemble_step(&self, start: State) -> f64 {
        let initial_kinetic = self.kinetic_energy(&Body::new(start));
        let default = Coefficients::new(Params::default(), Arms::default());
        let ratio = fastest_rate(default, 0.0)
            / fastest_rate(self.coefficients, initial_kinetic);
        DEFAULT_STEP * ratio.min(1.0)
    }

    /// The longest step of a [`RodSeries`](super::RodSeries) that has to move a neighbour
    /// too, s. Near a balance the pendulum's own terms are small, and would allow any.
    pub(crate) fn longest_taylor_step(&self) -> f64 {
        1.5 / (self.normal_modes()[1].omega + self.coefficients.decay_rate())
    }

    /// m₁, l₂, κ, g and γ in the SIMD kernel's units, for a port of that kernel to a
    /// GPU. The units are the lower mass, the upper rod and half of `dt`.
    pub fn kernel_coefficients(&self, dt: f64) -> [f64; 5] {
        let Coefficients { m1, l2, kappa, g, drag, .. } = in_kernel_units(self, dt);
        [m1, l2, kappa, g, drag.decay_rate()]
    }
}

/// Estimates the motion's fastest rate of change after a fall from upright, 1/s.
fn fastest_rate(coefficients: Coefficients<f64>, initial_kinetic: f64) -> f64 {
    let Coefficients { m1, m2, mass, l1, l2, g, drag, .. } = coefficients;
    let moments = coefficients.moments();
    let kinetic = initial_kinetic + 2.0 * g * (moments[0] + moments[1]);
    let upper = libm::sqrt(2.0 * kinetic / m1) / l1;
    let lower = libm::sqrt(2.0 * kinetic * (1.0 / m1 + 1.0 / m2)) / l2;
    // With a heavy lower mass, the joint accelerates sharply, like a whip, as the rods
    // pass through a straight line. That happens within about this angle of straight.
    let whip = libm::sqrt(m1 / mass);
    ((upper + lower) / whip).max(10.0 * drag.decay_rate())
}
