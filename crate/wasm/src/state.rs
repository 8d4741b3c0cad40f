//! A run's state, as the plain object that the element and `create` return.

use js_sys::Object;
use pendulum_physics::{Run, State};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// In seconds and unwrapped radians. It is made every frame, so it has setters,
    /// which are faster than the string keys of `Values`.
    #[wasm_bindgen(extends = Object, typescript_type = "import('../../www/public.js').LabState")]
    pub type LabState;

    #[wasm_bindgen(method, setter)]
    fn set_t(this: &LabState, value: f64);
    #[wasm_bindgen(method, setter)]
    fn set_theta1(this: &LabState, value: f64);
    #[wasm_bindgen(method, setter)]
    fn set_theta2(this: &LabState, value: f64);
    #[wasm_bindgen(method, setter)]
    fn set_omega1(this: &LabState, value: f64);
    #[wasm_bindgen(method, setter)]
    fn set_omega2(this: &LabState, value: f64);
}

impl LabState {
    pub fn of(run: &impl Run) -> Self {
        Self::new(run.time(), run.pendulum().state())
    }

    pub fn new(time: f64, state: State) -> Self {
        let object: Self = Object::new().unchecked_into();
        object.set_t(time);
        object.set_theta1(state.theta1);
        object.set_theta2(state.theta2);
        object.set_omega1(state.omega1);
        object.set_omega2(state.omega2);
        object
    }
}
