//! The instant of a flip, by the Taylor method.

use std::f64::consts::PI;

use crate::common::{fixture, list, numbers, params};
use pendulum_physics::{Model, Params, Run, State, TaylorRun};

fn flip_in_slices(mut run: TaylorRun, slice: f64) -> Option<f64> {
    let slices = (20.0 / slice) as u32;
    (1..=slices).find_map(|n| run.advance_to_flip(f64::from(n) * slice).unwrap())
}

#[test]
fn flips_match_their_reference_with_the_same_bits_in_any_slices() {
    let reference = &fixture("analysis")["first_flip"];
    let (model, mut worst) = (Model::new(params(reference)).unwrap(), 0.0_f64);
    for point in list(&reference["points"]) {
        let [theta1, theta2] = numbers(point, ["theta1", "theta2"]);
        let mut run = TaylorRun::new(model, State::at_rest(theta1, theta2)).unwrap();
        let sliced =
            [0.000_37, 0.1, 5.0].map(|slice| flip_in_slices(run.clone(), slice));
        let found = run.advance_to_flip(20.0).unwrap();
        assert_eq!(sliced, [found; 3]);
        assert_eq!(run.time(), found.unwrap_or(20.0));

        assert_eq!(found.is_some(), !point["t"].is_null(), "{point}");
        worst = worst.max((run.time() - point["t"].as_f64().unwrap_or(20.0)).abs());
    }
    println!("flip times are within {worst:e} s");
    assert!(worst < 1e-10);
}

#[test]
fn each_call_finds_the_next_flip_and_leaves_the_run_as_it_would_be() {
    // Weightless and straight, it turns steadily.
    let model = Model::new(Params { g: 0.0, ..Params::default() }).unwrap();
    let start = State { omega1: -1.0, omega2: -1.0, ..State::default() };
    let mut plain = TaylorRun::new(model, start).unwrap();
    let mut run = plain.clone();
    for expected in [PI, 3.0 * PI, 5.0 * PI] {
        assert!((run.advance_to_flip(20.0).unwrap().unwrap() - expected).abs() < 1e-12);
    }
    for time in [20.0, 1.0, f64::NAN, f64::INFINITY] {
        assert_eq!(run.advance_to_flip(time), Ok(None));
    }
    plain.advance_to(20.0).unwrap();
    assert_eq!(run.pendulum(), plain.pendulum());
}

#[test]
fn a_rod_that_is_over_the_top_for_only_part_of_a_step_has_flipped() {
    // The lower rod is thrown at the top from just short of it, and is pushed back.
    let model = Model::new(Params::default()).unwrap();
    let throw = |omega2| {
        let start = State { theta1: 0.8, theta2: PI - 1e-7, omega1: 0.0, omega2 };
        let mut run = TaylorRun::new(model, start).unwrap();
        let flip = run.advance_to_flip(0.01).unwrap();
        run.advance_to(0.01).unwrap();
        assert!(run.steps() == 0 && run.pendulum().state().theta2 < PI);
        flip
    };
    assert!(throw(0.005).is_some_and(|time| time < 1e-4));
    assert_eq!(throw(0.0005), None);
}
