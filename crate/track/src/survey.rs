//! The first look at a film: a few frames from all over it, in which the pendulum is sought.

use std::ops::Range;

use pendulum_physics::task::yield_now;

use crate::backdrop::Backdrop;
use crate::geometry::{Point, Window, median};
use crate::image::Image;
use crate::picture::Picture;
use crate::steady::Shake;

/// So many frames are looked at in one pass.
const SAMPLES: usize = 96;
/// The whole scene is searched in an image of about this many pixels.
pub const SCENE_PIXELS: f32 = 320.0 * 180.0;
/// Frames that differ in fewer pixels of an image a quarter that size are the same.
const MIN_DIFFERENCE: u32 = 6;

/// Rows from all over `rows`, unevenly spaced so that they cannot keep step with a swing.
pub fn spread_over(rows: &[usize]) -> Vec<usize> {
    let count = SAMPLES.min(rows.len());
    let pick = |k: usize| {
        let (from, to) = (k * rows.len() / count, (k + 1) * rows.len() / count);
        rows[from + ((to - from) as f32 * (k as f32 * 0.618_034).fract()) as usize]
    };
    (0..count).map(pick).collect()
}

/// The rows that are cheapest to decode, which are those soon after a key frame. If there
/// are too few key frames to show the whole film, it is all of them.
pub fn cheap_rows(rows: Range<usize>, key_rows: &[usize]) -> Vec<usize> {
    let mut keys: Vec<usize> =
        key_rows.iter().copied().filter(|it| rows.contains(it)).collect();
    if keys.len() < 4 || rows.len() < 6 * SAMPLES {
        return rows.collect();
    }
    keys.push(rows.end);
    let most = (4 * SAMPLES).div_ceil(keys.len());
    keys.windows(2)
        .flat_map(|two| two[0]..two[0] + (two[1] - two[0]).div_ceil(3).min(most))
        .collect()
}

pub struct Survey {
    /// In the film's order.
    pub pictures: Vec<Picture>,
    pub shake: Shake,
    /// Some of the pictures: each is as unlike all those before it as can be. So a long
    /// hold, or a long rest, counts only once.
    pub distinct: Vec<usize>,
    /// A window on the whole scene.
    pub window: Window,
    /// How far the colours of what moves are from the backdrop's, in levels.
    pub contrast: f32,
}

impl Survey {
    pub async fn of(pictures: Vec<Picture>, shake: Shake, size: Point) -> Self {
        let window = Window::whole(size, SCENE_PIXELS);
        let distinct = (0..pictures.len()).collect();
        let mut survey = Self { pictures, shake, distinct, window, contrast: 0.0 };

        let mut images =
            survey.images(Window::whole(size, SCENE_PIXELS / 4.0), usize::MAX).await;
        let backdrop = Backdrop::of(&mut images).await;
        survey.distinct = most_distinct(&images, &backdrop).await;
        survey
    }

    /// What a window shows in the first `count` of the distinct pictures.
    pub async fn images(&self, window: Window, count: usize) -> Vec<Image> {
        let mut images = Vec::new();
        for picture in self.distinct.iter().take(count).map(|&i| &self.pictures[i]) {
            images.push(Image::of(picture, &self.shake.view_of(picture), window));
            yield_now().await;
        }
        images
    }

    /// The rows that were not looked at, between each distinct picture and its neighbours.
    pub fn lively_rows(&self, rows: Range<usize>) -> Vec<usize> {
        let is_lively = |row: &usize| {
            let next = self.pictures.partition_point(|picture| picture.row < *row);
            self.pictures.get(next).is_none_or(|picture| picture.row != *row)
                && self.distinct.iter().any(|&i| i == next || i + 1 == next)
        };
        rows.filter(is_lively).collect()
    }
}

/// Farthest-point sampling (Gonzalez, 1985) of which pixels differ from the backdrop.
async fn most_distinct(images: &[Image], backdrop: &Backdrop) -> Vec<usize> {
    let mut masks: Vec<Vec<u64>> = Vec::new();
    for image in images {
        let mut mask = vec![0; image.pixels.len().div_ceil(64)];
        for i in 0..image.pixels.len() {
            mask[i / 64] |= u64::from(backdrop.excess(image, i) > 100.0) << (i % 64);
        }
        masks.push(mask);
        yield_now().await;
    }
    let area = |i: usize| masks[i].iter().map(|bits| bits.count_ones()).sum::<u32>();
    let apart = |i: usize, j: usize| {
        masks[i].iter().zip(&masks[j]).map(|(a, b)| (a ^ b).count_ones()).sum::<u32>()
    };
    let mut gaps: Vec<u32> = (0..images.len()).map(area).collect();
    let mut picks: Vec<(usize, u32)> = Vec::new();
    while let Some(next) =
        (0..gaps.len()).max_by_key(|&i| gaps[i]).filter(|&i| gaps[i] >= MIN_DIFFERENCE)
    {
        picks.push((next, gaps[next]));
        (0..gaps.len()).for_each(|i| gaps[i] = gaps[i].min(apart(i, next)));
    }
    // A hand or a person makes a frame distinct too, but also changes much more of it.
    let is_clear =
        |&(i, _): &(usize, u32)| (area(i) as usize) < images[i].pixels.len() / 20;
    if picks.iter().filter(|pick| is_clear(pick)).count() >= 12 {
        picks.retain(is_clear);
    }
    let usual = median(picks.iter().take(48).map(|&(i, _)| area(i) as f32));
    picks.retain(|&(i, gap)| {
        area(i) as f32 <= 2.0 * usual && gap as f32 >= 0.12 * usual
    });
    picks.into_iter().map(|(i, _)| i).collect()
}
