//! SIMD vectors that hold one value for each of several pendulums.

use core::ops::{BitAnd, BitOr, BitXor};

use wide::{f32x4, f64x2};

use crate::model::Real;

/// A 128-bit register of floats: the width that WebAssembly has.
pub(crate) trait Lanes:
    Real + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    const COUNT: usize;

    fn splat(value: f64) -> Self;
    fn get(self, lane: usize) -> f64;
    fn with(self, lane: usize, value: f64) -> Self;
    fn any_sign_bit(self) -> bool;
}

macro_rules! lanes {
    ($vector:ty, $float:ty, $count:literal) => {
        impl Real for $vector {}

        impl Lanes for $vector {
            const COUNT: usize = $count;

            fn splat(value: f64) -> Self {
                Self::splat(value as $float)
            }

            fn get(self, lane: usize) -> f64 {
                self.to_array()[lane].into()
            }

            fn with(self, lane: usize, value: f64) -> Self {
                let mut values = self.to_array();
                values[lane] = value as $float;
                values.into()
            }

            fn any_sign_bit(self) -> bool {
                self.move_mask() != 0
            }
        }
    };
}

lanes!(f64x2, f64, 2);
lanes!(f32x4, f32, 4);
