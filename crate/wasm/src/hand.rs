//! A grab, as JavaScript sees it.

use pendulum_physics::{Grab, Grip, Point, Run, State};
use wasm_bindgen::prelude::*;

/// A pointer that holds a pendulum. Times are in seconds, on any clock.
#[wasm_bindgen]
pub struct Hand(Grab);

impl Hand {
    pub fn seize(run: &dyn Run, grip: &str) -> Result<Self, JsError> {
        let grip = match grip {
            "upper" => Grip::Upper,
            "lower" => Grip::Lower,
            "both" => Grip::Both,
            _ => return Err(JsError::new("grip must be upper, lower or both")),
        };
        Ok(Self(Grab::new(*run.model(), run.pendulum().state(), grip)))
    }
}

#[wasm_bindgen]
impl Hand {
    /// Moves to a place in model units, and returns the pose: θ₁, θ₂, 0, 0.
    #[wasm_bindgen(js_name = moveTo)]
    pub fn move_to(&mut self, x: f64, y: f64, time: f64) -> Vec<f64> {
        self.0.move_to(Point { x, y }, time);
        listed(self.0.pose())
    }

    /// The state on letting go: θ₁, θ₂, ω₁, ω₂.
    pub fn release(&self, time: f64) -> Vec<f64> {
        listed(self.0.release(time))
    }
}

fn listed(state: State) -> Vec<f64> {
    vec![state.theta1, state.theta2, state.omega1, state.omega2]
}
