//! One Taylor step in multiple precision. The numbers in parentheses refer to the
//! equations in `docs/methods/taylor.md`.
//!
//! This is the recurrence of `integrators/taylor`, with term k scaled by hᵏ. The scaled
//! terms shrink, so the later ones need few limbs, and their sum is the state at the
//! end of the step.

use alloc::vec;
use alloc::vec::Vec;

use super::series::Series;
use super::wide::Wide;

/// sin θ₁, sin θ₂, cos θ₁, cos θ₂, ω₁ and ω₂.
pub(super) type Variables = [Wide; 6];

/// Indices of the series: the six variables, then sin Δ, cos Δ, ω₁ − ω₂ and ω₁ω₂.
const OMEGA1: usize = 4;
const OMEGA2: usize = 5;
const SIN_DELTA: usize = 6;
const COS_DELTA: usize = 7;
const RELATIVE: usize = 8;
const PRODUCT: usize = 9;
const SERIES: usize = 10;

/// The first 32 terms of ω₁ and ω₂. Later terms are too small to change an `f64` sum.
pub(super) type Polynomials = [[f64; 2]; 32];

/// A step is rejected unless each term is at least this many times the next.
const MIN_RATIO: f64 = 4.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Constants {
    /// m₂l₂ / Ml₁
    pub a: Wide,
    /// l₁ / l₂
    pub b: Wide,
    /// κg / l₁
    pub g1: Wide,
    /// g / l₂
    pub g2: Wide,
    pub damping: Wide,
}

/// The end of a step.
#[derive(Clone, Debug)]
pub(super) struct Step {
    pub variables: Variables,
    pub omegas: Polynomials,
    /// The logarithm of the smallest mean ratio between one term and the next.
    pub decay: f64,
}

#[derive(Clone, Debug)]
pub(super) struct Recurrence {
    constants: Constants,
    /// 1 / (k + 1)
    reciprocals: Vec<Wide>,
    series: Vec<Series>,
}

impl Recurrence {
    pub fn new(constants: Constants, reciprocals: Vec<Wide>) -> Self {
        Self { constants, reciprocals, series: vec![Series::EMPTY; SERIES] }
    }

    /// Sums terms of `len` limbs until they fall below the tolerance. Returns `None` if
    /// they shrink too slowly, which means that `h` is too long.
    pub fn step(
        &mut self,
        start: &Variables,
        h: f64,
        tolerance: f64,
        len: usize,
    ) -> Option<Step> {
        let Constants { a, b, g1, g2, damping } = self.constants;
        let series = &mut self.series;
        let mut terms = start.map(|variable| variable.resized(len));
        let mut step =
            Step { variables: terms, omegas: [[0.0; 2]; 32], decay: f64::MAX };

        let [s1, s2, c1, c2, w1, w2] = terms;
        let cos_delta = c1 * c2 + s1 * s2;
        series[SIN_DELTA].set(0, &(s1 * c2 - c1 * s2));
        series[COS_DELTA].set(0, &cos_delta);
        let (a_cos, b_cos) = (a * cos_delta, b * cos_delta);
        let inverse_d = (Wide::from(1.0) - a_cos * b_cos).reciprocal();
        // (1) The momenta.
        let (mut q1, mut q2) = (w1 + a_cos * w2, w2 + b_cos * w1);
        // The latest term of (ω₁ − ω₂) cos Δ, without the product that
        // has the latest ω.
        let mut known = Wide::ZERO;
        let mut negligible = 0;

        for (k, &reciprocal) in self.reciprocals.iter().enumerate() {
            let mut size = 0.0;
            for (i, term) in terms.iter().enumerate() {
                series[i].set(k, term);
                let rounded = term.to_f64();
                size += rounded.abs() * if i < OMEGA1 { 1.0 } else { h };
                if let (OMEGA1.., Some(omegas)) = (i, step.omegas.get_mut(k)) {
                    omegas[i - OMEGA1] = rounded;
                }
            }
            // Wait for four small terms, because from rest at 90°/90° three
            // in four are zero.
            negligible = if size < tolerance { negligible + 1 } else { 0 };
            if negligible == 4 {
                return Some(step);
            }
            if negligible == 0 && k > 0 {
                // Take term 0 to be 16, so that the first few terms may
                // be larger than 1.
                step.decay = step.decay.min(libm::log(16.0 / size) / k as f64);
                if step.decay < libm::log(MIN_RATIO) {
                    break;
                }
            }

            let scale = Wide::from(h) * reciprocal;
            let minus_scale = Wide::ZERO - scale;
            let [s1, s2, _, _, w1, w2] = terms;
            let relative = w1 - w2;
            series[RELATIVE].set(k, &relative);
            let product = series[OMEGA1].product(&series[OMEGA2], k, len);
            series[PRODUCT].set(k, &product);

            // (4) The momenta, from their rates of change (2).
            let coupling = series[PRODUCT].product(&series[SIN_DELTA], k, len);
            q1 = (a * coupling + g1 * s1 + damping * q1) * minus_scale;
            q2 = (b * coupling - g2 * s2 - damping * q2) * scale;

            // (3) The sines and cosines.
            let along = known + cos_delta * relative;
            let across = series[RELATIVE].product(&series[SIN_DELTA], k, len);
            series[SIN_DELTA].set(k + 1, &(along * scale));
            series[COS_DELTA].set(k + 1, &(across * minus_scale));
            for (i, term) in terms[..OMEGA1].iter_mut().enumerate() {
                // The rod's own ω, times the cosine for a sine, or the sine for a cosine.
                let rate = series[OMEGA1 + i % 2].product(&series[i ^ 2], k, len);
                *term = rate * if i < 2 { scale } else { minus_scale };
            }

            // (5) The angular velocities that give those momenta.
            let known1 = series[OMEGA1].product(&series[COS_DELTA], k + 1, len);
            let known2 = series[OMEGA2].product(&series[COS_DELTA], k + 1, len);
            let (f1, f2) = (q1 - a * known2, q2 - b * known1);
            terms[OMEGA1] = (f1 - a_cos * f2) * inverse_d;
            terms[OMEGA2] = f2 - b_cos * terms[OMEGA1];
            known = known1 - known2;

            for (sum, term) in step.variables.iter_mut().zip(&terms) {
                *sum = *sum + *term;
            }
        }
        None
    }
}
