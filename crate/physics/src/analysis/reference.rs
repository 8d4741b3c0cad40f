//! The reference solution: the Taylor method of order 32, in double-double arithmetic.

use crate::integrators::taylor::{DoubleDouble, Series};
use crate::model::EnergyBalance;
use crate::{Body, InvalidInput, Model, State};

const TOLERANCE: f64 = 1e-33;
/// The check solution's initial offset, which is a thousand times
/// a step's rounding error.
const PERTURBATION: f64 = 1e-29;
/// The largest error estimate at which the solution is still returned, rad.
const ERROR_LIMIT: f64 = 1e-5;

/// A solution with about 32 digits, against which the error of a run can be measured.
///
/// A second solution, with a perturbed start and a looser tolerance, is computed as a
/// check. The gap between the two is the error estimate. Once that reaches 10⁻⁵ rad, no
/// later time is returned.
///
/// ```
/// use pendulum_physics::{Model, Params, State, ReferenceSolution};
///
/// let mut reference = ReferenceSolution::new(Model::new(Params::default())?, State::from_degrees(120.0, -20.0))?;
/// assert!(reference.at(40.0).is_some());
/// assert!(reference.at(90.0).is_none());
/// # Ok::<(), pendulum_physics::InvalidInput>(())
/// ```
#[derive(Clone, Debug)]
pub struct ReferenceSolution {
    solution: Series<DoubleDouble, 33>,
    check: Series<DoubleDouble, 33>,
    verified: f64,
    exhausted: bool,
}

impl ReferenceSolution {
    /// The solver at time zero.
    ///
    /// # Errors
    /// The start must be finite.
    pub fn new(model: Model, start: State) -> Result<Self, InvalidInput> {
        let body = Body::new(start);
        EnergyBalance::new(&model, &body)?;
        let solution = Series::new(&model, &body, TOLERANCE);
        let mut check = Series::new(&model, &body, 100.0 * TOLERANCE);
        for (value, sign) in check.values.iter_mut().zip([1.0, -1.0]) {
            *value = *value + (sign * PERTURBATION).into();
        }
        check.expand();
        Ok(Self { solution, check, verified: 0.0, exhausted: false })
    }

    /// The time up to which the error estimate is known to be within its limit, s.
    pub fn verified_until(&self) -> f64 {
        self.verified
    }

    /// Whether [`Self::verified_until`] has reached its final value.
    pub fn is_exhausted(&self) -> bool {
        self.exhausted
    }

    /// The pendulum at `time`, or `None` if the error estimate is too large by then.
    /// The solver only moves forwards, so a time before its current
    /// step also gives `None`.
    pub fn at(&mut self, time: f64) -> Option<Body> {
        self.reaches(time).then(|| self.solution.body(time))
    }

    /// As [`Self::at`], but returns only the state, without the whole turns.
    pub(crate) fn wrapped_state(&mut self, time: f64) -> Option<State> {
        self.reaches(time).then(|| self.solution.wrapped_state(time))
    }

    /// The length of the current step, s.
    pub(crate) fn step_length(&self) -> f64 {
        self.solution.end - self.solution.start
    }

    fn reaches(&mut self, time: f64) -> bool {
        while time.is_finite() && self.verified < time && !self.exhausted {
            self.exhausted = !self.verify_step();
        }
        (self.solution.start..=self.verified).contains(&time)
    }

    fn verify_step(&mut self) -> bool {
        if self.verified == self.solution.end && !self.solution.step() {
            return false;
        }
        let end = self.solution.end;
        while self.check.end < end {
            if !self.check.step() {
                return false;
            }
        }
        let agreed =
            self.solution.wrapped_state(end).gap(&self.check.wrapped_state(end))
                < ERROR_LIMIT;
        if agreed {
            self.verified = end;
        }
        agreed
    }
}
