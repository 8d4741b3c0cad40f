//! A periodic orbit, played for ever.

use crate::error::positive;
use crate::{BlownUp, Body, InvalidInput, Model, Run, State, TaylorRun};

/// A run that goes back to its start after each period. An unstable orbit would
/// otherwise magnify its rounding errors, and leave its path within a few periods.
#[derive(Clone, Debug)]
pub struct PeriodicRun {
    first: TaylorRun,
    current: TaylorRun,
    period: f64,
    /// The time at which the current period began, and the steps taken before it.
    began: f64,
    earlier_steps: u64,
    time: f64,
}

impl PeriodicRun {
    /// The pendulum at time zero. With an infinite `period` it is a plain [`TaylorRun`].
    ///
    /// # Errors
    /// The start must be finite, and the period positive.
    pub fn new(model: Model, start: State, period: f64) -> Result<Self, InvalidInput> {
        if period != f64::INFINITY {
            positive("period", period)?;
        }
        let first = TaylorRun::new(model, start)?;
        Ok(Self {
            current: first.clone(),
            first,
            period,
            began: 0.0,
            earlier_steps: 0,
            time: 0.0,
        })
    }
}

impl Run for PeriodicRun {
    fn model(&self) -> &Model {
        self.current.model()
    }

    fn time(&self) -> f64 {
        self.time
    }

    fn pendulum(&self) -> &Body {
        self.current.pendulum()
    }

    fn steps(&self) -> u64 {
        self.earlier_steps + self.current.steps()
    }

    fn step_size(&self) -> f64 {
        self.current.step_size()
    }

    fn advance_to(&mut self, time: f64) -> Result<(), BlownUp> {
        if !time.is_finite() || time <= self.time {
            return Ok(());
        }
        let within = libm::fmod(time, self.period);
        if time - within > self.began {
            (self.began, self.earlier_steps) = (time - within, self.steps());
            self.current = self.first.clone();
        }
        self.current.advance_to(within)?;
        self.time = time;
        Ok(())
    }
}
