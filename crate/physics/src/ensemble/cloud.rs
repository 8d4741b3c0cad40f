//! An ensemble of pendulums whose starts differ slightly.

use alloc::vec::Vec;
use core::f64::consts::TAU;
use core::ops::Range;

use wide::f64x2;

use super::{Ensemble, frictionless};
use crate::error::{not_negative, positive, require};
use crate::model::{EnergyBalance, wrap};
use crate::runs::count_steps;
use crate::{BlownUp, Body, Integrator, InvalidInput, Model, Point, Run, State};

/// This many members take half a gigabyte, which fits a 32-bit address space.
const MAX_MEMBERS: usize = 10_000_000;

/// How a [`Cloud`] starts and steps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CloudSetup {
    /// The first pendulum's start.
    pub start: State,
    /// The last pendulum's θ₁ minus the first one's at the start, rad. The others are
    /// evenly spaced between them.
    pub offset: f64,
    /// The number of pendulums.
    pub count: usize,
    /// The RK4 step, s. [`Model::ensemble_step`] gives a good one.
    pub dt: f64,
}

impl CloudSetup {
    fn start_of(&self, index: usize) -> Body {
        let fraction = index as f64 / (self.count - 1).max(1) as f64;
        let theta1 = self.start.theta1 + self.offset * fraction;
        Body::new(State { theta1, ..self.start })
    }
}

/// Many pendulums, stepped by RK4 in `f64` on SIMD lanes. The methods of [`Run`]
/// describe the first pendulum.
///
/// ```
/// use pendulum_physics::{Cloud, CloudSetup, Model, Params, Run, State};
///
/// let model = Model::new(Params::default())?;
/// let start = State::from_degrees(120.0, -20.0);
/// let dt = model.ensemble_step(start);
/// let mut cloud = Cloud::new(model, CloudSetup { start, offset: 1e-6, count: 100, dt })?;
///
/// cloud.advance_to(2.0)?;
/// let states = cloud.states()?;
/// assert!(states[0].gap(&states[99]) < 1e-4);
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Cloud {
    model: Model,
    setup: CloudSetup,
    indices: Range<usize>,
    members: Ensemble<f64x2>,
    /// A copy of the first pendulum, which takes each step before the others. It counts
    /// whole turns and detects a blow-up.
    leader: Ensemble<f64x2>,
    balance: EnergyBalance,
    steps: u64,
    /// The first pendulum after `steps` whole steps.
    stepped: Body,
    time: f64,
    /// The first pendulum at `time`, which may fall between steps.
    present: Body,
}

impl Cloud {
    /// The whole cloud at time zero.
    ///
    /// # Errors
    /// The start must be finite, the offset not negative, the step positive, and the
    /// count from 1 to ten million. The joints must have no friction.
    pub fn new(model: Model, setup: CloudSetup) -> Result<Self, InvalidInput> {
        Self::part(model, setup, 0..setup.count)
    }

    /// Only the pendulums with these indices. They move exactly as in the whole cloud.
    ///
    /// # Errors
    /// As [`Self::new`]. Also, `indices` must be non-empty and within the count.
    pub fn part(
        model: Model,
        setup: CloudSetup,
        indices: Range<usize>,
    ) -> Result<Self, InvalidInput> {
        frictionless(&model)?;
        not_negative("offset", setup.offset)?;
        positive("dt", setup.dt)?;
        let fits = !indices.is_empty() && indices.end <= setup.count;
        require(fits, "count", "above zero, and cover the indices")?;
        require(indices.len() <= MAX_MEMBERS, "count", "at most ten million at once")?;
        let first = setup.start_of(indices.start);
        let balance = EnergyBalance::new(&model, &first)?;

        let gather = |indices: Range<usize>| {
            let mut ensemble = Ensemble::new(&model, setup.dt, indices.len());
            indices.for_each(|index| ensemble.push(&setup.start_of(index)));
            ensemble
        };
        Ok(Self {
            members: gather(indices.clone()),
            leader: gather(indices.start..indices.start + 1),
            model,
            setup,
            indices,
            balance,
            steps: 0,
            stepped: first,
            time: 0.0,
            present: first,
        })
    }

    /// The number of pendulums in this cloud or part.
    pub fn count(&self) -> usize {
        self.members.len()
    }

    /// Every pendulum at the present instant, with its angles wrapped.
    ///
    /// # Errors
    /// [`BlownUp`], if any of them has.
    pub fn states(&self) -> Result<Vec<State>, BlownUp> {
        let state_of = |(member, index)| {
            let body = self.finish_step(Body::new(self.members.state(member)));
            let balance =
                EnergyBalance::new(&self.model, &self.setup.start_of(index)).ok()?;
            let State { theta1, theta2, .. } = body.state;
            let state =
                State { theta1: wrap(theta1), theta2: wrap(theta2), ..body.state };
            (!balance.has_blown_up(&self.model, &body)).then_some(state)
        };
        let states = self.indices.clone().enumerate().map(state_of);
        states.collect::<Option<_>>().ok_or(BlownUp { time: self.time })
    }

    /// Returns a function from a pendulum's index to the positions of its joint and
    /// tip. It is cheap enough for every frame, because between steps it extrapolates
    /// at constant angular velocity.
    ///
    /// # Panics
    /// The function panics if the index is not below [`Self::count`].
    pub fn positions(&self) -> impl Fn(usize) -> [Point; 2] {
        let half_steps = 2.0 * count_steps(self.time, self.setup.dt).1;
        move |index| {
            assert!(index < self.count(), "the cloud has no pendulum {index}");
            let state = self.members.member(index);
            let moved = state.moved(state.change([0.0; 2]).map(|k| k * half_steps));
            self.model.positions(&Body { sines: moved.sines, ..self.present })
        }
    }

    /// Advances a body from the last whole step to the present instant.
    fn finish_step(&self, body: Body) -> Body {
        match count_steps(self.time, self.setup.dt).1 {
            0.0 => body,
            fraction => {
                Integrator::Rk4.step(&self.model, &body, fraction * self.setup.dt)
            }
        }
    }

    /// Advances the leader by one step. Returns false if it blows up.
    fn step_leader(&mut self) -> bool {
        self.leader.advance(1);
        let (last, mut state) = (self.stepped.state, self.leader.state(0));
        state.theta1 += TAU * libm::round((last.theta1 - state.theta1) / TAU);
        state.theta2 += TAU * libm::round((last.theta2 - state.theta2) / TAU);
        let next = Body::new(state);
        if self.balance.has_blown_up(&self.model, &next) {
            // Make the leader NaN, so that every later call fails at this step too.
            self.leader.swap_remove(0);
            self.leader.push(&Body::new(State::at_rest(f64::NAN, f64::NAN)));
            return false;
        }
        (self.stepped, self.steps) = (next, self.steps + 1);
        true
    }
}

impl Run for Cloud {
    fn model(&self) -> &Model {
        &self.model
    }

    fn time(&self) -> f64 {
        self.time
    }

    fn pendulum(&self) -> &Body {
        &self.present
    }

    fn steps(&self) -> u64 {
        self.steps
    }

    fn step_size(&self) -> f64 {
        self.setup.dt
    }

    fn advance_to(&mut self, time: f64) -> Result<(), BlownUp> {
        if !time.is_finite() || time <= self.time {
            return Ok(());
        }
        let (before, (whole, _)) = (self.steps, count_steps(time, self.setup.dt));
        while self.steps < whole && self.step_leader() {}
        self.members.advance(self.steps - before);

        let arrived = self.steps == whole;
        self.time = if arrived { time } else { self.steps as f64 * self.setup.dt };
        self.present = self.finish_step(self.stepped);
        if arrived { Ok(()) } else { Err(BlownUp { time: self.time }) }
    }
}
