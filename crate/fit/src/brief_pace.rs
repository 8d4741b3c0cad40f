//! Recognises the fitted pendulum in a brief stretch that plays much faster, such as the
//! second at true speed with which a phone's slow motion begins or ends. That has too few
//! swings for a fit of its own. But with the pendulum known, only the pace is unknown.

use alloc::vec::Vec;

use libm::pow;

use crate::estimate::Estimate;
use crate::segment::{MIN_SAMPLES, Segment, Shooting};
use crate::statistics::{median, square};
use crate::task::yield_sometimes;
use crate::{Sample, Stretch};

/// So many of the fastest pieces of the recording are looked at.
const PIECES: usize = 6;
/// The paces that are tried rise from about 2 to about 35, by this factor.
const STEP: f64 = 1.25;
/// A piece fits if its residuals are under this fraction of its travel.
const MAX_MISFIT: f64 = 0.02;
/// No film has more rows than this.
const MAX_ROWS: usize = 200_000;

/// The shortest run of samples that can be fitted.
struct Piece<'a> {
    samples: &'a [Sample],
    segment: Segment,
}

impl Piece<'_> {
    /// The typical residual over the travel, if it is played `ratio` times slower.
    async fn misfit(&self, fitted: &Estimate<'_>, ratio: f64) -> f64 {
        let start = self.samples[0].t;
        let slowed = |row: &Sample| Sample { t: (row.t - start) * ratio, ..*row };
        let samples: Vec<Sample> = self.samples.iter().map(slowed).collect();
        let scale = [MAX_MISFIT * self.segment.travel; 2];
        let shooting = Shooting { samples: &samples, scale, ..fitted.shooting() };
        let mut segment = self.segment.clone();
        shooting.multistart(&mut segment, &[]).await;
        let squares = shooting.residuals(&segment).into_iter().flatten().map(square);
        libm::sqrt(squares.sum::<f64>() / (2 * MIN_SAMPLES) as f64) / segment.travel
    }
}

/// The ratio at which the pieces fit best. A piece that fits at none has no say.
async fn best_ratio(
    fitted: &Estimate<'_>,
    pieces: &[&Piece<'_>],
    ratios: impl Iterator<Item = f64>,
) -> f64 {
    let mut best = (f64::INFINITY, 1.0);
    for ratio in ratios {
        let mut loss = 0.0;
        for piece in pieces {
            let misfit = square(piece.misfit(fitted, ratio).await);
            loss += misfit / (misfit + square(MAX_MISFIT));
        }
        best = if loss < best.0 { (loss, ratio) } else { best };
    }
    best.1
}

/// The slow part of the fitted release, and how many times slower it is than the fastest motion
/// in the `recording`. `None` if that motion has the release's own pace, or is no pendulum's.
pub async fn brief_pace(
    fitted: &Estimate<'_>,
    recording: &[Sample],
) -> Option<(Stretch, f64)> {
    if recording.len() > MAX_ROWS {
        return None;
    }
    let seen: Vec<Sample> =
        recording.iter().copied().filter(Sample::is_complete).collect();
    let mut pieces = Vec::new();
    for (index, samples) in seen.chunks_exact(MIN_SAMPLES).enumerate() {
        pieces.push(Piece { samples, segment: Segment::new(samples, 0..MIN_SAMPLES) });
        yield_sometimes(MIN_SAMPLES * index).await;
    }
    // A piece must be short beside a swing, even when it is slowed.
    let span = |piece: &Piece| piece.samples[MIN_SAMPLES - 1].t - piece.samples[0].t;
    let usual_span = median(pieces.iter().map(span));
    let max_ratio = fitted.shooting().model.periods()[0] / usual_span;
    let mut fastest: Vec<&Piece> =
        pieces.iter().filter(|it| span(it) < 1.5 * usual_span).collect();
    fastest.sort_by(|a, b| b.segment.travel.total_cmp(&a.segment.travel));

    let mut odd = Vec::new();
    for piece in fastest.into_iter().take(PIECES) {
        let is_clear = MAX_MISFIT * piece.segment.travel > 2.0 * fitted.scatter();
        if is_clear && piece.misfit(fitted, 1.0).await > MAX_MISFIT {
            odd.push(piece);
        }
    }
    if odd.len() < 2 {
        return None;
    }
    let coarse =
        (3..=16).map(|k| pow(STEP, k.into())).filter(|&ratio| ratio < max_ratio);
    let mut ratio = best_ratio(fitted, &odd, coarse).await;
    for step in [0.05, 0.012, 0.003] {
        ratio = best_ratio(
            fitted,
            &odd,
            (-3..=3).map(|k| ratio * (1.0 + step * f64::from(k))),
        )
        .await;
    }
    let mut fast = Vec::new();
    for piece in odd {
        if piece.misfit(fitted, ratio).await < MAX_MISFIT {
            fast.push(piece.samples[0].t);
        }
    }
    if fast.len() < 2 || ratio < 1.5 {
        return None;
    }

    // On each side, the slow part ends at the first piece that has its pace.
    let mut slow = fitted.stretch();
    let middle = fitted.segments[fitted.segments.len() / 2].begins(fitted.samples);
    let begins = |piece: &Piece| piece.samples[0].t;
    for t in fast {
        let mut inward: Vec<&Piece> = pieces
            .iter()
            .filter(|it| (t.min(middle)..t.max(middle)).contains(&begins(it)))
            .collect();
        if t > middle {
            inward.reverse();
        }
        for piece in inward {
            let limit = MAX_MISFIT.max(3.0 * fitted.scatter() / piece.segment.travel);
            if piece.misfit(fitted, 1.0).await < limit {
                if t > middle {
                    slow.to = slow.to.min(piece.samples[MIN_SAMPLES - 1].t);
                } else {
                    slow.from = slow.from.max(begins(piece));
                }
                break;
            }
        }
    }
    Some((slow, ratio))
}
