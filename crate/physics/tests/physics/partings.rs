//! Parting times, against those of a `Twin` that runs by the Taylor method.

use pendulum_physics::{
    Arms, Integrator, Model, Params, Partings, Run, State, Twin, TwinSetup,
};
use proptest::prelude::*;

use crate::common::{any_real_arms, default_model, equal_bars};

fn times(model: Model, starts: &[State], setup: Partings) -> Vec<f32> {
    setup.search(model, starts.to_vec()).unwrap().finish()
}

fn twins_own(
    model: Model,
    start: State,
    Partings { offset, until, .. }: Partings,
) -> f32 {
    let setup = TwinSetup { start, offset, integrator: Integrator::Taylor, dt: 1.0 };
    let mut twin = Twin::new(model, setup).unwrap();
    while twin.parted_at().is_none() && twin.time() < until {
        twin.advance_to(until.min(twin.time() + 1.0)).unwrap();
    }
    twin.parted_at().map_or(f32::INFINITY, |time| time as f32)
}

/// Checks that 99% of a square view is true, and returns the start that parts last.
fn assert_true(model: Model, centre: State, side: usize, setup: Partings) -> State {
    let offset = |pixel: usize| setup.view * ((pixel as f64 + 0.5) / side as f64 - 0.5);
    let starts: Vec<_> = (0..side * side)
        .map(|i| {
            State::at_rest(
                centre.theta1 + offset(i % side),
                centre.theta2 + offset(i / side),
            )
        })
        .collect();
    let found = times(model, &starts, setup);
    let pixels = || starts.iter().zip(&found);
    let wrong = pixels()
        .filter(|&(&start, time)| (time - twins_own(model, start, setup)).abs() > 0.02)
        .count();
    assert!(
        100 * wrong <= starts.len(),
        "{wrong} wrong: {model:?} {centre:?} {setup:?}"
    );
    let last =
        pixels().filter(|(_, time)| time.is_finite()).max_by(|a, b| a.1.total_cmp(b.1));
    last.map_or(centre, |(&start, _)| start)
}

/// From the whole map down to a billionth of a degree, each time on the latest parting.
fn assert_true_at_every_zoom(
    model: Model,
    side: usize,
    zoom: f64,
    mut setup: Partings,
) {
    let mut centre = State::from_degrees(1.0, 2.0);
    while setup.view.to_degrees() > 1e-9 {
        centre = assert_true(model, centre, side, setup);
        setup.view /= zoom;
    }
}

#[test]
fn wide_and_close_views_are_true() {
    assert_true_at_every_zoom(equal_bars(), 10, 300.0, Partings::default());
}

#[test]
fn other_offsets_and_drag_are_true() {
    let dragged = Model::new(Params { damping: 0.05, ..Params::default() }).unwrap();
    for (model, offset) in [
        (dragged, 1e-6),
        (default_model(), 1e-11),
        (default_model(), 1e-14),
        (default_model(), 1e-2),
    ] {
        let setup = Partings { offset, until: 20.0, ..Partings::default() };
        assert_true(model, State::from_degrees(1.0, 2.0), 10, setup);
    }
}

#[test]
fn balances_and_the_ends_of_the_offset_are_as_in_the_twin() {
    let starts = [(0.0, 0.0), (180.0, 180.0), (180.0, 0.0), (0.0, 180.0), (90.0, 90.0)]
        .map(|(a1, a2)| State::from_degrees(a1, a2));
    let weightless = Model::new(Params { g: 0.0, ..Params::default() }).unwrap();
    for model in [default_model(), weightless] {
        for offset in [0.0, 1e-300, 1e-6, 0.017, 0.018, 1.0] {
            let setup = Partings { offset, ..Partings::default() };
            for (start, time) in starts.into_iter().zip(times(model, &starts, setup)) {
                let own = twins_own(model, start, setup);
                assert!(
                    time == own || (time - own).abs() < 0.02,
                    "{time} {own} {start:?} {offset}"
                );
            }
        }
    }
}

#[test]
fn a_time_does_not_depend_on_the_other_starts() {
    let starts: Vec<_> =
        (0..20).map(|i| State::from_degrees(9.0 * f64::from(i), 100.0)).collect();
    let search = |starts| times(default_model(), starts, Partings::default());
    assert_eq!(search(&starts), starts.chunks(3).flat_map(search).collect::<Vec<_>>());
}

#[test]
fn friction_in_a_joint_is_refused() {
    let model =
        Model::with_arms(Params::default(), Arms { b2: 0.1, ..Arms::default() })
            .unwrap();
    assert!(Partings::default().search(model, vec![]).is_err());
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..ProptestConfig::with_cases(6) })]

    #[test]
    #[ignore = "slow"]
    fn any_real_arms_are_true_at_every_zoom(model in any_real_arms()) {
        assert_true_at_every_zoom(model, 15, 20.0, Partings::default());
    }
}

#[test]
#[ignore = "slow"]
fn a_long_wait_and_a_whip_are_true() {
    let long = Partings { until: 300.0, ..Partings::default() };
    assert_true(default_model(), State::from_degrees(1.0, 2.0), 20, long);
    let whip =
        Model::new(Params { m1: 0.5, m2: 5.0, l1: 0.3, l2: 1.2, ..Params::default() });
    assert_true_at_every_zoom(whip.unwrap(), 15, 20.0, Partings::default());
}
