//! The equations of motion in the numbers that angles can fix, and their derivatives.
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

use super::numbers::square;
use pendulum_physics::{Arms, Sines};

/// θ₁, θ₂, ω₁ and ω₂. The angles are as measured, with their zero errors.
pub type Motion = [f64; 4];

/// What is fitted, at the indices below. The four numbers are logarithms, with the
/// lengths divided by g.
pub type Unknowns = [f64; UNKNOWNS];
pub const UNKNOWNS: usize = 10;
pub const L1: usize = 0;
pub const L2: usize = 1;
pub const MU: usize = 2;
pub const KAPPA: usize = 3;
/// Each of these three is the first of a pair: the upper arm's, then the lower's.
pub const VISCOUS: usize = 4;
pub const DRY: usize = 6;
pub const ZERO: usize = 8;

/// Derivatives are taken by the four of a [`Motion`], then by the [`Unknowns`].
pub const ALL: usize = 4 + UNKNOWNS;

/// The unknowns of a rig with no friction and no zero errors.
pub fn ideal(l1_over_g: f64, l2_over_g: f64, mu: f64, kappa: f64) -> Unknowns {
    let four = [l1_over_g, l2_over_g, mu, kappa];
    from_fn(|i| four.get(i).map_or(0.0, |&number| log(number)))
}

#[derive(Clone, Copy, Debug)]
pub struct Rig {
    p: f64,
    q: f64,
    a: f64,
    b: f64,
    /// C/A: the upper arm's share of a torque at the elbow.
    share: f64,
    viscous: [f64; 2],
    dry: [f64; 2],
    zero: [f64; 2],
    /// The length of its steps, as a share of the usual.
    pub stride: f64,
}

/// The accelerations at one instant.
pub struct Slope<const N: usize> {
    pub alpha: [f64; 2],
    /// How each depends on the motion.
    pub by_motion: [[f64; 4]; 2],
    /// How each depends directly on the first `N` of [`ALL`]: not at all on the start.
    pub by_unknowns: [[f64; N]; 2],
    /// The square of how fast things are changing, 1/s².
    pub haste: f64,
}

impl Rig {
    pub fn new(x: &Unknowns) -> Self {
        let q = exp(x[L1] - x[L2]);
        let p = exp(x[MU]) / q;
        let pair = |first: usize| [x[first], x[first + 1]];
        Self {
            p,
            q,
            a: exp(x[KAPPA] - x[L1]),
            b: exp(-x[L2]),
            share: p / q,
            viscous: pair(VISCOUS),
            dry: pair(DRY),
            zero: pair(ZERO),
            stride: 1.0,
        }
    }

    /// For a run so long that chaos would magnify the steps' own error.
    pub fn with_short_steps(&self) -> Self {
        Self { stride: 0.125, ..*self }
    }

    pub fn without_friction(&self) -> Self {
        Self { viscous: [0.0; 2], dry: [0.0; 2], ..*self }
    }

    /// The periods of the slow and the fast mode, s.
    pub fn periods(&self) -> [f64; 2] {
        let Self { p, q, a, b, .. } = *self;
        let root = sqrt(square(a - b) + 4.0 * p * q * a * b);
        [root, -root].map(|root| TAU * sqrt((a + b + root) / (2.0 * a * b)))
    }

    /// The energy above hanging at rest, as a share of that of both arms upright.
    pub fn energy(&self, &[theta1, theta2, omega1, omega2]: &Motion) -> f64 {
        let Self { p, a, b, share, zero, .. } = *self;
        let sines = Sines::of(theta1 - zero[0], theta2 - zero[1]);
        let kinetic = 0.5 * (square(omega1) + share * square(omega2))
            + p * omega1 * omega2 * sines.of_difference().1;
        let potential = a * (1.0 - sines.cos1) + share * b * (1.0 - sines.cos2);
        (kinetic + potential) / (2.0 * (a + share * b))
    }

    /// The angle at which both arms, at rest, have this motion's energy, rad.
    pub fn amplitude(&self, motion: &Motion) -> f64 {
        2.0 * libm::asin(sqrt(self.energy(motion).min(1.0)))
    }

    #[inline(always)]
    pub fn slope<const N: usize>(&self, motion: &Motion) -> Slope<N> {
        let Self { p, q, a, b, share, viscous, dry, zero, .. } = *self;
        let [theta1, theta2, omega1, omega2] = *motion;
        let sines = Sines::of(theta1 - zero[0], theta2 - zero[1]);
        let (sin, cos) = sines.of_difference();

        let spin = [omega1, omega2 - omega1];
        let soften = spin.map(|spin| 1.0 / sqrt(square(spin) + square(Arms::SLIP)));
        let sign: [f64; 2] = from_fn(|j| spin[j] * soften[j]);
        let torque: [f64; 2] = from_fn(|j| viscous[j] * spin[j] + dry[j] * sign[j]);
        // How fast each torque grows with its joint's spin.
        let grip: [f64; 2] = from_fn(|j| {
            viscous[j] + dry[j] * square(Arms::SLIP * soften[j]) * soften[j]
        });

        // Solves the two equations for α₁ and α₂, given their right sides.
        let looseness = 1.0 / (1.0 - p * q * square(cos));
        let respond = |[upper, lower]: [f64; 2]| {
            [
                looseness * (upper - p * cos * lower),
                looseness * (lower - q * cos * upper),
            ]
        };
        let (weight1, weight2) = (a * sines.sin1, b * sines.sin2);
        let (whirl1, whirl2) = (q * square(omega1), p * square(omega2));
        let passed_up = share * torque[1];
        let alpha = respond([
            -whirl2 * sin - weight1 - torque[0] + passed_up,
            whirl1 * sin - weight2 - torque[1],
        ]);

        let by_delta =
            [p * sin * alpha[1] - whirl2 * cos, q * sin * alpha[0] + whirl1 * cos];
        let by_motion = [
            [by_delta[0] - a * sines.cos1, by_delta[1]],
            [-by_delta[0], -by_delta[1] - b * sines.cos2],
            [-grip[0] - share * grip[1], 2.0 * q * omega1 * sin + grip[1]],
            [share * grip[1] - 2.0 * p * omega2 * sin, -grip[1]],
        ]
        .map(respond);

        let mut by_unknowns = [[0.0; N]; 2];
        if N == ALL {
            let by_p = passed_up - whirl2 * sin - p * cos * alpha[1];
            let by_q = [-passed_up, whirl1 * sin - q * cos * alpha[0]];
            // In the order of the unknowns, of which the first four are logarithms.
            let columns = [
                respond([by_q[0] + weight1 - by_p, by_q[1]]),
                respond([by_p - by_q[0], weight2 - by_q[1]]),
                respond([by_p, 0.0]),
                respond([-weight1, 0.0]),
                respond([-spin[0], 0.0]),
                respond([share * spin[1], -spin[1]]),
                respond([-sign[0], 0.0]),
                respond([share * sign[1], -sign[1]]),
                by_motion[0].map(|by| -by),
                by_motion[1].map(|by| -by),
            ];
            for (k, [upper, lower]) in columns.into_iter().enumerate() {
                (by_unknowns[0][4 + k], by_unknowns[1][4 + k]) = (upper, lower);
            }
        }

        // Friction that is steep near rest needs short steps too.
        let sticking = 0.25 * looseness * (grip[0] + (1.0 + share) * grip[1]);
        Slope {
            alpha,
            by_motion: from_fn(|arm| by_motion.map(|column| column[arm])),
            by_unknowns,
            haste: looseness * (a + b + square(omega1) + square(omega2))
                + alpha[0].abs()
                + alpha[1].abs()
                + square(sticking),
        }
    }
}
