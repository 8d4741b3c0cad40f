//! The lab's own model, for the example and for a fitted pendulum's λ.

use pendulum_physics::{
    Arms, Body, Exponent, Integrator, Lyapunov, Model, Params, State, Verdict,
};
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::{from_value, to_value};
use wasm_bindgen::prelude::{JsError, JsValue, wasm_bindgen};

/// The parameters of `twin`, by their keys in a link.
#[derive(Deserialize)]
struct Values {
    m1: f64,
    m2: f64,
    l1: f64,
    l2: f64,
    g: f64,
    c1: f64,
    c2: f64,
    i1: f64,
    i2: f64,
    b1: f64,
    b2: f64,
    f1: f64,
    f2: f64,
    a1: f64,
    a2: f64,
    w1: f64,
    w2: f64,
}

fn model_and_start(values: JsValue) -> Result<(Model, State), JsError> {
    let Values { m1, m2, l1, l2, g, c1, c2, i1, i2, b1, b2, f1, f2, a1, a2, w1, w2 } =
        from_value(values)?;
    let params = Params { m1, m2, l1, l2, g, damping: 0.0 };
    let model = Model::with_arms(params, Arms { c1, c2, i1, i2, b1, b2, f1, f2 })?;
    Ok((model, State { omega1: w1, omega2: w2, ..State::from_degrees(a1, a2) }))
}

/// A pendulum and its present state.
#[wasm_bindgen]
pub struct Pendulum {
    model: Model,
    body: Body,
}

#[wasm_bindgen]
impl Pendulum {
    #[wasm_bindgen(constructor)]
    pub fn new(values: JsValue) -> Result<Self, JsError> {
        let (model, start) = model_and_start(values)?;
        Ok(Self { model, body: Body::new(start) })
    }

    /// Takes so many steps of RK4.
    pub fn advance(&mut self, steps: usize, dt: f64) {
        for _ in 0..steps {
            self.body = Integrator::Rk4.step(&self.model, &self.body, dt);
        }
    }

    #[wasm_bindgen(getter)]
    pub fn theta1(&self) -> f64 {
        self.body.state().theta1
    }

    #[wasm_bindgen(getter)]
    pub fn theta2(&self) -> f64 {
        self.body.state().theta2
    }
}

#[derive(Serialize)]
struct Measured {
    value: f64,
    uncertainty: f64,
    verdict: &'static str,
}

/// A measurement of the largest Lyapunov exponent, in progress.
#[wasm_bindgen]
pub struct LyapunovRun(Lyapunov);

#[wasm_bindgen]
impl LyapunovRun {
    #[wasm_bindgen(constructor)]
    pub fn new(values: JsValue, until: f64) -> Result<Self, JsError> {
        let (model, start) = model_and_start(values)?;
        Ok(Self(Lyapunov::new(model, start, until)?))
    }

    pub fn progress(&self) -> f64 {
        self.0.progress()
    }

    #[wasm_bindgen(unchecked_return_type = "Types.Exponent | undefined")]
    pub fn step(&mut self) -> Result<JsValue, JsError> {
        let Some(found) = self.0.advance(100)? else { return Ok(JsValue::UNDEFINED) };
        let verdict = match found.verdict {
            Verdict::Regular => "regular",
            Verdict::Chaotic => "chaotic",
            _ => "undecided",
        };
        let Exponent { value, uncertainty, .. } = found;
        Ok(to_value(&Measured { value, uncertainty, verdict })?)
    }
}
