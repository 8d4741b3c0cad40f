//! Viscous and dry friction, at the pivot and at the elbow.

use super::{Arms, Real};

/// Friction coefficients. Each array holds the pivot's value, then the elbow's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Friction {
    pub viscous: [f64; 2],
    pub dry: [f64; 2],
}

impl Friction {
    /// `None` if both joints are frictionless, so that the integrators can skip it.
    pub fn new(Arms { b1, b2, f1, f2, .. }: Arms) -> Option<Self> {
        (b1 + b2 + f1 + f2 > 0.0).then_some(Self { viscous: [b1, b2], dry: [f1, f2] })
    }

    /// The angular velocity of each joint, given those of the arms.
    pub fn joint_rates<T: Real>([omega1, omega2]: [T; 2]) -> [T; 2] {
        [omega1, omega2 - omega1]
    }

    /// The torque on each arm, given the torque that resists each joint. The elbow's
    /// torque acts on both arms.
    pub fn on_arms<T: Real>([pivot, elbow]: [T; 2]) -> [T; 2] {
        [elbow - pivot, -elbow]
    }

    /// The torque on each arm, and the power that the joints dissipate.
    pub fn torques_and_power(&self, omega: [f64; 2]) -> ([f64; 2], f64) {
        let joint_rates = Self::joint_rates(omega);
        let [pivot, elbow] = [0, 1].map(|joint| {
            let rate = joint_rates[joint];
            let sign = rate / libm::sqrt(rate * rate + Arms::SLIP * Arms::SLIP);
            self.viscous[joint] * rate + self.dry[joint] * sign
        });
        (Self::on_arms([pivot, elbow]), pivot * joint_rates[0] + elbow * joint_rates[1])
    }

    /// The largest derivative of each joint's torque with respect to its angular
    /// velocity, N·m·s. The maximum is at rest.
    pub fn max_slopes(&self) -> [f64; 2] {
        [0, 1].map(|joint| self.viscous[joint] + self.dry[joint] / Arms::SLIP)
    }
}
