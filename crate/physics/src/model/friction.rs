//! Viscous and dry friction, at the pivot and at the elbow.

use super::{Arms, Real};

/// Friction in the joints. Each pair is the pivot's, then the elbow's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Friction {
    pub viscous: [f64; 2],
    pub dry: [f64; 2],
}

impl Friction {
    /// None where the joints turn freely, so that a hot loop can leave it out.
    pub fn of(Arms { b1, b2, f1, f2, .. }: Arms) -> Option<Self> {
        (b1 + b2 + f1 + f2 > 0.0).then_some(Self { viscous: [b1, b2], dry: [f1, f2] })
    }

    /// How fast each joint turns, from the arms' angular velocities.
    pub fn spins<T: Real>([omega1, omega2]: [T; 2]) -> [T; 2] {
        [omega1, omega2 - omega1]
    }

    /// The torque on each arm, from those that resist each joint. The elbow acts on both.
    pub fn on_arms<T: Real>([pivot, elbow]: [T; 2]) -> [T; 2] {
        [elbow - pivot, -elbow]
    }

    /// The torque on each arm, and the rate at which the joints make heat.
    pub fn torques_and_power(&self, omega: [f64; 2]) -> ([f64; 2], f64) {
        let spins = Self::spins(omega);
        let [pivot, elbow] = [0, 1].map(|joint| {
            let spin = spins[joint];
            let sign = spin / libm::sqrt(spin * spin + Arms::SLIP * Arms::SLIP);
            self.viscous[joint] * spin + self.dry[joint] * sign
        });
        (Self::on_arms([pivot, elbow]), pivot * spins[0] + elbow * spins[1])
    }

    /// The most that each joint's torque grows with its spin, which is at rest, N·m·s.
    pub fn steepest(&self) -> [f64; 2] {
        [0, 1].map(|joint| self.viscous[joint] + self.dry[joint] / Arms::SLIP)
    }
}
