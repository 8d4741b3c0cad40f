//! Finds the pivot of a bob on a thin rod. The bob's own picture cannot show it, and the rod
//! may be too faint to be seen in any one frame.

use nalgebra::{Matrix3, Vector3};
use pendulum_physics::task::yield_now;

use crate::geometry::{Point, length, median};
use crate::image::{Colour, Image, energy};
use crate::pose::Pose;
use crate::rig::Rig;
use crate::sprite::opacity;

/// An upper arm is a thin rod if its middle covers fewer pixels across than this.
const THIN: f32 = 2.5;
/// The rod is seen if it changes the backdrop by this many levels, on average.
const MIN_CHANGE: f32 = 1.5;

impl Rig {
    pub fn has_thin_rod(&self) -> bool {
        let sprite = &self.sprites[0];
        let half = sprite.half_width as f32;
        let middle = sprite.at(0.5 * sprite.length, 0.0, half);
        middle.is_none_or(|dab| 2.0 * half * opacity(dab.paint) < THIN)
    }

    /// Moves the pivot to where the rods meet or, if they cannot be seen, to the centre of the
    /// bob's circle. That is second best, because a slant moves the centre of an arc.
    pub async fn centre_on_rod(&mut self, posed: &mut [(&Image, Pose)]) {
        let elbows: Vec<Point> = posed.iter().map(|(_, pose)| pose.joints[1]).collect();
        let centre = centre_of(&elbows, self.outline.pivot, self.outline.lengths[0]);
        let mut best = (0.0, self.outline.pivot);
        for (step, count) in [(0.025 * self.outline.lengths[0], 8), (0.4, 3)] {
            let around = best.1;
            for y in -count..=count {
                for x in -count..=count {
                    let pivot = around + Point::new(x as f32, y as f32) * step;
                    let change = self.change_along_rods(pivot, posed);
                    best = if change > best.0 { (change, pivot) } else { best };
                }
                yield_now().await;
            }
        }
        let pivot = if best.0 > MIN_CHANGE { best.1 } else { centre };
        self.outline.pivot = pivot;
        self.outline.lengths[0] =
            median(elbows.iter().map(|elbow| length(elbow - pivot)));
        posed.iter_mut().for_each(|(_, pose)| pose.joints[0] = pivot);
    }

    /// The mean change to the backdrop between a pivot and each frame's bob, in levels.
    fn change_along_rods(&self, pivot: Point, posed: &[(&Image, Pose)]) -> f32 {
        const PARTS: [f32; 6] = [0.15, 0.23, 0.31, 0.4, 0.5, 0.6];
        // The other bob may cross the rod.
        let limit = Colour::splat(0.3 * self.contrast);
        let mut sum = Colour::ZERO;
        for (image, pose) in posed {
            for at in PARTS.map(|part| pivot.lerp(&pose.joints[1], part)) {
                if let (Some(seen), Some(usual)) =
                    (image.at(at), self.backdrop.image.at(at))
                {
                    sum += (seen - usual).fast_max(-limit).fast_min(limit);
                }
            }
        }
        energy(sum).sqrt() / (PARTS.len() * posed.len()) as f32
    }
}

/// The centre of the circle through some points, by damped Gauss–Newton with Cauchy's weights.
fn centre_of(points: &[Point], mut centre: Point, mut radius: f32) -> Point {
    for _ in 0..8 {
        let (mut matrix, mut gradient) = (Matrix3::identity() * 0.01, Vector3::zeros());
        for point in points {
            let far = length(point - centre).max(1.0);
            let (slopes, residual) = (((point - centre) / far).push(1.0), far - radius);
            let weight = 1.0 / (1.0 + residual * residual);
            matrix += slopes * slopes.transpose() * weight;
            gradient += slopes * (weight * residual);
        }
        let step = matrix.cholesky().map_or(Vector3::zeros(), |it| it.solve(&gradient));
        (centre, radius) = (centre + step.xy(), radius + step.z);
    }
    centre
}
