//! Shooting: Newton's method for a start from rest whose motion reaches a goal.

use wide::f64x2;

use super::contour::{Contour, Pose, at_rest};
use super::{NoOrbit, PeriodicOrbit};
use crate::ensemble::{Deviation, Dual, RodSeries, Rods};
use crate::task::yield_now;
use crate::{Body, Model, State};

const TERMS: usize = 23;
/// The omitted terms are then below rounding.
const TOLERANCE: f64 = 1e-17;
/// This many steps take well under a millisecond.
const STEPS_PER_SLICE: u32 = 256;
/// A search gives up after this many steps, which take a few seconds.
const MAX_STEPS: u32 = 3_000_000;
const MAX_ITERATIONS: usize = 12;
/// Newton's method doubles the digits, so after a correction this small, relative to
/// the swing, only rounding is left.
const CONVERGED: f64 = 1e-11;

/// What the motion must do at the end of a shot.
#[derive(Clone, Copy, Debug)]
pub(super) enum Goal {
    /// Both rods stop, as they do after half a period.
    Rest,
    /// Both rods point straight down, as a normal mode's do after a quarter of a period.
    Bottom,
}

/// A start from rest, and how long to follow it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shot {
    pub pose: Pose,
    pub time: f64,
}

/// One step of Newton's method.
#[derive(Clone, Copy, Debug)]
pub(super) struct Correction {
    /// How far to move the start along its contour, rad.
    pub along: f64,
    /// How much longer to follow it, s.
    pub time: f64,
    /// Of the Jacobian. Its sign tells apart two solutions that lie side by side.
    pub determinant: f64,
}

/// Checks that the pendulum can swing from rest for ever.
pub(super) fn check_swings(model: &Model) -> Result<(), NoOrbit> {
    if model.coefficients.drag.any() || model.coefficients.friction.is_some() {
        return Err(NoOrbit::Friction);
    }
    if model.coefficients.g > 0.0 { Ok(()) } else { Err(NoOrbit::NoGravity) }
}

/// Follows the motion together with its variational equations, and counts the steps.
pub(super) struct Shooter {
    pub model: Model,
    /// That of the last step, which ended at `rods`.
    series: RodSeries<TERMS, Dual>,
    rods: Rods<Dual>,
    longest_step: f64,
    steps: u32,
}

impl Shooter {
    pub fn new(model: Model) -> Result<Self, NoOrbit> {
        check_swings(&model)?;
        let longest_step = model.longest_taylor_step();
        Ok(Self {
            model,
            series: RodSeries::new(&model),
            rods: Rods::default(),
            longest_step,
            steps: 0,
        })
    }

    /// Begins a new search, with a new allowance of steps.
    pub fn renew(&mut self) {
        self.steps %= STEPS_PER_SLICE;
    }

    /// Lets go from rest, with a deviation whose growth is to be followed.
    pub fn release(&mut self, pose: Pose, deviation: Deviation) {
        self.rods = Rods::varied(Rods::new(&Body::new(at_rest(pose))), deviation);
    }

    /// Takes one step of at most `limit` seconds, and returns its length.
    pub async fn step(&mut self, limit: f64) -> Result<f64, NoOrbit> {
        self.steps += 1;
        if self.steps > MAX_STEPS {
            return Err(NoOrbit::TooFast);
        }
        if self.steps % STEPS_PER_SLICE == 0 {
            yield_now().await;
        }
        self.series.start = self.rods;
        let length = self.series.expand(TOLERANCE).min(self.longest_step).min(limit);
        self.rods = self.series.at(length);
        Ok(length)
    }

    /// The rods after the last step.
    pub fn rods(&self) -> Rods<Dual> {
        self.rods
    }

    /// The rods at a time since the last step began.
    pub fn rods_within(&self, time: f64) -> Rods<Dual> {
        self.series.at(time)
    }

    /// The rods at the end of a shot, and what a deviation of its start has become.
    pub async fn fire(
        &mut self,
        shot: Shot,
        deviation: Deviation,
    ) -> Result<Rods<Dual>, NoOrbit> {
        self.release(shot.pose, deviation);
        let mut left = shot.time;
        while left > 0.0 {
            left -= self.step(left).await?;
        }
        Ok(self.rods)
    }

    /// The correction that would reach the goal if the motion were linear. The rods must
    /// carry a deviation that began as the contour's tangent.
    pub fn correction(&self, rods: &Rods<Dual>, goal: Goal) -> Correction {
        let (body, deviation) = (rods.pendulum().body(), rods.deviation());
        let State { theta1, theta2, omega1, omega2 } = body.state;
        let (miss, by_start, by_time) = match goal {
            Goal::Rest => {
                ([omega1, omega2], deviation.omega, self.model.accelerations(&body))
            }
            Goal::Bottom => ([theta1, theta2], deviation.angle, [omega1, omega2]),
        };
        let cross = |a: [f64; 2], b: [f64; 2]| a[0] * b[1] - a[1] * b[0];
        let by_start = by_start.to_array();
        let determinant = cross(by_start, by_time);
        Correction {
            along: cross(by_time, miss) / determinant,
            time: cross(miss, by_start) / determinant,
            determinant,
        }
    }

    /// Corrects a guess until it reaches the goal, and returns it with the last
    /// correction. It gives up once the start would move by over `reach` in the first
    /// step, rad, or by over half as much in each later one.
    pub async fn solve(
        &mut self,
        contour: &Contour,
        mut shot: Shot,
        goal: Goal,
        mut reach: f64,
    ) -> Result<Option<(Shot, Correction)>, NoOrbit> {
        let swing = contour.amplitude(0).max(contour.amplitude(1));
        for _ in 0..MAX_ITERATIONS {
            let tangent = contour.tangent(shot.pose);
            let rods = self.fire(shot, Deviation::of_angles(tangent)).await?;
            let step = self.correction(&rods, goal);
            let moved = [0, 1].map(|rod| shot.pose[rod] + step.along * tangent[rod]);
            let is_modest =
                step.along.abs() <= reach && step.time.abs() <= shot.time / 4.0;
            let Some(pose) = contour.project(moved).filter(|_| is_modest) else {
                break;
            };
            shot = Shot { pose, time: shot.time + step.time };
            reach /= 2.0;
            if step.along.abs() <= CONVERGED * swing
                && step.time.abs() <= 1e-8 * shot.time
            {
                return Ok(Some((shot, step)));
            }
        }
        Ok(None)
    }

    /// The orbit of a shot that ends at rest.
    ///
    /// The second half of the period is the first half backwards, so the first gives the
    /// whole monodromy matrix. Let B be how the final angles depend on the first momenta,
    /// and C how the final momenta depend on the first angles. The trace is 2 + 4 tr(BᵀC).
    pub async fn orbit(
        &mut self,
        shot: Shot,
        energy: f64,
    ) -> Result<PeriodicOrbit, NoOrbit> {
        let start = at_rest(shot.pose);
        let (mut sum, mut end) = (0.0, start);
        for unit in [[1.0, 0.0], [0.0, 1.0]] {
            let omega = self
                .model
                .coefficients
                .solve_mass_matrix(&Body::new(start).sines, unit);
            let kick = Deviation { angle: f64x2::ZERO, omega: omega.into() };
            let angles = self.fire(shot, kick).await?.deviation().angle;

            let rods = self.fire(shot, Deviation::of_angles(unit)).await?;
            let State { theta1, theta2, .. } = rods.pendulum().body().state;
            end = State::at_rest(theta1, theta2);
            let [omega1, omega2] = rods.deviation().omega.to_array();
            let momenta =
                self.model.momenta(&Body::new(State { omega1, omega2, ..end }));
            sum += (angles * f64x2::from(momenta)).reduce_add();
        }
        Ok(PeriodicOrbit {
            start,
            end,
            period: 2.0 * shot.time,
            energy,
            trace: 2.0 + 4.0 * sum,
        })
    }
}
