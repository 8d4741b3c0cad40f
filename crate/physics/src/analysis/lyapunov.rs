//! The largest Lyapunov exponent, by the two-trajectory method.
//!
//! A shadow trajectory starts a small distance from the pendulum. After each step the
//! growth of that distance is noted, and the distance is renormalised. See Benettin,
//! Galgani and Strelcyn, "Kolmogorov entropy and numerical experiments", *Physical
//! Review A* 14 (1976).

use alloc::vec::Vec;

use crate::error::positive;
use crate::integrators::taylor::Series;
use crate::model::EnergyBalance;
use crate::{BlownUp, Body, InvalidInput, Model, State};

/// The exponent is a statistic, so a series of order 12 is accurate enough. The shadow
/// takes the same steps as the pendulum, so their truncation errors
/// cancel in the distance.
type CoarseSeries = Series<f64, 13>;
const TOLERANCE: f64 = 1e-10;
pub(crate) const DISTANCE: f64 = 1e-8;
/// The standard error comes from batch means: the run is cut into this many intervals.
pub(crate) const BATCHES: usize = 16;

/// The kind of motion, as far as a run of finite length can tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// Nearby trajectories were still diverging exponentially in the run's second half.
    Chaotic,
    /// Nearby trajectories diverged no faster than a power of time. The estimate is
    /// then small and positive, and decays like ln(t) / t.
    Regular,
    /// The run was too short to tell, or was chaotic only for a while.
    Undecided,
}

/// The result of a [`Lyapunov`] measurement.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Exponent {
    /// λ, in 1/s.
    pub value: f64,
    /// The standard error of λ, in 1/s.
    pub uncertainty: f64,
    /// Whether the motion is chaotic.
    pub verdict: Verdict,
}

/// A measurement of the largest Lyapunov exponent, which advances a few
/// steps at a time.
///
/// ```
/// use pendulum_physics::{Lyapunov, Model, Params, State, Verdict};
///
/// let model = Model::new(Params::default())?;
/// let mut measurement = Lyapunov::new(model, State::from_degrees(120.0, -20.0), 500.0)?;
/// let exponent = measurement.advance(usize::MAX)?.unwrap();
/// assert_eq!(exponent.verdict, Verdict::Chaotic);
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Lyapunov {
    pendulum: CoarseSeries,
    shadow: CoarseSeries,
    growth: Growth,
    /// The growth in the current batch is `factor` · exp(`log_growth`). Multiplying
    /// factors saves a logarithm at each step.
    factor: f64,
    log_growth: f64,
}

impl Lyapunov {
    /// Prepares a measurement over `until` seconds.
    ///
    /// # Errors
    /// The start must be finite, and `until` positive.
    pub fn new(model: Model, start: State, until: f64) -> Result<Self, InvalidInput> {
        positive("until", until)?;
        let body = Body::new(start);
        EnergyBalance::new(&model, &body)?;
        let pendulum = CoarseSeries::new(&model, &body, TOLERANCE);
        let mut shadow = pendulum.clone();

        let growth = Growth::new(&model, start, until);
        for (value, apart) in shadow.values.iter_mut().zip(growth.first_displacement())
        {
            *value = *value + apart.into();
        }
        // Do not wrap the shadow's angles: just past 180°, it would end up a turn away.
        shadow.expand_without_wrapping();
        Ok(Self { pendulum, shadow, growth, factor: 1.0, log_growth: 0.0 })
    }

    /// The fraction of the run that is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.pendulum.start / self.growth.until
    }

    /// Takes up to `steps` steps, and returns the result once there is one.
    ///
    /// # Errors
    /// [`BlownUp`], if the motion is so fast that the step length shrinks to zero.
    pub fn advance(&mut self, steps: usize) -> Result<Option<Exponent>, BlownUp> {
        for _ in 0..steps {
            if self.growth.batches.len() == BATCHES {
                return Ok(Some(self.growth.exponent()));
            }
            let goal = self.growth.batch_end();
            if self.pendulum.end <= self.pendulum.start {
                return Err(BlownUp { time: self.pendulum.start });
            }
            self.step_to(self.pendulum.end.min(goal));
            let batch_ends = self.pendulum.start == goal;
            if batch_ends || !(1e-100..1e100).contains(&self.factor) {
                self.log_growth += libm::log(self.factor);
                self.factor = 1.0;
            }
            if batch_ends {
                self.growth.batches.push(core::mem::take(&mut self.log_growth));
            }
        }
        Ok(None)
    }

    /// Advances both trajectories, then rescales their separation to `DISTANCE`.
    fn step_to(&mut self, time: f64) {
        self.pendulum.move_to(time);
        self.shadow.move_to(time);
        let apart: [f64; 4] = core::array::from_fn(|i| {
            (self.shadow.values[i] - self.pendulum.values[i]).high
        });
        let square = |[a, b]: [f64; 2]| a * a + b * b;
        let omegas =
            square([apart[2], apart[3]]) / (self.growth.rate * self.growth.rate);
        let growth = libm::sqrt(square([apart[0], apart[1]]) + omegas) / DISTANCE;
        self.factor *= growth;

        self.pendulum.expand();
        for (i, apart) in apart.into_iter().enumerate() {
            self.shadow.values[i] = self.pendulum.values[i] + (apart / growth).into();
        }
        self.shadow.expand_without_wrapping();
    }
}

/// How the distance to the shadow has grown, batch by batch.
#[derive(Clone, Debug)]
pub(crate) struct Growth {
    /// Angular velocities are divided by this rate, rad/s, to be comparable with angles.
    pub rate: f64,
    until: f64,
    /// The natural logarithm of the distance's growth in each finished batch.
    pub batches: Vec<f64>,
}

impl Growth {
    pub fn new(model: &Model, start: State, until: f64) -> Self {
        let rate =
            model.normal_modes()[0].omega + start.omega1.abs() + start.omega2.abs();
        Self { rate: if rate > 1e-6 { rate } else { 1.0 }, until, batches: Vec::new() }
    }

    /// The shadow's θ₁, θ₂, ω₁ and ω₂ less the pendulum's, at the start. Every variable
    /// is displaced, so that the fastest-growing direction has a component.
    pub fn first_displacement(&self) -> [f64; 4] {
        [0.8, -0.4, 0.2 * self.rate, 0.4 * self.rate].map(|part| part * DISTANCE)
    }

    /// The time at which the current batch ends, s.
    pub fn batch_end(&self) -> f64 {
        self.until * (self.batches.len() + 1) as f64 / BATCHES as f64
    }

    /// Whether a run with other rounding errors would reach the same verdict: either it
    /// would follow the same path, or the chaos is far stronger than the verdict needs.
    pub fn is_clear(&self) -> bool {
        let mut total = 0.0;
        let shear = libm::log(self.rate * self.until).max(7.0);
        let stays_close = self.batches.iter().all(|growth| {
            total += growth;
            total < shear + 2.5
        });
        let Exponent { value, uncertainty, .. } = self.exponent();
        stays_close || self.second_half() > 30.0 && value > 6.0 * uncertainty
    }

    fn second_half(&self) -> f64 {
        self.batches[BATCHES / 2..].iter().sum()
    }

    pub fn exponent(&self) -> Exponent {
        let count = BATCHES as f64;
        let total: f64 = self.batches.iter().sum();
        let second_half = self.second_half();
        let scatter: f64 = self
            .batches
            .iter()
            .map(|g| (g - total / count) * (g - total / count))
            .sum();
        let error = libm::sqrt(scatter * count / (count - 1.0));

        // Regular trajectories separate linearly in time. So over the second half of
        // the run the logarithm grows by ln 2, plus the distance's
        // variation within a period.
        let phase = self.rate * self.until;
        let verdict = if second_half > 10.0 && total > 3.0 * error {
            Verdict::Chaotic
        } else if phase > 200.0 && second_half < 4.0 && total < libm::log(phase) + 5.0 {
            Verdict::Regular
        } else {
            Verdict::Undecided
        };
        Exponent { value: total / self.until, uncertainty: error / self.until, verdict }
    }
}
