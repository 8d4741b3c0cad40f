//! Everything that a seed chooses. Lengths on the rig are in upper arms.

use pendulum_physics::{Arms, Model, Params};

use super::canvas::{Colour, Point, rgb};
use super::random::Random;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Build {
    Bars,
    /// Bars that go on beyond their axles.
    Tails,
    /// Each arm is two thin rails.
    OpenWork,
    /// On rods that can hardly be seen.
    Bobs,
    /// Discs on the ends of narrow bars.
    Weights,
    /// One straight bar.
    Single,
    /// It hangs, and never moves.
    Still,
    /// Bars that motors turn.
    Driven,
    /// Two balls that fly about, joined to nothing.
    Loose,
}

/// A stroke on an arm. Its ends are given along the arm, in arms, and then across it.
pub struct Part {
    pub ends: [[f64; 2]; 2],
    pub radius: f64,
    pub colour: Colour,
}

pub struct Scene {
    pub seed: u64,
    pub model: Model,
    pub build: Build,
    pub parts: [Vec<Part>; 2],
    /// Which arm is nearer the camera.
    pub front: usize,
    /// The angles of release in degrees, and how long a hand holds the tip there, s.
    pub start: [f64; 2],
    pub hold: f64,

    pub wall: Colour,
    pub clutter: usize,
    pub stand: Colour,
    /// Where the stand's legs end.
    pub feet: Vec<[f64; 2]>,
    /// How much light a shadow takes, and where it falls.
    pub shadow: f32,
    pub shadow_offset: Point,
    pub has_passer_by: bool,

    pub width: usize,
    pub height: usize,
    pub rate: f64,
    pub seconds: f64,
    /// In pixels.
    pub upper_arm: f64,
    pub pivot: [f64; 2],
    /// How far off square the camera is, rad, and how far away.
    pub slant: f64,
    pub distance: f64,
    pub lens: f64,
    /// The shutter's two times, s.
    pub exposure: f64,
    pub read_out: f64,
    /// The camera's wobble, and its steady drift in each second, as fractions of the picture.
    pub shake: f64,
    pub pan: f64,
    /// The noise in levels, and the exposure's drift as a fraction.
    pub noise: f32,
    pub flicker: f32,
}

impl Scene {
    /// `size` is the picture's if it is on its side. The seed may stand it upright.
    pub fn new(seed: u64, build: Option<Build>, size: [usize; 2]) -> Self {
        use Build::{Bars, Bobs, OpenWork, Tails, Weights};
        let random = &mut Random::new(seed);
        let build = build
            .unwrap_or([Bars, Bobs, Tails, Bars, Weights, OpenWork][seed as usize % 6]);
        let model = any_pendulum(random, build);
        let (wall, colours) = any_colours(random);
        let [width, height] =
            if random.chance(0.3) { [size[1], size[0]] } else { size };
        // From a pendulum that is small in the picture, to one that the edges crop.
        let reach = size[1] as f64 * random.between(0.2, 0.58);
        let rate = random.one_of(&[24.0, 30.0, 30.0, 30.0, 60.0, 60.0, 120.0, 240.0]);
        let pivot = [width, height].map(|side| {
            side as f64 / 2.0
                + (side as f64 / 2.0 - reach).max(0.1 * reach)
                    * random.between(-0.7, 0.7)
        });
        let side = random.sign();
        Self {
            seed,
            model,
            build,
            parts: parts_of(random, build, colours),
            front: usize::from(random.chance(0.75)),
            start: [
                side * random.between(60.0, 175.0),
                side * random.between(20.0, 190.0),
            ],
            hold: random.one_of(&[0.0, 0.5, 1.0, 1.0, 2.0, 8.0]),
            wall: rgb(wall),
            clutter: random.one_of(&[0, 10, 40, 80]),
            stand: rgb(random.colour(30.0, 200.0)),
            feet: random
                .one_of::<&[[f64; 2]]>(&[
                    &[],
                    &[[0.0, 5.0]],
                    &[[-1.5, 4.0], [1.5, 4.0]],
                    &[[-6.0, 0.0]],
                ])
                .to_vec(),
            shadow: random.perhaps(0.7, 0.35) as f32,
            shadow_offset: [
                random.between(-0.3, 0.3) as f32,
                random.between(0.0, 0.3) as f32,
            ],
            has_passer_by: random.chance(0.15),
            width,
            height,
            rate,
            seconds: 0.0,
            upper_arm: reach / (1.0 + model.params().l2 / model.params().l1),
            pivot,
            slant: random.sign() * random.perhaps(0.5, 25f64.to_radians()),
            distance: random.between(5.0, 10.0),
            lens: random.sign() * random.perhaps(0.5, 0.03),
            exposure: random.between(0.001, (0.8 / rate).min(1.0 / 60.0)),
            read_out: random.perhaps(0.6, (0.9 / rate).min(0.012)),
            shake: random.perhaps(0.3, 0.015),
            pan: 0.0,
            noise: random.between(0.5, 5.0) as f32,
            flicker: random.perhaps(0.4, 0.15) as f32,
        }
        .lasting(if rate > 100.0 { 5.0 } else { 10.0 })
    }

    /// With so many seconds after the release.
    pub fn lasting(self, seconds: f64) -> Self {
        Self { seconds: self.hold + seconds, ..self }
    }

    /// l₁, l₂, μ and κ.
    pub fn numbers(&self) -> [f64; 4] {
        let (Params { m1, m2, l1, l2, .. }, Arms { c1, c2, i1, i2, .. }) =
            (self.model.params(), self.model.arms());
        let (upper, lower) = (m1 * (c1 * c1 + i1) + m2, c2 * c2 + i2);
        [l1, l2 * lower / c2, m2 * c2 * c2 / (upper * lower), (m1 * c1 + m2) / upper]
    }

    /// From right, down and toward the camera, to the steady camera's pixels.
    pub fn project(&self, [x, y, z]: [f64; 3]) -> Point {
        let (sin, cos) = self.slant.sin_cos();
        let scale = self.upper_arm / (1.0 - (z * cos + x * sin) / self.distance);
        let middle = [self.width, self.height].map(|side| side as f64 / 2.0);
        let [x, y] = [(0, x * cos - z * sin), (1, y)]
            .map(|(k, at)| self.pivot[k] + scale * at - middle[k]);
        let bulge = 1.0
            + self.lens * (x * x + y * y)
                / (middle[0] * middle[0] + middle[1] * middle[1]);
        [middle[0] + x * bulge, middle[1] + y * bulge].map(|at| at as f32)
    }

    /// The camera's shift in pixels, and its roll.
    fn wobble(&self, t: f64) -> [f32; 3] {
        let size = self.width.max(self.height) as f64;
        let wave = |k: f64| {
            self.shake * ((0.7 * k * t + k).sin() + 0.3 * (5.3 * t + 2.0 * k).sin())
        };
        [size * (wave(1.0) + self.pan * t), size * wave(1.4), wave(0.8)]
            .map(|x| x as f32)
    }

    pub fn shaken(&self, t: f64, at: Point) -> Point {
        let [x, y, roll] = self.wobble(t);
        let [a, b] = self.turned(at, roll);
        [a + x, b + y]
    }

    pub fn unshaken(&self, t: f64, at: Point) -> Point {
        let [x, y, roll] = self.wobble(t);
        self.turned([at[0] - x, at[1] - y], -roll)
    }

    fn turned(&self, at: Point, angle: f32) -> Point {
        let middle = [self.width, self.height].map(|side| side as f32 / 2.0);
        let ((sin, cos), x, y) =
            (angle.sin_cos(), at[0] - middle[0], at[1] - middle[1]);
        [middle[0] + x * cos - y * sin, middle[1] + x * sin + y * cos]
    }
}

fn any_pendulum(random: &mut Random, build: Build) -> Model {
    let l1 = random.between(0.15, 0.4);
    let (m1, m2, l2) = (
        random.between(0.15, 0.5),
        random.between(0.08, 0.3),
        l1 * random.between(0.6, 1.15),
    );
    let (centre, inertia) =
        if build == Build::Bobs { (0.9, 0.005) } else { (0.45, 0.05) };
    let [c1, c2] = [(); 2].map(|()| centre + random.between(0.0, 0.1));
    let [i1, i2] = [(); 2].map(|()| inertia * random.between(1.0, 2.0));
    let (weight, rate) = (m2 * 9.81 * l1, (9.81 / l1).sqrt());
    let [b1, b2, f1, f2] = [0.05 / rate, 0.004 / rate, 0.01, 0.002]
        .map(|most| weight * random.between(0.0, most));
    let params = Params { m1, m2, l1, l2, g: 9.81, damping: 0.0 };
    Model::with_arms(params, Arms { c1, c2, i1, i2, b1, b2, f1, f2 }).unwrap()
}

/// The wall's, and two for the arms that a person could tell from it.
fn any_colours(random: &mut Random) -> ([u8; 3], [Colour; 2]) {
    let wall = random.colour(40.0, 225.0);
    let mut arm = || loop {
        let colour = random.colour(15.0, 240.0);
        let apart =
            (0..3).map(|k| (f64::from(colour[k]) - 0.9 * f64::from(wall[k])).powi(2));
        if apart.sum::<f64>() > 100.0 * 100.0 {
            return rgb(colour);
        }
    };
    let [upper, lower] = [arm(), arm()];
    (wall, [upper, if random.chance(0.4) { upper } else { lower }])
}

fn parts_of(random: &mut Random, build: Build, colours: [Colour; 2]) -> [Vec<Part>; 2] {
    let (radius, has_bolts) = (random.between(0.035, 0.12), random.chance(0.5));
    let metal = rgb([130, 130, 135]);
    [0, 1].map(|arm| {
        let colour = colours[arm];
        let bar =
            |from, to, radius| Part { ends: [[from, 0.0], [to, 0.0]], radius, colour };
        let rail =
            |side: f64| Part { ends: [[0.0, side], [1.0, side]], radius: 0.02, colour };
        let mut parts = match build {
            Build::Tails => {
                vec![bar(-random.between(0.1, 0.45), random.between(1.0, 1.2), radius)]
            }
            Build::OpenWork => {
                vec![rail(-0.07), rail(0.07), bar(0.0, 0.0, 0.09), bar(1.0, 1.0, 0.09)]
            }
            Build::Bobs => vec![
                Part { colour: metal, ..bar(0.0, 1.0, 0.004) },
                bar(1.0, 1.0, 0.03 + radius),
            ],
            Build::Weights => vec![bar(0.0, 1.0, 0.025), bar(1.0, 1.0, 0.08 + radius)],
            Build::Loose => vec![bar(1.0, 1.0, 0.15)],
            _ => vec![bar(0.0, 1.0, radius)],
        };
        if has_bolts && ![Build::Bobs, Build::Loose].contains(&build) {
            parts.push(Part { colour: metal, ..bar(0.0, 0.0, 0.5 * radius) });
        }
        parts
    })
}
