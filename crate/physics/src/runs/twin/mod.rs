//! Two pendulums that differ only by a small offset at the start.

mod adaptive;
mod diagnostics;
mod fixed;

use alloc::boxed::Box;

use adaptive::AdaptivePair;
use diagnostics::Diagnostics;
pub(crate) use diagnostics::PARTING_GAP;
use fixed::FixedPair;

use crate::error::{positive, require};
use crate::{BlownUp, Body, Integrator, InvalidInput, Model, Run, State};

/// How a [`Twin`] starts and steps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TwinSetup {
    /// Where the pendulum starts.
    pub start: State,
    /// The perturbed pendulum's starting θ₁ minus the other's, rad.
    pub offset: f64,
    /// The method for both pendulums.
    pub integrator: Integrator,
    /// The step for both pendulums, s. [`Integrator::Taylor`] ignores it.
    pub dt: f64,
}

impl Default for TwinSetup {
    fn default() -> Self {
        let start = State::from_degrees(120.0, -20.0);
        Self { start, offset: 1e-6, integrator: Integrator::Rk4, dt: 1e-4 }
    }
}

impl TwinSetup {
    /// The default step, divided into equal parts if this model's friction is too stiff
    /// for it, s.
    ///
    /// RK4 is unstable once the step times the rate of decay passes 2.78. With dry
    /// friction it then does not blow up, but chatters and gives a wrong motion. This
    /// keeps the product at 2 or less.
    pub fn default_step(model: &Model) -> f64 {
        let dt = Self::default().dt;
        dt / libm::ceil(dt * model.coefficients.decay_rate() / 2.0).max(1.0)
    }
}

/// A pendulum and a perturbed copy. Both use the same method, so only the offset can
/// separate them.
///
/// ```
/// use pendulum_physics::{Model, Params, Run, Twin, TwinSetup};
///
/// let model = Model::new(Params::default())?;
/// let mut twin = Twin::new(model, TwinSetup { offset: 0.0, ..TwinSetup::default() })?;
/// twin.advance_to(60.0)?;
/// assert_eq!(twin.gap(), 0.0);
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Twin {
    pair: Pair,
    diagnostics: Diagnostics,
    time: f64,
    /// Both pendulums at `time`, which may fall between steps.
    present: [Body; 2],
}

#[derive(Clone, Debug)]
enum Pair {
    Fixed(FixedPair),
    Adaptive(Box<AdaptivePair>),
}

impl Twin {
    /// Both pendulums at time zero.
    ///
    /// # Errors
    /// The start and the offset must be finite, and the step positive.
    pub fn new(model: Model, setup: TwinSetup) -> Result<Self, InvalidInput> {
        let TwinSetup { start, offset, integrator, dt } = setup;
        positive("dt", dt)?;
        require(offset.is_finite(), "offset", "finite")?;

        let perturbed = State { theta1: start.theta1 + offset, ..start };
        let present = [Body::new(start), Body::new(perturbed)];
        let diagnostics = Diagnostics::new(model, &present)?;
        let pair = match integrator {
            Integrator::Taylor => {
                Pair::Adaptive(Box::new(AdaptivePair::new(&model, &present)))
            }
            _ => Pair::Fixed(FixedPair { integrator, dt, steps: 0, stepped: present }),
        };
        Ok(Self { pair, diagnostics, time: 0.0, present })
    }

    /// The perturbed pendulum at the present instant.
    pub fn perturbed(&self) -> &Body {
        &self.present[1]
    }

    /// The present [`State::gap`] between the two pendulums, rad.
    pub fn gap(&self) -> f64 {
        self.present[0].state.gap(&self.present[1].state)
    }

    /// The time at which the gap first exceeded 1°, if it has yet. With a fixed step
    /// this is the time of a whole step. [`Integrator::Taylor`] locates
    /// it within the step.
    pub fn parted_at(&self) -> Option<f64> {
        // A Taylor step may extend past the present, and find a parting early.
        let in_future =
            |time: &f64| matches!(self.pair, Pair::Adaptive(_)) && *time > self.time;
        self.diagnostics.parted_at.filter(|time| !in_future(time))
    }

    /// The pendulum's relative energy error: (E + heat − E₀) divided by the energy
    /// scale, which is [`Model::well_depth`] plus the starting kinetic energy.
    pub fn drift(&self) -> f64 {
        self.diagnostics.drift(&self.present[0])
    }

    /// The largest absolute value of [`Self::drift`] at any step so far.
    pub fn worst_drift(&self) -> f64 {
        self.diagnostics.worst_drift
    }
}

impl Run for Twin {
    fn model(&self) -> &Model {
        &self.diagnostics.model
    }

    fn time(&self) -> f64 {
        self.time
    }

    fn pendulum(&self) -> &Body {
        &self.present[0]
    }

    fn steps(&self) -> u64 {
        match &self.pair {
            Pair::Fixed(pair) => pair.steps,
            Pair::Adaptive(pair) => pair.steps,
        }
    }

    fn step_size(&self) -> f64 {
        match &self.pair {
            Pair::Fixed(pair) => pair.dt,
            Pair::Adaptive(pair) => pair.step_estimate,
        }
    }

    fn advance_to(&mut self, time: f64) -> Result<(), BlownUp> {
        if !time.is_finite() || time <= self.time {
            return Ok(());
        }
        let reached = match &mut self.pair {
            Pair::Fixed(pair) => pair.step_until(time, &mut self.diagnostics),
            Pair::Adaptive(pair) => pair.step_until(time, &mut self.diagnostics),
        };
        if let Some(bodies) = reached {
            (self.time, self.present) = (time, bodies);
            return Ok(());
        }
        if let Pair::Fixed(pair) = &self.pair {
            (self.time, self.present) = (pair.stepped_time(), pair.stepped);
        }
        Err(BlownUp { time: self.time })
    }
}
