//! Runs: simulations that advance to any requested time.

mod classic;
mod history;
mod periodic_run;
mod single;
mod taylor_run;
mod twin;

pub use classic::{Classic, ClassicParams};
pub use history::{History, Sample};
pub use periodic_run::PeriodicRun;
pub use single::{Single, SingleSetup};
pub use taylor_run::TaylorRun;
pub(crate) use twin::PARTING_GAP;
pub use twin::{Twin, TwinSetup};

use crate::{BlownUp, Body, Model};

/// A simulation of a pendulum that can be advanced to any time.
///
/// A run takes only whole steps, and computes a time between two steps on a copy. So
/// its state at a given time has the same bits, however many calls it
/// took to get there.
pub trait Run {
    /// The model that it integrates.
    fn model(&self) -> &Model;

    /// The present instant, in seconds from the start.
    fn time(&self) -> f64;

    /// The pendulum at the present instant.
    fn pendulum(&self) -> &Body;

    /// The number of integrator steps that the pendulum has taken.
    fn steps(&self) -> u64;

    /// The time from one whole step to the next, s. For an adaptive method, it is an
    /// estimate that is near or below the typical step.
    fn step_size(&self) -> f64;

    /// Advances to `time`. A time that is in the past, or not finite, changes nothing.
    ///
    /// # Errors
    /// [`BlownUp`], in which case the run stays at its last good step.
    fn advance_to(&mut self, time: f64) -> Result<(), BlownUp>;
}

/// Splits a time into whole steps and the fraction of a step left over.
pub(crate) fn count_steps(time: f64, step: f64) -> (u64, f64) {
    let steps = time / step;
    let nearest = libm::round(steps);
    // Allow for rounding: 0.3 / 0.1 is 2.9999999999999996, but should count as 3.
    if (steps - nearest).abs() <= 4.0 * f64::EPSILON * nearest {
        return (nearest as u64, 0.0);
    }
    let whole = libm::floor(steps);
    (whole as u64, steps - whole)
}
