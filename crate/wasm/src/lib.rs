//! The WebAssembly face of `pendulum-physics`: it converts, and holds no formulas.

mod ensembles;
mod experiment;
mod hand;
mod instruments;
mod simulation;
mod speckle;
mod values;

use wasm_bindgen::prelude::wasm_bindgen;

/// Should a bug ever panic, the console says where.
#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
