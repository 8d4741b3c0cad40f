//! A pair of pendulums that each take their own adaptive Taylor steps.

use super::diagnostics::{Diagnostics, PARTING_GAP};
use crate::integrators::taylor::{
    PRECISE_TOLERANCE, PreciseSeries, THETA, bisect, step_estimate,
};
use crate::model::wrap;
use crate::{Body, Model};

/// When the gap is near the parting threshold, it is sampled this
/// many times per interval.
const SAMPLES: u32 = 32;

#[derive(Clone, Debug)]
pub(super) struct AdaptivePair {
    series: [PreciseSeries; 2],
    /// The gap has been checked up to this time, which is the end
    /// of one pendulum's step.
    checked: f64,
    pub step_estimate: f64,
    pub steps: u64,
}

impl AdaptivePair {
    pub fn new(model: &Model, bodies: &[Body; 2]) -> Self {
        let series =
            bodies.map(|body| PreciseSeries::new(model, &body, PRECISE_TOLERANCE));
        // A large offset can give the twin far more energy than the pendulum has.
        let [pendulum, twin] = bodies.map(|body| step_estimate(model, &body));
        Self { series, checked: 0.0, step_estimate: pendulum.min(twin), steps: 0 }
    }

    /// Steps past `time`, and returns both bodies at `time`, or `None`
    /// if either blows up.
    pub fn step_until(
        &mut self,
        time: f64,
        diagnostics: &mut Diagnostics,
    ) -> Option<[Body; 2]> {
        loop {
            let end = self.series[0].end.min(self.series[1].end);
            if diagnostics.parted_at.is_none() && end > self.checked {
                diagnostics.parted_at = self.parting(self.checked, end);
            }
            self.checked = end;
            if time <= end {
                return Some(self.series.each_ref().map(|series| series.body(time)));
            }
            let [pendulum, twin] = &mut self.series;
            if pendulum.end == end {
                pendulum.step().then_some(())?;
                diagnostics.note_drift(diagnostics.drift(&pendulum.body_at_start()));
                self.steps += 1;
            }
            if twin.end == end {
                twin.step().then_some(())?;
            }
        }
    }

    fn gap(&self, time: f64) -> f64 {
        let [pendulum, twin] = &self.series;
        let apart =
            |angle| wrap(pendulum.value(angle, time) - twin.value(angle, time)).abs();
        apart(THETA[0]).max(apart(THETA[1]))
    }

    /// The time in this interval at which the gap first exceeds the
    /// threshold, if it does.
    fn parting(&self, from: f64, to: f64) -> Option<f64> {
        // Within one step, the gap cannot quadruple and then shrink again.
        if self.gap(from).max(self.gap(to)) < PARTING_GAP / 4.0 {
            return None;
        }
        let sample_time =
            |n: u32| from + (to - from) * f64::from(n) / f64::from(SAMPLES);
        let parted = |time| self.gap(time) > PARTING_GAP;
        let first = (1..=SAMPLES).find(|&n| parted(sample_time(n)))?;
        Some(bisect(sample_time(first - 1), sample_time(first), parted))
    }
}
