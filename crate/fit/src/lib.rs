//! Fits the model to a recording of a real pendulum. `stages` is the outline, and
//! docs/fit-method.md gives the reasons.

#![no_std]

extern crate alloc;

mod checks;
mod descent;
mod flow;
mod forecast;
mod guess;
mod numbers;
mod pause;
mod piece;
mod refusal;
mod releases;
mod result;
mod rig;
mod stages;
mod survey;
mod uncertainty;

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;
use core::pin::Pin;
use core::task::{Context, Poll, Waker};

pub use forecast::Forecast;
use pendulum_physics::InvalidInput;
pub use refusal::Refusal;
pub use result::{Fit, FourNumbers};
use stages::Progress;

/// One frame of a recording.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reading {
    /// When it was taken, s.
    pub t: f64,
    /// θ₁ and θ₂ from straight down, rad: wrapped or wound, and NaN if missed.
    pub theta: [f64; 2],
}

type Outcome = Result<Fit, Refusal>;

/// A fit of the model to a recording, to be done a little at a time.
///
/// Neither it nor its [`Fit`] is `Send`: make it on the thread that will advance it.
///
/// ```
/// use pendulum_fit::{Fitting, Reading};
/// use pendulum_physics::{Arms, Body, Integrator, Model, Params, State};
///
/// let params = Params { l1: 0.25, l2: 0.2, ..Params::default() };
/// let model = Model::with_arms(params, Arms::UNIFORM_BARS)?;
/// let mut body = Body::new(State::from_degrees(120.0, -20.0));
/// let mut readings = Vec::new();
/// for frame in 0..2500 {
///     let State { theta1, theta2, .. } = body.state();
///     readings.push(Reading { t: f64::from(frame) * 0.002, theta: [theta1, theta2] });
///     body = Integrator::Rk4.step(&model, &body, 0.002);
/// }
///
/// let fit = Fitting::new(readings, params.g)?.advance(usize::MAX).unwrap()?;
/// assert!((fit.numbers.l1 - 0.25).abs() < 0.001);
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
pub struct Fitting {
    work: Option<Pin<Box<dyn Future<Output = Outcome>>>>,
    done: Progress,
}

impl Fitting {
    /// Finds the free motion in the readings, and the rigid arms that best follow it.
    ///
    /// # Errors
    /// Times must be finite and never fall, and gravity `g`, m/s², must be positive.
    pub fn new(readings: Vec<Reading>, g: f64) -> Result<Self, InvalidInput> {
        check(&readings, g)?;
        Ok(Self::of(|done| stages::rigid_arms(readings, g, done)))
    }

    /// A quick fit of a few swings, to compare ways of reading one file by their `rms`.
    /// It gives that and the unknowns alone, and refuses only what it cannot begin on.
    ///
    /// # Errors
    /// As [`Self::new`].
    pub fn trial(readings: Vec<Reading>, g: f64) -> Result<Self, InvalidInput> {
        check(&readings, g)?;
        Ok(Self::of(|_| stages::trial(readings, g)))
    }

    /// The best pendulum with κ = 1, on the same stretch, however poor it is.
    ///
    /// # Errors
    /// The fit must have come from [`Self::new`].
    pub fn point_masses(fit: &Fit) -> Result<Self, InvalidInput> {
        let unfit =
            InvalidInput { name: "fit", requirement: "a whole fit of rigid arms" };
        let (basis, releases) = (fit.basis.clone().ok_or(unfit)?, fit.releases.clone());
        Ok(Self::of(|done| async {
            Ok(stages::point_masses(basis, releases, done).await)
        }))
    }

    fn of<Work: Future<Output = Outcome> + 'static>(
        begin: impl FnOnce(Progress) -> Work,
    ) -> Self {
        let done = Progress::default();
        Self { work: Some(Box::pin(begin(done.clone()))), done }
    }

    /// Roughly the share of the work that is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.done.get()
    }

    /// Does up to `turns` small turns of work, each about that of fitting half a swing.
    /// Gives the outcome once, when it is reached.
    pub fn advance(&mut self, turns: usize) -> Option<Outcome> {
        let work = self.work.as_mut()?;
        let mut context = Context::from_waker(Waker::noop());
        let outcome =
            (0..turns).find_map(|_| match work.as_mut().poll(&mut context) {
                Poll::Ready(outcome) => Some(outcome),
                Poll::Pending => None,
            })?;
        self.work = None;
        self.done.set(1.0);
        Some(outcome)
    }
}

impl fmt::Debug for Fitting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Fitting")
            .field("progress", &self.progress())
            .finish_non_exhaustive()
    }
}

fn check(readings: &[Reading], g: f64) -> Result<(), InvalidInput> {
    if !(g.is_finite() && g > 0.0) {
        return Err(InvalidInput { name: "g", requirement: "finite and above zero" });
    }
    let is_in_order = readings.is_sorted_by(|a, b| a.t <= b.t);
    let mut ends = readings.first().into_iter().chain(readings.last());
    if !(is_in_order && ends.all(|end| end.t.is_finite())) {
        return Err(InvalidInput { name: "t", requirement: "finite and rising" });
    }
    Ok(())
}
