//! The numerical side of reading a table: its clock, and its layout.

use pendulum_fit::clock::{self, Pace};
use pendulum_fit::layout::{self, Choices, Hints, Layout, Reading, Unclear};
use pendulum_fit::{Stretch, Task};
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::{from_value, to_value};
use wasm_bindgen::prelude::{JsError, JsValue, wasm_bindgen};

use crate::{MarkColumns, Numbers, Outcome};

/// How a column advances from row to row.
#[wasm_bindgen(unchecked_return_type = "Types.Pace")]
pub fn pace(values: &[f64]) -> Result<JsValue, JsError> {
    Ok(to_value(&Pace::of(values))?)
}

/// Whether most times come more than once.
#[wasm_bindgen]
pub fn repeats(times: Vec<f64>) -> bool {
    clock::repeats(times)
}

/// Undoes a clock's rounding in place, and gives the time from one frame to the next.
#[wasm_bindgen]
pub fn unround(times: &mut [f64]) -> f64 {
    clock::unround(times)
}

/// Gives a film that was saved at another rate its camera's times, in place, and gives
/// the camera's frames for each saved one.
#[wasm_bindgen]
pub fn retime(times: &mut [f64], step: f64, moves: &[f64]) -> f64 {
    clock::retime(times, step, moves)
}

#[derive(Deserialize)]
struct Request {
    t: Numbers,
    columns: Vec<Column>,
    choices: Choices,
    within: Stretch,
}

#[derive(Deserialize)]
struct Column {
    values: Numbers,
    hints: Hints,
}

#[derive(Serialize)]
struct Found {
    layout: Layout,
    marks: Option<MarkColumns>,
}

/// A search for a table's layout, in progress.
#[wasm_bindgen]
pub struct LayoutSearch(Task<Result<Reading, Unclear>>);

#[wasm_bindgen]
impl LayoutSearch {
    #[wasm_bindgen(constructor)]
    pub fn new(request: JsValue) -> Result<Self, JsError> {
        let Request { t, columns, choices, within } = from_value(request)?;
        let copy = |Column { values, hints }| layout::Column {
            values: values.0.to_vec(),
            hints,
        };
        let columns = columns.into_iter().map(copy).collect();
        Ok(Self(layout::detect(t.0.to_vec(), columns, choices, within)))
    }

    pub fn progress(&self) -> f64 {
        self.0.progress()
    }

    #[wasm_bindgen(unchecked_return_type = "Types.LayoutOutcome | undefined")]
    pub fn step(&mut self) -> Result<JsValue, JsError> {
        Ok(to_value(&self.0.step().map(|result| match result {
            Ok(Reading { layout, samples, marks, .. }) => {
                let found = Found { layout, marks: marks.map(Into::into) };
                Outcome::found(found, samples.iter().map(|sample| sample.theta))
            }
            Err(refusal) => Outcome::Refused { refusal },
        }))?)
    }
}
