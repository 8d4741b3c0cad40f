//! Against solutions found independently, most to 40 digits or more.

use crate::common::{
    angle_error, fixture, list, numbers, params, setup, state, twin, twin_at,
};
use pendulum_physics::{
    Body, Classic, ClassicParams, Integrator, Model, Params, Run, State, TwinSetup,
};

#[test]
fn classic_matches_its_reference() {
    for case in list(&fixture("classic")["cases"]) {
        let [g, damp, m2] = numbers(&case["params"], ["g", "damp", "m2"]);
        let mut sketch =
            Classic::new(ClassicParams { g, damp, m2 }, Classic::START).unwrap();
        for sample in list(&case["samples"]) {
            sketch.advance_to(sample["t"].as_f64().unwrap()).unwrap();
            let (found, truth) = (sketch.pendulum().state(), state(sample));
            assert_eq!(sketch.steps(), 3 * sample["tick"].as_u64().unwrap());
            assert!(angle_error(found, truth) < 1e-10, "{found:?} is not {sample}");
            assert!((found.omega1 - truth.omega1).abs() < 1e-10);
            assert!((found.omega2 - truth.omega2).abs() < 1e-10);
        }
    }
}

#[test]
fn twin_follows_the_true_motion_while_errors_stay_small() {
    let (mut compared, mut worst) = (0, 0.0_f64);
    for case in list(&fixture("trajectories")["cases"]) {
        let mut run = twin(params(case), setup(case));
        let energy = run.model().energy(run.pendulum());
        assert!((energy - case["energy"].as_f64().unwrap()).abs() < 1e-13);

        for sample in list(&case["samples"]) {
            if sample["amplification"].as_f64().is_some_and(|gain| gain < 1e4) {
                run.advance_to(sample["t"].as_f64().unwrap()).unwrap();
                let error = angle_error(run.pendulum().state(), state(sample));
                assert!(error < 1e-7, "{} is {error:e} off at {sample}", case["name"]);
                (compared, worst) = (compared + 1, worst.max(error));
            }
        }
    }
    println!("worst error of {compared} samples: {worst:e} rad");
    assert_eq!(compared, 42);
}

#[test]
fn twins_part_when_the_true_ones_do() {
    for case in list(&fixture("analysis")["twin_parting"]) {
        let [offset, truth] = numbers(case, ["offset", "t"]);
        let run = twin_at(params(case), TwinSetup { offset, ..setup(case) }, 20.0);
        let error = run.parted_at().unwrap() - truth;
        println!("parts {error:e} s after {truth} s");
        assert!(error.abs() < 2e-4);
    }
}

#[test]
fn each_integrator_converges_at_its_order() {
    let case = &fixture("trajectories")["cases"][0];
    let sample = &case["samples"][1];
    let time = sample["t"].as_f64().unwrap();
    for (integrator, expected) in [
        (Integrator::Rk4, 4.0),
        (Integrator::Gauss, 4.0),
        (Integrator::SemiImplicitEuler, 1.0),
        (Integrator::Euler, 1.0),
    ] {
        let error = |dt| {
            let run = twin_at(
                params(case),
                TwinSetup { integrator, dt, ..setup(case) },
                time,
            );
            angle_error(run.pendulum().state(), state(sample))
        };
        let order = (error(1e-3) / error(5e-4)).log2();
        println!("{integrator:?} has order {order}");
        assert!((order - expected).abs() < 0.1, "{integrator:?} has order {order}");
    }
}

#[test]
fn a_sample_between_steps_is_as_good_as_the_method() {
    let case = &fixture("trajectories")["cases"][0];
    let sample = &case["samples"][0];
    // 0.5 s is 714.29 steps. The nearest whole step is a thousandth of a radian off.
    let run = twin_at(params(case), TwinSetup { dt: 7e-4, ..setup(case) }, 0.5);
    assert!(angle_error(run.pendulum().state(), state(sample)) < 1e-10);
}

#[test]
fn accelerations_match_a_worked_case() {
    let model = Model::new(Params { l2: 1.0, g: 9.81, ..Params::default() }).unwrap();
    let body =
        Body::new(State { theta1: 1.0, theta2: -0.5, omega1: 2.0, omega2: -3.0 });
    let [alpha1, alpha2] = model.accelerations(&body);
    assert!((alpha1 + 13.083756091).abs() < 1e-9);
    assert!((alpha2 - 9.618652773).abs() < 1e-9);
}
