//! The number types in which a Taylor series can be computed.

use super::double_double::DoubleDouble;
use crate::model::Real;

/// `f64` for a run, and [`DoubleDouble`] for the reference solution.
pub(crate) trait Scalar:
    Real + Default + From<f64> + From<DoubleDouble> + Into<f64> + Into<DoubleDouble>
{
    fn sin_cos(self) -> (Self, Self);

    /// The `f64` square root, refined by one step of Newton's method.
    fn sqrt(self) -> Self {
        let root = Self::from(libm::sqrt(self.into()));
        root + (self - root * root) / (root + root)
    }
}

impl Scalar for f64 {
    fn sin_cos(self) -> (Self, Self) {
        libm::sincos(self)
    }
}

impl Real for DoubleDouble {}

impl Scalar for DoubleDouble {
    fn sin_cos(self) -> (Self, Self) {
        self.sin_cos()
    }
}
