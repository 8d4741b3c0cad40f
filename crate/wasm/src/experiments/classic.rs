//! The handle of `classic`, the sketch that opens the page.

use pendulum_physics::{self as physics, ClassicParams, Grip, Run, State, Trail};
use wasm_bindgen::prelude::*;

use crate::grab::Grab;
use crate::render::{Frame, RenderBuffer, bobs, reach};
use crate::state::LabState;
use crate::values::Values;

/// One point for each tick, which makes fifteen seconds.
const TRAIL_POINTS: usize = 900;

/// The sketch, its trail, and the buffer that they are drawn from.
#[wasm_bindgen]
pub struct Classic {
    run: physics::Classic,
    trail: Trail,
    buffer: RenderBuffer,
}

// #region handle
#[wasm_bindgen]
impl Classic {
    /// Advances to `time`, in seconds. Returns false if the run blew up.
    pub fn step(&mut self, time: f64) -> bool {
        self.trail.follow(&mut self.run, time).is_ok()
    }

    /// What to draw. It is valid until the next call.
    pub fn render(&mut self) -> Frame {
        let (bobs, twin) = (bobs(&self.run), None);
        self.buffer.fill(&bobs, twin, &self.trail, reach(&self.run))
    }
}
// #endregion

#[wasm_bindgen]
impl Classic {
    /// At time zero.
    #[wasm_bindgen(constructor)]
    pub fn new(values: &Values) -> Result<Self, JsError> {
        Ok(Self {
            run: physics::Classic::new(params(values)?, start(values)?)?,
            trail: Trail::new(TRAIL_POINTS, physics::Classic::TICK)?,
            buffer: RenderBuffer::new(),
        })
    }

    /// Changes gravity, damping or the lower mass, without restarting the run.
    pub fn retune(&mut self, values: &Values) -> Result<(), JsError> {
        Ok(self.run.retune(params(values)?)?)
    }

    /// Grabs the pendulum, so that both rods turn towards the pointer.
    pub fn grab(&self) -> Grab {
        Grab::new(&self.run, Grip::Both)
    }

    /// The time, the angles and their velocities.
    #[wasm_bindgen(getter)]
    pub fn state(&self) -> LabState {
        LabState::of(&self.run)
    }
}

export_clock!(Classic, run);

fn params(values: &Values) -> Result<ClassicParams, JsError> {
    Ok(ClassicParams {
        g: values.number("g")?,
        damp: values.number("damp")?,
        m2: values.number("m2")?,
    })
}

/// No value in degrees converts exactly to the default start, so the nearest value is
/// taken to mean it.
fn start(values: &Values) -> Result<State, JsError> {
    let (pose, default) = (values.pose()?, physics::Classic::START);
    let miss = (pose.theta2 - default.theta2).abs();
    Ok(if pose.theta1 == default.theta1 && miss <= f64::EPSILON {
        default
    } else {
        pose
    })
}
