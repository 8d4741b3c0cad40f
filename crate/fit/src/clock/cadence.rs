//! Undoes a change of frame rate.
//!
//! A film of 25 frames a second that is saved at 30 shows every fifth frame twice. One of
//! 30 that is saved at 25 lacks every sixth. Either way the file's clock is even, and the
//! motion stutters to a steady beat. The beat gives the ratio of the two rates.

use alloc::vec::Vec;
use core::f64::consts::TAU;

use libm::{floor, hypot, round, sincos};

use crate::statistics::{mean, quantile};

/// Fewer stutters than this could fall on a beat by chance.
const MIN_STUTTERS: usize = 8;
/// The search grows with the rows, and no film that was tracked has more.
const MAX_ROWS: usize = 100_000;

/// A row in fast motion, whose move shows how many of the camera's frames it spans.
struct Witness {
    row: usize,
    /// Its number among the saved frames.
    frame: f64,
    /// The camera's frames since the saved frame before: 0, 1 or 2.
    passed: f64,
    /// The moves of the rows on either side.
    beside: [f64; 2],
}

/// Gives each row the time at which the camera took its picture, so that a repeated frame
/// has the time of the row before. Returns the camera's frames for each saved frame.
///
/// `step` is the time between saved frames, and `moves` has how far the pendulum has
/// moved at each row since the one before.
pub fn retime(times: &mut [f64], step: f64, moves: &[f64]) -> f64 {
    if !(MIN_STUTTERS..=MAX_ROWS).contains(&times.len()) {
        return 1.0;
    }
    let first = times[0];
    let frames: Vec<f64> = times.iter().map(|t| round((t - first) / step)).collect();
    let witnesses = witnesses(&frames, moves);
    let Some((ratio, phase)) = cadence(&witnesses) else {
        // With no beat, the other frames keep their times.
        for Witness { row, .. } in witnesses.iter().filter(|w| moves[w.row] == 0.0) {
            times[*row] = times[row - 1];
        }
        return 1.0;
    };
    for (time, frame) in times.iter_mut().zip(frames) {
        *time = first + floor(ratio * frame + phase) * step / ratio;
    }
    ratio
}

fn witnesses(frames: &[f64], moves: &[f64]) -> Vec<Witness> {
    // Slow motion hides in the noise, and an encoder stands still between its counts.
    // Whole blocks are chosen, since a choice of single rows would follow the stutter.
    const BLOCK: usize = 20;
    let speed = |block: &[f64]| mean(block.iter().copied().filter(|m| m.is_finite()));
    let speeds: Vec<f64> = moves.chunks(BLOCK).map(speed).collect();
    let fast = 0.25 * quantile(speeds.iter().copied().filter(|x| x.is_finite()), 0.9);
    let count =
        moves.iter().copied().filter(|&size| size > 0.0).fold(f64::MAX, f64::min);
    let witness = |row: usize| {
        let [before, after] = [&moves[row - 3..row], &moves[row + 1..row + 4]]
            .map(|side| side.iter().copied().fold(0.0, f64::max));
        let beside = [moves[row - 1], moves[row + 1]];
        let passed = match moves[row] {
            size if size < 0.15 * before.min(after) => 0.0,
            size if size > 1.55 * beside[0].midpoint(beside[1]) => 2.0,
            _ => 1.0,
        };
        let has_no_gap = frames[row + 3] - frames[row - 3] == 6.0
            && !(moves[row] + beside[0] + beside[1]).is_nan();
        let witness = Witness { row, frame: frames[row], passed, beside };
        let is_fast = speeds[row / BLOCK] >= fast && before.min(after) >= 5.0 * count;
        (has_no_gap && is_fast).then_some(witness)
    };
    (3..frames.len() - 3).filter_map(witness).collect()
}

/// The `(ratio, phase)` for which saved frame n is the camera's ⌊ratio·n + phase⌋.
fn cadence(witnesses: &[Witness]) -> Option<(f64, f64)> {
    const PHASES: u32 = 120;
    let count = |passed: f64| witnesses.iter().filter(|w| w.passed == passed).count();
    // Beside a repeat, an ordinary move looks like a leap.
    let odd = if 4 * count(0.0) > count(2.0) { 0.0 } else { 2.0 };
    let odd_ones = || witnesses.iter().filter(|w| w.passed == odd);
    let stutters: Vec<f64> = odd_ones().map(|w| w.frame).collect();
    let share = stutters.len() as f64 / witnesses.len() as f64;
    // A repeat that stands in for a lost frame is followed by a leap, and changes no other
    // frame's time.
    let [before, after] = [0, 1].map(|k| odd_ones().map(|w| w.beside[k]).sum::<f64>());
    let is_made_up = before.max(after) > 1.5 * before.min(after);
    if stutters.len() < MIN_STUTTERS || share < 0.01 || is_made_up {
        return None;
    }

    let misses = |ratio: f64, phase: f64| {
        let camera = |frame: f64| floor(ratio * frame + phase);
        let is_odd = |frame: f64| camera(frame) - camera(frame - 1.0) == odd;
        witnesses.iter().filter(|w| is_odd(w.frame) != (w.passed == odd)).count()
    };
    // The frequencies f and 1 − f are equally in step, so the share decides between them.
    let found = beat(&stutters, share);
    let beat = if (found < 0.5) == (share < 0.5) { found } else { 1.0 - found };
    let ratio = 1.0 + (odd - 1.0) * beat;
    let phases = (0..PHASES).map(|k| (f64::from(k) + 0.5) / f64::from(PHASES));
    let tried: Vec<_> = phases.map(|phase| (misses(ratio, phase), phase)).collect();
    let fewest = tried.iter().map(|&(misses, _)| misses).min()?;
    let best: Vec<_> = tried.iter().filter(|(misses, _)| *misses == fewest).collect();
    let rarer = stutters.len().min(witnesses.len() - stutters.len());
    (3 * fewest < rarer).then(|| (ratio, best[best.len() / 2].1))
}

/// The stutters for each saved frame: the frequency near `share` at which they are most
/// in step. Each round takes twice as many of them, and looks nearer the last answer.
fn beat(stutters: &[f64], share: f64) -> f64 {
    let (mut best, mut reach) = (share, 0.35 * share.min(1.0 - share));
    let mut count = 128;
    while count < 8 * stutters.len().max(64) {
        let some = &stutters[..count.min(stutters.len())];
        let span = some[some.len() - 1] - some[0];
        let strength = |frequency: f64| {
            let turns = some.iter().map(|frame| sincos(TAU * frequency * frame));
            let (y, x) =
                turns.fold((0.0, 0.0), |(y, x), (sin, cos)| (y + sin, x + cos));
            hypot(x, y)
        };
        let points = (8.0 * reach * span).clamp(6.0, 2000.0) as i32;
        let spacing = reach / f64::from(points);
        let tried = (-points..=points).map(|k| best + spacing * f64::from(k));
        best = (tried.map(|frequency| (strength(frequency), frequency)))
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .map_or(best, |(_, frequency)| frequency);
        reach = if count < stutters.len() { 1.0 / span } else { spacing };
        count *= 2;
    }
    best
}
