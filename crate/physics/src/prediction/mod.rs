//! The motion from an exact start, by the Taylor method in multiple precision.
//!
//! Two solutions are computed side by side. The second, the check, starts one unit off
//! in the last digit and has a looser tolerance. Their gap shows how many digits chaos
//! has destroyed, and later steps drop those digits.
//! `docs/prediction.md` has the method.

mod exact;
mod recurrence;
mod series;
mod wide;

use alloc::vec::Vec;

pub use exact::Decimals;

use crate::error::require;
use crate::{InvalidInput, State};
use exact::Start;
use recurrence::{Polynomials, Recurrence, Step, Variables};
use series::TERMS;
use wide::{Wide, limbs_for};

/// The prediction ends when the two solutions are this far apart, rad.
const MAX_GAP: f64 = 1e-6;
/// The error allowed in one step of the solution, and of the check, as a fraction of
/// their gap.
const TOLERANCES: [f64; 2] = [1e-9, 1e-5];
/// The step length adapts so that each term is about exp(DECAY) times the next.
const DECAY: f64 = 2.0;

/// The motion from an exact start, for as long as a given number
/// of digits determines it.
///
/// ```
/// use pendulum_physics::{Decimals, Prediction};
///
/// let mut prediction = Prediction::new(&Decimals::default(), 30)?;
/// while prediction.trusted_until() < 30.0 && prediction.advance() {}
///
/// let state = prediction.state_at(30.0).unwrap();
/// assert!((state.theta1 - 0.579_711_506_730).abs() < 1e-12);
/// # Ok::<(), pendulum_physics::InvalidInput>(())
/// ```
#[derive(Clone, Debug)]
pub struct Prediction {
    recurrence: Recurrence,
    /// The solution and its check, at `end`.
    solutions: [Variables; 2],
    /// The solution's next step, until the check has taken the same step.
    unchecked: Option<Step>,
    /// The present gap between the solution and the check, rad.
    gap: f64,
    /// Their gap at the start, rad.
    initial_gap: f64,
    /// A bound on the condition number of the mass matrix,
    /// which magnifies rounding errors.
    conditioning: f64,
    next_step: f64,
    longest_step: f64,
    /// The latest step: its times, the terms of ω₁ and ω₂, and the angles at its start.
    start: f64,
    end: f64,
    omegas: Polynomials,
    angles: [Wide; 2],
}

impl Prediction {
    /// Prepares a prediction at time zero, in which the start is certain to `digits`
    /// decimal places.
    ///
    /// # Errors
    /// `digits` must be from 10 to 100, and each decimal plain and in its range.
    pub fn new(decimals: &Decimals, digits: u32) -> Result<Self, InvalidInput> {
        require((10..=100).contains(&digits), "digits", "from 10 to 100")?;
        let reciprocals: Vec<_> =
            (1..TERMS).map(|k| Wide::from(k as f64).reciprocal()).collect();
        let Start { constants, variables, angles } = decimals.parse(&reciprocals)?;
        let initial_gap = libm::exp(-f64::from(digits) * core::f64::consts::LN_10);
        let (mut perturbed, turn) = (variables, Wide::from(initial_gap));
        // Add the perturbation to θ₁, by rotating its sine and cosine to first order.
        perturbed[0] = variables[0] + turn * variables[2];
        perturbed[2] = variables[2] - turn * variables[0];

        let (a, b) = (constants.a.to_f64(), constants.b.to_f64());
        let gravity = constants.g1.to_f64() + constants.g2.to_f64();
        let rate = libm::sqrt(gravity / (1.0 - a * b)) + constants.damping.to_f64();
        // Small oscillations have small terms, which would allow a
        // step of many periods.
        let longest_step = 2.0 / (rate + 2.0);
        let mut omegas = Polynomials::default();
        omegas[0] = [variables[4].to_f64(), variables[5].to_f64()];
        Ok(Self {
            recurrence: Recurrence::new(constants, reciprocals),
            solutions: [variables, perturbed],
            unchecked: None,
            gap: initial_gap,
            initial_gap,
            conditioning: (1.0 + a + b) / (1.0 - a * b),
            next_step: longest_step,
            longest_step,
            start: 0.0,
            end: 0.0,
            omegas,
            angles,
        })
    }

    /// Does at most a few milliseconds of work, which may or may not finish a step.
    /// Returns false once the digits have run out.
    #[must_use]
    pub fn advance(&mut self) -> bool {
        let end = self.end + self.next_step;
        let h = end - self.end;
        if self.gap > MAX_GAP || h == 0.0 {
            return false;
        }
        // Calls alternate: one steps the solution (0), and the next
        // steps the check (1).
        let which = usize::from(self.unchecked.is_some());
        let tolerance = self.gap.max(self.initial_gap) * TOLERANCES[which];
        let len = limbs_for(tolerance / self.conditioning / 100.0);
        let latest = self.recurrence.step(&self.solutions[which], h, tolerance, len);
        match (&self.unchecked, &latest) {
            (None, Some(_)) => {
                self.unchecked = latest;
                return true;
            }
            (_, None) => self.next_step = h / 2.0,
            (Some(step), Some(check)) => {
                let sines = step.variables[..4].iter().zip(&check.variables);
                self.gap =
                    sines.map(|(&a, &b)| (a - b).to_f64().abs()).fold(0.0, f64::max);
                if self.gap > MAX_GAP {
                    return false;
                }
                self.angles = self.within_step(1.0).0;
                (self.start, self.end, self.omegas) = (self.end, end, step.omegas);
                self.solutions = [step.variables, check.variables];
                let longer = libm::exp(step.decay.min(check.decay) - DECAY).min(2.0);
                self.next_step = (h * longer).min(self.longest_step);
            }
        }
        self.unchecked = None;
        true
    }

    /// The end of the latest step, s. Up to this time, a change in the start's last
    /// digit moves neither rod by much more than 10⁻⁶ rad, and the solver's own error
    /// is far smaller.
    pub fn trusted_until(&self) -> f64 {
        self.end
    }

    /// The state at `time`, or `None` if that is outside the latest step.
    pub fn state_at(&self, time: f64) -> Option<State> {
        let Self { start, end, .. } = *self;
        (start..=end).contains(&time).then(|| {
            // Before the first step, `start` equals `end`.
            let fraction = (time - start) / (end - start).max(f64::MIN_POSITIVE);
            let (angles, [omega1, omega2]) = self.within_step(fraction);
            State {
                theta1: angles[0].to_f64(),
                theta2: angles[1].to_f64(),
                omega1,
                omega2,
            }
        })
    }

    /// The angles and the angular velocities at this fraction of the latest step.
    fn within_step(&self, fraction: f64) -> ([Wide; 2], [f64; 2]) {
        let (mut angles, mut omegas) = (self.angles, [0.0; 2]);
        for rod in 0..2 {
            let mut mean = 0.0;
            for (k, terms) in self.omegas.iter().enumerate().rev() {
                omegas[rod] = omegas[rod] * fraction + terms[rod];
                mean = mean * fraction + terms[rod] / (k + 1) as f64;
            }
            angles[rod] =
                angles[rod] + Wide::from(mean * fraction * (self.end - self.start));
        }
        (angles, omegas)
    }
}
