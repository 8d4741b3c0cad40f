//! What is kept an eye on at every step of a pair.

use core::f64::consts::PI;

use crate::ledger::Ledger;
use crate::{Body, InvalidInput, Model};

/// Two motions have parted once their gap exceeds one degree.
pub(crate) const PARTING_GAP: f64 = PI / 180.0;

#[derive(Clone, Debug)]
pub(super) struct Watch {
    pub model: Model,
    pub ledgers: [Ledger; 2],
    pub parted_at: Option<f64>,
    pub worst_drift: f64,
}

impl Watch {
    pub fn new(
        model: Model,
        [pendulum, ghost]: &[Body; 2],
    ) -> Result<Self, InvalidInput> {
        Ok(Self {
            model,
            ledgers: [Ledger::open(&model, pendulum)?, Ledger::open(&model, ghost)?],
            parted_at: (pendulum.state.gap(&ghost.state) > PARTING_GAP).then_some(0.0),
            worst_drift: 0.0,
        })
    }

    pub fn drift(&self, pendulum: &Body) -> f64 {
        self.ledgers[0].drift(&self.model, pendulum)
    }

    pub fn note_drift(&mut self, pendulum: &Body) {
        self.worst_drift = self.worst_drift.max(self.drift(pendulum).abs());
    }
}
