//! The planar double pendulum, with the same bits on every platform.
//!
//! The crate is `no_std` and takes every sine from [`libm`], so a run is the same
//! natively and in WebAssembly. Bad input is an [`InvalidInput`], a run that goes
//! wrong ends in [`BlownUp`], and nothing panics.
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
//! | take steps yourself | [`Integrator`] |
//! | run to any time | a [`Run`]: [`Twin`], [`Solo`] or [`Classic`] |
//! | run thousands at once | [`Cloud`], [`FlipSearch`] |
//! | draw where the tip has been | [`Trail`], as points or as [`Curve`]s |
//! | move it by hand | [`Grab`] |
//! | keep a run's past, and go back | [`Recording`] |
//! | know for how long a run is true | [`Horizon`], [`Truth`] |
//! | tell chaos from order | [`Lyapunov`], [`Section`], [`Model::normal_modes`] |

#![no_std]

extern crate alloc;

mod body;
mod classic;
mod cloud;
mod curve;
mod double_double;
mod ensemble;
mod error;
mod fit;
mod flips;
mod gauss;
mod grab;
mod horizon;
mod integrator;
mod ledger;
mod lyapunov;
mod model;
mod modes;
mod recording;
mod ring;
mod run;
mod section;
mod series;
mod solo;
mod state;
mod trail;
mod truth;
mod twin;

pub use body::Body;
pub use classic::{Classic, ClassicParams};
pub use cloud::{Cloud, CloudSetup};
pub use curve::Curve;
pub use error::{BlownUp, InvalidInput};
pub use fit::Line;
pub use flips::{FlipSearch, Precision};
pub use grab::{Grab, Grip};
pub use horizon::Horizon;
pub use integrator::Integrator;
pub use lyapunov::{Exponent, Lyapunov, Verdict};
pub use model::{Model, Params, Point, Terms};
pub use modes::Mode;
pub use recording::{Recording, Sample};
pub use run::Run;
pub use section::{Crossing, EnergyShell, Section};
pub use solo::Solo;
pub use state::State;
pub use trail::Trail;
pub use truth::Truth;
pub use twin::{Twin, TwinSetup};
