//! The handle of `orbit`: a periodic orbit, or the run that a nudge makes of it.

use pendulum_physics::{PeriodicRun, Run, State, TaylorRun, Trail};
use wasm_bindgen::prelude::*;

use crate::render::{Frame, RenderBuffer, bobs, pairs, reach};
use crate::state::LabState;
use crate::values::Values;

/// A nudged run is compared with this many straight pieces of its orbit.
const PIECES: u32 = 1000;
/// It is compared this many times in a period, at times that no frame rate affects.
const CHECKS: f64 = 50.0;

/// A pendulum that is let go on a periodic orbit, or beside it.
#[wasm_bindgen]
pub struct OrbitRun {
    run: PeriodicRun,
    trail: Trail,
    buffer: RenderBuffer,
    /// θ₁ and θ₂ along the orbit. It is empty unless there is a nudge.
    orbit: Vec<[f64; 2]>,
    check_interval: f64,
    checks: u32,
    furthest: f64,
}

#[wasm_bindgen]
impl OrbitRun {
    /// At rest at the values' `a1` and `a2`, with `nudge` added to θ₁, rad. It repeats
    /// exactly if it has a `period` and no nudge.
    #[wasm_bindgen(constructor)]
    pub fn new(values: &Values, period: f64, nudge: f64) -> Result<Self, JsError> {
        let pose = values.pose()?;
        let start = State { theta1: pose.theta1 + nudge, ..pose };
        let mut orbit = Vec::new();
        if nudge != 0.0 {
            trace(values, period, PIECES + 1, |run| orbit.push(angles(run)))?;
        }
        let check_interval = period / CHECKS;
        let period = if period > 0.0 && nudge == 0.0 { period } else { f64::INFINITY };
        Ok(Self {
            run: PeriodicRun::new(values.model()?, start, period)?,
            trail: Trail::new(960, 1.0 / 120.0)?,
            buffer: RenderBuffer::new(),
            orbit,
            check_interval,
            checks: 0,
            furthest: nudge.abs(),
        })
    }

    /// Advances to `time`, in seconds. Returns false if the run blew up.
    pub fn step(&mut self, time: f64) -> bool {
        while !self.orbit.is_empty() {
            let next = f64::from(self.checks + 1) * self.check_interval;
            if next > time || self.trail.follow(&mut self.run, next).is_err() {
                break;
            }
            self.checks += 1;
            self.furthest = self.furthest.max(distance(angles(&self.run), &self.orbit));
        }
        self.trail.follow(&mut self.run, time).is_ok()
    }

    /// The furthest that a nudge has taken the two angles from the orbit's, rad.
    #[wasm_bindgen(getter)]
    pub fn furthest(&self) -> f64 {
        self.furthest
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
    let mut path = Vec::new();
    trace(values, period, points, |run| path.extend(pairs(bobs(run))))?;
    Ok(path)
}

/// Visits the run at `points` even times over the first half of the period.
fn trace(
    values: &Values,
    period: f64,
    points: u32,
    mut visit: impl FnMut(&TaylorRun),
) -> Result<(), JsError> {
    let mut run = TaylorRun::new(values.model()?, values.pose()?)?;
    for point in 0..points {
        run.advance_to(period / 2.0 * f64::from(point) / f64::from(points - 1))?;
        visit(&run);
    }
    Ok(())
}

fn angles(run: &impl Run) -> [f64; 2] {
    let State { theta1, theta2, .. } = run.pendulum().state();
    [theta1, theta2]
}

/// From a point to the nearest of the straight pieces that join the path's points.
fn distance([x, y]: [f64; 2], path: &[[f64; 2]]) -> f64 {
    let squared = |(&[x0, y0], &[x1, y1]): (&[f64; 2], &[f64; 2])| {
        let (dx, dy, px, py) = (x1 - x0, y1 - y0, x - x0, y - y0);
        let along = ((px * dx + py * dy) / (dx * dx + dy * dy)).clamp(0.0, 1.0);
        (px - along * dx).powi(2) + (py - along * dy).powi(2)
    };
    path.iter().zip(&path[1..]).map(squared).fold(f64::INFINITY, f64::min).sqrt()
}
