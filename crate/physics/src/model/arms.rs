//! How a rigid arm differs from a point mass on a massless rod.

use crate::error::{Checked, not_negative, positive};

/// Each arm's mass distribution, and the friction in its joint.
///
/// The default is a point mass at each end, and no friction.
///
/// ```
/// use pendulum_physics::{Arms, Model, Params};
///
/// let params = Params { l1: 0.25, l2: 0.2, ..Params::default() };
/// let bars = Model::with_arms(params, Arms { b1: 1e-3, ..Arms::UNIFORM_BARS })?;
/// assert!(bars.normal_modes()[0].omega > Model::new(params)?.normal_modes()[0].omega);
/// # Ok::<(), pendulum_physics::InvalidInput>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arms {
    /// From the pivot to the upper arm's centre of mass, as a fraction of l₁.
    pub c1: f64,
    /// From the elbow to the lower arm's centre of mass, as a fraction of l₂.
    pub c2: f64,
    /// The upper arm's moment of inertia about that centre, as a fraction of m₁l₁².
    pub i1: f64,
    /// The same for the lower arm, as a fraction of m₂l₂².
    pub i2: f64,
    /// Viscous friction at the pivot, N·m·s.
    pub b1: f64,
    /// Viscous friction at the elbow, N·m·s.
    pub b2: f64,
    /// Dry (Coulomb) friction at the pivot, N·m. It falls smoothly to zero below about
    /// [`Self::SLIP`], so a joint creeps where a real one would stick.
    pub f1: f64,
    /// Dry friction at the elbow, N·m.
    pub f2: f64,
}

impl Default for Arms {
    fn default() -> Self {
        Self { c1: 1.0, c2: 1.0, i1: 0.0, i2: 0.0, ..Self::UNIFORM_BARS }
    }
}

impl Arms {
    /// The angular velocity below which dry friction fades out, rad/s.
    ///
    /// The sign of ω in Coulomb's law is regularised as ω / √(ω² + SLIP²). That
    /// function is smooth, so every integrator keeps its order.
    pub const SLIP: f64 = 0.1;

    /// Thin uniform bars, with no friction.
    pub const UNIFORM_BARS: Self = Self {
        c1: 0.5,
        c2: 0.5,
        i1: 1.0 / 12.0,
        i2: 1.0 / 12.0,
        b1: 0.0,
        b2: 0.0,
        f1: 0.0,
        f2: 0.0,
    };

    pub(super) fn check(&self) -> Checked {
        positive("c1", self.c1)?;
        positive("c2", self.c2)?;
        not_negative("i1", self.i1)?;
        not_negative("i2", self.i2)?;
        not_negative("b1", self.b1)?;
        not_negative("b2", self.b2)?;
        not_negative("f1", self.f1)?;
        not_negative("f2", self.f2)
    }
}
