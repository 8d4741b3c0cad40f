//! The starts of `onset`, and the parts of a sweep that workers measure.

use pendulum_physics::task::Task;
use pendulum_physics::{Exponent, Lyapunov, State, Verdict};
use wasm_bindgen::prelude::*;

use crate::values::Values;

/// The start at rest that has this energy, with θ₂ = `ratio` · θ₁, in degrees. If a rod
/// would first pass upright, it is the start with that rod upright.
#[wasm_bindgen(
    js_name = releaseAt,
    unchecked_return_type = "{ a1: number, a2: number, energy: number }"
)]
pub fn release_at(values: &Values, ratio: f64, energy: f64) -> Result<Values, JsError> {
    let model = values.model()?;
    let start = model.release(ratio, energy);
    Ok(Values::of(&[
        ("a1", start.theta1.to_degrees()),
        ("a2", start.theta2.to_degrees()),
        ("energy", model.height(start)),
    ]))
}

/// The energy of each start, in the section's unit.
#[wasm_bindgen(js_name = energiesOf)]
pub fn energies_of(
    values: &Values,
    a1: &[f64],
    a2: &[f64],
) -> Result<Vec<f64>, JsError> {
    let model = values.model()?;
    Ok(starts(values, a1, a2).into_iter().map(|start| model.height(start)).collect())
}

/// A worker's job: the Lyapunov exponents of some starts.
#[wasm_bindgen]
pub struct SweepPart(Task<Vec<Option<Exponent>>>);

#[wasm_bindgen]
impl SweepPart {
    /// Angles are in degrees. It measures over `until` seconds.
    #[wasm_bindgen(constructor)]
    pub fn new(
        values: &Values,
        a1: &[f64],
        a2: &[f64],
        until: f64,
    ) -> Result<Self, JsError> {
        Ok(Self(Lyapunov::sweep(values.model()?, starts(values, a1, a2), until)?))
    }

    /// Does one slice of work. When finished, it returns each start's exponent, its
    /// uncertainty and its verdict: 0 for chaotic, 1 for regular and 2 for undecided. All
    /// three are NaN if the run blew up.
    pub fn advance(&mut self) -> Option<Vec<f64>> {
        let numbers = |Exponent { value, uncertainty, verdict }| {
            let verdict = match verdict {
                Verdict::Chaotic => 0.0,
                Verdict::Regular => 1.0,
                Verdict::Undecided => 2.0,
            };
            [value, uncertainty, verdict]
        };
        let exponents = self.0.step()?.into_iter();
        Some(exponents.flat_map(|found| found.map_or([f64::NAN; 3], numbers)).collect())
    }
}

/// Each start has the values' angular velocities, if they have any.
fn starts(values: &Values, a1: &[f64], a2: &[f64]) -> Vec<State> {
    let [omega1, omega2] = ["w1", "w2"].map(|key| values.number_or(key, 0.0));
    let start = |(&a1, &a2)| State { omega1, omega2, ..State::from_degrees(a1, a2) };
    a1.iter().zip(a2).map(start).collect()
}
