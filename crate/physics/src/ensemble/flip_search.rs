//! The time to the first flip, for each of many starts.

use alloc::boxed::Box;
use alloc::vec::Vec;

use wide::{f32x4, f64x2};

use super::queue::Queue;
use super::rk4_flips::Rk4Flips;
use super::taylor_flips::TaylorFlips;
use crate::error::positive;
use crate::{InvalidInput, Model, State};

/// The floating-point type in which a [`FlipSearch`] takes its RK4 steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Precision {
    /// Twice as fast, but cannot resolve differences under about 10⁻⁶ rad.
    F32,
    /// Full double precision.
    F64,
}

/// Finds the time of the first flip for each of many starts, on SIMD lanes.
///
/// A rod flips when it passes straight up. Falling from a start that is straight up
/// does not count. Starts with too little energy to flip are not simulated. Each time
/// is independent of the other starts.
///
/// ```
/// use pendulum_physics::{FlipSearch, Model, Params, Precision, State};
///
/// let model = Model::new(Params { l2: 1.0, ..Params::default() })?;
/// let starts = vec![State::from_degrees(-107.0, 116.0), State::from_degrees(30.0, 30.0)];
/// let mut search = FlipSearch::new(model, starts, 20.0, 0.005, Precision::F32)?;
/// while !search.advance(1000) {}
///
/// assert!((search.times()[0] - 1.3566).abs() < 1e-3);
/// assert_eq!(search.times()[1], f32::INFINITY);
/// # Ok::<(), pendulum_physics::InvalidInput>(())
/// ```
#[derive(Clone, Debug)]
pub struct FlipSearch {
    queue: Queue,
    method: Method,
}

#[derive(Clone, Debug)]
enum Method {
    F32(Box<Rk4Flips<f32x4>>),
    F64(Box<Rk4Flips<f64x2>>),
    Taylor(Box<TaylorFlips>),
}

impl FlipSearch {
    /// A search that simulates each start for `until` seconds, by RK4 with step `dt`.
    ///
    /// # Errors
    /// The starts must be finite, `until` not negative and `dt` positive. The joints
    /// must have no friction.
    pub fn new(
        model: Model,
        starts: Vec<State>,
        until: f64,
        dt: f64,
        precision: Precision,
    ) -> Result<Self, InvalidInput> {
        let queue = Queue::new(&model, starts, until)?;
        positive("dt", dt)?;
        let method = match precision {
            Precision::F32 => Method::F32(Rk4Flips::new(&model, dt).into()),
            Precision::F64 => Method::F64(Rk4Flips::new(&model, dt).into()),
        };
        Ok(Self { queue, method })
    }

    /// A search that simulates each start for `until` seconds, by the Taylor method.
    /// Each time is within 0.01 s of the true one, wherever an `f64` can know that.
    ///
    /// # Errors
    /// As [`Self::new`].
    pub fn taylor(
        model: Model,
        starts: Vec<State>,
        until: f64,
    ) -> Result<Self, InvalidInput> {
        let queue = Queue::new(&model, starts, until)?;
        Ok(Self {
            queue,
            method: Method::Taylor(TaylorFlips::new(&model, until).into()),
        })
    }

    /// Makes a Taylor search run every start to full precision at once. That saves time
    /// where most flips are late, since a quick run would leave them in doubt.
    pub fn skip_quick_runs(&mut self) {
        if let Method::Taylor(flips) = &mut self.method {
            flips.skip_quick_runs();
        }
    }

    /// Takes up to `steps` steps. Returns true once every time is known.
    pub fn advance(&mut self, steps: usize) -> bool {
        match &mut self.method {
            Method::F32(flips) => flips.advance(&mut self.queue, steps),
            Method::F64(flips) => flips.advance(&mut self.queue, steps),
            Method::Taylor(flips) => flips.advance(&mut self.queue, steps),
        }
    }

    /// The flip times in the order of the starts, s. A time is infinite if there was no
    /// flip by `until`, and NaN if the run blew up.
    pub fn times(&self) -> &[f32] {
        &self.queue.times
    }
}
