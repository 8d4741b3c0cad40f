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

/// How a task ended.
#[derive(Serialize)]
#[serde(untagged)]
enum Outcome<T, E> {
    Found { found: T, theta1: Numbers, theta2: Numbers },
    Refused { refusal: E },
}

impl<T, E> Outcome<T, E> {
    fn found(found: T, angles: impl Iterator<Item = [f64; 2]>) -> Self {
        let columns: (Vec<f64>, Vec<f64>) = angles.map(|[a, b]| (a, b)).unzip();
        let [theta1, theta2] = [columns.0, columns.1].map(|c| Numbers(c[..].into()));
        Self::Found { found, theta1, theta2 }
    }
}

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "import type * as Types from '../../www/fit/types.js';";
