//! The time at which twins part, for each of many starts.
//!
//! Both twins take the same Taylor steps, so their errors cancel in the gap between
//! them. What is left is that the pair as a whole strays from the true motion, and chaos
//! magnifies that as it does the offset. So a step need only be accurate beside the offset.
//!
//! A few starts are far more delicate than that. They lie in thin stripes, which a close
//! view can be full of, so the tolerance shrinks with the view. In the closest
//! views even rounding matters, and each start is run by a [`Twin`] itself.

use alloc::vec::Vec;
use core::f64::consts::TAU;

use wide::{CmpGt, f64x2};

use super::flip_run::first_instant;
use super::frictionless;
use super::rod_lanes::Pair;
use super::rod_series::RodSeries;
use super::rods::Rods;
use crate::error::{not_negative, require};
use crate::runs::PARTING_GAP;
use crate::task::{Task, yield_now};
use crate::{Body, Integrator, InvalidInput, Model, Run, State, Twin, TwinSetup};

const TERMS: usize = 17;
/// In a view of the whole map, a step's last terms are this share of the offset.
const TOLERANCE: f64 = 1e-4;
/// A larger offset gets no looser a tolerance than this one, rad.
const LARGEST_OFFSET: f64 = 1e-6;
/// With an offset or a tolerance below these, the lanes' rounding would show.
const SMALLEST_OFFSET: f64 = 1e-11;
const SMALLEST_TOLERANCE: f64 = 1e-17;
/// Each takes well under a millisecond.
const STEPS_PER_SLICE: u32 = 1000;
const TWIN_STEPS_PER_SLICE: f64 = 200.0;

/// What a search for parting times looks for.
///
/// ```
/// use pendulum_physics::{Model, Params, Partings, State};
///
/// let starts = vec![State::from_degrees(120.0, -20.0), State::from_degrees(30.0, 30.0)];
/// let times = Partings::default().search(Model::new(Params::default())?, starts)?.finish();
/// assert!((times[0] - 8.374).abs() < 0.001);
/// assert_eq!(times[1], f32::INFINITY);
/// # Ok::<(), pendulum_physics::InvalidInput>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Partings {
    /// As in [`TwinSetup`](crate::TwinSetup), rad.
    pub offset: f64,
    /// How long to wait, s.
    pub until: f64,
    /// The narrower side of the view that the starts come from, rad. The narrower it is,
    /// the more precise the runs. With zero, each is run by a [`Twin`].
    pub view: f64,
}

impl Default for Partings {
    fn default() -> Self {
        Self { offset: 1e-6, until: 40.0, view: TAU }
    }
}

impl Partings {
    /// Finds [`Twin::parted_at`](crate::Twin::parted_at) for each start, s. A time is
    /// infinite if the twins have not parted by `until`, and NaN if the run blew up. Each
    /// is independent of the other starts.
    ///
    /// # Errors
    /// The starts and the offset must be finite, and `until` not negative. The joints must
    /// have no friction.
    pub fn search(
        self,
        model: Model,
        starts: Vec<State>,
    ) -> Result<Task<Vec<f32>>, InvalidInput> {
        frictionless(&model)?;
        require(starts.iter().all(State::is_finite), "start", "finite")?;
        require(self.offset.is_finite(), "offset", "finite")?;
        not_negative("until", self.until)?;
        not_negative("view", self.view)?;
        let offset = self.offset.abs().min(LARGEST_OFFSET);
        let tolerance = TOLERANCE * offset * (self.view / TAU).min(1.0);
        // Twins with no offset need no steps at all.
        let fits_lanes = offset >= SMALLEST_OFFSET && tolerance >= SMALLEST_TOLERANCE;
        Ok(if fits_lanes || offset == 0.0 {
            Task::new(|_| Twins::new(&model, self, tolerance).times(starts))
        } else {
            Task::new(|_| async move {
                let mut times = Vec::with_capacity(starts.len());
                for start in starts {
                    times.push(
                        self.by_twin(model, start).await.unwrap_or(f64::NAN) as f32
                    );
                }
                times
            })
        })
    }

    /// Several times as slow as the lanes, but it adds up its steps in double-double
    /// arithmetic. `None` if the run blows up.
    async fn by_twin(self, model: Model, start: State) -> Option<f64> {
        let Self { offset, until, .. } = self;
        let setup =
            TwinSetup { start, offset, integrator: Integrator::Taylor, dt: 1.0 };
        let mut twin = Twin::new(model, setup).ok()?;
        loop {
            let next = until.min(twin.time() + TWIN_STEPS_PER_SLICE * twin.step_size());
            twin.advance_to(next).ok()?;
            yield_now().await;
            if twin.parted_at().is_some() || next == until {
                return Some(twin.parted_at().unwrap_or(f64::INFINITY));
            }
        }
    }
}

/// A pair of twins, side by side in SIMD lanes.
struct Twins {
    series: RodSeries<TERMS, Pair>,
    setup: Partings,
    tolerance: f64,
    longest_step: f64,
    /// The sine of the gap at which twins have parted.
    parted: f64,
    time: f64,
}

impl Twins {
    fn new(model: &Model, setup: Partings, tolerance: f64) -> Self {
        Self {
            series: RodSeries::new(model),
            setup,
            tolerance,
            longest_step: model.longest_taylor_step(),
            parted: libm::sin(PARTING_GAP),
            time: 0.0,
        }
    }

    async fn times(mut self, starts: Vec<State>) -> Vec<f32> {
        let (mut times, mut steps) = (Vec::with_capacity(starts.len()), 0_u32);
        for start in starts {
            let mut time = self.begin(start);
            while time.is_none() {
                time = self.step();
                steps = (steps + 1) % STEPS_PER_SLICE;
                if steps == 0 {
                    yield_now().await;
                }
            }
            times.extend(time.map(|time| time as f32));
        }
        times
    }

    /// Returns the parting time, if it is known without a step.
    fn begin(&mut self, start: State) -> Option<f64> {
        let twin = State { theta1: start.theta1 + self.setup.offset, ..start };
        let [pendulum, neighbour] =
            [start, twin].map(|state| Rods::new(&Body::new(state)));
        self.series.start = Rods::pair(pendulum, neighbour);
        self.time = 0.0;
        match start.gap(&twin) {
            0.0 => Some(f64::INFINITY),
            gap => (gap > PARTING_GAP).then_some(0.0),
        }
    }

    /// Takes a step, and returns the parting time once it is known.
    fn step(&mut self) -> Option<f64> {
        let left = self.setup.until - self.time;
        let length =
            self.series.expand(self.tolerance).min(self.longest_step).min(left);
        let end = self.series.at(length);
        let (from, to) = (self.series.start.gap(), end.gap());
        if !to.omega.is_finite().all() {
            return Some(f64::NAN);
        }

        // By a generous measure, the widest that each rod's gap can get in this step.
        let reach = from.angle.abs().max(to.angle.abs())
            + 0.5 * length * (from.omega.abs() + to.omega.abs());
        let may_part = reach.cmp_gt(f64x2::splat(self.parted)).move_mask();
        let parting = (0..2)
            .filter(|rod| may_part >> rod & 1 == 1)
            .fold(f64::INFINITY, |first, rod| first.min(self.parting(rod, length)));
        if parting.is_finite() || length >= left {
            return Some(self.time + parting);
        }
        (self.series.start, self.time) = (end, self.time + length);
        None
    }

    /// The time into a step of this length at which a rod's gap passes the limit, s. It
    /// is infinite if it does not.
    fn parting(&self, rod: usize, length: f64) -> f64 {
        let gap_at = |time| self.series.at(time).gap();
        let has_parted = |time| gap_at(time).angle.to_array()[rod].abs() > self.parted;
        let widening = self.series.start.gap().omega.to_array()[rod];
        let has_turned = |time| widening * gap_at(time).omega.to_array()[rod] < 0.0;
        // The gap may just pass the limit, and narrow again within the step.
        let turn = has_turned(length)
            .then(|| first_instant(self.time, 0.0, length, has_turned));
        let late = turn.into_iter().chain([length]).find(|&time| has_parted(time));
        late.map_or(f64::INFINITY, |late| {
            first_instant(self.time, 0.0, late, has_parted)
        })
    }
}
