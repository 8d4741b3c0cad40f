//! The true motion, for as long as 32 digits can tell it.

use crate::double_double::DoubleDouble;
use crate::ledger::Ledger;
use crate::series::Series;
use crate::{Body, InvalidInput, Model, State};

const TOLERANCE: f64 = 1e-33;
/// The witness starts this far off, which is a thousand times a step's rounding.
const NUDGE: f64 = 1e-29;
/// The most by which solution and witness may differ, rad.
const DOUBT: f64 = 1e-5;

/// The motion from a start, solved in double-double arithmetic.
///
/// A second, less careful solution runs beside it as a witness. Once the two disagree
/// by 10⁻⁵ rad it gives no answer, since it could only guess.
///
/// ```
/// use pendulum_physics::{Model, Params, State, Truth};
///
/// let mut truth = Truth::new(Model::new(Params::default())?, State::from_degrees(120.0, -20.0))?;
/// assert!(truth.at(40.0).is_some());
/// assert!(truth.at(90.0).is_none());
/// # Ok::<(), pendulum_physics::InvalidInput>(())
/// ```
#[derive(Clone, Debug)]
pub struct Truth {
    solution: Series<DoubleDouble, 33>,
    witness: Series<DoubleDouble, 33>,
    vouched: f64,
    lost: bool,
}

impl Truth {
    /// The solver at time zero.
    ///
    /// # Errors
    /// The start must be finite.
    pub fn new(model: Model, start: State) -> Result<Self, InvalidInput> {
        let body = Body::new(start);
        Ledger::open(&model, &body)?;
        let solution = Series::new(&model, &body, TOLERANCE);
        let mut witness = Series::new(&model, &body, 100.0 * TOLERANCE);
        for (value, sign) in witness.values.iter_mut().zip([1.0, -1.0]) {
            *value = *value + (sign * NUDGE).into();
        }
        witness.expand();
        Ok(Self { solution, witness, vouched: 0.0, lost: false })
    }

    /// How far it has been solved and can vouch for, s.
    pub fn vouched_until(&self) -> f64 {
        self.vouched
    }

    /// Whether it will never get further than that.
    pub fn is_lost(&self) -> bool {
        self.lost
    }

    /// The true pendulum at `time`, if it can vouch for it. It only goes forwards: a
    /// time before its present step gives none either.
    pub fn at(&mut self, time: f64) -> Option<Body> {
        self.reaches(time).then(|| self.solution.body(time))
    }

    /// As [`Truth::at`], but only the state, with no whole turns.
    pub(crate) fn wrapped_state(&mut self, time: f64) -> Option<State> {
        self.reaches(time).then(|| self.solution.wrapped_state(time))
    }

    /// The length of its present step, s.
    pub(crate) fn step_length(&self) -> f64 {
        self.solution.end - self.solution.start
    }

    fn reaches(&mut self, time: f64) -> bool {
        while time.is_finite() && self.vouched < time && !self.lost {
            self.lost = !self.vouch_for_a_step();
        }
        (self.solution.start..=self.vouched).contains(&time)
    }

    fn vouch_for_a_step(&mut self) -> bool {
        if self.vouched == self.solution.end && !self.solution.step() {
            return false;
        }
        let end = self.solution.end;
        while self.witness.end < end {
            if !self.witness.step() {
                return false;
            }
        }
        let agreed =
            self.solution.wrapped_state(end).gap(&self.witness.wrapped_state(end))
                < DOUBT;
        if agreed {
            self.vouched = end;
        }
        agreed
    }
}
