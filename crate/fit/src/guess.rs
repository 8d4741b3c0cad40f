//! A first fit, of a few lively pieces, from several guesses.

use alloc::vec::Vec;
use core::array::from_fn;
use core::f64::consts::PI;

use libm::{sin, sincos};

use super::Reading;
use super::descent::{Bounds, Estimate};
use super::numbers::{Cholesky, dot, median, square, wrap};
use super::pause::pause;
use super::rig::{KAPPA, Unknowns, ideal};
use super::survey::Survey;

/// l₁ and l₂ in lengths of the simple pendulum that swings as fast, then μ and κ.
const USUAL_RIGS: [[f64; 4]; 6] = [
    [1.0, 0.6, 0.4, 1.1],
    [0.5, 0.3, 0.4, 1.1],
    [2.0, 1.4, 0.6, 1.1],
    [1.0, 0.25, 0.15, 1.1],
    [0.5, 1.0, 0.7, 1.1],
    [0.4, 1.0, 0.4, 0.35],
];

/// The best of a regression and the usual rigs, `guesses` in all at most. It stops when
/// two end at the same rig.
pub async fn first_fit(survey: &Survey, guesses: usize) -> Estimate {
    let length = square(survey.half_swing / PI);
    let mut best = fit_from(survey, regression(survey).await).await;
    for &[l1, l2, mu, kappa] in USUAL_RIGS.iter().take(guesses - 1) {
        let rival = fit_from(survey, ideal(l1 * length, l2 * length, mu, kappa)).await;
        let agree =
            (0..=KAPPA).all(|i| (rival.unknowns[i] - best.unknowns[i]).abs() < 0.05);
        if rival.scatter() < best.scatter() {
            best = rival;
        }
        if agree {
            break;
        }
    }
    best
}

async fn fit_from(survey: &Survey, guess: Unknowns) -> Estimate {
    let Survey { rows, half_swing, lively } = survey;
    let bounds = Bounds::around(2.0 * half_swing);
    // Friction and zero errors wait, or they would make up for the guess's faults.
    let mut strict = bounds;
    strict.least[KAPPA + 1..].fill(0.0);
    strict.most[KAPPA + 1..].fill(0.0);
    let mut estimate = Estimate {
        unknowns: strict.clamp(guess),
        bounds: strict,
        pieces: lively.clone(),
        scale: [0.2 * survey.travel(); 2],
    };
    let rig = estimate.rig();
    for piece in &mut estimate.pieces {
        piece.restart(rows, &rig, estimate.scale, &[]).await;
    }
    estimate.improve(rows, 4, 3e-3).await;
    estimate.bounds = bounds;
    estimate.improve(rows, 3, 3e-3).await;
    estimate
}

/// Both equations are linear in their coefficients, so differences of the angles give
/// those at once. Noise and slow frames bias them, but seldom by too much for a guess.
async fn regression(survey: &Survey) -> Unknowns {
    let (mut upper, mut lower) = (Vec::new(), Vec::new());
    for piece in &survey.lively {
        let rows = piece.of(&survey.rows);
        let reach = rows.len().div_ceil(7);
        for window in rows.windows(2 * reach + 1) {
            let at = window[reach];
            let [(omega1, alpha1), (omega2, alpha2)] =
                from_fn(|arm| differences([window[0], at, window[2 * reach]], arm));
            let (sin_delta, cos_delta) = sincos(at.theta[0] - at.theta[1]);
            let [sin1, sin2] = at.theta.map(sin);
            upper.push((
                [cos_delta * alpha2 + square(omega2) * sin_delta, sin1],
                -alpha1,
            ));
            lower.push((
                [cos_delta * alpha1 - square(omega1) * sin_delta, sin2],
                -alpha2,
            ));
        }
        pause().await;
    }
    let slowest = 0.05 * square(PI / survey.half_swing);
    let [p, a] = robust_plane(&upper).await;
    let [q, b] = robust_plane(&lower).await;
    let (p, q, a, b) = (p.max(0.01), q.max(0.05), a.max(slowest), b.max(slowest));
    ideal(q / b, 1.0 / b, (p * q).min(0.9), a * q / b)
}

/// The speed and acceleration in the middle of three rows.
fn differences([before, at, after]: [Reading; 3], arm: usize) -> (f64, f64) {
    let speed = |from: Reading, to: Reading| {
        wrap(to.theta[arm] - from.theta[arm]) / (to.t - from.t)
    };
    let (early, late) = (speed(before, at), speed(at, after));
    (0.5 * (early + late), 2.0 * (late - early) / (after.t - before.t))
}

/// The c for which y ≈ c·x, with little weight on points that are far out in either.
async fn robust_plane(points: &[([f64; 2], f64)]) -> [f64; 2] {
    let usual = median(points.iter().map(|(x, _)| x[0].abs()));
    let mut c = [0.0; 2];
    for _ in 0..10 {
        let scale = median(points.iter().map(|(x, y)| (y - dot(&c, x)).abs()));
        let (mut curvature, mut pull) = ([[0.0; 2]; 2], [0.0; 2]);
        for (x, y) in points {
            let doubt = (1.0 + square((y - dot(&c, x)) / (2.0 * scale)))
                * (1.0 + square(x[0] / (2.0 * usual)));
            for i in 0..2 {
                pull[i] += x[i] * y / doubt;
                curvature[i] = from_fn(|j| curvature[i][j] + x[i] * x[j] / doubt);
            }
        }
        let Some(factor) = Cholesky::of(&curvature, 1e-9) else { break };
        c = factor.solve(pull);
        pause().await;
    }
    c
}
