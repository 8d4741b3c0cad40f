//! The tests that a fit must pass before its numbers are given.

use super::descent::Estimate;
use super::numbers::{quantile, spread_over};
use super::uncertainty::{Uncertainty, smooth_share};
use super::{FourNumbers, Reading, Refusal};

/// The residuals may be at most this large, rad, and this share of the arms' travel.
const ROUGHEST: f64 = 5f64.to_radians();
const ROUGHEST_SHARE: f64 = 0.35;
/// Their smooth part, which is not noise, may be this share of the travel.
const LARGEST_SMOOTH_SHARE: f64 = 0.045;
/// With less energy than both arms have at this angle, motion is hardly chaotic, rad.
pub const GENTLE: f64 = 60f64.to_radians();
/// A number's uncertainty may be this share of it. Gentle motion hides a wrong reading
/// of the file better, so it is allowed less.
const VAGUEST: f64 = 0.08;
const VAGUEST_IF_GENTLE: f64 = 0.03;
/// Smaller swings are linear. Two modes give just four numbers, with none to spare for
/// a check, so a wrong reading of the file would fit as well as the right one.
pub const SMALLEST: f64 = 8f64.to_radians();
/// A second angle that is relative, or is the tip's bearing, can nearly fit. But it gives
/// a κ under this, which bars and point masses do not.
const ODD_KAPPA: f64 = 0.95;
/// So an odd κ is believed only from lively motion that fixes the numbers this well.
const VAGUEST_IF_ODD: f64 = 0.01;

/// Motion that lasts so long should be enough to fix the numbers, s.
const ENOUGH: f64 = 5.0;

/// Why lively motion did not fix the numbers.
pub fn brief_or_misfit(estimate: &Estimate, rows: &[Reading]) -> Refusal {
    let moving = estimate.pieces.iter().filter(|piece| estimate.moves(piece));
    let seconds: f64 = moving.map(|piece| piece.ends(rows) - piece.begins(rows)).sum();
    if seconds < ENOUGH { Refusal::TooFewSamples } else { Refusal::Misfit }
}

pub fn check_size(estimate: &Estimate) -> Result<(), Refusal> {
    if estimate.amplitude() < SMALLEST { Err(Refusal::SmallSwings) } else { Ok(()) }
}

/// Whether the rig moves like the recording, with the limit widened by `slack`.
pub async fn check_likeness(
    estimate: &Estimate,
    rows: &[Reading],
    slack: f64,
) -> Result<(), Refusal> {
    let pieces = &estimate.pieces;
    let travel =
        quantile(spread_over(pieces.len(), 100).map(|i| pieces[i].travel), 0.75);
    let scatter = estimate.scatter();
    let smooth = scatter * libm::sqrt(smooth_share(estimate, rows).await);
    if smooth > slack * LARGEST_SMOOTH_SHARE * travel || scatter > ROUGHEST {
        Err(Refusal::Misfit)
    } else if scatter > ROUGHEST_SHARE * travel {
        Err(Refusal::SmallSwings)
    } else {
        Ok(())
    }
}

pub fn check_numbers(
    FourNumbers { mu, kappa, .. }: FourNumbers,
    uncertainty: &Uncertainty,
    estimate: &Estimate,
    rows: &[Reading],
) -> Result<(), Refusal> {
    let is_gentle = estimate.amplitude() < GENTLE;
    let vaguest = if is_gentle { VAGUEST_IF_GENTLE } else { VAGUEST };
    // A light lower arm makes μ small, and then it need be known only roughly.
    let leeway = [1.0, 1.0, (0.1 / mu).max(1.0), 1.0];
    let is_within =
        |shares: [f64; 4], limit: f64| (0..4).all(|i| shares[i] < leeway[i] * limit);
    let doubt = if is_gentle { Refusal::Unconfirmed } else { Refusal::Misfit };

    if !is_within(uncertainty.whole, vaguest) {
        let is_noise = !is_within(uncertainty.of_noise, vaguest / 1.5);
        Err(match (is_noise, is_gentle) {
            (true, true) => Refusal::SmallSwings,
            (true, false) => brief_or_misfit(estimate, rows),
            (false, _) => doubt,
        })
    } else if kappa < mu / kappa && kappa < (1.1 * mu).max(0.5) {
        // Swapping the angles turns κ into μ/κ, and an arm that hangs down has κ > μ.
        Err(Refusal::Swapped)
    } else if kappa < ODD_KAPPA
        && (is_gentle || !is_within(uncertainty.whole, VAGUEST_IF_ODD))
    {
        Err(doubt)
    } else {
        Ok(())
    }
}
