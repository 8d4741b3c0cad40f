//! The fit of a recording.

use pendulum_fit::{Fit, Refusal, Sample, Task, fit, fit_marks};
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::{from_value, to_value};
use wasm_bindgen::prelude::{JsError, JsValue, wasm_bindgen};

use crate::{MarkColumns, Numbers, Outcome};

#[derive(Deserialize)]
struct Recording {
    t: Numbers,
    theta1: Numbers,
    theta2: Numbers,
    marks: Option<MarkColumns>,
}

/// A fit in progress.
#[wasm_bindgen]
pub struct Fitting(Task<Result<Fit, Refusal>>);

#[wasm_bindgen]
impl Fitting {
    /// Panics unless the recording's three columns are equally long.
    #[wasm_bindgen(constructor)]
    pub fn new(recording: JsValue, options: JsValue) -> Result<Self, JsError> {
        let Recording { t, theta1, theta2, marks } = from_value(recording)?;
        let [t, theta1, theta2] = [t, theta1, theta2].map(|column| column.0.to_vec());
        assert!(t.len() == theta1.len() && t.len() == theta2.len(), "unequal columns");
        let sample = |i: usize| Sample { t: t[i], theta: [theta1[i], theta2[i]] };
        let (samples, options) =
            ((0..t.len()).map(sample).collect(), from_value(options)?);
        Ok(Self(match marks {
            Some(marks) => fit_marks(samples, marks.into(), options),
            None => fit(samples, options),
        }?))
    }

    pub fn progress(&self) -> f64 {
        self.0.progress()
    }

    #[wasm_bindgen(unchecked_return_type = "Types.FitOutcome | undefined")]
    pub fn step(&mut self) -> Result<JsValue, JsError> {
        let Some(result) = self.0.step() else { return Ok(JsValue::UNDEFINED) };
        Ok(to_value(&match result {
            Ok(mut fit) => {
                let angles = std::mem::take(&mut fit.angles);
                let forecaster = Forecaster(fit.forecaster.clone()).into();
                Outcome::found(Fitted { fit, forecaster }, angles.into_iter())
            }
            Err(refusal) => Outcome::Refused { refusal },
        })?)
    }
}

#[derive(Serialize)]
struct Fitted {
    fit: Fit,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    forecaster: JsValue,
}

/// Forecasts a fitted recording from any of its rows.
#[wasm_bindgen]
pub struct Forecaster(pendulum_fit::Forecaster);

#[wasm_bindgen]
impl Forecaster {
    #[wasm_bindgen(js_name = fromRow, unchecked_return_type = "Types.ForecastRun")]
    pub fn run_from(&self, row: usize) -> Result<JsValue, JsError> {
        let (forecast, angles) = self.0.run_from(row);
        Ok(to_value(&Outcome::<_, ()>::found(forecast, angles.into_iter()))?)
    }
}
