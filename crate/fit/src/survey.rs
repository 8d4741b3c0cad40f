//! What the angles say before any model: how fast they swing, and whether they do.

use alloc::vec::Vec;

use super::numbers::{SAMPLE, mean, median, quantile, spread_over, square, wrap};
use super::pause::{pause, pause_at};
use super::piece::{Piece, cut};
use super::{Reading, Refusal};

const FEWEST_READINGS: usize = 30;
/// More than this in half a swing would add much work, and little else.
const ROWS_A_PIECE: f64 = 64.0;
/// A little under what a careful eye can see, rad.
const STIRRING: f64 = 0.002;

/// A tracker may jitter by this much from frame to frame, rad.
const JITTER: f64 = 3f64.to_radians();

pub struct Survey {
    /// The readings that have both angles, thinned.
    pub rows: Vec<Reading>,
    /// Roughly half a swing, s.
    pub half_swing: f64,
    /// A few pieces from all over the livelier motion, which is unlikely to be a hand's.
    pub lively: Vec<Piece>,
}

impl Survey {
    /// Multiplies the angles by `unit`, and picks about so many lively `pieces`.
    pub async fn of(
        readings: &[Reading],
        unit: f64,
        pieces: usize,
    ) -> Result<Self, Refusal> {
        let mut rows: Vec<Reading> = Vec::with_capacity(readings.len());
        for (index, &Reading { t, theta }) in readings.iter().enumerate() {
            let is_later = rows.last().is_none_or(|last| t > last.t);
            if is_later && t.is_finite() && theta.iter().all(|angle| angle.is_finite())
            {
                rows.push(Reading { t, theta: theta.map(|angle| wrap(angle * unit)) });
            }
            pause_at(index).await;
        }
        if rows.len() < FEWEST_READINGS {
            return Err(Refusal::TooFewSamples);
        }

        let frame = seconds_of(&rows, 1);
        let lag = match [swing_lag(&rows, 0).await, swing_lag(&rows, 1).await] {
            [Some(upper), Some(lower)] => upper.min(2 * lower),
            [Some(lag), None] | [None, Some(lag)] => lag,
            [None, None] => return Err(why_no_swing(&rows, frame)),
        };
        if lag < 3 {
            return Err(Refusal::SlowFrames);
        }
        let half_swing = seconds_of(&rows, lag);
        let every = libm::ceil(lag as f64 / ROWS_A_PIECE) as usize;
        if every > 1 {
            rows = rows.iter().step_by(every).copied().collect();
        }

        let lively = liveliest(cut(&rows, 0.7 * half_swing).await, pieces);
        if lively.len() < 3 {
            return Err(Refusal::TooFewSamples);
        }
        let survey = Self { rows, half_swing, lively };
        survey.check_that_both_swing()?;
        Ok(survey)
    }

    /// How far the arms typically turn in a third of a lively piece, rad.
    pub fn travel(&self) -> f64 {
        median(self.lively.iter().map(|piece| piece.travel))
    }

    /// Where frames are few, that is the likelier cause of a misfit.
    pub fn blame(&self, refusal: Refusal) -> Refusal {
        let is_coarse = self.half_swing < 4.5 * seconds_of(&self.rows, 1);
        if is_coarse && refusal == Refusal::Misfit {
            Refusal::SlowFrames
        } else {
            refusal
        }
    }

    /// With a locked elbow or a clamped arm, one of three angles only jitters.
    fn check_that_both_swing(&self) -> Result<(), Refusal> {
        let [upper, lower, elbow] =
            [[1.0, 0.0], [0.0, 1.0], [-1.0, 1.0]].map(|[a, b]| {
                let angle = |row: &Reading| a * row.theta[0] + b * row.theta[1];
                let travels =
                    self.lively.iter().map(|piece| piece.travel_of(&self.rows, angle));
                let triples = self
                    .lively
                    .iter()
                    .flat_map(|piece| piece.of(&self.rows).windows(3));
                let bends = triples
                    .map(|r| wrap(angle(&r[0]) - 2.0 * angle(&r[1]) + angle(&r[2])));
                // For pure jitter, the two are equal.
                (quantile(travels, 0.6), median(bends.map(f64::abs)) / libm::sqrt(3.0))
            });
        let most = upper.0.max(lower.0);
        let is_idle = |(travel, jitter): (f64, f64)| {
            travel < 0.01 * most || (travel < 2.0 * jitter && travel < 0.12 * most)
        };
        let jitter = upper.1.max(lower.1);
        if most < STIRRING || (most < 1.4 * jitter && jitter < JITTER) {
            Err(Refusal::Still)
        } else if [upper, lower, elbow].into_iter().any(is_idle) {
            Err(Refusal::Single)
        } else {
            Ok(())
        }
    }
}

/// The usual time between rows that are `lag` apart.
fn seconds_of(rows: &[Reading], lag: usize) -> f64 {
    median(spread_over(rows.len() - lag, SAMPLE).map(|i| rows[i + lag].t - rows[i].t))
}

/// How far an arm turns between rows that are `lag` apart.
fn turns(rows: &[Reading], arm: usize, lag: usize) -> impl Iterator<Item = f64> {
    spread_over(rows.len() - lag, 2 * SAMPLE)
        .map(move |i| wrap(rows[i + lag].theta[arm] - rows[i].theta[arm]).abs())
}

/// The rows in half a swing: the lag at which the mean turn stops growing. Noise and wild
/// points add the same at every lag, and a hanging pendulum adds nothing.
async fn swing_lag(rows: &[Reading], arm: usize) -> Option<usize> {
    let mut means: Vec<(usize, f64)> = Vec::new();
    let mut lag = 1;
    while lag < rows.len() / 2 {
        means.push((lag, mean(turns(rows, arm, lag))));
        lag += lag.div_ceil(5);
        pause().await;
    }
    let floor = means[0].1;
    let rise = means.iter().fold(0.0, |most: f64, mean| most.max(mean.1 - floor));
    // A few wild points among still readings move the mean by about this much.
    let chance = libm::sqrt(mean(turns(rows, arm, 1).map(square)) / rows.len() as f64);
    if rise <= (0.25 * floor).max(2.0 * chance) {
        return None;
    }
    let stalls = |pair: &&[(usize, f64)]| {
        let [here, next] = [pair[0].1 - floor, pair[1].1 - floor];
        here > floor.min(0.3 * rise) && next < 1.04 * here
    };
    Some(means.windows(2).find(stalls).map_or(rows.len() / 2, |pair| pair[0].0))
}

fn why_no_swing(rows: &[Reading], frame: f64) -> Refusal {
    if (0..2).all(|arm| median(turns(rows, arm, 1)) < JITTER) {
        Refusal::Still
    } else if frame > 1.0 / 20.0 {
        Refusal::SlowFrames
    } else {
        Refusal::Noise
    }
}

/// About `count` of the pieces, each as likely to be taken as the square of its travel.
fn liveliest(pieces: Vec<Piece>, count: usize) -> Vec<Piece> {
    // The top four may be only wild points, so none counts for more than the fifth.
    let fifth = 1.0 - 4.0 / pieces.len().max(4) as f64;
    let most = quantile(pieces.iter().map(|piece| piece.travel), fifth);
    let weights: Vec<f64> =
        pieces.iter().map(|piece| square(piece.travel.min(most)) + 1e-12).collect();
    let share = weights.iter().sum::<f64>() / count as f64;
    let mut saved = 0.5 * share;
    let mut taken = Vec::new();
    for (piece, weight) in pieces.into_iter().zip(weights) {
        saved += weight;
        if saved >= share {
            saved %= share;
            taken.push(piece);
        }
    }
    taken
}
