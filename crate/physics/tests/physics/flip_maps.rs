//! The map's flip times, by the Taylor series on rods, held to the series on angles,
//! which shares none of its equations, and to the true motion in 32 digits.

use std::f64::consts::PI;

use pendulum_physics::{
    Arms, Body, FlipSearch, Model, Params, Precision, ReferenceSolution, State,
    TaylorRun,
};

const ARTICLE_CENTRE: [f64; 2] = [114.5713524984, 107.3036643451];
const WIDTHS: [f64; 8] = [29.0, 1.0, 0.03, 1e-3, 3e-5, 1e-6, 3e-8, 1e-9];
/// The centres and widths of the whole map, and of three of its grainiest parts.
const WIDE_VIEWS: [([f64; 2], f64); 4] = [
    ([0.0, 0.0], 360.0),
    ([120.0, 20.0], 120.0),
    ([80.0, 120.0], 40.0),
    ([90.0, -45.0], 30.0),
];
/// Two units in the last place of a starting angle, rad.
const NUDGE: f64 = 4.0 * f64::EPSILON;

fn models() -> [Model; 6] {
    let usual = Params::default();
    let uneven = Arms { c1: 0.3, c2: 0.8, i1: 0.2, i2: 0.02, ..Arms::default() };
    [
        (usual, Arms::default()),
        (
            Params { m1: 0.5, m2: 5.0, l1: 0.4, l2: 1.6, g: 25.0, ..usual },
            Arms::default(),
        ),
        (Params { m1: 5.0, m2: 0.5, l1: 1.6, l2: 0.4, ..usual }, Arms::default()),
        (Params { damping: 0.02, ..usual }, Arms::default()),
        (Params { l1: 0.25, l2: 0.2, ..usual }, Arms::UNIFORM_BARS),
        (Params { m2: 2.0, ..usual }, uneven),
    ]
    .map(|(params, arms)| Model::with_arms(params, arms).unwrap())
}

/// The 32 pendulums that have each slider at one of its ends.
pub fn corners() -> impl Iterator<Item = Model> {
    (0..32).map(|bits| {
        let pick = |bit: usize, ends: [f64; 2]| ends[bits >> bit & 1];
        let [m1, m2] = [0, 1].map(|bit| pick(bit, [0.5, 5.0]));
        let [l1, l2] = [2, 3].map(|bit| pick(bit, [0.4, 1.6]));
        Model::new(Params { m1, m2, l1, l2, g: pick(4, [1.0, 25.0]), damping: 0.0 })
            .unwrap()
    })
}

fn view([a1, a2]: [f64; 2], width: f64, side: usize) -> Vec<State> {
    let offset = |i: usize| width * ((i as f64 + 0.5) / side as f64 - 0.5);
    (0..side * side)
        .map(|i| State::from_degrees(a1 + offset(i % side), a2 + offset(i / side)))
        .collect()
}

fn finish(mut search: FlipSearch, slice: usize) -> Vec<f64> {
    while !search.advance(slice) {}
    search.times().iter().map(|&time| time.into()).collect()
}

fn flip_times(model: Model, starts: &[State], until: f64) -> Vec<f64> {
    finish(FlipSearch::taylor(model, starts.to_vec(), until).unwrap(), 1000)
}

fn by_angles(model: Model, start: State, until: f64) -> f64 {
    if !model.can_flip(&Body::new(start)) {
        return f64::INFINITY;
    }
    let flip = TaylorRun::new(model, start).unwrap().advance_to_flip(until).unwrap();
    flip.unwrap_or(f64::INFINITY)
}

fn by_reference(model: Model, start: State, until: f64) -> f64 {
    let mut truth = ReferenceSolution::new(model, start).unwrap();
    let over = |&time: &f64| {
        let State { theta1, theta2, .. } = truth.at(time).unwrap().state();
        theta1.abs().max(theta2.abs()) > PI
    };
    let mut times = (1..=(until * 2000.0) as u32).map(|i| f64::from(i) / 2000.0);
    times.find(over).unwrap_or(f64::INFINITY)
}

fn agree(a: f64, b: f64) -> bool {
    a == b || (a - b).abs() <= 0.01
}

/// Whether the time outlasts a change in the start's last digits.
fn is_knowable(model: Model, start: State, until: f64, time: f64) -> bool {
    [[NUDGE, NUDGE], [NUDGE, -NUDGE], [-NUDGE, NUDGE], [-NUDGE, -NUDGE]].iter().all(
        |[a, b]| {
            let nudged = State::at_rest(start.theta1 + a, start.theta2 + b);
            agree(time, by_angles(model, nudged, until))
        },
    )
}

/// The starts that have the wrong time, though an `f64` can know the true one.
fn wrong_starts(
    model: Model,
    starts: &[State],
    times: &[f64],
    until: f64,
) -> Vec<State> {
    let is_wrong = |start: State, time: f64| {
        let truth = by_angles(model, start, until);
        !agree(time, truth) && is_knowable(model, start, until, truth)
    };
    let pixels = starts.iter().zip(times);
    pixels
        .filter(|&(&start, &time)| is_wrong(start, time))
        .map(|(&start, _)| start)
        .collect()
}

/// Asserts that 99.9% of the pixels of these views are true.
fn assert_true(model: Model, views: &[([f64; 2], f64)], side: usize, until: f64) {
    for &(centre, width) in views {
        let starts = view(centre, width, side);
        let wrong =
            wrong_starts(model, &starts, &flip_times(model, &starts, until), until);
        let place = format!("{width}° at {centre:?}, {until} s, {:?}", model.params());
        println!("{} of {} wrong in {place}", wrong.len(), starts.len());
        assert!(1000 * wrong.len() <= starts.len(), "{wrong:?} in {place}");
    }
}

#[test]
fn wide_views_are_true_where_the_usual_step_s_are_not() {
    for model in models() {
        assert_true(model, &WIDE_VIEWS, 8, 20.0);
    }
    let (model, (centre, width)) = (models()[0], WIDE_VIEWS[2]);
    assert_true(model, &[(centre, width)], 24, 60.0);

    let starts = view(centre, width, 24);
    let rk4 = FlipSearch::new(model, starts.clone(), 20.0, 0.005, Precision::F64);
    assert!(wrong_starts(model, &starts, &finish(rk4.unwrap(), 1000), 20.0).len() > 5);
}

#[test]
#[ignore = "slow"]
fn so_are_more_of_their_pixels_for_longer_waits_and_at_the_sliders_corners() {
    assert_true(models()[0], &WIDE_VIEWS, 100, 20.0);
    for model in models() {
        assert_true(model, &WIDE_VIEWS, 32, 20.0);
        assert_true(model, &WIDE_VIEWS, 16, 100.0);
    }
    for model in corners() {
        assert_true(model, &WIDE_VIEWS, 12, 20.0);
    }
}

#[test]
fn starts_beside_a_balance_and_those_of_a_very_slow_pendulum_are_true() {
    let balances = [[180.0, 180.0], [0.0, 180.0], [180.0, 0.0]];
    for width in [1e-3, 1e-6, 1e-9] {
        assert_true(models()[0], &balances.map(|centre| (centre, width)), 8, 20.0);
    }
    let slow = Params { l1: 10.0, l2: 8.0, g: 0.1, ..Params::default() };
    assert_true(Model::new(slow).unwrap(), &WIDE_VIEWS[2..3], 20, 600.0);
}

#[test]
fn the_edge_between_a_flip_just_in_time_and_none_is_in_its_place() {
    let (model, start) = (models()[0], State::from_degrees(114.5, 107.3));
    let time = by_angles(model, start, 20.0);
    assert!(flip_times(model, &[start], time + 1e-11)[0].is_finite());
    assert!(flip_times(model, &[start], time - 1e-11)[0].is_infinite());
}

/// Zooms through every width, each time on the latest flip in sight, where the stripes
/// are finest. It returns the share of the pixels that the usual RK4 step gets wrong.
fn zoom(model: Model, mut centre: [f64; 2], side: usize) -> f64 {
    // As many swings as the default pendulum makes in 20 s.
    let Params { l1, l2, g, .. } = model.params();
    let until = 20.0 * (l1.min(l2) / g / (0.8 / 9.8)).sqrt();
    let mut by_rk4 = 0;
    for width in WIDTHS {
        let starts = view(centre, width, side);
        let truths: Vec<_> =
            starts.iter().map(|&start| by_angles(model, start, until)).collect();
        let misses = |times: Vec<f64>| -> Vec<_> {
            (0..starts.len()).filter(|&i| !agree(times[i], truths[i])).collect()
        };
        let missed = misses(flip_times(model, &starts, until));
        let wrong = missed
            .iter()
            .filter(|&&i| is_knowable(model, starts[i], until, truths[i]))
            .count();
        let place = format!("{width}° at {centre:?}, {:?}", model.params());
        assert!(100 * wrong <= starts.len(), "{wrong} wrong in {place}");

        let dt = model.ensemble_step(State::default());
        let rk4 = FlipSearch::new(model, starts.clone(), until, dt, Precision::F64);
        by_rk4 += misses(finish(rk4.unwrap(), 1000)).len();

        let flips = starts.iter().zip(truths).filter(|(_, time)| time.is_finite());
        if let Some((latest, _)) = flips.max_by(|a, b| a.1.total_cmp(&b.1)) {
            centre = [latest.theta1, latest.theta2].map(f64::to_degrees);
        }
    }
    by_rk4 as f64 / (WIDTHS.len() * side * side) as f64
}

#[test]
fn at_every_width_the_pixels_are_true_where_the_usual_step_s_are_not() {
    let [points, .., uneven_arms] = models();
    for model in [points, uneven_arms] {
        let by_rk4 = zoom(model, [160.0, 10.0], 10);
        assert!(by_rk4 > 0.3, "{by_rk4}");
    }
}

#[test]
#[ignore = "slow"]
fn so_are_they_at_other_centres_and_for_other_pendulums() {
    for model in models() {
        for centre in [ARTICLE_CENTRE, [160.0, 10.0], [-95.0, 130.0]] {
            zoom(model, centre, 10);
        }
    }
}

#[test]
fn the_article_s_place_at_a_billionth_of_a_degree_has_the_true_motion_s_times() {
    let (model, starts) = (models()[0], view(ARTICLE_CENTRE, 1e-9, 3));
    for (&start, time) in starts.iter().zip(flip_times(model, &starts, 20.0)) {
        assert!(time > 15.0 && agree(time, by_reference(model, start, 20.0)), "{time}");
    }
}

#[test]
fn a_time_does_not_depend_on_other_starts_or_on_slices_and_is_the_same_in_a_mirror() {
    let (model, starts) = (models()[0], view([0.0; 2], 360.0, 16));
    let together = flip_times(model, &starts, 60.0);
    let apart = starts.chunks(7).flat_map(|few| {
        finish(FlipSearch::taylor(model, few.to_vec(), 60.0).unwrap(), 3)
    });
    assert_eq!(together, apart.collect::<Vec<_>>());
    assert!(together.iter().eq(together.iter().rev()));
    assert!(together.iter().filter(|time| time.is_finite()).count() > 100);
}

#[test]
fn the_edge_of_a_stripe_where_a_rod_only_just_gets_over_is_in_its_place() {
    let model = models()[0];
    let time = |a1| by_angles(model, State::from_degrees(a1, 100.0), 4.0);
    // Wherever the time jumps, a rod has come to rest just at the top.
    let (mut late, mut early) = (100.0, 130.0);
    let between = (time(late).min(4.0) + time(early)) / 2.0;
    while early - late > 1e-11 {
        let middle = (late + early) / 2.0;
        *if time(middle) < between { &mut early } else { &mut late } = middle;
    }
    let sides = [late - 1e-11, early + 1e-11];
    let times = flip_times(model, &sides.map(|a1| State::from_degrees(a1, 100.0)), 4.0);
    assert!(times[0] - times[1] > 0.1, "{times:?}");
    assert!(agree(times[0], time(sides[0])) && agree(times[1], time(sides[1])));
}

#[test]
fn upright_level_turned_and_thrown_starts_flip_as_they_do_alone() {
    let poses =
        [[180.0, 90.0], [90.0, 180.0], [90.0, 90.0], [-180.0, 1.0], [480.0, -380.0]];
    let mut starts = poses.map(|[a1, a2]| State::from_degrees(a1, a2)).to_vec();
    starts.push(State { omega1: 100.0, omega2: -100.0, ..State::default() });
    // It is over the top for a small part of one step.
    starts.push(State { theta1: 0.8, theta2: PI - 1e-7, omega1: 0.0, omega2: 0.005 });
    for model in models() {
        for (&start, time) in starts.iter().zip(flip_times(model, &starts, 5.0)) {
            let alone = by_angles(model, start, 5.0);
            assert!(
                time == alone || (time / alone - 1.0).abs() < 1e-6,
                "{start:?}: {time}"
            );
        }
    }
}

#[test]
fn early_flips_are_right_at_every_corner_of_the_typed_ranges() {
    let mut flips = 0;
    for bits in 0..256 {
        let pick = |bit: usize, ends: [f64; 2]| ends[bits >> bit & 1];
        let [m1, m2] = [0, 1].map(|bit| pick(bit, [0.01, 100.0]));
        let [l1, l2] = [2, 3].map(|bit| pick(bit, [0.01, 10.0]));
        let [c1, c2] = [4, 5].map(|bit| pick(bit, [0.001, 2.0]));
        let [i1, i2] = [6, 7].map(|bit| pick(bit, [0.0, 10.0]));
        let params = Params { m1, m2, l1, l2, g: 100.0, damping: 0.0 };
        let arms = Arms { c1, c2, i1, i2, ..Arms::default() };
        let model = Model::with_arms(params, arms).unwrap();
        let start = State::from_degrees(130.0, 175.0);
        let until = 20.0 / model.normal_modes()[1].omega;
        let (time, alone) =
            (flip_times(model, &[start], until)[0], by_angles(model, start, until));
        assert!(
            time == alone || (time / alone - 1.0).abs() < 1e-4,
            "{model:?}: {time}, {alone}"
        );
        flips += u32::from(time.is_finite());
    }
    assert!(flips > 50, "{flips}");
}

#[test]
fn it_refuses_friction_and_gives_nan_for_a_motion_too_fast_to_follow() {
    let with_friction =
        Model::with_arms(Params::default(), Arms { b1: 0.1, ..Arms::default() });
    assert!(
        FlipSearch::taylor(with_friction.unwrap(), vec![State::default()], 1.0)
            .is_err()
    );
    let start = State { omega1: 1e100, ..State::from_degrees(10.0, 50.0) };
    assert!(flip_times(models()[0], &[start], 1.0)[0].is_nan());
}
