//! Fits the parameters by Levenberg–Marquardt (Levenberg, 1944; Marquardt, 1963), within
//! bounds. Each segment's initial state is eliminated by a Schur complement, as in bundle
//! adjustment (Triggs and others, 2000), so the work is proportional to the samples.

use alloc::vec;
use alloc::vec::Vec;
use core::array::from_fn;
use core::f64::consts::{FRAC_PI_6, TAU};

use libm::{log, sqrt};
use nalgebra::SMatrix;

use crate::Sample;
use crate::least_squares::NormalEquations;
use crate::model::{KAPPA, PARAMETERS, Parameters, ReducedModel, UNKNOWNS};
use crate::segment::{Scale, Segment, Shooting};
use crate::statistics::{quantile, spread_over, square};
use crate::task::yield_now;

/// Residuals smaller than this would be the integrator's own error, rad.
const MIN_SCALE: f64 = 5e-5;
/// The segments are summed in this many consecutive blocks, for the jackknife.
const BLOCKS: usize = 10;

#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub min: Parameters,
    pub max: Parameters,
}

impl Bounds {
    /// Far wider than any pendulum that swings in about `period`, s. A zero error stays
    /// under 30°, so that it cannot make up for a file that was read wrongly.
    pub fn around(period: f64) -> Self {
        let rate = TAU / period;
        let length = [0.005, 50.0].map(|factor| log(factor / square(rate)));
        let (mu, kappa) = ([1e-4, 0.995].map(log), [1e-3, 20.0].map(log));
        let (viscous, dry) = ([0.0, rate], [0.0, 0.3 * square(rate)]);
        let zero = [-FRAC_PI_6, FRAC_PI_6];
        let ranges =
            [length, length, mu, kappa, viscous, viscous, dry, dry, zero, zero];
        let [min, max] = from_fn(|end| ranges.map(|range| range[end]).into());
        Self { min, max }
    }

    /// Holds a parameter at zero.
    pub fn hold(&mut self, index: usize) {
        (self.min[index], self.max[index]) = (0.0, 0.0);
    }

    pub fn clamp(&self, x: Parameters) -> Parameters {
        x.zip_zip_map(&self.min, &self.max, |x, min, max| x.max(min).min(max))
    }

    /// Adds a weak prior, as wide as the bounds. The `held` parameters cannot move.
    pub fn with_prior(
        &self,
        mut equations: NormalEquations<PARAMETERS>,
        held: [bool; PARAMETERS],
    ) -> NormalEquations<PARAMETERS> {
        for (i, &width) in (self.max - self.min).iter().enumerate() {
            let is_fixed = held[i] || width == 0.0;
            equations.matrix[(i, i)] +=
                if is_fixed { 1e60 } else { 1.0 / square(width) };
        }
        equations
    }
}

/// The problem near one estimate, in the parameters alone.
pub struct Linearisation {
    loss: f64,
    pub blocks: Vec<NormalEquations<PARAMETERS>>,
    /// For each segment, the derivative of its best initial state by the parameters.
    sensitivities: Vec<SMatrix<f64, 4, PARAMETERS>>,
}

impl Linearisation {
    pub fn total(&self) -> NormalEquations<PARAMETERS> {
        let mut sum = NormalEquations::new();
        self.blocks.iter().for_each(|block| sum.add(1.0, block));
        sum
    }
}

/// The parameters, and the segments of the samples that they are fitted to.
#[derive(Clone)]
pub struct Estimate<'a> {
    pub samples: &'a [Sample],
    pub parameters: Parameters,
    pub bounds: Bounds,
    pub segments: Vec<Segment>,
    pub scale: Scale,
}

impl<'a> Estimate<'a> {
    pub fn shooting(&self) -> Shooting<'a> {
        let model = ReducedModel::new(&self.parameters);
        Shooting { samples: self.samples, model, scale: self.scale }
    }

    /// Refines each segment's initial state, and then eliminates it from the equations.
    pub async fn linearise(&mut self) -> Linearisation {
        let (shooting, count) = (self.shooting(), self.segments.len());
        let mut blocks = vec![NormalEquations::new(); BLOCKS.min(count)];
        let (mut loss, mut sensitivities) = (0.0, vec![SMatrix::zeros(); count]);
        for (index, segment) in self.segments.iter_mut().enumerate() {
            yield_now().await;
            loss += shooting.refine(segment, 4);
            let NormalEquations { matrix, rhs } =
                shooting.linearise::<UNKNOWNS>(segment).1;
            let state = NormalEquations::<4> {
                matrix: matrix.fixed_view::<4, 4>(0, 0).into(),
                rhs: rhs.fixed_rows::<4>(0).into(),
            };
            let Some(factor) = state.cholesky(1e-12) else { continue };
            let cross = matrix.fixed_view::<PARAMETERS, 4>(4, 0).transpose();
            let sensitivity = -factor.solve(&cross);
            let shared = matrix.fixed_view::<PARAMETERS, PARAMETERS>(4, 4);
            let matrix = shared + cross.tr_mul(&sensitivity);
            let rhs = rhs.fixed_rows::<PARAMETERS>(4) + sensitivity.tr_mul(&state.rhs);
            if rhs.norm_squared().is_finite() {
                let block = index * blocks.len() / count;
                blocks[block].add(1.0, &NormalEquations { matrix, rhs });
                sensitivities[index] = sensitivity;
            }
        }
        Linearisation { loss, blocks, sensitivities }
    }

    /// The parameters after one step, and the predicted fall in the loss. A parameter
    /// that would leave its bounds is held, as in an active-set method.
    fn step(&self, at: &Linearisation, damping: f64) -> Option<(Parameters, f64)> {
        let (x, total) = (self.parameters, at.total());
        let Bounds { min, max } = self.bounds;
        let mut held = [false; PARAMETERS];
        loop {
            let step = self.bounds.with_prior(total, held).solve(damping)?;
            let mut leaving = (0..PARAMETERS).filter(|&i| {
                !held[i] && if step[i] < 0.0 { x[i] <= min[i] } else { x[i] >= max[i] }
            });
            // First hold one that the gradient pushes out: the others may then turn back.
            let pushed = leaving.clone().find(|&i| step[i] * total.rhs[i] > 0.0);
            if let Some(i) = pushed.or(leaving.next()) {
                held[i] = true;
                continue;
            }
            // No logarithm changes by more than a half in one step.
            let shrink = 0.5 / step.rows(0, KAPPA + 1).amax().max(0.5);
            return Some((self.bounds.clamp(x + step * shrink), step.dot(&total.rhs)));
        }
    }

    /// Takes a few steps at a fixed scale. True if it has converged, which means that less
    /// than the fraction `tolerance` of the loss is left to gain.
    async fn levenberg_marquardt(&mut self, tolerance: f64) -> bool {
        let mut here = self.linearise().await;
        let mut damping = 1e-5;
        for _ in 0..4 {
            let Some((parameters, predicted_fall)) = self.step(&here, damping) else {
                damping = (damping * 30.0).max(1e-3);
                continue;
            };
            if predicted_fall < 0.02 + tolerance * here.loss {
                return true;
            }
            let mut moved = Self { parameters, ..self.clone() };
            for (segment, sensitivity) in
                moved.segments.iter_mut().zip(&here.sensitivities)
            {
                segment.start += sensitivity * (parameters - self.parameters);
            }
            let there = moved.linearise().await;
            if there.loss < here.loss {
                (*self, here, damping) = (moved, there, damping * 0.1);
            } else {
                damping = (damping * 30.0).max(1e-2);
            }
        }
        false
    }

    /// A robust estimate of the residuals' standard deviations, from their 70th percentile.
    async fn estimate_scale(&self) -> Scale {
        /// 70% of normal errors are within this many standard deviations.
        const NORMAL_70: f64 = 1.036;
        let shooting = self.shooting();
        let (mut residuals, mut unknowns) = (Vec::new(), 2.0);
        for index in spread_over(self.segments.len(), 100) {
            residuals.extend(shooting.residuals(&self.segments[index]));
            unknowns += 2.0;
            yield_now().await;
        }
        let count = residuals.len() as f64;
        let factor = sqrt(count / (count - unknowns)) / NORMAL_70;
        let [upper, lower] = from_fn(|arm| {
            let sizes = residuals.iter().map(|residual| residual[arm].abs());
            (factor * quantile(sizes, 0.7)).max(MIN_SCALE)
        });
        // Without this limit, the fit can favour one angle and give it ever more weight.
        [upper.max(lower / 4.0), lower.max(upper / 4.0)]
    }

    /// Fits the parameters, estimates the scale and repairs the segments in turn, until
    /// little changes.
    pub async fn optimise(&mut self, max_rounds: usize, tolerance: f64) {
        for _ in 0..max_rounds {
            let has_converged = self.levenberg_marquardt(tolerance).await;
            let before = self.scale;
            self.scale = self.estimate_scale().await;
            let is_steady = |arm: usize| log(self.scale[arm] / before[arm]).abs() < 0.1;
            if has_converged && (0..2).all(is_steady) {
                break;
            }
            self.shooting().repair(&mut self.segments).await;
        }
    }

    /// The [`ReducedModel::amplitude`] of the most energetic segments, rad.
    pub fn amplitude(&self) -> f64 {
        let model = self.shooting().model;
        let some = spread_over(self.segments.len(), 1000);
        quantile(some.map(|i| model.amplitude(self.segments[i].start)), 0.95)
    }

    /// Whether a segment holds more than noise.
    pub fn moves(&self, segment: &Segment) -> bool {
        segment.travel >= 2.0 * self.scatter()
    }

    /// The residuals' standard deviation, as one figure for both angles, rad.
    pub fn scatter(&self) -> f64 {
        sqrt(0.5 * (square(self.scale[0]) + square(self.scale[1])))
    }
}
