//! The handle of `single`: one rod, and its twin.

use pendulum_physics::{
    self as physics, Grip, Model, Params, SingleSetup, State, Trail,
};
use wasm_bindgen::prelude::*;

use crate::grab::Grab;
use crate::render::{Frame, RenderBuffer, motion};
use crate::state::LabState;
use crate::values::Values;

/// The trail spans about one swing. A longer one would only overlap itself.
const TRAIL_POINTS: usize = 320;
const TRAIL_INTERVAL: f64 = 1.0 / 240.0;

/// The pair, their trails, and the buffer that they are drawn from.
#[wasm_bindgen]
pub struct Single {
    run: physics::Single,
    length: f64,
    trails: [Trail; 2],
    buffer: RenderBuffer,
}

#[wasm_bindgen]
impl Single {
    /// At time zero.
    #[wasm_bindgen(constructor)]
    pub fn new(values: &Values) -> Result<Self, JsError> {
        let setup = SingleSetup {
            length: values.number("l1")?,
            g: values.number("g")?,
            damping: values.number("damping")?,
            theta: State::from_degrees(values.number("a1")?, 0.0).theta1,
            omega: values.number("w1")?,
            offset: values.number("offset")?,
        };
        let trail = Trail::new(TRAIL_POINTS, TRAIL_INTERVAL)?;
        Ok(Self {
            run: physics::Single::new(setup)?,
            length: setup.length,
            trails: [trail.clone(), trail],
            buffer: RenderBuffer::new(),
        })
    }

    /// Advances to `time`, in seconds. It chooses its own step, so it never blows up.
    pub fn step(&mut self, time: f64) -> bool {
        self.run.advance_to(time, &mut self.trails);
        true
    }

    /// What to draw. It is valid until the next call.
    pub fn render(&mut self) -> Frame {
        let [bob, twin] = self.run.bobs();
        let [trail, twin_trail] = &self.trails;
        self.buffer.fill(&[bob], Some((&[twin], twin_trail)), trail, self.length)
    }

    /// The bob's velocity and acceleration.
    pub fn motion(&self) -> Vec<f64> {
        let ([bob, _], [_, omega]) = (self.run.bobs(), self.run.state());
        motion([bob], [omega], [self.run.acceleration()])
    }

    /// Grabs the bob.
    pub fn grab(&self) -> Result<Grab, JsError> {
        // Grab the rod as the upper of two, with a lower rod of negligible length.
        let rods = Params { l1: self.length, l2: 1e-9, ..Params::default() };
        let pose = State::at_rest(self.run.state()[0], 0.0);
        Ok(Grab(physics::Grab::new(Model::new(rods)?, pose, Grip::Upper)))
    }

    /// The time, the angle and its velocity, and the gap between the two.
    #[wasm_bindgen(getter)]
    pub fn state(&self) -> LabState {
        let [theta, omega] = self.run.state();
        let (t, gap) = (self.run.time(), self.run.gap());
        let state =
            Values::of(&[("t", t), ("theta1", theta), ("omega1", omega), ("gap", gap)]);
        state
            .set("partedAt", self.run.parted_at().map_or(JsValue::NULL, JsValue::from));
        state.unchecked_into()
    }
}

export_clock!(Single, run);
