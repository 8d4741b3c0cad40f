//! Follows the arms through every frame, once the rig is known.

use pendulum_physics::task::yield_now;

use crate::Sighting;
use crate::backdrop::match_exposure;
use crate::evidence::FRAMES;
use crate::feed::Feed;
use crate::geometry::{Map, angle_of, apply, length, wrap};
use crate::image::Image;
use crate::learn::Lesson;
use crate::pose::Pose;
use crate::refine::Match;
use crate::steady::Shake;

/// An arm is lost if it matches less than this fraction as well as usual.
const MIN_QUALITY: f32 = 0.45;
/// An arm is hidden if less than this fraction of it shows.
const HIDDEN: f32 = 0.2;
/// An arm is lost if its length is out by this fraction.
const MAX_STRETCH: f32 = 0.25;

pub struct Follower<'a> {
    lesson: &'a Lesson,
    /// Each arm's quality, and how much of it shows, in a usual frame.
    usual: [[f32; 2]; 2],
    /// Each row's pose, and its view.
    found: Vec<Option<(Pose, Map)>>,
}

impl<'a> Follower<'a> {
    pub fn new(lesson: &'a Lesson, rows: usize) -> Self {
        let usual = [0, 1].map(|arm| [lesson.quality(arm), lesson.showing(arm)]);
        Self { lesson, usual, found: vec![None; rows] }
    }

    /// Takes the frames of one pass, in batches that fill the lanes of the evidence.
    pub async fn follow(mut self, feed: &Feed, shake: &Shake) -> Vec<Option<Sighting>> {
        let Lesson { rig, window, .. } = self.lesson;
        loop {
            let (mut images, mut views) = (Vec::new(), Vec::new());
            while images.len() < FRAMES {
                let Some(picture) = feed.next().await else { break };
                let view = shake.view_of(&picture);
                let mut image = Image::of(&picture, &view, *window);
                match_exposure(&mut image, &rig.backdrop.image);
                images.push(image);
                views.push((picture.row, view));
                feed.keep_for_preview(picture);
            }
            let starts = rig.search(&images).await;
            for ((image, starts), (row, view)) in images.iter().zip(starts).zip(views) {
                let foreseen = self.foreseen(row);
                let best = rig.best_of(foreseen, &starts, image);
                self.found[row] =
                    self.is_sound(&best, foreseen, image).then_some((best.pose, view));
                feed.show(row, self.sighting(row));
                yield_now().await;
            }
            if images.len() < FRAMES {
                break;
            }
        }
        self.mark_repeats();
        (0..self.found.len()).map(|row| self.sighting(row)).collect()
    }

    fn pose(&self, row: usize) -> Option<Pose> {
        Some(self.found.get(row)?.as_ref()?.0)
    }

    /// Where the arms would be if they turned on as they did in the frames before.
    fn foreseen(&self, row: usize) -> Option<Pose> {
        let [last, earlier] = [1, 2].map(|back| self.pose(row.checked_sub(back)?));
        let (last, earlier) = (last?, earlier.or(last)?);
        let angles = [0, 1].map(|arm| 2.0 * last.angles()[arm] - earlier.angles()[arm]);
        let mut outline = self.lesson.rig.outline;
        outline.lengths =
            [0, 1].map(|arm| last.axes(arm).length.midpoint(outline.lengths[arm]));
        Some(Pose { joints: outline.joints(angles), ..last })
    }

    fn is_sound(&self, best: &Match, foreseen: Option<Pose>, image: &Image) -> bool {
        let (outline, pose) = (&self.lesson.rig.outline, &best.pose);
        (0..2).all(|arm| {
            let [quality, showing] = self.usual[arm];
            let stretch = pose.axes(arm).length / outline.lengths[arm];
            // Where one arm lies over the other, little shows, and little need match.
            let least = HIDDEN * showing;
            let matches = best.found[arm] + least
                > MIN_QUALITY * (quality * best.expected[arm] + least);
            let is_credible = best.expected[arm] > least
                || (image.at(pose.joints[arm + 1]).is_some()
                    && foreseen
                        .is_some_and(|it| it.distance(pose) < 0.25 * outline.reach()));
            matches && is_credible && (stretch - 1.0).abs() < MAX_STRETCH
        })
    }

    /// A frame that a film repeats comes out of its codec slightly changed. This gives it
    /// the very same pose, by which the reader of any table knows a repeat.
    fn mark_repeats(&mut self) {
        let moved = |row: usize| {
            Some(self.pose(row)?.distance(&self.pose(row.checked_sub(1)?)?))
        };
        let is_repeat = |&row: &usize| {
            let most = |rows: [usize; 2]| {
                rows.into_iter().filter_map(moved).fold(0.0, f32::max)
            };
            let around = most([row - 2, row - 1]).min(most([row + 1, row + 2]));
            moved(row)
                .is_some_and(|moved| around > 1.0 && moved < (0.1 * around).min(0.5))
        };
        for row in (2..self.found.len()).filter(is_repeat).collect::<Vec<_>>() {
            self.found[row] = self.found[row - 1];
        }
    }

    fn sighting(&self, row: usize) -> Option<Sighting> {
        let (pose, view) = self.found[row]?;
        let scene = pose.joints.map(|joint| self.lesson.window.in_scene(joint));
        let seen = scene.map(|joint| apply(&view, joint));
        let arms = [scene[1] - scene[0], scene[2] - scene[1]];
        Some(Sighting {
            theta: arms.map(angle_of),
            lengths: arms.map(length),
            joints: seen.map(Into::into),
            roll: wrap(angle_of(seen[1] - seen[0]) - angle_of(arms[0])),
        })
    }
}
