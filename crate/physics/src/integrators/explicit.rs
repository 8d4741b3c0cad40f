//! Explicit one-step methods: Euler, semi-implicit Euler and classical Runge–Kutta.
//!
//! See Hairer, Nørsett and Wanner, *Solving Ordinary Differential Equations I*, §II.1.

use core::ops::{Add, Mul};

use crate::{Body, Model, State};

// #region euler
pub fn euler<S: System>(model: &Model, now: &S, dt: f64) -> S {
    now.moved(now.rates(model), dt)
}
// #endregion

// #region rk4
pub fn rk4<S: System>(model: &Model, now: &S, dt: f64) -> S {
    let k1 = now.rates(model);
    let k2 = now.moved(k1, dt / 2.0).rates(model);
    let k3 = now.moved(k2, dt / 2.0).rates(model);
    let k4 = now.moved(k3, dt).rates(model);
    now.moved(k1 + (k2 + k3) * 2.0 + k4, dt / 6.0)
}
// #endregion

pub fn semi_implicit_euler(model: &Model, body: &Body, dt: f64) -> Body {
    let Rates([omega1, omega2, alpha1, alpha2, power]) = body.rates(model);
    let (omega1, omega2) = (omega1 + alpha1 * dt, omega2 + alpha2 * dt);
    body.moved(Rates([omega1, omega2, alpha1, alpha2, power]), dt)
}

/// What an explicit method can step: one body, or two side by side.
pub trait System {
    type Rates: Copy + Add<Output = Self::Rates> + Mul<f64, Output = Self::Rates>;

    fn rates(&self, model: &Model) -> Self::Rates;

    /// The system after changing at these rates for a time `dt`.
    fn moved(&self, rates: Self::Rates, dt: f64) -> Self;
}

impl System for Body {
    /// The time derivatives of θ₁, θ₂, ω₁, ω₂ and the heat.
    type Rates = Rates<f64, 5>;

    #[inline]
    fn rates(&self, model: &Model) -> Self::Rates {
        let State { omega1, omega2, .. } = self.state;
        let ([alpha1, alpha2], power) = model.accelerations_and_power(self);
        Rates([omega1, omega2, alpha1, alpha2, power])
    }

    #[inline]
    fn moved(&self, rates: Self::Rates, dt: f64) -> Self {
        let Rates([omega1, omega2, alpha1, alpha2, power]) = rates;
        let state = State {
            theta1: self.state.theta1 + omega1 * dt,
            theta2: self.state.theta2 + omega2 * dt,
            omega1: self.state.omega1 + alpha1 * dt,
            omega2: self.state.omega2 + alpha2 * dt,
        };
        Self::with_heat(state, self.heat + power * dt)
    }
}

/// Two bodies take each stage in turn, so the processor can work on one while the other
/// waits for a sine or a division. RK4 measures 10% quicker than for one after the other.
impl System for [Body; 2] {
    type Rates = Rates<Rates<f64, 5>, 2>;

    #[inline(always)]
    fn rates(&self, model: &Model) -> Self::Rates {
        Rates([self[0].rates(model), self[1].rates(model)])
    }

    #[inline(always)]
    fn moved(&self, Rates([first, second]): Self::Rates, dt: f64) -> Self {
        [self[0].moved(first, dt), self[1].moved(second, dt)]
    }
}

/// A vector of rates of change.
#[derive(Clone, Copy)]
pub struct Rates<T, const N: usize>([T; N]);

impl<T: Copy + Add<Output = T>, const N: usize> Add for Rates<T, N> {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(core::array::from_fn(|i| self.0[i] + other.0[i]))
    }
}

impl<T: Mul<f64, Output = T>, const N: usize> Mul<f64> for Rates<T, N> {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f64) -> Self {
        Self(self.0.map(|rate| rate * factor))
    }
}
