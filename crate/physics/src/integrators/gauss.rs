//! The two-stage Gauss–Legendre method, on the angles and their momenta.
//!
//! The method is symplectic only in canonical variables, so each step converts the
//! angular velocities to momenta, and back. See Hairer, Lubich and Wanner, *Geometric
//! Numerical Integration* (2006), §II.1.3 and §VI.4.

use crate::model::Coefficients;
use crate::{Body, Model, State};

/// The canonical variables θ₁, θ₂, p₁ and p₂, and the heat; or their time derivatives.
type Canonical = [f64; 5];

/// √3 / 6: the distance of each stage from the middle of the step.
const NODE_OFFSET: f64 = 0.288_675_134_594_812_9;
/// The matrix of the Butcher tableau.
const BUTCHER: [[f64; 2]; 2] = [[0.25, 0.25 - NODE_OFFSET], [0.25 + NODE_OFFSET, 0.25]];
const MAX_ITERATIONS: usize = 100;

/// The body `dt` later. It is not finite if the iteration does not converge.
pub(crate) fn step(model: &Model, body: &Body, dt: f64) -> Body {
    let [p1, p2] = model.momenta(body);
    let from = [body.state.theta1, body.state.theta2, p1, p2, body.heat];
    let moved = |slopes: &[Canonical; 2], [a, b]: [f64; 2]| -> Canonical {
        core::array::from_fn(|i| from[i] + dt * (a * slopes[0][i] + b * slopes[1][i]))
    };

    // The stages are implicit. Solve for them by fixed-point iteration, until the
    // change is down to rounding.
    let mut slopes = [rates(model, body); 2];
    let mut last_change = f64::INFINITY;
    for _ in 0..MAX_ITERATIONS {
        let better =
            BUTCHER.map(|row| rates(model, &body_at(model, moved(&slopes, row))));
        let change = difference(model, &slopes, &better);
        slopes = better;
        if change <= f64::EPSILON || (change < 1e-10 && change >= last_change) {
            return body_at(model, moved(&slopes, [0.5, 0.5]));
        }
        last_change = change;
    }
    Body::new(State::at_rest(f64::NAN, f64::NAN))
}

/// Hamilton's equations, with drag and friction.
#[inline]
fn rates(model: &Model, body: &Body) -> Canonical {
    let Coefficients { l1, m2_l2, weight, g, drag, friction, .. } = model.coefficients;
    let State { omega1, omega2, .. } = body.state;
    let coupling = m2_l2 * l1 * omega1 * omega2 * body.sines.of_difference().0;
    let lossless = [
        -coupling - weight * l1 * body.sines.sin1,
        coupling - m2_l2 * g * body.sines.sin2,
    ];
    let [torque1, torque2] = drag.apply(lossless, model.momenta(body));
    let power = drag.power(2.0 * model.kinetic_energy(body));
    let Some(friction) = friction else {
        return [omega1, omega2, torque1, torque2, power];
    };
    let ([extra1, extra2], extra_power) = friction.torques_and_power([omega1, omega2]);
    [omega1, omega2, torque1 + extra1, torque2 + extra2, power + extra_power]
}

#[inline]
fn body_at(model: &Model, [theta1, theta2, p1, p2, heat]: Canonical) -> Body {
    let mut body = Body::with_heat(State::at_rest(theta1, theta2), heat);
    [body.state.omega1, body.state.omega2] =
        model.coefficients.solve_mass_matrix(&body.sines, [p1, p2]);
    body
}

/// The relative difference between two iterates, summed over velocities and torques.
#[inline]
fn difference(model: &Model, a: &[Canonical; 2], b: &[Canonical; 2]) -> f64 {
    let relative = |variables: [usize; 2], floor: f64| {
        let (mut change, mut size) = (0.0, floor + f64::MIN_POSITIVE);
        for (a, b) in a.iter().zip(b) {
            for i in variables {
                change += (a[i] - b[i]).abs();
                size += b[i].abs();
            }
        }
        change / size
    };
    let Coefficients { l1, m2_l2, g, .. } = model.coefficients;
    let torque = model.well_depth() + m2_l2 * l1 * (b[0][0] * b[0][1]).abs();
    relative([0, 1], libm::sqrt(g / l1)) + relative([2, 3], torque)
}
