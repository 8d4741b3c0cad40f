//! Many pendulums at once, side by side in the lanes of SIMD registers.

mod cloud;
mod error_estimate;
mod flip_run;
mod flip_search;
mod kernel;
mod lanes;
mod partings;
mod queue;
mod rk4_flips;
mod rod_lanes;
mod rod_series;
mod rods;
mod step;
mod sweep;
mod taylor_flips;
mod trig_state;

use alloc::vec::Vec;

pub use cloud::{Cloud, CloudSetup};
pub use flip_search::{FlipSearch, Precision};
pub(crate) use lanes::Lanes;
pub use partings::Partings;
pub(crate) use rod_lanes::Dual;
pub(crate) use rod_series::RodSeries;
pub(crate) use rods::{Deviation, Rods};
use trig_state::TrigState;

use crate::analysis::{is_flip, may_have_flipped};
use crate::error::{Checked, require};
use crate::{Body, Model, State};
use kernel::{BLOCK, Kernel};

/// Each sine and cosine pair is renormalised once in this many steps. A member that
/// joins at a multiple of it moves exactly as if it had been there from the start.
const NORMALISE_EVERY: u64 = 16;

/// The kernel does not model joint friction, so refuse it instead of ignoring it.
fn frictionless(model: &Model) -> Checked {
    let free = model.coefficients.friction.is_none();
    require(free, "b1, b2, f1 and f2", "zero for a cloud or a map")
}

/// Pendulums of one model that take the same RK4 steps.
///
/// Lanes never interact, so a member's motion has the same bits whatever its index and
/// whatever the other members are.
#[derive(Clone, Debug)]
struct Ensemble<T> {
    kernel: Kernel<T>,
    /// Each pack holds one member in each of its lanes.
    packs: Vec<TrigState<T>>,
    len: usize,
    /// The number of steps taken.
    clock: u64,
    half_step: f64,
}

impl<T: Lanes> Ensemble<T> {
    /// The number of members that the kernel steps in one call.
    pub const BLOCK: usize = BLOCK * T::COUNT;

    pub fn new(model: &Model, dt: f64, capacity: usize) -> Self {
        Self {
            kernel: Kernel::new(model, dt),
            packs: Vec::with_capacity(capacity.div_ceil(T::COUNT)),
            len: 0,
            clock: 0,
            half_step: dt / 2.0,
        }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn push(&mut self, body: &Body) {
        if self.len == self.packs.len() * T::COUNT {
            self.packs.push(TrigState::HANGING.map(T::splat));
        }
        let omega = [body.state.omega1, body.state.omega2].map(|w| w * self.half_step);
        self.set(self.len, TrigState { sines: body.sines, omega });
        self.len += 1;
    }

    /// Removes a member, and moves the last one into its place.
    pub fn swap_remove(&mut self, index: usize) {
        self.len -= 1;
        self.set(index, self.member(self.len));
        self.set(self.len, TrigState::HANGING);
        self.packs.truncate(self.len.div_ceil(T::COUNT));
    }

    pub fn member(&self, index: usize) -> TrigState<f64> {
        self.packs[index / T::COUNT].map(|lanes| lanes.get(index % T::COUNT))
    }

    /// A member's state, with its angles wrapped.
    pub fn state(&self, index: usize) -> State {
        let TrigState { sines, omega } = self.member(index);
        State {
            theta1: libm::atan2(sines.sin1, sines.cos1),
            theta2: libm::atan2(sines.sin2, sines.cos2),
            omega1: omega[0] / self.half_step,
            omega2: omega[1] / self.half_step,
        }
    }

    /// The number of steps taken.
    pub fn clock(&self) -> u64 {
        self.clock
    }

    /// Advances every member, and returns whether any rod may have flipped. Each block
    /// takes all its steps in turn, while it is in the cache.
    pub fn advance(&mut self, steps: u64) -> bool {
        let mut flipped = false;
        for block in self.packs.chunks_mut(BLOCK) {
            for clock in self.clock..self.clock + steps {
                if clock % NORMALISE_EVERY == 0 {
                    block.iter_mut().for_each(TrigState::normalise);
                }
                flipped |= self.kernel.step(block);
            }
        }
        self.clock += steps;
        flipped
    }

    /// The fraction of the last step at which this member flipped, if it did. `start`
    /// is its initial state. The ensemble must be no larger than one block.
    pub fn flip(&self, index: usize, start: &State) -> Option<f64> {
        let (pack, lane) = (index / T::COUNT, index % T::COUNT);
        let (from, to) = (self.kernel.before(pack), self.packs[pack].sines);
        if !may_have_flipped(from, to).any_sign_bit() {
            return None;
        }
        let rods = [[from[0], to.sin1, to.cos1], [from[1], to.sin2, to.cos2]];
        let fraction = |rod: usize| {
            let [before, sin, cos] = rods[rod].map(|lanes| lanes.get(lane));
            is_flip(start, rod, [before, sin, cos]).then(|| before / (before - sin))
        };
        (0..2).filter_map(fraction).reduce(f64::min)
    }

    fn set(&mut self, index: usize, state: TrigState<f64>) {
        let pack = &mut self.packs[index / T::COUNT];
        *pack = pack.zip(state, |lanes, value| lanes.with(index % T::COUNT, value));
    }
}
