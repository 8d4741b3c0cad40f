//! Finds a pendulum's islands of stability, and the orbit at the heart of each.
//!
//! The survey is a coarse map of parting times, for θ₁ from 0° to 180°. Most islands are
//! narrower than its pixels, but a start near one parts late. So Newton's method looks for
//! a stable orbit from each pixel that outlasts most of its neighbours.

use alloc::collections::BinaryHeap;
use alloc::vec;
use alloc::vec::Vec;
use core::f64::consts::{PI, TAU};

use super::search::heart_of_island;
use super::shooting::check_swings;
use super::{NoOrbit, PeriodicOrbit};
use crate::model::wrap;
use crate::task::{Progress, Task, yield_now, yield_sometimes};
use crate::{Model, Params, Partings, State};

const COLUMNS: i32 = 90;
const ROWS: i32 = 2 * COLUMNS;
const PITCH: f64 = PI / COLUMNS as f64;
/// The survey's offset, rad, and its wait in periods of the slow mode. With a larger
/// offset than the twin's, chaos shows sooner.
const OFFSET: f64 = 1e-5;
const SWINGS: f64 = 11.0;
/// The longest orbit to look for, in periods of the slow mode.
const LONGEST_ORBIT: f64 = 8.0;
/// A survey may take this many times the steps of the default pendulum's.
const MAX_EFFORT: f64 = 25.0;
/// Newton's method is tried from this many pixels.
const MAX_LEADS: usize = 1500;
/// An island's area is counted in cells of this side, rad, and in at most this many.
const FINE_PITCH: f64 = 0.3 * PI / 180.0;
const MAX_CELLS: usize = 400;
/// Orbits are of one island if they start within this angle, rad, and their periods differ
/// by less than this share.
const RELATED_ANGLE: f64 = 12.0 * PI / 180.0;
const RELATED_PERIOD: f64 = 0.04;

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
        partings(&model).search(model, starts.collect()).map_err(|_| NoOrbit::TooFast)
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

fn partings(model: &Model) -> Partings {
    Partings { offset: OFFSET, until: wait(model), ..Partings::default() }
}

fn wait(model: &Model) -> f64 {
    SWINGS * TAU / model.normal_modes()[0].omega
}

fn longest_period(model: &Model) -> f64 {
    LONGEST_ORBIT * TAU / model.normal_modes()[0].omega
}

async fn find(model: Model, times: Vec<f32>, progress: Progress) -> Vec<Island> {
    assert_eq!(times.len(), (ROWS * COLUMNS) as usize, "not a whole survey");
    let mainland = mainland(&times).await;
    let (leads, mut orbits) = (leads(&times, &mainland).await, Vec::new());
    for (index, &pixel) in leads.iter().enumerate() {
        progress.set(index as f64 / leads.len() as f64);
        let orbit =
            heart_of_island(model, start_of(pixel), longest_period(&model)).await;
        orbits.extend(orbit.filter(|orbit| !mainland[pixel_of(orbit.start)]));
        yield_now().await;
    }

    // The shortest first: an island also holds orbits that wind round the one at its heart.
    let mut islands = Vec::<Island>::new();
    for orbit in largest_first(&orbits, |orbit| 1.0 / orbit.period) {
        if !islands.iter().any(|island| holds(&island.orbit, &orbit)) {
            islands.extend(measure(model, orbit).await);
        }
    }
    largest_first(&islands, |island| island.width).collect()
}

/// For each pixel, whether calm starts join it to hanging at rest.
async fn mainland(times: &[f32]) -> Vec<bool> {
    let (mut joined, mut open) =
        (vec![false; times.len()], vec![pixel_of(State::default())]);
    for turn in 0.. {
        let Some(pixel) = open.pop() else { break };
        if times[pixel] == f32::INFINITY
            && !core::mem::replace(&mut joined[pixel], true)
        {
            open.extend(neighbours(pixel));
        }
        yield_sometimes(turn).await;
    }
    joined
}

/// The pixels off the mainland that outlast most of their neighbours, the latest first.
async fn leads(times: &[f32], mainland: &[bool]) -> Vec<usize> {
    let mut leads = Vec::new();
    for (pixel, &time) in times.iter().enumerate() {
        let later = neighbours(pixel).filter(|&other| times[other] > time);
        if !mainland[pixel] && later.count() <= 1 {
            leads.push(pixel);
        }
        yield_sometimes(pixel).await;
    }
    largest_first(&leads, |&pixel| times[pixel].into()).take(MAX_LEADS).collect()
}

/// Whether an orbit seems to lie on the island of `heart`, or on its mirror image: it
/// starts near an end of `heart`, and its period is nearly a multiple.
fn holds(heart: &PeriodicOrbit, orbit: &PeriodicOrbit) -> bool {
    let mirror = State::at_rest(-orbit.start.theta1, -orbit.start.theta2);
    let is_near =
        |end: &State| end.gap(&orbit.start).min(end.gap(&mirror)) < RELATED_ANGLE;
    let times = orbit.period / heart.period;
    let is_multiple = (times / libm::round(times) - 1.0).abs() < RELATED_PERIOD;
    is_multiple && [heart.start, heart.end].iter().any(is_near)
}

/// Floods the island round an orbit, on a finer grid. It gives the island with the orbit
/// nearest its middle, or nothing if the orbit's own start is not calm.
async fn measure(model: Model, found: PeriodicOrbit) -> Option<Island> {
    let start_at = |[right, up]: [f64; 2]| {
        let State { theta1, theta2, .. } = found.start;
        State::at_rest(theta1 + right * FINE_PITCH, theta2 + up * FINE_PITCH)
    };
    let (mut cells, mut next) = (vec![[0, 0]], 0);
    let (mut area, mut sum) = (0.0, [0.0; 2]);
    while next < cells.len().min(MAX_CELLS) {
        let cell: [i32; 2] = cells[next];
        let start = start_at(cell.map(f64::from));
        if partings(&model).search(model, vec![start]).ok()?.join().await
            == [f32::INFINITY]
        {
            (area, sum) = (area + 1.0, [0, 1].map(|i| sum[i] + f64::from(cell[i])));
            for cell in around(cell) {
                cells.extend((!cells.contains(&cell)).then_some(cell));
            }
        }
        next += 1;
        yield_now().await;
    }
    let middle = (area > 0.0).then(|| start_at(sum.map(|sum| sum / area)))?;
    let central =
        heart_of_island(model, middle, (1.0 + RELATED_PERIOD) * found.period).await;
    let orbit = central.filter(|central| holds(&found, central)).unwrap_or(found);
    Some(Island { orbit: on_the_right(orbit), width: FINE_PITCH * libm::sqrt(area) })
}

/// The orbit or its mirror image, whichever starts at a positive θ₁, with wrapped angles.
fn on_the_right(orbit: PeriodicOrbit) -> PeriodicOrbit {
    let side = wrap(orbit.start.theta1).signum();
    let [start, end] = [orbit.start, orbit.end]
        .map(|pose| State::at_rest(side * wrap(pose.theta1), side * wrap(pose.theta2)));
    PeriodicOrbit { start, end, ..orbit }
}

/// Sorts by a positive key, whose bits are in the same order. Each use of a slice's own
/// sort would add 3 kB to the download.
fn largest_first<T: Copy>(
    items: &[T],
    key: impl Fn(&T) -> f64,
) -> impl Iterator<Item = T> {
    let keys = items.iter().map(|item| key(item).to_bits());
    let mut heap: BinaryHeap<_> = keys.zip(0..items.len()).collect();
    core::iter::from_fn(move || heap.pop().map(|(_, index)| items[index]))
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

fn neighbours(pixel: usize) -> impl Iterator<Item = usize> {
    around(place_of(pixel)).map(|[column, row]| pixel_at(column, row))
}

/// A cell and the eight that touch it.
fn around([column, row]: [i32; 2]) -> impl Iterator<Item = [i32; 2]> {
    (0..9).map(move |index| [column + index % 3 - 1, row + index / 3 - 1])
}
