//! Fits parameters by Levenberg–Marquardt (Levenberg, 1944; Marquardt, 1963), within
//! bounds. Each segment's initial state is eliminated by a Schur complement, as in bundle
//! adjustment (Triggs and others, 2000), so the work is proportional to the samples.

use alloc::vec;
use alloc::vec::Vec;

use nalgebra::{SMatrix, SVector};

use crate::bounds::Bounds;
use crate::least_squares::NormalEquations;
use crate::model::{KAPPA, StateVector};
use crate::segment::Segment;

/// The segments are summed in this many consecutive blocks, for the jackknife.
const BLOCKS: usize = 10;

/// Segments that share `P` parameters. The reduced model's come first.
pub trait Problem<const P: usize>: Clone {
    fn parameters(&self) -> SVector<f64, P>;
    fn bounds(&self) -> Bounds<P>;
    fn segments(&self) -> &[Segment];
    /// Changes the parameters, and lends the segments so that their states can follow.
    fn move_to(&mut self, parameters: SVector<f64, P>) -> &mut [Segment];
    /// Refines each segment's initial state, and then eliminates it from the equations.
    async fn linearise(&mut self) -> Linearisation<P>;
}

/// The problem near one estimate, in the parameters alone.
pub struct Linearisation<const P: usize> {
    pub loss: f64,
    pub blocks: Vec<NormalEquations<P>>,
    /// What is known without the samples.
    pub prior: NormalEquations<P>,
    /// For each segment, the derivative of its best initial state by the parameters.
    sensitivities: Vec<SMatrix<f64, 4, P>>,
}

impl<const P: usize> Linearisation<P> {
    pub fn new(segments: usize) -> Self {
        Self {
            loss: 0.0,
            blocks: vec![NormalEquations::new(); BLOCKS.min(segments)],
            prior: NormalEquations::new(),
            sensitivities: vec![SMatrix::zeros(); segments],
        }
    }

    /// The block that a segment is summed in.
    pub fn block_of(&self, segment: usize) -> usize {
        segment * self.blocks.len() / self.sensitivities.len()
    }

    /// Adds a segment's equations, in its initial state and then the parameters. Gives
    /// the step that its state would take alone, and the fall in the loss from that.
    pub fn add<const N: usize>(
        &mut self,
        segment: usize,
        NormalEquations { matrix, rhs }: &NormalEquations<N>,
    ) -> Option<(StateVector, f64)> {
        const { assert!(N == 4 + P) };
        let state = NormalEquations::<4> {
            matrix: matrix.fixed_view::<4, 4>(0, 0).into(),
            rhs: rhs.fixed_rows::<4>(0).into(),
        };
        let factor = state.cholesky(1e-12)?;
        let cross = matrix.fixed_view::<P, 4>(4, 0).transpose();
        let sensitivity = -factor.solve(&cross);
        let matrix = matrix.fixed_view::<P, P>(4, 4) + cross.tr_mul(&sensitivity);
        let rhs = rhs.fixed_rows::<P>(4) + sensitivity.tr_mul(&state.rhs);
        rhs.norm_squared().is_finite().then(|| {
            let block = self.block_of(segment);
            self.blocks[block].add(1.0, &NormalEquations { matrix, rhs });
            self.sensitivities[segment] = sensitivity;
            let step = factor.solve(&state.rhs);
            (step, step.dot(&state.rhs))
        })
    }

    pub fn total(&self) -> NormalEquations<P> {
        let mut sum = self.prior;
        self.blocks.iter().for_each(|block| sum.add(1.0, block));
        sum
    }

    /// The parameters after one step, and the predicted fall in the loss. A parameter
    /// that would leave its bounds is held, as in an active-set method.
    pub fn step(
        &self,
        problem: &impl Problem<P>,
        damping: f64,
    ) -> Option<(SVector<f64, P>, f64)> {
        let (x, bounds, total) = (problem.parameters(), problem.bounds(), self.total());
        let Bounds { min, max } = bounds;
        let mut held = [false; P];
        loop {
            let step = bounds.with_prior(total, held).solve(damping)?;
            let mut leaving = (0..P).filter(|&i| {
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
            return Some((bounds.clamp(x + step * shrink), step.dot(&total.rhs)));
        }
    }
}

/// Takes a few steps. True if it has converged, which means that less than the fraction
/// `tolerance` of the loss is left to gain.
pub async fn levenberg_marquardt<const P: usize>(
    problem: &mut impl Problem<P>,
    tolerance: f64,
) -> bool {
    let mut here = problem.linearise().await;
    let mut damping = 1e-5;
    for _ in 0..4 {
        let Some((parameters, predicted_fall)) = here.step(problem, damping) else {
            damping = (damping * 30.0).max(1e-3);
            continue;
        };
        if predicted_fall < 0.02 + tolerance * here.loss {
            return true;
        }
        let (mut moved, change) = (problem.clone(), parameters - problem.parameters());
        for (segment, sensitivity) in
            moved.move_to(parameters).iter_mut().zip(&here.sensitivities)
        {
            segment.start += sensitivity * change;
        }
        let there = moved.linearise().await;
        if there.loss < here.loss {
            (*problem, here, damping) = (moved, there, damping * 0.1);
        } else {
            damping = (damping * 30.0).max(1e-2);
        }
    }
    false
}
