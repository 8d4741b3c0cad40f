//! Lets JavaScript move a pendulum with a pointer.

use std::f64::consts::PI;

use pendulum_physics::{self as physics, Grip, Point, Run, State};
use wasm_bindgen::prelude::*;

use crate::values::Values;

/// A copy of a pendulum that follows a pointer. Times are in seconds, on any clock.
#[wasm_bindgen]
pub struct Grab(pub(crate) physics::Grab);

impl Grab {
    pub fn new(run: &impl Run, grip: Grip) -> Self {
        Self(physics::Grab::new(*run.model(), run.pendulum().state(), grip))
    }

    /// Bob 0 is the joint, and bob 1 the tip.
    pub fn on_bob(run: &impl Run, bob: usize) -> Self {
        Self::new(run, [Grip::Upper, Grip::Lower][bob])
    }
}

#[wasm_bindgen]
impl Grab {
    /// Moves the pointer, in the model's units, and returns the pose as start values.
    #[wasm_bindgen(js_name = moveTo)]
    pub fn move_to(&mut self, x: f64, y: f64, time: f64) -> Values {
        self.0.move_to(Point { x, y }, time);
        start_values(self.0.pose())
    }

    /// The start values on release, including the velocities of a throw.
    pub fn release(&self, time: f64) -> Values {
        start_values(self.0.release(time))
    }
}

fn start_values(State { theta1, theta2, omega1, omega2 }: State) -> Values {
    let [a1, a2] = [theta1, theta2].map(|theta| theta * 180.0 / PI);
    Values::of(&[("a1", a1), ("a2", a2), ("w1", omega1), ("w2", omega2)])
}
