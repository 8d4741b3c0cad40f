//! The reduced model's parameters, fitted to segments of a recording's angles.

use alloc::vec::Vec;

use libm::sqrt;

use crate::bounds::Bounds;
use crate::model::{PARAMETERS, Parameters, ReducedModel, UNKNOWNS};
use crate::optimiser::{Linearisation, Problem, levenberg_marquardt};
use crate::segment::{Scale, Segment, Shooting, is_steady, robust_scale};
use crate::statistics::{quantile, spread_over, square};
use crate::task::yield_now;
use crate::{Sample, Stretch};

/// The parameters, and the segments of the samples that they are fitted to.
#[derive(Clone)]
pub struct Estimate<'a> {
    pub samples: &'a [Sample],
    pub parameters: Parameters,
    pub bounds: Bounds,
    pub segments: Vec<Segment>,
    pub scale: Scale,
}

impl Problem<PARAMETERS> for Estimate<'_> {
    fn parameters(&self) -> Parameters {
        self.parameters
    }

    fn bounds(&self) -> Bounds {
        self.bounds
    }

    fn segments(&self) -> &[Segment] {
        &self.segments
    }

    fn move_to(&mut self, parameters: Parameters) -> &mut [Segment] {
        self.parameters = parameters;
        &mut self.segments
    }

    async fn linearise(&mut self) -> Linearisation<PARAMETERS> {
        let shooting = self.shooting();
        let mut linear = Linearisation::new(self.segments.len());
        for (index, segment) in self.segments.iter_mut().enumerate() {
            yield_now().await;
            linear.loss += shooting.refine(segment, 4);
            linear.add(index, &shooting.linearise::<UNKNOWNS>(segment).1);
        }
        linear
    }
}

impl<'a> Estimate<'a> {
    pub fn shooting(&self) -> Shooting<'a> {
        let model = ReducedModel::new(&self.parameters);
        Shooting { samples: self.samples, model, scale: self.scale }
    }

    /// The same estimate, for other angles at the same times.
    pub fn with_samples(self, samples: &[Sample]) -> Estimate<'_> {
        let Self { parameters, bounds, segments, scale, .. } = self;
        Estimate { samples, parameters, bounds, segments, scale }
    }

    async fn update_scale(&mut self) {
        let shooting = self.shooting();
        let (mut residuals, mut unknowns) = ([Vec::new(), Vec::new()], 2.0);
        for index in spread_over(self.segments.len(), 100) {
            let pairs = shooting.residuals(&self.segments[index]);
            (0..2).for_each(|arm| residuals[arm].extend(pairs.iter().map(|r| r[arm])));
            unknowns += 2.0;
            yield_now().await;
        }
        self.scale = robust_scale(residuals, unknowns);
    }

    /// Brings the segments' states and the scale up to date, with the parameters held.
    pub async fn refit_states(&mut self) {
        let shooting = self.shooting();
        for segment in &mut self.segments {
            shooting.refine(segment, 6);
            yield_now().await;
        }
        self.update_scale().await;
    }

    /// Fits the parameters, estimates the scale and repairs the segments in turn, until
    /// little changes.
    pub async fn optimise(&mut self, max_rounds: usize, tolerance: f64) {
        for _ in 0..max_rounds {
            let has_converged = levenberg_marquardt(self, tolerance).await;
            let before = self.scale;
            self.update_scale().await;
            if has_converged && is_steady(before, self.scale) {
                break;
            }
            self.shooting().repair(&mut self.segments).await;
        }
    }

    /// From its first segment to its last.
    pub fn stretch(&self) -> Stretch {
        Stretch::of(&self.segments, self.samples)
    }

    /// The [`ReducedModel::amplitude`] of the most energetic segments, rad.
    pub fn amplitude(&self) -> f64 {
        let model = self.shooting().model;
        let some = spread_over(self.segments.len(), 1000);
        quantile(some.map(|i| model.amplitude(self.segments[i].start)), 0.95)
    }

    /// How far the arms turn in a third of one of the faster segments, rad.
    pub fn travel(&self) -> f64 {
        let some = spread_over(self.segments.len(), 100);
        quantile(some.map(|i| self.segments[i].travel), 0.75)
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
