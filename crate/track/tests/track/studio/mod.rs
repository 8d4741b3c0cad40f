//! Renders films of pendulums whose angles and numbers are known. A seed chooses the rig,
//! the room, the camera and the release.

mod canvas;
mod random;
mod scene;

pub use scene::{Build, Scene};

use canvas::{Canvas, Point, Stroke, rgb};
use pendulum_physics::{Body, Integrator, State};
use random::Random;

/// The motion is stored at this step, s.
const STEP: f64 = 0.0005;

pub struct Studio {
    pub scene: Scene,
    angles: Vec<[f64; 2]>,
    backdrop: Canvas,
    noise: Vec<f32>,
}

impl Studio {
    pub fn new(scene: Scene) -> Self {
        let mut body = Body::new(State::from_degrees(scene.start[0], scene.start[1]));
        let mut angles = Vec::new();
        for _ in 0..((scene.seconds + 0.2) / STEP) as usize {
            angles.push([body.state().theta1, body.state().theta2]);
            body = Integrator::Rk4.step(&scene.model, &body, STEP);
        }
        let mut random = Random::new(scene.seed + 1000);
        let noise =
            (0..100_003).map(|_| scene.noise * random.normal() as f32).collect();
        Self { backdrop: room(&scene, &mut random), scene, angles, noise }
    }

    pub fn frames(&self) -> usize {
        (self.scene.seconds * self.scene.rate) as usize
    }

    pub fn time(&self, row: usize) -> f64 {
        row as f64 / self.scene.rate
    }

    /// The true angles, rad.
    pub fn angles(&self, t: f64) -> [f64; 2] {
        let steps = (t - self.scene.hold).max(0.0) / STEP;
        let [a, b] = [0, 1].map(|k| self.angles[steps as usize + k]);
        let [upper, lower] =
            [0, 1].map(|arm| a[arm] + (b[arm] - a[arm]) * steps.fract());
        match self.scene.build {
            Build::Single => [upper; 2],
            Build::Still => [0.0; 2],
            Build::Driven => [1.5 * (2.0 * t).sin(), 3.0 * t],
            _ => [upper, lower],
        }
    }

    /// Where the steady camera shows a place on an arm, given along it in arms and across it
    /// in upper arms. A rolling shutter shows each line at its own time.
    fn place(&self, t: f64, arm: usize, [along, across]: [f64; 2]) -> Point {
        let scene = &self.scene;
        let at = |t: f64| {
            let [(s1, c1), (s2, c2)] = self.angles(t).map(f64::sin_cos);
            let ratio = scene.model.params().l2 / scene.model.params().l1;
            let (root, sin, cos, along) = if arm == 0 {
                ([0.0; 2], s1, c1, along)
            } else {
                ([s1, c1], s2, c2, along * ratio)
            };
            let drift = [1.3, 0.9].map(|pace| (pace * t * (2 + arm) as f64).sin());
            let (root, along) =
                if scene.build == Build::Loose { (drift, 0.0) } else { (root, along) };
            let depth = if arm == scene.front { 0.04 } else { 0.0 };
            scene.project([
                root[0] + along * sin + across * cos,
                root[1] + along * cos - across * sin,
                depth,
            ])
        };
        let line = f64::from(at(t)[1]) / scene.height as f64 - 0.5;
        at(t + scene.read_out * line)
    }

    /// The pivot, the elbow and the tip, in the picture's pixels.
    pub fn joints(&self, t: f64) -> [Point; 3] {
        [(0, 0.0), (0, 1.0), (1, 1.0)]
            .map(|(arm, along)| self.scene.shaken(t, self.place(t, arm, [along, 0.0])))
    }

    /// The pendulum at one instant, from the back to the front.
    fn strokes(&self, t: f64) -> Vec<Stroke> {
        let scene = &self.scene;
        let mut strokes = Vec::new();
        for arm in [1 - scene.front, scene.front] {
            for part in &scene.parts[arm] {
                let ends =
                    part.ends.map(|end| scene.shaken(t, self.place(t, arm, end)));
                let radius = (part.radius * scene.upper_arm) as f32;
                strokes.push(Stroke {
                    ends,
                    radius,
                    colour: part.colour,
                    softness: 1.0,
                });
            }
        }
        strokes
    }

    /// One frame as I420: planes of Y, U and V, the last two of half the size.
    pub fn render(&self, row: usize) -> Vec<u8> {
        let (scene, t) = (&self.scene, self.time(row));
        let arm = scene.upper_arm as f32;
        let mut canvas =
            self.backdrop.warped(|at| scene.unshaken(t, at), scene.shake > 0.0);
        if scene.has_passer_by {
            let x = scene.width as f32 * (0.5 * t as f32 - 1.5);
            let ends = [[x, 0.3 * scene.height as f32], [x, 2.0 * scene.height as f32]];
            canvas.draw(
                &[vec![Stroke {
                    ends,
                    radius: 0.6 * arm,
                    colour: rgb([60, 70, 110]),
                    softness: 4.0,
                }]],
                1.0,
            );
        }

        let moments = |count: usize| {
            let offset = move |k: usize| {
                ((k as f64 + 0.5) / count as f64 - 0.5) * scene.exposure
            };
            (0..count).map(move |k| self.strokes(t + offset(k)))
        };
        let shadow = |stroke: Stroke| Stroke {
            ends: stroke
                .ends
                .map(|end| [0, 1].map(|k| end[k] + scene.shadow_offset[k] * arm)),
            colour: rgb([0; 3]),
            softness: 0.06 * arm,
            ..stroke
        };
        let shadows: Vec<_> =
            moments(3).map(|all| all.into_iter().map(shadow).collect()).collect();
        canvas.draw(&shadows, scene.shadow);
        canvas.draw(&moments(9).collect::<Vec<_>>(), 1.0);

        // A hand holds the tip, and is drawn away as it lets go.
        let gone = (t - scene.hold).max(0.0) as f32;
        if scene.hold > 0.0 && gone < 1.0 {
            let [x, y] = self.joints(t.min(scene.hold))[2];
            let side = if scene.start[0] > 0.0 { arm } else { -arm };
            let ends = [0.08, 9.0]
                .map(|far| [x + side * (far + 12.0 * gone), y + 0.2 * far * arm]);
            canvas.draw(
                &[vec![Stroke {
                    ends,
                    radius: 0.17 * arm,
                    colour: rgb([205, 150, 125]),
                    softness: 2.0,
                }]],
                1.0,
            );
        }
        let gain = 1.0 + scene.flicker * (1.3 * t as f32).sin();
        canvas.to_i420(
            gain,
            self.noise.iter().cycle().skip(row * 7919 % self.noise.len()),
        )
    }
}

/// The wall, its clutter and the stand, as the steady camera shows them.
fn room(scene: &Scene, random: &mut Random) -> Canvas {
    let (width, height) = (scene.width as f32, scene.height as f32);
    let lamp = [width, height].map(|side| side * random.between(0.0, 1.0) as f32);
    let light = |[x, y]: Point| {
        1.0 - 0.35 * ((x - lamp[0]).hypot(y - lamp[1]) / width.max(height)).powi(2)
    };
    let mut canvas = Canvas::new(scene.width, scene.height, scene.wall, light);
    for _ in 0..scene.clutter {
        let from = [width, height].map(|side| side * random.between(0.0, 1.0) as f32);
        let (far, radius) =
            if random.chance(0.3) { (0.6, 0.004) } else { (0.08, 0.05) };
        let to = from.map(|at| at + width * random.between(-far, far) as f32);
        let radius = height * radius * random.between(0.3, 1.0) as f32;
        let stroke = Stroke {
            ends: [from, to],
            radius,
            colour: rgb(random.colour(20.0, 235.0)),
            softness: 1.0,
        };
        canvas.draw(&[vec![stroke]], random.between(0.2, 0.9) as f32);
    }
    for foot in &scene.feet {
        let ends =
            [scene.project([0.0, 0.0, -0.1]), scene.project([foot[0], foot[1], -0.1])];
        let radius = 0.05 * scene.upper_arm as f32;
        canvas.draw(
            &[vec![Stroke { ends, radius, colour: scene.stand, softness: 1.0 }]],
            1.0,
        );
    }
    canvas
}
