//! Clouds and flip maps, a piece at a time, as workers and the GPU need them.

use js_sys::Object;
use pendulum_physics::{Body, Cloud, FlipSearch, Precision, Run, State};
use wasm_bindgen::prelude::*;

use crate::values::Values;

/// The step of a cloud or a map with these values, s.
#[wasm_bindgen(js_name = ensembleStep)]
pub fn ensemble_step(values: &Object) -> Result<f64, JsError> {
    let values = Values(values);
    Ok(values.model()?.ensemble_step(values.start()?))
}

/// Some neighbours in a cloud's row.
#[wasm_bindgen]
pub struct CloudPart(Cloud);

#[wasm_bindgen]
impl CloudPart {
    /// The places from `first` up to, but not with, `end`.
    #[wasm_bindgen(constructor)]
    pub fn new(values: &Object, first: usize, end: usize) -> Result<Self, JsError> {
        let values = Values(values);
        Ok(Self(Cloud::part(values.model()?, values.cloud_setup()?, first..end)?))
    }

    /// Runs on to `time`. False if it blew up.
    #[wasm_bindgen(js_name = advanceTo)]
    pub fn advance_to(&mut self, time: f64) -> bool {
        self.0.advance_to(time).is_ok()
    }

    /// The present instant, s.
    #[wasm_bindgen(getter)]
    pub fn time(&self) -> f64 {
        self.0.time()
    }

    /// θ₁ and θ₂ of each, wrapped; or nothing if any has blown up.
    pub fn angles(&self) -> Option<Vec<f64>> {
        Some(self.0.states().ok()?.iter().flat_map(|s| [s.theta1, s.theta2]).collect())
    }
}

/// One tile of a map: every upper angle with every lower one, in degrees, row by row.
#[wasm_bindgen]
pub struct FlipTile(FlipSearch);

#[wasm_bindgen]
impl FlipTile {
    /// For these values, with their `until` and `dt`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        values: &Object,
        a1: &[f64],
        a2: &[f64],
        f32: bool,
    ) -> Result<Self, JsError> {
        let values = Values(values);
        let precision = if f32 { Precision::Single } else { Precision::Double };
        let (until, dt) = (values.number("until")?, values.number("dt")?);
        Ok(Self(FlipSearch::new(values.model()?, grid(a1, a2), until, dt, precision)?))
    }

    /// Takes some steps. At the end it returns the times.
    pub fn advance(&mut self, steps: usize) -> Option<Vec<f32>> {
        self.0.advance(steps).then(|| self.0.times().to_vec())
    }
}

/// A tile's starts for the shader: four sines each, or zeros where no flip is possible.
#[wasm_bindgen(js_name = flipStarts)]
pub fn flip_starts(
    values: &Object,
    a1: &[f64],
    a2: &[f64],
) -> Result<Vec<f32>, JsError> {
    let model = Values(values).model()?;
    let sines =
        |body: Body| if model.can_flip(&body) { body.sines() } else { [0.0; 4] };
    Ok(grid(a1, a2)
        .into_iter()
        .map(Body::new)
        .flat_map(sines)
        .map(|s| s as f32)
        .collect())
}

/// For each angle of the other rod, the least angle of this one (0 upper, 1 lower) that
/// allows a flip, or NaN if any does. All are in degrees.
#[wasm_bindgen(js_name = flipEdges)]
pub fn flip_edges(
    values: &Object,
    rod: usize,
    others: &[f64],
) -> Result<Vec<f64>, JsError> {
    let model = Values(values).model()?;
    let edge = |other: &f64| model.flip_edges(other.to_radians())[rod.min(1)];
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
