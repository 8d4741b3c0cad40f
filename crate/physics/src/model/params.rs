//! The physical parameters of a pendulum.

use crate::error::{Checked, not_negative, positive};

/// A pendulum's masses and lengths, and the gravity and air drag that act on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Params {
    /// Upper mass, kg.
    pub m1: f64,
    /// Lower mass, kg.
    pub m2: f64,
    /// Length of the upper rod, m.
    pub l1: f64,
    /// Length of the lower rod, m.
    pub l2: f64,
    /// Gravity, m/s².
    pub g: f64,
    /// Air drag γ, 1/s: it adds −γω to each angular acceleration.
    pub damping: f64,
}

impl Default for Params {
    fn default() -> Self {
        Self { m1: 1.0, m2: 1.0, l1: 1.0, l2: 0.8, g: 9.8, damping: 0.0 }
    }
}

impl Params {
    pub(super) fn check(&self) -> Checked {
        positive("m1", self.m1)?;
        positive("m2", self.m2)?;
        positive("l1", self.l1)?;
        positive("l2", self.l2)?;
        not_negative("g", self.g)?;
        not_negative("damping", self.damping)
    }
}
