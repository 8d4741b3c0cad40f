//! From a rough outline to a rig: the poses give the sprites, and the sprites better poses.

use pendulum_physics::task::yield_now;

use crate::backdrop::Backdrop;
use crate::evidence::{Evidence, FRAMES, Outline};
use crate::geometry::{Point, Window, distance_to_segment, median, quantile, wrap};
use crate::image::{Image, colour_of};
use crate::paint::Painter;
use crate::pose::Pose;
use crate::refine::Match;
use crate::rig::Rig;
use crate::sprite::opacity;
use crate::survey::Survey;

/// A difference from the backdrop of this fraction of the contrast is half an arm.
pub const THRESHOLD: f32 = 0.35;
/// A window reaches this many times as far as the arms.
const MARGIN: f32 = 1.25;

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
        let sprites = painter.sprites(1, &posed).await;
        let play = if survey.shake.is_none() { 0.02 } else { 0.003 * outline.reach() };
        let mut rig = Rig { outline, sprites, front: 1, backdrop, contrast, play };

        let mut matches = rig.find_all(&images, &[]).await;
        for round in 0..effort.rounds {
            let mut posed = trusted(&images, &matches);
            rig.adjust(&mut posed).await;
            rig.backdrop = uncovered(&plain, &posed, &rig.outline, Some(&rig)).await;
            rig = repainted(rig, &posed, round == 1).await;
            matches = rig.find_all(&images, &matches).await;
        }

        let mut audits = Vec::new();
        for (image, found) in images.iter().zip(&matches) {
            audits.push(audit(&rig, &plain, image, &found.pose));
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

    /// How far the angle at the elbow strays from its usual value, rad.
    pub fn bending(&self) -> f32 {
        let bends =
            || self.matches.iter().map(|found| found.pose.angles()).map(|[a, b]| b - a);
        let spread =
            |about: f32| quantile(bends().map(|bend| wrap(bend - about).abs()), 0.7);
        bends().map(spread).fold(f32::MAX, f32::min)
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

    /// The best match near any of the starts.
    pub fn best_of(
        &self,
        starts: impl IntoIterator<Item = Pose>,
        image: &Image,
    ) -> Match {
        let mut best: Option<Match> = None;
        for start in starts {
            if best.is_some_and(|best| {
                best.pose.distance(&start) < 0.5 * self.outline.width
            }) {
                continue;
            }
            let found = self.refine(&start, image);
            best = best.filter(|best| best.gain >= found.gain).or(Some(found));
        }
        best.unwrap_or_else(|| {
            self.refine(&Pose::sharp(self.outline.joints([0.0; 2])), image)
        })
    }

    async fn find_all(&self, images: &[Image], before: &[Match]) -> Vec<Match> {
        let mut matches = Vec::new();
        for (i, (image, starts)) in
            images.iter().zip(self.search(images).await).enumerate()
        {
            let earlier = before.get(i).map(|found| found.pose);
            matches.push(
                self.best_of(
                    earlier.into_iter().chain(starts.into_iter().take(2)),
                    image,
                ),
            );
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
                if pixel.dabs.iter().flatten().any(|(dab, _)| opacity(dab.paint) > 0.2)
                {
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
    let mut better = 0.0;
    for (image, pose) in posed {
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
