//! Undoes the camera's shake, by aligning each frame with the backdrop's edges: the
//! inverse compositional method (Baker and Matthews, 2004), with a robust loss.

use nalgebra::{SMatrix, SVector};
use pendulum_physics::task::yield_now;

use crate::backdrop::{match_exposure, median_of};
use crate::geometry::{Map, Point, Window, apply, halving, length, quantile, scaling};
use crate::image::Image;
use crate::picture::{Picture, Plane};

/// Each level is half the size of the one before, and has a landmark in each block this wide.
const BLOCKS: [usize; 4] = [8, 5, 3, 2];
/// A landmark's brightness changes by at least this much in a pixel.
const MIN_SLOPE: f32 = 2.5;
/// Two shifts, roll, zoom, two shears, two of perspective, and the gain and the offset.
const UNKNOWNS: usize = 10;
type Unknowns = SVector<f32, UNKNOWNS>;
/// How large the first eight usually are, in halves of the picture's diagonal.
const USUAL: [f32; 8] = [0.1, 0.1, 0.02, 0.01, 0.002, 0.002, 0.005, 0.005];

/// A camera whose aim wanders by less than this fraction of the picture keeps still.
const NO_WANDER: f32 = 0.0006;
/// Steadying must bring this many more landmarks to rest.
const MIN_GAIN: f32 = 10.0;

/// A place on an edge of the backdrop.
struct Landmark {
    /// From the picture's middle, in halves of its diagonal.
    at: Point,
    brightness: f32,
    /// How the brightness there changes with each unknown.
    slopes: Unknowns,
    /// The square of a residual that is still ordinary.
    tolerance: f32,
}

impl Landmark {
    /// `map` takes the plane's pixels to the landmarks' own units.
    fn at(luma: &Plane, index: usize, slope: Point, map: &Map) -> Self {
        let at = apply(
            map,
            Point::new((index % luma.width) as f32, (index / luma.width) as f32),
        );
        let (g, brightness) = (slope / map[(0, 0)], f32::from(luma.samples[index]));
        let outward = g.dot(&at);
        let slopes = Unknowns::from([
            g.x,
            g.y,
            g.y * at.x - g.x * at.y,
            outward,
            g.x * at.x - g.y * at.y,
            g.x * at.y + g.y * at.x,
            -outward * at.x,
            -outward * at.y,
            brightness,
            1.0,
        ]);
        Self { at, brightness, slopes, tolerance: 9.0 + (0.6 * length(slope)).powi(2) }
    }
}

pub struct Landmarks {
    levels: Vec<Vec<Landmark>>,
    to_scene: Map,
    from_scene: Map,
}

impl Landmarks {
    /// The steepest place in each small block of an image of the whole scene.
    pub fn of(image: &Image, window: Window) -> Self {
        let Image { width, height, .. } = *image;
        let middle = Point::new(width as f32, height as f32) * (window.step / 2.0);
        let to_scene = scaling(length(middle), middle);
        let from_scene = scaling(1.0 / length(middle), -middle / length(middle));
        let (mut luma, mut seen) = (channel(image, 0), channel(image, 3));
        let mut map = from_scene * window.to_scene();
        let mut levels = Vec::new();
        for block in BLOCKS {
            let edges = steepest(&luma, &seen, block).into_iter();
            levels.push(
                edges
                    .map(|(index, slope)| Landmark::at(&luma, index, slope, &map))
                    .collect(),
            );
            (luma, seen) = (luma.halved(), seen.halved());
            map *= scaling(2.0, Point::repeat(0.5));
        }
        Self { levels, to_scene, from_scene }
    }

    /// The view of a picture: the map from the scene to it. It is sought near each of
    /// `starts`, and the one that finds the most landmarks is kept.
    pub fn view_of(&self, picture: &Picture, starts: &[Map]) -> Map {
        let mut planes =
            vec![(picture.luma[1].clone(), picture.to_halves() * self.to_scene)];
        for level in 1..BLOCKS.len() {
            let (plane, map) = &planes[level - 1];
            planes.push((plane.halved(), halving() * map));
        }
        let aligned = |start: &Map| {
            let mut view = self.from_scene * start * self.to_scene;
            let (mut light, mut found) = ([1.0, 0.0], 0.0);
            for (landmarks, (plane, map)) in self.levels.iter().zip(&planes).rev() {
                for _ in 0..6 {
                    let step = improve(&mut view, &mut light, landmarks, plane, map);
                    found = step.found;
                    if step.size * (plane.width as f32) < 0.1 {
                        break;
                    }
                }
            }
            (found, self.to_scene * view * self.from_scene)
        };
        let best = starts.iter().map(aligned).max_by(|a, b| a.0.total_cmp(&b.0));
        best.map_or(Map::identity(), |(_, view)| view)
    }
}

fn channel(image: &Image, k: usize) -> Plane {
    let samples = image.pixels.iter().map(|pixel| pixel[k]).collect();
    Plane { width: image.width, height: image.height, samples }
}

/// The steepest pixel of each block that has an edge, and its slope.
fn steepest(luma: &Plane, seen: &Plane, block: usize) -> Vec<(usize, Point)> {
    let Plane { width, height, .. } = *luma;
    let level = |index: usize| f32::from(luma.samples[index]);
    let slope = |i: usize| {
        let is_seen =
            [i - 1, i + 1, i - width, i + width].map(|i| seen.samples[i]) == [255; 4];
        let slope = Point::new(
            level(i + 1) - level(i - 1),
            level(i + width) - level(i - width),
        );
        slope * if is_seen { 0.5 } else { 0.0 }
    };
    let mut edges = Vec::new();
    for top in (1..height.saturating_sub(block)).step_by(block) {
        for left in (1..width.saturating_sub(block)).step_by(block) {
            let all = (0..block * block)
                .map(|k| (top + k / block) * width + left + k % block);
            let best = all.max_by_key(|&i| slope(i).norm_squared() as u32).unwrap_or(0);
            if length(slope(best)) >= MIN_SLOPE {
                edges.push((best, slope(best)));
            }
        }
    }
    edges
}

struct Step {
    /// How far it moved the view.
    size: f32,
    /// How many landmarks were in their places before it.
    found: f32,
}

/// One step of Gauss–Newton.
fn improve(
    view: &mut Map,
    [gain, offset]: &mut [f32; 2],
    landmarks: &[Landmark],
    plane: &Plane,
    to_plane: &Map,
) -> Step {
    let map = to_plane * *view;
    let mut matrix = SMatrix::<f32, UNKNOWNS, UNKNOWNS>::zeros();
    let (mut gradient, mut found) = (Unknowns::zeros(), 0.0);
    for Landmark { at, brightness, slopes, tolerance } in landmarks {
        let at = apply(&map, *at);
        if plane.contains(at) {
            let residual = (plane.at(at) - *offset) / *gain - brightness;
            let weight = 1.0 / (tolerance + residual * residual);
            let weighted = slopes * (4.0 * weight);
            found += tolerance * weight;
            for (column, slope) in matrix.data.0.iter_mut().zip(slopes) {
                column
                    .iter_mut()
                    .zip(&weighted.data.0[0])
                    .for_each(|(m, w)| *m += w * slope);
            }
            gradient += weighted * residual;
        }
    }
    // Where the edges leave something open, it stays as in a camera that keeps still.
    let m = *view / view[(2, 2)];
    let so_far = [
        m[(0, 2)],
        m[(1, 2)],
        (m[(1, 0)] - m[(0, 1)]) / 2.0,
        (m[(0, 0)] + m[(1, 1)]) / 2.0 - 1.0,
        (m[(0, 0)] - m[(1, 1)]) / 2.0,
        (m[(1, 0)] + m[(0, 1)]) / 2.0,
        m[(2, 0)],
        m[(2, 1)],
    ];
    for (i, (value, usual)) in so_far.into_iter().zip(USUAL).enumerate() {
        matrix[(i, i)] += usual.powi(-2);
        gradient[i] += value / (usual * usual);
    }
    matrix[(8, 8)] += 100.0;
    matrix[(9, 9)] += 0.1;
    let Some(factors) = matrix.cholesky() else { return Step { size: 0.0, found } };
    let [x, y, roll, zoom, a, b, p, q, brighter, lighter] =
        factors.solve(&gradient).into();
    let change = Map::new(zoom + a, b - roll, x, b + roll, zoom - a, y, p, q, 0.0);
    *view = m * (Map::identity() - change);
    *offset += *gain * lighter;
    *gain = (*gain * (1.0 + brighter)).clamp(0.3, 3.0);
    Step { size: change.amax(), found }
}

/// How the camera moved, as the survey's pictures show it. By default, it kept still.
#[derive(Default)]
pub struct Shake {
    /// `None` if it kept still.
    landmarks: Option<Landmarks>,
    /// Each picture's row, and its view.
    views: Vec<(usize, Map)>,
}

impl Shake {
    /// The likelier account of the camera, and the other if it differs: that it kept still,
    /// and that it moved as the pictures' edges did. Against a bare wall, those edges may
    /// be the pendulum's own, or a hand's.
    pub async fn accounts(
        pictures: &[Picture],
        window: Window,
    ) -> (Self, Option<Self>) {
        let (shake, still) = (Self::of(pictures, window).await, Self::default());
        if shake.wander(window) < NO_WANDER {
            return (still, None);
        }
        let gain = edges_at_rest(shake.some_images(pictures, window).await).await
            - edges_at_rest(still.some_images(pictures, window).await).await;
        if gain > MIN_GAIN {
            (shake, Some(still))
        } else {
            (still, (shake.wander(window) > 5.0 * NO_WANDER).then_some(shake))
        }
    }

    /// Aligns the pictures with the middle one, and then twice with their own median.
    async fn of(pictures: &[Picture], window: Window) -> Self {
        let middle = pictures.len() / 2;
        let views = pictures.iter().map(|it| (it.row, Map::identity())).collect();
        let mut shake = Self { landmarks: None, views };
        let mut backdrop = Image::of(&pictures[middle], &Map::identity(), window);
        for round in 0..3 {
            if round > 0 {
                backdrop =
                    median_of(&shake.some_images(pictures, window).await, 3).await;
            }
            let landmarks = Landmarks::of(&backdrop, window);
            for i in (middle..pictures.len()).chain((0..middle).rev()) {
                // A neighbour's view follows a pan, but someone who walks by can drag it away.
                let neighbour =
                    shake.views[if i > middle { i - 1 } else { (i + 1).min(middle) }].1;
                let mut starts = vec![shake.views[i].1, neighbour];
                starts.dedup_by(|a, b| (*a - *b).column(2).norm() < window.step);
                shake.views[i].1 = landmarks.view_of(&pictures[i], &starts);
                yield_now().await;
            }
            shake.landmarks = Some(landmarks);
            if shake.wander(window) < NO_WANDER {
                break;
            }
        }
        shake
    }

    /// About twenty of the pictures, steadied.
    async fn some_images(&self, pictures: &[Picture], window: Window) -> Vec<Image> {
        let mut images = Vec::new();
        for picture in pictures.iter().step_by(pictures.len().div_ceil(20)) {
            images.push(Image::of(picture, &self.view_of(picture), window));
            yield_now().await;
        }
        images
    }

    /// The map from the scene to this picture.
    pub fn view_of(&self, picture: &Picture) -> Map {
        let nearest =
            self.views.iter().min_by_key(|(row, _)| row.abs_diff(picture.row));
        match (&self.landmarks, nearest) {
            (_, Some(&(row, view))) if row == picture.row => view,
            (Some(landmarks), Some(&(_, view))) => landmarks.view_of(picture, &[view]),
            _ => Map::identity(),
        }
    }

    /// How far the scene wanders, apart from a brief jolt, as a fraction of the picture.
    pub fn wander(&self, window: Window) -> f32 {
        let size = Point::new(window.width as f32, window.height as f32) * window.step;
        let range = |point: Point, axis: usize| {
            let places = || self.views.iter().map(|(_, view)| apply(view, point)[axis]);
            quantile(places(), 0.9) - quantile(places(), 0.1)
        };
        let at = |part: f32| range(size * part, 0).hypot(range(size * part, 1));
        at(0.3).max(at(0.7)) / size.max()
    }
}

/// How many of their median's landmarks the images have in just the same place, on average.
async fn edges_at_rest(mut images: Vec<Image>) -> f32 {
    let median = median_of(&images, 3).await;
    let edges = steepest(&channel(&median, 0), &channel(&median, 3), BLOCKS[0]);
    let mut count = 0.0;
    for image in &mut images {
        match_exposure(image, &median);
        for (index, slope) in &edges {
            let change =
                f32::from(image.pixels[*index][0].abs_diff(median.pixels[*index][0]));
            count += (1.0 - (change / (1.0 + 0.6 * length(*slope))).powi(2)).max(0.0);
        }
        yield_now().await;
    }
    count / images.len() as f32
}
