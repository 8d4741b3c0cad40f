//! Recordings made with the crate's own `Model`, which shares no equations with the fit.

use std::f64::consts::{PI, TAU};

use pendulum_fit::{Fit, FourNumbers, ModelFit, Options, Refusal, Sample};
use pendulum_physics::{Arms, Body, Integrator, Model, Params, State};

pub const G: f64 = 9.81;

/// Knuth's linear congruential generator.
pub struct Random(u64);

impl Random {
    pub fn new(seed: u64) -> Self {
        let mut random = Self(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15));
        random.between(0.0, 1.0);
        random
    }

    pub fn between(&mut self, least: f64, most: f64) -> f64 {
        self.0 =
            self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        least + (most - least) * (self.0 >> 11) as f64 / (1u64 << 53) as f64
    }

    pub fn normal(&mut self) -> f64 {
        let radius = (-2.0 * (1.0 - self.between(0.0, 1.0)).ln()).sqrt();
        radius * self.between(0.0, TAU).cos()
    }
}

/// Bars of all sorts, with an upper arm of this length and some friction.
pub fn any_pendulum(random: &mut Random, l1: f64) -> Model {
    let (m1, m2, l2) = (
        random.between(0.1, 0.5),
        random.between(0.08, 0.3),
        l1 * random.between(0.6, 1.1),
    );
    let [c1, c2] = [(); 2].map(|()| random.between(0.4, 0.8));
    let [i1, i2] = [(); 2].map(|()| random.between(0.03, 0.12));
    let (weight, rate) = (m2 * G * l1, (G / l1).sqrt());
    let [b1, b2, f1, f2] = [0.01 / rate, 0.001 / rate, 0.004, 0.001]
        .map(|most| weight * random.between(0.0, most));
    let params = Params { m1, m2, l1, l2, g: G, damping: 0.0 };
    Model::with_arms(params, Arms { c1, c2, i1, i2, b1, b2, f1, f2 }).unwrap()
}

pub fn high_start(random: &mut Random) -> State {
    State::from_degrees(random.between(70.0, 170.0), random.between(-180.0, 180.0))
}

pub fn truth(model: &Model) -> [f64; 4] {
    let (Params { m1, m2, l1, l2, .. }, Arms { c1, c2, i1, i2, .. }) =
        (model.params(), model.arms());
    let (upper, lower) = (m1 * (c1 * c1 + i1) + m2, c2 * c2 + i2);
    [l1, l2 * lower / c2, m2 * c2 * c2 / (upper * lower), (m1 * c1 + m2) / upper]
}

pub fn listed(FourNumbers { l1, l2, mu, kappa }: FourNumbers) -> [f64; 4] {
    [l1, l2, mu, kappa]
}

/// The largest error of the four, as a share of the truth.
pub fn worst_error(fit: &ModelFit, model: &Model) -> f64 {
    let errors = listed(fit.numbers).into_iter().zip(truth(model));
    errors.map(|(found, truth)| (found / truth - 1.0).abs()).fold(0.0, f64::max)
}

/// Each error, in stated uncertainties.
pub fn deviations(fit: &ModelFit, model: &Model) -> [f64; 4] {
    let (found, error, truth) =
        (listed(fit.numbers), listed(fit.uncertainty), truth(model));
    std::array::from_fn(|i| (found[i] - truth[i]).abs() / error[i])
}

/// The true angles, at `rate` frames a second.
pub fn swing(model: &Model, start: State, seconds: f64, rate: f64) -> Vec<Sample> {
    let steps = (1.0 / rate / (0.005 * (model.params().l1 / G).sqrt())).ceil();
    let mut body = Body::new(start);
    let frame = |frame: u32| {
        let State { theta1, theta2, .. } = body.state();
        for _ in 0..steps as u32 {
            body = Integrator::Rk4.step(model, &body, 1.0 / rate / steps);
        }
        Sample { t: f64::from(frame) / rate, theta: [theta1, theta2] }
    };
    (0..(seconds * rate) as u32).map(frame).collect()
}

/// A tracker's faults.
#[derive(Clone, Copy)]
pub struct Tracker {
    /// Degrees.
    pub noise: f64,
    pub outliers: f64,
    pub missed: f64,
}

pub const CARELESS: Tracker = Tracker { noise: 0.5, outliers: 0.02, missed: 0.05 };
pub const CAREFUL: Tracker = Tracker { noise: 0.2, outliers: 0.0, missed: 0.0 };

impl Tracker {
    pub fn track(self, random: &mut Random, mut samples: Vec<Sample>) -> Vec<Sample> {
        for sample in &mut samples {
            let is_missed = random.between(0.0, 1.0) < self.missed;
            for angle in &mut sample.theta {
                *angle += match () {
                    () if is_missed => f64::NAN,
                    () if random.between(0.0, 1.0) < self.outliers => {
                        random.between(-PI, PI)
                    }
                    () => self.noise.to_radians() * random.normal(),
                };
            }
        }
        samples
    }
}

pub fn fit(samples: Vec<Sample>) -> Result<Fit, Refusal> {
    pendulum_fit::fit(samples, Options::default()).unwrap().finish()
}
