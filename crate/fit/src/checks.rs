//! The tests that a fit must pass before its numbers are given.

use crate::Refusal;
use crate::model::{KAPPA, MU};
use crate::optimiser::Estimate;
use crate::statistics::{quantile, spread_over};
use crate::uncertainty::{Uncertainty, autocorrelation};

/// The largest standard deviation of the residuals: in rad, and over the arms' travel.
const MAX_SCATTER: f64 = 5f64.to_radians();
const MAX_RELATIVE_SCATTER: f64 = 0.35;
/// The same for their autocorrelated part, which is not noise, over the travel.
const MAX_SYSTEMATIC: f64 = 0.045;
/// Motion with less energy than both arms have at this angle is hardly chaotic, rad.
pub const GENTLE: f64 = 60f64.to_radians();
/// The largest relative standard error of a number. Gentle motion has a stricter limit,
/// because a file that was read wrongly can fit it quite well.
const MAX_ERROR: f64 = 0.08;
const MAX_ERROR_IF_GENTLE: f64 = 0.03;
/// Smaller swings are linear. Two normal modes give exactly four numbers, with none to
/// spare for a check, so a file that was read wrongly would fit just as well.
pub const MIN_AMPLITUDE: f64 = 8f64.to_radians();
/// A second angle that is relative, or is the tip's bearing, can nearly fit. But it gives
/// a κ under this, which bars and point masses do not.
const LOW_KAPPA: f64 = 0.95;
/// So a low κ is accepted only from motion that is not gentle, and with errors this small.
const MAX_ERROR_IF_LOW_KAPPA: f64 = 0.01;
/// This much motion should be enough to determine the numbers, s.
const ENOUGH_SECONDS: f64 = 5.0;

/// Why large swings did not determine the numbers.
pub fn brief_or_misfit(estimate: &Estimate) -> Refusal {
    let Estimate { segments, samples, .. } = estimate;
    let moving = segments.iter().filter(|segment| estimate.moves(segment));
    let seconds: f64 =
        moving.map(|each| each.ends(samples) - each.begins(samples)).sum();
    if seconds < ENOUGH_SECONDS { Refusal::TooFewSamples } else { Refusal::Misfit }
}

pub fn check_amplitude(estimate: &Estimate) -> Result<(), Refusal> {
    if estimate.amplitude() < MIN_AMPLITUDE {
        Err(Refusal::SmallSwings)
    } else {
        Ok(())
    }
}

/// Whether the model moves like the recording. `slack` multiplies [`MAX_SYSTEMATIC`].
pub async fn check_residuals(
    estimate: &Estimate<'_>,
    slack: f64,
) -> Result<(), Refusal> {
    let some = spread_over(estimate.segments.len(), 100);
    let travel = quantile(some.map(|i| estimate.segments[i].travel), 0.75);
    let scatter = estimate.scatter();
    let systematic = scatter * libm::sqrt(autocorrelation(estimate).await);
    if systematic > slack * MAX_SYSTEMATIC * travel || scatter > MAX_SCATTER {
        Err(Refusal::Misfit)
    } else if scatter > MAX_RELATIVE_SCATTER * travel {
        Err(Refusal::SmallSwings)
    } else {
        Ok(())
    }
}

/// Whether the four numbers are known well enough, and could be a real pendulum's.
pub fn check_numbers(estimate: &Estimate, errors: &Uncertainty) -> Result<(), Refusal> {
    let [mu, kappa] = [MU, KAPPA].map(|i| libm::exp(estimate.parameters[i]));
    let is_gentle = estimate.amplitude() < GENTLE;
    let max_error = if is_gentle { MAX_ERROR_IF_GENTLE } else { MAX_ERROR };
    // A light lower arm makes μ small, and then it need be known only roughly.
    let leeway = [1.0, 1.0, (0.1 / mu).max(1.0), 1.0];
    let is_within =
        |errors: [f64; 4], limit: f64| (0..4).all(|i| errors[i] < leeway[i] * limit);
    let unconvincing = if is_gentle { Refusal::Unconfirmed } else { Refusal::Misfit };

    if !is_within(errors.total, max_error) {
        let is_noise = !is_within(errors.from_noise, max_error / 1.5);
        Err(match (is_noise, is_gentle) {
            (true, true) => Refusal::SmallSwings,
            (true, false) => brief_or_misfit(estimate),
            (false, _) => unconvincing,
        })
    } else if kappa < mu / kappa && kappa < (1.1 * mu).max(0.5) {
        // Swapping the angles turns κ into μ/κ, and an arm that hangs down has κ > μ.
        Err(Refusal::Swapped)
    } else if kappa < LOW_KAPPA
        && (is_gentle || !is_within(errors.total, MAX_ERROR_IF_LOW_KAPPA))
    {
        Err(unconvincing)
    } else {
        Ok(())
    }
}
