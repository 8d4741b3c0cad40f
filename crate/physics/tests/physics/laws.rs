//! Laws that the motion must obey, most with a control that shows the test can fail.

use crate::common::{INTEGRATORS, any_params, any_state, mirror, twin_at};
use pendulum_physics::{
    Body, Classic, ClassicParams, Integrator, Model, Params, Run, State, TwinSetup,
};
use proptest::prelude::*;

/// The expanded pair that textbooks print, and the article too.
fn textbook(params: Params, state: State) -> [f64; 2] {
    let Params { m1, m2, l1, l2, g, .. } = params;
    let State { theta1: t1, theta2: t2, omega1: w1, omega2: w2 } = state;
    let (sin, cos) = (t1 - t2).sin_cos();
    let shared = 2.0 * m1 + m2 - m2 * (2.0 * t1 - 2.0 * t2).cos();
    let upper = -g * (2.0 * m1 + m2) * t1.sin()
        - m2 * g * (t1 - 2.0 * t2).sin()
        - 2.0 * sin * m2 * (w2 * w2 * l2 + w1 * w1 * l1 * cos);
    let lower = (m1 + m2) * (w1 * w1 * l1 + g * t1.cos()) + w2 * w2 * l2 * m2 * cos;
    [upper / (l1 * shared), 2.0 * sin * lower / (l2 * shared)]
}

proptest! {
    #[test]
    fn the_compact_equations_are_the_textbook_pair(params in any_params(), state in any_state()) {
        let found = Model::new(params).unwrap().accelerations(&Body::new(state));
        for (found, expected) in found.into_iter().zip(textbook(params, state)) {
            prop_assert!((found - expected).abs() < 1e-10 * (1.0 + expected.abs()));
        }
    }

    #[test]
    fn a_mirrored_start_gives_the_mirrored_motion(params in any_params(), start in any_state()) {
        let end = |start| {
            twin_at(params, TwinSetup { start, ..TwinSetup::default() }, 0.1).pendulum().state()
        };
        prop_assert_eq!(end(mirror(start)), mirror(end(start)));
    }
}

fn slider_corners(damping: f64) -> impl Iterator<Item = Params> {
    (0..32).map(move |corner: usize| {
        let end = |bit: usize, ends: [f64; 2]| ends[corner >> bit & 1];
        let (mass, arm) = ([0.5, 5.0], [0.4, 1.6]);
        let (m1, m2, l1, l2) = (end(0, mass), end(1, mass), end(2, arm), end(3, arm));
        Params { m1, m2, l1, l2, g: end(4, [1.0, 25.0]), damping }
    })
}

#[test]
#[ignore = "slow"]
fn energy_holds_for_a_minute_at_every_slider_corner() {
    for damping in [0.0, 0.01, 1.0] {
        let drift = |params| twin_at(params, TwinSetup::default(), 60.0).worst_drift();
        let worst = slider_corners(damping).map(drift).fold(0.0, f64::max);
        println!("worst drift with damping {damping}: {worst:e}");
        assert!(worst < 1e-6);
    }
}

#[test]
fn a_millisecond_step_would_not_hold_it() {
    let setup = TwinSetup { dt: 1e-3, ..TwinSetup::default() };
    assert!(slider_corners(0.0).any(|p| twin_at(p, setup, 60.0).worst_drift() > 1e-3));
}

#[test]
fn heat_is_integrated_and_so_cannot_hide_an_integrators_error() {
    let params = Params { damping: 0.2, ..Params::default() };
    let good = twin_at(params, TwinSetup::default(), 10.0);
    assert!(good.pendulum().heat() > 20.0 && good.worst_drift() < 1e-11);

    let integrator = Integrator::SemiImplicitEuler;
    let crude = TwinSetup { integrator, dt: 0.01, ..TwinSetup::default() };
    assert!(twin_at(params, crude, 10.0).worst_drift() > 0.01);
}

#[test]
fn without_gravity_drag_slows_a_spin_exponentially() {
    let params = Params { g: 0.0, damping: 0.3, ..Params::default() };
    let start = State { omega1: 2.0, omega2: 2.0, ..State::default() };
    let run = twin_at(params, TwinSetup { start, ..TwinSetup::default() }, 5.0);
    assert!((run.pendulum().state().omega1 - 2.0 * (-1.5_f64).exp()).abs() < 1e-11);
}

#[test]
#[ignore = "slow"]
fn a_low_swing_neither_climbs_nor_fades_in_two_hours() {
    let start = State::from_degrees(10.0, 10.0);
    let setup = TwinSetup { start, dt: 1e-3, ..TwinSetup::default() };
    let run = twin_at(Params::default(), setup, 7200.0);
    assert!(run.worst_drift() < 1e-10);
    assert_eq!(run.parted_at(), None, "small swings are regular");
}

#[test]
fn with_no_offset_the_twins_never_differ() {
    for integrator in INTEGRATORS {
        let run = |offset| {
            let setup = TwinSetup { offset, integrator, ..TwinSetup::default() };
            twin_at(Params::default(), setup, 60.00005)
        };
        let (same, nudged) = (run(0.0), run(1e-12));
        assert_eq!((same.gap(), same.parted_at()), (0.0, None));
        assert_eq!(same.pendulum(), same.perturbed());
        assert!(nudged.parted_at().is_some());
        assert_eq!(same.pendulum(), nudged.pendulum(), "the twin must not interfere");
    }
}

#[test]
fn semi_implicit_euler_is_not_symplectic_here() {
    let integrator = Integrator::SemiImplicitEuler;
    let setup = TwinSetup { integrator, dt: 1.0 / 60.0, ..TwinSetup::default() };
    let drift = twin_at(Params::default(), setup, 10.0).drift();
    assert!((-0.3..-0.2).contains(&drift), "{drift}");
}

#[test]
fn the_classic_loses_half_its_energy_in_about_43_seconds() {
    let mut sketch = Classic::new(ClassicParams::default(), Classic::START).unwrap();
    let above_rest = |sketch: &Classic| {
        sketch.model().energy(sketch.pendulum()) + sketch.model().well_depth()
    };
    let half = above_rest(&sketch) / 2.0;
    while above_rest(&sketch) > half {
        sketch.advance_to(sketch.time() + Classic::TICK).unwrap();
    }
    assert!((42.0..44.0).contains(&sketch.time()), "{}", sketch.time());
}
