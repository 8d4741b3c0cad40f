//! The range within which each parameter is fitted.

use core::array::from_fn;
use core::f64::consts::{FRAC_PI_6, TAU};

use libm::log;
use nalgebra::SVector;

use crate::least_squares::NormalEquations;
use crate::model::PARAMETERS;
use crate::statistics::square;

#[derive(Clone, Copy, Debug)]
pub struct Bounds<const P: usize = PARAMETERS> {
    pub min: SVector<f64, P>,
    pub max: SVector<f64, P>,
}

impl Bounds {
    /// Far wider than any pendulum that swings in about `period`, s. A zero error stays
    /// under 30°, so that it cannot make up for a file that was read wrongly.
    pub fn around(period: f64) -> Self {
        let rate = TAU / period;
        let length = [0.005, 50.0].map(|factor| log(factor / square(rate)));
        let (mu, kappa) = ([1e-4, 0.995].map(log), [1e-3, 20.0].map(log));
        let (viscous, dry) = ([0.0, rate], [0.0, 0.3 * square(rate)]);
        let zero = [-FRAC_PI_6, FRAC_PI_6];
        let ranges =
            [length, length, mu, kappa, viscous, viscous, dry, dry, zero, zero];
        let [min, max] = from_fn(|end| ranges.map(|range| range[end]).into());
        Self { min, max }
    }
}

impl<const P: usize> Bounds<P> {
    pub fn hold(&mut self, index: usize, value: f64) {
        (self.min[index], self.max[index]) = (value, value);
    }

    pub fn clamp(&self, x: SVector<f64, P>) -> SVector<f64, P> {
        x.zip_zip_map(&self.min, &self.max, |x, min, max| x.max(min).min(max))
    }

    /// Adds a weak prior, as wide as the bounds. The `held` parameters cannot move.
    pub fn with_prior(
        &self,
        mut equations: NormalEquations<P>,
        held: [bool; P],
    ) -> NormalEquations<P> {
        for (i, &width) in (self.max - self.min).iter().enumerate() {
            let is_fixed = held[i] || width == 0.0;
            equations.matrix[(i, i)] +=
                if is_fixed { 1e60 } else { 1.0 / square(width) };
        }
        equations
    }
}
