//! The sines and cosines of both angles, which are most of a step's cost.

use core::f64::consts::{FRAC_2_PI, FRAC_PI_4};
use core::ops::{Add, Mul, Sub};

use wide::{CmpEq, CmpGt, CmpLt, f64x2};

/// The sines and cosines of both angles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sines<T = f64> {
    /// sin θ₁
    pub sin1: T,
    /// cos θ₁
    pub cos1: T,
    /// sin θ₂
    pub sin2: T,
    /// cos θ₂
    pub cos2: T,
}

impl<T: Copy + Add<Output = T> + Sub<Output = T> + Mul<Output = T>> Sines<T> {
    /// sin Δ and cos Δ, by the angle-difference identities.
    pub fn of_difference(&self) -> (T, T) {
        let Self { sin1, cos1, sin2, cos2 } = *self;
        (sin1 * cos2 - cos1 * sin2, cos1 * cos2 + sin1 * sin2)
    }
}

impl Sines<f64> {
    /// Computes both pairs at once, with the same bits that [`libm::sincos`] gives.
    pub fn of(theta1: f64, theta2: f64) -> Self {
        let [[sin1, sin2], [cos1, cos2]] = both_at_once([theta1, theta2].into())
            .unwrap_or_else(|| one_by_one(theta1, theta2));
        Self { sin1, cos1, sin2, cos2 }
    }
}

#[cold]
fn one_by_one(theta1: f64, theta2: f64) -> [[f64; 2]; 2] {
    let ((sin1, cos1), (sin2, cos2)) = (libm::sincos(theta1), libm::sincos(theta2));
    [[sin1, sin2], [cos1, cos2]]
}

// The constants and the order of operations below are those of `libm`, which has them
// from FreeBSD: Copyright (C) 1993 by Sun Microsystems, Inc. All rights reserved.
// Developed at SunPro, a Sun Microsystems, Inc. business. Permission to use, copy,
// modify, and distribute this software is freely granted, provided that this notice
// is preserved.

/// π/2 in two parts. The first has only 33 bits, so that its multiples are exact.
const QUARTER_TURN: [f64; 2] = [1.5707963267341256, 6.077100506506192e-11];
const SIN: [f64; 6] = [
    -0.16666666666666632,
    0.00833333333332249,
    -0.0001984126982985795,
    2.7557313707070068e-06,
    -2.5050760253406863e-08,
    1.58969099521155e-10,
];
const COS: [f64; 6] = [
    0.0416666666666666,
    -0.001388888888887411,
    2.480158728947673e-05,
    -2.7557314351390663e-07,
    2.087572321298175e-09,
    -1.1359647557788195e-11,
];

/// The common path of [`libm::sincos`], with one angle in each SIMD lane and no branch
/// on the quadrant. Returns the sines, then the cosines, or `None` for the rare angles
/// at which `libm` takes another path.
#[inline]
fn both_at_once(angle: f64x2) -> Option<[[f64; 2]; 2]> {
    // Cody–Waite range reduction: angle = quarters · π/2 + x + tail, where `tail` is
    // the rounding error of `x`.
    let quarters = nearest_integer(angle * FRAC_2_PI);
    let (high, low) = (angle - quarters * QUARTER_TURN[0], quarters * QUARTER_TURN[1]);
    let x = high - low;
    let tail = (high - x) - low;

    let not_huge = angle.abs().cmp_lt(f64x2::splat(1e6));
    let not_near_an_axis = x.abs().cmp_gt(angle.abs() * 2e-5 + 2e-8);
    let not_near_a_diagonal = x.abs().cmp_lt(f64x2::splat(FRAC_PI_4 - 1e-5));
    if !(not_huge & not_near_an_axis & not_near_a_diagonal).all() {
        return None;
    }

    let [s1, s2, s3, s4, s5, s6] = SIN.map(f64x2::splat);
    let [c1, c2, c3, c4, c5, c6] = COS.map(f64x2::splat);
    let x2 = x * x;
    let (x3, x4) = (x2 * x, x2 * x2);

    let rest = s2 + x2 * (s3 + x2 * s4) + x2 * x4 * (s5 + x2 * s6);
    let sin = quarters.cmp_eq(f64x2::ZERO).blend(
        x + x3 * (s1 + x2 * rest),
        x - ((x2 * (0.5 * tail - x3 * rest) - tail) - x3 * s1),
    );
    let rest = x2 * (c1 + x2 * (c2 + x2 * c3)) + x4 * x4 * (c4 + x2 * (c5 + x2 * c6));
    let parabola = 1.0 - 0.5 * x2;
    let cos = parabola + (((1.0 - parabola) - 0.5 * x2) + (x2 * rest - x * tail));

    // Rotate by −2, −1, 0, 1 or 2 quarter turns. The factors are 0 and ±1,
    // so this is exact.
    let quadrant = quarters - 4.0 * nearest_integer(quarters * 0.25);
    let (along, across) = (1.0 - quadrant.abs(), quadrant * (2.0 - quadrant.abs()));
    Some([
        (sin * along + cos * across).to_array(),
        (cos * along - sin * across).to_array(),
    ])
}

/// Rounds by adding 1.5 × 2⁵², which leaves no bits for a fraction.
#[inline]
fn nearest_integer(value: f64x2) -> f64x2 {
    const SHIFT: f64 = 1.5 / f64::EPSILON;
    (value + SHIFT) - SHIFT
}

#[cfg(test)]
mod tests {
    use super::{FRAC_PI_4, Sines, both_at_once};

    fn assert_same_bits(a: f64, b: f64) {
        let Sines { sin1, cos1, sin2, cos2 } = Sines::of(a, b);
        let found = [sin1, cos1, sin2, cos2];
        let (first, second) = (libm::sincos(a), libm::sincos(b));
        let expected = [first.0, first.1, second.0, second.1];
        assert_eq!(found.map(f64::to_bits), expected.map(f64::to_bits), "{a}, {b}");
    }

    #[test]
    fn ordinary_angles_take_the_fast_path_and_have_the_bits_of_libm() {
        let mut fast = 0;
        for i in 0..2_000_000 {
            let (a, b) = (f64::from(i) * 1.1e-5 - 11.0, f64::from(i) * -0.000_37);
            assert_same_bits(a, b);
            fast += u32::from(both_at_once([a, b].into()).is_some());
        }
        assert!(fast > 1_950_000, "{fast}");
    }

    #[test]
    fn angles_around_each_change_of_path_have_the_bits_of_libm() {
        for eighths in (-40..=40).chain([1_001, 30_000, 1_273_239, 2_097_152]) {
            for power in 0..20_000 {
                let nudge = libm::exp2(f64::from(power) / -333.0);
                let angle = f64::from(eighths) * FRAC_PI_4;
                assert_same_bits(angle + nudge, 1.0);
                assert_same_bits(-2.0, angle - nudge);
            }
        }
        for angle in [0.0, -0.0, 5e-324, 1e300] {
            assert_same_bits(angle, 1.0);
        }
        assert!(Sines::of(f64::INFINITY, 1.0).sin1.is_nan());
    }
}
