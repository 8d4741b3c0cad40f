//! Where arms seem to be, in 32 frames at once, and the angles that cover the most of it.
//!
//! A pixel has one SIMD lane for each frame, so trying a pair of angles on all the frames
//! costs little more than trying it on one.

use std::array::from_fn;
use std::f32::consts::TAU;
use std::ops::{Add, Sub};

use pendulum_physics::task::yield_now;
use wide::{CmpGt, i16x8};

use crate::backdrop::Backdrop;
use crate::geometry::{Point, direction, distance_to_segment};
use crate::image::Image;

pub const FRAMES: usize = 32;
/// Each arm is tried at this many angles.
const ANGLES: usize = 90;
/// The evidence at a pixel that is unlike the backdrop, before `DOUBT` is taken off.
const FULL: f32 = 250.0;
/// An arm over bare backdrop loses this much at each pixel.
const DOUBT: i16 = 50;
/// A bar is looked for at this many places along it.
const PROBES: usize = 8;

/// A number for each frame.
#[derive(Clone, Copy, Default)]
pub struct Lanes([i16x8; FRAMES / 8]);

impl Lanes {
    pub const LEAST: Self = Self([i16x8::new([i16::MIN; 8]); FRAMES / 8]);

    fn splat(value: i16) -> Self {
        Self([i16x8::splat(value); FRAMES / 8])
    }

    #[inline(always)]
    fn with(self, other: Self, each: impl Fn(i16x8, i16x8) -> i16x8) -> Self {
        Self(from_fn(|i| each(self.0[i], other.0[i])))
    }

    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        self.with(other, i16x8::max)
    }

    /// For a factor from 0 to 1.
    #[inline(always)]
    fn times(self, factor: f32) -> Self {
        self.with(Self::splat((factor * 32767.0) as i16), i16x8::mul_scale_round)
    }

    #[inline(always)]
    pub fn get(&self, frame: usize) -> i16 {
        self.0[frame / 8].as_array_ref()[frame % 8]
    }
}

impl Add for Lanes {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.with(other, Add::add)
    }
}

impl Sub for Lanes {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.with(other, Sub::sub)
    }
}

/// Which parts of the arms can be seen best.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Bars,
    Bobs,
}

/// A pendulum's place and size, in some image's pixels or in the scene.
#[derive(Clone, Copy, Debug)]
pub struct Outline {
    pub pivot: Point,
    pub lengths: [f32; 2],
    /// Of a bar or a bob.
    pub width: f32,
    pub shape: Shape,
}

impl Outline {
    pub fn reach(&self) -> f32 {
        self.lengths[0] + self.lengths[1]
    }

    /// The same pendulum at another scale, with its pivot at `pivot`.
    pub fn scaled(self, scale: f32, pivot: Point) -> Self {
        let lengths = self.lengths.map(|length| length * scale);
        Self { pivot, lengths, width: self.width * scale, ..self }
    }

    /// The pivot, the elbow and the tip.
    pub fn joints(&self, angles: [f32; 2]) -> [Point; 3] {
        let elbow = self.pivot + direction(angles[0]) * self.lengths[0];
        [self.pivot, elbow, elbow + direction(angles[1]) * self.lengths[1]]
    }

    /// How far along an arm to look for it.
    fn probes(&self, arm: usize) -> Vec<f32> {
        let count = if self.shape == Shape::Bars { PROBES } else { 1 };
        (1..=count).map(|k| self.lengths[arm] * k as f32 / count as f32).collect()
    }
}

pub struct Evidence {
    pub width: usize,
    pub height: usize,
    pub frames: usize,
    cells: Vec<Lanes>,
}

impl Evidence {
    /// It has a cell for every `stride`th pixel of the first 32 images. A difference of
    /// `threshold` counts for half, and things about `width` cells wide count the most.
    pub async fn of(
        images: &[Image],
        backdrop: &Backdrop,
        stride: usize,
        threshold: f32,
        width: f32,
    ) -> Self {
        let frames = images.len().min(FRAMES);
        let [columns, lines] =
            [images[0].width, images[0].height].map(|n| n.div_ceil(stride));
        let mut cells = Vec::with_capacity(columns * lines);
        for y in 0..lines {
            for x in 0..columns {
                let mut values = [[0; 8]; FRAMES / 8];
                for (value, image) in values.as_flattened_mut().iter_mut().zip(images) {
                    let excess = backdrop.excess(image, stride * (y * image.width + x));
                    *value = (FULL * excess / (excess + threshold * threshold)) as i16;
                }
                cells.push(Lanes(values.map(i16x8::from)));
            }
            yield_now().await;
        }
        let mut all = Self { width: columns, height: lines, frames, cells };

        // A morphological closing fills the gaps in open-work, and leaves solid bars alone.
        let radius = (0.4 * width) as usize;
        all = all.extreme(radius, i16x8::max).await.extreme(radius, i16x8::min).await;
        // Blurring makes a bar's middle its best place. Taking off a wider blur leaves
        // little of a hand, or of a person walking by.
        let surround = all.blurred(((1.5 * width) as usize).clamp(2, 50));
        for radius in [0.35 * width, 0.25 * width].map(|r| (r.round() as usize).min(50))
        {
            yield_now().await;
            all = all.blurred(radius);
        }
        for (cell, around) in all.cells.iter_mut().zip(surround.cells) {
            *cell =
                (*cell - around.times(0.7)).max(Lanes::default()) - Lanes::splat(DOUBT);
        }
        all
    }

    /// The greatest or the least in a square, which is grown a cell at a time.
    async fn extreme(
        mut self,
        radius: usize,
        pick: impl Fn(i16x8, i16x8) -> i16x8 + Copy,
    ) -> Self {
        for step in [1, self.width].repeat(radius) {
            let before = self.cells.clone();
            for (cell, three) in
                self.cells[step..].iter_mut().zip(before.windows(2 * step + 1))
            {
                *cell = cell.with(three[0], pick).with(three[2 * step], pick);
            }
            yield_now().await;
        }
        self
    }

    /// The mean over a square, by running sums along the lines and then down the columns.
    fn blurred(&self, radius: usize) -> Self {
        let share = 1.0 / (2 * radius + 1) as f32;
        let pass = |from: &[Lanes],
                    [count, step]: [usize; 2],
                    [runs, gap]: [usize; 2]| {
            let mut to = vec![Lanes::default(); from.len()];
            for first in (0..runs).map(|run| run * gap) {
                let at = |i: usize| {
                    if i < count { from[first + i * step] } else { Lanes::default() }
                };
                let mut sum = (0..radius).fold(Lanes::default(), |sum, i| sum + at(i));
                for i in 0..count {
                    sum = sum + at(i + radius);
                    to[first + i * step] = sum.times(share);
                    sum = sum - at(i.wrapping_sub(radius));
                }
            }
            to
        };
        let (along, down) = ([self.width, 1], [self.height, self.width]);
        Self { cells: pass(&pass(&self.cells, along, down), down, along), ..*self }
    }

    /// Outside the picture there is no evidence either way.
    #[inline(always)]
    pub fn at(&self, [x, y]: [i32; 2]) -> Lanes {
        if (x as usize) < self.width && (y as usize) < self.height {
            self.cells[y as usize * self.width + x as usize]
        } else {
            Lanes::splat(-DOUBT / 4)
        }
    }

    /// One frame's evidence. Outside the picture, it is that of the nearest cell.
    #[inline(always)]
    pub fn one(&self, [x, y]: [i32; 2], frame: usize) -> i16 {
        let [x, y] = [(x, self.width), (y, self.height)]
            .map(|(at, n)| (at.max(0) as usize).min(n - 1));
        self.cells[y * self.width + x].get(frame)
    }

    /// The sum over the frames.
    pub fn total(&self, lanes: &Lanes) -> f32 {
        (0..self.frames).map(|frame| i32::from(lanes.get(frame))).sum::<i32>() as f32
    }

    /// For each angle of the upper arm: the most evidence under both arms, and which angle
    /// of the lower arm has it.
    fn sweep(&self, outline: &Outline) -> Vec<(Lanes, Lanes)> {
        let directions: [Point; ANGLES] = from_fn(|k| direction(angle(k)));
        let [upper, lower] = [0, 1].map(|arm| outline.probes(arm));
        // Places are in sixteenths of a cell, and are rounded only when they are added up.
        let fixed = |point: Point| [point.x, point.y].map(|x| (16.0 * x) as i32);
        let cell = |a: [i32; 2], b: [i32; 2]| {
            self.at([(a[0] + b[0] + 8) >> 4, (a[1] + b[1] + 8) >> 4])
        };
        let offsets: Vec<Vec<[i32; 2]>> = (directions.iter())
            .map(|along| lower.iter().map(|&far| fixed(along * far)).collect())
            .collect();
        // Where the lower arm lies over the upper, the evidence is counted only once.
        let hidden: [usize; ANGLES] = from_fn(|bend| {
            let upper = [Point::new(0.0, -outline.lengths[0]), Point::zeros()];
            let is_over = |far: &&f32| {
                distance_to_segment(directions[bend] * **far, upper)
                    < 0.8 * outline.width
            };
            lower.iter().take_while(is_over).count()
                * usize::from(outline.shape == Shape::Bars)
        });
        let share = match outline.shape {
            Shape::Bars => outline.lengths[0] / outline.reach(),
            Shape::Bobs => 0.5,
        };

        let with_upper_at = |first: usize| {
            let along = directions[first];
            let under_upper = (upper.iter()).fold(Lanes::default(), |sum, &far| {
                sum + cell(fixed(outline.pivot), fixed(along * far))
            });
            let elbow = fixed(outline.pivot + along * outline.lengths[0]);
            let (mut best, mut which) = (Lanes::LEAST, Lanes::default());
            for (second, offsets) in offsets.iter().enumerate() {
                let clear = &offsets[hidden[(second + ANGLES - first) % ANGLES]..];
                let sum = clear
                    .iter()
                    .fold(Lanes::default(), |sum, &it| sum + cell(elbow, it));
                let is_better = sum.with(best, CmpGt::cmp_gt);
                which = which.with(is_better, |old, mask| {
                    mask.blend(i16x8::splat(second as i16), old)
                });
                best = best.max(sum);
            }
            (under_upper.times(share) + best.times(1.0 - share), which)
        };
        (0..ANGLES).map(with_upper_at).collect()
    }

    /// How much evidence this pendulum can cover. It compares outlines of one shape.
    pub fn score(&self, outline: &Outline) -> f32 {
        let best = self
            .sweep(outline)
            .into_iter()
            .map(|(sum, _)| sum)
            .fold(Lanes::LEAST, Lanes::max);
        self.total(&best)
            * if outline.shape == Shape::Bars { outline.reach() } else { 1.0 }
    }

    /// Each frame's likeliest pairs of angles, with the best first.
    pub fn peaks(&self, outline: &Outline) -> Vec<Vec<[f32; 2]>> {
        let sweep = self.sweep(outline);
        let of_frame = |frame: usize| {
            let sum = |first: usize| sweep[first % ANGLES].0.get(frame);
            let is_peak = |&k: &usize| {
                (1..=2).all(|d| sum(k) >= sum(k + d) && sum(k) > sum(k + ANGLES - d))
            };
            let mut peaks: Vec<usize> = (0..ANGLES).filter(is_peak).collect();
            peaks.sort_by_key(|&k| -sum(k));
            let best = peaks.first().map_or(0, |&k| sum(k));
            let good = peaks
                .into_iter()
                .take(3)
                .filter(|&k| sum(k) >= best - 2 * best.abs() / 5);
            good.map(|k| [angle(k), angle(sweep[k].1.get(frame) as usize)]).collect()
        };
        (0..self.frames).map(of_frame).collect()
    }
}

fn angle(index: usize) -> f32 {
    TAU * index as f32 / ANGLES as f32
}
