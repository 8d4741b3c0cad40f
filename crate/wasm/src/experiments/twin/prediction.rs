//! Lets JavaScript compute a prediction, a little at each call.

use pendulum_physics::{Decimals, Prediction};
use wasm_bindgen::prelude::*;

use crate::state::LabState;
use crate::values::Values;

/// Solves the motion from an exact start, in multiple precision.
#[wasm_bindgen]
pub struct PredictionSolver(Prediction);

#[wasm_bindgen]
impl PredictionSolver {
    /// Each value of `decimals` is a string, such as `"0.8"`.
    #[wasm_bindgen(constructor)]
    pub fn new(decimals: &Values, digits: u32) -> Result<Self, JsError> {
        let decimals = Decimals {
            a1: &decimals.text("a1")?,
            a2: &decimals.text("a2")?,
            w1: &decimals.text("w1")?,
            w2: &decimals.text("w2")?,
            m1: &decimals.text("m1")?,
            m2: &decimals.text("m2")?,
            l1: &decimals.text("l1")?,
            l2: &decimals.text("l2")?,
            g: &decimals.text("g")?,
            damping: &decimals.text("damping")?,
            c1: &decimals.text("c1")?,
            c2: &decimals.text("c2")?,
            i1: &decimals.text("i1")?,
            i2: &decimals.text("i2")?,
        };
        Ok(Self(Prediction::new(&decimals, digits)?))
    }

    /// Does a little work, and returns the time up to which the result is reliable.
    /// Returns `undefined` once the digits have run out.
    pub fn advance(&mut self) -> Option<f64> {
        self.0.advance().then(|| self.0.trusted_until())
    }

    /// The state at `time`, if that is within the latest step.
    #[wasm_bindgen(js_name = stateAt)]
    pub fn state_at(&self, time: f64) -> Option<LabState> {
        Some(LabState::new(time, self.0.state_at(time)?))
    }
}
