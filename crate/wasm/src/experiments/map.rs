//! The handle of `map`, and the tiles of times that workers and the GPU fill.

use pendulum_physics::task::Task;
use pendulum_physics::{
    Body, FlipSearch, Partings, Precision, Run, Sines, State, TaylorRun, Trail,
};
use wasm_bindgen::prelude::*;

use crate::render::{Frame, RenderBuffer, bobs, reach};
use crate::state::LabState;
use crate::values::Values;

/// This many steps take well under a millisecond.
const STEPS_PER_SLICE: usize = 1000;

/// The pendulum that is released from the start that was picked on the map.
#[wasm_bindgen]
pub struct Pick {
    run: TaylorRun,
    trail: Trail,
    buffer: RenderBuffer,
}

#[wasm_bindgen]
impl Pick {
    /// At rest at the values' `a1` and `a2`.
    #[wasm_bindgen(constructor)]
    pub fn new(values: &Values) -> Result<Self, JsError> {
        Ok(Self {
            run: TaylorRun::new(values.model()?, values.pose()?)?,
            trail: Trail::new(120, 1.0 / 120.0)?,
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

    /// Does one slice of the search. When finished, it returns the time of the first
    /// flip, which is infinite if there is none by `until`.
    #[wasm_bindgen(js_name = findFlip)]
    pub fn find_flip(&mut self, until: f64) -> Option<f64> {
        let next = until.min(self.run.time() + 100.0 * self.run.step_size());
        match self.run.advance_to_flip(next) {
            Ok(None) if next < until => None,
            found => Some(found.ok().flatten().unwrap_or(f64::INFINITY)),
        }
    }

    /// The time, the angles and their velocities.
    #[wasm_bindgen(getter)]
    pub fn state(&self) -> LabState {
        LabState::of(&self.run)
    }
}

export_clock!(Pick, run);

/// The RK4 step of a preview, and of a map in `f32` with no `dt`, s.
#[wasm_bindgen(js_name = mapStep)]
pub fn map_step(values: &Values) -> Result<f64, JsError> {
    Ok(values.model()?.ensemble_step(State::default()))
}

/// A worker's job: the flip times for each pair of an upper and a lower
/// angle, row by row.
#[wasm_bindgen]
pub struct FlipTile(FlipSearch);

#[wasm_bindgen]
impl FlipTile {
    /// Angles are in degrees. It searches to the values' `until`: by RK4 if they have a
    /// `dt`, and otherwise by the Taylor method in `f64`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        values: &Values,
        a1: &[f64],
        a2: &[f64],
        f32: bool,
    ) -> Result<Self, JsError> {
        let (model, until) = (values.model()?, values.number("until")?);
        let starts = grid(a1, a2);
        let precision = if f32 { Precision::F32 } else { Precision::F64 };
        let mut search = match values.get("dt").as_f64() {
            Some(dt) => FlipSearch::new(model, starts, until, dt, precision),
            None => FlipSearch::taylor(model, starts, until),
        }?;
        if values.get("isClose").is_truthy() {
            search.skip_quick_runs();
        }
        Ok(Self(search))
    }

    /// Does one slice of work. When finished, it returns the times.
    pub fn advance(&mut self) -> Option<Vec<f32>> {
        self.0.advance(STEPS_PER_SLICE).then(|| self.0.times().to_vec())
    }
}

/// A worker's job: the parting times for each pair of an upper and a lower angle, row
/// by row.
#[wasm_bindgen]
pub struct PartingTile(Task<Vec<f32>>);

#[wasm_bindgen]
impl PartingTile {
    /// Angles are in degrees. It searches to the values' `until`, with their `offset`.
    /// Their `view` is the narrower side of the whole picture.
    #[wasm_bindgen(constructor)]
    pub fn new(values: &Values, a1: &[f64], a2: &[f64]) -> Result<Self, JsError> {
        let partings = Partings {
            offset: values.number("offset")?,
            until: values.number("until")?,
            view: values.number("view")?.to_radians(),
        };
        Ok(Self(partings.search(values.model()?, grid(a1, a2))?))
    }

    /// Does one slice of work. When finished, it returns the times.
    pub fn advance(&mut self) -> Option<Vec<f32>> {
        self.0.step()
    }
}

/// The model's coefficients in the shader's units, for the values' `dt`.
#[wasm_bindgen(
    js_name = kernelCoefficients,
    unchecked_return_type = "Record<'m1' | 'l2' | 'kappa' | 'g' | 'damping', number>"
)]
pub fn kernel_coefficients(values: &Values) -> Result<Values, JsError> {
    let [m1, l2, kappa, g, damping] =
        values.model()?.kernel_coefficients(values.number("dt")?);
    Ok(Values::of(&[
        ("m1", m1),
        ("l2", l2),
        ("kappa", kappa),
        ("g", g),
        ("damping", damping),
    ]))
}

/// A tile's starts for the shader: sin θ₁, cos θ₁, sin θ₂ and cos θ₂ of each, or four
/// zeros if it has too little energy to flip.
#[wasm_bindgen(js_name = shaderStarts)]
pub fn shader_starts(
    values: &Values,
    a1: &[f64],
    a2: &[f64],
) -> Result<Vec<f32>, JsError> {
    let model = values.model()?;
    let sines = |body: Body| {
        let Sines { sin1, cos1, sin2, cos2 } = body.sines();
        if model.can_flip(&body) { [sin1, cos1, sin2, cos2] } else { [0.0; 4] }
    };
    let bodies = grid(a1, a2).into_iter().map(Body::new);
    Ok(bodies.flat_map(sines).map(|sine| sine as f32).collect())
}

/// For each angle of the other rod, the smallest angle of this rod that allows a flip,
/// or NaN if every angle does. Angles are in degrees.
///
/// # Panics
/// If `rod` is neither 0 (the upper) nor 1 (the lower).
#[wasm_bindgen(js_name = flipEdges)]
pub fn flip_edges(
    values: &Values,
    rod: usize,
    others: &[f64],
) -> Result<Vec<f64>, JsError> {
    let model = values.model()?;
    let edge = |other: &f64| model.flip_edges(other.to_radians())[rod];
    Ok(others
        .iter()
        .map(|other| edge(other).map_or(f64::NAN, f64::to_degrees))
        .collect())
}

fn grid(a1: &[f64], a2: &[f64]) -> Vec<State> {
    a2.iter()
        .flat_map(|&a2| a1.iter().map(move |&a1| State::from_degrees(a1, a2)))
        .collect()
}
