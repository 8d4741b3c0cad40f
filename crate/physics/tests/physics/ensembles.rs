//! The SIMD kernel, held to the scalar model and to independent flip times.

use crate::common::{fixture, list, params};
use crate::flip_maps::corners;
use pendulum_physics::{
    Body, Cloud, CloudSetup, FlipSearch, Integrator, Model, Params, Precision, Run,
    State, TaylorRun,
};

const PRECISIONS: [Precision; 2] = [Precision::F32, Precision::F64];

fn flip_times(
    model: Model,
    starts: &[State],
    dt: f64,
    precision: Precision,
) -> Vec<f32> {
    let mut search =
        FlipSearch::new(model, starts.to_vec(), 20.0, dt, precision).unwrap();
    while !search.advance(777) {}
    search.times().to_vec()
}

fn grid(side: usize) -> Vec<State> {
    let angle = |i: usize| 360.0 * (i as f64 + 0.5 - side as f64 / 2.0) / side as f64;
    (0..side * side)
        .map(|i| State::from_degrees(angle(i % side), angle(i / side)))
        .collect()
}

/// The first flip by the Taylor method, looked for every `every` seconds.
fn true_flip(model: Model, start: State, until: f64, every: f64) -> Option<f64> {
    let mut run = TaylorRun::new(model, start).unwrap();
    (1..=(until / every) as u32).map(|i| f64::from(i) * every).find(|&time| {
        run.advance_to(time).unwrap();
        let State { theta1, theta2, .. } = run.pendulum().state();
        theta1.abs().max(theta2.abs()) > std::f64::consts::PI
    })
}

#[test]
fn flip_times_match_the_reference_in_both_precisions() {
    let reference = &fixture("analysis")["first_flip"];
    let model = Model::new(params(reference)).unwrap();
    let points = list(&reference["points"]);
    let starts: Vec<_> = points
        .iter()
        .map(|p| {
            State::at_rest(p["theta1"].as_f64().unwrap(), p["theta2"].as_f64().unwrap())
        })
        .collect();
    let dt = model.ensemble_step(State::default());
    assert_eq!(dt, 0.005);
    for precision in PRECISIONS {
        for (point, found) in
            points.iter().zip(flip_times(model, &starts, dt, precision))
        {
            match point["t"].as_f64() {
                Some(time) => {
                    assert!((f64::from(found) - time).abs() < 0.01, "{point}: {found}")
                }
                None => assert_eq!(found, f32::INFINITY, "{point}"),
            }
        }
    }
}

#[test]
fn a_flip_time_does_not_depend_on_its_neighbours_and_is_the_same_in_a_mirror() {
    let (model, starts) = (Model::new(Params::default()).unwrap(), grid(24));
    for precision in PRECISIONS {
        let together = flip_times(model, &starts, 0.005, precision);
        let apart =
            starts.chunks(7).flat_map(|few| flip_times(model, few, 0.005, precision));
        assert_eq!(together, apart.collect::<Vec<_>>());
        assert!(together.iter().eq(together.iter().rev()));
        assert!(together.iter().filter(|time| time.is_finite()).count() > 200);
    }
}

#[test]
fn the_step_gets_early_flips_right_at_every_corner_of_the_sliders() {
    let mut with_one_step_for_all = 0;
    for model in corners() {
        let Params { l1, l2, g, .. } = model.params();
        let until = (6.0 * (l1.max(l2) / g).sqrt()).min(20.0);
        // The starts that flip within a few swings, and when they do.
        let (starts, times): (Vec<_>, Vec<_>) = grid(14)[..98]
            .iter()
            .filter_map(|&start| Some((start, true_flip(model, start, until, 0.001)?)))
            .unzip();
        let misses = |dt: f64| {
            let found = flip_times(model, &starts, dt, Precision::F32);
            let errors =
                times.iter().zip(found).map(|(time, found)| time - f64::from(found));
            errors.filter(|error| error.abs() > 0.01 || error.is_nan()).count()
        };
        let (all, wrong) =
            (starts.len(), misses(model.ensemble_step(State::default())));
        assert!(all >= 5 && wrong == 0, "{wrong} of {all}: {:?}", model.params());
        with_one_step_for_all += misses(0.005);
    }
    assert!(with_one_step_for_all > 10);
}

#[test]
fn the_energy_bound_is_the_reference_s_and_its_edges_lie_on_it() {
    for case in list(&fixture("analysis")["flip_boundary"]) {
        let model = Model::new(params(case)).unwrap();
        for other in [0.0, 0.3, -0.9] {
            let [upper, lower] = model.flip_edges(other).map(Option::unwrap);
            for (pose, outwards) in
                [([upper, other], [1e-6, 0.0]), ([other, lower], [0.0, 1e-6])]
            {
                let at = |by: f64| {
                    Body::new(State::at_rest(
                        pose[0] + by * outwards[0],
                        pose[1] + by * outwards[1],
                    ))
                };
                assert!(
                    (model.energy(&at(0.0)) - case["no_flip_below"].as_f64().unwrap())
                        .abs()
                        < 1e-9
                );
                // At 180° the edge only touches the bound.
                assert!(
                    pose.contains(&std::f64::consts::PI)
                        || model.can_flip(&at(1.0)) && !model.can_flip(&at(-1.0))
                );
            }
        }
    }
}

#[test]
fn a_step_that_is_far_too_large_gives_nan_and_not_a_time() {
    let model = Model::new(Params { l1: 0.01, l2: 0.01, ..Params::default() }).unwrap();
    let times =
        flip_times(model, &[State::from_degrees(120.0, 120.0)], 0.1, Precision::F64);
    assert!(times[0].is_nan());
}

fn setup(count: usize, dt: f64) -> CloudSetup {
    let start =
        State { omega1: 1.0, omega2: -7.0, ..State::from_degrees(480.0, -20.0) };
    CloudSetup { start, offset: 0.01, count, dt }
}

#[test]
fn a_cloud_agrees_with_the_scalar_model_to_fourth_order() {
    for damping in [0.0, 0.3] {
        let params = Params { m1: 1.3, m2: 2.1, l1: 0.7, damping, ..Params::default() };
        let model = Model::new(params).unwrap();
        let worst = |dt: f64| {
            let setup = setup(37, dt);
            let mut cloud = Cloud::new(model, setup).unwrap();
            cloud.advance_to(2.0 + 0.4 * dt).unwrap();
            let gaps = cloud.states().unwrap().into_iter().enumerate().map(
                |(place, state)| {
                    let theta1 = setup.start.theta1 + 0.01 * place as f64 / 36.0;
                    let start = Body::new(State { theta1, ..setup.start });
                    let truth = Integrator::Taylor.step(&model, &start, cloud.time());
                    if place == 0 {
                        let unwrapped = cloud.pendulum().state().theta2;
                        assert!((unwrapped - truth.state().theta2).abs() < 1e-3);
                    }
                    let [_, tip] = cloud.positions()(place);
                    assert!((tip.x - model.positions(&truth)[1].x).abs() < 1e-3);
                    state.gap(&truth.state())
                },
            );
            gaps.fold(0.0, f64::max)
        };
        // Below these steps, rounding is as large as the method's error.
        let order = (worst(16e-4) / worst(4e-4)).log2() / 2.0;
        assert!(order > 3.8, "{order}");
        assert!(worst(1e-4) < 1e-10);
    }
}

#[test]
fn a_cloud_has_the_same_bits_in_parts_and_in_any_number_of_calls() {
    let (model, setup) = (Model::new(Params::default()).unwrap(), setup(101, 0.005));
    let mut whole = Cloud::new(model, setup).unwrap();
    for frame in 1..=1800 {
        whole.advance_to(f64::from(frame) / 60.0).unwrap();
    }
    let parts = [0..1, 1..40, 40..101].into_iter().flat_map(|places| {
        let mut part = Cloud::part(model, setup, places).unwrap();
        part.advance_to(30.0).unwrap();
        part.states().unwrap()
    });
    assert_eq!(whole.states().unwrap(), parts.collect::<Vec<_>>());
}

#[test]
fn a_cloud_refuses_nonsense_and_stays_stopped_once_it_blows_up() {
    let model = Model::new(Params { l1: 0.05, l2: 0.05, ..Params::default() }).unwrap();
    for count in [0, usize::MAX] {
        assert_eq!(Cloud::new(model, setup(count, 0.005)).unwrap_err().name, "count");
    }
    assert_eq!(Cloud::new(model, setup(1, 0.0)).unwrap_err().name, "dt");

    let mut cloud = Cloud::new(model, setup(5, 0.1)).unwrap();
    let stop = cloud.advance_to(10.0).unwrap_err();
    assert_eq!(cloud.advance_to(20.0), Err(stop));
    assert!(cloud.pendulum().state().is_finite());
}
