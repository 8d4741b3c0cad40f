//! Lets JavaScript search for periodic orbits, a little at each call. Angles are in
//! degrees. A search that has no result throws the name of the reason, as a string.

use pendulum_physics::task::Task;
use pendulum_physics::{Family, Island, NoOrbit, PeriodicOrbit, State};
use wasm_bindgen::prelude::*;

use crate::values::Values;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r"
type PeriodicOrbit = import('../../www/public.js').PeriodicOrbit;
export type NoOrbit = 'friction' | 'thrown' | 'noGravity' | 'balanced' | 'noneNear' | 'tooFast';
/** An island's orbit, where that turns back, and roughly how wide the island is. */
export type Island = PeriodicOrbit & { end1: number; end2: number; width: number };";

/// Finds the periodic orbit near a start.
#[wasm_bindgen]
pub struct OrbitSearch(Task<Result<PeriodicOrbit, NoOrbit>>);

#[wasm_bindgen]
impl OrbitSearch {
    /// For the start in these values. Without a `period` it looks for the shortest.
    #[wasm_bindgen(constructor)]
    pub fn new(values: &Values, period: Option<f64>) -> Result<Self, JsError> {
        let [omega1, omega2] = ["w1", "w2"].map(|key| values.number_or(key, 0.0));
        let start = State { omega1, omega2, ..values.pose()? };
        Ok(Self(PeriodicOrbit::near(values.model()?, start, period)))
    }

    /// Does one slice of work. When finished, it returns the orbit.
    #[wasm_bindgen(unchecked_return_type = "PeriodicOrbit | undefined")]
    pub fn advance(&mut self) -> Result<Option<Values>, JsValue> {
        Ok(self.0.step().transpose().map_err(reason)?.as_ref().map(record))
    }

    /// From 0 to 1.
    #[wasm_bindgen(getter)]
    pub fn progress(&self) -> f64 {
        self.0.progress()
    }
}

/// Follows a normal mode to large swings.
#[wasm_bindgen]
pub struct FamilySearch(Task<Result<Family, NoOrbit>>);

#[wasm_bindgen]
impl FamilySearch {
    /// For the fast mode or the slow one.
    #[wasm_bindgen(constructor)]
    pub fn new(
        values: &Values,
        fast: bool,
        energies: Vec<f64>,
    ) -> Result<Self, JsError> {
        Ok(Self(Family::follow(values.model()?, usize::from(fast), energies)))
    }

    /// Does one slice of work. When finished, it returns the family.
    #[wasm_bindgen(
        unchecked_return_type = "import('../../www/public.js').ModeFamily | undefined"
    )]
    pub fn advance(&mut self) -> Result<Option<Values>, JsValue> {
        Ok(self.0.step().transpose().map_err(reason)?.map(|family| {
            let rows: Vec<_> = family.members.iter().map(numbers).collect();
            let columns = Values::of(&[]);
            for (index, key) in KEYS.into_iter().enumerate() {
                let column: Box<[f64]> = rows.iter().map(|row| row[index]).collect();
                columns.set(key, js_sys::Float64Array::from(&*column).into());
            }
            let bifurcations = family.bifurcations.into_iter().map(JsValue::from);
            columns.set("bifurcations", bifurcations.collect::<js_sys::Array>().into());
            columns
        }))
    }

    /// From 0 to 1.
    #[wasm_bindgen(getter)]
    pub fn progress(&self) -> f64 {
        self.0.progress()
    }
}

/// The number of rows in this pendulum's survey for islands.
#[wasm_bindgen(js_name = surveyRows)]
pub fn survey_rows(values: &Values) -> Result<usize, JsValue> {
    Island::check(&values.model()?).map_err(reason)?;
    Ok(Island::SURVEY_ROWS)
}

/// A worker's job: one row of the survey for islands.
#[wasm_bindgen]
pub struct SurveyRow(Task<Vec<f32>>);

#[wasm_bindgen]
impl SurveyRow {
    /// For a pendulum that `surveyRows` has accepted.
    #[wasm_bindgen(constructor)]
    pub fn new(values: &Values, row: usize) -> Result<Self, JsError> {
        Ok(Self(Island::survey(values.model()?, row)?))
    }

    /// Does one slice of work. When finished, it returns the parting times.
    pub fn advance(&mut self) -> Option<Vec<f32>> {
        self.0.step()
    }
}

/// Finds the islands in a survey, and their orbits.
#[wasm_bindgen]
pub struct IslandSearch(Task<Vec<Island>>);

#[wasm_bindgen]
impl IslandSearch {
    /// `times` is all the survey's rows, in order.
    #[wasm_bindgen(constructor)]
    pub fn new(values: &Values, times: Vec<f32>) -> Result<Self, JsError> {
        Ok(Self(Island::find(values.model()?, times)))
    }

    /// Does one slice of work. When finished, it returns the islands.
    #[wasm_bindgen(unchecked_return_type = "Island[] | undefined")]
    pub fn advance(&mut self) -> Option<Vec<Values>> {
        let named = |Island { orbit, width }: &Island| {
            let island = record(orbit);
            let State { theta1, theta2, .. } = orbit.end;
            for (key, angle) in [("end1", theta1), ("end2", theta2), ("width", *width)]
            {
                island.set(key, angle.to_degrees().into());
            }
            island
        };
        Some(self.0.step()?.iter().map(named).collect())
    }

    /// From 0 to 1.
    #[wasm_bindgen(getter)]
    pub fn progress(&self) -> f64 {
        self.0.progress()
    }
}

const KEYS: [&str; 5] = ["a1", "a2", "period", "energy", "trace"];

/// In the order of `KEYS`.
fn numbers(
    &PeriodicOrbit { start, period, energy, trace, .. }: &PeriodicOrbit,
) -> [f64; 5] {
    [start.theta1.to_degrees(), start.theta2.to_degrees(), period, energy, trace]
}

fn record(orbit: &PeriodicOrbit) -> Values {
    let record = Values::of(&KEYS.into_iter().zip(numbers(orbit)).collect::<Vec<_>>());
    record.set("stable", orbit.is_stable().into());
    record
}

fn reason(why: NoOrbit) -> JsValue {
    JsValue::from_str(match why {
        NoOrbit::Friction => "friction",
        NoOrbit::Thrown => "thrown",
        NoOrbit::NoGravity => "noGravity",
        NoOrbit::Balanced => "balanced",
        NoOrbit::NoneNear => "noneNear",
        NoOrbit::TooFast => "tooFast",
    })
}
