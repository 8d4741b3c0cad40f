//! First guesses at where the pivot is, and how long the arms are.

use std::f32::consts::TAU;

use pendulum_physics::task::yield_now;

use crate::backdrop::Backdrop;
use crate::evidence::{Evidence, Lanes, Outline, Shape};
use crate::geometry::{Point, direction, length, median};
use crate::image::Image;

/// No arm is shorter than this, in pixels of the whole scene's image.
const MIN_LENGTH: f32 = 6.0;
/// So many places are tried as the pivot, for each shape.
const PIVOTS: usize = 4;

/// How wide the moving things are: twice their area over their perimeter.
pub fn width_of(images: &[Image], backdrop: &Backdrop, threshold: f32) -> f32 {
    let of_image = |image: &Image| {
        let is_on = |i: usize| backdrop.excess(image, i) > threshold * threshold;
        let (mut area, mut edges) = (0, 1);
        for i in (0..image.pixels.len() - image.width).filter(|&i| is_on(i)) {
            area += 1;
            edges += usize::from(!is_on(i + 1)) + usize::from(!is_on(i + image.width));
        }
        1.3 * area as f32 / edges as f32
    };
    median(images.iter().step_by(3).map(of_image)).max(2.0)
}

/// The best few outlines of each shape.
pub async fn guesses(evidence: &Evidence, width: f32) -> Vec<Outline> {
    let mut all = Vec::new();
    for starts in [bars(evidence, width).await, bobs(evidence, width).await] {
        let mut climbed = Vec::new();
        for start in starts {
            climbed.push(climb(evidence, start).await);
        }
        let enough = 0.7 * climbed.iter().map(|(score, _)| *score).fold(0.0, f32::max);
        climbed.retain(|(score, _)| *score > enough);
        all.extend(best_apart(climbed, 2, |a, b| {
            length(a.pivot - b.pivot) + (a.lengths[0] - b.lengths[0]).abs()
                < 0.15 * a.reach()
        }));
    }
    all
}

/// The items with the best scores, without any that is like a better one.
fn best_apart<T>(
    mut scored: Vec<(f32, T)>,
    count: usize,
    are_alike: impl Fn(&T, &T) -> bool,
) -> Vec<T> {
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut best = Vec::new();
    for (_, item) in scored {
        if best.len() < count && !best.iter().any(|better| are_alike(better, &item)) {
            best.push(item);
        }
    }
    best
}

/// Moves the pivot and changes the lengths for as long as that covers more evidence.
pub async fn climb(evidence: &Evidence, mut outline: Outline) -> (f32, Outline) {
    const MOVES: [[f32; 4]; 6] = [
        [1.0, 0.0, 0.0, 0.0],
        [0.0, 1.0, 0.0, 0.0],
        [0.0, 0.0, 1.0, 0.0],
        [0.0, 0.0, 0.0, 1.0],
        [0.0, -1.0, 1.0, 0.0],
        [0.0, 0.0, 1.0, -1.0],
    ];
    let mut best = evidence.score(&outline);
    for fraction in [0.06, 0.03, 0.03, 0.012] {
        let size = (fraction * outline.reach()).max(0.5);
        for change in
            MOVES.iter().flat_map(|it| [size, -size].map(|by| it.map(|x| x * by)))
        {
            loop {
                let pivot = outline.pivot + Point::new(change[0], change[1]);
                let lengths = [0, 1].map(|arm| outline.lengths[arm] + change[2 + arm]);
                let moved = Outline { pivot, lengths, ..outline };
                let score = evidence.score(&moved);
                yield_now().await;
                if score <= best.max(0.0) || !is_plausible(&moved) {
                    break;
                }
                (best, outline) = (score, moved);
            }
        }
    }
    (best, outline)
}

fn is_plausible(outline: &Outline) -> bool {
    let shorter = outline.lengths[0].min(outline.lengths[1]);
    shorter > MIN_LENGTH.max(0.15 * outline.reach()).max(outline.width)
}

/// Every second cell of a line.
fn places(evidence: &Evidence, y: usize) -> impl Iterator<Item = Point> {
    (0..evidence.width).step_by(2).map(move |x| Point::new(x as f32, y as f32))
}

/// The pivot of bars is where a ray of evidence starts in every frame.
async fn bars(evidence: &Evidence, width: f32) -> Vec<Outline> {
    let longest = evidence.width.min(evidence.height) as f32 * 0.6;
    let (near, far) = (Rays::new(24, 3.0 * width + 4.0, 5), Rays::new(72, longest, 40));
    let mut scored = Vec::new();
    for y in (0..evidence.height).step_by(2) {
        scored.extend(places(evidence, y).map(|at| (near.best(evidence, at).0, at)));
        yield_now().await;
    }
    scored.retain(|(score, _)| *score > 0.0);
    let mut rays = Vec::new();
    for pivot in best_apart(scored, 400, |_, _| false) {
        let (score, length) = far.best(evidence, pivot);
        rays.push((score, (pivot, length)));
        yield_now().await;
    }

    let mut outlines = Vec::new();
    for (pivot, ray) in best_apart(rays, PIVOTS, |a, b| length(a.0 - b.0) < 0.3 * a.1) {
        let mut tried = Vec::new();
        for upper in [0.45, 0.6, 0.8, 1.0, 1.25].map(|part| part * ray) {
            for lower in [0.5, 0.8, 1.2, 1.8].map(|ratio| ratio * upper) {
                let outline = Outline {
                    pivot,
                    lengths: [upper, lower],
                    width,
                    shape: Shape::Bars,
                };
                tried.push((evidence.score(&outline), outline));
                yield_now().await;
            }
        }
        tried.retain(|(_, outline)| is_plausible(outline));
        outlines.extend(best_apart(tried, 1, |_, _| true));
    }
    outlines
}

/// The cells along rays in all directions, from wherever they start.
struct Rays {
    cells: Vec<Vec<[i32; 2]>>,
    step: f32,
}

impl Rays {
    fn new(count: usize, length: f32, steps: usize) -> Self {
        let step = length / steps as f32;
        let ray = |k: usize| {
            let along = direction(TAU * k as f32 / count as f32) * step;
            (1..=steps)
                .map(|i| [along.x, along.y].map(|x| (x * i as f32).round() as i32))
                .collect()
        };
        Self { cells: (0..count).map(ray).collect(), step }
    }

    /// The most evidence under a ray that has one length in all frames, and that length.
    fn best(&self, evidence: &Evidence, from: Point) -> (f32, f32) {
        let mut best = vec![Lanes::LEAST; self.cells[0].len()];
        for ray in &self.cells {
            let mut sum = Lanes::default();
            for ([x, y], best) in ray.iter().zip(&mut best) {
                sum = sum + evidence.at([from.x as i32 + x, from.y as i32 + y]);
                *best = best.max(sum);
            }
        }
        let scores = best
            .iter()
            .zip(1..)
            .map(|(it, i)| (evidence.total(it), self.step * i as f32));
        scores.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default()
    }
}

/// The pivot of bobs is the centre of a circle that has a spot on it in every frame.
async fn bobs(evidence: &Evidence, width: f32) -> Vec<Outline> {
    let mut spots = Vec::new();
    for frame in 0..evidence.frames {
        spots.push(spots_in(evidence, frame, width));
        yield_now().await;
    }
    let longest = evidence.width.max(evidence.height) as f32 * 0.5;
    let mut circles = Vec::new();
    for y in (0..evidence.height).step_by(2) {
        for centre in places(evidence, y) {
            let (votes, radius) = commonest_distance(&spots, |_| Some(centre), longest);
            circles.push((votes, (centre, radius)));
        }
        yield_now().await;
    }
    let outline = |(pivot, upper): (Point, f32)| {
        let elbow = |spots: &[(f32, Point)]| {
            spots
                .iter()
                .map(|spot| spot.1)
                .find(|at| (length(at - pivot) - upper).abs() < 3.0)
        };
        let lower = commonest_distance(&spots, elbow, longest).1;
        Outline { pivot, lengths: [upper, lower], width, shape: Shape::Bobs }
    };
    let best = best_apart(circles, PIVOTS, |a, b| length(a.0 - b.0) < 0.25 * a.1);
    best.into_iter().map(outline).filter(is_plausible).collect()
}

/// A frame's strongest peaks of evidence, and their heights.
fn spots_in(evidence: &Evidence, frame: usize, width: f32) -> Vec<(f32, Point)> {
    let mut peaks = Vec::new();
    for y in 0..evidence.height as i32 {
        for x in 0..evidence.width as i32 {
            let at = |dx: i32, dy: i32| evidence.one([x + dx, y + dy], frame);
            let height = at(0, 0);
            if height > 0
                && height >= at(1, 0).max(at(-1, 0)).max(at(0, 1)).max(at(0, -1))
            {
                let height = f32::from(height);
                peaks.push((height, (height, Point::new(x as f32, y as f32))));
            }
        }
    }
    best_apart(peaks, 4, |a, b| length(a.1 - b.1) < 1.5 * width)
}

/// The distance at which the frames most often have a spot, from a point that each frame
/// may have, and the votes for that distance.
fn commonest_distance(
    spots: &[Vec<(f32, Point)>],
    from: impl Fn(&[(f32, Point)]) -> Option<Point>,
    longest: f32,
) -> (f32, f32) {
    let mut votes = vec![0.0; longest as usize];
    for (spots, from) in spots.iter().filter_map(|spots| Some((spots, from(spots)?))) {
        for (height, at) in spots {
            if let Some(bin) = votes.get_mut((length(at - from) + 0.5) as usize) {
                *bin += height;
            }
        }
    }
    let smoothed =
        votes.windows(5).map(|v| v[2] + 0.8 * (v[1] + v[3]) + 0.3 * (v[0] + v[4]));
    let all = smoothed.zip(2..).skip(MIN_LENGTH as usize);
    all.fold(
        (0.0, 0.0),
        |best, (sum, far)| if sum > best.0 { (sum, far as f32) } else { best },
    )
}
