//! The earlier forms of exports whose callers have yet to change over.

use pendulum_physics::{self as physics, Decimals, Exponent, Prediction, Verdict};
use wasm_bindgen::prelude::*;

use super::section::Section;
use super::twin::Twin;
use super::twin::instruments::{HorizonSearch, ReferenceSolution};
use crate::values::Values;

#[wasm_bindgen(typescript_custom_section)]
const HAND: &str = "export type Hand = Grab;";

fn numbers(values: &Values, keys: [&str; 2]) -> Vec<f64> {
    keys.iter().filter_map(|key| values.get(key).as_f64()).collect()
}

#[wasm_bindgen]
impl Section {
    /// See `boundary`.
    pub fn edge(&self, fraction: f64) -> Vec<f64> {
        numbers(&self.boundary(fraction), ["theta2", "omega2"])
    }
}

#[wasm_bindgen]
impl HorizonSearch {
    /// See `checkedTip`.
    pub fn tip(&self) -> Vec<f64> {
        numbers(&self.checked_tip(), ["x", "y"])
    }
}

/// See `kernelCoefficients`.
#[wasm_bindgen(js_name = shaderConstants)]
pub fn shader_constants(values: &Values) -> Result<Vec<f64>, JsError> {
    Ok(values.model()?.kernel_coefficients(values.number("dt")?).into())
}

/// See `ReferenceSolution`.
#[wasm_bindgen]
pub struct TrueMotion(ReferenceSolution);

#[wasm_bindgen]
#[allow(missing_docs)]
impl TrueMotion {
    #[wasm_bindgen(constructor)]
    pub fn new(values: &Values) -> Result<Self, JsError> {
        ReferenceSolution::new(values).map(Self)
    }

    #[wasm_bindgen(js_name = bobsAt)]
    pub fn bobs_at(&mut self, time: f64) -> Option<Vec<f64>> {
        self.0.bobs_at(time)
    }

    #[wasm_bindgen(js_name = errorOf)]
    pub fn error_of(&mut self, twin: &Twin) -> Option<f64> {
        self.0.error_of(twin)
    }

    #[wasm_bindgen(getter, js_name = knownUntil)]
    pub fn known_until(&self) -> f64 {
        self.0.verified_until()
    }
}

/// See `Lyapunov`.
#[wasm_bindgen]
pub struct ExponentSearch(physics::Lyapunov, Option<Exponent>);

#[wasm_bindgen]
#[allow(missing_docs)]
impl ExponentSearch {
    #[wasm_bindgen(constructor)]
    pub fn new(values: &Values, until: f64) -> Result<Self, JsError> {
        Ok(Self(physics::Lyapunov::new(values.model()?, values.start()?, until)?, None))
    }

    pub fn advance(&mut self, steps: usize) -> Result<Option<Vec<f64>>, JsError> {
        self.1 = self.0.advance(steps)?;
        Ok(self.1.map(|exponent| vec![exponent.value, exponent.uncertainty]))
    }

    #[wasm_bindgen(getter)]
    pub fn progress(&self) -> f64 {
        self.0.progress()
    }

    #[wasm_bindgen(
        getter,
        unchecked_return_type = "'chaotic' | 'regular' | 'undecided'"
    )]
    pub fn verdict(&self) -> String {
        match self.1.map(|exponent| exponent.verdict) {
            Some(Verdict::Chaotic) => "chaotic",
            Some(Verdict::Regular) => "regular",
            _ => "undecided",
        }
        .into()
    }
}

/// See `PredictionSolver`.
#[wasm_bindgen]
pub struct Predictor(Prediction);

#[wasm_bindgen]
#[allow(missing_docs)]
impl Predictor {
    #[wasm_bindgen(constructor)]
    pub fn new(decimals: &str, digits: u32) -> Result<Self, JsError> {
        let mut words = decimals.split(' ');
        let [a1, a2, w1, w2, m1, m2, l1, l2, g, damping, c1, c2, i1, i2] =
            std::array::from_fn(|_| words.next().unwrap_or(""));
        let decimals =
            Decimals { a1, a2, w1, w2, m1, m2, l1, l2, g, damping, c1, c2, i1, i2 };
        Ok(Self(Prediction::new(&decimals, digits)?))
    }

    pub fn advance(&mut self) -> Option<f64> {
        self.0.advance().then(|| self.0.trusted_until())
    }

    #[wasm_bindgen(js_name = stateAt)]
    pub fn state_at(&self, time: f64) -> Option<Vec<f64>> {
        self.0.state_at(time).map(|s| vec![s.theta1, s.theta2, s.omega1, s.omega2])
    }
}
