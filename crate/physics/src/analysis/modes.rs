//! The normal modes of small oscillations, in closed form.

use crate::Model;
use crate::model::Coefficients;

/// A normal mode: both rods oscillate at one frequency, with a fixed ratio of angles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mode {
    /// The angular frequency, rad/s.
    pub omega: f64,
    /// θ₂ / θ₁: positive in phase, negative in antiphase.
    pub shape: f64,
}

impl Model {
    /// The normal modes about hanging at rest, without damping. The slow one is first.
    ///
    /// ```
    /// use pendulum_physics::{Model, Params};
    ///
    /// let [slow, fast] = Model::new(Params { l2: 1.0, ..Params::default() })?.normal_modes();
    /// assert!((slow.omega.powi(2) - 9.8 * (2.0 - 2_f64.sqrt())).abs() < 1e-12);
    /// assert!((fast.shape + 2_f64.sqrt()).abs() < 1e-12);
    /// # Ok::<(), pendulum_physics::InvalidInput>(())
    /// ```
    pub fn normal_modes(&self) -> [Mode; 2] {
        let Coefficients { m1, m2, mass, l1: arm, l2, kappa, g, .. } =
            self.coefficients;
        // A larger κ has the same effect as a shorter upper arm.
        let l1 = arm / kappa;
        // The two roots ω²/g of the characteristic equation, in forms that avoid
        // cancellation.
        let discriminant = (l1 - l2) * (l1 - l2) + 4.0 * m2 / mass * l1 * l2;
        let sum = l1 + l2 + libm::sqrt(discriminant);
        [2.0 / sum, mass * sum / (2.0 * m1 * l1 * l2)].map(|root| Mode {
            omega: libm::sqrt(g * root),
            shape: arm * root / (1.0 - l2 * root),
        })
    }
}
