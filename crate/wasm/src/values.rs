//! Reads an object of parameter values, keyed as in `lab.js`.

use js_sys::{Object, Reflect};
use pendulum_physics::{
    Classic, ClassicParams, CloudSetup, Integrator, Model, Params, State, TwinSetup,
};
use wasm_bindgen::{JsError, JsValue};

pub struct Values<'a>(pub &'a Object);

impl Values<'_> {
    fn pose(&self) -> Result<State, JsError> {
        Ok(State::from_degrees(self.number("a1")?, self.number("a2")?))
    }

    /// No number of degrees converts to the usual start exactly, so the nearest does.
    pub fn classic_start(&self) -> Result<State, JsError> {
        let pose = self.pose()?;
        let miss = (pose.theta2 - Classic::START.theta2).abs();
        let usual = pose.theta1 == Classic::START.theta1 && miss <= f64::EPSILON;
        Ok(if usual { Classic::START } else { pose })
    }

    pub fn classic_params(&self) -> Result<ClassicParams, JsError> {
        Ok(ClassicParams {
            g: self.number("g")?,
            damp: self.number("damp")?,
            m2: self.number("m2")?,
        })
    }

    pub fn model(&self) -> Result<Model, JsError> {
        Ok(Model::new(Params {
            m1: self.number("m1")?,
            m2: self.number("m2")?,
            l1: self.number("l1")?,
            l2: self.number("l2")?,
            g: self.number("g")?,
            // The section has none.
            damping: self.get("damping").as_f64().unwrap_or(0.0),
        })?)
    }

    pub fn start(&self) -> Result<State, JsError> {
        Ok(State {
            omega1: self.number("w1")?,
            omega2: self.number("w2")?,
            ..self.pose()?
        })
    }

    pub fn twin_setup(&self) -> Result<TwinSetup, JsError> {
        Ok(TwinSetup {
            start: self.start()?,
            offset: self.number("offset")?,
            integrator: self.integrator()?,
            dt: self.number("dt")?,
        })
    }

    pub fn cloud_setup(&self) -> Result<CloudSetup, JsError> {
        let start = self.start()?;
        let usual_step = self.model()?.ensemble_step(start);
        Ok(CloudSetup {
            start,
            offset: self.number("offset")?,
            count: self.number("count")? as usize,
            dt: self.get("dt").as_f64().unwrap_or(usual_step),
        })
    }

    fn integrator(&self) -> Result<Integrator, JsError> {
        match self.get("integrator").as_string().as_deref() {
            Some("rk4") => Ok(Integrator::Rk4),
            Some("semi") => Ok(Integrator::SemiImplicitEuler),
            Some("euler") => Ok(Integrator::Euler),
            Some("gauss") => Ok(Integrator::Gauss),
            Some("taylor") => Ok(Integrator::Taylor),
            _ => Err(JsError::new("there is no such integrator")),
        }
    }

    pub fn number(&self, key: &str) -> Result<f64, JsError> {
        let missing = || JsError::new(&format!("{key} must be a number"));
        self.get(key).as_f64().ok_or_else(missing)
    }

    fn get(&self, key: &str) -> JsValue {
        Reflect::get(self.0, &key.into()).unwrap_or_default()
    }
}
