//! Finds the free motion: runs of segments that move, and that obey the model.

use alloc::vec::Vec;
use core::ops::Range;

use crate::Stretch;
use crate::estimate::Estimate;
use crate::segment::{MIN_SAMPLES, Segment, Shooting};
use crate::task::yield_now;

/// A run continues over this many segments that do not fit, as when a tracker slips.
const MAX_LAPSE: usize = 2;
const MIN_SEGMENTS: usize = 3;
/// Arms are at rest if their speeds would turn them by less than this in a segment, rad.
const MAX_DRIFT: f64 = 0.2;

/// For each sample, whether noise or the model's own faults could explain its residuals.
fn explained(segment: &Segment, shooting: &Shooting) -> Vec<bool> {
    // Fast motion is measured and modelled less well, so it has wider limits.
    let limits = shooting.scale.map(|scale| (2.5 * scale).max(0.03 * segment.travel));
    shooting.inliers(segment, limits)
}

fn most(flags: &[bool]) -> bool {
    2 * flags.iter().filter(|&&flag| flag).count() > flags.len()
}

/// Each run of free motion, in order. It may still begin while a hand holds the pendulum.
pub async fn free_runs(all: &Estimate<'_>) -> Vec<Vec<Segment>> {
    let (shooting, segments) = (all.shooting(), &all.segments);
    let mut runs: Vec<Range<usize>> = Vec::new();
    let mut energies = [0.0_f64; 2];
    for (i, segment) in segments.iter().enumerate() {
        yield_now().await;
        if !all.moves(segment) || !most(&explained(segment, &shooting)) {
            continue;
        }
        // Only a hand adds energy. The slack allows for noise in the initial state.
        let energy = shooting.model.energy(segment.start);
        let slack = 0.25 * energy + 4.0 * all.scatter() * libm::sqrt(energy);
        let is_pushed = energy > energies[0].max(energies[1]) + slack;
        match runs.last_mut() {
            Some(run) if i - run.end <= MAX_LAPSE && !is_pushed => {
                (run.end, energies) = (i + 1, [energies[1], energy]);
            }
            _ => {
                runs.push(i..i + 1);
                energies = [energy; 2];
            }
        }
    }

    // If a hand stopped the run, it may already have touched the last segment.
    let uncaught =
        |run: Range<usize>| run.start..run.end - usize::from(run.end < segments.len());
    let runs = runs.into_iter().map(uncaught).filter(|run| run.len() >= MIN_SEGMENTS);
    runs.map(|run| segments[run].to_vec()).collect()
}

/// Drops the held motion from the start of a run, and gives the times of what is left.
pub async fn trim_to_release(
    run: &mut Vec<Segment>,
    shooting: &Shooting<'_>,
) -> Stretch {
    while run.len() > MIN_SEGMENTS && !trim_first(run, shooting).await {
        run.remove(0);
    }
    // The second search is the closer, because it starts from the segment that the first gave.
    let mut rest = None;
    for _ in 0..2 {
        rest = begin_at_rest(run, shooting).or(rest);
        yield_now().await;
    }
    let stretch = Stretch::of(run, shooting.samples);
    Stretch { from: rest.unwrap_or(stretch.from), ..stretch }
}

/// A pendulum that is let go from a hold leaves it too slowly for the samples to show when.
/// But its trajectory passes through rest at that moment. If it does so near the start of
/// the run, this makes the run begin there, and gives the time.
fn begin_at_rest(run: &mut [Segment], shooting: &Shooting) -> Option<f64> {
    let (samples, first) = (shooting.samples, &run[0]);
    let span = Stretch::of(&run[1..2], samples).seconds();
    let speeds =
        |time: f64| shooting.state_at(first, time).fixed_rows::<2>(2).into_owned();
    let times = (-24..8).map(|k| first.begins(samples) + span * f64::from(k) / 16.0);
    let times = times.filter(|&time| time >= samples[0].t);
    let slowest = times
        .map(|time| (time, speeds(time)))
        .min_by(|a, b| a.1.norm().total_cmp(&b.1.norm()));
    // One step of Newton's method finds the least speed between those times.
    let ((near, speed), dt) = (slowest?, span / 100.0);
    let acceleration = (speeds(near + dt) - speed) / dt;
    let rest = near - speed.dot(&acceleration) / acceleration.norm_squared();
    let is_near = (rest - near).abs() < span / 8.0;
    if !(is_near && rest > samples[1].t && speeds(rest).norm() * span < MAX_DRIFT) {
        return None;
    }

    let from = samples.partition_point(|sample| sample.t < rest);
    if from + MIN_SAMPLES / 2 > first.rows.end {
        return None;
    }
    let start = shooting.state_at(first, samples[from].t);
    let mut moved = Segment { rows: from..first.rows.end, start, ..*first };
    shooting.refine(&mut moved, 6);
    (!shooting.fits_poorly(&moved)).then(|| {
        run[0] = moved;
        rest
    })
}

/// Drops the first segment's held samples. False if that would be most of them.
///
/// One segment cannot tell held motion from free motion. So the first is fitted together
/// with half of the second, which also gives a guess at its initial state.
async fn trim_first(run: &mut [Segment], shooting: &Shooting<'_>) -> bool {
    let [first, second, ..] = run else { return false };
    let count = first.rows.len();
    let end =
        first.rows.end + if first.adjoins(second) { second.rows.len() / 2 } else { 0 };
    for dropped in (0..=count - MIN_SAMPLES * 3 / 4).step_by(count.div_ceil(12)) {
        let from = first.rows.start + dropped;
        let time = shooting.samples[from].t;
        let start = shooting.state_at(first, time);
        let mut both = Segment { rows: from..end, start, ..*first };
        shooting.refine(&mut both, 6);
        if shooting.fits_poorly(&both) {
            shooting.multistart(&mut both, &[shooting.state_at(second, time)]).await;
        }
        let explained = explained(&both, shooting);
        // Few samples may be left, if the second segment is short.
        let head = |length: usize| &explained[..length.min(explained.len())];
        let begins_well = head((count / 10).max(3)).contains(&true);
        if begins_well && most(head((count / 3).max(5))) && most(&explained) {
            (first.rows.start, first.start) = (from, both.start);
            return true;
        }
        yield_now().await;
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::flow::propagate;
    use crate::model::{ReducedModel, ideal};
    use crate::{Sample, Task};

    #[test]
    fn a_late_release_is_found_when_the_next_segment_is_short() {
        let work = async {
            let model = ReducedModel::new(&ideal(0.03, 0.02, 0.4, 1.1));
            let time = |row: usize| row as f64 * 0.005;
            let state = |row| propagate(&model, [2.0, 1.0, 0.0, 0.0].into(), time(row));
            let sample = |row| {
                let hand = if row < 50 { 0.2 + (row % 7) as f64 * 0.3 } else { 0.0 };
                Sample { t: time(row), theta: [state(row)[0] + hand, state(row)[1]] }
            };
            let samples = &(0..68).map(sample).collect::<Vec<_>>();
            let mut run = [0..60, 60..68].map(|rows| Segment {
                start: state(rows.start),
                rows,
                travel: 0.1,
            });
            trim_first(&mut run, &Shooting { samples, model, scale: [0.005; 2] }).await;
            run[0].rows.start
        };
        let first = Task::new(|_| work).finish();
        assert!((45..=50).contains(&first), "{first}");
    }
}
