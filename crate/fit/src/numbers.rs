//! Quantiles, and small symmetric systems of equations.

use alloc::vec::Vec;
use core::f64::consts::TAU;

/// So many values fix a quantile well enough.
pub const SAMPLE: usize = 4096;

/// The same direction, between −π and π. Quicker than an exact remainder.
#[inline]
pub fn wrap(angle: f64) -> f64 {
    // Adding this, and taking it away again, rounds to a whole number.
    const SHIFT: f64 = 1.5 / f64::EPSILON;
    angle - TAU * ((angle * (1.0 / TAU) + SHIFT) - SHIFT)
}

pub fn square(value: f64) -> f64 {
    value * value
}

/// The value that this share of them lies below. NaN if there are none.
pub fn quantile(values: impl Iterator<Item = f64>, share: f64) -> f64 {
    fn select(mut values: Vec<f64>, share: f64) -> f64 {
        let Some(last) = values.len().checked_sub(1) else { return f64::NAN };
        let rank = (share * last as f64 + 0.5) as usize;
        *values.select_nth_unstable_by(rank, f64::total_cmp).1
    }
    select(values.collect(), share)
}

pub fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) =
        values.fold((0.0, 0.0), |(sum, count), x| (sum + x, count + 1.0));
    sum / count
}

pub fn median(values: impl Iterator<Item = f64>) -> f64 {
    quantile(values, 0.5)
}

/// About `most` of the indices below `count`, evenly spread.
pub fn spread_over(count: usize, most: usize) -> impl Iterator<Item = usize> + Clone {
    (0..count).step_by(count.div_ceil(most).max(1))
}

pub fn dot<const N: usize>(a: &[f64; N], b: &[f64; N]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

pub type Matrix<const N: usize> = [[f64; N]; N];

/// The lower triangle L of a positive definite matrix L Lᵀ.
pub struct Cholesky<const N: usize>(Matrix<N>);

impl<const N: usize> Cholesky<N> {
    /// With the diagonal raised by the share `damping`. `None` if it is not definite.
    pub fn of(matrix: &Matrix<N>, damping: f64) -> Option<Self> {
        let mut lower = [[0.0; N]; N];
        for i in 0..N {
            for j in 0..i {
                lower[i][j] = (matrix[i][j] - dot(&lower[i], &lower[j])) / lower[j][j];
            }
            let rest = matrix[i][i] * (1.0 + damping) - dot(&lower[i], &lower[i]);
            if !(rest > 0.0 && rest.is_finite()) {
                return None;
            }
            lower[i][i] = libm::sqrt(rest);
        }
        Some(Self(lower))
    }

    pub fn solve(&self, mut x: [f64; N]) -> [f64; N] {
        let Self(lower) = self;
        for i in 0..N {
            x[i] =
                (x[i] - (0..i).map(|j| lower[i][j] * x[j]).sum::<f64>()) / lower[i][i];
        }
        for i in (0..N).rev() {
            let known: f64 = (i + 1..N).map(|j| lower[j][i] * x[j]).sum();
            x[i] = (x[i] - known) / lower[i][i];
        }
        x
    }
}
