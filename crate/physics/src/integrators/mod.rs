//! Numerical methods that advance a body by one time step.

mod explicit;
mod gauss;
pub(crate) mod taylor;

use crate::{Body, Model};

/// A method of integration.
///
/// ```
/// use pendulum_physics::{Body, Integrator, Model, Params, State};
///
/// // With drag, the energy that the motion loses appears as heat.
/// let model = Model::new(Params { damping: 0.5, ..Params::default() })?;
/// let start = Body::new(State::from_degrees(120.0, -20.0));
/// let end = (0..1000).fold(start, |body, _| Integrator::Rk4.step(&model, &body, 1e-3));
///
/// let lost = model.energy(&start) - model.energy(&end);
/// assert!(lost > 1.0 && (lost - end.heat()).abs() < 1e-7);
/// # Ok::<(), pendulum_physics::InvalidInput>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Integrator {
    /// The classical Runge–Kutta method. It is of fourth order, so halving the step
    /// divides the error by 16. Its energy error is small, but accumulates.
    #[default]
    Rk4,
    /// Semi-implicit Euler: updates the velocities, then the angles with the new
    /// velocities. It is of first order, at a quarter of RK4's cost. In angles and
    /// angular velocities it is not symplectic, so do not use it for measurements.
    SemiImplicitEuler,
    /// Explicit Euler. It is of first order and gains energy with every swing, so it is
    /// useful only for comparison.
    Euler,
    /// The implicit Gauss–Legendre method, on the angles and momenta. It is of fourth
    /// order and symplectic, so its energy error stays bounded. Each step iterates, and
    /// costs several RK4 steps. If the step is too large for the iteration to converge,
    /// the result is not finite.
    Gauss,
    /// The Taylor method of order 20, with adaptive steps that keep the truncation
    /// error below rounding. It is the fastest way to full `f64` accuracy. Its cost
    /// grows with the speed of the motion, and chaos still
    /// amplifies its rounding errors.
    Taylor,
}

impl Integrator {
    /// The body `dt` later. The heat is integrated along with the motion.
    #[must_use]
    pub fn step(self, model: &Model, body: &Body, dt: f64) -> Body {
        match self {
            Self::Rk4 => explicit::rk4(model, body, dt),
            Self::SemiImplicitEuler => explicit::semi_implicit_euler(model, body, dt),
            Self::Euler => explicit::euler(model, body, dt),
            Self::Gauss => gauss::step(model, body, dt),
            Self::Taylor => taylor::step(model, body, dt),
        }
    }

    /// Steps two bodies. Each gets the same bits as from [`Self::step`].
    pub(crate) fn step_both(
        self,
        model: &Model,
        pair: &[Body; 2],
        dt: f64,
    ) -> [Body; 2] {
        match self {
            Self::Rk4 => explicit::rk4(model, pair, dt),
            _ => pair.each_ref().map(|body| self.step(model, body, dt)),
        }
    }
}
