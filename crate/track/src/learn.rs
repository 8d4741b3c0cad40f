//! From a rough outline to a rig: the poses give the sprites, and the sprites better poses.

use std::borrow::Cow;

use pendulum_physics::task::yield_now;

use crate::backdrop::Backdrop;
use crate::evidence::{Evidence, FRAMES, Outline, Shape};
use crate::geometry::{
    Point, Window, distance_to_segment, length, median, quantile, wrap,
};
use crate::image::{Image, colour_of};
use crate::paint::Painter;
use crate::pose::{Pose, SHARP};
use crate::refine::Match;
use crate::rig::Rig;
use crate::shadow::Shadow;
use crate::survey::Survey;

/// A difference from the backdrop of this fraction of the contrast is half an arm.
pub const THRESHOLD: f32 = 0.35;
/// A window reaches this many times as far as the arms.
const MARGIN: f32 = 1.25;

/// A match of this quality needs no rival.
const SURE: f32 = 0.7;

/// The play of a pivot that keeps still, and the least that is more than noise, in pixels.
const NO_PLAY: f32 = 0.02;
const MIN_PLAY: f32 = 0.4;

/// How much care to take.
#[derive(Clone, Copy)]
pub struct Effort {
    /// The pendulum's reach in the window, in pixels.
    pub reach: f32,
    pub frames: usize,
    pub rounds: usize,
}

/// A rig, and how it fares on the survey's frames.
pub struct Lesson {
    pub rig: Rig,
    pub window: Window,
    pub matches: Vec<Match>,
    /// The area of the scene whose change it explains, in a usual frame.
    pub area: f32,
    /// The same, as a fraction of all the change within the arms' reach.
    pub explained: f32,
}

impl Lesson {
    /// `outline` is in the scene.
    pub async fn learn(survey: &Survey, outline: Outline, effort: Effort) -> Self {
        let step =
            (outline.reach() / effort.reach).max(0.75 * survey.pictures[0].step());
        let window = Window::around(
            outline.pivot,
            MARGIN * outline.reach() + outline.width,
            step,
        );
        let outline = outline.scaled(1.0 / step, window.pixel_at(outline.pivot));
        let mut images = survey.images(window, effort.frames).await;
        let plain = Backdrop::of(&mut images).await;
        let contrast = survey.contrast;

        let starts = search(&images, &plain, &outline, contrast).await;
        let posed: Vec<_> = images
            .iter()
            .zip(starts)
            .filter_map(|(image, all)| Some((image, *all.first()?)))
            .collect();
        let backdrop = uncovered(&plain, &posed, &outline, None).await;
        let painter = Painter { outline: &outline, backdrop: &backdrop, contrast };
        let front = usize::from(outline.shape == Shape::Bars);
        let sprites = painter.sprites(front, &posed).await;

        let mut rig = Rig {
            outline,
            sprites,
            front,
            backdrop,
            contrast,
            play: NO_PLAY,
            shadow: None,
        };

        let mut matches = rig.find_all(&images, &[]).await;
        for round in 0..effort.rounds {
            let posed = trusted(&images, &matches);
            rig.shadow = Shadow::of(&rig, &posed).await;
            let mut lit = Vec::new();
            for (image, pose) in &posed {
                lit.push(rig.lit(pose, image));
                yield_now().await;
            }
            let mut posed: Vec<_> =
                lit.iter().zip(posed).map(|(image, it)| (&**image, it.1)).collect();
            let has_thin_rod = outline.shape == Shape::Bobs && rig.has_thin_rod();
            if !has_thin_rod {
                rig.measure_play(&mut posed).await;
            }
            rig.adjust(&mut posed).await;
            if has_thin_rod {
                rig.centre_on_rod(&mut posed).await;
            }
            rig.backdrop = uncovered(&plain, &posed, &rig.outline, Some(&rig)).await;
            rig = repainted(rig, &posed, round == 1 && outline.shape == Shape::Bars)
                .await;
            matches = rig.find_all(&images, &matches).await;
        }

        let mut audits = Vec::new();
        for (image, found) in images.iter().zip(&matches) {
            audits.push(audit(&rig, &plain, &rig.lit(&found.pose, image), &found.pose));
            yield_now().await;
        }
        let area =
            median(audits.iter().map(|[before, after]| before - after)) * step * step;
        let explained =
            median(audits.iter().map(|[before, after]| 1.0 - after / (before + 1.0)));
        Self { rig, window, matches, area, explained }
    }

    /// In the scene.
    pub fn outline(&self) -> Outline {
        let outline = self.rig.outline;
        outline.scaled(self.window.step, self.window.in_scene(outline.pivot))
    }

    /// The usual quality of an arm's match.
    pub fn quality(&self, arm: usize) -> f32 {
        median(self.matches.iter().map(|found| found.quality(arm)))
    }

    /// How much of an arm usually shows, in pixels.
    pub fn showing(&self, arm: usize) -> f32 {
        median(self.matches.iter().map(|found| found.expected[arm]))
    }

    /// How far an angle, which is worked out from both arms', strays from its usual value, rad.
    pub fn spread(&self, angle: fn([f32; 2]) -> f32) -> f32 {
        let all = || self.matches.iter().map(|found| angle(found.pose.angles()));
        let about = |usual: f32| quantile(all().map(|it| wrap(it - usual).abs()), 0.7);
        all().map(about).fold(f32::MAX, f32::min)
    }
}

/// Each image's likeliest poses, by the evidence alone.
async fn search(
    images: &[Image],
    backdrop: &Backdrop,
    outline: &Outline,
    contrast: f32,
) -> Vec<Vec<Pose>> {
    let stride = if outline.reach() > 60.0 { 2 } else { 1 };
    let small = outline.scaled(1.0 / stride as f32, outline.pivot / stride as f32);
    let mut all = Vec::new();
    for some in images.chunks(FRAMES) {
        let evidence =
            Evidence::of(some, backdrop, stride, THRESHOLD * contrast, small.width)
                .await;
        for peaks in evidence.peaks(&small) {
            all.push(
                peaks.into_iter().map(|it| Pose::sharp(outline.joints(it))).collect(),
            );
        }
    }
    all
}

impl Rig {
    /// Each image's likeliest poses, by the evidence alone.
    pub async fn search(&self, images: &[Image]) -> Vec<Vec<Pose>> {
        search(images, &self.backdrop, &self.outline, self.contrast).await
    }

    /// The image without the shadow that the arms cast in this pose.
    fn lit<'a>(&self, pose: &Pose, image: &'a Image) -> Cow<'a, Image> {
        self.shadow
            .map_or(Cow::Borrowed(image), |it| Cow::Owned(it.lifted(self, pose, image)))
    }

    /// The best match near a pose that was `expected`, or near any that `search` gave.
    pub fn best_of(
        &self,
        expected: Option<Pose>,
        found: &[Pose],
        image: &Image,
    ) -> Match {
        let near = (0.5 * self.outline.width).max(0.04 * self.outline.reach());
        let blur = expected.map_or([[SHARP; 2]; 2], |pose| pose.blur);
        let mut starts: Vec<Pose> =
            found.iter().map(|&pose| Pose { blur, ..pose }).collect();
        if let Some(pose) = expected {
            let is_confirmed =
                starts.first().is_none_or(|first| first.distance(&pose) < near);
            starts.insert(usize::from(!is_confirmed), pose);
        }
        let hanging = Pose::sharp(self.outline.joints([0.0; 2]));
        let mut best = self.refine(starts.first().unwrap_or(&hanging), image);
        for (rank, start) in starts.iter().enumerate().skip(1) {
            let is_sure = rank > 1 && best.quality(0).min(best.quality(1)) > SURE;
            if !is_sure && best.pose.distance(start) > near {
                let rival = self.refine(start, image);
                best = if rival.gain > best.gain { rival } else { best };
            }
        }
        match self.shadow {
            Some(_) => self.refine(&best.pose, &self.lit(&best.pose, image)),
            None => best,
        }
    }

    /// Lets the pivot move, and leaves it free if it does. A stand may sway, and a camera's
    /// shake cannot be undone against a bare wall, or for things at two distances.
    async fn measure_play(&mut self, posed: &mut [(&Image, Pose)]) {
        self.play = 0.02 * self.outline.reach();
        let mut freed = Vec::new();
        for (image, pose) in posed.iter() {
            freed.push(self.refine(pose, image).pose);
            yield_now().await;
        }
        let middle =
            Point::from_fn(|k, _| median(freed.iter().map(|pose| pose.joints[0][k])));
        let spread = median(freed.iter().map(|pose| length(pose.joints[0] - middle)));
        self.play = if spread > MIN_PLAY { spread } else { NO_PLAY };
        if spread > MIN_PLAY {
            posed.iter_mut().zip(freed).for_each(|((_, pose), free)| *pose = free);
        }
    }

    async fn find_all(&self, images: &[Image], before: &[Match]) -> Vec<Match> {
        let mut matches = Vec::new();
        for (i, (image, starts)) in
            images.iter().zip(self.search(images).await).enumerate()
        {
            let earlier = before.get(i).map(|Match { pose, .. }| Pose {
                joints: [self.outline.pivot, pose.joints[1], pose.joints[2]],
                ..*pose
            });
            matches.push(self.best_of(earlier, &starts, image));
            yield_now().await;
        }
        matches
    }
}

/// The frames that match about as well as most do, with their poses.
fn trusted<'a>(images: &'a [Image], matches: &[Match]) -> Vec<(&'a Image, Pose)> {
    let worse = |found: &Match| found.quality(0).min(found.quality(1));
    let usual = median(matches.iter().map(worse));
    let good = images
        .iter()
        .zip(matches)
        .filter(|(_, it)| worse(it) >= usual - 0.4 * usual.abs());
    good.map(|(image, found)| (image, found.pose)).collect()
}

/// The backdrop, from only those pixels that the arms leave clear.
async fn uncovered(
    plain: &Backdrop,
    posed: &[(&Image, Pose)],
    outline: &Outline,
    rig: Option<&Rig>,
) -> Backdrop {
    let mut masked = Vec::new();
    for (image, pose) in posed {
        let mut copy = (*image).clone();
        let radius = 0.7 * outline.width + 1.5;
        for ends in [pose.ends(0), pose.ends(1)] {
            let (low, high) = (ends[0].inf(&ends[1]), ends[0].sup(&ends[1]));
            let range = |k: usize, side: usize| {
                (low[k] - radius) as usize..side.min((high[k] + radius) as usize + 1)
            };
            for y in range(1, image.height) {
                for x in range(0, image.width) {
                    if distance_to_segment(Point::new(x as f32, y as f32), ends)
                        < radius
                    {
                        copy.pixels[y * image.width + x][3] = 0;
                    }
                }
            }
        }
        if let Some(rig) = rig {
            rig.draw(pose, image, |pixel| {
                if pixel.opacity() > 0.2 {
                    copy.pixels[pixel.index][3] = 0;
                }
            });
        }
        masked.push(copy);
        yield_now().await;
    }
    if masked.is_empty() { plain.clone() } else { plain.without_arms(&masked).await }
}

/// The rig with new sprites. If `is_order_open`, each arm is tried in front.
async fn repainted(rig: Rig, posed: &[(&Image, Pose)], is_order_open: bool) -> Rig {
    let painter = Painter {
        outline: &rig.outline,
        backdrop: &rig.backdrop,
        contrast: rig.contrast,
    };
    let same = Rig { sprites: painter.sprites(rig.front, posed).await, ..rig.clone() };
    if !is_order_open {
        return same;
    }
    let front = 1 - rig.front;
    let other =
        Rig { sprites: painter.sprites(front, posed).await, front, ..rig.clone() };
    // Only the frames in which the arms are most folded show which is in front.
    let bend = |pose: &Pose| wrap(pose.angles()[1] - pose.angles()[0]).abs();
    let folded = quantile(posed.iter().map(|(_, pose)| bend(pose)), 0.9);
    let mut better = 0.0;
    for (image, pose) in posed.iter().filter(|(_, pose)| bend(pose) >= folded) {
        better += other.compare(pose, image).gain - same.compare(pose, image).gain;
        yield_now().await;
    }
    if better > 0.0 { other } else { same }
}

/// How many pixels of an image differ from the plain backdrop, and how many from the rig.
fn audit(rig: &Rig, plain: &Backdrop, image: &Image, pose: &Pose) -> [f32; 2] {
    let mut drawn: Vec<_> =
        rig.backdrop.image.pixels.iter().map(|&it| colour_of(it)).collect();
    rig.draw(pose, image, |pixel| drawn[pixel.index] = pixel.layers()[1]);
    let scale = (0.5 * rig.contrast).powi(4);
    let count = |excess: f32| excess * excess / (excess * excess + scale);
    let mut counts = [0.0; 2];
    for (index, &drawn) in drawn.iter().enumerate() {
        counts[0] += count(plain.excess(image, index));
        counts[1] += count(plain.excess_over(drawn, image, index));
    }
    counts
}
