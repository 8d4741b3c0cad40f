//! The fit's WebAssembly bindings. They are a module of their own, so that a page with a
//! figure does not download them.
//!
//! Plain objects cross the boundary through serde, and columns as `Float64Array`s. Their
//! types are declared in www/fit/types.d.ts.

mod fitting;
mod reading;
mod simulation;

use js_sys::Float64Array;
use pendulum_fit::Marks;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::wasm_bindgen;

/// Makes a panic name its file and line in the console.
#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// A column of numbers that stays a typed array, where serde would make a plain one.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct Numbers(#[serde(with = "serde_wasm_bindgen::preserve")] Float64Array);

fn unzip(rows: impl Iterator<Item = [f64; 2]>) -> [Numbers; 2] {
    let columns: (Vec<f64>, Vec<f64>) = rows.map(|[a, b]| (a, b)).unzip();
    [columns.0, columns.1].map(|column| Numbers(column[..].into()))
}

/// The fit's [`Marks`], with a column for each arm.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct MarkColumns {
    upper: Numbers,
    lower: Numbers,
    has_pivot: bool,
}

impl From<Marks> for MarkColumns {
    fn from(Marks { lengths, has_pivot }: Marks) -> Self {
        let [upper, lower] = unzip(lengths.into_iter());
        Self { upper, lower, has_pivot }
    }
}

impl From<MarkColumns> for Marks {
    fn from(MarkColumns { upper, lower, has_pivot }: MarkColumns) -> Self {
        let pairs = upper.0.to_vec().into_iter().zip(lower.0.to_vec());
        Self { lengths: pairs.map(Into::into).collect(), has_pivot }
    }
}

/// How a task ended.
#[derive(Serialize)]
#[serde(untagged)]
enum Outcome<T, E> {
    Found { found: T, theta1: Numbers, theta2: Numbers },
    Refused { refusal: E },
}

impl<T, E> Outcome<T, E> {
    fn found(found: T, angles: impl Iterator<Item = [f64; 2]>) -> Self {
        let [theta1, theta2] = unzip(angles);
        Self::Found { found, theta1, theta2 }
    }
}

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "import type * as Types from '../../www/fit/types.js';";
