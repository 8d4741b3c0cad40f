//! A point in the pendulum's four-dimensional state space.

use core::f64::consts::{PI, TAU};

/// Angles and angular velocities. Index 1 is the upper rod, and 2 the lower.
///
/// Both angles are measured from the downward vertical, positive towards +x. They
/// are never wrapped, so they also count whole turns.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct State {
    /// The upper rod's angle, rad.
    pub theta1: f64,
    /// The lower rod's angle, rad.
    pub theta2: f64,
    /// The upper rod's angular velocity, rad/s.
    pub omega1: f64,
    /// The lower rod's angular velocity, rad/s.
    pub omega2: f64,
}

impl State {
    /// At rest at these angles, in radians.
    pub const fn at_rest(theta1: f64, theta2: f64) -> Self {
        Self { theta1, theta2, omega1: 0.0, omega2: 0.0 }
    }

    /// At rest at these angles, in degrees.
    ///
    /// An angle d becomes (d·π)/180. [`f64::to_radians`] rounds in a different order,
    /// and chaos turns a difference of one bit into a different motion within a minute.
    pub const fn from_degrees(a1: f64, a2: f64) -> Self {
        Self::at_rest(a1 * PI / 180.0, a2 * PI / 180.0)
    }

    /// The larger of the two angle differences, each wrapped to ±π, rad.
    ///
    /// ```
    /// use pendulum_physics::State;
    ///
    /// let gap = State::from_degrees(179.0, 0.0).gap(&State::from_degrees(-179.0, 1.0));
    /// assert!((gap.to_degrees() - 2.0).abs() < 1e-12);
    /// ```
    pub fn gap(&self, other: &Self) -> f64 {
        let upper = wrap(self.theta1 - other.theta1).abs();
        let lower = wrap(self.theta2 - other.theta2).abs();
        upper.max(lower)
    }

    /// Whether all four numbers are finite.
    pub fn is_finite(&self) -> bool {
        [self.theta1, self.theta2, self.omega1, self.omega2]
            .iter()
            .all(|value| value.is_finite())
    }

    /// The angle, rad, below which two directions differ only by the rounding of this
    /// state's angles. In floating point, 360° is not exactly down,
    /// nor 180° exactly up.
    pub(crate) fn rounding(&self) -> f64 {
        let largest = self.theta1.abs().max(self.theta2.abs());
        (64.0 * f64::EPSILON * largest).min(1e-6)
    }
}

/// Wraps an angle to the range from −π to π.
pub(crate) fn wrap(angle: f64) -> f64 {
    if angle.abs() <= PI { angle } else { libm::remainder(angle, TAU) }
}
