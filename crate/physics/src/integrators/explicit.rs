//! Explicit one-step methods: Euler, semi-implicit Euler and classical Runge–Kutta.
//!
//! See Hairer, Nørsett and Wanner, *Solving Ordinary Differential Equations I*, §II.1.

use core::ops::{Add, Mul};

use crate::{Body, Model, State};

// #region euler
pub fn euler(model: &Model, body: &Body, dt: f64) -> Body {
    moved(body, rates(model, body), dt)
}
// #endregion

// #region rk4
pub fn rk4(model: &Model, body: &Body, dt: f64) -> Body {
    let k1 = rates(model, body);
    let k2 = rates(model, &moved(body, k1, dt / 2.0));
    let k3 = rates(model, &moved(body, k2, dt / 2.0));
    let k4 = rates(model, &moved(body, k3, dt));
    moved(body, k1 + (k2 + k3) * 2.0 + k4, dt / 6.0)
}
// #endregion

pub fn semi_implicit_euler(model: &Model, body: &Body, dt: f64) -> Body {
    let Rates([omega1, omega2, alpha1, alpha2, power]) = rates(model, body);
    let (omega1, omega2) = (omega1 + alpha1 * dt, omega2 + alpha2 * dt);
    moved(body, Rates([omega1, omega2, alpha1, alpha2, power]), dt)
}

/// The time derivatives of θ₁, θ₂, ω₁, ω₂ and the heat.
#[derive(Clone, Copy)]
struct Rates([f64; 5]);

#[inline]
fn rates(model: &Model, body: &Body) -> Rates {
    let State { omega1, omega2, .. } = body.state;
    let ([alpha1, alpha2], power) = model.accelerations_and_power(body);
    Rates([omega1, omega2, alpha1, alpha2, power])
}

/// The body after changing at these rates for a time `dt`.
#[inline]
fn moved(body: &Body, rates: Rates, dt: f64) -> Body {
    let Rates([omega1, omega2, alpha1, alpha2, power]) = rates;
    let state = State {
        theta1: body.state.theta1 + omega1 * dt,
        theta2: body.state.theta2 + omega2 * dt,
        omega1: body.state.omega1 + alpha1 * dt,
        omega2: body.state.omega2 + alpha2 * dt,
    };
    Body::with_heat(state, body.heat + power * dt)
}

impl Add for Rates {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(core::array::from_fn(|i| self.0[i] + other.0[i]))
    }
}

impl Mul<f64> for Rates {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f64) -> Self {
        Self(self.0.map(|rate| rate * factor))
    }
}
