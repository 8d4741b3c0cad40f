//! How well the four numbers are known.
//!
//! Noise averages away, and what the model lacks does not. So there are two parts:
//!
//! - the scatter: the larger of what independent noise would give, and of what the
//!   jackknife finds by leaving out each tenth of the recording;
//! - the smooth part of the residuals, which counts as only a few independent errors,
//!   however long the recording is.

use core::array::from_fn;

use libm::sqrt;

use super::Reading;
use super::descent::Estimate;
use super::numbers::{Cholesky, spread_over, square};
use super::pause::pause;
use super::piece::CAUCHY;

/// The smooth part of the residuals counts as so many independent errors.
const SMOOTH_ERRORS: f64 = 20.0;
/// The integrator's own error, as a share of each number.
const LEAST: f64 = 1e-4;

/// The share of the residuals' variance that a row has in common with the next.
pub async fn smooth_share(estimate: &Estimate, rows: &[Reading]) -> f64 {
    let rig = estimate.rig();
    let (mut together, mut alone, mut count) = (0.0, 0.0, 0.0);
    for index in spread_over(estimate.pieces.len(), 200) {
        for pair in estimate.pieces[index].residuals(rows, &rig).windows(2) {
            for (arm, scale) in estimate.scale.iter().enumerate() {
                let [a, b] = [pair[0][arm], pair[1][arm]]
                    .map(|r| (r / scale).clamp(-CAUCHY, CAUCHY));
                (together, alone, count) =
                    (together + a * b, alone + a * a, count + 1.0);
            }
        }
        pause().await;
    }
    // Less what chance might give.
    (together / alone - 2.0 / sqrt(count)).max(0.0)
}

/// The standard deviations of l₁, l₂, μ and κ, each as a share of its value.
pub struct Uncertainty {
    /// What independent noise alone would give.
    pub of_noise: [f64; 4],
    pub whole: [f64; 4],
}

impl Uncertainty {
    pub async fn of(estimate: &mut Estimate, rows: &[Reading]) -> Self {
        let smooth = smooth_share(estimate, rows).await;
        let land = estimate.landscape(rows).await;
        let all = land.whole().restrained(&estimate.bounds, |_| false);
        let Some(factor) = Cholesky::of(&all.curvature, 0.0) else {
            return Self { of_noise: [f64::INFINITY; 4], whole: [f64::INFINITY; 4] };
        };
        let noise: [f64; 4] =
            from_fn(|i| factor.solve(from_fn(|j| f64::from(i == j)))[i]);

        // Friction that is held at zero leaves a pull, which is no block's own.
        let centre = factor.solve(all.pull);
        let weight = 1.0 - 1.0 / land.blocks.len() as f64;
        let mut jackknife = [0.0; 4];
        for block in &land.blocks {
            let mut rest = all;
            rest.add(-1.0, block);
            let Some(factor) = Cholesky::of(&rest.curvature, 0.0) else { continue };
            let shift = factor.solve(rest.pull);
            jackknife =
                from_fn(|i| jackknife[i] + weight * square(shift[i] - centre[i]));
        }

        let angles: usize =
            estimate.pieces.iter().map(|piece| 2 * piece.rows.len()).sum();
        let lacking = noise.map(|noise| noise * smooth * angles as f64 / SMOOTH_ERRORS);
        Self {
            of_noise: noise.map(sqrt),
            whole: from_fn(|i| {
                sqrt(noise[i].max(jackknife[i]) + lacking[i] + square(LEAST))
            }),
        }
    }
}
