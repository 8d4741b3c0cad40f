//! The reduced model: the equations of motion in only those parameters that angles can
//! determine, and their derivatives.
//!
//! Each arm's equation is divided by its own inertia about its joint, A or C:
//!
//! ```text
//! α₁ + p cosΔ α₂ = −p ω₂² sinΔ − a sinθ₁ − τ₁ + (p/q) τ₂
//! α₂ + q cosΔ α₁ =  q ω₁² sinΔ − b sinθ₂ − τ₂
//! ```
//!
//! where q = l₁/l₂, p = μ/q, a = κg/l₁ and b = g/l₂. τ₁ and τ₂ are the friction of the
//! pivot over A, and of the elbow over C.

use core::array::from_fn;
use core::f64::consts::TAU;

use libm::{exp, log, sqrt};
use nalgebra::{SVector, Vector4};
use pendulum_physics::{Arms, Sines};

use crate::statistics::square;

/// θ₁, θ₂, ω₁ and ω₂. The angles are as measured, with their zero errors.
pub type StateVector = Vector4<f64>;

/// What is fitted, at the indices below. The first four are logarithms, and the lengths
/// are divided by g.
pub type Parameters = SVector<f64, PARAMETERS>;
pub const PARAMETERS: usize = 10;
pub const L1: usize = 0;
pub const L2: usize = 1;
pub const MU: usize = 2;
pub const KAPPA: usize = 3;
/// Each of these three is the first of a pair: the upper arm's, then the lower's.
pub const VISCOUS: usize = 4;
pub const DRY: usize = 6;
pub const ZERO: usize = 8;

/// A segment's unknowns are its initial state, and then the parameters.
pub const UNKNOWNS: usize = 4 + PARAMETERS;

/// The parameters of a pendulum with no friction and no zero errors.
pub fn ideal(l1_over_g: f64, l2_over_g: f64, mu: f64, kappa: f64) -> Parameters {
    let four = [l1_over_g, l2_over_g, mu, kappa];
    Parameters::from_fn(|i, _| four.get(i).map_or(0.0, |&number| log(number)))
}

#[derive(Clone, Copy, Debug)]
pub struct ReducedModel {
    p: f64,
    q: f64,
    a: f64,
    b: f64,
    /// C/A, which scales the elbow's torque in the upper arm's equation.
    ratio: f64,
    viscous: [f64; 2],
    dry: [f64; 2],
    zero: [f64; 2],
    /// Multiplies the integrator's step.
    pub step_scale: f64,
}

/// Both arms' angular accelerations at one instant, and their partial derivatives.
pub struct Accelerations<const N: usize> {
    pub alpha: [f64; 2],
    /// With respect to each component of the present state.
    pub by_state: [[f64; 2]; 4],
    /// With respect to the first `N` of the [`UNKNOWNS`]. Zero for the initial state.
    pub by_unknowns: [SVector<f64, N>; 2],
    /// The squared rate of the fastest motion, which sets the step, 1/s².
    pub squared_rate: f64,
}

impl ReducedModel {
    pub fn new(x: &Parameters) -> Self {
        let q = exp(x[L1] - x[L2]);
        let p = exp(x[MU]) / q;
        let (a, b) = (exp(x[KAPPA] - x[L1]), exp(-x[L2]));
        let [viscous, dry, zero] = [VISCOUS, DRY, ZERO].map(|i| [x[i], x[i + 1]]);
        Self { p, q, a, b, ratio: p / q, viscous, dry, zero, step_scale: 1.0 }
    }

    /// For a run so long that chaos would magnify the integrator's own error.
    pub fn with_short_steps(&self) -> Self {
        Self { step_scale: 0.125, ..*self }
    }

    pub fn without_friction(&self) -> Self {
        Self { viscous: [0.0; 2], dry: [0.0; 2], ..*self }
    }

    /// The periods of the slow and the fast normal mode, s.
    pub fn periods(&self) -> [f64; 2] {
        let Self { p, q, a, b, .. } = *self;
        let root = sqrt(square(a - b) + 4.0 * p * q * a * b);
        [root, -root].map(|root| TAU * sqrt((a + b + root) / (2.0 * a * b)))
    }

    /// The energy, on a scale from 0 for hanging at rest to 1 for both arms upright.
    pub fn energy(&self, state: StateVector) -> f64 {
        let Self { p, a, b, ratio, zero, .. } = *self;
        let [theta1, theta2, omega1, omega2] = state.into();
        let sines = Sines::of(theta1 - zero[0], theta2 - zero[1]);
        let kinetic = 0.5 * (square(omega1) + ratio * square(omega2))
            + p * omega1 * omega2 * sines.of_difference().1;
        let potential = a * (1.0 - sines.cos1) + ratio * b * (1.0 - sines.cos2);
        (kinetic + potential) / (2.0 * (a + ratio * b))
    }

    /// The angle at which both arms, at rest, have this state's energy, rad.
    pub fn amplitude(&self, state: StateVector) -> f64 {
        2.0 * libm::asin(sqrt(self.energy(state).min(1.0)))
    }

    // Inlining this and its caller in `flow.rs` makes the fit a tenth faster.
    #[inline(always)]
    pub fn accelerations<const N: usize>(
        &self,
        state: StateVector,
    ) -> Accelerations<N> {
        let Self { p, q, a, b, ratio, viscous, dry, zero, .. } = *self;
        let [theta1, theta2, omega1, omega2] = state.into();
        let sines = Sines::of(theta1 - zero[0], theta2 - zero[1]);
        let (sin, cos) = sines.of_difference();

        // Each joint's speed, and a smooth version of its sign for the dry friction.
        let speed = [omega1, omega2 - omega1];
        let inverse = speed.map(|speed| 1.0 / sqrt(square(speed) + square(Arms::SLIP)));
        let sign: [f64; 2] = from_fn(|j| speed[j] * inverse[j]);
        let torque: [f64; 2] = from_fn(|j| viscous[j] * speed[j] + dry[j] * sign[j]);
        // The derivative of each torque with respect to its joint's speed.
        let slope: [f64; 2] = from_fn(|j| {
            viscous[j] + dry[j] * square(Arms::SLIP * inverse[j]) * inverse[j]
        });

        // Solves the two equations for α₁ and α₂, given their right sides.
        let inverse_det = 1.0 / (1.0 - p * q * square(cos));
        let solve = |[upper, lower]: [f64; 2]| {
            [upper - p * cos * lower, lower - q * cos * upper].map(|x| inverse_det * x)
        };
        let (weight1, weight2) = (a * sines.sin1, b * sines.sin2);
        let (centrifugal1, centrifugal2) = (q * square(omega1), p * square(omega2));
        let reaction = ratio * torque[1];
        let alpha = solve([
            -centrifugal2 * sin - weight1 - torque[0] + reaction,
            centrifugal1 * sin - weight2 - torque[1],
        ]);

        let by_delta = [
            p * sin * alpha[1] - centrifugal2 * cos,
            q * sin * alpha[0] + centrifugal1 * cos,
        ];
        let by_state = [
            solve([by_delta[0] - a * sines.cos1, by_delta[1]]),
            solve([-by_delta[0], -by_delta[1] - b * sines.cos2]),
            solve([-slope[0] - ratio * slope[1], 2.0 * q * omega1 * sin + slope[1]]),
            solve([ratio * slope[1] - 2.0 * p * omega2 * sin, -slope[1]]),
        ];

        let mut by_unknowns = [SVector::zeros(); 2];
        if N == UNKNOWNS {
            let by_p = reaction - centrifugal2 * sin - p * cos * alpha[1];
            let by_q = [-reaction, centrifugal1 * sin - q * cos * alpha[0]];
            // In the order of the parameters, of which the first four are logarithms.
            let columns = [
                solve([by_q[0] + weight1 - by_p, by_q[1]]),
                solve([by_p - by_q[0], weight2 - by_q[1]]),
                solve([by_p, 0.0]),
                solve([-weight1, 0.0]),
                solve([-speed[0], 0.0]),
                solve([ratio * speed[1], -speed[1]]),
                solve([-sign[0], 0.0]),
                solve([ratio * sign[1], -sign[1]]),
                by_state[0].map(|by| -by),
                by_state[1].map(|by| -by),
            ];
            for (k, [upper, lower]) in columns.into_iter().enumerate() {
                (by_unknowns[0][4 + k], by_unknowns[1][4 + k]) = (upper, lower);
            }
        }

        // Dry friction makes the equations stiff near rest, which also needs short steps.
        let stiffness = 0.25 * inverse_det * (slope[0] + (1.0 + ratio) * slope[1]);
        let squared_rate = inverse_det * (a + b + square(omega1) + square(omega2))
            + alpha[0].abs()
            + alpha[1].abs()
            + square(stiffness);
        Accelerations { alpha, by_state, by_unknowns, squared_rate }
    }
}
