//! Lets JavaScript find one orbit's crossings of the Poincaré section, a
//! few at each call.

use pendulum_physics::PoincareSection;
use wasm_bindgen::prelude::*;

use crate::values::Values;

/// Finds an orbit's crossings.
#[wasm_bindgen]
pub struct CrossingSearch(PoincareSection);

#[wasm_bindgen]
impl CrossingSearch {
    /// For the orbit from the start in these values.
    #[wasm_bindgen(constructor)]
    pub fn new(values: &Values) -> Result<Self, JsError> {
        Ok(Self(PoincareSection::new(values.model()?, values.start()?)?))
    }

    /// Takes up to `steps` steps, and returns t, θ₂ and ω₂ of each crossing in turn.
    pub fn advance(&mut self, steps: usize) -> Vec<f64> {
        let crossings = self.0.advance(steps);
        crossings.iter().flat_map(|c| [c.time, c.theta2, c.omega2]).collect()
    }

    /// The time at which it gave up, if it has gone too long without a crossing.
    #[wasm_bindgen(getter, js_name = gaveUpAt)]
    pub fn gave_up_at(&self) -> Option<f64> {
        self.0.has_given_up().then(|| self.0.time())
    }
}
