//! Helpers that several test modules share: fixtures, runs and random inputs.

use pendulum_physics::{Arms, Integrator, Model, Params, Run, State, Twin, TwinSetup};
use proptest::prelude::*;
use serde_json::Value;

pub const INTEGRATORS: [Integrator; 5] = [
    Integrator::Rk4,
    Integrator::SemiImplicitEuler,
    Integrator::Euler,
    Integrator::Gauss,
    Integrator::Taylor,
];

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

pub fn fixture(name: &str) -> Value {
    let path =
        format!("{}/../../tests/fixtures/{name}.json", env!("CARGO_MANIFEST_DIR"));
    serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap()
}

pub fn list(value: &Value) -> &[Value] {
    let items = value.as_array().unwrap();
    assert!(!items.is_empty());
    items
}

pub fn numbers<const N: usize>(value: &Value, keys: [&str; N]) -> [f64; N] {
    keys.map(|key| value[key].as_f64().unwrap())
}

pub fn params(case: &Value) -> Params {
    let [m1, m2, l1, l2, g] = numbers(&case["params"], ["m1", "m2", "l1", "l2", "g"]);
    Params { m1, m2, l1, l2, g, damping: 0.0 }
}

pub fn state(value: &Value) -> State {
    let [theta1, theta2, omega1, omega2] =
        numbers(value, ["theta1", "theta2", "omega1", "omega2"]);
    State { theta1, theta2, omega1, omega2 }
}

pub fn setup(case: &Value) -> TwinSetup {
    TwinSetup { start: state(&case["start"]), ..TwinSetup::default() }
}

pub fn any_params() -> impl Strategy<Value = Params> {
    (0.5..5.0, 0.5..5.0, 0.4..1.6, 0.4..1.6, 0.0..25.0)
        .prop_map(|(m1, m2, l1, l2, g)| Params { m1, m2, l1, l2, g, damping: 0.0 })
}

/// Real arms, in gravity and without friction.
pub fn any_real_arms() -> impl Strategy<Value = Model> {
    let arms = (0.2..1.0, 0.2..1.0, 0.0..0.25, 0.0..0.25)
        .prop_map(|(c1, c2, i1, i2)| Arms { c1, c2, i1, i2, ..Arms::default() });
    (any_params(), 3.0..25.0, arms).prop_map(|(params, g, arms)| {
        Model::with_arms(Params { g, ..params }, arms).unwrap()
    })
}

pub fn default_model() -> Model {
    Model::new(Params::default()).unwrap()
}

pub fn equal_bars() -> Model {
    Model::with_arms(Params { l2: 1.0, ..Params::default() }, Arms::UNIFORM_BARS)
        .unwrap()
}

pub fn any_state() -> impl Strategy<Value = State> {
    (-7.0..7.0, -7.0..7.0, -15.0..15.0, -15.0..15.0).prop_map(
        |(theta1, theta2, omega1, omega2)| State { theta1, theta2, omega1, omega2 },
    )
}

pub fn mirror(state: State) -> State {
    let State { theta1, theta2, omega1, omega2 } = state;
    State { theta1: -theta1, theta2: -theta2, omega1: -omega1, omega2: -omega2 }
}
