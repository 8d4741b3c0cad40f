//! Double-double arithmetic: about 32 digits, as the unevaluated sum of two `f64`s.
//!
//! See Dekker, "A floating-point technique for extending the available precision",
//! *Numerische Mathematik* 18 (1971).
//!
//! Existing crates for this rely on a fused multiply-add, which WebAssembly lacks and
//! can only emulate slowly.

use core::ops::{Add, Div, Mul, Neg, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct DoubleDouble {
    /// The nearest `f64`.
    pub high: f64,
    low: f64,
}

impl DoubleDouble {
    pub const TAU: Self =
        Self { high: core::f64::consts::TAU, low: 2.4492935982947064e-16 };

    /// The exact sum, by Knuth's TwoSum.
    fn two_sum(a: f64, b: f64) -> Self {
        let high = a + b;
        let b_taken = high - a;
        Self { high, low: (a - (high - b_taken)) + (b - b_taken) }
    }

    /// The exact sum, by Dekker's FastTwoSum. `large` must be no smaller in magnitude
    /// than `small`.
    fn fast_two_sum(large: f64, small: f64) -> Self {
        let high = large + small;
        Self { high, low: small - (high - large) }
    }

    /// The exact product, by Dekker's TwoProduct. Multiplying by 2²⁷ + 1 splits each
    /// factor into halves of 26 bits, whose products need no rounding.
    fn two_product(a: f64, b: f64) -> Self {
        let halves = |x: f64| {
            let spread = x * 134_217_729.0;
            let top = spread - (spread - x);
            (top, x - top)
        };
        let ((a1, a2), (b1, b2), high) = (halves(a), halves(b), a * b);
        Self { high, low: ((a1 * b1 - high) + a1 * b2 + a2 * b1) + a2 * b2 }
    }

    /// The sine and cosine, by their Taylor series about the nearest multiple of π/2.
    pub fn sin_cos(self) -> (Self, Self) {
        let quarter = Self::TAU * 0.25.into();
        let quarters = libm::round(self.high / quarter.high);
        let x = self - quarter * quarters.into();

        let one = Self::from(1.0);
        let (mut sin, mut cos) = (one, one);
        for n in (1..=14).rev().map(|n| f64::from(2 * n)) {
            sin = one - sin * x * x / (n * (n + 1.0)).into();
            cos = one - cos * x * x / (n * (n - 1.0)).into();
        }
        let sin = sin * x;
        match (quarters as i64).rem_euclid(4) {
            0 => (sin, cos),
            1 => (cos, -sin),
            2 => (-sin, -cos),
            _ => (-cos, sin),
        }
    }
}

impl From<f64> for DoubleDouble {
    fn from(high: f64) -> Self {
        Self { high, low: 0.0 }
    }
}

impl From<DoubleDouble> for f64 {
    fn from(value: DoubleDouble) -> Self {
        value.high
    }
}

impl Add for DoubleDouble {
    type Output = Self;

    /// The error is small relative to the operands, but not always to the result.
    #[inline]
    fn add(self, other: Self) -> Self {
        let Self { high, low } = Self::two_sum(self.high, other.high);
        Self::fast_two_sum(high, low + (self.low + other.low))
    }
}

impl Neg for DoubleDouble {
    type Output = Self;

    fn neg(self) -> Self {
        Self { high: -self.high, low: -self.low }
    }
}

impl Sub for DoubleDouble {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl Mul for DoubleDouble {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        let Self { high, low } = Self::two_product(self.high, other.high);
        Self::fast_two_sum(high, low + (self.high * other.low + self.low * other.high))
    }
}

impl Div for DoubleDouble {
    type Output = Self;

    fn div(self, other: Self) -> Self {
        let estimate = self.high / other.high;
        let rest = self - other * estimate.into();
        Self::fast_two_sum(estimate, rest.high / other.high)
    }
}

#[cfg(test)]
mod tests {
    use super::DoubleDouble;

    #[test]
    fn known_angles_come_out_to_thirty_digits() {
        for twelfths in [1.0, 5.0, -7.0, 13.0] {
            let angle = DoubleDouble::TAU * f64::into(twelfths) / 12.0.into();
            let (sin, cos) = angle.sin_cos();
            assert!((sin - 0.5.into()).high.abs() < 1e-30);
            assert!((cos * cos - 0.75.into()).high.abs() < 1e-30);
        }
    }
}
