//! Rigid arms and friction: against independent solutions, and against their laws.

use crate::common::{
    INTEGRATORS, angle_error, any_params, any_state, fixture, list, mirror, numbers,
    state,
};
use pendulum_physics::{
    Arms, Body, Cloud, CloudSetup, EnergyShell, FlipSearch, Horizon, Integrator,
    Lyapunov, Model, Params, PoincareSection, Precision, ReferenceSolution, Run, State,
    TaylorRun, Twin, TwinSetup, Verdict,
};
use proptest::prelude::*;
use serde_json::Value;

const LOPSIDED: Arms =
    Arms { c1: 0.3, c2: 0.7, i1: 0.2, i2: 0.05, ..Arms::UNIFORM_BARS };

/// A case names only what differs from the defaults.
fn pendulum(case: &Value) -> (Model, State) {
    let get = |key: &str, usual| case["params"][key].as_f64().unwrap_or(usual);
    let [m1, m2, l1, c1, c2] = ["m1", "m2", "l1", "c1", "c2"].map(|key| get(key, 1.0));
    let [damping, i1, i2, b1, b2, f1, f2, a1, a2] =
        ["damping", "i1", "i2", "b1", "b2", "f1", "f2", "a1", "a2"]
            .map(|key| get(key, 0.0));
    let params = Params { m1, m2, l1, l2: get("l2", 0.8), g: get("g", 9.8), damping };
    let model = Model::with_arms(params, Arms { c1, c2, i1, i2, b1, b2, f1, f2 });
    (model.unwrap(), State::from_degrees(a1, a2))
}

fn case(name: &str) -> Value {
    list(&fixture("bodies")["cases"])
        .iter()
        .find(|case| case["name"] == name)
        .unwrap()
        .clone()
}

fn with(arms: Arms) -> Model {
    Model::with_arms(Params::default(), arms).unwrap()
}

fn run(model: Model, start: State, integrator: Integrator, dt: f64, time: f64) -> Twin {
    let mut twin =
        Twin::new(model, TwinSetup { start, offset: 0.0, integrator, dt }).unwrap();
    twin.advance_to(time).unwrap();
    twin
}

/// Holds a solver's angles and heat to every sample at which errors are still small.
fn follows_the_true_motion<S: FnMut(f64) -> Body>(
    name: &str,
    limit: f64,
    solver: impl Fn(Model, State) -> S,
) {
    let (mut compared, mut worst, mut worst_heat) = (0, 0.0_f64, 0.0_f64);
    for case in list(&fixture("bodies")["cases"]) {
        let (model, start) = pendulum(case);
        let mut body_at = solver(model, start);
        for sample in list(&case["samples"]) {
            let [t, heat, gain] = numbers(sample, ["t", "heat", "amplification"]);
            if gain < 1e4 {
                let body = body_at(t);
                let error = angle_error(body.state(), state(sample));
                let heat_error = (body.heat() - heat).abs();
                assert!(
                    error < limit && heat_error < limit,
                    "{name}: {body:?} is not {sample}"
                );
                (worst, worst_heat) = (worst.max(error), worst_heat.max(heat_error));
                compared += 1;
            }
        }
    }
    println!("{name}, {compared} samples: {worst:e} rad and {worst_heat:e} J");
    assert!(compared >= 20);
}

#[test]
fn the_accurate_methods_follow_the_true_motion_and_its_heat() {
    for (integrator, limit) in [
        (Integrator::Rk4, 1e-7),
        (Integrator::Gauss, 1e-7),
        (Integrator::Taylor, 1e-10),
    ] {
        follows_the_true_motion(&format!("{integrator:?}"), limit, |model, start| {
            let mut twin = run(model, start, integrator, 1e-4, 0.0);
            move |time| twin.advance_to(time).map(|()| *twin.pendulum()).unwrap()
        });
    }
    follows_the_true_motion("ReferenceSolution", 1e-10, |model, start| {
        let mut truth = ReferenceSolution::new(model, start).unwrap();
        move |time| truth.at(time).unwrap()
    });
}

#[test]
fn energies_and_modes_are_the_true_ones() {
    for case in list(&fixture("bodies")["cases"]) {
        let (model, start) = pendulum(case);
        let [energy] = numbers(case, ["energy"]);
        assert!((model.energy(&Body::new(start)) - energy).abs() < 1e-13);
        for (mode, truth) in model.normal_modes().iter().zip(list(&case["modes"])) {
            let [omega, shape] = numbers(truth, ["omega", "shape"]);
            assert!(
                (mode.omega - omega).abs() < 1e-12
                    && (mode.shape - shape).abs() < 1e-12
            );
        }
    }
}

#[test]
fn each_integrator_keeps_its_order_with_friction() {
    let case = case("bench_rig_dry");
    let ((model, start), sample) = (pendulum(&case), &case["samples"][0]);
    let [time, heat] = numbers(sample, ["t", "heat"]);
    for (integrator, dt, expected) in [
        (Integrator::Rk4, 5e-4, 4.0),
        (Integrator::Gauss, 5e-4, 4.0),
        (Integrator::SemiImplicitEuler, 2e-5, 1.0),
        (Integrator::Euler, 2e-5, 1.0),
    ] {
        let error = |dt| {
            let body = *run(model, start, integrator, dt, time).pendulum();
            angle_error(body.state(), state(sample)) + (body.heat() - heat).abs()
        };
        let order = (error(dt) / error(dt / 2.0)).log2();
        // It is higher while the steps are still coming to resolve each reversal.
        assert!(order > expected - 0.1, "{integrator:?} has order {order}");
    }
}

fn any_arms() -> impl Strategy<Value = Arms> {
    let shape = (0.2..2.0, 0.2..2.0, 0.0..0.5, 0.0..0.5);
    (shape, prop::array::uniform4(0.0..0.05)).prop_map(
        |((c1, c2, i1, i2), [b1, b2, f1, f2])| Arms { c1, c2, i1, i2, b1, b2, f1, f2 },
    )
}

proptest! {
    #[test]
    fn the_accelerations_solve_lagranges_equations(
        params in any_params(), arms in any_arms(), state in any_state(),
    ) {
        let Params { m1, m2, l1, l2, g, .. } = params;
        let Arms { c1, c2, i1, i2, b1, b2, f1, f2 } = arms;
        let State { theta1, theta2, omega1: w1, omega2: w2 } = state;
        let a = (m1 * (c1 * c1 + i1) + m2) * l1 * l1;
        let (b, c) = (m2 * c2 * l1 * l2, m2 * (c2 * c2 + i2) * l2 * l2);
        let (g1, g2) = (g * (m1 * c1 + m2) * l1, g * m2 * c2 * l2);
        let sign = |w: f64| w / w.hypot(0.1);
        let (tau1, tau2) = (b1 * w1 + f1 * sign(w1), b2 * (w2 - w1) + f2 * sign(w2 - w1));
        let (sin, cos) = (theta1 - theta2).sin_cos();

        let (model, body) = (Model::with_arms(params, arms).unwrap(), Body::new(state));
        let [alpha1, alpha2] = model.accelerations(&body);
        let [upper, lower] = model.kinetic_energies(&body);
        for (found, expected) in [
            (a * alpha1 + b * cos * alpha2, -b * w2 * w2 * sin - g1 * theta1.sin() - tau1 + tau2),
            (b * cos * alpha1 + c * alpha2, b * w1 * w1 * sin - g2 * theta2.sin() - tau2),
            (model.dissipated_power(&body), tau1 * w1 + tau2 * (w2 - w1)),
            (model.well_depth(), g1 + g2),
            (upper, 0.5 * (a - m2 * l1 * l1) * w1 * w1),
            (upper + lower, model.kinetic_energy(&body)),
        ] {
            prop_assert!((found - expected).abs() < 1e-9 * (1.0 + expected.abs()));
        }
    }

    #[test]
    fn a_mirrored_start_gives_the_mirrored_motion_and_the_same_heat(
        params in any_params(), arms in any_arms(), start in any_state(),
    ) {
        let model = Model::with_arms(params, arms).unwrap();
        for integrator in INTEGRATORS {
            let end = |start| *run(model, start, integrator, 1e-4, 0.01).pendulum();
            let (end, mirrored) = (end(start), end(mirror(start)));
            prop_assert_eq!(mirrored.state(), mirror(end.state()));
            prop_assert_eq!(mirrored.heat(), end.heat());
        }
    }

    #[test]
    fn what_the_motion_loses_turns_up_as_heat(
        params in any_params(), arms in any_arms(), start in any_state(), damping in 0.0..0.5,
    ) {
        let model = Model::with_arms(Params { damping, ..params }, arms).unwrap();
        let twin = run(model, start, Integrator::Taylor, 1.0, 0.3);
        prop_assert!(twin.pendulum().heat() > 0.0 && twin.worst_drift() < 1e-13);
    }
}

#[test]
fn a_point_mass_part_way_along_the_lower_arm_is_a_shorter_rod() {
    let start = State::from_degrees(120.0, -20.0);
    let shorter = Model::new(Params { l2: 0.4, ..Params::default() }).unwrap();
    let half_way = with(Arms { c2: 0.5, ..Arms::default() });
    for integrator in INTEGRATORS {
        let end = |model| run(model, start, integrator, 1e-4, 2.0).pendulum().state();
        assert_eq!(end(half_way), end(shorter));
    }
}

#[test]
fn arms_with_a_kappa_of_one_move_as_point_masses() {
    // c₁² + i₁ = c₁, so κ = 1. Then l₂ = gC/G₂ = ⅔ × 0.8 m, and m₂/M = B²/AC = ½.
    let arms = with(Arms { i1: 0.25, ..Arms::UNIFORM_BARS });
    let points = Model::new(Params { l2: 1.6 / 3.0, ..Params::default() }).unwrap();
    let start = State::from_degrees(120.0, -20.0);
    let end =
        |model| run(model, start, Integrator::Taylor, 1.0, 3.0).pendulum().state();
    assert!(angle_error(end(arms), end(points)) < 1e-11);
    assert!(angle_error(end(with(Arms::UNIFORM_BARS)), end(points)) > 0.1);
}

#[test]
fn friction_at_the_elbow_alone_keeps_the_angular_momentum() {
    let arms = Arms { b2: 0.1, f2: 0.1, ..LOPSIDED };
    let model = Model::with_arms(Params { g: 0.0, ..Params::default() }, arms).unwrap();
    let start = State { omega1: 3.0, omega2: -4.0, ..State::default() };
    let total = |body: &Body| model.momenta(body).iter().sum::<f64>();
    let end = *run(model, start, Integrator::Rk4, 1e-4, 5.0).pendulum();
    assert!(end.heat() > 1.0 && (total(&end) - total(&Body::new(start))).abs() < 1e-9);
}

#[test]
fn the_step_estimate_is_about_a_taylor_step_or_less_however_stiff_the_joints() {
    let start = State::from_degrees(120.0, -20.0);
    for shape in
        [Arms::default(), LOPSIDED, Arms { c1: 0.05, c2: 0.05, ..Arms::default() }]
    {
        for [viscous, dry] in
            [[0.0, 0.0], [0.0, 1e-6], [0.0, 0.05], [0.0, 10.0], [10.0, 0.0]]
        {
            let arms = Arms { b1: viscous, b2: viscous, f1: dry, f2: dry, ..shape };
            let mut run = TaylorRun::new(with(arms), start).unwrap();
            run.advance_to(2000.0 * run.step_size()).unwrap();
            assert!(run.steps() < 4000, "{} steps for {arms:?}", run.steps());
        }
    }
}

#[test]
fn the_horizon_and_the_exponent_feel_the_arms_and_the_friction() {
    let (bars, start) = pendulum(&case("uniform_bars"));
    let mut horizon = Horizon::new(bars, TwinSetup::default()).unwrap();
    horizon.check_until(100.0);
    // Errors have grown 3 × 10⁵ times by 10 s, and 4 × 10⁸ times by 20 s.
    assert!(horizon.time().is_some_and(|time| (15.0..45.0).contains(&time)));

    let exponent = |model| {
        Lyapunov::new(model, start, 300.0)
            .unwrap()
            .advance(usize::MAX)
            .unwrap()
            .unwrap()
    };
    assert_eq!(exponent(bars).verdict, Verdict::Chaotic);
    let with_friction =
        exponent(with(Arms { b1: 0.2, f2: 0.05, ..Arms::UNIFORM_BARS }));
    assert!(with_friction.value < 0.0 && with_friction.verdict == Verdict::Regular);
}

#[test]
fn the_section_of_real_arms_keeps_to_its_energy_shell() {
    let model = with(LOPSIDED);
    let shell = EnergyShell::new(model, 0.8);
    let start = shell.start(0.4, 1.0).unwrap();
    assert!((model.energy(&Body::new(start)) + 0.2 * model.well_depth()).abs() < 1e-12);

    let crossings = PoincareSection::new(model, start).unwrap().advance(1000);
    assert!(crossings.len() >= 2);
    for crossing in &crossings[..2] {
        let found =
            run(model, start, Integrator::Rk4, 1e-4, crossing.time).pendulum().state();
        let rebuilt = shell.start(crossing.theta2, crossing.omega2).unwrap();
        assert!(
            found.gap(&rebuilt) < 1e-8 && (found.omega1 - rebuilt.omega1).abs() < 1e-7
        );
    }
}

#[test]
fn a_cloud_of_bars_follows_the_true_motion() {
    let case = case("uniform_bars");
    let ((model, start), sample) = (pendulum(&case), &case["samples"][3]);
    let mut cloud =
        Cloud::new(model, CloudSetup { start, offset: 0.0, count: 3, dt: 1e-4 })
            .unwrap();
    cloud.advance_to(sample["t"].as_f64().unwrap()).unwrap();
    assert!(
        cloud.states().unwrap().iter().all(|found| found.gap(&state(sample)) < 1e-9)
    );
}

#[test]
fn the_usual_step_finds_the_true_flips_at_the_corners_of_the_arms() {
    let starts = [[170.0, 100.0], [-107.0, 150.0], [100.0, 175.0], [150.0, -140.0]]
        .map(|[a1, a2]| State::from_degrees(a1, a2));
    let mut compared = 0;
    for corner in 0..16 {
        let end = |bit: usize, ends: [f64; 2]| ends[corner >> bit & 1];
        let [c1, c2] = [0, 1].map(|bit| end(bit, [0.1, 2.0]));
        let [i1, i2] = [2, 3].map(|bit| end(bit, [0.0, 0.5]));
        let model = with(Arms { c1, c2, i1, i2, ..Arms::default() });
        let dt = model.ensemble_step(State::default());
        for precision in [Precision::F32, Precision::F64] {
            let mut search =
                FlipSearch::new(model, starts.into(), 3.0, dt, precision).unwrap();
            while !search.advance(1000) {}
            for (start, &found) in starts.iter().zip(search.times()) {
                match TaylorRun::new(model, *start)
                    .unwrap()
                    .advance_to_flip(3.0)
                    .unwrap()
                {
                    Some(truth) => assert!((f64::from(found) - truth).abs() < 2e-3),
                    None => assert_eq!(found, f32::INFINITY),
                }
                compared += usize::from(found.is_finite());
            }
        }
    }
    assert!(compared > 50, "{compared}");
}

#[test]
fn a_flip_takes_the_energy_of_the_easier_arm_upright() {
    let model = with(LOPSIDED);
    let can_flip = |a2| model.can_flip(&Body::new(State::at_rest(0.7, a2)));
    let edge = model.flip_edges(0.7)[1].unwrap();
    let upright = model.energy(&Body::new(State::from_degrees(0.0, 180.0)));
    assert!(
        (model.energy(&Body::new(State::at_rest(0.7, edge))) - upright).abs() < 1e-12
    );
    assert!(can_flip(edge + 1e-6) && !can_flip(edge - 1e-6));
}

#[test]
fn what_makes_no_sense_is_refused_by_name() {
    let usual = Arms::default();
    for (name, arms) in [
        ("c1", Arms { c1: 0.0, ..usual }),
        ("c2", Arms { c2: f64::NAN, ..usual }),
        ("i1", Arms { i1: -0.1, ..usual }),
        ("i2", Arms { i2: f64::INFINITY, ..usual }),
        ("b1", Arms { b1: -1.0, ..usual }),
        ("b2", Arms { b2: -1.0, ..usual }),
        ("f1", Arms { f1: -1.0, ..usual }),
        ("f2", Arms { f2: -1.0, ..usual }),
    ] {
        assert_eq!(Model::with_arms(Params::default(), arms).unwrap_err().name, name);
    }

    let (with_friction, start) = (with(Arms { f2: 1e-3, ..usual }), State::default());
    let setup = CloudSetup { start, offset: 0.0, count: 1, dt: 0.005 };
    let search =
        FlipSearch::new(with_friction, vec![start], 1.0, 0.005, Precision::F32);
    for error in [Cloud::new(with_friction, setup).unwrap_err(), search.unwrap_err()] {
        assert_eq!(
            error.to_string(),
            "b1, b2, f1 and f2 must be zero for a cloud or a map"
        );
    }
}
