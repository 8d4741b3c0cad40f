//! Compares the fitted release with the rest of the recording, so that no motion that
//! disagrees with it is dropped in silence.
//!
//! A clock that runs at the wrong pace scales l₁ and l₂ alike, and leaves μ and κ as they
//! are. So the same pendulum can be recognised at another pace.

use alloc::vec::Vec;
use core::ops::Range;

use libm::{exp, log};

use crate::camera::Camera;
use crate::checks::{GENTLE, check_residuals};
use crate::estimate::Estimate;
use crate::guess::{first_fit, fit_resized, regression};
use crate::model::{KAPPA, L1, L2, MU, Parameters};
use crate::optimiser::Problem;
use crate::segment::Segment;
use crate::statistics::square;
use crate::survey::Survey;
use crate::uncertainty::{Uncertainty, autocorrelation};
use crate::{Sample, Stretch};

/// Lengths that differ by this fraction, within one release, show a change of pace.
const MIN_CHANGE: f64 = 0.02;
/// The squared t statistic at which such a change is looked into.
const SIGNIFICANT: f64 = 20.0;
/// `MIN_CHANGE` for another stretch, which has only a quick fit.
const MIN_DIFFERENCE: f64 = 0.04;
/// A stretch is rough if its residuals are this many times another's.
const ROUGHER: f64 = 4.0;
/// So many of the longest other stretches are looked at.
const MAX_STRETCHES: usize = 4;
/// A recording that does not fit as a whole is tried in this many parts.
const PARTS: usize = 4;

/// How another stretch of swings compares with the fitted one.
#[derive(Clone, Copy, Debug)]
pub enum Verdict {
    Agrees,
    /// It is lively, and fits much better.
    Cleaner,
    /// The same pendulum takes this many times as long over each swing.
    Slower(f64),
    Disagrees,
}

/// The other releases, and the swings between them. The `samples` are as measured, and not
/// thinned, because a faster part would have too few left.
pub async fn compare(
    fitted: &Estimate<'_>,
    samples: &[Sample],
    camera: Camera,
    releases: &[Stretch],
) -> Vec<(Stretch, Verdict)> {
    let ends = releases.iter().flat_map(|release| [release.from, release.to]);
    let (first, last) = (samples[0].t, samples[samples.len() - 1].t);
    let cuts: Vec<f64> = [first].into_iter().chain(ends).chain([last]).collect();
    let mut others: Vec<Stretch> =
        cuts.windows(2).map(|cut| Stretch { from: cut[0], to: cut[1] }).collect();
    let middle = fitted.segments[fitted.segments.len() / 2].begins(fitted.samples);
    others.retain(|other| !other.contains(middle));
    if let Some(next) =
        others.iter_mut().find(|other| other.from == fitted.stretch().to)
    {
        next.from = parts_from_model(fitted, next.to);
    }
    others.sort_by(|a, b| b.seconds().total_cmp(&a.seconds()));

    let mut verdicts = Vec::new();
    for other in others.into_iter().take(MAX_STRETCHES) {
        let rectified = camera.rectify(other.select(samples)).await;
        let Some(mut verdict) = judge(fitted, &rectified).await else { continue };
        // A stretch that has some of each pace fits at neither, but one half of it does.
        for half in rectified.chunks(rectified.len().div_ceil(2)) {
            if matches!(verdict, Verdict::Disagrees) {
                let paced = judge(fitted, half)
                    .await
                    .filter(|it| matches!(it, Verdict::Slower(_)));
                verdict = paced.unwrap_or(verdict);
            }
        }
        verdicts.push((other, verdict));
    }
    verdicts
}

/// A release ends early, in case a hand has touched it. This follows it on for as long as
/// the samples do, up to `limit`, so that they are not mixed with what comes next.
fn parts_from_model(fitted: &Estimate, limit: f64) -> f64 {
    let (shooting, last) =
        (fitted.shooting(), &fitted.segments[fitted.segments.len() - 1]);
    let end = fitted.samples.len().min(last.rows.end + 3 * last.rows.len());
    let longer = Segment { rows: last.rows.start..end, ..*last };
    let inliers =
        shooting.inliers(&longer, fitted.scale.map(|scale| (5.0 * scale).max(0.1)));
    let followed = inliers.windows(3).position(|some| !some.contains(&true));
    let row = last.rows.start + followed.unwrap_or(inliers.len() - 1);
    fitted.samples[row].t.max(last.ends(fitted.samples)).min(limit)
}

/// `None` if there are no swings to speak of: a hand that lifts the arms makes none, and
/// those that have nearly died are too small.
async fn judge(fitted: &Estimate<'_>, samples: &[Sample]) -> Option<Verdict> {
    let survey = &Survey::of(samples, 8).await.ok()?;
    let seconds = samples[samples.len() - 1].t - samples[0].t;
    let min_travel = (0.15 * fitted.travel()).max(5.0 * fitted.scatter());
    if seconds < 2.5 * survey.half_swing || survey.travel() < min_travel {
        return None;
    }
    let known = fitted.parameters;
    let [slow, fast] = fitted.shooting().model.periods();
    let by_period = 2.0 * log(2.0 * survey.half_swing / slow.min(2.0 * fast));
    let by_regression = regression(survey).await[L2] - known[L2];
    for guess in [0.0, by_regression, by_period] {
        let mut other = fit_resized(survey, known, guess).await;
        let [upper, lower] = [L1, L2].map(|i| other.parameters[i] - known[i]);
        let is_rough = other.scatter() > ROUGHER * fitted.scatter();
        let is_alike = (upper - lower).abs() < 0.05;
        if !is_alike || (is_rough && check_residuals(&other, 0.5).await.is_err()) {
            continue;
        }
        let is_clean = ROUGHER * other.scatter() < fitted.scatter();
        let correlation = autocorrelation(&other).await;
        let errors = Uncertainty::of(&mut other, correlation).await.total;
        let doubt = 4.0 * errors[L1].max(errors[L2]) + 2.0 * fitted.scatter();
        return Some(if upper.abs().min(lower.abs()) > MIN_DIFFERENCE.max(doubt) {
            Verdict::Slower(exp((upper + lower) / 4.0))
        } else if is_clean && other.amplitude() > GENTLE {
            Verdict::Cleaner
        } else if is_rough {
            Verdict::Disagrees
        } else {
            Verdict::Agrees
        });
    }
    Some(Verdict::Disagrees)
}

/// A change of pace too small to have ended the release. Each block has its own estimate
/// of the lengths, and this finds the run of blocks that differs most from the rest (Levin
/// and Kline, 1985). Gives the slower part, and how many times slower it is.
pub async fn change_of_pace(estimate: &mut Estimate<'_>) -> Option<(Stretch, f64)> {
    let linear = estimate.linearise().await;
    let both = Parameters::ith(L1, 1.0) + Parameters::ith(L2, 1.0);
    // Each block's step in the logarithm of both lengths, and the weight of that.
    let blocks: Vec<(f64, f64)> = (linear.blocks.iter())
        .map(|block| {
            let m = block.matrix;
            let weight = m[(L1, L1)] + 2.0 * m[(L2, L1)] + m[(L2, L2)];
            (block.rhs.dot(&both) / weight, weight)
        })
        .collect();
    let summary = |blocks: &[(f64, f64)]| {
        let weight: f64 = blocks.iter().map(|block| block.1).sum();
        let mean = blocks.iter().map(|(step, w)| step * w).sum::<f64>() / weight;
        let misfit: f64 = blocks.iter().map(|(step, w)| w * square(step - mean)).sum();
        (mean, weight, misfit)
    };
    let count = blocks.len();
    let significance = |run: &Range<usize>| {
        let rest = [&blocks[..run.start], &blocks[run.end..]].concat();
        let (inside, outside) = (summary(&blocks[run.clone()]), summary(&rest));
        let dispersion = (inside.2 + outside.2) / (count - 2) as f64;
        let variance = dispersion.max(1.0) * (1.0 / inside.1 + 1.0 / outside.1);
        square(inside.0 - outside.0) / variance
    };
    let runs = (0..count).flat_map(|from| (from + 2..=count).map(move |to| from..to));
    let runs =
        runs.filter(|run| run.len() + 2 <= count && significance(run) > SIGNIFICANT);
    let run = runs.max_by(|a, b| significance(a).total_cmp(&significance(b)))?;

    // The robust loss hides much of the change, so each part is fitted by itself.
    let all = &estimate.segments;
    let [from, to] = [run.start, run.end]
        .map(|block| (0..all.len()).filter(|&i| linear.block_of(i) < block).count());
    let rest = if from > all.len() - to { &all[..from] } else { &all[to..] };
    let mut parts = [&all[from..to], rest]
        .map(|part| Estimate { segments: part.to_vec(), ..estimate.clone() });
    for part in &mut parts {
        [MU, KAPPA].into_iter().for_each(|i| part.bounds.hold(i, part.parameters[i]));
        part.optimise(4, 1e-3).await;
    }
    let [upper, lower] =
        [L1, L2].map(|i| parts[0].parameters[i] - parts[1].parameters[i]);
    let slower = parts[usize::from(upper < 0.0)].stretch();
    let is_changed = upper * lower > 0.0 && upper.abs().min(lower.abs()) > MIN_CHANGE;
    is_changed.then(|| (slower, exp((upper + lower).abs() / 4.0)))
}

/// The part of a recording that fits best by itself, if one fits well. It must be lively,
/// because a calm part may fit even if the file was read wrongly.
pub async fn cleanest_part(samples: &[Sample]) -> Option<Stretch> {
    let mut best = None;
    let mut least = f64::INFINITY;
    for part in samples.chunks(samples.len().div_ceil(PARTS).max(1)) {
        let Ok(survey) = Survey::of(part, 6).await else { continue };
        let fit = first_fit(&survey, 1).await;
        let is_good = fit.segments.len() >= 5
            && fit.amplitude() > GENTLE
            && check_residuals(&fit, 0.5).await.is_ok();
        if is_good && fit.scatter() < least {
            let (from, to) = (part[0].t, part[part.len() - 1].t);
            (best, least) = (Some(Stretch { from, to }), fit.scatter());
        }
    }
    best
}
