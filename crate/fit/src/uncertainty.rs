//! The standard errors of the four numbers.
//!
//! Noise averages away, and what the model lacks does not. So there are two parts:
//!
//! - the random part: the larger of what independent noise would give, and of a block
//!   jackknife that leaves out each tenth of the recording;
//! - the systematic part: the autocorrelated fraction of the residuals, which counts as
//!   only a few independent errors, however long the recording is.
//!
//! Where a camera is fitted too, these are marginal errors, and its priors add a third part.

use core::array::from_fn;

use libm::sqrt;
use nalgebra::SVector;

use crate::estimate::Estimate;
use crate::optimiser::Problem;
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

/// The standard errors of some parameters. For a logarithm, that is a relative error.
pub struct Uncertainty<const P: usize> {
    /// What there would be if the residuals were independent noise.
    pub from_noise: [f64; P],
    pub total: [f64; P],
}

impl<const P: usize> Uncertainty<P> {
    /// `correlation` is the residuals' [`autocorrelation`].
    pub async fn of(problem: &mut impl Problem<P>, correlation: f64) -> Self {
        let linear = problem.linearise().await;
        let all = problem.bounds().with_prior(linear.total(), [false; P]);
        let Some(factor) = all.cholesky(0.0) else {
            return Self { from_noise: [f64::INFINITY; P], total: [f64::INFINITY; P] };
        };
        // More samples would shrink one part of the variance, and not the priors' part.
        let covariance = factor.inverse();
        let priors = covariance.map(square) * linear.prior.matrix.diagonal();
        let noise = covariance.diagonal() - priors;

        // Friction that is held at its bound leaves a step even with every block in.
        let centre = factor.solve(&all.rhs);
        let weight = 1.0 - 1.0 / linear.blocks.len() as f64;
        let mut jackknife = SVector::<f64, P>::zeros();
        for block in &linear.blocks {
            let mut rest = all;
            rest.add(-1.0, block);
            if let Some(step) = rest.solve(0.0) {
                jackknife += (step - centre).map(square) * weight;
            }
        }

        let angles: usize =
            problem.segments().iter().map(|each| 2 * each.rows.len()).sum();
        let systematic = noise * (correlation * angles as f64 / SYSTEMATIC_ERRORS);
        let variance = noise.zip_map(&jackknife, f64::max) + systematic + priors;
        Self {
            from_noise: from_fn(|i| sqrt(covariance[(i, i)])),
            total: from_fn(|i| sqrt(variance[i] + square(INTEGRATOR_ERROR))),
        }
    }

    /// Those of l₁, l₂, μ and κ alone.
    pub fn of_numbers(&self) -> Uncertainty<4> {
        let [from_noise, total] =
            [self.from_noise, self.total].map(|all| from_fn(|i| all[i]));
        Uncertainty { from_noise, total }
    }
}
