//! One pendulum, by the Taylor method.

use crate::analysis::flip_in_step;
use crate::integrators::taylor::{PRECISE_TOLERANCE, PreciseSeries, step_estimate};
use crate::model::EnergyBalance;
use crate::{BlownUp, Body, InvalidInput, Model, Run, State};

/// One pendulum, solved to the precision of an `f64` by adaptive Taylor steps.
///
/// ```
/// use pendulum_physics::{Model, Params, Run, TaylorRun, State};
///
/// let model = Model::new(Params::default())?;
/// let mut run = TaylorRun::new(model, State::from_degrees(90.0, 90.0))?;
/// run.advance_to(100.0)?;
/// assert!(model.energy(run.pendulum()).abs() < 1e-12);
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct TaylorRun {
    model: Model,
    start: State,
    series: PreciseSeries,
    step_estimate: f64,
    steps: u64,
    time: f64,
    present: Body,
}

impl TaylorRun {
    /// The pendulum at time zero.
    ///
    /// # Errors
    /// The start must be finite.
    pub fn new(model: Model, start: State) -> Result<Self, InvalidInput> {
        let present = Body::new(start);
        EnergyBalance::new(&model, &present)?;
        let series = PreciseSeries::new(&model, &present, PRECISE_TOLERANCE);
        Ok(Self {
            model,
            start,
            series,
            step_estimate: step_estimate(&model, &present),
            steps: 0,
            time: 0.0,
            present,
        })
    }

    /// Advances to `time`, but stops early at the next flip and returns its time.
    ///
    /// A flip is defined as for a [`FlipSearch`](crate::FlipSearch). Its time has the
    /// same bits, however many calls it took to get there.
    ///
    /// # Errors
    /// As [`Run::advance_to`].
    pub fn advance_to_flip(&mut self, time: f64) -> Result<Option<f64>, BlownUp> {
        if !time.is_finite() || time <= self.time {
            return Ok(None);
        }
        loop {
            let flip = flip_in_step(&self.series, &self.start, self.time);
            let flip = flip.filter(|&flip| flip <= time);
            if flip.is_some() || time <= self.series.end {
                self.advance_to(flip.unwrap_or(time))?;
                return Ok(flip);
            }
            self.step()?;
        }
    }

    fn step(&mut self) -> Result<(), BlownUp> {
        if !self.series.step() {
            return Err(BlownUp { time: self.time });
        }
        self.steps += 1;
        Ok(())
    }
}

impl Run for TaylorRun {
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
        self.step_estimate
    }

    fn advance_to(&mut self, time: f64) -> Result<(), BlownUp> {
        if !time.is_finite() || time <= self.time {
            return Ok(());
        }
        while self.series.end < time {
            self.step()?;
        }
        (self.time, self.present) = (time, self.series.body(time));
        Ok(())
    }
}
