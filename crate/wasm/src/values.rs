//! Plain objects of named values: the parameters, with the keys that `lab.js` gives
//! them, and small results.

use js_sys::Object;
use pendulum_physics::{Arms, Model, Params, State};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// An object such as `{ a1: 120, g: 9.8 }`.
    #[wasm_bindgen(extends = Object, typescript_type = "Record<string, number | string>")]
    pub type Values;

    #[wasm_bindgen(method, indexing_getter)]
    pub fn get(this: &Values, key: &str) -> JsValue;
    #[wasm_bindgen(method, indexing_setter)]
    pub fn set(this: &Values, key: &str, value: JsValue);
}

impl Values {
    pub fn of(numbers: &[(&str, f64)]) -> Self {
        let values: Self = Object::new().unchecked_into();
        for &(key, number) in numbers {
            values.set(key, number.into());
        }
        values
    }

    pub fn number(&self, key: &str) -> Result<f64, JsError> {
        let missing = || JsError::new(&format!("{key} must be a number"));
        self.get(key).as_f64().ok_or_else(missing)
    }

    pub fn text(&self, key: &str) -> Result<String, JsError> {
        let missing = || JsError::new(&format!("{key} must be a string"));
        self.get(key).as_string().ok_or_else(missing)
    }

    /// For a parameter that only some experiments have.
    pub fn number_or(&self, key: &str, default: f64) -> f64 {
        self.get(key).as_f64().unwrap_or(default)
    }

    pub fn model(&self) -> Result<Model, JsError> {
        let params = Params {
            m1: self.number("m1")?,
            m2: self.number("m2")?,
            l1: self.number("l1")?,
            l2: self.number("l2")?,
            g: self.number("g")?,
            damping: self.number_or("damping", 0.0),
        };
        let [c1, c2] = ["c1", "c2"].map(|key| self.number_or(key, 1.0));
        let [i1, i2, b1, b2, f1, f2] =
            ["i1", "i2", "b1", "b2", "f1", "f2"].map(|key| self.number_or(key, 0.0));
        Ok(Model::with_arms(params, Arms { c1, c2, i1, i2, b1, b2, f1, f2 })?)
    }

    /// At rest, at the starting angles.
    pub fn pose(&self) -> Result<State, JsError> {
        Ok(State::from_degrees(self.number("a1")?, self.number("a2")?))
    }

    /// The starting angles and angular velocities.
    pub fn start(&self) -> Result<State, JsError> {
        Ok(State {
            omega1: self.number("w1")?,
            omega2: self.number("w2")?,
            ..self.pose()?
        })
    }
}
