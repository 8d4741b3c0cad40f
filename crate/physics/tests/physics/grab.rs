//! Posing by hand, and throwing.

use std::f64::consts::FRAC_PI_2;

use pendulum_physics::{Body, Grab, Grip, Model, Params, Point, State};
use proptest::prelude::*;

const BENT: State = State::from_degrees(60.0, -20.0);

fn model() -> Model {
    Model::new(Params::default()).unwrap()
}

fn tip(state: State) -> Point {
    model().positions(&Body::new(state))[1]
}

/// Moves the hand along a path for a fifth of a second, at 100 Hz.
fn swept(grip: Grip, path: impl Fn(f64) -> (f64, f64)) -> Grab {
    let mut grab = Grab::new(model(), BENT, grip);
    for time in (0..=20).map(|frame| f64::from(frame) / 100.0) {
        let (x, y) = path(time);
        grab.move_to(Point { x, y }, time);
    }
    grab
}

#[test]
fn the_upper_grip_turns_one_rod_and_the_both_grip_two() {
    let pose = |grip| swept(grip, |_| (3.0, 0.0)).pose();
    assert_eq!(pose(Grip::Upper), State::at_rest(FRAC_PI_2, BENT.theta2));
    assert_eq!(pose(Grip::Both), State::at_rest(FRAC_PI_2, FRAC_PI_2));
}

#[test]
fn seizing_the_tip_where_it_is_does_not_flip_the_elbow() {
    for start in
        [BENT, State::from_degrees(-20.0, 60.0), State::from_degrees(530.0, -100.0)]
    {
        let mut grab = Grab::new(model(), start, Grip::Lower);
        grab.move_to(tip(start), 0.0);
        assert!(grab.pose().gap(&start) < 1e-12);
    }
}

#[test]
fn a_flick_gives_the_tip_the_hands_velocity() {
    let thrown = swept(Grip::Lower, |t| (0.5 + 2.0 * t, 1.0 - t)).release(0.21);
    let instant = 1e-7;
    let soon = State::at_rest(
        thrown.theta1 + thrown.omega1 * instant,
        thrown.theta2 + thrown.omega2 * instant,
    );
    let (from, to) = (tip(thrown), tip(soon));
    assert!(((to.x - from.x) / instant - 2.0).abs() < 0.05);
    assert!(((to.y - from.y) / instant + 1.0).abs() < 0.05);
}

#[test]
fn a_flick_over_the_top_spins_the_upper_rod() {
    let thrown = swept(Grip::Upper, |t| (2.4 + 5.0 * t).sin_cos()).release(0.21);
    assert!((thrown.omega1 - 5.0).abs() < 1e-9);
    assert_eq!(thrown.omega2, 0.0);
}

#[test]
fn a_pause_a_tremor_or_the_both_grip_lets_go_at_rest() {
    let flick = |t| (0.5 + 2.0 * t, 1.0);
    for (grab, time) in [
        (swept(Grip::Lower, flick), 0.5),
        (swept(Grip::Lower, |t| (1.0 + 0.01 * (t * 90.0).sin(), 1.0)), 0.2),
        (swept(Grip::Both, flick), 0.2),
        (Grab::new(model(), BENT, Grip::Upper), 0.0),
    ] {
        assert_eq!(grab.release(time), grab.pose());
    }
}

proptest! {
    #[test]
    fn the_tip_goes_as_near_the_hand_as_it_can(x in -3.0..3.0_f64, y in -3.0..3.0_f64) {
        let found = tip(swept(Grip::Lower, |_| (x, y)).pose());
        let scale = x.hypot(y).clamp(0.2, 1.8) / x.hypot(y);
        prop_assert!((found.x - x * scale).hypot(found.y - y * scale) < 1e-7);
    }

    #[test]
    fn no_hand_makes_a_pose_that_is_not_finite(
        moves in prop::collection::vec([prop::num::f64::ANY; 3], 0..60),
        grip in prop::sample::select(&[Grip::Upper, Grip::Lower, Grip::Both][..]),
    ) {
        let mut grab = Grab::new(model(), BENT, grip);
        for [x, y, time] in moves {
            grab.move_to(Point { x, y }, time);
            prop_assert!(grab.release(time).is_finite());
        }
    }
}
