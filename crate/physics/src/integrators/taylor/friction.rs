//! The Taylor terms of the joints' friction. `docs/taylor.md` has the equations.

use alloc::vec::Vec;

use super::scalar::Scalar;
use crate::model::{Arms, Friction};

/// One term of each series of one joint.
#[derive(Clone, Copy, Default)]
struct Term<T> {
    spin: T,
    /// √(spin² + SLIP²)
    root: T,
    /// spin / root
    sign: T,
    torque: T,
}

/// The terms so far, of the pivot and of the elbow.
pub(super) struct FrictionSeries<T> {
    friction: Friction,
    joints: [Vec<Term<T>>; 2],
}

impl<T: Scalar> FrictionSeries<T> {
    pub fn new(friction: Friction, terms: usize) -> Self {
        Self { friction, joints: [terms; 2].map(Vec::with_capacity) }
    }

    /// From the next term of ω₁ and ω₂, that of the torque on each arm and of the power.
    #[inline(never)]
    pub fn next(&mut self, omega: [T; 2]) -> ([T; 2], T) {
        let (mut torques, mut power) = ([T::default(); 2], T::default());
        for (joint, spin) in Friction::spins(omega).into_iter().enumerate() {
            let terms = &mut self.joints[joint];
            let k = terms.len();
            // The parts of it that are still zero drop out of the products below.
            terms.push(Term { spin, ..Term::default() });

            let Friction { viscous, dry } = self.friction;
            // Without dry friction, a reversal is nothing special and needs no root.
            if dry[joint] > 0.0 {
                // (7) From root² = spin² + SLIP², and sign · root = spin.
                let square = product(terms, |a, b| a.spin * b.spin - a.root * b.root);
                terms[k].root = if k == 0 {
                    (square + T::from(Arms::SLIP) * T::from(Arms::SLIP)).sqrt()
                } else {
                    square / (terms[0].root + terms[0].root)
                };
                let known = product(terms, |a, b| a.sign * b.root);
                terms[k].sign = (spin - known) / terms[0].root;
            }
            // (8) The torque, and its work.
            torques[joint] =
                T::from(viscous[joint]) * spin + T::from(dry[joint]) * terms[k].sign;
            terms[k].torque = torques[joint];
            power = power + product(terms, |a, b| a.torque * b.spin);
        }
        (Friction::on_arms(torques), power)
    }
}

/// The latest term of a product of series.
fn product<T: Scalar>(terms: &[Term<T>], of: impl Fn(&Term<T>, &Term<T>) -> T) -> T {
    let pairs = terms.iter().zip(terms.iter().rev());
    pairs.fold(T::default(), |sum, (a, b)| sum + of(a, b))
}
