//! Points, and the maps between one picture's pixels and another's.
//!
//! The *scene* is the upright picture as it would be if the camera kept still. Its points
//! are measured from the top left corner. In an image, whole numbers are pixels' centres.

use nalgebra::{Matrix3, Vector2};

/// With y down.
pub type Point = Vector2<f32>;
/// A homography.
pub type Map = Matrix3<f32>;

#[inline(always)]
pub fn apply(map: &Map, point: Point) -> Point {
    let mapped = map * point.push(1.0);
    mapped.xy() * (1.0 / mapped.z)
}

/// Multiplies by `scale`, and then adds `shift`.
pub fn scaling(scale: f32, shift: Point) -> Map {
    Map::new(scale, 0.0, shift.x, 0.0, scale, shift.y, 0.0, 0.0, 1.0)
}

/// From a grid of pixels to one whose pixels are twice as wide.
pub fn halving() -> Map {
    scaling(0.5, Point::repeat(-0.25))
}

/// The direction at this angle from straight down.
pub fn direction(angle: f32) -> Point {
    Point::new(angle.sin(), angle.cos())
}

pub fn angle_of(arm: Point) -> f32 {
    arm.x.atan2(arm.y)
}

/// The same angle, within ±π.
pub fn wrap(angle: f32) -> f32 {
    use std::f32::consts::TAU;
    angle - TAU * (angle / TAU).round()
}

/// A quarter turn.
pub fn across(along: Point) -> Point {
    Point::new(along.y, -along.x)
}

/// nalgebra's own `norm` takes its square root in software.
#[inline(always)]
pub fn length(vector: Point) -> f32 {
    vector.norm_squared().sqrt()
}

pub fn distance_to_segment(point: Point, [from, to]: [Point; 2]) -> f32 {
    let (arm, offset) = (to - from, point - from);
    length(offset - arm * (offset.dot(&arm) / arm.norm_squared()).clamp(0.0, 1.0))
}

/// A grid of pixels over some of the scene.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    /// The centre of its first pixel.
    pub origin: Point,
    /// A pixel's width.
    pub step: f32,
    pub width: usize,
    pub height: usize,
}

impl Window {
    /// All of a picture of this size, in about so many pixels, but no more than it has.
    pub fn whole(size: Point, pixels: f32) -> Self {
        let step = (size.x * size.y / pixels).sqrt().max(1.0);
        let [width, height] = [size.x, size.y].map(|side| (side / step) as usize);
        Self { origin: Point::repeat(step / 2.0), step, width, height }
    }

    pub fn around(centre: Point, radius: f32, step: f32) -> Self {
        let half = (radius / step).ceil();
        let side = 2 * half as usize + 1;
        Self {
            origin: centre.add_scalar(-half * step),
            step,
            width: side,
            height: side,
        }
    }

    pub fn to_scene(self) -> Map {
        scaling(self.step, self.origin)
    }

    pub fn in_scene(&self, pixel: Point) -> Point {
        self.origin + pixel * self.step
    }

    pub fn pixel_at(&self, point: Point) -> Point {
        (point - self.origin) / self.step
    }
}

/// The value that this `fraction` of the values lie below, or zero if there are none.
pub fn quantile(values: impl IntoIterator<Item = f32>, fraction: f32) -> f32 {
    let mut values: Vec<f32> = values.into_iter().collect();
    let Some(last) = values.len().checked_sub(1) else { return 0.0 };
    let rank = (last as f32 * fraction).round() as usize;
    *values.select_nth_unstable_by(rank, f32::total_cmp).1
}

pub fn median(values: impl IntoIterator<Item = f32>) -> f32 {
    quantile(values, 0.5)
}
