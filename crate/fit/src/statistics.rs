//! Summaries of numbers and of angles.

use alloc::vec::Vec;
use core::f64::consts::TAU;

/// This many values are enough to estimate a quantile.
pub const SUBSAMPLE: usize = 2000;

/// The same direction, between −π and π. Quicker than an exact remainder.
pub fn wrap(angle: f64) -> f64 {
    // Adding this, and subtracting it again, rounds to a whole number.
    const SHIFT: f64 = 1.5 / f64::EPSILON;
    angle - TAU * ((angle * (1.0 / TAU) + SHIFT) - SHIFT)
}

pub fn square(value: f64) -> f64 {
    value * value
}

/// The value that this fraction of them lies below. NaN if there are none.
pub fn quantile(values: impl IntoIterator<Item = f64>, fraction: f64) -> f64 {
    let mut values = Vec::from_iter(values);
    let Some(last) = values.len().checked_sub(1) else { return f64::NAN };
    let rank = (fraction * last as f64 + 0.5) as usize;
    *values.select_nth_unstable_by(rank, f64::total_cmp).1
}

pub fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    quantile(values, 0.5)
}

pub fn mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let add = |(sum, count), value| (sum + value, count + 1.0);
    let (sum, count) = values.into_iter().fold((0.0, 0.0), add);
    sum / count
}

/// At most `limit` of the indices below `count`, a constant step apart.
pub fn spread_over(count: usize, limit: usize) -> impl Iterator<Item = usize> + Clone {
    (0..count).step_by(count.div_ceil(limit).max(1))
}

/// Exactly `limit` of the indices below `count`, or all of them, as evenly as possible.
pub fn pick_evenly(count: usize, limit: usize) -> impl Iterator<Item = usize> {
    let picked = count.min(limit) as u64;
    (0..picked).map(move |i| (i * count as u64 / picked) as usize)
}

/// The finite values of a function, at evenly spaced indices below `count`.
pub fn subsample(count: usize, value_at: impl Fn(usize) -> f64) -> Vec<f64> {
    pick_evenly(count, SUBSAMPLE).map(value_at).filter(|x| x.is_finite()).collect()
}

/// The range of the values, without the outer 3% at each end.
pub fn trimmed_range(values: Vec<f64>) -> f64 {
    quantile(values.clone(), 0.97) - quantile(values, 0.03)
}

/// The angular deviation (Batschelet, 1981), rad. It is the standard deviation for a
/// small swing, and never over √2.
pub fn angular_deviation(angles: Vec<f64>) -> f64 {
    let [x, y] = [libm::cos, libm::sin].map(|f| mean(angles.iter().copied().map(f)));
    libm::sqrt(2.0 * (1.0 - libm::hypot(x, y)).max(0.0))
}

/// Roughly the angle at which an arm hangs: its circular mean, weighted by the squared
/// speed, because an arm is fastest at the bottom.
pub fn lowest_angle(count: usize, angle_at: impl Fn(usize) -> f64) -> f64 {
    let (mut x, mut y) = (0.0, 0.0);
    for row in pick_evenly(count.saturating_sub(3), SUBSAMPLE) {
        let [a, b, c, d] = [row, row + 1, row + 2, row + 3].map(&angle_at);
        // The smallest of three steps, because one outlier makes two of them large.
        let [before, step, after] = [b - a, c - b, d - c].map(wrap);
        let weight = square(before).min(square(step)).min(square(after));
        if (before + after).is_finite() {
            let (sin, cos) = libm::sincos(b + step / 2.0);
            (x, y) = (x + weight * cos, y + weight * sin);
        }
    }
    libm::atan2(y, x)
}
