//! What sets the Taylor and Gauss methods apart.

use crate::common::{
    angle_error, fixture, list, numbers, params, setup, state, twin, twin_at,
};
use pendulum_physics::{
    Body, Integrator, Model, Params, Run, State, TaylorRun, TwinSetup,
};

fn by(integrator: Integrator, dt: f64) -> TwinSetup {
    TwinSetup { integrator, dt, ..TwinSetup::default() }
}

#[test]
fn taylor_follows_the_true_motion_even_from_both_rods_level() {
    let mut worst = 0.0_f64;
    for case in list(&fixture("trajectories")["cases"]) {
        let mut run = twin(
            params(case),
            TwinSetup { integrator: Integrator::Taylor, ..setup(case) },
        );
        let mut alone = TaylorRun::new(*run.model(), setup(case).start).unwrap();
        for sample in list(&case["samples"]) {
            if sample["amplification"].as_f64().is_some_and(|gain| gain < 1e4) {
                let time = sample["t"].as_f64().unwrap();
                run.advance_to(time).and(alone.advance_to(time)).unwrap();
                assert_eq!(run.pendulum(), alone.pendulum());
                worst = worst.max(angle_error(run.pendulum().state(), state(sample)));
            }
        }
    }
    println!("taylor's worst error: {worst:e} rad");
    assert!(worst < 1e-9);
}

#[test]
fn taylor_finds_the_instant_of_parting_and_tells_it_no_sooner() {
    for case in list(&fixture("analysis")["twin_parting"]) {
        let [offset, truth] = numbers(case, ["offset", "t"]);
        let setup = TwinSetup { offset, integrator: Integrator::Taylor, ..setup(case) };
        let mut run = twin_at(params(case), setup, truth - 1e-5);
        assert_eq!(run.parted_at(), None);
        run.advance_to(20.0).unwrap();
        assert!((run.parted_at().unwrap() - truth).abs() < 1e-7);
    }
}

#[test]
#[ignore = "slow"]
fn taylor_holds_the_energy_for_a_day() {
    let run = twin_at(Params::default(), by(Integrator::Taylor, 0.1), 86_400.0);
    println!("taylor's worst drift in a day: {:e}", run.worst_drift());
    assert!(run.worst_drift() < 1e-12 && run.drift().abs() < 1e-12);
}

#[test]
fn the_methods_agree_on_drag_and_heat() {
    let params = Params { m2: 2.3, damping: 0.4, ..Params::default() };
    let end = |integrator| *twin_at(params, by(integrator, 1e-4), 3.0).pendulum();
    let start = Body::new(TwinSetup::default().start);
    let leap = Integrator::Taylor.step(&Model::new(params).unwrap(), &start, 3.0);
    for found in [end(Integrator::Gauss), end(Integrator::Taylor), leap] {
        assert!(angle_error(found.state(), end(Integrator::Rk4).state()) < 1e-10);
        assert!((found.heat() - end(Integrator::Rk4).heat()).abs() < 1e-9);
    }
}

#[test]
#[ignore = "slow"]
fn gauss_keeps_its_energy_error_bounded_for_an_hour_where_rk4_drifts() {
    let drifts = |integrator| {
        let mut run = twin_at(Params::default(), by(integrator, 0.005), 360.0);
        let early = run.worst_drift();
        run.advance_to(3600.0).unwrap();
        println!(
            "{integrator:?}: {early:e} in six minutes, {:e} in an hour",
            run.worst_drift()
        );
        (early, run.worst_drift())
    };
    let (gauss, rk4) = (drifts(Integrator::Gauss), drifts(Integrator::Rk4));
    assert!(gauss.1 < 1.5 * gauss.0);
    assert!(rk4.1 > 5.0 * rk4.0 && rk4.1 > 50.0 * gauss.1);
}

#[test]
fn gauss_is_symplectic_and_rk4_is_not() {
    let model = Model::new(Params::default()).unwrap();
    // The area that two small displacements span in (θ, p), before and after a step.
    let area_change = |integrator: Integrator| {
        let area = |dt: f64| {
            let phase = |nudge: [f64; 4], size: f64| {
                let [theta1, theta2, omega1, omega2] = core::array::from_fn(|i| {
                    [2.0, -0.4, 3.0, -5.0][i] + size * nudge[i]
                });
                let body = integrator.step(
                    &model,
                    &Body::new(State { theta1, theta2, omega1, omega2 }),
                    dt,
                );
                let [p1, p2] = model.momenta(&body);
                [body.state().theta1, body.state().theta2, p1, p2]
            };
            let [u, v] = [[1.0, 0.3, -0.5, 0.2], [-0.2, 1.0, 0.7, 2.0]].map(
                |nudge| -> [f64; 4] {
                    core::array::from_fn(|i| {
                        (phase(nudge, 1e-5)[i] - phase(nudge, -1e-5)[i]) / 2e-5
                    })
                },
            );
            u[0] * v[2] - u[2] * v[0] + u[1] * v[3] - u[3] * v[1]
        };
        (area(0.05) - area(0.0)).abs()
    };
    let [gauss, rk4] = [Integrator::Gauss, Integrator::Rk4].map(area_change);
    println!("change of area: {gauss:e} by Gauss, {rk4:e} by RK4");
    assert!(gauss < 1e-8 && rk4 > 1000.0 * gauss);
}

#[test]
fn euler_gains_energy() {
    assert!(
        twin_at(Params::default(), by(Integrator::Euler, 1e-3), 10.0).drift() > 0.05
    );
}
