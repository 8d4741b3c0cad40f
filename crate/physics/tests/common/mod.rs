#![allow(dead_code, reason = "each test file uses some of these")]

use pendulum_physics::{Integrator, Model, Params, Run, State, Twin, TwinSetup};

pub const INTEGRATORS: [Integrator; 2] =
    [Integrator::Rk4, Integrator::SemiImplicitEuler];

pub fn twin(params: Params, setup: TwinSetup) -> Twin {
    Twin::new(Model::new(params).unwrap(), setup).unwrap()
}

pub fn twin_at(params: Params, setup: TwinSetup, time: f64) -> Twin {
    let mut twin = twin(params, setup);
    twin.advance_to(time).unwrap();
    twin
}

/// The larger angle difference, whole turns included.
pub fn angle_error(a: State, b: State) -> f64 {
    (a.theta1 - b.theta1).abs().max((a.theta2 - b.theta2).abs())
}
