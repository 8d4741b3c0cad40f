//! Learns an arm's sprite from frames in which its pose is roughly known.
//!
//! A texel with paint P and opacity a, over a backdrop B, changes it by P − aB. So both
//! follow from a robust regression over the frames, where the backdrop varies enough.

use pendulum_physics::task::yield_now;

use crate::backdrop::Backdrop;
use crate::evidence::{Outline, Shape};
use crate::geometry::{distance_to_segment, median, quantile};
use crate::image::{Colour, Image, energy};
use crate::pose::Pose;
use crate::rig::Placed;
use crate::sprite::{Sprite, opacity};

/// How far a sprite may reach behind its root and beyond its end, in arms.
const TAILS: [f32; 2] = [1.0, 0.5];
/// A backdrop that varies by this many levels says as much of the opacity as its guess does.
const VARIED: f32 = 12.0;

/// What one frame shows at a texel.
struct Sight {
    change: Colour,
    backdrop: Colour,
    /// Which side of the axis it is on.
    is_left: bool,
}

pub struct Painter<'a> {
    pub outline: &'a Outline,
    pub backdrop: &'a Backdrop,
    pub contrast: f32,
}

impl Painter<'_> {
    /// The upper arm's sprite and the lower's, if this arm is in `front`.
    pub async fn sprites(
        &self,
        front: usize,
        frames: &[(&Image, Pose)],
    ) -> [Sprite; 2] {
        let near = self.sprite(front, frames, None).await;
        let far = self.sprite(1 - front, frames, Some(&near)).await;
        if front == 0 { [near, far] } else { [far, near] }
    }

    /// `in_front` is the other arm's sprite, if that arm can hide this one.
    async fn sprite(
        &self,
        arm: usize,
        frames: &[(&Image, Pose)],
        in_front: Option<&Sprite>,
    ) -> Sprite {
        let blur = |pose: &Pose| pose.blur[arm][0] + pose.blur[arm][1];
        let usual = quantile(frames.iter().map(|(_, pose)| blur(pose)), 0.6);
        let frames: &Vec<_> =
            &frames.iter().copied().filter(|it| blur(&it.1) <= usual).collect();
        let length = self.outline.lengths[arm];
        let first = -(TAILS[0] * length).round();
        let count = ((1.0 + TAILS[1]) * length - first) as usize;
        let half_width =
            (1.3 * self.outline.width).max(0.12 * self.outline.reach()) as usize + 2;
        let others: Vec<_> = frames
            .iter()
            .map(|(_, pose)| Some(Placed::new(in_front?, pose, 1 - arm)))
            .collect();

        let mut lines = Vec::new();
        for part in (0..count).map(|line| (first + line as f32) / length) {
            let mut texels = Vec::new();
            for across in (0..half_width).map(|texel| texel as f32 + 0.5) {
                let sights = self.sights(arm, frames, &others, part, across);
                let change = usual_change(&sights, frames.len());
                // Once past the arm's edge, there is no more of it.
                if self.is_faint(change)
                    && across
                        > (0.8 * self.outline.width).max(0.05 * self.outline.reach())
                            + 1.0
                {
                    break;
                }
                texels.push((sights, change));
            }
            // Over an even backdrop, the line's strongest texel is taken to be opaque.
            let strongest =
                texels.iter().map(|(_, change)| energy(*change)).fold(0.0, f32::max);
            let opaque = strongest.max((0.4 * self.contrast).powi(2));
            let paint = |(sights, change): &(Vec<Sight>, Colour)| {
                if self.is_faint(*change) {
                    return Colour::ZERO;
                }
                self.regress(sights, *change, (energy(*change) / opaque).sqrt())
            };
            lines.push(texels.iter().map(paint).collect());
            yield_now().await;
        }
        Sprite::new(length, first, &lines)
    }

    fn is_faint(&self, change: Colour) -> bool {
        energy(change) < (0.06 * self.contrast).max(2.5).powi(2)
    }

    /// What the frames show on both sides of the axis, where the other arm is not.
    fn sights(
        &self,
        arm: usize,
        frames: &[(&Image, Pose)],
        others: &[Option<Placed>],
        part: f32,
        across: f32,
    ) -> Vec<Sight> {
        // The bob at the elbow is the upper arm's.
        let is_bob = self.outline.shape == Shape::Bobs && arm == 1;
        if is_bob
            && part * self.outline.lengths[1]
                < self.outline.width.min(0.4 * self.outline.lengths[1])
        {
            return Vec::new();
        }
        let beyond = (part - part.clamp(0.0, 1.0)) * self.outline.lengths[arm];
        let clearance =
            (beyond.hypot(across) - 1.0).min(0.7 * self.outline.width + 1.5);
        let mut sights = Vec::with_capacity(2 * frames.len());
        for ((image, pose), other) in frames.iter().zip(others) {
            let axes = pose.axes(arm);
            for side in [-across, across] {
                let at =
                    axes.root + axes.along * (part * axes.length) + axes.across * side;
                let cover = other.as_ref().and_then(|other| other.at(at));
                if cover.is_some_and(|(dab, _)| opacity(dab.paint) > 0.3)
                    || distance_to_segment(at, pose.ends(1 - arm)) < clearance
                {
                    continue;
                }
                if let (Some(seen), Some(backdrop)) =
                    (image.at(at), self.backdrop.image.at(at))
                {
                    sights.push(Sight {
                        change: seen - backdrop,
                        backdrop,
                        is_left: side < 0.0,
                    });
                }
            }
        }
        sights
    }

    /// The paint, from first guesses at its change to the backdrop and at its opacity.
    fn regress(&self, sights: &[Sight], mut change: Colour, guess: f32) -> Colour {
        let scale = (0.3 * self.contrast).powi(2);
        let mut backdrop =
            sights.iter().map(|it| it.backdrop).sum::<Colour>() / sights.len() as f32;
        let mut opacity = guess;
        for _ in 0..3 {
            let (mut weights, mut mean_change, mut mean_shift) =
                (0.0, Colour::ZERO, Colour::ZERO);
            let (mut variance, mut covariance) = (Colour::ZERO, Colour::ZERO);
            for sight in sights {
                let (shift, more) = (sight.backdrop - backdrop, sight.change - change);
                let weight = (scale / (scale + energy(more + shift * opacity))).powi(2);
                weights += weight;
                mean_change += more * weight;
                mean_shift += shift * weight;
                variance += shift * shift * weight;
                covariance += shift * more * weight;
            }
            let (more, shift) = (mean_change / weights, mean_shift / weights);
            let variance = (variance / weights - shift * shift).reduce_add();
            let covariance = (covariance / weights - shift * more).reduce_add();
            opacity = ((VARIED.powi(2) * guess - covariance)
                / (VARIED.powi(2) + variance))
                .clamp(0.01, 1.0);
            (change, backdrop) = (change + more, backdrop + shift);
        }
        change + (backdrop + Colour::from([0.0, 0.0, 0.0, 1.0])) * opacity
    }
}

/// The median change to the backdrop, or none if too few frames show the texel. It is taken
/// on the side where it is less, since a shadow or the other arm may be on one side.
fn usual_change(sights: &[Sight], frames: usize) -> Colour {
    let on_side = |is_left: bool| {
        let side = || sights.iter().filter(move |it| it.is_left == is_left);
        let channel = |k: usize| median(side().map(|it| it.change.as_array_ref()[k]));
        (side().count() >= (frames / 5).max(3))
            .then(|| Colour::from([channel(0), channel(1), channel(2), 0.0]))
    };
    let sides = [true, false].into_iter().filter_map(on_side);
    sides.min_by(|a, b| energy(*a).total_cmp(&energy(*b))).unwrap_or_default()
}
