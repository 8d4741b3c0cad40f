//! Undoes a clock's rounding.

use alloc::format;
use alloc::vec::Vec;

use libm::{ceil, exp10};
use pendulum_physics::Line;

use super::{Pace, steps_of};
use crate::statistics::{SUBSAMPLE, mean, median, pick_evenly};

/// Replaces rounded times by evenly spaced ones, if those round to what was written. Any
/// other clock stays as it is, except that rows which share a time are spread out. Gives
/// the time from one frame to the next.
///
/// Tracker rounds its times to 0.01 s after 10 s. In that time a fast arm turns ten
/// degrees, and a fast camera takes several frames.
///
/// # Panics
/// If there are no times. They must also be finite, and never fall.
pub fn unround(times: &mut [f64]) -> f64 {
    let resolution = Resolution::of(times);
    let step = usual_step(times, &resolution);
    let pace = Pace::of(times);
    // A serial monitor stamps a burst of rows at once, a tick or two after the first.
    let lateness = if pace.is_coarse { 1.5 * pace.step } else { 0.0 };

    let one_each = |times: &[f64]| (0..times.len()).map(|row| row as f64).collect();
    let even = |frames: Vec<f64>, lateness: f64| {
        let Line { slope, intercept, .. } = Line::fit(ticks(times, &frames))?;
        let agrees = frames.iter().zip(&*times).all(|(frame, &time)| {
            let error = (intercept + slope * frame - (time - times[0])).abs();
            error <= slope / 50.0 + lateness.max(0.6 * resolution.at(time))
        });
        agrees.then_some((frames, slope))
    };
    let found = even(one_each(times), 0.0)
        .or_else(|| even(frame_numbers(times, step, &resolution), 0.0))
        .or_else(|| even(one_each(times), lateness));

    let Some((frames, slope)) = found else {
        if pace.is_coarse {
            spread(times, &one_each(times));
        }
        return step;
    };
    // The first time stays as it was written, so that 0 is still 0.
    let first = times[0];
    for (time, frame) in times.iter_mut().zip(frames) {
        *time = first + slope * frame;
    }
    slope
}

/// How coarsely the times were written. Each power of ten is judged by itself, because a
/// program may write so many figures, so many decimals, or each in its own range.
struct Resolution {
    /// Where each power of ten begins, and the last place written in it. Largest first.
    decades: Vec<(f64, f64)>,
}

impl Resolution {
    fn of(times: &[f64]) -> Self {
        let mut places: Vec<(i32, i32)> = pick_evenly(times.len(), SUBSAMPLE)
            .filter(|&row| times[row] != 0.0)
            .filter_map(|row| {
                let text = format!("{:e}", times[row]);
                let (mantissa, power) = text.split_once('e')?;
                let power: i32 = power.parse().ok()?;
                let digits = mantissa.chars().filter(char::is_ascii_digit).count();
                Some((-power, power + 1 - digits as i32))
            })
            .collect();
        places.sort_unstable();
        places.dedup_by_key(|(decade, _)| *decade);
        // A smaller time is never written more coarsely, though it may end in zeros.
        let decades = places.into_iter().scan(i32::MAX, |finest, (decade, place)| {
            *finest = place.min(*finest);
            Some((exp10(f64::from(-decade)), exp10(f64::from(*finest))))
        });
        Self { decades: decades.collect() }
    }

    fn at(&self, time: f64) -> f64 {
        let decade = self.decades.iter().find(|(start, _)| time.abs() >= *start);
        decade.or(self.decades.last()).map_or(0.0, |&(_, place)| place)
    }
}

/// The mean time from one frame to the next, from the rows that show it best.
fn usual_step(times: &[f64], resolution: &Resolution) -> f64 {
    const ENOUGH_ROWS: usize = 100;
    let overall = (times[times.len() - 1] - times[0]) / times.len() as f64;
    let fine = times.partition_point(|&time| resolution.at(time) < overall / 2.0);
    let steps = steps_of(if fine >= ENOUGH_ROWS { &times[..fine] } else { times });
    let typical = median(steps.iter().copied().filter(|&step| step != 0.0));
    mean(steps.into_iter().filter(|&step| step < 1.45 * typical))
}

/// The frame that each time belongs to, counted from 0. Some frames may have no time.
fn frame_numbers(times: &[f64], step: f64, resolution: &Resolution) -> Vec<f64> {
    let (mut frame, mut expected) = (-1.0, times[0] - step);
    let number = |&time: &f64| {
        let doubt = (0.6 * resolution.at(time) / step).max(0.5);
        let passed = ceil((time - expected) / step - doubt).max(1.0);
        expected += passed * step;
        // Drift towards the written time, because `step` is only an estimate.
        expected += (time - expected) / (32.0 * doubt * doubt);
        frame += passed;
        frame
    };
    times.iter().map(number).collect()
}

/// Each different time, less the first, with the middle of the frames that share it. The
/// recording's ends may cut such a run short, so a run there is left out.
fn ticks(times: &[f64], frames: &[f64]) -> impl Iterator<Item = (f64, f64)> {
    let mut end = 0;
    times.chunk_by(|a, b| a == b).filter_map(move |run| {
        let start = end;
        end += run.len();
        let is_cut = run.len() > 1 && (start == 0 || end == times.len());
        (!is_cut).then(|| (frames[start].midpoint(frames[end - 1]), run[0] - times[0]))
    })
}

/// Puts each row's time on the straight line between the ticks on either side of it.
fn spread(times: &mut [f64], rows: &[f64]) {
    let first = times[0];
    let ticks: Vec<_> = ticks(times, rows).collect();
    if ticks.len() < 2 {
        return;
    }
    for (time, row) in times.iter_mut().zip(rows) {
        let next = ticks.partition_point(|(at, _)| at < row).clamp(1, ticks.len() - 1);
        let [(from, early), (to, late)] = [ticks[next - 1], ticks[next]];
        *time = first + early + (late - early) * (row - from) / (to - from);
    }
}
