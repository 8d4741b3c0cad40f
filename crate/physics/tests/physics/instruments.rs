//! The horizon, the exponent, the section, the modes and the history.

use crate::common::{
    INTEGRATORS, angle_error, fixture, list, numbers, params, setup, state, twin,
    twin_at,
};
use pendulum_physics::{
    Body, EnergyShell, Exponent, History, Horizon, Integrator, Lyapunov, Model, Params,
    PoincareSection, Point, ReferenceSolution, Run, State, Trail, TwinSetup, Verdict,
};
use proptest::prelude::*;

fn model(params: Params) -> Model {
    Model::new(params).unwrap()
}

#[test]
fn the_reference_solution_is_right_wherever_it_answers() {
    for case in list(&fixture("trajectories")["cases"]) {
        let mut truth =
            ReferenceSolution::new(model(params(case)), state(&case["start"])).unwrap();
        for sample in list(&case["samples"]) {
            let time = sample["t"].as_f64().unwrap();
            let error =
                truth.at(time).map(|body| angle_error(body.state(), state(sample)));
            assert!(error.is_none_or(|error| error < 1e-6), "{error:?} at {sample}");
            if case["name"] == "default" && time == 40.0 {
                println!(
                    "the reference solution is {:e} rad off at 40 s",
                    error.unwrap()
                );
            }
        }
        let lost_in_f64 = case["horizon_1e-16"].as_f64().unwrap_or(59.0);
        assert!(truth.verified_until() > lost_in_f64);
    }
}

#[test]
#[ignore = "slow"]
fn nothing_before_a_horizon_is_a_degree_wrong_and_the_next_moment_is() {
    for case in list(&fixture("trajectories")["cases"]) {
        for (integrator, dt) in INTEGRATORS
            .map(|each| (each, 1e-3))
            .into_iter()
            .chain([(Integrator::Rk4, 0.02)])
        {
            let setup = TwinSetup { integrator, dt, ..setup(case) };
            let mut horizon = Horizon::new(model(params(case)), setup).unwrap();
            horizon.check_until(60.0);
            let mut run = twin(params(case), setup);
            for sample in list(&case["samples"]) {
                let time = sample["t"].as_f64().unwrap();
                if time <= horizon.checked_until() {
                    run.advance_to(time).unwrap();
                    assert!(
                        angle_error(run.pendulum().state(), state(sample))
                            <= 1_f64.to_radians()
                    );
                }
            }
            let Some(time) = horizon.time() else {
                assert!(horizon.checked_until() >= 60.0);
                continue;
            };
            let mut truth = ReferenceSolution::new(*run.model(), setup.start).unwrap();
            if run.advance_to(time).is_ok()
                && run.clone().advance_to(time + 0.03).is_ok()
            {
                let off = truth.at(time).unwrap().state().gap(&run.pendulum().state());
                assert!(
                    (0.9..=1.0).contains(&off.to_degrees()),
                    "{integrator:?}: {off}"
                );
            }
        }
    }
}

#[test]
fn modes_match_their_reference() {
    for case in list(&fixture("analysis")["normal_modes"]) {
        for (found, truth) in
            model(params(case)).normal_modes().iter().zip(list(&case["modes"]))
        {
            let [omega, shape] = numbers(truth, ["omega", "shape"]);
            assert!(
                (found.omega - omega).abs() < 1e-12
                    && (found.shape - shape).abs() < 1e-12
            );
        }
    }
}

fn exponent(params: Params, start: State, until: f64) -> Exponent {
    Lyapunov::new(model(params), start, until)
        .unwrap()
        .advance(usize::MAX)
        .unwrap()
        .unwrap()
}

#[test]
fn exponents_match_their_reference() {
    for case in list(&fixture("analysis")["lyapunov"]) {
        let found = exponent(params(case), state(&case["start"]), 4000.0);
        let [truth, scatter] = numbers(case, ["lambda", "std"]);
        println!("{found:?} for {truth}");
        if case["kind"] == "chaotic" {
            assert!(
                (found.value - truth).abs() < 0.05 && found.verdict == Verdict::Chaotic
            );
            assert!((scatter / 3.0..scatter * 3.0).contains(&found.uncertainty));
        } else {
            assert!(found.value.abs() < 0.01 && found.verdict == Verdict::Regular);
        }
    }
}

#[test]
fn a_fading_estimate_or_a_passing_chaos_is_never_called_chaos() {
    for until in [1.0, 5.0, 20.0, 100.0, 1000.0] {
        for start in [(0.0, 0.0), (10.0, 10.0), (30.0, 45.0), (60.0, 60.0)] {
            let found = exponent(
                Params::default(),
                State::from_degrees(start.0, start.1),
                until,
            );
            assert_ne!(found.verdict, Verdict::Chaotic, "{start:?} for {until} s");
        }
    }
    let chaotic = TwinSetup::default().start;
    assert_eq!(exponent(Params::default(), chaotic, 4.0).verdict, Verdict::Undecided);
    let damped =
        exponent(Params { damping: 0.1, ..Params::default() }, chaotic, 4000.0);
    assert!((damped.value + 0.05).abs() < 0.005 && damped.verdict == Verdict::Regular);
}

#[test]
fn crossings_match_their_reference() {
    for case in list(&fixture("analysis")["poincare"]) {
        let found = PoincareSection::new(model(params(case)), state(&case["start"]))
            .unwrap()
            .advance(5000);
        assert!(found.len() >= 10);
        for (found, truth) in found.iter().zip(list(&case["crossings"]).iter().take(5))
        {
            let [t, theta2, omega2] = numbers(truth, ["t", "theta2_wrapped", "omega2"]);
            let errors = [found.time - t, found.theta2 - theta2, found.omega2 - omega2];
            assert!(
                errors.iter().all(|error| error.abs() < 1e-9),
                "{found:?} is not {truth}"
            );
        }
    }
}

#[test]
fn no_crossing_is_missed_that_small_steps_find() {
    let start = State::from_degrees(170.0, 170.0);
    let setup =
        TwinSetup { start, integrator: Integrator::Taylor, ..TwinSetup::default() };
    let (mut run, mut count) = (twin(Params::default(), setup), 0);
    for step in 1..=1_000_000 {
        let before = (run.pendulum().state().theta1 / 2.0).sin();
        run.advance_to(f64::from(step) * 1e-3).unwrap();
        let crossed = before * (run.pendulum().state().theta1 / 2.0).sin() < 0.0;
        count += usize::from(crossed && run.model().momenta(run.pendulum())[0] > 0.0);
    }
    let found = PoincareSection::new(*run.model(), start).unwrap().advance(200_000);
    assert_eq!(found.iter().filter(|crossing| crossing.time <= 1000.0).count(), count);
}

#[test]
fn a_start_that_never_crosses_is_given_up_on() {
    let backwards = State { omega1: -20.0, omega2: -20.0, ..State::default() };
    for start in [State::default(), backwards] {
        let mut section =
            PoincareSection::new(model(Params::default()), start).unwrap();
        assert!(section.advance(usize::MAX).is_empty() && section.has_given_up());
    }
}

proptest! {
    #[test]
    fn a_start_on_the_shell_has_its_energy(height in 0.01..5.0, across in -0.99..0.99, up in -0.99..0.99) {
        let model = model(Params { m2: 2.5, ..Params::default() });
        let shell = EnergyShell::new(model, height);
        let theta2 = across * shell.max_theta2();
        let body = Body::new(shell.start(theta2, up * shell.max_omega2(theta2)).unwrap());
        prop_assert!((model.energy(&body) / model.well_depth() + 1.0 - height).abs() < 1e-12);
        prop_assert!(model.momenta(&body)[0] > 0.0);
        prop_assert_eq!(shell.start(theta2, 1.01 * shell.max_omega2(theta2)), None);
    }
}

#[test]
fn a_history_is_bounded_and_winds_back_to_the_same_bits() {
    for integrator in [Integrator::Rk4, Integrator::Taylor] {
        let setup = TwinSetup { integrator, dt: 5e-3, ..TwinSetup::default() };
        let mut history = History::new(twin(Params::default(), setup));
        let mut trails = [(); 2].map(|()| Trail::new(100, 0.01).unwrap());
        history.advance_to(3600.0, &mut trails).unwrap();
        let overview = history.overview().to_vec();
        assert!(
            (2048..=4096).contains(&overview.len()) && history.recent().count() == 6001
        );
        assert!(
            overview
                .iter()
                .enumerate()
                .all(|(i, s)| (s.time - 1.28 * i as f64).abs() < 1e-9)
        );

        for time in [3590.005, 1234.5, 3.0, 2000.0, 0.0] {
            history.seek(time, &mut trails);
            history.advance_to(time, &mut trails).unwrap();
            let direct = twin_at(Params::default(), setup, time);
            assert_eq!(history.twin().pendulum(), direct.pendulum());
            assert_eq!(history.twin().parted_at(), direct.parted_at());
            for trail in &trails {
                assert_eq!(trail.points().count(), if time > 0.0 { 100 } else { 0 });
            }
            let times: Vec<_> = history.recent().map(|sample| sample.time).collect();
            assert!(
                times[0] <= time
                    && times.windows(2).all(|t| (t[1] - t[0] - 0.01).abs() < 1e-9)
            );
        }
        assert_eq!(history.overview(), overview);
        assert_eq!(history.first_minute().last().map(|sample| sample.time), Some(60.0));
    }
}

#[test]
fn the_second_trail_is_the_twins_and_forks_when_the_tips_part() {
    let mut history = History::new(twin(Params::default(), TwinSetup::default()));
    let mut trails = [(); 2].map(|()| Trail::new(400, 0.01).unwrap());
    history.advance_to(5.0, &mut trails).unwrap();
    assert_eq!(trails[1].fork(&trails[0], 0.01), None);

    history.advance_to(12.0, &mut trails).unwrap();
    let tips = |time| {
        let pair = twin_at(Params::default(), TwinSetup::default(), time);
        [pair.pendulum(), pair.perturbed()].map(|body| pair.model().positions(body)[1])
    };
    assert_eq!(
        trails.each_ref().map(|trail| trail.points().last()),
        tips(12.0).map(Some)
    );
    let forked_at = 8.01 + 4.0 * trails[1].fork(&trails[0], 0.01).unwrap();
    let distance = |[a, b]: [Point; 2]| (a.x - b.x).abs().max((a.y - b.y).abs());
    assert!(
        distance(tips(forked_at - 0.01)) <= 0.01 && distance(tips(forked_at)) > 0.01
    );
}

#[test]
fn a_history_that_skips_keeps_its_bits_and_can_fill_in_what_it_skipped() {
    let setup = TwinSetup { dt: 2e-3, ..TwinSetup::default() };
    let mut skipped = History::new(twin(Params::default(), setup));
    let mut whole = skipped.clone();
    let mut trails = [(); 2].map(|()| Trail::new(100, 0.01).unwrap());
    whole.advance_to(31.0, &mut trails).unwrap();

    skipped.advance_to(1.0, &mut trails).unwrap();
    skipped.skip_to(30.0).unwrap();
    assert_eq!((skipped.twin().time(), skipped.recent().count()), (30.0, 101));
    skipped.advance_to(31.0, &mut trails).unwrap();
    assert_eq!(skipped.twin().pendulum(), whole.twin().pendulum());
    assert_eq!(skipped.twin().parted_at(), whole.twin().parted_at());
    assert!(skipped.recent().eq(whole.recent().skip(3001)), "no hole in the samples");

    skipped.seek(15.0, &mut trails);
    skipped.advance_to(31.0, &mut trails).unwrap();
    assert!(skipped.recent().eq(whole.recent()));
    assert_eq!(
        (skipped.first_minute(), skipped.overview()),
        (whole.first_minute(), whole.overview())
    );
}
