//! The instruments, as JavaScript drives them: a little work at each call.

use js_sys::Object;
use pendulum_physics::{
    EnergyShell, Exponent, Horizon, Line, Lyapunov, Model, Run, Section, Solo, Truth,
    Verdict,
};
use wasm_bindgen::prelude::*;

use crate::simulation::{Simulation, coordinates};
use crate::values::Values;

/// A short typical step of the Taylor method for these values, s.
#[wasm_bindgen]
pub fn pace(values: &Object) -> Result<f64, JsError> {
    let values = Values(values);
    Ok(Solo::new(values.model()?, values.start()?)?.stride())
}

/// The slow mode's ω and shape, then the fast one's.
#[wasm_bindgen(js_name = normalModes)]
pub fn normal_modes(values: &Object) -> Result<Vec<f64>, JsError> {
    let modes = Values(values).model()?.normal_modes();
    Ok(modes.iter().flat_map(|mode| [mode.omega, mode.shape]).collect())
}

/// The slope and the intercept of the least-squares line, if there is one.
#[wasm_bindgen(js_name = fitLine)]
pub fn fit_line(x: &[f64], y: &[f64]) -> Option<Vec<f64>> {
    let line = Line::fit(x.iter().copied().zip(y.iter().copied()))?;
    Some(vec![line.slope, line.intercept])
}

/// Finds when a run is first 1° off the true motion.
#[wasm_bindgen]
pub struct HorizonCheck(Horizon, Model);

#[wasm_bindgen]
impl HorizonCheck {
    /// For the `twin` run of these values.
    #[wasm_bindgen(constructor)]
    pub fn new(values: &Object) -> Result<Self, JsError> {
        let values = Values(values);
        let model = values.model()?;
        Ok(Self(Horizon::new(model, values.twin_setup()?)?, model))
    }

    /// Checks on to `time`. True once there is nothing more to find.
    #[wasm_bindgen(js_name = checkUntil)]
    pub fn check_until(&mut self, time: f64) -> bool {
        self.0.check_until(time);
        self.0.is_over()
    }

    /// The horizon, if it has been found.
    #[wasm_bindgen(getter)]
    pub fn time(&self) -> Option<f64> {
        self.0.time()
    }

    /// The run is true up to this time.
    #[wasm_bindgen(getter, js_name = checkedUntil)]
    pub fn checked_until(&self) -> f64 {
        self.0.checked_until()
    }

    /// x and y of the joint and the tip at that time.
    pub fn positions(&self) -> Vec<f64> {
        coordinates(&self.1, self.0.last_true()).to_vec()
    }
}

/// The true pendulum.
#[wasm_bindgen]
pub struct TrueMotion(Truth, Model);

#[wasm_bindgen]
impl TrueMotion {
    /// From the start of these values.
    #[wasm_bindgen(constructor)]
    pub fn new(values: &Object) -> Result<Self, JsError> {
        let values = Values(values);
        let model = values.model()?;
        Ok(Self(Truth::new(model, values.start()?)?, model))
    }

    /// x and y of the joint and the tip, if it can vouch for them. It only goes forwards.
    #[wasm_bindgen(js_name = positionsAt)]
    pub fn positions_at(&mut self, time: f64) -> Option<Vec<f64>> {
        Some(coordinates(&self.1, &self.0.at(time)?).to_vec())
    }

    /// How far a simulation is from it now, rad.
    #[wasm_bindgen(js_name = errorOf)]
    pub fn error_of(&mut self, simulation: &Simulation) -> Option<f64> {
        let run = simulation.run();
        Some(self.0.at(run.time())?.state().gap(&run.pendulum().state()))
    }

    /// How far it has been solved and can vouch for, s.
    #[wasm_bindgen(getter, js_name = vouchedUntil)]
    pub fn vouched_until(&self) -> f64 {
        self.0.vouched_until()
    }
}

/// Measures the largest Lyapunov exponent.
#[wasm_bindgen]
pub struct ExponentSearch(Lyapunov, Option<Exponent>);

#[wasm_bindgen]
impl ExponentSearch {
    /// From the start of these values, over `until` seconds.
    #[wasm_bindgen(constructor)]
    pub fn new(values: &Object, until: f64) -> Result<Self, JsError> {
        let values = Values(values);
        Ok(Self(Lyapunov::new(values.model()?, values.start()?, until)?, None))
    }

    /// Takes some steps. At the end it returns the exponent and its uncertainty.
    pub fn advance(&mut self, steps: usize) -> Result<Option<Vec<f64>>, JsError> {
        self.1 = self.0.advance(steps)?;
        Ok(self.1.map(|exponent| vec![exponent.value, exponent.uncertainty]))
    }

    /// From 0 to 1.
    #[wasm_bindgen(getter)]
    pub fn progress(&self) -> f64 {
        self.0.progress()
    }

    /// `chaotic`, `regular` or `undecided`.
    #[wasm_bindgen(getter)]
    pub fn verdict(&self) -> String {
        match self.1.map(|exponent| exponent.verdict) {
            Some(Verdict::Chaotic) => "chaotic",
            Some(Verdict::Regular) => "regular",
            _ => "undecided",
        }
        .into()
    }
}

/// Finds an orbit's crossings of the Poincaré section.
#[wasm_bindgen]
pub struct CrossingSearch(Section);

#[wasm_bindgen]
impl CrossingSearch {
    /// From the start of these values.
    #[wasm_bindgen(constructor)]
    pub fn new(values: &Object) -> Result<Self, JsError> {
        let values = Values(values);
        Ok(Self(Section::new(values.model()?, values.start()?)?))
    }

    /// Takes some steps, and returns t, θ₂ and ω₂ of each crossing in them.
    pub fn advance(&mut self, steps: usize) -> Vec<f64> {
        self.0
            .advance(steps)
            .iter()
            .flat_map(|c| [c.time, c.theta2, c.omega2])
            .collect()
    }

    /// When it gave up, after a long time with no crossing, if it has.
    #[wasm_bindgen(getter, js_name = gaveUpAt)]
    pub fn gave_up_at(&self) -> Option<f64> {
        self.0.has_given_up().then(|| self.0.time())
    }
}

/// The part of the section that the `section` experiment's energy reaches.
#[wasm_bindgen]
pub struct Shell(EnergyShell);

#[wasm_bindgen]
impl Shell {
    /// For these values.
    #[wasm_bindgen(constructor)]
    pub fn new(values: &Object) -> Result<Self, JsError> {
        let values = Values(values);
        Ok(Self(EnergyShell::new(values.model()?, values.number("energy")?)))
    }

    /// The largest |θ₂|, rad.
    #[wasm_bindgen(getter, js_name = widestAngle)]
    pub fn widest_angle(&self) -> f64 {
        self.0.widest_angle()
    }

    /// The largest |ω₂| at this θ₂.
    #[wasm_bindgen(js_name = fastestSpin)]
    pub fn fastest_spin(&self, theta2: f64) -> f64 {
        self.0.fastest_spin(theta2)
    }

    /// The ω₁ that goes with a point of the section, if the energy reaches it.
    #[wasm_bindgen(js_name = upperSpin)]
    pub fn upper_spin(&self, theta2: f64, omega2: f64) -> Option<f64> {
        Some(self.0.start(theta2, omega2)?.omega1)
    }
}
