//! The recurrences that give each Taylor term of the motion from the earlier terms.
//!
//! They use the equations in momenta, which need fewer products of series and no
//! division by a series. The numbers in parentheses refer to the equations in
//! `docs/methods/taylor.md`.

use super::friction::FrictionSeries;
use super::scalar::Scalar;
use crate::model::{Coefficients, Sines};

/// Given term 0 of θ₁, θ₂, ω₁, ω₂ and the heat, computes their other terms. Returns the
/// terms of sin θ₁, cos θ₁, sin θ₂ and cos θ₂.
#[inline]
pub(super) fn fill_terms<T: Scalar, const N: usize>(
    coefficients: &Coefficients<T>,
    [theta1, theta2, omega1, omega2, heat]: &mut [[T; N]; 5],
) -> [[T; N]; 4] {
    let Coefficients { m1, m2, mass, l1, l2, m2_l2, weight, g, drag, friction, .. } =
        *coefficients;
    let mut joints = friction.map(|friction| FrictionSeries::new(friction, N));
    let (zero, one) = (T::default(), T::from(1.0));
    // The sine and cosine of θ₁, of θ₂ and of Δ.
    let [mut s1, mut c1, mut s2, mut c2, mut sd, mut cd] = [[zero; N]; 6];
    // The scaled momenta; ω₁ω₂; and ω₁ − ω₂.
    let [mut q1, mut q2, mut product, mut relative] = [[zero; N]; 4];

    ((s1[0], c1[0]), (s2[0], c2[0])) = (theta1[0].sin_cos(), theta2[0].sin_cos());
    let sines = Sines { sin1: s1[0], cos1: c1[0], sin2: s2[0], cos2: c2[0] };
    (sd[0], cd[0]) = sines.of_difference();
    let d = m1 + m2 * sd[0] * sd[0];
    let (inverse1, inverse2) = (one / (l1 * d), one / (l2 * d));
    // The latest terms of ω₁ cos Δ and ω₂ cos Δ.
    let (mut along1, mut along2) = (cd[0] * omega1[0], cd[0] * omega2[0]);
    // (1) The momenta.
    q1[0] = mass * l1 * omega1[0] + m2_l2 * along2;
    q2[0] = l2 * omega2[0] + l1 * along1;

    for k in 0..N - 1 {
        let (next, scale) = (k + 1, one / T::from((k + 1) as f64));

        // (3) The sines and cosines. Six products share a loop, so that the processor
        // can overlap them.
        relative[k] = omega1[k] - omega2[k];
        let mut sums = [zero; 6];
        for (j, i) in (0..=k).zip((0..=k).rev()) {
            let (w1, w2) = (omega1[j], omega2[j]);
            sums = [
                sums[0] + c1[i] * w1,
                sums[1] + s1[i] * w1,
                sums[2] + c2[i] * w2,
                sums[3] + s2[i] * w2,
                sums[4] + sd[i] * relative[j],
                sums[5] + omega2[i] * w1,
            ];
        }
        (s1[next], c1[next]) = (sums[0] * scale, -sums[1] * scale);
        (s2[next], c2[next]) = (sums[2] * scale, -sums[3] * scale);
        (sd[next], cd[next]) = ((along1 - along2) * scale, -sums[4] * scale);
        product[k] = sums[5];

        let [mut coupling, mut known1, mut known2] = [zero; 3];
        for (j, i) in (0..=k).zip((0..=k).rev()) {
            coupling = coupling + sd[i] * product[j];
            known1 = known1 + cd[i + 1] * omega1[j];
            known2 = known2 + cd[i + 1] * omega2[j];
        }

        // (4) The momenta, from their rates of change (2).
        let lossless = [-m2_l2 * coupling - weight * s1[k], l1 * coupling - g * s2[k]];
        let [mut rate1, mut rate2] = drag.apply(lossless, [q1[k], q2[k]]);
        let mut power = zero;
        if let Some(joints) = &mut joints {
            let ([torque1, torque2], friction_power) =
                joints.next([omega1[k], omega2[k]]);
            (rate1, rate2, power) =
                (rate1 + torque1 / l1, rate2 + torque2 / m2_l2, friction_power);
        }
        (q1[next], q2[next]) = (rate1 * scale, rate2 * scale);

        // (5) The angular velocities that give those momenta.
        let (f1, f2) = (q1[next] - m2_l2 * known2, q2[next] - l1 * known1);
        omega1[next] = (f1 - m2 * f2 * cd[0]) * inverse1;
        omega2[next] = (mass * f2 - f1 * cd[0]) * inverse2;
        along1 = known1 + cd[0] * omega1[next];
        along2 = known2 + cd[0] * omega2[next];

        // (6) The angles and the heat.
        (theta1[next], theta2[next]) = (omega1[k] * scale, omega2[k] * scale);
        if drag.any() {
            let twice_kinetic = (0..=k).fold(zero, |sum, j| {
                sum + l1 * q1[j] * omega1[k - j] + m2_l2 * q2[j] * omega2[k - j]
            });
            power = power + drag.power(twice_kinetic);
        }
        heat[next] = power * scale;
    }
    [s1, c1, s2, c2]
}
