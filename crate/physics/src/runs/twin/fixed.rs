//! A pair of pendulums that take the same fixed steps, in one loop.

use super::diagnostics::{Diagnostics, PARTING_GAP};
use crate::runs::count_steps;
use crate::{Body, Integrator};

#[derive(Clone, Debug)]
pub(super) struct FixedPair {
    pub integrator: Integrator,
    pub dt: f64,
    pub steps: u64,
    /// The pendulum and its twin after `steps` whole steps.
    pub stepped: [Body; 2],
}

impl FixedPair {
    pub fn stepped_time(&self) -> f64 {
        self.steps as f64 * self.dt
    }

    /// Steps up to `time`, and returns both bodies at `time`, or `None`
    /// if either blows up.
    pub fn step_until(
        &mut self,
        time: f64,
        diagnostics: &mut Diagnostics,
    ) -> Option<[Body; 2]> {
        let (whole, fraction) = count_steps(time, self.dt);
        // #region twins
        while self.steps < whole {
            let (bodies, drift) = self.look_ahead(self.dt, diagnostics)?;
            self.stepped = bodies;
            self.steps += 1;

            let [pendulum, twin] = &bodies;
            diagnostics.note_drift(drift);
            if diagnostics.parted_at.is_none()
                && pendulum.state.gap(&twin.state) > PARTING_GAP
            {
                diagnostics.parted_at = Some(self.stepped_time());
            }
        }
        // #endregion
        if fraction == 0.0 {
            return Some(self.stepped);
        }
        // Only a whole step may report a blow-up. Otherwise the times at which a run is
        // sampled could change when it ends.
        self.look_ahead(self.dt, diagnostics)?;
        let between = self.look_ahead(fraction * self.dt, diagnostics);
        Some(between.map_or(self.stepped, |(bodies, _)| bodies))
    }

    /// Both bodies `dt` after the last whole step, and the pendulum's drift there.
    /// Returns `None` if either blows up.
    fn look_ahead(
        &self,
        dt: f64,
        diagnostics: &Diagnostics,
    ) -> Option<([Body; 2], f64)> {
        let Diagnostics { model, balances, .. } = diagnostics;
        let [pendulum, twin] = self.integrator.step_both(model, &self.stepped, dt);
        let drift = balances[0].checked_drift(model, &pendulum)?;
        balances[1].checked_drift(model, &twin)?;
        Some(([pendulum, twin], drift))
    }
}
