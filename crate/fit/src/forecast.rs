//! For how long a rig foretells motion that it was not fitted to.

use alloc::vec::Vec;

use super::Reading;
use super::descent::Estimate;
use super::numbers::{spread_over, wrap};
use super::pause::pause;

/// 10°, in radians.
const TOO_FAR: f64 = 10f64.to_radians();
/// A half with fewer pieces could not fix the numbers.
const FEWEST_PIECES: usize = 4;
/// In each half. One forecast may run through all of it, so their number is bounded.
const MOST: usize = 40;

/// A run from half a swing of readings, with numbers from the other half of the motion.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Forecast {
    /// The time of the last reading that it saw, s.
    pub start: f64,
    /// How long it was until an angle was 10° out, s.
    pub horizon: f64,
    /// Whether its half ended first, so that the horizon is only a lower bound.
    pub outlasted: bool,
}

/// The forecasts in both halves. They are judged by the rows that are `trusted`.
pub async fn forecasts(
    whole: &Estimate,
    rows: &[Reading],
    trusted: &[bool],
) -> Vec<Forecast> {
    let (early, late) = whole.pieces.split_at(whole.pieces.len() / 2);
    let mut found = Vec::new();
    if early.len() < FEWEST_PIECES {
        return found;
    }
    for (seen, unseen) in [(late, early), (early, late)] {
        let mut estimate = Estimate { pieces: seen.to_vec(), ..*whole };
        estimate.improve(rows, 3, 0.0).await;
        let rig = estimate.rig();
        let end = unseen[unseen.len() - 1].rows.end;

        for index in spread_over(unseen.len() - 1, MOST) {
            let mut piece = unseen[index].clone();
            piece.settle(rows, &rig, estimate.scale, 8);
            let (begins, start) = (piece.begins(rows), piece.ends(rows));
            let mut flow = piece.flow(rows, &rig);
            let mut forecast = Forecast { start, horizon: 0.0, outlasted: true };
            for i in piece.rows.end..end {
                let Reading { t, theta } = rows[i];
                // Nobody saw what happened in a long gap.
                if t - rows[i - 1].t > 4.0 * (start - begins) {
                    break;
                }
                let model = flow.at(t - begins);
                forecast.horizon = t - start;
                if trusted[i]
                    && !(0..2).all(|arm| wrap(theta[arm] - model[arm]).abs() < TOO_FAR)
                {
                    forecast.outlasted = false;
                    break;
                }
                if i % 64 == 0 {
                    pause().await;
                }
            }
            if forecast.horizon > 0.0 {
                found.push(forecast);
            }
            pause().await;
        }
    }
    found
}

impl Forecast {
    /// The one whose horizon is the median, by Kaplan and Meier's rule for those that
    /// outlasted the readings. If most did, it is the longest, marked as outlasting.
    pub fn median(all: &[Self]) -> Option<Self> {
        let mut all = all.to_vec();
        all.sort_unstable_by(|a, b| a.horizon.total_cmp(&b.horizon));
        let mut surviving = 1.0;
        for (rank, forecast) in all.iter().enumerate().filter(|(_, f)| !f.outlasted) {
            surviving *= 1.0 - 1.0 / (all.len() - rank) as f64;
            if surviving <= 0.5 {
                return Some(*forecast);
            }
        }
        all.last().map(|&longest| Self { outlasted: true, ..longest })
    }
}
