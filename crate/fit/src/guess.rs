//! A first fit, of a few fast segments, from several initial guesses.

use alloc::vec::Vec;
use core::array::from_fn;
use core::f64::consts::PI;

use libm::{sin, sincos};
use nalgebra::Vector2;

use crate::Sample;
use crate::bounds::Bounds;
use crate::estimate::Estimate;
use crate::least_squares::NormalEquations;
use crate::model::{KAPPA, L1, L2, MU, PARAMETERS, Parameters, VISCOUS, ZERO, ideal};
use crate::statistics::{median, square};
use crate::survey::Survey;
use crate::task::yield_now;

/// A guess is given up if its residuals stay over this fraction of the arms' travel.
const HOPELESS: f64 = 0.2;

/// l₁, l₂, μ and κ. The unit of length is the simple pendulum with the same period.
const TYPICAL_PENDULUMS: [[f64; 4]; 6] = [
    [1.0, 0.6, 0.4, 1.1],
    [0.5, 0.3, 0.4, 1.1],
    [2.0, 1.4, 0.6, 1.1],
    [1.0, 0.25, 0.15, 1.1],
    [0.5, 1.0, 0.7, 1.1],
    [0.4, 1.0, 0.4, 0.35],
];

/// The best fit from a regression and from typical pendulums. It stops when two guesses
/// reach the same parameters.
pub async fn first_fit(survey: &Survey, max_guesses: usize) -> Estimate<'_> {
    let length = square(survey.half_swing / PI);
    let bounds = Bounds::around(2.0 * survey.half_swing);
    let mut best = fit_from(survey, regression(survey).await, bounds).await;
    for &[l1, l2, mu, kappa] in TYPICAL_PENDULUMS.iter().take(max_guesses - 1) {
        let other =
            fit_from(survey, ideal(l1 * length, l2 * length, mu, kappa), bounds).await;
        let agree =
            (other.parameters - best.parameters).rows(0, KAPPA + 1).amax() < 0.05;
        if other.scatter() < best.scatter() {
            best = other;
        }
        if agree {
            break;
        }
    }
    best
}

/// A fit with the `known` μ and κ. The guess is that the logarithms of both lengths are
/// greater by `growth`.
pub async fn fit_resized(
    survey: &Survey,
    known: Parameters,
    growth: f64,
) -> Estimate<'_> {
    let (mut guess, mut bounds) = (known, Bounds::around(2.0 * survey.half_swing));
    guess[L1] += growth;
    guess[L2] += growth;
    for i in [MU, KAPPA, ZERO, ZERO + 1] {
        bounds.hold(i, known[i]);
    }
    fit_from(survey, guess, bounds).await
}

async fn fit_from(survey: &Survey, guess: Parameters, bounds: Bounds) -> Estimate<'_> {
    // Friction and zero errors are held at first, or they would make up for a bad guess.
    let mut strict = bounds;
    let least = bounds.clamp(Parameters::zeros());
    (VISCOUS..PARAMETERS).for_each(|i| strict.hold(i, least[i]));
    let mut estimate = Estimate {
        samples: &survey.samples,
        parameters: strict.clamp(guess),
        bounds: strict,
        segments: survey.fast.clone(),
        scale: [0.2 * survey.travel(); 2],
    };
    let shooting = estimate.shooting();
    for segment in &mut estimate.segments {
        shooting.multistart(segment, &[]).await;
    }
    estimate.optimise(2, 3e-3).await;
    if estimate.scatter() > HOPELESS * survey.travel() {
        return Estimate { bounds, ..estimate };
    }
    estimate.optimise(2, 3e-3).await;
    estimate.bounds = bounds;
    estimate.optimise(3, 3e-3).await;
    estimate
}

/// Gradient matching: both equations are linear in their coefficients, so a regression on
/// finite differences gives them. Noise and a low frame rate bias the result, but seldom
/// by too much for a guess.
pub async fn regression(survey: &Survey) -> Parameters {
    let (mut upper, mut lower) = (Vec::new(), Vec::new());
    for segment in &survey.fast {
        let samples = segment.of(&survey.samples);
        let lag = samples.len().div_ceil(7);
        for window in samples.windows(2 * lag + 1) {
            let at = window[lag];
            let [(omega1, alpha1), (omega2, alpha2)] =
                from_fn(|arm| differences([window[0], at, window[2 * lag]], arm));
            let (sin_delta, cos_delta) = sincos(at.theta[0] - at.theta[1]);
            let [sin1, sin2] = at.theta.map(sin);
            let coupling1 = cos_delta * alpha2 + square(omega2) * sin_delta;
            let coupling2 = cos_delta * alpha1 - square(omega1) * sin_delta;
            upper.push((Vector2::new(coupling1, sin1), -alpha1));
            lower.push((Vector2::new(coupling2, sin2), -alpha2));
        }
        yield_now().await;
    }
    let slowest = 0.05 * square(PI / survey.half_swing);
    let [p, a] = robust_regression(&upper).await;
    let [q, b] = robust_regression(&lower).await;
    let (p, q, a, b) = (p.max(0.01), q.max(0.05), a.max(slowest), b.max(slowest));
    ideal(q / b, 1.0 / b, (p * q).min(0.9), a * q / b)
}

/// The speed and acceleration at the middle one of three samples.
fn differences([before, at, after]: [Sample; 3], arm: usize) -> (f64, f64) {
    let early = at.turn_since(&before, arm) / (at.t - before.t);
    let late = after.turn_since(&at, arm) / (after.t - at.t);
    (0.5 * (early + late), 2.0 * (late - early) / (after.t - before.t))
}

/// The c for which y ≈ c·x. Points with a large residual or high leverage weigh little.
async fn robust_regression(points: &[(Vector2<f64>, f64)]) -> [f64; 2] {
    let typical = median(points.iter().map(|(x, _)| x[0].abs()));
    let mut c = Vector2::zeros();
    for _ in 0..10 {
        let scale = median(points.iter().map(|(x, y)| (y - c.dot(x)).abs()));
        let mut equations = NormalEquations::new();
        for (x, y) in points {
            let penalty = (1.0 + square((y - c.dot(x)) / (2.0 * scale)))
                * (1.0 + square(x[0] / (2.0 * typical)));
            equations.observe(x, *y, 1.0 / penalty);
        }
        let Some(solution) = equations.solve(1e-9) else { break };
        c = solution;
        yield_now().await;
    }
    c.into()
}
