//! A pendulum in motion.

use super::{Sines, State};

/// A [`State`], and the heat that drag and friction have produced since the start.
///
/// It also caches the sines and cosines of the angles. They are most of the cost of a
/// step, and the forces, the energy and the positions all need them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Body {
    pub(crate) state: State,
    pub(crate) heat: f64,
    pub(crate) sines: Sines<f64>,
}

impl Body {
    /// A body in this state, with zero heat.
    pub fn new(state: State) -> Self {
        Self::with_heat(state, 0.0)
    }

    #[inline]
    pub(crate) fn with_heat(state: State, heat: f64) -> Self {
        Self { state, heat, sines: Sines::of(state.theta1, state.theta2) }
    }

    /// The angles and angular velocities.
    pub fn state(&self) -> State {
        self.state
    }

    /// The sines and cosines of both angles.
    pub fn sines(&self) -> Sines {
        self.sines
    }

    /// The time integral of [`Model::dissipated_power`](crate::Model::dissipated_power)
    /// so far, J.
    pub fn heat(&self) -> f64 {
        self.heat
    }
}
