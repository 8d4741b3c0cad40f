//! Ways to carry a body one step forward in time.

use core::ops::{Add, Mul};

use crate::series::{PRECISE_TOLERANCE, Precise};
use crate::{Body, Model, State, gauss};

/// A method of integration.
///
/// ```
/// use pendulum_physics::{Body, Integrator, Model, Params, State};
///
/// // With drag, what the motion loses turns up as heat.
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
    /// The classical Runge–Kutta method. Fourth order: half the step leaves a
    /// sixteenth of the error. Its energy error is small, but builds up.
    #[default]
    Rk4,
    /// Velocities first, then angles with the new velocities. First order, at a
    /// quarter of RK4's cost. On angles and angular velocities it is not
    /// symplectic, so do not use it to measure anything.
    SemiImplicitEuler,
    /// Moves along the present rates. First order, and it gains energy with every
    /// swing: it is here to be compared with.
    Euler,
    /// Implicit Gauss–Legendre on the angles and momenta. Fourth order and symplectic,
    /// so its energy error stays bounded. It iterates, which costs several RK4
    /// steps, and fails with a state that is not finite where the step is too large.
    Gauss,
    /// Taylor series of order 20, with steps of its own choosing that keep the error
    /// below rounding. The fastest way to be exact, but its cost follows the motion's
    /// speed, and chaos still amplifies the rounding.
    Taylor,
}

impl Integrator {
    /// The body `dt` later. The heat is integrated along with the motion.
    #[must_use]
    pub fn step(self, model: &Model, body: &Body, dt: f64) -> Body {
        match self {
            Self::Rk4 => rk4(model, body, dt),
            Self::SemiImplicitEuler => semi_implicit_euler(model, body, dt),
            Self::Euler => euler(model, body, dt),
            Self::Gauss => gauss::step(model, body, dt),
            Self::Taylor => taylor(model, body, dt),
        }
    }
}

// #region euler
fn euler(model: &Model, body: &Body, dt: f64) -> Body {
    moved(body, rates(model, body), dt)
}
// #endregion

// #region rk4
fn rk4(model: &Model, body: &Body, dt: f64) -> Body {
    let k1 = rates(model, body);
    let k2 = rates(model, &moved(body, k1, dt / 2.0));
    let k3 = rates(model, &moved(body, k2, dt / 2.0));
    let k4 = rates(model, &moved(body, k3, dt));
    moved(body, k1 + (k2 + k3) * 2.0 + k4, dt / 6.0)
}
// #endregion

fn semi_implicit_euler(model: &Model, body: &Body, dt: f64) -> Body {
    let Rates([omega1, omega2, alpha1, alpha2, power]) = rates(model, body);
    let (omega1, omega2) = (omega1 + alpha1 * dt, omega2 + alpha2 * dt);
    moved(body, Rates([omega1, omega2, alpha1, alpha2, power]), dt)
}

/// As many of its own steps as it takes. It only goes forwards.
fn taylor(model: &Model, body: &Body, dt: f64) -> Body {
    let mut series = Precise::new(model, body, PRECISE_TOLERANCE);
    let mut sound = (0.0..f64::INFINITY).contains(&dt);
    while sound && series.end < dt {
        sound = series.step();
    }
    series.body(if sound { dt } else { f64::NAN })
}

/// How fast θ₁, θ₂, ω₁, ω₂ and the heat are changing.
#[derive(Clone, Copy)]
struct Rates([f64; 5]);

#[inline]
fn rates(model: &Model, body: &Body) -> Rates {
    let State { omega1, omega2, .. } = body.state;
    let [alpha1, alpha2] = model.accelerations(body);
    Rates([omega1, omega2, alpha1, alpha2, model.drag_power(body)])
}

/// The body after changing at these rates for a time `dt`.
#[inline]
fn moved(body: &Body, rates: Rates, dt: f64) -> Body {
    let Rates([omega1, omega2, alpha1, alpha2, power]) = rates;
    let state = State {
        theta1: body.state.theta1 + omega1 * dt,
        theta2: body.state.theta2 + omega2 * dt,
        omega1: body.state.omega1 + alpha1 * dt,
        omega2: body.state.omega2 + alpha2 * dt,
    };
    Body::with_heat(state, body.heat + power * dt)
}

impl Add for Rates {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(core::array::from_fn(|i| self.0[i] + other.0[i]))
    }
}

impl Mul<f64> for Rates {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f64) -> Self {
        Self(self.0.map(|rate| rate * factor))
    }
}
