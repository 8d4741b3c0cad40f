//! The handle of `section`: the orbits of one energy, and a pendulum that follows the
//! last of them.

use std::f64::consts::PI;

use pendulum_physics::{EnergyShell, Run, State, TaylorRun, Trail};
use wasm_bindgen::prelude::*;

use crate::render::{Frame, RenderBuffer, bobs, reach};
use crate::state::LabState;
use crate::values::Values;

/// θ₂ and ω₂ of the default orbits, as fractions of the largest that the energy allows.
#[rustfmt::skip]
const DEFAULT_ORBITS: [[f64; 2]; 10] = [
    [0.0, -0.93], [0.0, -0.75], [0.0, -0.52], [0.0, -0.28], [0.0, 0.9],
    [0.0, 0.72], [0.0, 0.5], [0.0, 0.25], [0.55, 0.0], [0.0, 0.0],
];

/// The part of the section that one energy reaches. Angles are in degrees.
#[wasm_bindgen]
pub struct Section {
    shell: EnergyShell,
    /// a2, w1 and w2 of each orbit.
    starts: Vec<[f64; 3]>,
    run: TaylorRun,
    trail: Trail,
    buffer: RenderBuffer,
}

#[wasm_bindgen]
impl Section {
    /// Has the default orbits, and those of `added` (θ₂, ω₂, θ₂, ω₂…)
    /// that the energy allows.
    #[wasm_bindgen(constructor)]
    pub fn new(
        values: &Values,
        #[wasm_bindgen(unchecked_param_type = "number[]")] added: &[f64],
    ) -> Result<Self, JsError> {
        let model = values.model()?;
        let shell = EnergyShell::new(model, values.number("energy")?);
        let defaults = DEFAULT_ORBITS.map(|[across, up]| {
            let theta2 = across * shell.max_theta2();
            [theta2 * 180.0 / PI, up * shell.max_omega2(theta2)]
        });
        let points = defaults.as_flattened().chunks(2).chain(added.chunks_exact(2));
        let starts: Vec<_> = points
            .filter_map(|p| Some([p[0], start_at(&shell, p[0], p[1])?.omega1, p[1]]))
            .collect();
        let last = starts.last().and_then(|&[a2, _, w2]| start_at(&shell, a2, w2));
        Ok(Self {
            shell,
            starts,
            run: TaylorRun::new(model, last.unwrap_or_default())?,
            trail: Trail::new(120, 1.0 / 120.0)?,
            buffer: RenderBuffer::new(),
        })
    }

    /// Advances the pendulum to `time`, in seconds. Returns false if it blew up.
    pub fn step(&mut self, time: f64) -> bool {
        self.trail.follow(&mut self.run, time).is_ok()
    }

    /// What to draw of the pendulum. It is valid until the next call.
    pub fn render(&mut self) -> Frame {
        self.buffer.fill(&bobs(&self.run), None, &self.trail, reach(&self.run))
    }

    /// `a1`, `a2`, `w1` and `w2` of each orbit.
    #[wasm_bindgen(unchecked_return_type = "Record<string, number>[]")]
    pub fn starts(&self) -> Vec<Values> {
        let named = |&[a2, w1, w2]: &[f64; 3]| {
            Values::of(&[("a1", 0.0), ("a2", a2), ("w1", w1), ("w2", w2)])
        };
        self.starts.iter().map(named).collect()
    }

    /// Whether the energy reaches this point.
    pub fn reaches(&self, a2: f64, w2: f64) -> bool {
        a2.abs() <= 180.0 && start_at(&self.shell, a2, w2).is_some()
    }

    /// A point on the upper boundary, at a `fraction` from −1 to 1 of the largest θ₂.
    /// Here θ₂ is in radians.
    #[wasm_bindgen(unchecked_return_type = "{ theta2: number, omega2: number }")]
    pub fn boundary(&self, fraction: f64) -> Values {
        let theta2 = fraction * self.shell.max_theta2();
        Values::of(&[("theta2", theta2), ("omega2", self.shell.max_omega2(theta2))])
    }

    /// The pendulum's time, angles and velocities.
    #[wasm_bindgen(getter)]
    pub fn state(&self) -> LabState {
        LabState::of(&self.run)
    }
}

export_clock!(Section, run);

fn start_at(shell: &EnergyShell, a2: f64, w2: f64) -> Option<State> {
    shell.start(State::from_degrees(0.0, a2).theta2, w2)
}
