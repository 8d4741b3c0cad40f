//! The tracker's WebAssembly bindings. They are a module of their own, so that only a page
//! that opens a film runs them. www/film/track-engine.js is their one user.

mod tracking;

use wasm_bindgen::prelude::wasm_bindgen;

/// Makes a panic name its file and line in the console.
#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "import type * as Types from '../../www/film/track-types.js';
import type { Preview } from '../../www/film/types.js';";
