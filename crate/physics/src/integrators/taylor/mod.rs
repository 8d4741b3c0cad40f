//! The Taylor method: each step is a polynomial in time, with an adaptive length.
//!
//! Recurrences give the terms from the equations of motion, and the size of the last
//! terms gives the step length. `docs/methods/taylor.md` derives both. See Jorba and
//! Zou, "A software package for the numerical integration of ODEs by means of high-order
//! Taylor methods", *Experimental Mathematics* 14 (2005).

mod bisect;
mod double_double;
mod friction;
mod recurrence;
mod scalar;
mod series;
mod step_estimate;

pub(crate) use bisect::bisect;
pub(crate) use double_double::DoubleDouble;
pub(crate) use series::Series;
pub(crate) use step_estimate::step_estimate;

use crate::{Body, Model};

/// The indices of a series' five variables: θ₁, θ₂, ω₁, ω₂ and the heat.
pub(crate) const THETA: [usize; 2] = [0, 1];
pub(crate) const OMEGA: [usize; 2] = [2, 3];
const HEAT: usize = 4;

/// A series of order 20, whose truncation error is below the rounding of an `f64`.
pub(crate) type PreciseSeries = Series<f64, 21>;
pub(crate) const PRECISE_TOLERANCE: f64 = 1e-17;

/// The body `dt` later, after as many adaptive steps as that takes. The result is NaN
/// if `dt` is negative or not finite, or if the steps shrink to nothing.
pub(super) fn step(model: &Model, body: &Body, dt: f64) -> Body {
    let mut series = PreciseSeries::new(model, body, PRECISE_TOLERANCE);
    let mut ok = (0.0..f64::INFINITY).contains(&dt);
    while ok && series.end < dt {
        ok = series.step();
    }
    series.body(if ok { dt } else { f64::NAN })
}
