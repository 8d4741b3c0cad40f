//! Approximates a path of many points by a few cubic curves, which are
//! far cheaper to draw.
//!
//! Each curve is the cubic Hermite interpolant of its ends, with
//! tangents from finite differences.

use crate::Point;

/// One segment of a [`Trail`](crate::Trail).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Curve {
    /// A cubic Bézier curve: its start, its two control points and its end.
    pub controls: [Point; 4],
    /// Where its middle lies in the trail, from 0 (oldest) to 1 (newest).
    pub freshness: f64,
}

/// `count` points, evenly spaced in time.
pub(crate) struct Path<F> {
    pub point: F,
    pub count: usize,
}

impl<F: Fn(usize) -> Point> Path<F> {
    /// Emits curves from point `first` to point `last`. It halves the span recursively,
    /// until one curve passes within `tolerance` of every point in the span.
    pub fn fit(&self, span: [usize; 2], tolerance: f64, emit: &mut impl FnMut(Curve)) {
        let [first, last] = span;
        let length = (last - first) as f64;
        let controls = [
            (self.point)(first),
            self.along_tangent(first, length / 3.0),
            self.along_tangent(last, -length / 3.0),
            (self.point)(last),
        ];
        let per_point = 1.0 / length;
        let misses = |index: usize| {
            let on_curve = bezier(controls, (index - first) as f64 * per_point);
            let point = (self.point)(index);
            let (dx, dy) = (on_curve.x - point.x, on_curve.y - point.y);
            dx * dx + dy * dy > tolerance * tolerance
        };

        // The error is usually largest in the middle, so test that first.
        let middle = (first + last) / 2;
        if (middle > first && misses(middle)) || (first + 1..last).any(misses) {
            self.fit([first, middle], tolerance, emit);
            self.fit([middle, last], tolerance, emit);
        } else {
            let freshness = (first + last) as f64 / (2 * (self.count - 1)) as f64;
            emit(Curve { controls, freshness });
        }
    }

    /// Extrapolates from a point along the path's tangent, by `steps` intervals.
    fn along_tangent(&self, index: usize, steps: f64) -> Point {
        let (before, after) =
            (index.saturating_sub(1), (index + 1).min(self.count - 1));
        let [from, here, to] = [before, index, after].map(&self.point);
        let scale = steps / (after - before) as f64;
        Point {
            x: here.x + (to.x - from.x) * scale,
            y: here.y + (to.y - from.y) * scale,
        }
    }
}

#[inline]
fn bezier([a, b, c, d]: [Point; 4], t: f64) -> Point {
    let s = 1.0 - t;
    let blend = |a: f64, b: f64, c: f64, d: f64| {
        s * s * s * a + 3.0 * s * t * (s * b + t * c) + t * t * t * d
    };
    Point { x: blend(a.x, b.x, c.x, d.x), y: blend(a.y, b.y, c.y, d.y) }
}
