//! The planar double pendulum, with the same bits on every platform.
//!
//! The crate is `no_std`, and takes its elementary functions from [`libm`] and not from
//! the platform, so a run gives the same result natively and in WebAssembly.
//! Constructors refuse bad input with an [`InvalidInput`], and a run that becomes
//! unstable stops with [`BlownUp`].
//!
//! Start two pendulums a millionth of a radian apart, and see when they part:
//!
//! ```
//! use pendulum_physics::{Model, Params, Run, Twin, TwinSetup};
//!
//! let model = Model::new(Params::default())?;
//! let mut twin = Twin::new(model, TwinSetup::default())?;
//! twin.advance_to(10.0)?;
//!
//! assert!(twin.parted_at().is_some_and(|t| (t - 8.374).abs() < 0.001));
//! assert!(twin.drift().abs() < 1e-12);
//! # Ok::<(), Box<dyn core::error::Error>>(())
//! ```
//!
//! | to | use |
//! |---|---|
//! | evaluate the equations, the energy or the positions | [`Model`], on a [`Body`] |
//! | model rigid arms, with friction | [`Model::with_arms`] |
//! | take single steps | [`Integrator`] |
//! | simulate to any time | a [`Run`]: [`Twin`], [`TaylorRun`] or [`Classic`] |
//! | compare with a simple pendulum | [`Single`] |
//! | simulate thousands at once | [`Cloud`], [`FlipSearch`], [`Partings`] |
//! | draw the path of the tip | [`Trail`], as points or as [`Curve`]s |
//! | move the pendulum with a pointer | [`Grab`] |
//! | sample a run, and rewind it | [`History`] |
//! | find for how long a run is accurate | [`Horizon`], [`ReferenceSolution`] |
//! | solve minutes of chaos from an exact start | [`Prediction`] |
//! | tell chaos from order | [`Lyapunov`], [`PoincareSection`] |
//! | analyse small oscillations | [`Model::normal_modes`] |
//! | find motions that repeat | [`PeriodicOrbit`], [`Family`], [`Island`] |
//!
//! Later releases keep the names that the example above and those in `examples/` use.
//! Other names may change, and `CHANGELOG.md` then gives the upgrade step.

#![no_std]

extern crate alloc;

mod analysis;
mod ensemble;
mod error;
mod integrators;
mod model;
mod periodic;
mod prediction;
mod ring;
mod runs;
mod scene;
pub mod task;

pub use analysis::{
    Crossing, EnergyShell, Exponent, Horizon, Line, Lyapunov, Mode, PoincareSection,
    ReferenceSolution, Verdict,
};
pub use ensemble::{Cloud, CloudSetup, FlipSearch, Partings, Precision};
pub use error::{BlownUp, InvalidInput};
pub use integrators::Integrator;
pub use model::{Arms, Body, Model, Params, Point, Sines, State, Terms};
pub use periodic::{Family, Island, NoOrbit, PeriodicOrbit};
pub use prediction::{Decimals, Prediction};
pub use runs::{
    Classic, ClassicParams, History, PeriodicRun, Run, Sample, Single, SingleSetup,
    TaylorRun, Twin, TwinSetup,
};
pub use scene::{Curve, Grab, Grip, Trail};
