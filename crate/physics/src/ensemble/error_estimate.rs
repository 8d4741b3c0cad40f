//! Estimates how far a Taylor run has strayed from the true motion.

use wide::f64x2;

use super::rod_series::RodSeries;
use super::rods::Deviation;

/// A small deviation that follows the run by the linearised equations, and gains each
/// step's own error. It grows as chaos magnifies the run's real error.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct ErrorEstimate {
    deviation: Deviation,
    last_length: f64,
}

impl ErrorEstimate {
    /// Follows the step that `series` has just been expanded for, which errs by about
    /// `tolerance`. Returns the size of the error at the end of that step, rad.
    #[inline]
    pub fn step<const TERMS: usize>(
        &mut self,
        series: &RodSeries<TERMS>,
        length: f64,
        tolerance: f64,
    ) -> f64 {
        // A leapfrog step: ω goes from the middle of the last step to that of this one.
        let (response, kick) = (series.response(), 0.5 * (self.last_length + length));
        let Deviation { angle, omega } = self.deviation;
        let halfway = omega + 0.5 * kick * response(self.deviation);
        let omega = omega + kick * response(Deviation { angle, omega: halfway });
        // A step's error in ω matters most, since it changes the energy. Assume that it
        // never cancels the error so far.
        let omega = omega + f64x2::splat(tolerance / length).copysign(omega);
        let angle = angle + length * omega;

        *self = Self { deviation: Deviation { angle, omega }, last_length: length };
        (angle.abs() + length * omega.abs()).reduce_add()
    }
}
