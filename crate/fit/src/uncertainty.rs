//! The standard errors of the four numbers.
//!
//! Noise averages away, and what the model lacks does not. So there are two parts:
//!
//! - the random part: the larger of what independent noise would give, and of a block
//!   jackknife that leaves out each tenth of the recording;
//! - the systematic part: the autocorrelated fraction of the residuals, which counts as
//!   only a few independent errors, however long the recording is.

use core::array::from_fn;

use libm::sqrt;

use crate::model::{PARAMETERS, Parameters};
use crate::optimiser::Estimate;
use crate::segment::CAUCHY;
use crate::statistics::{spread_over, square};
use crate::task::yield_now;

/// The effective sample size of the systematic part.
const SYSTEMATIC_ERRORS: f64 = 20.0;
/// The integrator's own relative error in each number.
const INTEGRATOR_ERROR: f64 = 1e-4;

/// The residuals' lag-one autocorrelation, less what chance might give.
pub async fn autocorrelation(estimate: &Estimate<'_>) -> f64 {
    let shooting = estimate.shooting();
    let (mut covariance, mut variance, mut count) = (0.0, 0.0, 0.0);
    for index in spread_over(estimate.segments.len(), 200) {
        for pair in shooting.residuals(&estimate.segments[index]).windows(2) {
            for (arm, scale) in estimate.scale.iter().enumerate() {
                let [a, b] = from_fn(|i| (pair[i][arm] / scale).clamp(-CAUCHY, CAUCHY));
                covariance += a * b;
                variance += a * a;
                count += 1.0;
            }
        }
        yield_now().await;
    }
    (covariance / variance - 2.0 / sqrt(count)).max(0.0)
}

/// The relative standard errors of l₁, l₂, μ and κ.
pub struct Uncertainty {
    /// What independent noise alone would give.
    pub from_noise: [f64; 4],
    pub total: [f64; 4],
}

impl Uncertainty {
    pub async fn of(estimate: &mut Estimate<'_>) -> Self {
        let correlation = autocorrelation(estimate).await;
        let linear = estimate.linearise().await;
        let all = estimate.bounds.with_prior(linear.total(), [false; PARAMETERS]);
        let Some(factor) = all.cholesky(0.0) else {
            return Self { from_noise: [f64::INFINITY; 4], total: [f64::INFINITY; 4] };
        };
        let noise = factor.inverse().diagonal();

        // Friction that is held at its bound leaves a step even with every block in.
        let centre = factor.solve(&all.rhs);
        let weight = 1.0 - 1.0 / linear.blocks.len() as f64;
        let mut jackknife = Parameters::zeros();
        for block in &linear.blocks {
            let mut rest = all;
            rest.add(-1.0, block);
            if let Some(step) = rest.solve(0.0) {
                jackknife += (step - centre).map(square) * weight;
            }
        }

        let angles: usize =
            estimate.segments.iter().map(|each| 2 * each.rows.len()).sum();
        let systematic = noise * (correlation * angles as f64 / SYSTEMATIC_ERRORS);
        let variance = noise.zip_map(&jackknife, f64::max) + systematic;
        Self {
            from_noise: from_fn(|i| sqrt(noise[i])),
            total: from_fn(|i| sqrt(variance[i] + square(INTEGRATOR_ERROR))),
        }
    }
}
