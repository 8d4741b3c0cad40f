//! What is monitored at every step of a pair: the energy error, and
//! the time of parting.

use core::f64::consts::PI;

use crate::model::EnergyBalance;
use crate::{Body, InvalidInput, Model};

/// Two motions have parted once their gap exceeds one degree.
pub(crate) const PARTING_GAP: f64 = PI / 180.0;

#[derive(Clone, Debug)]
pub(super) struct Diagnostics {
    pub model: Model,
    pub balances: [EnergyBalance; 2],
    pub parted_at: Option<f64>,
    pub worst_drift: f64,
}

impl Diagnostics {
    pub fn new(
        model: Model,
        [pendulum, twin]: &[Body; 2],
    ) -> Result<Self, InvalidInput> {
        Ok(Self {
            model,
            balances: [
                EnergyBalance::new(&model, pendulum)?,
                EnergyBalance::new(&model, twin)?,
            ],
            parted_at: (pendulum.state.gap(&twin.state) > PARTING_GAP).then_some(0.0),
            worst_drift: 0.0,
        })
    }

    pub fn drift(&self, pendulum: &Body) -> f64 {
        self.balances[0].drift(&self.model, pendulum)
    }

    pub fn note_drift(&mut self, drift: f64) {
        self.worst_drift = self.worst_drift.max(drift.abs());
    }
}
