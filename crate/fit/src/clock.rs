//! Recognises a column of times, and mends what was done to it on its way to the file.

mod cadence;
mod rounding;

use alloc::vec::Vec;

use serde::Serialize;

pub use self::cadence::retime;
pub use self::rounding::unround;
use crate::statistics::{SUBSAMPLE, mean, median, pick_evenly, quantile};

/// How a column of numbers advances from row to row.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Pace {
    /// The median size of a step, without those that are zero.
    pub step: f64,
    /// Whether most steps go down.
    pub is_falling: bool,
    /// Whether nearly all steps go the same way, as a clock's do.
    pub is_monotonic: bool,
    /// Whether, besides that, the steps are of much the same size.
    pub is_steady: bool,
    /// Whether every step is a whole number.
    pub is_whole: bool,
    /// Whether nearly every step is a multiple of the usual one, as with frame numbers.
    pub is_count: bool,
    /// Whether many rows have the same value as the one before, as with a coarse clock.
    pub is_coarse: bool,
}

impl Pace {
    /// Measures a column. NaN is a missing value.
    pub fn of(values: &[f64]) -> Self {
        let all = steps_of(values);
        let moves = || all.iter().copied().filter(|&step| step != 0.0);
        let sizes = || moves().map(f64::abs);
        let is_falling = median(moves()) < 0.0;
        let onward = mean(moves().map(|step| f64::from((step < 0.0) == is_falling)));
        let moving = moves().count() as f64 / all.len() as f64;
        // A coarse clock stands still on most rows, but it ticks often and never turns.
        let ticks = moves().count() >= 8 && onward == 1.0;
        let [low, step, high] = [0.1, 0.5, 0.8].map(|q| quantile(sizes(), q));
        Self {
            step,
            is_falling,
            is_monotonic: ticks || (moving > 0.05 && onward > 0.95),
            is_steady: (ticks || (moving > 0.5 && onward > 0.99)) && high <= 2.01 * low,
            is_whole: sizes().all(|size| size % 1.0 == 0.0),
            is_count: mean(sizes().map(|size| f64::from(size / low % 1.0 == 0.0)))
                > 0.9,
            is_coarse: moving < 0.9,
        }
    }
}

/// A subsample of the steps from one finite value to the next. They come in short runs,
/// because evenly spaced ones could all fall on the same beat of a rounded clock.
fn steps_of(values: &[f64]) -> Vec<f64> {
    const RUN: usize = 20;
    let finite: Vec<f64> = values.iter().copied().filter(|x| x.is_finite()).collect();
    pick_evenly(finite.len().div_ceil(RUN), SUBSAMPLE / RUN)
        .flat_map(|run| finite[RUN * run..].windows(2).take(RUN))
        .map(|pair| pair[1] - pair[0])
        .collect()
}

/// Whether most times come more than once, give or take a little, in any order.
pub fn repeats(mut times: Vec<f64>) -> bool {
    times.sort_unstable_by(f64::total_cmp);
    let steps = steps_of(&times);
    quantile(steps.clone(), 0.25) < mean(steps) / 4.0
}
