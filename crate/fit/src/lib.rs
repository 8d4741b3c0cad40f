//! Fits the double pendulum to a recording of a real one, by multiple shooting.
//! `stages.rs` is the outline, and docs/methods/fit.md gives the reasons.
//!
//! | to | use |
//! |---|---|
//! | find a pendulum's numbers from its angles | [`fit`] |
//! | do so from a film's tracked points, and find its camera too | [`fit_marks`] |
//! | get those angles from columns of angles or points | [`layout::detect`] |
//! | recognise a clock, and undo its rounding | [`clock`] |
//!
//! ```
//! use pendulum_fit::{Options, Sample, fit};
//! use pendulum_physics::{Arms, Body, Integrator, Model, Params, State};
//!
//! let params = Params { l1: 0.25, l2: 0.2, g: 9.81, ..Params::default() };
//! let model = Model::with_arms(params, Arms::UNIFORM_BARS)?;
//! let mut body = Body::new(State::from_degrees(120.0, -20.0));
//! let mut recording = Vec::new();
//! for frame in 0..2500 {
//!     let State { theta1, theta2, .. } = body.state();
//!     recording.push(Sample { t: f64::from(frame) * 0.002, theta: [theta1, theta2] });
//!     body = Integrator::Rk4.step(&model, &body, 0.002);
//! }
//!
//! let found = fit(recording, Options::default())?.finish().unwrap();
//! assert!((found.rigid_arms.numbers.l1 - 0.25).abs() < 0.001);
//! # Ok::<(), Box<dyn core::error::Error>>(())
//! ```

#![no_std]

extern crate alloc;

mod adjustment;
mod bounds;
mod brief_pace;
mod camera;
mod checks;
pub mod clock;
mod elsewhere;
mod estimate;
mod flow;
mod forecast;
mod forecaster;
mod guess;
pub mod layout;
mod least_squares;
mod model;
mod optimiser;
mod refusal;
mod releases;
mod result;
mod segment;
mod stages;
mod statistics;
mod survey;
mod uncertainty;

use alloc::vec::Vec;

use pendulum_physics::{InvalidInput, task};
use serde::Deserialize;

pub use camera::Slant;
pub use forecast::Forecast;
pub use forecaster::Forecaster;
pub use refusal::Refusal;
pub use result::{Arm, Caution, Fit, FourNumbers, ModelFit, Stretch, View};
pub use task::Task;

/// One frame of a recording.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    /// When it was taken, s.
    pub t: f64,
    /// θ₁ and θ₂ from straight down, rad: wrapped or wound, and NaN if missed.
    pub theta: [f64; 2],
}

impl Sample {
    /// Whether it has both angles.
    fn is_complete(&self) -> bool {
        self.theta.iter().all(|angle| angle.is_finite())
    }

    /// How far an arm has turned since an earlier sample, by the shorter way round.
    fn turn_since(&self, earlier: &Self, arm: usize) -> f64 {
        statistics::wrap(self.theta[arm] - earlier.theta[arm])
    }
}

/// What tracked marks on the elbow and the tip show, besides the arms' angles.
#[derive(Clone, Debug, PartialEq)]
pub struct Marks {
    /// For each sample, the distances in the picture from the pivot to the elbow, and from
    /// there to the tip. Any unit will do.
    pub lengths: Vec<[f64; 2]>,
    /// Whether the pivot was seen. If not, it need only be a rough estimate.
    pub has_pivot: bool,
}

/// What [`fit`] assumes, and how much it does.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Options {
    /// Gravity, m/s².
    pub g: f64,
    /// Where to look for free motion.
    pub within: Stretch,
    /// Whether to fit point masses too, for comparison.
    pub with_point_masses: bool,
    /// Whether the first angle is certainly the upper arm's, however unusual the fit.
    pub is_order_known: bool,
    /// Whether the slowest part has the true clock, if the motion has two paces.
    pub is_slow_part_true: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            g: 9.81,
            within: Stretch::ALL,
            with_point_masses: false,
            is_order_known: false,
            is_slow_part_true: false,
        }
    }
}

/// Finds the free motion in a recording, and the rigid arms that best follow it.
///
/// # Errors
/// Times must be finite and never fall, and gravity must be positive.
pub fn fit(
    recording: Vec<Sample>,
    options: Options,
) -> Result<Task<Result<Fit, Refusal>>, InvalidInput> {
    start(recording, None, options)
}

/// As [`fit`], for angles that were measured in a picture. The camera's slant, its lens
/// and the pivot are fitted too.
///
/// # Errors
/// Those of [`fit`]. Also, a sample with both angles must have two positive lengths.
pub fn fit_marks(
    recording: Vec<Sample>,
    marks: Marks,
    options: Options,
) -> Result<Task<Result<Fit, Refusal>>, InvalidInput> {
    let is_sound = |(sample, lengths): (&Sample, &[f64; 2])| {
        !sample.is_complete() || lengths.iter().all(|l| l.is_finite() && *l > 0.0)
    };
    let is_each = recording.len() == marks.lengths.len();
    if !(is_each && recording.iter().zip(&marks.lengths).all(is_sound)) {
        return Err(InvalidInput {
            name: "lengths",
            requirement: "above zero, for each sample",
        });
    }
    start(recording, Some(marks), options)
}

fn start(
    recording: Vec<Sample>,
    marks: Option<Marks>,
    options: Options,
) -> Result<Task<Result<Fit, Refusal>>, InvalidInput> {
    if !(options.g.is_finite() && options.g > 0.0) {
        return Err(InvalidInput { name: "g", requirement: "finite and above zero" });
    }
    let is_finite = recording.iter().all(|sample| sample.t.is_finite());
    if !(is_finite && recording.is_sorted_by_key(|sample| sample.t)) {
        return Err(InvalidInput { name: "t", requirement: "finite and rising" });
    }
    Ok(Task::new(|progress| stages::Job { recording, marks, options, progress }.run()))
}
