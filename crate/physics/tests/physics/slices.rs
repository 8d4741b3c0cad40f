//! A small request is a small amount of work, so that a page can slice any task.

use crate::common::twin;
use pendulum_physics::{
    Horizon, Integrator, Model, Params, ReferenceSolution, Run, State, TaylorRun,
    TwinSetup,
};

/// The corners of what can be typed, each with starts from still to violent.
pub fn typed_corners() -> impl Iterator<Item = (Model, State)> {
    let models = (0..64).map(|corner: usize| {
        let end = |bit: usize, ends: [f64; 2]| ends[corner >> bit & 1];
        let [m1, m2] = [0, 1].map(|bit| end(bit, [0.01, 100.0]));
        let [l1, l2] = [2, 3].map(|bit| end(bit, [0.01, 10.0]));
        let (g, damping) = (end(4, [0.0, 100.0]), end(5, [0.0, 10.0]));
        Model::new(Params { m1, m2, l1, l2, g, damping }).unwrap()
    });
    let starts =
        [(0.0, 0.0), (90.0, 90.0), (120.0, -20.0)].into_iter().flat_map(|(a1, a2)| {
            [(0.0, 0.0), (100.0, 100.0), (100.0, -100.0)].map(|(omega1, omega2)| {
                State { omega1, omega2, ..State::from_degrees(a1, a2) }
            })
        });
    models.flat_map(move |model| starts.clone().map(move |start| (model, start)))
}

#[test]
fn five_hundred_estimated_steps_are_never_many_more_taylor_steps() {
    let mut most = 0;
    for (model, start) in typed_corners() {
        let setup =
            TwinSetup { start, offset: 1.0, integrator: Integrator::Taylor, dt: 1.0 };
        let perturbed = State { theta1: start.theta1 + setup.offset, ..start };
        let estimates = [
            TaylorRun::new(model, start).unwrap().step_size(),
            twin(model.params(), setup).step_size(),
        ];
        for (start, estimate) in [start, perturbed].into_iter().zip(estimates) {
            let mut run = TaylorRun::new(model, start).unwrap();
            for slice in 1..=4 {
                let before = run.steps();
                run.advance_to(f64::from(slice) * 500.0 * estimate).unwrap();
                most = most.max(run.steps() - before);
            }
        }
    }
    println!("at most {most} steps in 500 estimated steps");
    assert!(most < 1500);
}

#[test]
fn fifty_estimated_steps_are_never_many_more_steps_of_the_reference_solution() {
    let steps = |(model, start)| {
        let end = 50.0 * TaylorRun::new(model, start).unwrap().step_size();
        let (mut truth, mut steps) = (ReferenceSolution::new(model, start).unwrap(), 0);
        while truth.verified_until() < end && !truth.is_exhausted() {
            truth.at(truth.verified_until().next_up());
            steps += 1;
        }
        steps
    };
    let most = typed_corners().map(steps).max().unwrap();
    println!("at most {most} steps of the reference solution in 50 estimated steps");
    assert!(most < 200);
}

#[test]
fn a_horizon_check_stops_within_five_hundred_steps_of_the_time_asked_for() {
    for (model, start) in typed_corners() {
        let setup = TwinSetup { start, dt: 1e-6, ..TwinSetup::default() };
        let mut horizon = Horizon::new(model, setup).unwrap();
        horizon.check_until(1e-5);
        let reached = horizon.checked_until();
        assert!(
            horizon.is_over() || (1e-5..=1e-5 + 501.0 * setup.dt).contains(&reached)
        );
    }
}

#[test]
fn a_horizon_does_not_depend_on_the_slices() {
    // So slow that a look is thousands of steps.
    let slow = Params { g: 0.001, ..Params::default() };
    for (params, dt) in [(Params::default(), 1e-3), (slow, 1e-4)] {
        let setup =
            TwinSetup { dt, integrator: Integrator::Euler, ..TwinSetup::default() };
        let found = |slice: f64| {
            let mut horizon = Horizon::new(Model::new(params).unwrap(), setup).unwrap();
            while !horizon.is_over() {
                horizon.check_until(horizon.checked_until() + slice);
            }
            assert_eq!(horizon.time(), Some(horizon.checked_until()));
            (horizon.time(), *horizon.last_checked())
        };
        assert_eq!([found(dt), found(777.0 * dt)], [found(1e4); 2]);
    }
}
