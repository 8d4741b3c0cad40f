//! A pair that takes the same fixed steps, in one loop.

use super::watch::{PARTING_GAP, Watch};
use crate::run::count_steps;
use crate::{Body, Integrator};

#[derive(Clone, Debug)]
pub(super) struct FixedPair {
    pub integrator: Integrator,
    pub dt: f64,
    pub steps: u64,
    /// Pendulum and ghost after `steps` whole steps.
    pub stepped: [Body; 2],
}

impl FixedPair {
    pub fn stepped_time(&self) -> f64 {
        self.steps as f64 * self.dt
    }

    /// Steps up to `time`, and returns both bodies at that instant unless they blow up.
    pub fn step_until(&mut self, time: f64, watch: &mut Watch) -> Option<[Body; 2]> {
        let (whole, fraction) = count_steps(time, self.dt);
        // #region twins
        while self.steps < whole {
            self.stepped = self.look_ahead(self.dt, watch)?;
            self.steps += 1;

            let [pendulum, ghost] = &self.stepped;
            watch.note_drift(pendulum);
            if watch.parted_at.is_none()
                && pendulum.state.gap(&ghost.state) > PARTING_GAP
            {
                watch.parted_at = Some(self.stepped_time());
            }
        }
        // #endregion
        if fraction == 0.0 {
            return Some(self.stepped);
        }
        // Only whole steps may end a run, or sampling could change where it ends.
        self.look_ahead(self.dt, watch)?;
        self.look_ahead(fraction * self.dt, watch).or(Some(self.stepped))
    }

    /// Both bodies `dt` after the last whole step, unless either blows up.
    fn look_ahead(&self, dt: f64, watch: &Watch) -> Option<[Body; 2]> {
        let mut bodies = self.stepped;
        for (body, ledger) in bodies.iter_mut().zip(&watch.ledgers) {
            *body = self.integrator.step(&watch.model, body, dt);
            if !ledger.is_sound(&watch.model, body) {
                return None;
            }
        }
        Some(bodies)
    }
}
