//! The WebAssembly face of `pendulum-physics`: conversions and render buffers.

mod ensembles;
mod experiment;
mod hand;
mod instruments;
mod simulation;
mod speckle;
mod values;

use wasm_bindgen::prelude::wasm_bindgen;

/// Smaller to download than the standard one.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc =
    talc::wasm::new_wasm_dynamic_allocator();

/// Should a bug ever panic, the console says where.
#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
