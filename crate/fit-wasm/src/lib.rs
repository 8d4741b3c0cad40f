//! The fit's WebAssembly bindings. They are a module of their own, so that a page with a
//! figure does not download them.
//!
//! Plain objects cross the boundary through serde, and columns as `Float64Array`s. Their
//! types are declared in www/fit/types.d.ts.

mod fitting;
mod reading;
mod simulation;

use js_sys::Float64Array;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::{JsError, JsValue, wasm_bindgen};

/// Makes a panic name its file and line in the console.
#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// A column of numbers that stays a typed array, where serde would make a plain one.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct Numbers(#[serde(with = "serde_wasm_bindgen::preserve")] Float64Array);

impl FromIterator<f64> for Numbers {
    fn from_iter<I: IntoIterator<Item = f64>>(values: I) -> Self {
        Self(Vec::from_iter(values).as_slice().into())
    }
}

/// The result of a finished task: `{ found }` or `{ refusal }`.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
enum Outcome<T, E> {
    Found(T),
    Refusal(E),
}

/// What a task's `step` returns: `undefined` until there is an [`Outcome`].
fn outcome(
    result: Option<Result<impl Serialize, impl Serialize>>,
) -> Result<JsValue, JsError> {
    let outcome =
        result.map(|result| result.map_or_else(Outcome::Refusal, Outcome::Found));
    Ok(serde_wasm_bindgen::to_value(&outcome)?)
}
