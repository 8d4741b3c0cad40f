//! The circle that a tracked point stays on.

use alloc::vec::Vec;
use core::f64::consts::{E, PI, SQRT_2};

use nalgebra::Vector3;

use crate::camera::Point;
use crate::least_squares::NormalEquations;
use crate::statistics::{median, pick_evenly, square};

/// The standard deviation of normal noise, over its median absolute deviation.
const MAD_TO_SIGMA: f64 = 1.4826;

#[derive(Clone, Copy, Debug)]
pub struct Circle {
    pub centre: Point,
    pub radius: f64,
}

pub struct CircleFit {
    pub circle: Circle,
    /// The points' median distance from the circle.
    pub scatter: f64,
    /// The standard error of the radius.
    pub radius_error: f64,
}

impl Circle {
    fn through([origin, a, b]: [Point; 3]) -> Option<Self> {
        let (a, b) = (a - origin, b - origin);
        let chord = a * b.norm_squared() - b * a.norm_squared();
        let offset = Point::new(-chord.y, chord.x) / (2.0 * a.perp(&b));
        let radius = offset.norm();
        radius.is_finite().then_some(Self { centre: origin + offset, radius })
    }

    fn median_distance(&self, points: &[Point]) -> f64 {
        let some = pick_evenly(points.len(), 200).map(|i| points[i]);
        median(some.map(|point| ((point - self.centre).norm() - self.radius).abs()))
    }
}

/// A robust geometric fit. `None` if the points are too few, or lie on a line.
pub fn fit_circle(points: &[Point]) -> Option<CircleFit> {
    // Least median of squares (Rousseeuw, 1984) gives a start that ignores outliers.
    // Multiples of irrational numbers pick the triples, so that every run is the same.
    let pick = |x: f64| points.get((x % 1.0 * points.len() as f64) as usize).copied();
    let guesses: Vec<(f64, Circle)> = (1..=24)
        .map(|n| [SQRT_2, E, PI].map(|step| pick(f64::from(n) * step)))
        .filter_map(|[a, b, c]| Circle::through([a?, b?, c?]))
        .map(|circle| (circle.median_distance(points), circle))
        .collect();
    let (mut scatter, mut circle) =
        guesses.into_iter().min_by(|a, b| a.0.total_cmp(&b.0))?;

    // Then Gauss–Newton on the distances, with Cauchy's weights.
    let mut variance = f64::NAN;
    for _ in 0..8 {
        let scale = 4.0 * scatter + 1e-9 * circle.radius;
        let mut equations = NormalEquations::new();
        for offset in points.iter().map(|point| point - circle.centre) {
            let outward = offset.try_normalize(0.0).unwrap_or_default();
            let residual = offset.norm() - circle.radius;
            let gradient = Vector3::new(outward.x, outward.y, 1.0);
            equations.observe(
                &gradient,
                residual,
                1.0 / (1.0 + square(residual / scale)),
            );
        }
        let factor = equations.cholesky(0.0)?;
        let step = factor.solve(&equations.rhs);
        circle = Circle {
            centre: circle.centre + step.xy(),
            radius: circle.radius + step.z,
        };
        (scatter, variance) =
            (circle.median_distance(points), factor.inverse()[(2, 2)]);
    }
    let radius_error = MAD_TO_SIGMA * scatter * libm::sqrt(variance);
    Some(CircleFit { circle, scatter, radius_error })
}
