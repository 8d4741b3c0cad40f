//! Linear air drag. Its Rayleigh dissipation function is γT.

use super::Real;

/// Air drag on both masses.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct AirDrag<T> {
    /// γ
    pub(super) damping: T,
}

impl<T: Real> AirDrag<T> {
    /// Adds drag to `lossless`, the rates of change that `motion`
    /// would have without it.
    ///
    /// Drag is linear, so one formula serves whether `motion` holds the angular
    /// velocities, the momenta, or one Taylor term of either.
    #[inline]
    pub fn apply(&self, lossless: [T; 2], motion: [T; 2]) -> [T; 2] {
        [lossless[0] - self.damping * motion[0], lossless[1] - self.damping * motion[1]]
    }

    /// The dissipated power, given 2T = p₁ω₁ + p₂ω₂.
    #[inline]
    pub fn power(&self, twice_kinetic: T) -> T {
        self.damping * twice_kinetic
    }
}

impl<T: Copy + Into<f64>> AirDrag<T> {
    /// The rate at which drag alone would damp the motion, 1/s.
    pub fn decay_rate(&self) -> f64 {
        self.damping.into()
    }

    /// Whether there is any drag. If there is none, the integrators can skip it.
    pub fn any(&self) -> bool {
        self.decay_rate() > 0.0
    }
}
