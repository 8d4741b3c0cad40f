//! Periodic orbits that start from rest, and their stability.
//!
//! The motion is reversible, so a pendulum that comes to rest again retraces its path
//! to where it began. `docs/methods/periodic-orbits.md` describes the methods.

mod contour;
mod family;
mod islands;
mod search;
mod shooting;

use core::fmt;

pub use family::Family;
pub use islands::Island;

use crate::State;

/// A motion that starts from rest, is at rest again after half a period, and returns.
///
/// ```
/// use pendulum_physics::{Arms, Model, Params, PeriodicOrbit, State};
///
/// let bars = Model::with_arms(Params { l2: 1.0, ..Params::default() }, Arms::UNIFORM_BARS)?;
/// let orbit = PeriodicOrbit::near(bars, State::from_degrees(142.666, 14.324), None).finish()?;
/// assert!((orbit.period - 6.817525).abs() < 1e-6);
/// assert!(orbit.is_stable());
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PeriodicOrbit {
    /// Where it is let go.
    pub start: State,
    /// Where it turns back, with the angles wrapped.
    pub end: State,
    /// In seconds.
    pub period: f64,
    /// As [`Model::height`](crate::Model::height) gives it.
    pub energy: f64,
    /// The sum of the two Floquet multipliers other than 1. That is the trace of the
    /// monodromy matrix, less 2.
    pub trace: f64,
}

impl PeriodicOrbit {
    /// Whether a small nudge stays small.
    pub fn is_stable(&self) -> bool {
        self.trace.abs() < 2.0
    }
}

/// Why there is no periodic orbit to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoOrbit {
    /// Drag or friction takes energy away, so no motion repeats.
    Friction,
    /// The start is not at rest, or not finite.
    Thrown,
    /// Without gravity, a pendulum at rest stays so.
    NoGravity,
    /// The start is an equilibrium.
    Balanced,
    /// The search found none near the start.
    NoneNear,
    /// The pendulum moves so fast that the search used up its steps.
    TooFast,
}

impl fmt::Display for NoOrbit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Friction => "no motion repeats with friction",
            Self::Thrown => "the start must be finite and at rest",
            Self::NoGravity => "nothing swings without gravity",
            Self::Balanced => "the start is an equilibrium",
            Self::NoneNear => "no periodic orbit was found near the start",
            Self::TooFast => "the pendulum moves too fast to search",
        })
    }
}

impl core::error::Error for NoOrbit {}
