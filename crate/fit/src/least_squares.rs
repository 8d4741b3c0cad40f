//! Weighted linear least squares, by the normal equations.

use nalgebra::{Cholesky, Const, SMatrix, SVector};

/// JᵀWJ · x = JᵀW r, where J is the Jacobian, W the weights and r the residuals.
#[derive(Clone, Copy)]
pub struct NormalEquations<const N: usize> {
    /// It is symmetric, so only its lower triangle is filled in and read.
    pub matrix: SMatrix<f64, N, N>,
    pub rhs: SVector<f64, N>,
}

impl<const N: usize> NormalEquations<N> {
    pub fn new() -> Self {
        Self { matrix: SMatrix::zeros(), rhs: SVector::zeros() }
    }

    /// Adds one observation: its row of J, its residual and its weight.
    pub fn observe(&mut self, row: &SVector<f64, N>, residual: f64, weight: f64) {
        self.matrix.syger(weight, row, row, 1.0);
        self.rhs += row * (weight * residual);
    }

    /// Adds a multiple of another set of observations.
    pub fn add(&mut self, multiple: f64, other: &Self) {
        self.matrix += other.matrix * multiple;
        self.rhs += other.rhs * multiple;
    }

    /// Factors the matrix, with its diagonal raised by the fraction `damping`
    /// (Marquardt, 1963). `None` if it is not finite and positive definite.
    pub fn cholesky(&self, damping: f64) -> Option<Cholesky<f64, Const<N>>> {
        let mut damped = self.matrix;
        (0..N).for_each(|i| damped[(i, i)] *= 1.0 + damping);
        damped.trace().is_finite().then_some(damped)?.cholesky()
    }

    pub fn solve(&self, damping: f64) -> Option<SVector<f64, N>> {
        Some(self.cholesky(damping)?.solve(&self.rhs))
    }
}
