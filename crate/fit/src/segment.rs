//! A shooting segment: half a swing of the recording, with an initial state of its own.
//!
//! Chaos makes one long trajectory hopeless to fit. Within a segment, a small change of
//! the state or the parameters still makes a small change in the angles. This is multiple
//! shooting (Baake, Baake, Bock and Briggs, 1992), here with no continuity constraints
//! between the segments.

use alloc::vec::Vec;
use core::array::from_fn;
use core::f64::consts::PI;
use core::ops::Range;

use libm::{log, sqrt};

use crate::Sample;
use crate::flow::{Flow, propagate};
use crate::least_squares::NormalEquations;
use crate::model::{ReducedModel, StateVector};
use crate::statistics::{median, quantile, square, wrap};
use crate::task::yield_now;

/// With fewer samples, a segment's free initial state could fit almost anything.
pub const MIN_SAMPLES: usize = 8;
/// In Cauchy's loss, a residual of this many standard deviations has half the weight.
pub const CAUCHY: f64 = 3.0;

/// The standard deviation of each angle's residuals, rad.
pub type Scale = [f64; 2];

/// A robust estimate of two standard deviations, from the 70th percentile of each set of
/// residuals. Each set was used to fit so many `unknowns`.
pub fn robust_scale(residuals: [Vec<f64>; 2], unknowns: f64) -> Scale {
    /// 70% of normal errors are within this many standard deviations.
    const NORMAL_70: f64 = 1.036;
    /// Residuals smaller than this would be the integrator's own error, rad.
    const MIN_SCALE: f64 = 5e-5;
    let [upper, lower] = residuals.map(|residuals| {
        let count = residuals.len() as f64;
        let size = quantile(residuals.into_iter().map(f64::abs), 0.7);
        (sqrt(count / (count - unknowns)) * size / NORMAL_70).max(MIN_SCALE)
    });
    // Without this limit, the fit can favour one set and give it ever more weight.
    [upper.max(lower / 4.0), lower.max(upper / 4.0)]
}

/// Whether a scale has changed by less than a tenth.
pub fn is_steady(before: Scale, after: Scale) -> bool {
    (0..2).all(|arm| log(after[arm] / before[arm]).abs() < 0.1)
}

#[derive(Clone, Debug)]
pub struct Segment {
    /// The indices of its samples.
    pub rows: Range<usize>,
    /// The state at its first sample.
    pub start: StateVector,
    /// How far the arms typically turn in a third of it, rad.
    pub travel: f64,
}

/// Segments of about `seconds` each. Samples isolated between long gaps are left out.
pub async fn split(samples: &[Sample], seconds: f64) -> Vec<Segment> {
    let mut segments: Vec<Segment> = Vec::new();
    let mut first = 0;
    while let Some(head) = samples.get(first) {
        let within = |span| samples[first..].partition_point(|s| s.t - head.t < span);
        let count = within(seconds).max(MIN_SAMPLES).min(within(4.0 * seconds)).max(1);
        let end = first + count;
        if count >= MIN_SAMPLES {
            segments.push(Segment::new(samples, first..end));
        } else if let Some(last) = segments.last_mut() {
            let is_near = samples[end - 1].t - samples[first - 1].t < seconds;
            if last.rows.end == first && is_near {
                last.rows.end = end;
            }
        }
        first = end;
        yield_now().await;
    }
    segments
}

/// Segments twice as long: neighbours are merged in pairs, but never across a gap.
pub fn merge_pairs(segments: &[Segment]) -> Vec<Segment> {
    let runs = segments.chunk_by(Segment::adjoins);
    let merge = |pair: &[Segment]| Segment {
        rows: pair[0].rows.start..pair[pair.len() - 1].rows.end,
        ..pair[0]
    };
    runs.flat_map(|run| run.chunks(2)).map(merge).collect()
}

impl Segment {
    pub fn new(samples: &[Sample], rows: Range<usize>) -> Self {
        let segment = Self { rows, start: StateVector::zeros(), travel: 0.0 };
        let [upper, lower] =
            from_fn(|arm| segment.travel_of(samples, |s| s.theta[arm]));
        Self { travel: 0.5 * (upper + lower), ..segment }
    }

    pub fn of<'a>(&self, samples: &'a [Sample]) -> &'a [Sample] {
        &samples[self.rows.clone()]
    }

    pub fn begins(&self, samples: &[Sample]) -> f64 {
        samples[self.rows.start].t
    }

    pub fn ends(&self, samples: &[Sample]) -> f64 {
        samples[self.rows.end - 1].t
    }

    /// Whether `next` follows it with no sample left out.
    pub fn adjoins(&self, next: &Self) -> bool {
        self.rows.end == next.rows.start
    }

    /// How far an angle typically turns in a third of the segment, rad.
    pub fn travel_of(&self, samples: &[Sample], angle: impl Fn(&Sample) -> f64) -> f64 {
        let own = self.of(samples);
        let pairs = own.iter().zip(&own[own.len() / 3..]);
        median(pairs.map(|(early, late)| wrap(angle(late) - angle(early)).abs()))
    }
}

/// A model and its noise, held fixed while segments' initial states are fitted.
#[derive(Clone, Copy)]
pub struct Shooting<'a> {
    pub samples: &'a [Sample],
    pub model: ReducedModel,
    pub scale: Scale,
}

impl Shooting<'_> {
    pub fn with_scale(&self, scale: Scale) -> Self {
        Self { scale, ..*self }
    }

    /// A segment's trajectory. Its time is zero at the segment's first sample.
    pub fn flow<const N: usize>(&self, segment: &Segment) -> Flow<'_, N> {
        let span = segment.ends(self.samples) - segment.begins(self.samples);
        Flow::new(&self.model, segment.start, span)
    }

    /// The state at any time in or near a segment.
    pub fn state_at(&self, segment: &Segment, time: f64) -> StateVector {
        propagate(&self.model, segment.start, time - segment.begins(self.samples))
    }

    /// Measured minus model, at each sample. A trajectory that blew up counts as π out.
    pub fn residuals(&self, segment: &Segment) -> Vec<[f64; 2]> {
        let (mut flow, begins) = (self.flow(segment), segment.begins(self.samples));
        let residuals = |sample: &Sample| {
            let angles = flow.angles_at(sample.t - begins);
            from_fn(|arm| wrap(sample.theta[arm] - angles[arm]).min(PI))
        };
        segment.of(self.samples).iter().map(residuals).collect()
    }

    /// At each sample, whether both residuals are within their `limits`.
    pub fn inliers(&self, segment: &Segment, limits: [f64; 2]) -> Vec<bool> {
        let is_within = |[a, b]: [f64; 2]| a.abs() < limits[0] && b.abs() < limits[1];
        self.residuals(segment).into_iter().map(is_within).collect()
    }

    /// Whether more of a segment's samples are far out than outliers usually explain.
    pub fn fits_poorly(&self, segment: &Segment) -> bool {
        let limits = self.scale.map(|scale| (3.5 * scale).max(0.02 * segment.travel));
        let inliers = self.inliers(segment, limits);
        8 * inliers.iter().filter(|&&is_inlier| !is_inlier).count() > inliers.len()
    }

    /// Cauchy's loss, which is χ² for small residuals, and the normal equations in the
    /// first `N` unknowns: one step of iteratively reweighted least squares (Holland and
    /// Welsch, 1977).
    pub fn linearise<const N: usize>(
        &self,
        segment: &Segment,
    ) -> (f64, NormalEquations<N>) {
        let (mut flow, begins) = (self.flow(segment), segment.begins(self.samples));
        let precision = self.scale.map(|scale| 1.0 / square(scale));
        let mut equations = NormalEquations::new();
        // The loss is a sum of logarithms, and one logarithm of a product is quicker.
        let (mut loss, mut product) = (0.0, 1.0);
        for sample in segment.of(self.samples) {
            let angles = flow.gradients_at(sample.t - begins);
            for (arm, (angle, gradient)) in angles.iter().enumerate() {
                let residual = wrap(sample.theta[arm] - angle);
                let factor = 1.0 + square(residual) * (precision[arm] / square(CAUCHY));
                product *= factor;
                equations.observe(gradient, residual, precision[arm] / factor);
            }
            if product > 1e200 {
                loss += log(core::mem::replace(&mut product, 1.0));
            }
        }
        // The loss is capped, so that one segment that blows up cannot veto every step.
        let angles = 2.0 * segment.rows.len() as f64;
        let cap = angles * log(1.0 + precision[0].max(precision[1]));
        (square(CAUCHY) * (loss + log(product)).min(cap), equations)
    }

    /// Improves a segment's initial state by Levenberg–Marquardt, and gives the loss.
    pub fn refine(&self, segment: &mut Segment, max_steps: usize) -> f64 {
        let (mut loss, mut equations) = self.linearise::<4>(segment);
        let mut damping = 1e-6;
        for _ in 0..max_steps {
            let Some(step) = equations.solve(damping) else { break };
            if step.dot(&equations.rhs) < 0.01 + 1e-3 * loss {
                break;
            }
            let moved = Segment { start: segment.start + step, ..segment.clone() };
            let trial = self.linearise(&moved);
            if trial.0 < loss {
                (*segment, (loss, equations), damping) = (moved, trial, damping * 0.1);
            } else {
                damping = (damping * 30.0).max(1e-3);
            }
        }
        loss
    }

    /// Initial states from finite differences, at several places in case of outliers.
    fn starts_from_angles(&self, segment: &Segment) -> [StateVector; 5] {
        let own = segment.of(self.samples);
        let lag = own.len().div_ceil(20);
        from_fn(|place| {
            let middle = lag + place * (own.len() - 2 * lag - 1) / 5;
            let (before, at, after) =
                (&own[middle - lag], &own[middle], &own[middle + lag]);
            let turn = |arm| at.turn_since(before, arm) + after.turn_since(at, arm);
            let [omega1, omega2] = from_fn(|arm| turn(arm) / (after.t - before.t));
            let state = StateVector::new(at.theta[0], at.theta[1], omega1, omega2);
            propagate(&self.model, state, own[0].t - at.t)
        })
    }

    /// Searches for a better initial state from several guesses, `hints` among them.
    pub async fn multistart(&self, segment: &mut Segment, hints: &[StateVector]) {
        // The loss starts wide, so that a rough guess is drawn in, and then narrows.
        let wide = self.with_scale(self.scale.map(|scale| scale.max(0.05)));
        let middle = self.with_scale(from_fn(|i| sqrt(self.scale[i] * wide.scale[i])));

        let mut guesses: Vec<(f64, Segment)> = (hints.iter().copied())
            .chain(self.starts_from_angles(segment))
            .map(|start| Segment { start, ..segment.clone() })
            .map(|guess| (wide.linearise::<0>(&guess).0, guess))
            .collect();
        guesses.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut best = self.linearise::<0>(segment).0;
        for (_, mut guess) in guesses.into_iter().take(3) {
            let mut loss = f64::INFINITY;
            for stage in [&wide, &middle, self] {
                yield_now().await;
                loss = stage.refine(&mut guess, 6);
            }
            if loss < best {
                (best, *segment) = (loss, guess);
            }
            if !self.fits_poorly(segment) {
                break;
            }
        }
    }

    /// Searches again in each segment that fits poorly, with hints from its neighbours.
    pub async fn repair(&self, segments: &mut [Segment]) {
        for i in 0..segments.len() {
            let segment = &segments[i];
            if self.fits_poorly(segment) {
                let nearby = &segments[i.saturating_sub(1)..segments.len().min(i + 2)];
                let hints: Vec<StateVector> = (nearby.iter())
                    .filter(|other| other.adjoins(segment) || segment.adjoins(other))
                    .map(|other| self.state_at(other, segment.begins(self.samples)))
                    .collect();
                self.multistart(&mut segments[i], &hints).await;
            }
            yield_now().await;
        }
    }

    /// Fits each segment's initial state, starting from where the previous one ended.
    pub async fn initialise(&self, segments: &mut [Segment]) {
        let mut previous: Option<&Segment> = None;
        for segment in segments.iter_mut() {
            let Sample { t, theta } = self.samples[segment.rows.start];
            segment.start = match previous.filter(|previous| previous.adjoins(segment))
            {
                Some(previous) => self.state_at(previous, t),
                None => StateVector::new(theta[0], theta[1], 0.0, 0.0),
            };
            self.refine(segment, 6);
            if self.fits_poorly(segment) {
                self.multistart(segment, &[]).await;
            }
            previous = Some(segment);
            yield_now().await;
        }
        self.repair(segments).await;
    }
}
