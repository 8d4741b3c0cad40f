//! The sketch that opens the page: a slow, light pendulum in model units.
//!
//! It advances in ticks, sixty per second, whatever the screen's frame rate. A frame
//! that falls between two ticks interpolates linearly between them.

use core::f64::consts::FRAC_PI_2;

use crate::error::require;
use crate::model::EnergyBalance;
use crate::runs::count_steps;
use crate::{BlownUp, Body, Integrator, InvalidInput, Model, Params, Run, State};

const UPPER_MASS: f64 = 10.0;
const ROD: f64 = 100.0;
/// Inaccurate but cheap: the sketch is for watching, not for measuring.
const METHOD: Integrator = Integrator::SemiImplicitEuler;
/// The length of a substep, in the model's own time and not in seconds.
const DT: f64 = 0.05;
/// The number of substeps in a tick.
const SUBSTEPS: u64 = 3;

/// The parameters of a [`Classic`], which can be changed while it runs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ClassicParams {
    /// Gravity, in model units.
    pub g: f64,
    /// The factor by which each angular velocity is multiplied after a substep.
    pub damp: f64,
    /// The lower mass. The upper is 10.
    pub m2: f64,
}

impl Default for ClassicParams {
    fn default() -> Self {
        Self { g: 0.6, damp: 0.9999, m2: 10.0 }
    }
}

/// A sketch with rods of 100 units, moved in ticks of three semi-implicit Euler steps.
///
/// ```
/// use pendulum_physics::{Classic, ClassicParams, Run};
///
/// let mut sketch = Classic::new(ClassicParams::default(), Classic::START)?;
/// sketch.advance_to(5.0)?;
/// sketch.retune(ClassicParams { g: 2.0, ..ClassicParams::default() })?;
/// sketch.advance_to(10.0)?;
/// assert_eq!(sketch.steps(), 1800);
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Classic {
    model: Model,
    damp: f64,
    /// Detects a blow-up.
    balance: EnergyBalance,
    ticks: u64,
    /// The pendulum after `ticks` whole ticks. Later ticks depend only on this.
    ticked: Body,
    time: f64,
    /// The pendulum at `time`, which may fall between ticks.
    present: Body,
}

impl Classic {
    /// The default start: at rest, with both rods a little above level.
    pub const START: State = State::at_rest(FRAC_PI_2 + 0.6, FRAC_PI_2 + 0.4);
    /// The length of a tick, s.
    pub const TICK: f64 = 1.0 / 60.0;

    /// The sketch at time zero.
    ///
    /// # Errors
    /// As [`Model::new`]; and `damp` must be from 0 to 1, and the start finite.
    pub fn new(params: ClassicParams, start: State) -> Result<Self, InvalidInput> {
        let ClassicParams { g, damp, m2 } = params;
        require((0.0..=1.0).contains(&damp), "damp", "from 0 to 1")?;
        let (m1, l1, l2) = (UPPER_MASS, ROD, ROD);
        let model = Model::new(Params { m1, m2, l1, l2, g, damping: 0.0 })?;
        let body = Body::new(start);
        let balance = EnergyBalance::new(&model, &body)?;
        Ok(Self {
            model,
            damp,
            balance,
            ticks: 0,
            ticked: body,
            time: 0.0,
            present: body,
        })
    }

    /// Changes the parameters in mid-swing.
    ///
    /// # Errors
    /// As [`Classic::new`], in which case nothing changes.
    pub fn retune(&mut self, params: ClassicParams) -> Result<(), InvalidInput> {
        let Self { model, damp, balance, .. } = Self::new(params, self.ticked.state)?;
        (self.model, self.damp, self.balance) = (model, damp, balance);
        Ok(())
    }

    // #region tick
    /// The body a sixtieth of a second later.
    fn tick(&self, mut body: Body) -> Body {
        let model = &self.model;
        for _ in 0..SUBSTEPS {
            body = METHOD.step(model, &body, DT);
            body.state.omega1 *= self.damp;
            body.state.omega2 *= self.damp;
        }
        body
    }
    // #endregion

    /// The pendulum at the next tick, unless it blows up.
    fn look_ahead(&self) -> Option<Body> {
        let next = self.tick(self.ticked);
        (!self.balance.has_blown_up(&self.model, &next)).then_some(next)
    }

    /// Ticks up to `time`, and returns the pendulum at that instant.
    fn tick_until(&mut self, time: f64) -> Option<Body> {
        let (whole, fraction) = count_steps(time, Self::TICK);
        while self.ticks < whole {
            self.ticked = self.look_ahead()?;
            self.ticks += 1;
        }
        if fraction == 0.0 {
            return Some(self.ticked);
        }
        let next = self.look_ahead()?;
        Some(Body::new(interpolate(self.ticked.state, next.state, fraction)))
    }
}

impl Run for Classic {
    fn model(&self) -> &Model {
        &self.model
    }

    fn time(&self) -> f64 {
        self.time
    }

    fn pendulum(&self) -> &Body {
        &self.present
    }

    fn steps(&self) -> u64 {
        self.ticks * SUBSTEPS
    }

    fn step_size(&self) -> f64 {
        Self::TICK
    }

    fn advance_to(&mut self, time: f64) -> Result<(), BlownUp> {
        if !time.is_finite() || time <= self.time {
            return Ok(());
        }
        let Some(body) = self.tick_until(time) else {
            // Stay on the last good tick.
            (self.time, self.present) = (self.ticks as f64 * Self::TICK, self.ticked);
            return Err(BlownUp { time: self.time });
        };
        (self.time, self.present) = (time, body);
        Ok(())
    }
}

/// Interpolates linearly between two states.
fn interpolate(from: State, to: State, fraction: f64) -> State {
    let mix = |from: f64, to: f64| from + (to - from) * fraction;
    State {
        theta1: mix(from.theta1, to.theta1),
        theta2: mix(from.theta2, to.theta2),
        omega1: mix(from.omega1, to.omega1),
        omega2: mix(from.omega2, to.omega2),
    }
}
