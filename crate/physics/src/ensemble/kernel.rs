//! The RK4 step of a block of pendulums. A cloud or a map spends nearly
//! all its time here.

use alloc::vec;
use alloc::vec::Vec;

use super::{Lanes, TrigState};
use crate::Model;
use crate::analysis::may_have_flipped;
use crate::model::{Coefficients, Sines, Terms};

/// The number of packs in a block. The first two RK4 stages run over the whole block
/// before the last two, so the processor can work on one pack while another
/// waits for a division.
pub(super) const BLOCK: usize = 16;

#[derive(Clone, Debug)]
pub(super) struct Kernel<T> {
    equations: Equations<T>,
    third: T,
    /// For each pack: the state at which to evaluate the next stage, and the weighted
    /// sum of the stages so far. After a step, the first holds the previous sines.
    scratch: Vec<[TrigState<T>; 2]>,
}

impl<T: Lanes> Kernel<T> {
    pub fn new(model: &Model, dt: f64) -> Self {
        Self {
            equations: Equations::new(model, dt),
            third: T::splat(1.0 / 3.0),
            scratch: vec![[TrigState::HANGING.map(T::splat); 2]; BLOCK],
        }
    }

    /// The sines of a pack's two rods before the last step.
    pub fn before(&self, pack: usize) -> [T; 2] {
        let Sines { sin1, sin2, .. } = self.scratch[pack][0].sines;
        [sin1, sin2]
    }

    /// Takes one step, and returns whether any rod may have flipped.
    pub fn step(&mut self, packs: &mut [TrigState<T>]) -> bool {
        if self.equations.damped {
            self.rk4::<true>(packs)
        } else {
            self.rk4::<false>(packs)
        }
    }

    fn rk4<const DAMPED: bool>(&mut self, packs: &mut [TrigState<T>]) -> bool {
        // Local copies cannot alias the packs, so the compiler need not reload them.
        let (equations, third, scratch) =
            (self.equations, self.third, &mut self.scratch[..]);
        let mut flipped = T::splat(0.0);
        // #region kernel
        // Each k is the change in half a step.
        for (now, [stage, sum]) in packs.iter().zip(&mut *scratch) {
            let k1 = equations.change::<DAMPED>(*now);
            let k2 = equations.change::<DAMPED>(now.moved(k1));
            (*stage, *sum) = (now.moved(k2), k1 + k2 + k2);
        }
        for (now, [stage, sum]) in packs.iter_mut().zip(scratch) {
            let k3 = equations.change::<DAMPED>(*stage);
            *sum = *sum + (k3 + k3);
            let k4 = equations.change::<DAMPED>(now.moved(k3 + k3));
            let next = now.moved((*sum + k4).map(|k| k * third));

            let before = [now.sines.sin1, now.sines.sin2];
            flipped = flipped | may_have_flipped(before, next.sines);
            ([stage.sines.sin1, stage.sines.sin2], *now) = (before, next);
        }
        // #endregion
        flipped.any_sign_bit()
    }
}

/// The model in units of the lower mass, the upper rod and half a step. Those three are
/// then 1, which saves multiplying by them.
pub(super) fn in_kernel_units(model: &Model, dt: f64) -> Coefficients<f64> {
    model.coefficients.scaled(dt / 2.0)
}

/// The model's equations, in the kernel's units and in every lane.
#[derive(Clone, Copy, Debug)]
struct Equations<T> {
    coefficients: Coefficients<T>,
    per_l2: T,
    damped: bool,
}

impl<T: Lanes> Equations<T> {
    fn new(model: &Model, dt: f64) -> Self {
        let scaled = in_kernel_units(model, dt);
        Self {
            coefficients: scaled.map(T::splat),
            // This rounds once, where 1 / scaled.l2 would round twice.
            per_l2: T::splat(model.coefficients.l1 / model.coefficients.l2),
            damped: scaled.drag.any(),
        }
    }

    #[inline]
    fn change<const DAMPED: bool>(&self, state: TrigState<T>) -> TrigState<T> {
        // Both are already 1. Writing them as constants lets the compiler drop the
        // multiplications.
        let model =
            Coefficients { m2: T::splat(1.0), l1: T::splat(1.0), ..self.coefficients };
        let Terms { numerator, d, .. } = model.terms(&state.sines, state.omega);
        // A division costs as much as nine multiplications, so both rods share one.
        let per_l2_d = self.per_l2 / d;
        let alpha = [numerator[0] * (per_l2_d * model.l2), numerator[1] * per_l2_d];
        state.change(if DAMPED { model.drag.apply(alpha, state.omega) } else { alpha })
    }
}
