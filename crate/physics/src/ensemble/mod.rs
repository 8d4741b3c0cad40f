//! Many pendulums at once, side by side in the lanes of SIMD registers.

mod kernel;
mod lanes;
mod phase;
mod step;

use alloc::vec::Vec;

pub(crate) use lanes::Lanes;
pub(crate) use phase::Phase;

use crate::{Body, Model, State};
use kernel::{BLOCK, Kernel, over_the_top};

/// The steps from one return to the unit circle to the next. A member that joins at a
/// multiple of it moves as if it had been there from the start.
pub(crate) const ROUND: u64 = 16;

/// Pendulums of one model that take the same RK4 steps.
///
/// No lane ever reads another, so a member's motion has the same bits wherever it
/// stands and whoever stands beside it.
#[derive(Clone, Debug)]
pub(crate) struct Ensemble<T> {
    kernel: Kernel<T>,
    packs: Vec<Phase<T>>,
    len: usize,
    clock: u64,
    half_step: f64,
}

impl<T: Lanes> Ensemble<T> {
    /// As many members as the kernel steps in one go.
    pub const BLOCK: usize = BLOCK * T::COUNT;

    pub fn new(model: &Model, dt: f64, capacity: usize) -> Self {
        Self {
            kernel: Kernel::new(model.params(), dt / 2.0),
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
            self.packs.push(Phase::HANGING.map(T::splat));
        }
        let spin = [body.state.omega1, body.state.omega2].map(|w| w * self.half_step);
        self.set(self.len, Phase { sines: body.sines, spin });
        self.len += 1;
    }

    /// Removes a member, and moves the last one into its place.
    pub fn swap_remove(&mut self, index: usize) {
        self.len -= 1;
        self.set(index, self.phase(self.len));
        self.set(self.len, Phase::HANGING);
        self.packs.truncate(self.len.div_ceil(T::COUNT));
    }

    pub fn phase(&self, index: usize) -> Phase<f64> {
        self.packs[index / T::COUNT].map(|lanes| lanes.get(index % T::COUNT))
    }

    /// A member's state, with its angles wrapped.
    pub fn state(&self, index: usize) -> State {
        let Phase { sines, spin } = self.phase(index);
        State {
            theta1: libm::atan2(sines.sin1, sines.cos1),
            theta2: libm::atan2(sines.sin2, sines.cos2),
            omega1: spin[0] / self.half_step,
            omega2: spin[1] / self.half_step,
        }
    }

    /// The steps that it has taken.
    pub fn clock(&self) -> u64 {
        self.clock
    }

    /// Each block takes all of its steps while it is in the cache. True if any rod
    /// went over the top.
    pub fn advance(&mut self, steps: u64) -> bool {
        let mut flipped = false;
        for block in self.packs.chunks_mut(BLOCK) {
            for clock in self.clock..self.clock + steps {
                if clock % ROUND == 0 {
                    block.iter_mut().for_each(Phase::return_to_circle);
                }
                flipped |= self.kernel.step(block);
            }
        }
        self.clock += steps;
        flipped
    }

    /// If a rod of this member went over the top in the last step, how far into it. The
    /// ensemble must be no larger than a block.
    pub fn flip(&self, index: usize) -> Option<f64> {
        let (pack, lane) = (index / T::COUNT, index % T::COUNT);
        let (from, to) = (self.kernel.before(pack), self.packs[pack].sines);
        if !over_the_top(from, to).any_sign_bit() {
            return None;
        }
        let share = |rod: [T; 3]| {
            let [from, to, cos] = rod.map(|lanes| lanes.get(lane));
            let crossed = from.is_sign_negative() != to.is_sign_negative();
            (crossed && cos < 0.0).then(|| from / (from - to))
        };
        let rods = [[from[0], to.sin1, to.cos1], [from[1], to.sin2, to.cos2]];
        rods.into_iter().filter_map(share).reduce(f64::min)
    }

    fn set(&mut self, index: usize, phase: Phase<f64>) {
        let pack = &mut self.packs[index / T::COUNT];
        *pack = pack.zip(phase, |lanes, value| lanes.with(index % T::COUNT, value));
    }
}
