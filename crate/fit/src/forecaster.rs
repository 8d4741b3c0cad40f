//! One forecast, from a moment that a person has chosen.

use alloc::vec;
use alloc::vec::Vec;

use crate::camera::Camera;
use crate::estimate::Estimate;
use crate::forecast::test_forecast;
use crate::model::{Parameters, ReducedModel};
use crate::segment::{MIN_SAMPLES, Scale, Segment, Shooting};
use crate::{Forecast, Sample, Task};

/// A forecast is followed for this many of its own half swings after it has failed.
const HALF_SWINGS_AFTER: f64 = 8.0;

/// What a fit keeps, so that it can forecast from any moment of its stretch.
#[derive(Clone, Debug)]
pub struct Forecaster {
    /// The time of each row of the recording.
    times: Vec<f64>,
    /// The samples that were fitted, up to the end of the stretch.
    samples: Vec<Sample>,
    inliers: Vec<bool>,
    segments: Vec<Segment>,
    parameters: Parameters,
    scale: Scale,
    camera: Camera,
}

impl Forecaster {
    pub(crate) fn new(
        estimate: &Estimate,
        inliers: &[bool],
        camera: Camera,
        recording: &[Sample],
    ) -> Self {
        let end = estimate.segments[estimate.segments.len() - 1].rows.end;
        Self {
            times: recording.iter().map(|sample| sample.t).collect(),
            samples: estimate.samples[..end].to_vec(),
            inliers: inliers[..end].to_vec(),
            segments: estimate.segments.clone(),
            parameters: estimate.parameters,
            scale: estimate.scale,
            camera,
        }
    }

    /// Fits a state to the half swing that ends at a row of the recording, and runs on
    /// from it. A row outside the stretch stands for the nearest one that can be used.
    ///
    /// It gives the forecast, and its angles at every row as they would be measured. Those
    /// are NaN before its start, and from a few swings after it has failed.
    ///
    /// # Panics
    /// If the recording has no such row.
    pub fn run_from(&self, row: usize) -> (Forecast, Vec<[f64; 2]>) {
        let forecaster = self.clone();
        Task::new(|_| async move { forecaster.run(row).await }).finish()
    }

    async fn run(&self, row: usize) -> (Forecast, Vec<[f64; 2]>) {
        let Self { times, samples, .. } = self;
        let model = ReducedModel::new(&self.parameters);
        let shooting = Shooting { samples, model, scale: self.scale };
        let mut seen = self.half_swing_before(times[row], &shooting);
        shooting.refine(&mut seen, 8);
        let forecast = test_forecast(&shooting, &seen, &self.inliers).await;

        let Forecast { start, horizon, .. } = forecast;
        let begins = seen.begins(samples);
        let until = (start + horizon + HALF_SWINGS_AFTER * (start - begins))
            .min(samples[samples.len() - 1].t);
        let rows = times.partition_point(|&t| t < start)
            ..times.partition_point(|&t| t <= until);
        let mut flow = shooting.flow(&seen);
        let run: Vec<Sample> = (times[rows.clone()].iter())
            .map(|&t| Sample { t, theta: flow.angles_at(t - begins) })
            .collect();

        let mut angles = vec![[f64::NAN; 2]; times.len()];
        for (row, sample) in rows.zip(self.camera.distort(&run).await.iter()) {
            angles[row] = sample.theta;
        }
        (forecast, angles)
    }

    /// The samples up to `time`, with the fitted motion's state as a first guess.
    fn half_swing_before(&self, time: f64, shooting: &Shooting) -> Segment {
        let Self { samples, segments, .. } = self;
        // The first and last segments may have been trimmed, so the middle one is measured.
        let count = segments[segments.len() / 2].rows.len().max(MIN_SAMPLES);
        let earliest = segments[0].rows.start;
        let end = (samples.partition_point(|sample| sample.t <= time))
            .max(earliest + count)
            .min(samples.len());
        let first = end.saturating_sub(count).max(earliest);
        let around = &segments[segments.partition_point(|s| s.rows.start <= first) - 1];
        let start = shooting.state_at(around, samples[first].t);
        Segment { rows: first..end, start, travel: around.travel }
    }
}
