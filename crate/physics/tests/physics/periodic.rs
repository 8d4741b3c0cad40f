//! Periodic orbits and the modes' families, against independent values and against
//! `TaylorRun`, which shares none of their equations.

use pendulum_physics::{
    Arms, Body, Family, Island, Model, NoOrbit, Params, PeriodicOrbit, PeriodicRun,
    Run, State, TaylorRun,
};
use proptest::prelude::*;
use serde_json::Value;

use crate::common::{
    angle_error, any_real_arms, default_model, equal_bars, fixture, list, numbers,
};
use crate::slices::typed_corners;

fn near(
    model: Model,
    start: State,
    period: Option<f64>,
) -> Result<PeriodicOrbit, NoOrbit> {
    PeriodicOrbit::near(model, start, period).finish()
}

fn family(model: Model, mode: usize, energies: &[f64]) -> Family {
    Family::follow(model, mode, energies.to_vec()).finish().unwrap()
}

fn state_at(model: Model, start: State, time: f64) -> State {
    let mut run = TaylorRun::new(model, start).unwrap();
    run.advance_to(time).unwrap();
    run.pendulum().state()
}

fn assert_matches(orbit: &PeriodicOrbit, truth: &Value) {
    let [a1, a2, period, energy, trace] =
        numbers(truth, ["a1", "a2", "period", "energy", "trace"]);
    let off = angle_error(orbit.start, State::from_degrees(a1, a2)).to_degrees();
    assert!(off < 1e-8 && (orbit.period - period).abs() < 1e-9, "{orbit:?} {truth}");
    assert!((orbit.energy - energy).abs() < 1e-12, "{orbit:?} {truth}");
    assert!((orbit.trace / trace - 1.0).abs() < 1e-8, "{orbit:?} {truth}");
}

/// The monodromy matrix, by central differences over a whole period.
fn monodromy(model: Model, orbit: &PeriodicOrbit) -> [[f64; 4]; 4] {
    const NUDGE: f64 = 1e-7;
    let after = |variable: usize, nudge: f64| {
        let mut x = [orbit.start.theta1, orbit.start.theta2, 0.0, 0.0];
        x[variable] += nudge;
        let start = State { theta1: x[0], theta2: x[1], omega1: x[2], omega2: x[3] };
        let end = state_at(model, start, orbit.period);
        [end.theta1, end.theta2, end.omega1, end.omega2]
    };
    [0, 1, 2, 3].map(|variable| {
        let (above, below) = (after(variable, NUDGE), after(variable, -NUDGE));
        [0, 1, 2, 3].map(|row| (above[row] - below[row]) / (2.0 * NUDGE))
    })
}

fn determinant(mut m: [[f64; 4]; 4]) -> f64 {
    let mut product = 1.0;
    for k in 0..4 {
        let pivot =
            (k..4).max_by(|&a, &b| m[a][k].abs().total_cmp(&m[b][k].abs())).unwrap();
        m.swap(k, pivot);
        product *= if pivot == k { m[k][k] } else { -m[k][k] };
        for row in k + 1..4 {
            m[row] = [0, 1, 2, 3].map(|j| m[row][j] - m[row][k] / m[k][k] * m[k][j]);
        }
    }
    product
}

/// It turns back where it says, closes, stops nowhere sooner, and has the trace it says.
fn assert_true(model: Model, orbit: &PeriodicOrbit) {
    let at = |fraction: f64| state_at(model, orbit.start, fraction * orbit.period);
    let allowed = 1e-9 + 1e-12 * orbit.trace.abs();
    assert!(at(0.5).gap(&orbit.end) < allowed, "{model:?} {orbit:?}");
    assert!(angle_error(at(1.0), orbit.start) < allowed, "{model:?} {orbit:?}");
    let moving = |fraction| {
        model.kinetic_energy(&Body::new(at(fraction)))
            / model.well_depth()
            / orbit.energy
    };
    assert!(moving(0.5) < 1e-15 && moving(0.25) > 1e-12 && moving(1.0 / 6.0) > 1e-12);
    if orbit.trace.abs() < 100.0 {
        let m = monodromy(model, orbit);
        let trace = m[0][0] + m[1][1] + m[2][2] + m[3][3] - 2.0;
        assert!((trace - orbit.trace).abs() < 1e-3, "{trace} {model:?} {orbit:?}");
        assert!((determinant(m) - 1.0).abs() < 1e-2, "{model:?} {orbit:?}");
    }
}

#[test]
fn each_island_of_the_equal_bars_gives_the_reference_orbit() {
    for truth in list(&fixture("orbits")["orbits"]) {
        let [a1, a2] = numbers(&truth["start"], ["a1", "a2"]);
        for period in [None, truth["period"].as_f64()] {
            let orbit =
                near(equal_bars(), State::from_degrees(a1, a2), period).unwrap();
            assert_matches(&orbit, truth);
            assert_true(equal_bars(), &orbit);
        }
    }
}

#[test]
fn both_families_and_their_bifurcations_match_the_reference() {
    for truth in list(&fixture("orbits")["families"]) {
        let members = list(&truth["members"]);
        let energies: Vec<_> =
            members.iter().map(|m| numbers(m, ["energy"])[0]).collect();
        let found =
            family(default_model(), usize::from(truth["mode"] == "fast"), &energies);
        assert_eq!((found.members.len(), found.bifurcations.len()), (members.len(), 1));
        for (orbit, member) in found.members.iter().zip(members) {
            assert_matches(orbit, member);
            // Stable or not, an orbit's own start leads back to it.
            assert_matches(&near(default_model(), orbit.start, None).unwrap(), member);
        }
        let [energy] = numbers(&truth["bifurcations"][0], ["energy"]);
        assert!((found.bifurcations[0] - energy).abs() < 1e-8);
    }
}

#[test]
fn a_period_picks_among_neighbours_and_never_gets_a_repeat() {
    // A slightly shorter, unstable orbit runs beside this island.
    let start = State::from_degrees(77.407, 170.684);
    let beside = near(equal_bars(), start, Some(7.6)).unwrap();
    assert!(
        !beside.is_stable()
            && beside.period < near(equal_bars(), start, None).unwrap().period
    );
    assert_true(equal_bars(), &beside);

    let slow = family(default_model(), 0, &[0.01]).members[0];
    let twice = near(default_model(), slow.start, Some(2.0 * slow.period)).unwrap();
    assert!((twice.period - slow.period).abs() < 1e-9);
}

#[test]
fn tiny_swings_are_the_normal_modes_and_whole_turns_change_nothing() {
    let model = equal_bars();
    for (mode, linear) in model.normal_modes().into_iter().enumerate() {
        let found = family(model, mode, &[0.0, 1e-12]);
        for orbit in &found.members {
            assert!((orbit.period * linear.omega - std::f64::consts::TAU).abs() < 1e-9);
            assert!((orbit.trace - found.members[0].trace).abs() < 1e-8);
        }
        let State { theta1, theta2, .. } = found.members[1].start;
        assert!((theta2 / theta1 - linear.shape).abs() < 1e-9);
    }
    let [plain, wound] = [(142.666, 14.324), (502.666, -705.676)]
        .map(|(a1, a2)| near(model, State::from_degrees(a1, a2), None).unwrap());
    assert!(plain.start.gap(&wound.start) < 1e-9 && wound.start.theta1 > 8.0);
}

#[test]
fn each_reason_for_no_orbit_is_named() {
    let start = State::from_degrees(30.0, 30.0);
    let with = |params, arms| Model::with_arms(params, arms).unwrap();
    let (params, arms) = (Params::default(), Arms::default());
    for (model, start, reason) in [
        (with(Params { damping: 1e-9, ..params }, arms), start, NoOrbit::Friction),
        (with(params, Arms { f2: 1e-9, ..arms }), start, NoOrbit::Friction),
        (with(Params { g: 0.0, ..params }, arms), start, NoOrbit::NoGravity),
        (default_model(), State { omega2: 1e-9, ..start }, NoOrbit::Thrown),
        (default_model(), State::default(), NoOrbit::Balanced),
        (default_model(), State::from_degrees(180.0, 360.0), NoOrbit::Balanced),
        // Even the fast mode takes over 30 s.
        (with(Params { g: 0.005, ..params }, arms), start, NoOrbit::NoneNear),
    ] {
        assert_eq!(near(model, start, None), Err(reason));
    }
}

#[test]
fn a_member_does_not_depend_on_the_other_energies() {
    let alone = family(default_model(), 1, &[0.3]);
    let among = family(default_model(), 1, &[0.7, 2.5, 0.3, 0.3]);
    assert_eq!(among.members[1..], [alone.members[0]; 2]);
    assert_eq!((alone.bifurcations.len(), among.bifurcations.len()), (0, 1));
}

#[test]
fn a_family_stops_where_it_folds_back_instead_of_jumping() {
    // The fast mode has just over three times the slow one's frequency. As the swing grows
    // they resonate, and another family carries on where this one was heading.
    let params = Params { m1: 1.8, m2: 2.5, l1: 0.67, l2: 1.59, ..Params::default() };
    let energies: Vec<_> = (1..=1000).map(|i| f64::from(i) / 2000.0).collect();
    let members = family(Model::new(params).unwrap(), 0, &energies).members;
    let last = members.last().unwrap();
    // At a fold, the multipliers meet at 1.
    assert!(last.energy < 0.2 && (1.9..2.0).contains(&last.trace), "{last:?}");
}

#[test]
fn a_narrow_window_of_instability_is_found() {
    let params = Params { m1: 4.3, m2: 2.37, l1: 1.53, l2: 1.34, ..Params::default() };
    let model = Model::new(params).unwrap();
    let [from, to] = family(model, 0, &[0.1]).bifurcations[..] else {
        panic!("no window")
    };
    assert!(to - from < 0.0025);
    let probes = family(model, 0, &[from - 1e-5, (from + to) / 2.0, to + 1e-5]).members;
    assert!(probes.iter().map(PeriodicOrbit::is_stable).eq([true, false, true]));
}

#[test]
fn a_periodic_run_keeps_to_an_unstable_orbit_however_it_is_stepped() {
    let orbit = family(default_model(), 1, &[1.3]).members[0];
    let end = 1000.3 * orbit.period;
    let [once, often] = [1, 777].map(|calls| {
        let mut run =
            PeriodicRun::new(default_model(), orbit.start, orbit.period).unwrap();
        for call in 1..=calls {
            run.advance_to(end * (f64::from(call) / f64::from(calls))).unwrap();
        }
        run.pendulum().state()
    });
    assert_eq!(once, often);
    assert!(
        angle_error(once, state_at(default_model(), orbit.start, 0.3 * orbit.period))
            < 1e-10
    );
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(16))]

    #[test]
    fn any_orbit_of_any_real_arms_is_true(
        model in any_real_arms(),
        a1 in -180.0..180.0,
        a2 in -180.0..180.0,
    ) {
        let start = State::from_degrees(a1, a2);
        let found = near(model, start, None);
        prop_assume!(found != Err(NoOrbit::NoneNear));
        let orbit = found.unwrap();
        let energy = |state| model.energy(&Body::new(state)) / model.well_depth() + 1.0;
        prop_assert!((energy(orbit.start) - energy(start)).abs() < 1e-12);
        prop_assert!((orbit.energy - energy(start)).abs() < 1e-12);
        prop_assert!(angle_error(orbit.start, start) <= PeriodicOrbit::RADIUS);
        assert_true(model, &orbit);
    }

    #[test]
    fn any_family_is_true_and_unbroken(model in any_real_arms(), mode in 0..2_usize) {
        let energies: Vec<_> = (10..=120).map(|i| f64::from(i) / 100.0).collect();
        let Family { members, bifurcations } = family(model, mode, &energies);
        prop_assert!(members.iter().zip(&energies).all(|(orbit, &asked)| orbit.energy == asked));
        for pair in members.windows(2) {
            prop_assert!(angle_error(pair[0].start, pair[1].start) < 0.15, "{pair:?}");
            let between = pair[0].energy..pair[1].energy;
            let changes = bifurcations.iter().filter(|energy| between.contains(energy)).count();
            prop_assert_eq!(changes % 2 == 1, pair[0].is_stable() != pair[1].is_stable());
        }
        members.iter().step_by(40).for_each(|orbit| assert_true(model, orbit));
    }
}

#[test]
#[ignore = "slow"]
fn the_survey_finds_the_large_islands_and_each_closes_after_a_hundred_periods() {
    let model = equal_bars();
    let rows = (0..Island::SURVEY_ROWS)
        .flat_map(|row| Island::survey(model, row).unwrap().finish());
    let islands = Island::find(model, rows.collect()).finish();
    assert!(islands.len() >= 10);
    for (a1, a2) in [(142.8, 13.4), (152.2, -125.6), (71.3, -15.0)] {
        let is_there = |island: &&Island| {
            island.orbit.start.gap(&State::from_degrees(a1, a2)) < 0.02
        };
        assert_eq!(islands.iter().filter(is_there).count(), 1, "{a1}, {a2}");
    }
    for Island { orbit, .. } in islands {
        let end = state_at(model, orbit.start, 100.0 * orbit.period);
        assert!(orbit.is_stable() && angle_error(end, orbit.start) < 1e-8, "{orbit:?}");
    }
}

#[test]
#[ignore = "slow"]
fn at_the_extremes_a_search_ends_within_its_allowance_of_slices() {
    for (model, start) in typed_corners().filter(|(_, start)| start.theta2 < 0.0) {
        let mut orbit = PeriodicOrbit::near(model, start, None);
        let found = (0..12_000).find_map(|_| orbit.step()).expect("too many slices");
        let mut slow = Family::follow(model, 0, vec![1.0]);
        let followed = (0..13_000).find_map(|_| slow.step()).expect("too many slices");
        for orbit in
            found.into_iter().chain(followed.into_iter().flat_map(|f| f.members))
        {
            let end = state_at(model, orbit.start, orbit.period / 2.0);
            assert!(end.gap(&orbit.end) < 1e-6, "{model:?} {orbit:?}");
        }
    }
}
