//! Lets JavaScript run the twin's instruments, a little at each call.

use pendulum_physics::{
    self as physics, Exponent, Horizon, Line, Model, Run, TaylorRun, Verdict,
};
use wasm_bindgen::prelude::*;

use super::{Twin, setup};
use crate::render::pairs;
use crate::values::Values;

/// A low estimate of the Taylor method's step for these values, s.
#[wasm_bindgen(js_name = stepEstimate)]
pub fn step_estimate(values: &Values) -> Result<f64, JsError> {
    Ok(TaylorRun::new(values.model()?, values.start()?)?.step_size())
}

/// `omega` and `shape` of the slow mode, then of the fast one.
#[wasm_bindgen(
    js_name = normalModes,
    unchecked_return_type = "{ omega: number, shape: number }[]"
)]
pub fn normal_modes(values: &Values) -> Result<Vec<Values>, JsError> {
    let modes = values.model()?.normal_modes();
    let named = modes.map(|m| Values::of(&[("omega", m.omega), ("shape", m.shape)]));
    Ok(named.into())
}

/// The least-squares line through the finite points, if there is one.
#[wasm_bindgen(
    js_name = fitLine,
    unchecked_return_type = "{ slope: number, intercept: number } | undefined"
)]
pub fn fit_line(
    #[wasm_bindgen(unchecked_param_type = "ArrayLike<number>")] x: &[f64],
    #[wasm_bindgen(unchecked_param_type = "ArrayLike<number>")] y: &[f64],
) -> Option<Values> {
    let line = Line::fit(x.iter().copied().zip(y.iter().copied()))?;
    Some(Values::of(&[("slope", line.slope), ("intercept", line.intercept)]))
}

/// Finds when a run is first 1° from the reference solution.
#[wasm_bindgen]
pub struct HorizonSearch {
    horizon: Horizon,
    model: Model,
}

#[wasm_bindgen]
impl HorizonSearch {
    /// For the run of these values.
    #[wasm_bindgen(constructor)]
    pub fn new(values: &Values) -> Result<Self, JsError> {
        let model = values.model()?;
        Ok(Self { horizon: Horizon::new(model, setup(values)?)?, model })
    }

    /// Continues the check to `time`. Returns true once there is nothing more to find.
    #[wasm_bindgen(js_name = checkUntil)]
    pub fn check_until(&mut self, time: f64) -> bool {
        self.horizon.check_until(time);
        self.horizon.is_over()
    }

    /// The horizon, if it has been found.
    #[wasm_bindgen(getter)]
    pub fn time(&self) -> Option<f64> {
        self.horizon.time()
    }

    /// The time up to which the run is known to be accurate.
    #[wasm_bindgen(getter, js_name = checkedUntil)]
    pub fn checked_until(&self) -> f64 {
        self.horizon.checked_until()
    }

    /// The position of the run's tip at `checkedUntil`.
    #[wasm_bindgen(
        getter,
        js_name = checkedTip,
        unchecked_return_type = "{ x: number, y: number }"
    )]
    pub fn checked_tip(&self) -> Values {
        let [_, tip] = self.model.positions(self.horizon.last_checked());
        Values::of(&[("x", tip.x), ("y", tip.y)])
    }
}

/// The motion to about 32 digits, against which a run's error is measured.
#[wasm_bindgen]
pub struct ReferenceSolution {
    solution: physics::ReferenceSolution,
    model: Model,
}

#[wasm_bindgen]
impl ReferenceSolution {
    /// For the start in these values.
    #[wasm_bindgen(constructor)]
    pub fn new(values: &Values) -> Result<Self, JsError> {
        let model = values.model()?;
        let solution = physics::ReferenceSolution::new(model, values.start()?)?;
        Ok(Self { solution, model })
    }

    /// x and y of the joint and the tip, if they are known. Times must not decrease
    /// from one call to the next.
    #[wasm_bindgen(js_name = bobsAt)]
    pub fn bobs_at(&mut self, time: f64) -> Option<Vec<f64>> {
        Some(pairs(self.model.positions(&self.solution.at(time)?)).collect())
    }

    /// The error of a run at its present time, rad.
    #[wasm_bindgen(js_name = errorOf)]
    pub fn error_of(&mut self, twin: &Twin) -> Option<f64> {
        let run = twin.history.twin();
        Some(self.solution.at(run.time())?.state().gap(&run.pendulum().state()))
    }

    /// The time up to which its error estimate is known to be within the limit, s.
    #[wasm_bindgen(getter, js_name = verifiedUntil)]
    pub fn verified_until(&self) -> f64 {
        self.solution.verified_until()
    }
}

#[wasm_bindgen(typescript_custom_section)]
const EXPONENT: &str = r"
/** The largest Lyapunov exponent and its standard error, in 1/s. */
export interface Exponent {
  exponent: number;
  uncertainty: number;
  verdict: 'chaotic' | 'regular' | 'undecided';
}";

/// Measures the largest Lyapunov exponent.
#[wasm_bindgen]
pub struct Lyapunov(physics::Lyapunov);

#[wasm_bindgen]
impl Lyapunov {
    /// For the start in these values, over `until` seconds.
    #[wasm_bindgen(constructor)]
    pub fn new(values: &Values, until: f64) -> Result<Self, JsError> {
        Ok(Self(physics::Lyapunov::new(values.model()?, values.start()?, until)?))
    }

    /// Takes up to `steps` steps, and returns the result once there is one.
    #[wasm_bindgen(unchecked_return_type = "Exponent | undefined")]
    pub fn advance(&mut self, steps: usize) -> Result<Option<Values>, JsError> {
        let Some(Exponent { value, uncertainty, verdict }) = self.0.advance(steps)?
        else {
            return Ok(None);
        };
        let verdict = match verdict {
            Verdict::Chaotic => "chaotic",
            Verdict::Regular => "regular",
            Verdict::Undecided => "undecided",
        };
        let result = Values::of(&[("exponent", value), ("uncertainty", uncertainty)]);
        result.set("verdict", verdict.into());
        Ok(Some(result))
    }

    /// The fraction of the run that is done, from 0 to 1.
    #[wasm_bindgen(getter)]
    pub fn progress(&self) -> f64 {
        self.0.progress()
    }
}
