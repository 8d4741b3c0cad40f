//! The Poincaré section at θ₁ = 0, crossed with p₁ > 0.
//!
//! With p₁, unlike ω₁, a point on the section and the energy fix the whole state.

use alloc::vec::Vec;

use crate::ledger::Ledger;
use crate::model::Coefficients;
use crate::series::{OMEGA, PRECISE_TOLERANCE, Precise, THETA, bisect};
use crate::state::wrap;
use crate::{Body, InvalidInput, Model, State};

/// Steps without a crossing after which none is expected: hundreds of swings.
const PATIENCE: u32 = 20_000;

/// One passage through the section.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Crossing {
    /// When, s.
    pub time: f64,
    /// θ₂, between −π and π.
    pub theta2: f64,
    /// ω₂, rad/s.
    pub omega2: f64,
}

/// Finds an orbit's crossings after time zero, a few steps at a time.
///
/// ```
/// use pendulum_physics::{Model, Params, Section, State};
///
/// let mut section = Section::new(Model::new(Params::default())?, State::from_degrees(30.0, 45.0))?;
/// let crossings = section.advance(1000);
/// assert!((crossings[0].time - 1.939666669).abs() < 1e-9);
/// # Ok::<(), pendulum_physics::InvalidInput>(())
/// ```
#[derive(Clone, Debug)]
pub struct Section {
    model: Model,
    series: Precise,
    barren_steps: u32,
}

impl Section {
    /// The search at time zero.
    ///
    /// # Errors
    /// The start must be finite.
    pub fn new(model: Model, start: State) -> Result<Self, InvalidInput> {
        let body = Body::new(start);
        Ledger::open(&model, &body)?;
        Ok(Self {
            model,
            series: Precise::new(&model, &body, PRECISE_TOLERANCE),
            barren_steps: 0,
        })
    }

    /// How far it has searched, s.
    pub fn time(&self) -> f64 {
        self.series.start
    }

    /// Whether it has given up, after a long time with no crossing.
    pub fn has_given_up(&self) -> bool {
        self.barren_steps >= PATIENCE
    }

    /// Takes up to `steps` steps, and returns the crossings in them.
    pub fn advance(&mut self, steps: usize) -> Vec<Crossing> {
        let mut crossings = Vec::new();
        for _ in 0..steps {
            if self.has_given_up() {
                break;
            }
            let (before, link) = (crossings.len(), self.series.clone());
            if !self.series.step() {
                self.barren_steps = PATIENCE;
                break;
            }
            crossings.extend(self.crossings_in(&link).into_iter().flatten());
            self.barren_steps =
                if crossings.len() > before { 0 } else { self.barren_steps + 1 };
        }
        crossings
    }

    /// θ₁ may graze zero and come back in one step, so the step is cut where it turns.
    fn crossings_in(&self, link: &Precise) -> [Option<Crossing>; 2] {
        let (start, end) = (link.start, link.end);
        let first = link.value(THETA[0], start);
        // The next link's own value, so that a crossing at the join counts just once.
        let last = self.series.value(THETA[0], end);
        if first.abs() > 2.0 {
            return [None; 2];
        }
        let rising = link.value(OMEGA[0], start) > 0.0;
        if (self.series.value(OMEGA[0], end) > 0.0) == rising {
            return [self.crossing(link, [start, end], [first, last]), None];
        }
        let turn = bisect(start, end, |t| (link.value(OMEGA[0], t) > 0.0) != rising);
        let furthest = link.value(THETA[0], turn);
        [
            self.crossing(link, [start, turn], [first, furthest]),
            self.crossing(link, [turn, end], [furthest, last]),
        ]
    }

    fn crossing(
        &self,
        link: &Precise,
        times: [f64; 2],
        [from, to]: [f64; 2],
    ) -> Option<Crossing> {
        let across = |angle: f64| angle * from.signum() <= 0.0;
        // An angle that jumps by a whole turn has passed the top, not the bottom.
        if from == 0.0 || !across(to) || (to - from).abs() > 3.0 {
            return None;
        }
        let time = bisect(times[0], times[1], |t| across(link.value(THETA[0], t)));
        let state = link.wrapped_state(time);
        let crossing =
            Crossing { time, theta2: wrap(state.theta2), omega2: state.omega2 };
        (self.model.momenta(&Body::new(state))[0] > 0.0).then_some(crossing)
    }
}

/// The part of the section that one energy can reach.
///
/// ```
/// use pendulum_physics::{Body, EnergyShell, Model, Params};
///
/// let model = Model::new(Params::default())?;
/// let shell = EnergyShell::new(model, 1.0);
/// let start = shell.start(0.5, 2.0).unwrap();
/// assert!(model.energy(&Body::new(start)).abs() < 1e-12);
/// assert_eq!(shell.start(0.5, 20.0), None);
/// # Ok::<(), pendulum_physics::InvalidInput>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct EnergyShell {
    model: Model,
    above_rest: f64,
}

impl EnergyShell {
    /// The shell at `height` above hanging at rest, in units of [`Model::well_depth`].
    pub fn new(model: Model, height: f64) -> Self {
        Self { model, above_rest: height * model.well_depth() }
    }

    /// The largest |θ₂| on it, up to π.
    pub fn widest_angle(&self) -> f64 {
        let lift = self.above_rest / self.lower_lift();
        if lift > 0.0 { 2.0 * libm::asin(libm::sqrt(lift.min(1.0))) } else { 0.0 }
    }

    /// The largest |ω₂| on it at this θ₂, or zero where it does not reach.
    pub fn fastest_spin(&self, theta2: f64) -> f64 {
        let Coefficients { m1, m2, mass, l2, m2_l2, .. } = self.model.coefficients;
        let (sin, half_sin) = (libm::sin(theta2), libm::sin(theta2 / 2.0));
        let kinetic = self.above_rest - self.lower_lift() * half_sin * half_sin;
        libm::sqrt(
            (2.0 * kinetic * mass / (m2_l2 * l2 * (m1 + m2 * sin * sin))).max(0.0),
        )
    }

    /// The state that crosses the section at this point, if the energy allows one.
    pub fn start(&self, theta2: f64, omega2: f64) -> Option<State> {
        let Coefficients { m1, m2, mass, l1, l2, m2_l2, .. } = self.model.coefficients;
        let (sin, cos) = libm::sincos(theta2);
        let fastest = self.fastest_spin(theta2);
        let spare = (fastest - omega2) * (fastest + omega2);
        // p₁ / l₁, which is what is left of the kinetic energy once ω₂ has had its share.
        let momentum = libm::sqrt(spare * m2_l2 * l2 * (m1 + m2 * sin * sin));
        let omega1 = (momentum - m2_l2 * omega2 * cos) / (mass * l1);
        (spare > 0.0).then_some(State { theta1: 0.0, theta2, omega1, omega2 })
    }

    /// The work of turning the lower rod from straight down to straight up.
    fn lower_lift(&self) -> f64 {
        2.0 * self.model.coefficients.m2_l2 * self.model.coefficients.g
    }
}
