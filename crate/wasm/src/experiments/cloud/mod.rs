//! The handle of `cloud`, and the parts of a cloud that workers simulate.

mod raster;

use pendulum_physics::{self as physics, CloudSetup, Run, Trail};
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

use crate::grab::Grab;
use crate::render::{Frame, RenderBuffer, bobs, pairs, reach};
use crate::state::LabState;
use crate::values::Values;

/// This many steps, summed over the pendulums, take well under a millisecond.
const PENDULUM_STEPS_PER_SLICE: usize = 40_000;

/// Many pendulums with nearly the same start. `state` and `render` describe the first.
#[wasm_bindgen]
pub struct Cloud {
    run: physics::Cloud,
    /// Always empty: a cloud has no trail.
    trail: Trail,
    buffer: RenderBuffer,
}

#[wasm_bindgen]
impl Cloud {
    /// At time zero.
    #[wasm_bindgen(constructor)]
    pub fn new(values: &Values) -> Result<Self, JsError> {
        Ok(Self {
            run: physics::Cloud::new(values.model()?, setup(values)?)?,
            trail: Trail::new(1, 1.0)?,
            buffer: RenderBuffer::new(),
        })
    }

    /// Advances to `time`, in seconds. Returns false if the run blew up.
    pub fn step(&mut self, time: f64) -> bool {
        self.run.advance_to(time).is_ok()
    }

    /// What to draw of the first pendulum. It is valid until the next call.
    pub fn render(&mut self) -> Frame {
        self.buffer.fill(&bobs(&self.run), None, &self.trail, reach(&self.run))
    }

    /// Every tip, as a square image: see [`raster::tips`]. The image is a view into
    /// wasm memory, so put it on a canvas before making any other call.
    pub fn tips(
        &self,
        side: usize,
        dot: usize,
        colours: &[u8],
    ) -> Result<ImageData, JsValue> {
        raster::tips(&self.run, side, dot, colours)
    }

    /// x and y of the joint and the tip, for up to `most` evenly spaced pendulums.
    pub fn bobs(&self, most: usize) -> Vec<f64> {
        let count = self.run.count();
        let indices = (0..count).step_by(count.div_ceil(most.max(1)));
        pairs(indices.flat_map(self.run.positions())).collect()
    }

    /// Grabs the first pendulum's joint (0) or tip (1).
    pub fn grab(&self, bob: usize) -> Grab {
        Grab::on_bob(&self.run, bob)
    }

    /// The time, the angles and their velocities.
    #[wasm_bindgen(getter)]
    pub fn state(&self) -> LabState {
        LabState::of(&self.run)
    }
}

export_clock!(Cloud, run);

/// The step that a cloud with these values takes, s.
#[wasm_bindgen(js_name = cloudStep)]
pub fn cloud_step(values: &Values) -> Result<f64, JsError> {
    let default = values.model()?.ensemble_step(values.start()?);
    Ok(values.get("dt").as_f64().unwrap_or(default))
}

/// A worker's job: consecutive pendulums of a cloud, to simulate
/// to the values' `until`.
#[wasm_bindgen]
pub struct CloudPart {
    run: physics::Cloud,
    until: f64,
}

#[wasm_bindgen]
impl CloudPart {
    /// The pendulums with indices from `first` up to, but not including, `end`.
    #[wasm_bindgen(constructor)]
    pub fn new(values: &Values, first: usize, end: usize) -> Result<Self, JsError> {
        Ok(Self {
            run: physics::Cloud::part(values.model()?, setup(values)?, first..end)?,
            until: values.number("until")?,
        })
    }

    /// Does one slice of work. When finished, it returns the wrapped θ₁ and θ₂ of each
    /// pendulum, or an empty array if any has blown up.
    pub fn advance(&mut self) -> Option<Vec<f64>> {
        let steps = PENDULUM_STEPS_PER_SLICE.div_ceil(self.run.count());
        let next =
            self.until.min(self.run.time() + steps as f64 * self.run.step_size());
        let outcome = self.run.advance_to(next);
        if outcome.is_ok() && next < self.until {
            return None;
        }
        let states = outcome.and_then(|()| self.run.states()).unwrap_or_default();
        Some(states.iter().flat_map(|state| [state.theta1, state.theta2]).collect())
    }
}

fn setup(values: &Values) -> Result<CloudSetup, JsError> {
    Ok(CloudSetup {
        start: values.start()?,
        offset: values.number("offset")?,
        count: values.number("count")? as usize,
        dt: cloud_step(values)?,
    })
}
