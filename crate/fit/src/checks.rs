//! The tests that a fit must pass before its numbers are given.

use crate::estimate::Estimate;
use crate::model::{KAPPA, MU};
use crate::uncertainty::{Uncertainty, autocorrelation};
use crate::{Options, Refusal};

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
/// Marks were not read wrongly, so their errors need only be small enough to be linear.
const MAX_ERROR_OF_MARKS: f64 = 0.2;
/// Smaller swings are linear. Two normal modes give exactly four numbers, with none to
/// spare for a check, so a file that was read wrongly would fit just as well.
pub const MIN_AMPLITUDE: f64 = 8f64.to_radians();
/// A second angle that is relative, or is the tip's bearing, can nearly fit. But it gives
/// a κ under this, which bars and point masses do not.
pub const LOW_KAPPA: f64 = 0.95;
/// So a low κ is accepted only from motion that is not gentle, and with errors this small.
const MAX_ERROR_IF_LOW_KAPPA: f64 = 0.01;
/// This much motion should be enough to determine the numbers, s.
const ENOUGH_SECONDS: f64 = 5.0;

/// Whether the arms are unusual in this order, and usual in the other. Exchanging the two
/// angles turns κ into μ/κ, and apart from friction it fits just as well.
pub fn is_swapped(mu: f64, kappa: f64) -> bool {
    kappa < LOW_KAPPA && mu / kappa >= LOW_KAPPA
}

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
    let (travel, scatter) = (estimate.travel(), estimate.scatter());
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
/// Angles alone, with no marks, may have been read wrongly, and so have stricter limits.
pub fn check_numbers(
    estimate: &Estimate,
    errors: &Uncertainty<4>,
    has_marks: bool,
    options: Options,
) -> Result<(), Refusal> {
    let [mu, kappa] = [MU, KAPPA].map(|i| libm::exp(estimate.parameters[i]));
    let is_gentle = estimate.amplitude() < GENTLE;
    let max_error = match (has_marks, is_gentle) {
        (true, _) => MAX_ERROR_OF_MARKS,
        (false, true) => MAX_ERROR_IF_GENTLE,
        (false, false) => MAX_ERROR,
    };
    // A light lower arm makes μ small, and then it need be known only roughly.
    let leeway = [1.0, 1.0, (0.1 / mu).max(1.0), 1.0];
    let is_within =
        |errors: [f64; 4], limit: f64| (0..4).all(|i| errors[i] < leeway[i] * limit);
    let unconvincing = if is_gentle { Refusal::Unconfirmed } else { Refusal::Misfit };

    if !is_within(errors.total, max_error) {
        let is_noise =
            (has_marks && is_gentle) || !is_within(errors.from_noise, max_error / 1.5);
        Err(match (is_noise, is_gentle) {
            (true, true) => Refusal::SmallSwings,
            (true, false) => brief_or_misfit(estimate),
            (false, _) => unconvincing,
        })
    } else if has_marks {
        Ok(())
    } else if !options.is_order_known && is_swapped(mu, kappa) {
        Err(Refusal::Swapped)
    } else if kappa < LOW_KAPPA
        && (is_gentle || !is_within(errors.total, MAX_ERROR_IF_LOW_KAPPA))
    {
        Err(unconvincing)
    } else {
        Ok(())
    }
}
