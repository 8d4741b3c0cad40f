//! The Poincaré section at θ₁ = 0, crossed with p₁ > 0.
//!
//! The condition is on p₁ and not on ω₁, because only then do a point on the section
//! and the energy determine the whole state.

use alloc::vec::Vec;

use crate::integrators::taylor::{PRECISE_TOLERANCE, PreciseSeries, THETA, bisect};
use crate::model::{EnergyBalance, wrap};
use crate::{Body, InvalidInput, Model, State};

/// The search gives up after this many steps without a crossing: hundreds of swings.
const GIVE_UP_AFTER: u32 = 20_000;

/// One passage through the section.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Crossing {
    /// The time of the crossing, s.
    pub time: f64,
    /// θ₂, between −π and π.
    pub theta2: f64,
    /// ω₂, rad/s.
    pub omega2: f64,
}

/// Finds an orbit's crossings of the Poincaré section (θ₁ = 0 with p₁ > 0) after time
/// zero, a few steps at a time.
///
/// ```
/// use pendulum_physics::{Model, Params, PoincareSection, State};
///
/// let mut section = PoincareSection::new(Model::new(Params::default())?, State::from_degrees(30.0, 45.0))?;
/// let crossings = section.advance(1000);
/// assert!((crossings[0].time - 1.939666669).abs() < 1e-9);
/// # Ok::<(), pendulum_physics::InvalidInput>(())
/// ```
#[derive(Clone, Debug)]
pub struct PoincareSection {
    model: Model,
    series: PreciseSeries,
    steps_since_crossing: u32,
    /// Crossings are ignored until |θ₁| has exceeded this margin, which is then set to
    /// zero. So a start on the section does not count, whichever side
    /// rounding puts it on.
    margin: f64,
}

impl PoincareSection {
    /// The search at time zero.
    ///
    /// # Errors
    /// The start must be finite.
    pub fn new(model: Model, start: State) -> Result<Self, InvalidInput> {
        let body = Body::new(start);
        EnergyBalance::new(&model, &body)?;
        Ok(Self {
            model,
            series: PreciseSeries::new(&model, &body, PRECISE_TOLERANCE),
            steps_since_crossing: 0,
            margin: start.rounding(),
        })
    }

    /// The time up to which it has searched, s.
    pub fn time(&self) -> f64 {
        self.series.start
    }

    /// Whether it has given up, after a long time with no crossing.
    pub fn has_given_up(&self) -> bool {
        self.steps_since_crossing >= GIVE_UP_AFTER
    }

    /// Takes up to `steps` steps, and returns the crossings in them.
    pub fn advance(&mut self, steps: usize) -> Vec<Crossing> {
        let mut crossings = Vec::new();
        for _ in 0..steps {
            if self.has_given_up() {
                break;
            }
            let step = self.series.clone();
            if !self.series.step() {
                self.steps_since_crossing = GIVE_UP_AFTER;
                break;
            }
            self.steps_since_crossing += 1;
            for crossing in self.crossings_in(&step).into_iter().flatten() {
                self.steps_since_crossing = 0;
                crossings.push(crossing);
            }
        }
        crossings
    }

    /// The crossings in one step. θ₁ may pass zero and return within the step, so the
    /// step is split where θ₁ reverses.
    fn crossings_in(&mut self, step: &PreciseSeries) -> [Option<Crossing>; 2] {
        let (start, end) = (step.start, step.end);
        let first = step.value(THETA[0], start);
        // Take this from the next step, so that a crossing at the boundary counts once.
        let last = self.series.value(THETA[0], end);
        if first.abs() > 2.0 {
            self.margin = 0.0;
            return [None; 2];
        }
        let Some(turn) = step.turning_point(0) else {
            return [self.crossing(step, [start, end], [first, last]), None];
        };
        let furthest = step.value(THETA[0], turn);
        [
            self.crossing(step, [start, turn], [first, furthest]),
            self.crossing(step, [turn, end], [furthest, last]),
        ]
    }

    fn crossing(
        &mut self,
        step: &PreciseSeries,
        times: [f64; 2],
        [from, to]: [f64; 2],
    ) -> Option<Crossing> {
        if from.abs() <= self.margin {
            return None;
        }
        self.margin = 0.0;
        let across = |angle: f64| angle * from.signum() <= 0.0;
        // An angle that jumps by a whole turn has passed the top, not the bottom.
        if !across(to) || (to - from).abs() > 3.0 {
            return None;
        }
        let time = bisect(times[0], times[1], |t| across(step.value(THETA[0], t)));
        let state = step.wrapped_state(time);
        let crossing =
            Crossing { time, theta2: wrap(state.theta2), omega2: state.omega2 };
        (self.model.momenta(&Body::new(state))[0] > 0.0).then_some(crossing)
    }
}
