//! Estimates the length of a Taylor step without taking one.

use crate::model::Coefficients;
use crate::{Body, Model};

/// The fast normal mode's angular frequency plus the damping rate, 1/s.
pub(super) fn natural_rate(model: &Model) -> f64 {
    model.normal_modes()[1].omega + model.coefficients.decay_rate()
}

/// A power of ten near or below the typical Taylor step of this motion, s.
pub(crate) fn step_estimate(model: &Model, body: &Body) -> f64 {
    let Coefficients { m1, m2, l2: percussion, .. } = model.coefficients;
    // The mass at the tip that would have the lower arm's inertia.
    let [l1, l2] = model.lengths();
    let m2 = m2 * (percussion / l2) * (percussion / l2);
    // Assume the worst case: all the energy goes into the lighter mass,
    // on the shorter rod.
    let available = (model.energy(body) + model.well_depth()).max(0.0);
    let fastest = libm::sqrt(2.0 * available / m1.min(m2)) / l1.min(l2);
    let rate = fastest + natural_rate(model);
    let mut per_second = 100.0;
    while per_second < rate / 0.3 && per_second < 1e300 {
        per_second *= 10.0;
    }
    1.0 / per_second
}
