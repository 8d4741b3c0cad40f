//! No analysis can tell a start from its mirror image, or from itself whole turns on.

use std::f64::consts::TAU;

use crate::common::{any_params, mirror};
use pendulum_physics::{
    Body, Cloud, CloudSetup, Crossing, FlipSearch, Horizon, Integrator, Lyapunov,
    Model, Params, PoincareSection, Precision, ReferenceSolution, Run, Sines, State,
    TaylorRun, Twin, TwinSetup,
};
use proptest::prelude::*;

/// A start as it is typed, in degrees, and the same start whole turns on.
#[derive(Clone, Copy, Debug)]
struct Case {
    model: Model,
    start: State,
    turned: State,
}

impl Case {
    fn new(
        params: Params,
        [a1, a2]: [f64; 2],
        [omega1, omega2]: [f64; 2],
        turns: [i32; 2],
    ) -> Self {
        let at = |a1, a2| State { omega1, omega2, ..State::from_degrees(a1, a2) };
        let [more1, more2] = turns.map(|turns| 360.0 * f64::from(turns));
        let model = Model::new(params).unwrap();
        Self { model, start: at(a1, a2), turned: at(a1 + more1, a2 + more2) }
    }

    /// Balanced upright, only rounding decides which way and when it falls.
    fn is_balanced(&self) -> bool {
        let Sines { sin1, cos1, sin2, cos2 } = Body::new(self.start).sines();
        let at_rest = self.start.omega1 == 0.0 && self.start.omega2 == 0.0;
        at_rest && sin1.abs().max(sin2.abs()) < 1e-9 && cos1.min(cos2) < 0.0
    }

    /// A few swings, in which rounding stays small.
    fn a_while(&self) -> f64 {
        let speed = self.start.omega1.abs() + self.start.omega2.abs();
        5.0 / (self.model.normal_modes()[0].omega + speed + 1.0)
    }
}

/// Half the angles are on an axis, where the sliders end, and half the rods are still.
fn any_case() -> impl Strategy<Value = Case> {
    let angle =
        || prop_oneof![-180.0..180.0, (-2..=2).prop_map(|n| 90.0 * f64::from(n))];
    let omega = || prop_oneof![Just(0.0), -15.0..15.0];
    (any_params(), [angle(), angle()], [omega(), omega()], [-9..=9, -9..=9])
        .prop_map(|(params, angles, omegas, turns)| {
            Case::new(params, angles, omegas, turns)
        })
        .prop_filter("balanced", |case| !case.is_balanced())
}

fn exponent(model: Model, start: State, until: f64) -> f64 {
    Lyapunov::new(model, start, until)
        .unwrap()
        .advance(usize::MAX)
        .unwrap()
        .unwrap()
        .value
}

fn crossings(model: Model, start: State, until: f64) -> Vec<Crossing> {
    let (mut section, mut found) =
        (PoincareSection::new(model, start).unwrap(), Vec::new());
    while section.time() < until && !section.has_given_up() {
        found.extend(section.advance(1).into_iter().filter(|c| c.time < until));
    }
    found
}

/// The first flip by the Taylor method and by the kernel, or `until` if there is none.
fn flips(model: Model, start: State, until: f64) -> [f64; 2] {
    let taylor = TaylorRun::new(model, start).unwrap().advance_to_flip(until).unwrap();
    let dt = model.ensemble_step(start);
    let mut search =
        FlipSearch::new(model, vec![start], until, dt, Precision::F64).unwrap();
    while !search.advance(1000) {}
    [taylor.unwrap_or(until), f64::from(search.times()[0]).min(until)]
}

/// Whether a rod is on one side of the top for less than a step of the kernel, just
/// before or after the first flip. The kernel may miss that.
fn grazes(case: &Case) -> bool {
    let mut run = TaylorRun::new(case.model, case.start).unwrap();
    let first = run.advance_to_flip(case.a_while()).unwrap();
    let dt = case.model.ensemble_step(case.start);
    first.is_some_and(|time| {
        time < dt || run.advance_to_flip(time + dt).unwrap().is_some()
    })
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(1000))]

    #[test]
    fn the_exponent(case in any_case()) {
        let growth = |start| exponent(case.model, start, case.a_while()) * case.a_while();
        for other in [case.turned, mirror(case.start)] {
            prop_assert!((growth(other) - growth(case.start)).abs() < 1e-3);
        }
    }

    #[test]
    fn the_section(case in any_case()) {
        let Case { model, start, turned } = case;
        let [plain, others] = [start, turned].map(|start| crossings(model, start, case.a_while()));
        prop_assert_eq!(plain.len(), others.len());
        for (a, b) in plain.iter().zip(others) {
            prop_assert!((a.time - b.time).abs() < 1e-7 && (a.omega2 - b.omega2).abs() < 1e-6);
        }

        // The mirror image crosses when this one passes θ₁ = 0 the other way.
        let mut run = TaylorRun::new(model, start).unwrap();
        for Crossing { time, theta2, .. } in crossings(model, mirror(start), case.a_while()) {
            run.advance_to(time).unwrap();
            prop_assert!(run.pendulum().state().gap(&State::at_rest(0.0, -theta2)) < 1e-12);
            prop_assert!(time > 1e-6 && model.momenta(run.pendulum())[0] < 0.0);
        }
    }

    #[test]
    fn flips_by_either_method(case in any_case()) {
        let flips = |start| flips(case.model, start, case.a_while());
        let [taylor, kernel] = flips(case.start);
        prop_assert!(taylor > 1e-6 && kernel > 1e-6);
        prop_assert!((taylor - kernel).abs() < 1e-3 || grazes(&case), "{taylor}, {kernel}");
        for [by_taylor, by_kernel] in [flips(case.turned), flips(mirror(case.start))] {
            prop_assert!((by_taylor - taylor).abs() < 1e-7 && (by_kernel - kernel).abs() < 1e-6);
        }
    }
}

proptest! {
    #[test]
    fn the_reference_solution(case in any_case()) {
        let end = |start| ReferenceSolution::new(case.model, start).unwrap().at(case.a_while()).unwrap().state();
        let plain = end(case.start);
        prop_assert_eq!(end(mirror(case.start)), mirror(plain));
        prop_assert!(end(case.turned).gap(&plain) < 1e-8);
    }

    #[test]
    fn the_horizon(case in any_case()) {
        let horizon = |start| {
            let setup = TwinSetup { start, integrator: Integrator::Euler, dt: 0.01, offset: 0.0 };
            let mut horizon = Horizon::new(case.model, setup).unwrap();
            horizon.check_until(2.0);
            horizon.time().unwrap_or(2.0).min(2.0)
        };
        let plain = horizon(case.start);
        prop_assert_eq!(horizon(mirror(case.start)), plain);
        prop_assert!((horizon(case.turned) - plain).abs() < 1e-6);
    }

    #[test]
    fn the_gap_and_the_parting(case in any_case(), taylor in any::<bool>()) {
        let measure = |start, offset| {
            let integrator = if taylor { Integrator::Taylor } else { Integrator::Rk4 };
            let setup = TwinSetup { start, offset, integrator, dt: 1e-3 };
            let mut twin = Twin::new(case.model, setup).unwrap();
            twin.advance_to(case.a_while()).unwrap();
            [twin.gap(), twin.parted_at().unwrap_or(-1.0)]
        };
        let plain = measure(case.start, 0.01);
        for other in [measure(case.turned, 0.01), measure(mirror(case.start), -0.01)] {
            prop_assert!((other[0] - plain[0]).abs() < 1e-7 && (other[1] - plain[1]).abs() < 1e-7);
        }
    }

    #[test]
    fn a_cloud(case in any_case()) {
        let (offset, dt) = (0.01, case.model.ensemble_step(case.start));
        let end = |start| {
            let mut cloud = Cloud::new(case.model, CloudSetup { start, offset, count: 3, dt }).unwrap();
            cloud.advance_to(case.a_while()).unwrap();
            (cloud.states().unwrap(), cloud.pendulum().state().theta1 - start.theta1)
        };
        let ((plain, travel), (turned, turned_travel)) = (end(case.start), end(case.turned));
        prop_assert!((travel - turned_travel).abs() < 1e-7);
        // In the mirror, the row runs from its other end.
        let (mirrored, _) = end(mirror(State { theta1: case.start.theta1 + offset, ..case.start }));
        for (place, state) in plain.iter().enumerate() {
            prop_assert!(state.gap(&turned[place]) < 1e-7);
            prop_assert!(state.gap(&mirror(mirrored[2 - place])) < 1e-7);
        }
    }
}

fn usual() -> Model {
    Model::new(Params::default()).unwrap()
}

#[test]
fn the_exponent_is_the_same_from_either_end_of_a_slider() {
    let from = |a1, a2| exponent(usual(), State::from_degrees(a1, a2), 10.0);
    for end in [180.0, -180.0, 540.0] {
        assert!((from(end, -20.0) - 1.27).abs() < 0.01, "{}", from(end, -20.0));
        assert!((from(120.0, end) - from(120.0, 900.0)).abs() < 1e-4);
    }
}

#[test]
fn a_start_on_the_section_is_no_crossing_after_any_number_of_turns() {
    for turns in -10..=10 {
        let a1 = 360.0 * f64::from(turns);
        let start = State { omega1: 1.0, ..State::from_degrees(a1, 30.0) };
        assert!((crossings(usual(), start, 3.0)[0].time - 2.3337).abs() < 1e-4);
        assert!(crossings(usual(), State::from_degrees(a1, a1), 100.0).is_empty());
    }
    let just_short = State { omega1: 1.0, ..State::at_rest(TAU - 1e-9, 0.5) };
    assert!(crossings(usual(), just_short, 1.0)[0].time < 2e-9);
}

#[test]
fn falling_from_upright_is_no_flip_to_either_side() {
    let from = |a1, a2| flips(usual(), State::from_degrees(a1, a2), 20.0);
    let [expected, _] = from(180.0, 60.0);
    assert!((0.5..5.0).contains(&expected));
    for a1 in [180.0, -180.0, 540.0, -900.0] {
        for time in [from(a1, 60.0), from(a1, -60.0)].as_flattened() {
            assert!((time - expected).abs() < 1e-3, "{time} from {a1}");
        }
    }
}
