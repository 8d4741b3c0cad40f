//! The double pendulum: two point masses on massless rods, in a plane. Rigid arms
//! obey the same equations, with other [`Coefficients`].
//!
//! Index 1 is the upper rod and its mass, and 2 the lower. Both angles are measured
//! from the downward vertical, positive towards +x, and y points down. Δ = θ₁ − θ₂ and
//! M = m₁ + m₂. Any consistent units will do.

mod arms;
mod body;
mod coefficients;
mod drag;
mod energy_balance;
mod friction;
mod params;
mod real;
mod sines;
mod state;

pub use arms::Arms;
pub use body::Body;
pub(crate) use coefficients::Coefficients;
use drag::AirDrag;
pub(crate) use energy_balance::EnergyBalance;
pub(crate) use friction::Friction;
pub use params::Params;
pub(crate) use real::Real;
pub use sines::Sines;
pub use state::State;
pub(crate) use state::wrap;

use crate::InvalidInput;

/// A position in the plane, relative to the pivot.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// To the right, m.
    pub x: f64,
    /// Downwards, m.
    pub y: f64,
}

/// The terms of the equations of motion, at one instant and without drag or friction.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Terms<T = f64> {
    /// sin Δ and cos Δ.
    pub delta: [T; 2],
    /// f₁ and f₂: the gravitational and centrifugal terms of each rod's equation.
    pub f: [T; 2],
    /// D = m₁ + m₂ sin²Δ, the denominator that both accelerations share.
    pub d: T,
    /// The numerators of α₁ and α₂.
    pub(crate) numerator: [T; 2],
    /// The angular accelerations α₁ and α₂.
    pub alpha: [T; 2],
}

impl<T: Real> Coefficients<T> {
    /// The Euler–Lagrange equations, solved for the angular accelerations.
    #[inline]
    // #region equations
    pub fn terms(&self, sines: &Sines<T>, omega: [T; 2]) -> Terms<T> {
        let Self { m1, m2, mass, l1, l2, m2_l2, weight, g, .. } = *self;
        let Sines { sin1, sin2, .. } = *sines;
        let (sin_delta, cos_delta) = sines.of_difference();
        let [omega1, omega2] = omega;

        let f1 = -m2_l2 * omega2 * omega2 * sin_delta - weight * sin1;
        let f2 = l1 * omega1 * omega1 * sin_delta - g * sin2;
        let d = m1 + m2 * sin_delta * sin_delta;

        let numerator = [f1 - m2 * f2 * cos_delta, mass * f2 - f1 * cos_delta];
        let alpha = [numerator[0] / (l1 * d), numerator[1] / (l2 * d)];
        Terms { delta: [sin_delta, cos_delta], f: [f1, f2], d, numerator, alpha }
    }
    // #endregion
}

/// The equations of one pendulum: its accelerations, energy and geometry.
///
/// ```
/// use pendulum_physics::{Body, Model, Params, State};
///
/// // Released with both rods level, the upper mass falls freely.
/// let model = Model::new(Params::default())?;
/// let level = Body::new(State::from_degrees(90.0, 90.0));
/// assert!((model.accelerations(&level)[0] + 9.8).abs() < 1e-12);
/// # Ok::<(), pendulum_physics::InvalidInput>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Model {
    params: Params,
    arms: Arms,
    pub(crate) coefficients: Coefficients<f64>,
}

impl Model {
    /// Point masses on massless rods, with joints that turn freely.
    ///
    /// # Errors
    /// Masses and lengths must be positive, and gravity and drag not negative.
    pub fn new(params: Params) -> Result<Self, InvalidInput> {
        Self::with_arms(params, Arms::default())
    }

    /// Rigid arms, with friction in their joints.
    ///
    /// # Errors
    /// As [`Self::new`]. Also, `c1` and `c2` must be positive, and the other fields
    /// of `arms` not negative.
    pub fn with_arms(params: Params, arms: Arms) -> Result<Self, InvalidInput> {
        params.check()?;
        arms.check()?;
        Ok(Self { params, arms, coefficients: Coefficients::new(params, arms) })
    }

    /// The masses, lengths, gravity and air drag.
    pub fn params(&self) -> Params {
        self.params
    }

    /// The arms' mass distribution and friction.
    pub fn arms(&self) -> Arms {
        self.arms
    }

    /// Every term of the equations of motion.
    #[inline]
    pub fn terms(&self, body: &Body) -> Terms {
        self.coefficients.terms(&body.sines, [body.state.omega1, body.state.omega2])
    }

    /// The angular accelerations α₁ and α₂, drag and friction included, rad/s².
    #[inline]
    pub fn accelerations(&self, body: &Body) -> [f64; 2] {
        self.accelerations_and_power(body).0
    }

    /// The accelerations and [`Self::dissipated_power`],
    /// which share intermediate results.
    #[inline(always)] // With plain `inline`, an RK4 step measures over 10% slower.
    pub(crate) fn accelerations_and_power(&self, body: &Body) -> ([f64; 2], f64) {
        let Coefficients { drag, friction, .. } = &self.coefficients;
        let lossless = self.terms(body).alpha;
        if !drag.any() && friction.is_none() {
            return (lossless, 0.0);
        }
        let omega = [body.state.omega1, body.state.omega2];
        let alpha = drag.apply(lossless, omega);
        let power = drag.power(2.0 * self.kinetic_energy(body));
        let Some(friction) = friction else { return (alpha, power) };
        let [extra1, extra2, extra_power] =
            self.friction_rates(friction, body.sines, omega);
        ([alpha[0] + extra1, alpha[1] + extra2], power + extra_power)
    }

    /// What friction adds to α₁, α₂ and the dissipated power. Most models have no
    /// friction, so this is marked cold, which keeps it out of the integrators' loops.
    #[cold]
    fn friction_rates(
        &self,
        friction: &Friction,
        sines: Sines<f64>,
        omega: [f64; 2],
    ) -> [f64; 3] {
        let (torques, power) = friction.torques_and_power(omega);
        let [alpha1, alpha2] = self.coefficients.solve_mass_matrix(&sines, torques);
        [alpha1, alpha2, power]
    }

    /// The canonical momenta p₁ and p₂, conjugate to the angles, kg·m²/s.
    #[inline]
    pub fn momenta(&self, body: &Body) -> [f64; 2] {
        let Coefficients { m2, mass, l1, l2, .. } = self.coefficients;
        let (_, cos_delta) = body.sines.of_difference();
        let (v1, v2) = (l1 * body.state.omega1, l2 * body.state.omega2);
        [l1 * (mass * v1 + m2 * v2 * cos_delta), m2 * l2 * (v2 + v1 * cos_delta)]
    }

    /// The kinetic energy T, J.
    #[inline]
    pub fn kinetic_energy(&self, body: &Body) -> f64 {
        let Coefficients { m2, mass, l1, l2, .. } = self.coefficients;
        let (_, cos_delta) = body.sines.of_difference();
        let (v1, v2) = (l1 * body.state.omega1, l2 * body.state.omega2);
        0.5 * (mass * v1 * v1 + m2 * v2 * v2) + m2 * v1 * v2 * cos_delta
    }

    /// The kinetic energy of the upper arm, and that of the lower arm, J.
    pub fn kinetic_energies(&self, body: &Body) -> [f64; 2] {
        let Params { m1, m2, l1, l2, .. } = self.params;
        let Arms { c1, c2, i1, i2, .. } = self.arms;
        let (sin_delta, cos_delta) = body.sines.of_difference();
        let (v1, v2) = (l1 * body.state.omega1, l2 * body.state.omega2);
        // The velocity of the lower centre of mass, along its arm and across it.
        let (along, across) = (v1 * sin_delta, v1 * cos_delta + c2 * v2);
        [
            0.5 * m1 * (c1 * c1 + i1) * v1 * v1,
            0.5 * m2 * (along * along + across * across + i2 * v2 * v2),
        ]
    }

    /// The potential energy V, zero at the height of the pivot, J.
    #[inline]
    pub fn potential_energy(&self, body: &Body) -> f64 {
        let Coefficients { l1, m2_l2, weight, g, .. } = self.coefficients;
        -weight * l1 * body.sines.cos1 - m2_l2 * g * body.sines.cos2
    }

    /// The energy T + V, J.
    pub fn energy(&self, body: &Body) -> f64 {
        self.kinetic_energy(body) + self.potential_energy(body)
    }

    /// The depth of the potential well: the work to lift both rods from hanging to
    /// level, J.
    pub fn well_depth(&self) -> f64 {
        let Coefficients { l1, m2_l2, weight, g, .. } = self.coefficients;
        weight * l1 + m2_l2 * g
    }

    /// The power that is lost as heat, W: 2γT to air drag, plus the joints' friction.
    #[inline]
    pub fn dissipated_power(&self, body: &Body) -> f64 {
        self.accelerations_and_power(body).1
    }

    /// The distance from the pivot to the joint, and from the joint to the tip, m.
    pub(crate) fn lengths(&self) -> [f64; 2] {
        [self.params.l1, self.params.l2]
    }

    // #region positions
    /// Where the joint and the tip are.
    pub fn positions(&self, body: &Body) -> [Point; 2] {
        let [l1, l2] = self.lengths();
        let Sines { sin1, cos1, sin2, cos2 } = body.sines;
        let joint = Point { x: l1 * sin1, y: l1 * cos1 };
        let tip = Point { x: joint.x + l2 * sin2, y: joint.y + l2 * cos2 };
        [joint, tip]
    }
    // #endregion
}
