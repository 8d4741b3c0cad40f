//! How runs behave: sampling, trails, bad input and blowing up.

use crate::common::{INTEGRATORS, twin, twin_at};
use pendulum_physics::{
    Classic, ClassicParams, Model, Params, Run, State, Trail, Twin, TwinSetup,
};
use proptest::prelude::*;

fn classic() -> Classic {
    Classic::new(ClassicParams::default(), Classic::START).unwrap()
}

fn assert_frames_change_nothing(fresh: impl Run + Clone) {
    let film = |rate: u32| {
        let (mut run, mut trail) =
            (fresh.clone(), Trail::new(260, 1.0 / 60.0).unwrap());
        for frame in 1..=10 * rate {
            trail.follow(&mut run, f64::from(frame) / f64::from(rate)).unwrap();
        }
        (*run.pendulum(), trail.points().collect::<Vec<_>>())
    };
    let mut direct = fresh.clone();
    direct.advance_to(10.0).unwrap();
    let (_, slow_trail) = film(1);
    for rate in [30, 60, 144, 240] {
        let (end, trail) = film(rate);
        assert_eq!(&end, direct.pendulum());
        assert_eq!(trail.len(), 260);
        for (a, b) in trail.iter().zip(&slow_trail) {
            assert!((a.x - b.x).hypot(a.y - b.y) < 1e-9);
        }
    }
}

#[test]
fn the_frame_rate_changes_neither_run_nor_trail() {
    assert_frames_change_nothing(classic());
    for integrator in INTEGRATORS {
        let setup = TwinSetup { integrator, ..TwinSetup::default() };
        assert_frames_change_nothing(twin(Params::default(), setup));
    }
}

#[test]
fn a_trail_holds_the_latest_points_in_order() {
    let mut trail = Trail::new(4, 0.5).unwrap();
    let mut run = classic();
    for time in [1.2, 2.0, 3.4] {
        trail.follow(&mut run, time).unwrap();
    }
    let expected = [1.5, 2.0, 2.5, 3.0].map(|time| {
        let mut run = classic();
        run.advance_to(time).unwrap();
        run.model().positions(run.pendulum())[1]
    });
    assert_eq!(trail.points().collect::<Vec<_>>(), expected);
}

#[test]
fn retuning_the_classic_keeps_its_motion_and_changes_its_future() {
    let mut plain = classic();
    plain.advance_to(3.0).unwrap();
    let mut retuned = plain.clone();
    let lighter = ClassicParams { g: 0.1, ..ClassicParams::default() };
    assert!(retuned.retune(ClassicParams { damp: 1.1, ..lighter }).is_err());
    retuned.retune(lighter).unwrap();
    assert_eq!((retuned.time(), retuned.pendulum()), (3.0, plain.pendulum()));

    plain.advance_to(4.0).unwrap();
    retuned.advance_to(4.0).unwrap();
    assert_ne!(retuned.pendulum(), plain.pendulum());
}

#[test]
fn too_large_a_step_stops_on_the_last_good_state() {
    let params = Params { m2: 4.0, l1: 0.05, l2: 0.05, ..Params::default() };
    let fine =
        TwinSetup { start: State::from_degrees(170.0, -170.0), ..Default::default() };
    assert!(twin_at(params, fine, 10.0).worst_drift() < 1e-6);

    let coarse = TwinSetup { dt: 0.025, ..fine };
    let mut run = twin(params, coarse);
    let stop = run.advance_to(10.0).unwrap_err();
    assert_eq!(run.time(), stop.time);
    assert_eq!(run.pendulum(), twin_at(params, coarse, stop.time).pendulum());
    assert_eq!(run.advance_to(11.0), Err(stop));

    let mut sampled = twin(params, coarse);
    let first_stop =
        (1..10_000).find_map(|ms| sampled.advance_to(f64::from(ms) / 1e3).err());
    assert_eq!(first_stop, Some(stop));
}

#[test]
fn drift_is_zero_where_there_is_no_energy_scale() {
    let run =
        twin_at(Params { g: 0.0, ..Params::default() }, TwinSetup::default(), 1.0);
    assert_eq!(run.drift(), 0.0);
}

#[test]
fn an_offset_over_a_degree_has_parted_at_the_start() {
    let setup = TwinSetup { offset: 0.1, ..TwinSetup::default() };
    assert_eq!(twin(Params::default(), setup).parted_at(), Some(0.0));
}

#[test]
fn past_and_impossible_times_change_nothing() {
    let mut run = twin_at(Params::default(), TwinSetup::default(), 1.0);
    let mut trail = Trail::new(8, 0.1).unwrap();
    let before = *run.pendulum();
    for time in [0.5, -1.0, f64::NAN, f64::INFINITY] {
        run.advance_to(time).unwrap();
        trail.follow(&mut run, time).unwrap();
        assert_eq!(
            (run.time(), *run.pendulum(), trail.points().count()),
            (1.0, before, 0)
        );
    }
}

#[test]
fn bad_input_is_refused_by_name() {
    let (params, setup) = (Params::default(), TwinSetup::default());
    let refused = |params, setup| {
        Model::new(params).and_then(|model| Twin::new(model, setup)).unwrap_err().name
    };
    assert_eq!(refused(Params { m1: 0.0, ..params }, setup), "m1");
    assert_eq!(refused(Params { l2: f64::INFINITY, ..params }, setup), "l2");
    assert_eq!(refused(Params { g: -1.0, ..params }, setup), "g");
    assert_eq!(refused(Params { damping: f64::NAN, ..params }, setup), "damping");
    assert_eq!(refused(params, TwinSetup { dt: 0.0, ..setup }), "dt");
    assert_eq!(refused(params, TwinSetup { offset: f64::NAN, ..setup }), "offset");
    let start = State::at_rest(f64::NAN, 0.0);
    assert_eq!(refused(params, TwinSetup { start, ..setup }), "start");
    assert_eq!(Trail::new(0, 1.0).unwrap_err().name, "capacity");
}

fn any_size() -> impl Strategy<Value = f64> {
    prop_oneof![9 => (-3.0..3.0).prop_map(|power| 10_f64.powf(power)), 1 => prop::num::f64::ANY]
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(5000))]

    #[test]
    fn any_run_is_refused_or_stays_finite(
        [m1, m2, l1, l2, g, damping] in [(); 6].map(|()| any_size().boxed()),
        [theta1, theta2, omega1, omega2, offset, dt] in [(); 6].map(|()| any_size().boxed()),
        integrator in prop::sample::select(&INTEGRATORS[..]),
    ) {
        let start = State { theta1, theta2, omega1, omega2 };
        let made = Model::new(Params { m1, m2, l1, l2, g, damping })
            .and_then(|model| Twin::new(model, TwinSetup { start, offset, integrator, dt }));
        if let Ok(mut run) = made {
            let _ = run.advance_to(200.5 * run.step_size());
            prop_assert!(run.pendulum().state().is_finite() && run.perturbed().state().is_finite());
            prop_assert!(run.drift() <= 10.0 && run.gap().is_finite());
        }
    }
}

#[test]
fn a_few_joined_curves_pass_by_every_point_of_a_trail() {
    let (mut run, mut trail) = (classic(), Trail::new(900, Classic::TICK).unwrap());
    trail.curves(0.2, |_| panic!("an empty trail has no curves"));
    for time in [20.0, 24.3] {
        trail.follow(&mut run, time).unwrap();
    }
    let mut curves = Vec::new();
    trail.curves(0.2, |curve| curves.push(curve));
    assert!(curves.len() < 90, "{} curves", curves.len());
    for pair in curves.windows(2) {
        assert_eq!(pair[0].controls[3], pair[1].controls[0]);
        assert!(pair[0].freshness < pair[1].freshness);
    }

    // De Casteljau's construction, which the crate does not use.
    let mut drawn = Vec::new();
    for (curve, t) in
        curves.iter().flat_map(|c| (0..=960).map(move |i| (c, f64::from(i) / 960.0)))
    {
        let mut p = curve.controls.map(|point| (point.x, point.y));
        for i in [0, 1, 2, 0, 1, 0] {
            p[i] = (
                p[i].0 + t * (p[i + 1].0 - p[i].0),
                p[i].1 + t * (p[i + 1].1 - p[i].1),
            );
        }
        drawn.push(p[0]);
    }
    for point in trail.points() {
        assert!(drawn.iter().any(|(x, y)| (x - point.x).hypot(y - point.y) <= 0.2));
    }
}
