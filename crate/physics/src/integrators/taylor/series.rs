//! The polynomials of one Taylor step: evaluating them, and moving to the next step.

use super::double_double::DoubleDouble;
use super::recurrence::fill_terms;
use super::scalar::Scalar;
use super::step_estimate::natural_rate;
use super::{HEAT, OMEGA, THETA, bisect};
use crate::model::Coefficients;
use crate::{Body, Model, State};

/// The current step, from `start` to `end`: `N` terms of each variable, of type `T`.
#[derive(Clone, Debug)]
pub(crate) struct Series<T, const N: usize> {
    coefficients: Coefficients<T>,
    log_tolerance: f64,
    /// A typical angular velocity, which sets the scale when the
    /// pendulum is nearly still.
    natural_rate: f64,
    /// The variables at `start`. So that millions of steps accumulate no rounding
    /// error, they are double-doubles, and whole turns are moved from
    /// the angles into `turns`.
    pub values: [DoubleDouble; 5],
    turns: [f64; 2],
    terms: [[T; N]; 5],
    pub start: f64,
    pub end: f64,
}

impl<T: Scalar, const N: usize> Series<T, N> {
    pub fn new(model: &Model, body: &Body, tolerance: f64) -> Self {
        let State { theta1, theta2, omega1, omega2 } = body.state;
        let mut series = Self {
            coefficients: Coefficients::new(model.params(), model.arms()),
            log_tolerance: libm::log(tolerance),
            natural_rate: natural_rate(model),
            values: [theta1, theta2, omega1, omega2, body.heat].map(Into::into),
            turns: [0.0; 2],
            terms: [[T::default(); N]; 5],
            start: 0.0,
            end: 0.0,
        };
        series.expand();
        series
    }

    /// Moves on to the next step. Returns false if the step length has shrunk to zero.
    #[must_use]
    pub fn step(&mut self) -> bool {
        let advances = self.end > self.start;
        if advances {
            self.move_to(self.end);
            self.expand();
        }
        advances
    }

    /// Moves `values` to a time in this step. Call `expand` before
    /// using the terms again.
    pub fn move_to(&mut self, time: f64) {
        let elapsed = self.since_start(time);
        for (value, terms) in self.values.iter_mut().zip(&self.terms) {
            *value = *value + (polynomial(&terms[1..], elapsed) * elapsed).into();
        }
        self.start = time;
    }

    /// One variable at a time in this step. Angles exclude the whole turns in `turns`.
    pub fn value(&self, variable: usize, time: f64) -> f64 {
        let elapsed = time - self.start;
        let terms = self.terms[variable].iter().rev();
        terms.fold(0.0, |sum, &term| sum * elapsed + Into::<f64>::into(term))
    }

    /// The state at a time in this step, without the whole turns.
    pub fn wrapped_state(&self, time: f64) -> State {
        let [theta1, theta2] = THETA.map(|angle| self.value(angle, time));
        let [omega1, omega2] = OMEGA.map(|index| self.value(index, time));
        State { theta1, theta2, omega1, omega2 }
    }

    /// The body at a time in this step, with its whole turns. The sines are computed
    /// before the turns are added, which keeps their precision.
    pub fn body(&self, time: f64) -> Body {
        let mut body =
            Body::with_heat(self.wrapped_state(time), self.value(HEAT, time));
        let unwrapped = |angle: f64, turns: f64| {
            (DoubleDouble::TAU * turns.into() + angle.into()).high
        };
        body.state.theta1 = unwrapped(body.state.theta1, self.turns[0]);
        body.state.theta2 = unwrapped(body.state.theta2, self.turns[1]);
        body
    }

    /// The time in this step at which a rod reverses, if it does. Its angle is
    /// monotonic on each side of that time.
    pub fn turning_point(&self, rod: usize) -> Option<f64> {
        // From rest, the first term that is not zero gives the direction.
        let mut terms =
            self.terms[OMEGA[rod]].iter().map(|&term| Into::<f64>::into(term));
        let direction = terms.find(|&term| term != 0.0)?.signum();
        let turned = |time| self.value(OMEGA[rod], time) * direction < 0.0;
        turned(self.end).then(|| bisect(self.start, self.end, turned))
    }

    /// The body at the start of this step, without the whole turns.
    pub fn body_at_start(&self) -> Body {
        let [theta1, theta2, omega1, omega2, heat] =
            self.values.map(|value| value.high);
        Body::with_heat(State { theta1, theta2, omega1, omega2 }, heat)
    }

    fn since_start(&self, time: f64) -> T {
        (DoubleDouble::from(time) - self.start.into()).into()
    }

    /// Wraps the angles, then computes the terms about `values` and the
    /// end of the step.
    pub fn expand(&mut self) {
        for (angle, turns) in self.values.iter_mut().zip(&mut self.turns) {
            if angle.high.abs() > core::f64::consts::PI {
                let whole = libm::round(angle.high / DoubleDouble::TAU.high);
                *angle = *angle - DoubleDouble::TAU * whole.into();
                *turns += whole;
            }
        }
        self.expand_without_wrapping();
    }

    /// As `expand`, but does not wrap the angles.
    pub fn expand_without_wrapping(&mut self) {
        for (terms, value) in self.terms.iter_mut().zip(self.values) {
            terms[0] = value.into();
        }
        let sines = fill_terms(&self.coefficients, &mut self.terms);
        self.end = self.start + self.step_length(&sines);
    }

    /// The step length at which the last terms are as small as the tolerance, or zero
    /// if they have overflowed.
    fn step_length(&self, sines: &[[T; N]; 4]) -> f64 {
        let abs = |terms: &[T; N], k: usize| Into::<f64>::into(terms[k]).abs();
        let omegas = |k| abs(&self.terms[OMEGA[0]], k) + abs(&self.terms[OMEGA[1]], k);
        let rate = (omegas(0) + self.natural_rate).max(1e-300);
        let size =
            |k| sines.iter().fold(omegas(k) / rate, |sum, terms| sum + abs(terms, k));
        if !size(N - 1).is_finite() {
            return 0.0;
        }
        // Use the last four terms, because from rest at 90°/90° three in four are zero.
        let log_length = (N - 4..N)
            .map(|k| (self.log_tolerance - libm::log(size(k))) / k as f64)
            .fold(f64::INFINITY, f64::min);
        // Small oscillations have small terms, which would allow a
        // step of many periods.
        let longest = (1.5 / self.natural_rate).min(100.0);
        libm::exp(log_length).min(longest)
    }
}

/// Evaluates a polynomial by Horner's rule.
fn polynomial<T: Scalar>(terms: &[T], x: T) -> T {
    terms.iter().rev().fold(T::default(), |sum, &term| sum * x + term)
}
