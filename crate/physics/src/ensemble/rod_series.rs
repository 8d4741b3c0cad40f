//! One Taylor step of one pendulum, with its two rods in the two lanes of a register.
//!
//! Each rod is a unit vector, constrained by its tension (a Lagrange multiplier). That
//! takes fewer products of series than the equations in angles. The numbers in
//! parentheses refer to the equations in `docs/methods/flip-map.md`.
//!
//! With other [`RodLanes`], the same step also moves a neighbour or a derivative.

use wide::f64x2;

use super::rod_lanes::RodLanes;
use super::rods::{Deviation, Rods};
use crate::Model;
use crate::model::Coefficients;

/// The coefficients of one power of time. Term 0 is (1, 0, 0), and is not stored.
#[derive(Clone, Copy, Debug, Default)]
struct Term<T> {
    /// The unit vector's component along the rod's direction at the start of the step.
    x: T,
    /// Its component perpendicular to that direction.
    y: T,
    /// The tension times t². That shift of two terms lets all three sums use the same
    /// pairs of indices.
    p: T,
}

/// The series of both rods, with `TERMS` terms from the constant one up.
#[derive(Clone, Debug)]
pub(crate) struct RodSeries<const TERMS: usize, T = f64x2> {
    pub start: Rods<T>,
    /// C: the factor by which the other rod's tension acts on each rod.
    coupling: f64x2,
    /// G: gravity's term in each rod's equation.
    gravity: f64x2,
    /// m₁ / M
    upper_share: f64,
    /// γ
    damping: f64,
    /// For term n: n (n − 1), its inverse, and n γ.
    factors: [[f64x2; 3]; TERMS],
    terms: [Term<T>; TERMS],
}

impl<const TERMS: usize, T: RodLanes> RodSeries<TERMS, T> {
    pub fn new(model: &Model) -> Self {
        const { assert!(TERMS % 2 == 1, "`at` takes all terms but the first in pairs") };
        let Coefficients { m1, m2, mass, l1, l2, m2_l2, weight, g, drag, .. } =
            model.coefficients;
        let joint_gravity = (weight - m2 * g) / m1;
        Self {
            start: Rods::default(),
            coupling: [m2_l2 / (mass * l1), l1 / l2].into(),
            gravity: [joint_gravity / l1, (g - joint_gravity) / l2].into(),
            upper_share: m1 / mass,
            damping: drag.decay_rate(),
            factors: core::array::from_fn(|n| {
                let (n, factor) = (n as f64, n as f64 * (n as f64 - 1.0));
                [factor, 1.0 / factor, n * drag.decay_rate()].map(f64x2::splat)
            }),
            terms: [Term::default(); TERMS],
        }
    }

    /// Computes the terms about `start`. Returns the step length, s, at which the last
    /// of them are as small as the tolerance.
    #[inline(never)] // Inlined, the flip search measures 7% slower.
    pub fn expand(&mut self, tolerance: f64) -> f64 {
        let Self { start: Rods { sin, cos, omega }, gravity, damping, .. } = *self;
        let [c, s, inverse] = self.bend();
        let terms = &mut self.terms;
        let [half, damping] = [0.5, damping].map(f64x2::splat);

        terms[1].y = omega;
        // Keep apart what depends on the latest term: gravity, drag and the products
        // with term 1. The processor can then start on the other products
        // before it is known.
        let (mut ex, mut ey) = (cos * gravity, sin * -gravity - omega * damping);
        let (mut latest_square, mut latest_fy) = (omega * half * omega, T::default());
        for n in 2..TERMS {
            // (2) and (3). Each pair of terms is read once, for all three sums.
            let [mut square, mut fx, mut fy] = [T::default(); 3];
            if n % 2 == 0 && n > 2 {
                let Term { x, y, p } = terms[n / 2];
                (square, fx, fy) = ((x * x + y * y) * half, p * x, p * y);
            }
            for j in 2..n.div_ceil(2) {
                let (a, b) = (terms[j], terms[n - j]);
                square = square + (a.x * b.x + a.y * b.y);
                fx = fx + (a.p * b.x + b.p * a.x);
                fy = fy + (a.p * b.y + b.p * a.y);
            }
            let (square, fy) = (square + latest_square, fy + latest_fy);

            // (4) and (5).
            let [factor, per_factor, slowing] = self.factors[n];
            let rest = square * factor + (s * fy.other() + ex);
            let pull = (rest + c * rest.other()) * inverse;
            let y = (c * fy.other() - fy + ey - s * pull.other()) * per_factor;
            let p = pull - fx;
            terms[n] = Term { x: -square, y, p };

            (ex, ey) = (square * slowing, y * -slowing);
            (latest_square, latest_fy) = (omega * y, omega * p);
        }
        self.length(tolerance)
    }

    /// c and s at `start`, and 1 / (1 − c c̄), which solves (4).
    #[inline]
    fn bend(&self) -> [T; 3] {
        let Rods { sin, cos, .. } = self.start;
        let c = (cos * cos.other() + sin * sin.other()) * self.coupling;
        let s = (sin * cos.other() - cos * sin.other()) * self.coupling;
        // This form keeps its digits when the upper mass is light.
        [c, s, (T::from(f64x2::splat(self.upper_share)) - s * s.other()).recip()]
    }

    fn length(&self, tolerance: f64) -> f64 {
        // A float's bit pattern approximates its logarithm, closely enough
        // for a step length.
        let log = |value: f64| value.to_bits() as i64 - 1_f64.to_bits() as i64;
        let log_length = |n: usize| {
            let Term { x, y, .. } = self.terms[n];
            let size = (x.pendulum().abs() + y.pendulum().abs()).reduce_add();
            (log(tolerance) - log(size)) / n as i64
        };
        // Use the last two terms, because from rest every other term is zero.
        let least = log_length(TERMS - 1).min(log_length(TERMS - 2));
        f64::from_bits(1_f64.to_bits().wrapping_add_signed(least))
    }

    /// The rods at a time since `start`.
    pub fn at(&self, time: f64) -> Rods<T> {
        let [time, half, one] = [time, 0.5, 1.0].map(f64x2::splat);
        // Horner's rule in t², with derivatives. The odd and even terms are summed
        // separately, so that the processor can overlap the two sums.
        let t2 = time * time;
        let horner = |[x, y, dx, dy]: [T; 4], term: &Term<T>| {
            [x * t2 + term.x, y * t2 + term.y, dx * t2 + x, dy * t2 + y]
        };
        let [mut odd, mut even] = [[T::default(); 4]; 2];
        for pair in self.terms[1..].chunks_exact(2).rev() {
            (odd, even) = (horner(odd, &pair[0]), horner(even, &pair[1]));
        }
        let [[x, dx], [y, dy]] = [0, 1].map(|i| {
            let slope = even[i] + (odd[i + 2] + even[i + 2] * time) * time;
            [(odd[i] + even[i] * time) * time, odd[i] + slope * (2.0 * time)]
        });

        // Correct the small change that rounding has made to the vector's length.
        let Rods { sin, cos, .. } = self.start;
        let stretch = x - (sin * sin + cos * cos - one.into()) * half;
        Rods {
            sin: sin + (sin * stretch + cos * y),
            cos: cos + (cos * stretch - sin * y),
            omega: dy + (x * dy - y * dx),
        }
    }
}

impl<const TERMS: usize> RodSeries<TERMS> {
    /// How a small deviation from `start` changes the angular accelerations: (6).
    #[inline]
    pub fn response(&self) -> impl Fn(Deviation) -> f64x2 {
        let Self { start: Rods { sin, cos, omega }, gravity, damping, .. } = *self;
        let [c, s, inverse] = self.bend();
        let other_pull = self.terms[2].p.other();
        move |by| {
            let turned_pull = (by.angle - by.angle.other()) * other_pull;
            let weight = gravity * by.angle;
            let rest = 2.0 * omega * by.omega - weight * sin - s * turned_pull;
            let pull = (rest + c * rest.other()) * inverse;
            -(c * turned_pull + s * pull.other() + weight * cos + damping * by.omega)
        }
    }
}
