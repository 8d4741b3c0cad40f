//! A pendulum's energy as a height, and the region of the Poincaré section that orbits of
//! one energy can reach.

use core::f64::consts::PI;

use crate::integrators::taylor::bisect;
use crate::model::Coefficients;
use crate::{Body, Model, State};

impl Model {
    /// The energy above that of hanging at rest, in units of [`Self::well_depth`]: 1
    /// lifts both rods level, and 2 stands them upright. It is the same for any gravity
    /// if the pendulum is at rest.
    pub fn height(&self, state: State) -> f64 {
        let [upper, lower] = self.lifts();
        let potential =
            upper * haversine(state.theta1) + lower * haversine(state.theta2);
        let kinetic = self.kinetic_energy(&Body::new(state));
        if kinetic > 0.0 { potential + kinetic / self.well_depth() } else { potential }
    }

    /// The start at rest that has this [`Self::height`], with θ₂ = `ratio` · θ₁ and θ₁
    /// positive. If a rod would first pass upright, it is the start with that rod upright.
    pub fn release(&self, ratio: f64, height: f64) -> State {
        let start = |theta1: f64| State::at_rest(theta1, ratio * theta1);
        let upright = PI / ratio.abs().max(1.0);
        let is_high_enough = |theta1| self.height(start(theta1)) >= height;
        start(if height > 0.0 { bisect(0.0, upright, is_high_enough) } else { 0.0 })
    }

    /// The [`Self::height`] that each rod adds by standing upright.
    pub(crate) fn lifts(&self) -> [f64; 2] {
        let [upper, lower] = self.coefficients.moments();
        [upper, lower].map(|moment| 2.0 * moment / (upper + lower))
    }
}

/// (1 − cos θ) / 2, in a form that keeps its digits for small angles.
pub(crate) fn haversine(angle: f64) -> f64 {
    let sin = libm::sin(angle / 2.0);
    sin * sin
}

/// The energy shell's intersection with the Poincaré section, in the (θ₂, ω₂) plane.
///
/// ```
/// use pendulum_physics::{Body, EnergyShell, Model, Params};
///
/// let model = Model::new(Params::default())?;
/// let shell = EnergyShell::new(model, 1.0);
/// let start = shell.start(0.5, 2.0).unwrap();
/// assert!(model.energy(&Body::new(start)).abs() < 1e-12);
/// assert_eq!(shell.start(0.5, 20.0), None);
/// # Ok::<(), pendulum_physics::InvalidInput>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct EnergyShell {
    model: Model,
    above_rest: f64,
}

impl EnergyShell {
    /// The shell whose energy is `height` above that of hanging at rest, in units of
    /// [`Model::well_depth`].
    pub fn new(model: Model, height: f64) -> Self {
        Self { model, above_rest: height * model.well_depth() }
    }

    /// The largest |θ₂| on the shell, which is at most π.
    pub fn max_theta2(&self) -> f64 {
        let lift = self.above_rest / self.lower_lift();
        if lift > 0.0 { 2.0 * libm::asin(libm::sqrt(lift.min(1.0))) } else { 0.0 }
    }

    /// The largest |ω₂| on the shell at this θ₂, or zero if the shell does not reach
    /// that θ₂.
    pub fn max_omega2(&self, theta2: f64) -> f64 {
        let Coefficients { m1, m2, mass, l2, m2_l2, .. } = self.model.coefficients;
        let (sin, half_sin) = (libm::sin(theta2), libm::sin(theta2 / 2.0));
        let kinetic = self.above_rest - self.lower_lift() * half_sin * half_sin;
        libm::sqrt(
            (2.0 * kinetic * mass / (m2_l2 * l2 * (m1 + m2 * sin * sin))).max(0.0),
        )
    }

    /// The state that crosses the section at this point, if the energy allows one.
    pub fn start(&self, theta2: f64, omega2: f64) -> Option<State> {
        let Coefficients { m1, m2, mass, l1, l2, m2_l2, .. } = self.model.coefficients;
        let (sin, cos) = libm::sincos(theta2);
        let fastest = self.max_omega2(theta2);
        let spare = (fastest - omega2) * (fastest + omega2);
        // p₁ / l₁, from the kinetic energy that ω₂ does not account for.
        let momentum = libm::sqrt(spare * m2_l2 * l2 * (m1 + m2 * sin * sin));
        let omega1 = (momentum - m2_l2 * omega2 * cos) / (mass * l1);
        (spare > 0.0).then_some(State { theta1: 0.0, theta2, omega1, omega2 })
    }

    /// The work to turn the lower rod from straight down to straight up.
    fn lower_lift(&self) -> f64 {
        2.0 * self.model.coefficients.m2_l2 * self.model.coefficients.g
    }
}
