//! The predictability horizon: for how long a run stays close to the true motion.

use crate::runs::PARTING_GAP;
use crate::{
    Body, Integrator, InvalidInput, Model, ReferenceSolution, Run, Twin, TwinSetup,
};

/// The number of grid points in each step of the reference solution. Those steps are
/// adaptive, so the grid is finer where the motion is faster.
const GRID_POINTS: f64 = 32.0;
/// The most fixed steps of the run between two comparisons. If grid points are further
/// apart, extra comparisons are made between them, so that a caller can pause there.
const MAX_STEPS: f64 = 500.0;

/// Replays a run beside the [`ReferenceSolution`], to find when its
/// error first exceeds 1°.
///
/// ```
/// use pendulum_physics::{Horizon, Model, Params, TwinSetup};
///
/// let mut horizon = Horizon::new(Model::new(Params::default())?, TwinSetup::default())?;
/// horizon.check_until(60.0);
/// assert!(horizon.time().is_some_and(|t| (18.0..27.0).contains(&t)));
/// # Ok::<(), pendulum_physics::InvalidInput>(())
/// ```
#[derive(Clone, Debug)]
pub struct Horizon {
    run: Twin,
    reference: ReferenceSolution,
    /// The time, and the run's pendulum, at the last comparison that passed.
    checked: (f64, Body),
    /// The same at the last grid point that passed. The horizon is taken from this, so
    /// it does not depend on where the extra comparisons fall.
    checked_on_grid: (f64, Body),
    next_grid_time: f64,
    /// The longest time between two comparisons, s.
    longest_interval: f64,
    found: bool,
}

impl Horizon {
    /// Prepares to check the run that this setup gives.
    ///
    /// # Errors
    /// As [`Twin::new`].
    pub fn new(model: Model, setup: TwinSetup) -> Result<Self, InvalidInput> {
        let run = Twin::new(model, TwinSetup { offset: 0.0, ..setup })?;
        let checked = (0.0, *run.pendulum());
        let longest_interval = match setup.integrator {
            Integrator::Taylor => f64::INFINITY,
            _ => MAX_STEPS * setup.dt,
        };
        let reference = ReferenceSolution::new(model, setup.start)?;
        Ok(Self {
            run,
            reference,
            checked,
            checked_on_grid: checked,
            next_grid_time: 0.0,
            longest_interval,
            found: false,
        })
    }

    /// Continues the check to `time` or slightly past it, or until it
    /// [`is_over`](Self::is_over).
    ///
    /// It overshoots by at most 500 steps of the run, and at most 1/32 of a step of the
    /// reference solution. The result does not depend on how the work
    /// is split into calls.
    pub fn check_until(&mut self, time: f64) {
        while time.is_finite() && self.checked.0 < time && !self.is_over() {
            let now = self.checked.0;
            if now == self.next_grid_time {
                self.next_grid_time =
                    (now + self.reference.step_length() / GRID_POINTS).next_up();
            }
            let next = self.next_grid_time.min((now + self.longest_interval).next_up());
            if !self.passes_at(next) {
                self.checked = self.checked_on_grid;
                return;
            }
            self.checked = (next, *self.run.pendulum());
            if next == self.next_grid_time {
                self.checked_on_grid = self.checked;
            }
        }
    }

    /// Returns false if the run is wrong at `time`, or if the reference
    /// solution has no answer.
    fn passes_at(&mut self, time: f64) -> bool {
        let Some(expected) = self.reference.wrapped_state(time) else {
            return false;
        };
        self.found = self.run.advance_to(time).is_err()
            || self.run.pendulum().state.gap(&expected) > PARTING_GAP;
        !self.found
    }

    /// The horizon, if it has been found: the last time before the run is 1° off or
    /// blows up.
    pub fn time(&self) -> Option<f64> {
        self.found.then_some(self.checked.0)
    }

    /// The time up to which the run is known to be within 1° of the reference solution.
    pub fn checked_until(&self) -> f64 {
        self.checked.0
    }

    /// The run's pendulum at [`Self::checked_until`].
    pub fn last_checked(&self) -> &Body {
        &self.checked.1
    }

    /// Whether the horizon has been found, or the reference solution [is
    /// exhausted](ReferenceSolution::is_exhausted).
    pub fn is_over(&self) -> bool {
        self.found || self.reference.is_exhausted()
    }
}
