//! The handles. Each has `step`, `render`, `state`, `time`, `steps` and `stepSize`, and
//! whatever else its own experiment needs.

/// Exports `time`, `steps` and `stepSize` of the run that a handle holds
/// at the given path.
macro_rules! export_clock {
    ($handle:ty, $($run:tt)+) => {
        #[wasm_bindgen]
        impl $handle {
            /// The present instant, s.
            #[wasm_bindgen(getter)]
            pub fn time(&self) -> f64 {
                self.$($run)+.time()
            }

            /// The number of integrator steps taken.
            #[wasm_bindgen(getter)]
            pub fn steps(&self) -> f64 {
                self.$($run)+.steps() as f64
            }

            /// The time step, s. For an adaptive method, it is a low estimate.
            #[wasm_bindgen(getter, js_name = stepSize)]
            pub fn step_size(&self) -> f64 {
                self.$($run)+.step_size()
            }
        }
    };
}

mod classic;
mod cloud;
mod map;
mod onset;
mod orbit;
mod section;
mod single;
mod twin;
