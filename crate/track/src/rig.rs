//! All that is known of how the pendulum looks, and the drawing of it over the backdrop.

use std::ops::Range;

use crate::backdrop::Backdrop;
use crate::evidence::Outline;
use crate::geometry::Point;
use crate::image::{Colour, Image, colour_of, is_seen};
use crate::pose::{Axes, Pose, SHARP};
use crate::shadow::Shadow;
use crate::sprite::{Dab, Sprite, opacity, over};

/// In the pixels of a window around the pivot.
#[derive(Clone)]
pub struct Rig {
    pub outline: Outline,
    pub sprites: [Sprite; 2],
    /// Which arm is nearer the camera.
    pub front: usize,
    pub backdrop: Backdrop,
    /// How far the arms' colours are from the backdrop's, in levels.
    pub contrast: f32,
    /// How far the pivot may be from its usual place in one frame, in pixels.
    pub play: f32,
    pub shadow: Option<Shadow>,
}

/// A sprite, laid between two joints.
pub struct Placed<'a> {
    sprite: &'a Sprite,
    axes: Axes,
    blur: [f32; 2],
    per_length: f32,
}

impl<'a> Placed<'a> {
    pub fn new(sprite: &'a Sprite, pose: &Pose, arm: usize) -> Self {
        let axes = pose.axes(arm);
        Self { sprite, axes, blur: pose.blur[arm], per_length: 1.0 / axes.length }
    }

    /// The paint at a point, and how far along and across the arm that is, in arms.
    #[inline(always)]
    pub fn at(&self, point: Point) -> Option<(Dab, Point)> {
        let offset = point - self.axes.root;
        let part = offset.dot(&self.axes.along) * self.per_length;
        let blur = self.blur[0] + (self.blur[1] - self.blur[0]) * part.clamp(0.0, 1.0);
        let across = offset.dot(&self.axes.across);
        Some((
            self.sprite.at(part * self.sprite.length, across, blur)?,
            Point::new(part, across * self.per_length),
        ))
    }

    /// The pixels of a line of the image that its rectangle covers.
    fn span(&self, y: f32, width: usize) -> Range<usize> {
        let Axes { root, along, across, length } = self.axes;
        let side =
            self.sprite.half_width as f32 + self.blur[0].max(self.blur[1]) - SHARP;
        let ends = [self.sprite.first, self.sprite.last()]
            .map(|it| it * length / self.sprite.length);
        let (mut from, mut to) = (0.0f32, width as f32);
        for (axis, limits) in [(along, ends), (across, [-side, side])] {
            let [a, b] =
                limits.map(|limit| root.x + (limit - (y - root.y) * axis.y) / axis.x);
            (from, to) = (from.max(a.min(b)), to.min(a.max(b) + 1.0));
        }
        from as usize..to as usize
    }
}

/// A pixel that at least one arm has paint on.
#[derive(Clone, Copy)]
pub struct Covered {
    pub index: usize,
    pub seen: Colour,
    pub backdrop: Colour,
    /// As `Placed::at` gives them, for the arm behind and then the one in front.
    pub dabs: [Option<(Dab, Point)>; 2],
}

impl Covered {
    pub fn point(&self, image: &Image) -> Point {
        Point::new((self.index % image.width) as f32, (self.index / image.width) as f32)
    }

    /// Of both arms together.
    #[inline(always)]
    pub fn opacity(&self) -> f32 {
        let clear =
            |k: usize| self.dabs[k].map_or(1.0, |(dab, _)| 1.0 - opacity(dab.paint));
        1.0 - clear(0) * clear(1)
    }

    /// The colour with the arm behind, and with both arms.
    #[inline(always)]
    pub fn layers(&self) -> [Colour; 2] {
        let lay = |k: usize, under| {
            self.dabs[k].map_or(under, |(dab, _)| over(dab.paint, under))
        };
        let behind = lay(0, self.backdrop);
        [behind, lay(1, behind)]
    }
}

impl Rig {
    /// The arm behind, and then the one in front.
    pub fn order(&self) -> [usize; 2] {
        [1 - self.front, self.front]
    }

    /// Visits the pixels of an image that the arms cover in this pose.
    #[inline(always)]
    pub fn draw(&self, pose: &Pose, image: &Image, mut visit: impl FnMut(Covered)) {
        let placed = self.order().map(|arm| Placed::new(&self.sprites[arm], pose, arm));
        for y in 0..image.height {
            let spans = placed.each_ref().map(|arm| arm.span(y as f32, image.width));
            let rest = spans[1].clone().filter(|x| !spans[0].contains(x));
            for x in spans[0].clone().chain(rest) {
                let (index, point) =
                    (y * image.width + x, Point::new(x as f32, y as f32));
                let dab = |k: usize| {
                    if spans[k].contains(&x) { placed[k].at(point) } else { None }
                };
                let dabs = [dab(0), dab(1)];
                let (pixel, behind) =
                    (image.pixels[index], self.backdrop.image.pixels[index]);
                if (dabs[0].is_some() || dabs[1].is_some())
                    && is_seen(pixel)
                    && is_seen(behind)
                {
                    visit(Covered {
                        index,
                        seen: colour_of(pixel),
                        backdrop: colour_of(behind),
                        dabs,
                    });
                }
            }
        }
    }
}
