//! For how long the model predicts motion that it was not fitted to: two-fold
//! cross-validation.

use alloc::vec::Vec;

use serde::Serialize;

use crate::Sample;
use crate::estimate::Estimate;
use crate::segment::{Segment, Shooting};
use crate::statistics::{spread_over, wrap};
use crate::task::yield_now;

/// A forecast has failed when an angle is this far out, rad.
const MAX_ERROR: f64 = 10f64.to_radians();
/// In smaller swings than this, even a poor forecast would seldom be that far out.
const MIN_AMPLITUDE: f64 = 2.0 * MAX_ERROR;
/// A half with fewer segments could not determine the parameters.
const MIN_SEGMENTS: usize = 4;
/// For each half. One forecast may run through all of it, so their number is bounded.
const MAX_FORECASTS: usize = 40;

/// A prediction from half a swing of samples, with parameters fitted to the other half of
/// the motion.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Forecast {
    /// The time of the last sample that it saw, s.
    pub start: f64,
    /// How long it was until an angle was 10° out, s.
    pub horizon: f64,
    /// Whether its data ended first, so that the horizon is only a lower bound.
    pub censored: bool,
}

/// The forecasts in both halves of the motion, up to where it has died down.
/// Only the `inliers` among the samples can end one.
pub async fn forecasts(whole: &Estimate<'_>, inliers: &[bool]) -> Vec<Forecast> {
    let model = whole.shooting().model;
    let is_large = |segment: &Segment| model.amplitude(segment.start) > MIN_AMPLITUDE;
    let large = whole.segments.iter().rposition(is_large).map_or(0, |last| last + 1);
    let (early, late) = whole.segments[..large].split_at(large / 2);
    let mut found = Vec::new();
    if early.len() < MIN_SEGMENTS {
        return found;
    }
    for (training, test) in [(late, early), (early, late)] {
        let mut estimate = Estimate { segments: training.to_vec(), ..*whole };
        estimate.optimise(3, 0.0).await;
        let (shooting, end) = (estimate.shooting(), test[test.len() - 1].rows.end);

        for index in spread_over(test.len() - 1, MAX_FORECASTS) {
            let mut segment = test[index].clone();
            shooting.refine(&mut segment, 8);
            let forecast = test_forecast(&shooting, &segment, &inliers[..end]).await;
            if forecast.horizon > 0.0 {
                found.push(forecast);
            }
            yield_now().await;
        }
    }
    found
}

/// Runs on from a segment, and compares that with as many samples as `inliers` describes.
pub async fn test_forecast(
    shooting: &Shooting<'_>,
    segment: &Segment,
    inliers: &[bool],
) -> Forecast {
    let samples = shooting.samples;
    let (begins, start) = (segment.begins(samples), segment.ends(samples));
    let mut flow = shooting.flow(segment);
    let mut forecast = Forecast { start, horizon: 0.0, censored: true };
    for i in segment.rows.end..inliers.len() {
        let Sample { t, theta } = samples[i];
        // The forecast may have failed unseen during a long gap.
        if t - samples[i - 1].t > 4.0 * (start - begins) {
            break;
        }
        let angles = flow.angles_at(t - begins);
        let is_near = |arm: usize| wrap(theta[arm] - angles[arm]).abs() < MAX_ERROR;
        forecast.horizon = t - start;
        if inliers[i] && !(0..2).all(is_near) {
            forecast.censored = false;
            break;
        }
        if i % 64 == 0 {
            yield_now().await;
        }
    }
    forecast
}

/// The forecast with the median horizon, by the estimator of Kaplan and Meier (1958). If
/// too many are censored for there to be one, it is the longest, marked as censored.
pub fn median_forecast(all: &[Forecast]) -> Option<Forecast> {
    let mut all = all.to_vec();
    all.sort_unstable_by(|a, b| a.horizon.total_cmp(&b.horizon));
    let mut survival = 1.0;
    for (rank, forecast) in all.iter().enumerate().filter(|(_, f)| !f.censored) {
        survival *= 1.0 - 1.0 / (all.len() - rank) as f64;
        if survival <= 0.5 {
            return Some(*forecast);
        }
    }
    all.last().map(|&longest| Forecast { censored: true, ..longest })
}
