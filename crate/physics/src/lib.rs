//! The planar double pendulum, with the same bits on every platform.
//!
//! The crate is `no_std` and never uses the platform's sines, only [`libm`]'s, so a run
//! is the same natively and in WebAssembly. Bad input is an [`InvalidInput`], a run
//! that goes wrong ends in [`BlownUp`], and nothing panics.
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
//! | make it of bars, with friction | [`Model::with_arms`] |
//! | take steps yourself | [`Integrator`] |
//! | run to any time | a [`Run`]: [`Twin`], [`Solo`] or [`Classic`] |
//! | compare it with one rod | [`Single`] |
//! | run thousands at once | [`Cloud`], [`FlipSearch`] |
//! | draw where the tip has been | [`Trail`], as points or as [`Curve`]s |
//! | move it by hand | [`Grab`] |
//! | keep a run's past, and go back | [`Recording`] |
//! | know for how long a run is true | [`Horizon`], [`Truth`] |
//! | know the motion for minutes, from an exact start | [`Prediction`] |
//! | tell chaos from order | [`Lyapunov`], [`Section`], [`Model::normal_modes`] |

#![no_std]

extern crate alloc;

mod analysis;
mod ensemble;
mod error;
mod integrators;
mod model;
mod prediction;
mod ring;
mod runs;
mod scene;

pub use analysis::{
    Crossing, EnergyShell, Exponent, Horizon, Line, Lyapunov, Mode, Section, Truth,
    Verdict,
};
pub use ensemble::{Cloud, CloudSetup, FlipSearch, Precision};
pub use error::{BlownUp, InvalidInput};
pub use integrators::Integrator;
pub use model::{Arms, Body, Model, Params, Point, Sines, State, Terms};
pub use prediction::{Decimals, Prediction};
pub use runs::{
    Classic, ClassicParams, Recording, Run, Sample, Single, SingleSetup, Solo, Twin,
    TwinSetup,
};
pub use scene::{Curve, Grab, Grip, Trail};
