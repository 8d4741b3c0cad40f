//! Flips. A rod flips when it passes straight up, in either direction.
//!
//! Whole turns in the start make no difference, and a rod that starts straight up
//! does not flip by falling from there.

use crate::ensemble::Lanes;
use crate::integrators::taylor::{PreciseSeries, THETA, bisect};
use crate::model::Sines;
use crate::{Body, Model, State};

/// Whether a rod flipped in an interval, given its sine `before` the interval and its
/// `sin` and `cos` after it. `start` is the run's initial state. Every search for a
/// flip uses this test.
pub(crate) fn is_flip(start: &State, rod: usize, [before, sin, cos]: [f64; 3]) -> bool {
    let leaves_start = || {
        let (start_sin, start_cos) = libm::sincos([start.theta1, start.theta2][rod]);
        start_cos < 0.0 && start_sin.abs().max(before.abs()) <= start.rounding()
    };
    before.is_sign_negative() != sin.is_sign_negative() && cos < 0.0 && !leaves_start()
}

/// A filter for [`is_flip`] that is cheap enough to run at every step. It sets the sign
/// bit of each lane in which either rod may have flipped.
#[inline]
pub(crate) fn may_have_flipped<T: Lanes>([sin1, sin2]: [T; 2], to: Sines<T>) -> T {
    ((sin1 ^ to.sin1) & to.cos1) | ((sin2 ^ to.sin2) & to.cos2)
}

/// The first flip later than `after` in one Taylor step of the run from `start`.
///
/// It always searches the whole step, so the instant does not depend on `after`.
pub(crate) fn flip_in_step(
    step: &PreciseSeries,
    start: &State,
    after: f64,
) -> Option<f64> {
    let mut first = f64::INFINITY;
    for (rod, angle) in THETA.into_iter().enumerate() {
        let sin_cos = |time| libm::sincos(step.value(angle, time));
        // A rod may go just over the top and come back within the step.
        let turn = step.turning_point(rod).unwrap_or(step.end);
        for [from, to] in [[step.start, turn], [turn, step.end]] {
            let (before, _) = sin_cos(from);
            let flipped = |time| {
                let (sin, cos) = sin_cos(time);
                is_flip(start, rod, [before, sin, cos])
            };
            let time = flipped(to).then(|| bisect(from, to, flipped));
            first = first.min(time.filter(|&time| time > after).unwrap_or(first));
        }
    }
    first.is_finite().then_some(first)
}

impl Model {
    /// Whether the body has enough energy for either rod to stand upright. That is
    /// necessary for a flip, but not sufficient.
    pub fn can_flip(&self, body: &Body) -> bool {
        let (g, [upper, lower]) = (self.coefficients.g, self.coefficients.moments());
        let least = -g * (upper - lower).abs();
        // Without gravity, a pendulum at rest meets the bound but never moves.
        self.energy(body) >= least && (g > 0.0 || self.kinetic_energy(body) > 0.0)
    }

    /// The boundary of [`Self::can_flip`], for starts at rest.
    ///
    /// Element 0 is the smallest |θ₁| that allows a flip when θ₂ = `angle`, and element
    /// 1 is the smallest |θ₂| when θ₁ = `angle`. `None` means that every angle allows
    /// one.
    pub fn flip_edges(&self, angle: f64) -> [Option<f64>; 2] {
        let [upper, lower] = self.coefficients.moments();
        [(upper, lower), (lower, upper)].map(|(own, other)| {
            let cos = ((own - other).abs() - other * libm::cos(angle)) / own;
            (cos <= 1.0).then(|| libm::acos(cos.max(-1.0)))
        })
    }
}
