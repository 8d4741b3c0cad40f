//! Handles for a fit's readings, its work and its result.

use pendulum_fit::{self as fit, Forecast, FourNumbers, Reading, Refusal};
use wasm_bindgen::prelude::{JsError, JsValue, wasm_bindgen};

/// A recording, handed over some rows at a time.
#[wasm_bindgen]
pub struct Readings(Vec<Reading>);

#[wasm_bindgen]
impl Readings {
    #[wasm_bindgen(constructor)]
    pub fn new(rows: usize) -> Self {
        Self(Vec::with_capacity(rows))
    }

    pub fn push(&mut self, t: &[f64], theta1: &[f64], theta2: &[f64]) {
        let rows = t.iter().zip(theta1).zip(theta2);
        self.0.extend(rows.map(|((&t, &a), &b)| Reading { t, theta: [a, b] }));
    }
}

#[wasm_bindgen]
pub struct Fitting(fit::Fitting);

#[wasm_bindgen]
impl Fitting {
    /// It takes the rows out of `readings`, as does `trial`.
    #[wasm_bindgen(js_name = rigidArms)]
    pub fn rigid_arms(readings: &mut Readings, g: f64) -> Result<Self, JsError> {
        Ok(Self(fit::Fitting::new(core::mem::take(&mut readings.0), g)?))
    }

    pub fn trial(readings: &mut Readings, g: f64) -> Result<Self, JsError> {
        Ok(Self(fit::Fitting::trial(core::mem::take(&mut readings.0), g)?))
    }

    #[wasm_bindgen(js_name = pointMasses)]
    pub fn point_masses(fit: &Fit) -> Result<Self, JsError> {
        Ok(Self(fit::Fitting::point_masses(&fit.0)?))
    }

    pub fn progress(&self) -> f64 {
        self.0.progress()
    }

    /// Throws a refusal's key, as a string.
    pub fn advance(&mut self, turns: usize) -> Result<Option<Fit>, JsValue> {
        let outcome = self.0.advance(turns).transpose();
        outcome.map(|fit| fit.map(Fit)).map_err(|refusal| key_of(refusal).into())
    }
}

fn key_of(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::TooFewSamples => "tooFewSamples",
        Refusal::SlowFrames => "slowFrames",
        Refusal::Still => "still",
        Refusal::Noise => "noise",
        Refusal::Single => "single",
        Refusal::SmallSwings => "smallSwings",
        Refusal::Unconfirmed => "unconfirmed",
        Refusal::Degrees => "degrees",
        Refusal::Swapped => "swapped",
        // `Misfit`, and any cause that has no words of its own yet.
        _ => "misfit",
    }
}

#[wasm_bindgen]
pub struct Fit(fit::Fit);

#[wasm_bindgen]
impl Fit {
    /// l₁, l₂, μ and κ, then their uncertainties.
    pub fn numbers(&self) -> Vec<f64> {
        let listed = |FourNumbers { l1, l2, mu, kappa }| [l1, l2, mu, kappa];
        [self.0.numbers, self.0.uncertainty].map(listed).concat()
    }

    /// Three pairs: viscous friction, dry friction and zero errors.
    pub fn faults(&self) -> Vec<f64> {
        [self.0.viscous, self.0.dry, self.0.zero].concat()
    }

    pub fn rms(&self) -> f64 {
        self.0.rms
    }

    pub fn wild(&self) -> f64 {
        self.0.wild
    }

    /// Pairs of times: the stretch that was fitted, then every release.
    pub fn stretches(&self) -> Vec<f64> {
        [&self.0.stretch[..], self.0.releases.as_flattened()].concat()
    }

    /// θ₁, θ₂, ω₁ and ω₂.
    pub fn start(&self) -> Vec<f64> {
        let start = self.0.start;
        vec![start.theta1, start.theta2, start.omega1, start.omega2]
    }

    /// The model's angle for one arm, at up to `count` readings from `first` on.
    pub fn angles(&self, arm: usize, first: usize, count: usize) -> Vec<f64> {
        self.0.angles.iter().skip(first).take(count).map(|pair| pair[arm]).collect()
    }

    /// Start, horizon, and 1 if it outlasted: of each forecast, and last of the median.
    pub fn forecasts(&self) -> Vec<f64> {
        let all =
            self.0.forecasts.iter().copied().chain(Forecast::median(&self.0.forecasts));
        all.flat_map(|each| [each.start, each.horizon, each.outlasted.into()]).collect()
    }
}
