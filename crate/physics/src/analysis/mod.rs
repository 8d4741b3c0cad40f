//! Analyses of a motion: chaos, flips, normal modes, and the accuracy of a run.

mod energy_shell;
mod flip;
mod horizon;
mod lyapunov;
mod modes;
mod reference;
mod regression;
mod section;

pub use energy_shell::EnergyShell;
pub(crate) use energy_shell::haversine;
pub(crate) use flip::{flip_in_step, is_flip, may_have_flipped};
pub use horizon::Horizon;
pub(crate) use lyapunov::{BATCHES, DISTANCE, Growth};
pub use lyapunov::{Exponent, Lyapunov, Verdict};
pub use modes::Mode;
pub use reference::ReferenceSolution;
pub use regression::Line;
pub use section::{Crossing, PoincareSection};
