//! The pendulum's shadow on the backdrop. Beside an arm it makes the arm seem to be nearer
//! that side, so it is found, and taken out of each frame.

use pendulum_physics::task::yield_now;

use crate::geometry::Point;
use crate::image::{Image, colour_of, is_seen, light_of, with_colour};
use crate::pose::Pose;
use crate::rig::{Covered, Placed, Rig};

/// A shadow that takes less of the light than this is ignored, and none takes more than that.
const DEPTHS: [f32; 2] = [0.03, 0.6];
/// It is sought at this many steps to each side, as far as a quarter of the arms' reach.
const STEPS: i32 = 12;

/// The arms' own shape, shifted and blurred.
#[derive(Clone, Copy, Debug)]
pub struct Shadow {
    offset: Point,
    /// In pixels to either side.
    softness: f32,
    /// The fraction of the light that it takes.
    depth: f32,
}

impl Shadow {
    pub async fn of(rig: &Rig, posed: &[(&Image, Pose)]) -> Option<Self> {
        let step = 0.25 * rig.outline.reach() / STEPS as f32;
        let shifts = || (-STEPS..=STEPS).map(|k| k as f32 * step);
        let offsets: Vec<Point> =
            shifts().flat_map(|y| shifts().map(move |x| Point::new(x, y))).collect();
        let mut votes = vec![(0.0, 1.0f32); offsets.len()];
        let mut maps = Vec::new();
        for (image, pose) in posed.iter().take(24) {
            let (mut map, mut solid) =
                (darkening(image, &rig.backdrop.image), Vec::new());
            rig.draw(pose, image, |pixel| {
                map[pixel.index] = map[pixel.index].filter(|_| pixel.opacity() < 0.1);
                solid.extend((pixel.opacity() > 0.5).then(|| pixel.point(image)));
            });
            for point in solid.iter().step_by(solid.len() / 60 + 1) {
                for (offset, (sum, count)) in offsets.iter().zip(&mut votes) {
                    let [x, y] = (point + offset).map(|at| (at + 0.5) as usize).into();
                    if let Some(Some(darker)) =
                        map.get(y * image.width + x.min(image.width - 1))
                    {
                        (*sum, *count) = (*sum + darker, *count + 1.0);
                    }
                }
            }
            maps.push(map);
            yield_now().await;
        }
        let strengths = votes.iter().map(|(sum, count)| sum / count.sqrt());
        let offset = *strengths.zip(&offsets).max_by(|a, b| a.0.total_cmp(&b.0))?.1;

        // The depth is a least-squares fit, for each softness in turn.
        let mut best = (0.0, None);
        for softness in [0.01, 0.03, 0.06].map(|part| part * rig.outline.reach()) {
            let shadow = Self { offset, softness, depth: 0.0 };
            let (mut product, mut square) = (0.0, 1.0);
            for ((image, pose), map) in posed.iter().zip(&maps) {
                rig.draw(&shadow.cast(pose), image, |pixel| {
                    if let Some(darker) = map[pixel.index] {
                        product += darker * pixel.opacity();
                        square += pixel.opacity().powi(2);
                    }
                });
                yield_now().await;
            }
            let depth = product / square;
            if (DEPTHS[0]..DEPTHS[1]).contains(&depth) && depth * product > best.0 {
                best = (depth * product, Some(Self { depth, ..shadow }));
            }
        }
        best.1
    }

    fn cast(&self, pose: &Pose) -> Pose {
        Pose {
            joints: pose.joints.map(|joint| joint + self.offset),
            blur: pose.blur.map(|ends| ends.map(|blur| blur.hypot(self.softness))),
        }
    }

    /// The image as it would be if the arms, in this pose, cast no shadow.
    pub fn lifted(&self, rig: &Rig, pose: &Pose, image: &Image) -> Image {
        let arms = rig.order().map(|arm| Placed::new(&rig.sprites[arm], pose, arm));
        let mut lit = image.clone();
        rig.draw(&self.cast(pose), image, |pixel| {
            let dabs = arms.each_ref().map(|arm| arm.at(pixel.point(image)));
            let showing = 1.0 - Covered { dabs, ..pixel }.opacity();
            let lost =
                light_of(pixel.backdrop) * (self.depth * pixel.opacity() * showing);
            lit.pixels[pixel.index] =
                with_colour(image.pixels[pixel.index], pixel.seen + lost);
        });
        lit
    }
}

/// The fraction of the backdrop's light that each pixel lacks.
fn darkening(image: &Image, backdrop: &Image) -> Vec<Option<f32>> {
    let brightness = |pixel| light_of(colour_of(pixel)).as_array_ref()[0].max(8.0);
    let darker = |(&seen, &usual)| {
        let darker =
            (1.0 - brightness(seen) / brightness(usual)).clamp(-DEPTHS[1], DEPTHS[1]);
        (is_seen(seen) && is_seen(usual)).then_some(darker)
    };
    image.pixels.iter().zip(&backdrop.pixels).map(darker).collect()
}
