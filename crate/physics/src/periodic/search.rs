//! Finds the periodic orbit near a start.
//!
//! Seeds are let go all along the start's contour of energy. Wherever one of them
//! nearly comes to rest, Newton's method tries to make it do so exactly.

use alloc::vec::Vec;
use core::f64::consts::PI;

use wide::f64x2;

use super::contour::{Contour, Pose, at_rest, distance};
use super::shooting::{Goal, Shooter, Shot};
use super::{NoOrbit, PeriodicOrbit};
use crate::ensemble::{Deviation, Rods};
use crate::task::{Progress, Task};
use crate::{Model, State};

/// The number of seeds on each side of the start, for each rod's angle.
const SEEDS: i32 = 24;
/// A pendulum is nearly at rest if less than this share of its energy is kinetic.
const NEARLY_STILL: f64 = 0.15;
/// And at rest, but for rounding, if less than this share is.
const STILL: f64 = 1e-14;
/// Newton's method changes a guess's period by less than this share.
const SLACK: f64 = 0.05;
/// A start this close to an orbit's, rad, is that orbit's with its digits rounded.
const SAME_START: f64 = 1e-7;
/// Periods that differ by less than this share are those of one orbit, or of its mirror
/// image.
const SAME_PERIOD: f64 = 1e-9;

impl PeriodicOrbit {
    /// How far from the start a search looks, rad.
    pub const RADIUS: f64 = 3.0 * PI / 180.0;
    /// The longest period that a search looks for, s.
    pub const LONGEST_PERIOD: f64 = 30.0;

    /// Searches for an orbit that has the energy of `start`, and begins within
    /// [`Self::RADIUS`] of it. Of those that it finds, it gives the one whose period is
    /// nearest `period`, or else the shortest. But if the start's own motion leads to a
    /// stable orbit, the start is on that orbit's island, and gets no shorter one.
    /// Nor does a start that is already on an orbit.
    pub fn near(
        model: Model,
        start: State,
        period: Option<f64>,
    ) -> Task<Result<Self, NoOrbit>> {
        Task::new(|progress| async move {
            Search::new(model, start, period.unwrap_or(0.0))?.run(progress).await
        })
    }
}

/// The shortest stable orbit that the start's own motion leads to, if there is one with
/// a period of at most `longest`.
pub(super) async fn heart_of_island(
    model: Model,
    start: State,
    longest: f64,
) -> Option<PeriodicOrbit> {
    let mut search = Search::new(model, start, 0.0).ok()?;
    let period = longest.min(Limits::ANY.period);
    search.limits = Limits { period, trace: 2.0, growth: 300.0 };
    search.try_seed(search.start, PeriodicOrbit::RADIUS).await.ok()?;
    search.best
}

/// What a search passes over.
struct Limits {
    period: f64,
    trace: f64,
    /// A seed is dropped once it has magnified a deviation this much.
    growth: f64,
}

impl Limits {
    /// An orbit with a larger trace magnifies rounding so much that it would not close.
    /// The trace is roughly the square of the growth in half a period.
    const ANY: Self =
        Self { period: PeriodicOrbit::LONGEST_PERIOD, trace: 1e7, growth: 1e5 };
}

struct Search {
    shooter: Shooter,
    contour: Contour,
    start: Pose,
    /// Zero asks for the shortest.
    wanted_period: f64,
    limits: Limits,
    best: Option<PeriodicOrbit>,
}

impl Search {
    fn new(model: Model, state: State, wanted_period: f64) -> Result<Self, NoOrbit> {
        let (shooter, start) = (Shooter::new(model)?, [state.theta1, state.theta2]);
        if !state.is_finite() || state != at_rest(start) {
            return Err(NoOrbit::Thrown);
        }
        let contour = Contour::new(&model, model.height(state));
        let is_upright = |angle: &f64| libm::sin(*angle).abs() <= state.rounding();
        if contour.energy == 0.0 || start.iter().all(is_upright) {
            return Err(NoOrbit::Balanced);
        }
        Ok(Self {
            shooter,
            contour,
            start,
            wanted_period,
            limits: Limits::ANY,
            best: None,
        })
    }

    async fn run(mut self, progress: Progress) -> Result<PeriodicOrbit, NoOrbit> {
        self.try_seed(self.start, PeriodicOrbit::RADIUS).await?;
        // Shorter, unstable orbits crowd round an island, and round any other orbit.
        let is_own = |orbit: PeriodicOrbit| {
            orbit.is_stable() || orbit.start.gap(&at_rest(self.start)) < SAME_START
        };
        if self.wanted_period > 0.0 || !self.best.is_some_and(is_own) {
            let (seeds, spacing) = self.seeds();
            for (index, &seed) in seeds.iter().enumerate() {
                progress.set(index as f64 / seeds.len() as f64);
                self.try_seed(seed, spacing).await?;
            }
        }
        self.best.ok_or(NoOrbit::NoneNear)
    }

    /// Looks for orbits that seem to start within `reach` of the seed, rad.
    async fn try_seed(&mut self, seed: Pose, reach: f64) -> Result<(), NoOrbit> {
        for guess in self.guesses(seed, reach).await? {
            let period = 2.0 * guess.time;
            if self.miss(period) < self.best_miss() + SLACK * period {
                self.try_guess(guess, 4.0 * reach).await?;
            }
        }
        Ok(())
    }

    /// Poses on the contour, the nearest first, and the most that lies between
    /// neighbours, rad. Each rod's angle is stepped in turn, which reaches every branch
    /// of the contour, whichever way it runs.
    fn seeds(&self) -> (Vec<Pose>, f64) {
        let steps = [0, 1].map(|rod| {
            PeriodicOrbit::RADIUS.min(2.0 * self.contour.amplitude(rod))
                / f64::from(SEEDS)
        });
        let mut seeds = Vec::new();
        for count in (1..=SEEDS).flat_map(|count| [count, -count]) {
            for rod in 0..2 {
                let mut pose = self.start;
                pose[rod] += f64::from(count) * steps[rod];
                seeds.extend(self.contour.turn(1 - rod, pose));
            }
        }
        let spacing = libm::hypot(steps[0], steps[1]);
        seeds.retain(|&seed| {
            distance(seed, self.start) <= PeriodicOrbit::RADIUS + spacing
        });
        (seeds, spacing)
    }

    /// The moments at which a seed is slowest, if a start within `reach` of it seems to
    /// stop altogether.
    async fn guesses(&mut self, pose: Pose, reach: f64) -> Result<Vec<Shot>, NoOrbit> {
        let longest = self.limits.period.min(self.wanted_period + self.best_miss());
        let lifts = f64x2::from(self.shooter.model.lifts());
        self.shooter.release(pose, Deviation::of_angles(self.contour.tangent(pose)));
        let (mut guesses, mut time, mut was_rising) = (Vec::new(), 0.0, 0.0);
        while time < (1.0 + SLACK) * longest / 2.0 {
            let length = self.shooter.step(f64::INFINITY).await?;
            time += length;
            let rods = self.shooter.rods();
            if rods.deviation().angle.abs().reduce_add() > self.limits.growth {
                break;
            }
            // It is slowest where the potential energy stops rising.
            let rising = (lifts * rods.sin.0 * rods.omega.0).reduce_add();
            if was_rising > 0.0 && rising <= 0.0 {
                let ago = length * rising / (rising - was_rising);
                let slowest = self.shooter.rods_within(length - ago);
                let step = self.shooter.correction(&slowest, Goal::Rest);
                if self.kinetic_share(&slowest.pendulum()) < NEARLY_STILL
                    && step.along.abs() <= reach
                {
                    guesses.push(Shot { pose, time: time - ago });
                }
            }
            was_rising = rising;
        }
        Ok(guesses)
    }

    async fn try_guess(&mut self, guess: Shot, reach: f64) -> Result<(), NoOrbit> {
        let solved =
            self.shooter.solve(&self.contour, guess, Goal::Rest, reach).await?;
        let Some((shot, _)) = solved else { return Ok(()) };
        if !self.improves(shot) || self.repeats_itself(shot).await? {
            return Ok(());
        }
        let orbit = self.shooter.orbit(shot, self.contour.energy).await?;
        if orbit.trace.abs() < self.limits.trace {
            self.best = Some(orbit);
        }
        Ok(())
    }

    /// Whether a shot that ends at rest has stopped before, and so follows a shorter orbit
    /// several times over.
    async fn repeats_itself(&mut self, shot: Shot) -> Result<bool, NoOrbit> {
        let shortest = 1.0 / self.shooter.model.normal_modes()[1].omega;
        let is_prime = |&n: &u32| (2..=n.isqrt()).all(|divisor| n % divisor != 0);
        for parts in (2..=(shot.time / shortest) as u32).filter(is_prime) {
            let part = Shot { time: shot.time / f64::from(parts), ..shot };
            let rods = self.shooter.fire(part, Deviation::default()).await?;
            if self.kinetic_share(&rods.pendulum()) < STILL {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn improves(&self, shot: Shot) -> bool {
        let (period, away) = (2.0 * shot.time, distance(shot.pose, self.start));
        let is_better = match self.best {
            Some(PeriodicOrbit { start, period: best, .. })
                if (period - best).abs() <= SAME_PERIOD * best =>
            {
                away < 0.999 * distance([start.theta1, start.theta2], self.start)
            }
            _ => self.miss(period) < self.best_miss(),
        };
        is_better && away <= PeriodicOrbit::RADIUS && period <= self.limits.period
    }

    fn miss(&self, period: f64) -> f64 {
        (period - self.wanted_period).abs()
    }

    fn best_miss(&self) -> f64 {
        self.best.map_or(f64::INFINITY, |best| self.miss(best.period))
    }

    fn kinetic_share(&self, rods: &Rods) -> f64 {
        let model = &self.shooter.model;
        model.kinetic_energy(&rods.body()) / (model.well_depth() * self.contour.energy)
    }
}
