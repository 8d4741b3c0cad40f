//! The largest Lyapunov exponent of each of many starts.
//!
//! Each start is first measured with the pendulum and its shadow side by side in SIMD
//! lanes. That is [`Lyapunov`]'s method with other rounding errors, so in chaos it follows
//! another path. Where chaos is weak, the path can decide the verdict. Such a start is
//! measured again by [`Lyapunov`] itself, so that the two agree.

use alloc::vec::Vec;

use wide::f64x2;

use super::rod_lanes::Pair;
use super::rod_series::RodSeries;
use super::rods::{Deviation, Rods};
use crate::analysis::{BATCHES, DISTANCE, Growth};
use crate::error::{positive, require};
use crate::task::{Task, yield_now};
use crate::{Body, Exponent, InvalidInput, Lyapunov, Model, State};

const TERMS: usize = 13;
const TOLERANCE: f64 = 1e-10;
/// The shadow is brought back once its distance has changed by this factor.
const MAX_GROWTH: f64 = 10.0;
/// Each takes well under a millisecond.
const QUICK_STEPS_PER_SLICE: usize = 1000;
const STEPS_PER_SLICE: usize = 100;

impl Lyapunov {
    /// Measures the exponent of each start over `until` seconds, many times as fast as
    /// one by one. Each result is independent of the other starts, and is `None` if the
    /// run blew up.
    ///
    /// ```
    /// use pendulum_physics::{Lyapunov, Model, Params, State, Verdict};
    ///
    /// let starts = vec![State::from_degrees(20.0, 20.0), State::from_degrees(120.0, 120.0)];
    /// let found = Lyapunov::sweep(Model::new(Params::default())?, starts, 500.0)?.finish();
    /// assert_eq!(found[0].unwrap().verdict, Verdict::Regular);
    /// assert_eq!(found[1].unwrap().verdict, Verdict::Chaotic);
    /// # Ok::<(), pendulum_physics::InvalidInput>(())
    /// ```
    ///
    /// # Errors
    /// As [`Self::new`].
    pub fn sweep(
        model: Model,
        starts: Vec<State>,
        until: f64,
    ) -> Result<Task<Vec<Option<Exponent>>>, InvalidInput> {
        positive("until", until)?;
        require(starts.iter().all(State::is_finite), "start", "finite")?;
        Ok(Task::new(|_| async move {
            let mut exponents = Vec::with_capacity(starts.len());
            for start in starts {
                exponents.push(match quick(&model, start, until).await {
                    Some(growth) if growth.is_clear() => Some(growth.exponent()),
                    _ => careful(model, start, until).await,
                });
            }
            exponents
        }))
    }
}

async fn careful(model: Model, start: State, until: f64) -> Option<Exponent> {
    let mut measurement = Lyapunov::new(model, start, until).ok()?;
    loop {
        if let Some(exponent) = measurement.advance(STEPS_PER_SLICE).ok()? {
            return Some(exponent);
        }
        yield_now().await;
    }
}

/// `None` if the run blows up, or the joints have friction, which the lanes do not model.
async fn quick(model: &Model, start: State, until: f64) -> Option<Growth> {
    super::frictionless(model).ok()?;
    let mut growth = Growth::new(model, start, until);
    let mut run = Shadowed::new(model, start, &growth);
    while growth.batches.len() < BATCHES {
        while !run.advance_to(growth.batch_end())? {
            yield_now().await;
        }
        growth.batches.push(run.take_growth());
        yield_now().await;
    }
    Some(growth)
}

/// A pendulum and its shadow.
struct Shadowed {
    series: RodSeries<TERMS, Pair>,
    longest_step: f64,
    rate: f64,
    time: f64,
    /// The natural logarithm of the growth that renormalising has undone.
    log_growth: f64,
}

impl Shadowed {
    fn new(model: &Model, start: State, growth: &Growth) -> Self {
        let [theta1, theta2, omega1, omega2] = growth.first_displacement();
        let apart = Deviation {
            angle: [theta1, theta2].into(),
            omega: [omega1, omega2].into(),
        };
        let mut series = RodSeries::new(model);
        series.start = with_shadow(Rods::new(&Body::new(start)), apart, 1.0);
        let longest_step = model.longest_taylor_step();
        Self { series, longest_step, rate: growth.rate, time: 0.0, log_growth: 0.0 }
    }

    /// Takes one slice of steps. Returns whether it has reached `goal`, or `None` if it
    /// has blown up.
    fn advance_to(&mut self, goal: f64) -> Option<bool> {
        for _ in 0..QUICK_STEPS_PER_SLICE {
            let left = goal - self.time;
            let length = self.series.expand(TOLERANCE).min(self.longest_step).min(left);
            self.series.start = self.series.at(length);
            let squared = self.squared_growth();
            if !squared.is_normal() {
                return None;
            }
            if !(1.0 / (MAX_GROWTH * MAX_GROWTH)..MAX_GROWTH * MAX_GROWTH)
                .contains(&squared)
            {
                self.renormalise();
            }
            if length == left {
                self.time = goal;
                return Some(true);
            }
            self.time += length;
        }
        Some(false)
    }

    /// The logarithm of the distance's growth since the last call.
    fn take_growth(&mut self) -> f64 {
        self.renormalise();
        core::mem::take(&mut self.log_growth)
    }

    fn squared_growth(&self) -> f64 {
        let Deviation { angle, omega } = self.series.start.gap();
        let per_rate = 1.0 / (self.rate * self.rate);
        (angle * angle + omega * omega * per_rate).reduce_add() / (DISTANCE * DISTANCE)
    }

    fn renormalise(&mut self) {
        let (rods, growth) = (self.series.start, libm::sqrt(self.squared_growth()));
        self.log_growth += libm::log(growth);
        self.series.start = with_shadow(rods.pendulum(), rods.gap(), 1.0 / growth);
    }
}

/// The shadow is so close that a turn by its angle is linear, to within rounding.
fn with_shadow(pendulum: Rods, apart: Deviation, scale: f64) -> Rods<Pair> {
    let (Rods { sin, cos, omega }, scale) = (pendulum, f64x2::splat(scale));
    let turn = apart.angle * scale;
    let omega = omega + apart.omega * scale;
    Rods::pair(pendulum, Rods { sin: sin + cos * turn, cos: cos - sin * turn, omega })
}
