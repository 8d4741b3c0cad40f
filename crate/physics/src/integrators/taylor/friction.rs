//! The Taylor series of the joints' friction. The numbers in parentheses refer to the
//! equations in `docs/methods/taylor.md`.

use alloc::vec::Vec;

use super::scalar::Scalar;
use crate::model::{Arms, Friction};

/// Term k of each series of one joint.
#[derive(Clone, Copy, Default)]
struct Term<T> {
    /// The joint's angular velocity.
    rate: T,
    /// √(rate² + SLIP²)
    root: T,
    /// The regularised sign, rate / root.
    sign: T,
    torque: T,
}

/// The terms computed so far, for the pivot and for the elbow.
pub(super) struct FrictionSeries<T> {
    friction: Friction,
    joints: [Vec<Term<T>>; 2],
}

impl<T: Scalar> FrictionSeries<T> {
    pub fn new(friction: Friction, terms: usize) -> Self {
        Self { friction, joints: [terms; 2].map(Vec::with_capacity) }
    }

    /// Given the next term of ω₁ and ω₂, returns the same term of the torque on each
    /// arm and of the dissipated power.
    pub fn next(&mut self, omega: [T; 2]) -> ([T; 2], T) {
        let (mut torques, mut power) = ([T::default(); 2], T::default());
        for (joint, rate) in Friction::joint_rates(omega).into_iter().enumerate() {
            let terms = &mut self.joints[joint];
            let k = terms.len();
            // The new term's unknown fields are zero, so they drop out
            // of the products below.
            terms.push(Term { rate, ..Term::default() });

            let Friction { viscous, dry } = self.friction;
            // Only dry friction needs the series of the regularised sign.
            if dry[joint] > 0.0 {
                // (7) From root² = rate² + SLIP², and sign · root = rate.
                let square = product(terms, |a, b| a.rate * b.rate - a.root * b.root);
                terms[k].root = if k == 0 {
                    (square + T::from(Arms::SLIP) * T::from(Arms::SLIP)).sqrt()
                } else {
                    square / (terms[0].root + terms[0].root)
                };
                let known = product(terms, |a, b| a.sign * b.root);
                terms[k].sign = (rate - known) / terms[0].root;
            }
            // (8) The torque, and its power.
            torques[joint] =
                T::from(viscous[joint]) * rate + T::from(dry[joint]) * terms[k].sign;
            terms[k].torque = torques[joint];
            power = power + product(terms, |a, b| a.torque * b.rate);
        }
        (Friction::on_arms(torques), power)
    }
}

/// The latest term of the Cauchy product of two series.
fn product<T: Scalar>(terms: &[Term<T>], of: impl Fn(&Term<T>, &Term<T>) -> T) -> T {
    let pairs = terms.iter().zip(terms.iter().rev());
    pairs.fold(T::default(), |sum, (a, b)| sum + of(a, b))
}
