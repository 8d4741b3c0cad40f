//! The WebAssembly interface of `pendulum-physics`: one handle for each experiment,
//! which JavaScript steps and renders.
//!
//! A record crosses to JavaScript as a plain object with named fields, and bulk numbers
//! as a typed array. A value that a user can get wrong is refused with an error. A call
//! that breaks a documented contract panics.

mod crossings;
mod experiments;
mod grab;
mod periodic;
mod render;
mod state;
mod values;

use wasm_bindgen::prelude::*;

/// Makes a panic report its message, file and line in the console.
#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
