//! Finds a pendulum's islands of stability, and the orbit at the heart of each.
//!
//! A coarse map of parting times shows the islands as patches that never part. It covers
//! θ₁ from 0° to 180°, and the other half is its mirror image.

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::f64::consts::{PI, TAU};

use super::search::heart_of_island;
use super::shooting::check_swings;
use super::{NoOrbit, PeriodicOrbit};
use crate::task::{Progress, Task, yield_now, yield_sometimes};
use crate::{Model, Params, Partings, State};

const COLUMNS: i32 = 120;
const ROWS: i32 = 2 * COLUMNS;
const PITCH: f64 = PI / COLUMNS as f64;
/// The survey's offset, rad, and its wait in periods of the slow mode. With a larger
/// offset than the twin's, chaos shows sooner.
const OFFSET: f64 = 1e-5;
const SWINGS: f64 = 11.0;
/// A survey may take this many times the steps of the default pendulum's.
const MAX_EFFORT: f64 = 25.0;
/// Patches beyond this many are single pixels, and mostly chaos that is slow to show.
const MAX_PATCHES: usize = 120;
const TRIES_PER_PATCH: usize = 3;

/// A patch of starts that stay regular, with chaos all round it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Island {
    /// The stable orbit at its heart, which starts at a positive θ₁.
    pub orbit: PeriodicOrbit,
    /// The side of a square of the same area, rad.
    pub width: f64,
}

impl Island {
    /// The number of rows in a survey.
    pub const SURVEY_ROWS: usize = ROWS as usize;

    /// Checks that this pendulum can be surveyed.
    ///
    /// # Errors
    /// It must have gravity and no friction, and not be too fast.
    pub fn check(model: &Model) -> Result<(), NoOrbit> {
        check_swings(model)?;
        let steps = |model: &Model| wait(model) / model.ensemble_step(State::default());
        let usual = Model::new(Params::default()).map_or(0.0, |model| steps(&model));
        if steps(model) <= MAX_EFFORT * usual { Ok(()) } else { Err(NoOrbit::TooFast) }
    }

    /// The parting times in one row of the survey. Rows can be shared among threads.
    ///
    /// # Errors
    /// As [`Self::check`].
    pub fn survey(model: Model, row: usize) -> Result<Task<Vec<f32>>, NoOrbit> {
        Self::check(&model)?;
        let starts = (0..COLUMNS)
            .map(|column| start_of(row * COLUMNS as usize + column as usize));
        let partings =
            Partings { offset: OFFSET, until: wait(&model), ..Partings::default() };
        partings.search(model, starts.collect()).map_err(|_| NoOrbit::TooFast)
    }

    /// The islands, the largest first, given all the rows of the survey in order. An
    /// island stands for its mirror image too, and for the one where its orbit turns back.
    ///
    /// # Panics
    /// In the task, if `times` is not a whole survey.
    pub fn find(model: Model, times: Vec<f32>) -> Task<Vec<Self>> {
        Task::new(|progress| find(model, times, progress))
    }
}

fn wait(model: &Model) -> f64 {
    SWINGS * TAU / model.normal_modes()[0].omega
}

async fn find(model: Model, times: Vec<f32>, progress: Progress) -> Vec<Island> {
    assert_eq!(times.len(), (ROWS * COLUMNS) as usize, "not a whole survey");
    let is_calm = |pixel: usize| times[pixel] == f32::INFINITY;
    let mut patches = patches(is_calm).await;
    // The small swings round hanging at rest are the mainland.
    patches.retain(|patch| !patch.contains(&pixel_of(State::default())));
    patches.sort_by_key(|patch| Reverse(patch.len()));
    patches.truncate(MAX_PATCHES);

    let (mut islands, count) = (Vec::<Island>::new(), patches.len());
    for (index, mut patch) in patches.into_iter().enumerate() {
        progress.set(index as f64 / count as f64);
        yield_now().await;
        let touches =
            |state| around(pixel_of(state), 1).any(|pixel| patch.contains(&pixel));
        if islands
            .iter()
            .any(|Island { orbit, .. }| touches(orbit.start) || touches(orbit.end))
        {
            continue;
        }
        let width = PITCH * libm::sqrt(patch.len() as f64);
        let depth =
            |pixel: usize| around(pixel, 2).filter(|&near| is_calm(near)).count();
        patch.sort_by_cached_key(|&pixel| Reverse(depth(pixel)));
        for &pixel in patch.iter().take(TRIES_PER_PATCH) {
            if let Some(orbit) =
                heart_of_island(model, start_of(pixel), wait(&model)).await
            {
                islands.push(Island { orbit, width });
                break;
            }
        }
    }
    islands
}

/// The groups of calm pixels that touch one another.
async fn patches(is_calm: impl Fn(usize) -> bool) -> Vec<Vec<usize>> {
    let (mut patches, mut seen) = (Vec::new(), vec![false; (ROWS * COLUMNS) as usize]);
    for first in 0..seen.len() {
        let (mut patch, mut open) = (Vec::new(), vec![first]);
        while let Some(pixel) = open.pop() {
            if is_calm(pixel) && !core::mem::replace(&mut seen[pixel], true) {
                patch.push(pixel);
                open.extend(around(pixel, 1));
                yield_sometimes(patch.len()).await;
            }
        }
        patches.extend((!patch.is_empty()).then_some(patch));
        yield_sometimes(first).await;
    }
    patches
}

fn start_of(pixel: usize) -> State {
    let [column, row] = place_of(pixel).map(|index| (f64::from(index) + 0.5) * PITCH);
    State::at_rest(column, row - PI)
}

fn pixel_of(state: State) -> usize {
    let index = |angle: f64| libm::floor(angle / PITCH) as i32;
    pixel_at(index(state.theta1), index(state.theta2 + PI))
}

fn place_of(pixel: usize) -> [i32; 2] {
    [pixel as i32 % COLUMNS, pixel as i32 / COLUMNS]
}

/// Both angles wrap, and a negative θ₁ is found in the mirror image.
fn pixel_at(column: i32, row: i32) -> usize {
    let [column, row] = [column, row].map(|index| index.rem_euclid(ROWS));
    let [column, row] = if column < COLUMNS {
        [column, row]
    } else {
        [ROWS - 1 - column, ROWS - 1 - row]
    };
    (row * COLUMNS + column) as usize
}

/// The square of pixels that are up to `reach` from this one.
fn around(pixel: usize, reach: i32) -> impl Iterator<Item = usize> {
    let ([column, row], steps) = (place_of(pixel), move || -reach..=reach);
    steps().flat_map(move |up| {
        steps().map(move |right| pixel_at(column + right, row + up))
    })
}
