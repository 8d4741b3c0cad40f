//! Two pendulums that differ only by a nudge at the start.

use core::f64::consts::PI;

use crate::error::{positive, require};
use crate::ledger::Ledger;
use crate::run::count_steps;
use crate::{BlownUp, Body, Integrator, InvalidInput, Model, Run, State};

/// The twins have parted once their gap exceeds one degree.
const PARTING_GAP: f64 = PI / 180.0;

/// How a [`Twin`] starts and steps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TwinSetup {
    /// Where the pendulum starts.
    pub start: State,
    /// The ghost's head start in θ₁, rad.
    pub offset: f64,
    /// The method, for both.
    pub integrator: Integrator,
    /// The step, for both, s.
    pub dt: f64,
}

impl Default for TwinSetup {
    fn default() -> Self {
        let start = State::from_degrees(120.0, -20.0);
        Self { start, offset: 1e-6, integrator: Integrator::Rk4, dt: 1e-4 }
    }
}

/// A pendulum and its ghost, stepped alike, so that only the offset can part them.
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
    model: Model,
    setup: TwinSetup,
    ledgers: [Ledger; 2],
    steps: u64,
    /// Pendulum and ghost after `steps` whole steps.
    stepped: [Body; 2],
    time: f64,
    /// Pendulum and ghost at `time`, which may fall between steps.
    present: [Body; 2],
    parted_at: Option<f64>,
    worst_drift: f64,
}

impl Twin {
    /// Both pendulums at time zero.
    ///
    /// # Errors
    /// The start and the offset must be finite, and the step positive.
    pub fn new(model: Model, setup: TwinSetup) -> Result<Self, InvalidInput> {
        let TwinSetup { start, offset, dt, .. } = setup;
        positive("dt", dt)?;
        require(offset.is_finite(), "offset", "finite")?;

        let nudged = State { theta1: start.theta1 + offset, ..start };
        let bodies = [Body::new(start), Body::new(nudged)];
        let [pendulum, ghost] = bodies.map(|body| Ledger::open(&model, &body));
        Ok(Self {
            model,
            setup,
            ledgers: [pendulum?, ghost?],
            steps: 0,
            stepped: bodies,
            time: 0.0,
            present: bodies,
            parted_at: (start.gap(&nudged) > PARTING_GAP).then_some(0.0),
            worst_drift: 0.0,
        })
    }

    /// How it started and how it steps.
    pub fn setup(&self) -> TwinSetup {
        self.setup
    }

    /// The whole steps that each pendulum has taken.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// The ghost at the present instant.
    pub fn ghost(&self) -> &Body {
        &self.present[1]
    }

    /// The present [`State::gap`] between pendulum and ghost, rad.
    pub fn gap(&self) -> f64 {
        self.present[0].state.gap(&self.present[1].state)
    }

    /// The time of the first step at which the gap exceeded 1°, if any has yet.
    pub fn parted_at(&self) -> Option<f64> {
        self.parted_at
    }

    /// The pendulum's energy error: (E + heat − E₀) over the energy scale, which is
    /// [`Model::well_depth`] plus the starting kinetic energy.
    pub fn drift(&self) -> f64 {
        self.ledgers[0].drift(&self.model, &self.present[0])
    }

    /// The largest size that the drift has had at any step.
    pub fn worst_drift(&self) -> f64 {
        self.worst_drift
    }

    fn stepped_time(&self) -> f64 {
        self.steps as f64 * self.setup.dt
    }

    /// Both bodies `dt` after the last whole step, unless either blows up.
    fn look_ahead(&self, dt: f64) -> Option<[Body; 2]> {
        let Self { model, setup, .. } = self;
        let mut bodies = self.stepped;
        for (body, ledger) in bodies.iter_mut().zip(&self.ledgers) {
            *body = setup.integrator.step(model, body, dt);
            if !ledger.is_sound(model, body) {
                return None;
            }
        }
        Some(bodies)
    }

    /// Steps up to `time`, and returns both bodies at that instant.
    fn step_until(&mut self, time: f64) -> Option<[Body; 2]> {
        let dt = self.setup.dt;
        let (whole, fraction) = count_steps(time, dt);
        while self.steps < whole {
            self.stepped = self.look_ahead(dt)?;
            self.steps += 1;
            self.measure();
        }
        if fraction == 0.0 {
            return Some(self.stepped);
        }
        // Only whole steps may end a run, or sampling could change where it ends.
        self.look_ahead(dt)?;
        self.look_ahead(fraction * dt).or(Some(self.stepped))
    }

    fn measure(&mut self) {
        let [pendulum, ghost] = &self.stepped;
        let drift = self.ledgers[0].drift(&self.model, pendulum);
        self.worst_drift = self.worst_drift.max(drift.abs());
        if self.parted_at.is_none() && pendulum.state.gap(&ghost.state) > PARTING_GAP {
            self.parted_at = Some(self.stepped_time());
        }
    }
}

impl Run for Twin {
    fn model(&self) -> &Model {
        &self.model
    }

    fn time(&self) -> f64 {
        self.time
    }

    fn pendulum(&self) -> &Body {
        &self.present[0]
    }

    fn advance_to(&mut self, time: f64) -> Result<(), BlownUp> {
        if !time.is_finite() || time <= self.time {
            return Ok(());
        }
        let Some(bodies) = self.step_until(time) else {
            (self.time, self.present) = (self.stepped_time(), self.stepped);
            return Err(BlownUp { time: self.time });
        };
        (self.time, self.present) = (time, bodies);
        Ok(())
    }
}
