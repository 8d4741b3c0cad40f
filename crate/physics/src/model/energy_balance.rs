//! The integrator's energy error: how much it has gained or lost since the start.

use crate::error::{InvalidInput, require};
use crate::{Body, Model};

/// Above this drift, a run counts as blown up.
const BLOWN_UP_DRIFT: f64 = 10.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct EnergyBalance {
    initial: f64,
    /// The well depth plus the initial kinetic energy. The initial energy would not do
    /// as a scale, because it is zero with both rods level.
    scale: f64,
}

impl EnergyBalance {
    pub fn new(model: &Model, body: &Body) -> Result<Self, InvalidInput> {
        let initial = model.energy(body) + body.heat;
        let scale = model.well_depth() + model.kinetic_energy(body);
        let finite = initial.is_finite() && scale.is_finite();
        require(finite, "start", "finite, with a finite energy")?;
        Ok(Self { initial, scale })
    }

    /// (E + heat − E₀) / scale, or zero if the scale is zero.
    pub fn drift(&self, model: &Model, body: &Body) -> f64 {
        if self.scale == 0.0 {
            return 0.0;
        }
        (model.energy(body) + body.heat - self.initial) / self.scale
    }

    /// The drift, or `None` if the body has blown up.
    #[inline]
    pub fn checked_drift(&self, model: &Model, body: &Body) -> Option<f64> {
        let drift = self.drift(model, body);
        let finite = body.state.is_finite() && drift.is_finite();
        (finite && drift <= BLOWN_UP_DRIFT).then_some(drift)
    }

    pub fn has_blown_up(&self, model: &Model, body: &Body) -> bool {
        self.checked_drift(model, body).is_none()
    }
}
