//! The handle of `orbit`: a periodic orbit, or the run that a nudge makes of it.

use pendulum_physics::{PeriodicRun, Run, State, TaylorRun, Trail};
use wasm_bindgen::prelude::*;

use crate::render::{Frame, RenderBuffer, bobs, pairs, reach};
use crate::state::LabState;
use crate::values::Values;

/// A pendulum that is let go on a periodic orbit, or beside it.
#[wasm_bindgen]
pub struct OrbitRun {
    run: PeriodicRun,
    trail: Trail,
    buffer: RenderBuffer,
}

#[wasm_bindgen]
impl OrbitRun {
    /// At rest at the values' `a1` and `a2`, with `nudge` added to θ₁, rad. It repeats
    /// exactly if it has a `period` and no nudge.
    #[wasm_bindgen(constructor)]
    pub fn new(values: &Values, period: f64, nudge: f64) -> Result<Self, JsError> {
        let pose = values.pose()?;
        let start = State { theta1: pose.theta1 + nudge, ..pose };
        let period = if period > 0.0 && nudge == 0.0 { period } else { f64::INFINITY };
        Ok(Self {
            run: PeriodicRun::new(values.model()?, start, period)?,
            trail: Trail::new(240, 1.0 / 120.0)?,
            buffer: RenderBuffer::new(),
        })
    }

    /// Advances to `time`, in seconds. Returns false if the run blew up.
    pub fn step(&mut self, time: f64) -> bool {
        self.trail.follow(&mut self.run, time).is_ok()
    }

    /// What to draw. It is valid until the next call.
    pub fn render(&mut self) -> Frame {
        self.buffer.fill(&bobs(&self.run), None, &self.trail, reach(&self.run))
    }

    /// The time, the angles and their velocities.
    #[wasm_bindgen(getter)]
    pub fn state(&self) -> LabState {
        LabState::of(&self.run)
    }
}

export_clock!(OrbitRun, run);

/// x and y of the joint and then of the tip, at `points` even times over the first half
/// of the period, ends included. The second half retraces them.
#[wasm_bindgen(js_name = orbitPath)]
pub fn orbit_path(
    values: &Values,
    period: f64,
    points: u32,
) -> Result<Vec<f64>, JsError> {
    let mut run = TaylorRun::new(values.model()?, values.pose()?)?;
    let mut path = Vec::new();
    for point in 0..points {
        run.advance_to(period / 2.0 * f64::from(point) / f64::from(points - 1))?;
        path.extend(pairs(bobs(&run)));
    }
    Ok(path)
}
