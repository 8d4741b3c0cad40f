//! Recognises a column of times, and undoes its rounding.

use alloc::format;
use alloc::vec::Vec;

use libm::{exp10, floor, log10, round};
use pendulum_physics::Line;
use serde::Serialize;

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
        let [low, step, high] = [0.1, 0.5, 0.8].map(|q| quantile(sizes(), q));
        Self {
            step,
            is_falling,
            is_monotonic: moving > 0.05 && onward > 0.95,
            is_steady: moving > 0.5 && onward > 0.99 && high <= 2.01 * low,
            is_whole: sizes().all(|size| size % 1.0 == 0.0),
            is_count: mean(sizes().map(|size| f64::from(size / low % 1.0 == 0.0)))
                > 0.9,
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

/// Replaces rounded times by evenly spaced ones, if those round to what was written, and
/// leaves any other clock as it is. Gives the time from one frame to the next.
///
/// Tracker writes four figures, so after 10 s its times are rounded to 0.01 s. In that
/// time a fast arm turns ten degrees.
///
/// # Panics
/// If there are no times. They must also be finite, and never fall.
pub fn unround(times: &mut [f64]) -> f64 {
    let steps = steps_of(times);
    let typical = median(steps.iter().copied().filter(|&step| step != 0.0));
    let step = mean(steps.into_iter().filter(|&step| step < 1.45 * typical));
    let (first, resolution) = (times[0], resolution_of(times));

    let one_each = (0..times.len()).map(|row| row as f64).collect();
    for frames in [frame_numbers(times, step), one_each] {
        let points = || frames.iter().copied().zip(times.iter().copied());
        let line = Line::fit(points().map(|(frame, time)| (frame, time - first)));
        let Some(Line { slope, intercept, .. }) = line else { continue };
        let agrees = points().all(|(frame, time)| {
            let excess =
                (intercept + slope * frame - (time - first)).abs() - slope / 50.0;
            excess <= 0.0 || excess <= 0.6 * resolution(time)
        });
        if agrees {
            // The first time stays as it was written, so that 0 is still 0.
            for (time, frame) in times.iter_mut().zip(frames) {
                *time = first + slope * frame;
            }
            return slope;
        }
    }
    step
}

/// How coarsely each time was written: to so many decimals, or to so many figures.
fn resolution_of(times: &[f64]) -> impl Fn(f64) -> f64 + use<> {
    let magnitude = |time: f64| floor(log10(time.abs()));
    let (mut figures, mut last_place) = (0.0_f64, f64::INFINITY);
    for time in pick_evenly(times.len(), SUBSAMPLE).map(|i| times[i]) {
        let text = format!("{time:e}");
        let mantissa = text.chars().take_while(|&c| c != 'e');
        let digits = mantissa.filter(char::is_ascii_digit).count() as f64;
        figures = figures.max(digits);
        let leading = if time == 0.0 { 0.0 } else { magnitude(time) };
        last_place = last_place.min(leading - digits + 1.0);
    }
    move |time| exp10(last_place.max(magnitude(time) - figures + 1.0))
}

/// The frame that each time belongs to, counted from 0. Some frames may have no time.
fn frame_numbers(times: &[f64], step: f64) -> Vec<f64> {
    let (mut frame, mut expected) = (-1.0, times[0] - step);
    let number = |&time: &f64| {
        let passed = round((time - expected) / step).max(1.0);
        expected += passed * step;
        // Drift towards the written time, because `step` is only an estimate.
        expected += (time - expected) / 8.0;
        frame += passed;
        frame
    };
    times.iter().map(number).collect()
}
