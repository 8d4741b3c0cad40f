//! The fit, on simulated films of pendulums whose numbers are known.

mod cameras;
mod films;
mod stretches;
mod tables;

use std::f64::consts::{FRAC_PI_2, PI};

use films::{
    CAREFUL, CARELESS, G, Random, Tracker, any_pendulum, deviations, fit, high_start,
    listed, swing, worst_error,
};
use pendulum_fit::{Fit, ModelFit, Options, Refusal, Sample, Stretch};
use pendulum_physics::{Arms, Model, Params, State};

type Film = (Model, Vec<Sample>);
type Angles = [f64; 2];

fn film(seed: u64, l1: f64, seconds: f64, rate: f64, tracker: Tracker) -> Film {
    let random = &mut Random::new(seed);
    let model = any_pendulum(random, l1);
    let truth = swing(&model, high_start(random), seconds, rate);
    (model, tracker.track(random, truth))
}

/// Ten seconds at 30 frames a second, carelessly tracked.
fn usual_film(seed: u64) -> Film {
    film(seed, 0.15 + 0.05 * (seed % 6) as f64, 10.0, 30.0, CARELESS)
}

fn film_from(seed: u64, degrees: f64) -> Film {
    let random = &mut Random::new(seed);
    let model = any_pendulum(random, 0.25);
    let start = State::from_degrees(degrees, random.between(-degrees, degrees));
    (model, CAREFUL.track(random, swing(&model, start, 10.0, 60.0)))
}

fn changed(samples: &[Sample], change: impl Fn(f64, Angles) -> Angles) -> Vec<Sample> {
    samples
        .iter()
        .map(|&Sample { t, theta }| Sample { t, theta: change(t, theta) })
        .collect()
}

/// Within 2% of the truth, and within what its own uncertainty could explain.
#[track_caller]
fn assert_fits((model, samples): Film, case: &str) -> Fit {
    let found = fit(samples).unwrap_or_else(|why| panic!("{case}: {why:?}"));
    let (error, deviations) =
        (worst_error(&found.rigid_arms, &model), deviations(&found.rigid_arms, &model));
    assert!(error < 0.02, "{case}: {error}");
    assert!(deviations.iter().all(|&each| each < 4.0), "{case}: {deviations:?}");
    found
}

#[track_caller]
fn assert_refused(samples: Vec<Sample>, why: Refusal) {
    assert_eq!(fit(samples).map(|found| found.rigid_arms.numbers), Err(why));
}

/// The best rigid arms, and the best point masses.
fn fit_both(samples: Vec<Sample>) -> (ModelFit, ModelFit) {
    let options = Options { with_point_masses: true, ..Options::default() };
    let found = pendulum_fit::fit(samples, options).unwrap().finish().unwrap();
    (found.rigid_arms, found.point_masses.unwrap())
}

fn horizon(found: &ModelFit) -> f64 {
    found.median_forecast.unwrap().horizon
}

/// The shares of the numbers that are within one and within two stated uncertainties.
fn coverage(films: u64) -> [f64; 2] {
    let all: Vec<f64> = (0..films)
        .map(usual_film)
        .flat_map(|(model, samples)| {
            deviations(&fit(samples).unwrap().rigid_arms, &model)
        })
        .collect();
    [1.0, 2.0].map(|times| {
        all.iter().filter(|&&each| each < times).count() as f64 / all.len() as f64
    })
}

#[test]
fn twenty_careless_films_are_within_two_percent() {
    for seed in 0..20 {
        let found = assert_fits(usual_film(seed), &format!("seed {seed}"));
        assert!(
            (0.4..0.55).contains(&found.rigid_arms.rms.to_degrees()),
            "{}",
            found.rigid_arms.rms
        );
        assert!(
            (0.005..0.04).contains(&found.rigid_arms.outliers),
            "{}",
            found.rigid_arms.outliers
        );
    }
}

#[test]
#[ignore = "slow"]
fn the_truth_is_within_the_uncertainty_about_as_often_as_it_should_be() {
    let [once, twice] = coverage(300);
    println!("{once} within one uncertainty, and {twice} within two");
    assert!((0.63..0.8).contains(&once) && (0.93..0.99).contains(&twice));
}

#[test]
fn an_exact_film_gives_the_friction_and_the_zero_errors_too() {
    let params = Params { m1: 0.25, m2: 0.15, l1: 0.25, l2: 0.2, g: G, damping: 0.0 };
    let arms = Arms { b1: 4e-4, b2: 5e-5, f1: 1e-3, f2: 2e-4, ..Arms::UNIFORM_BARS };
    let model = Model::with_arms(params, arms).unwrap();
    let truth = swing(&model, State::from_degrees(120.0, 140.0), 10.0, 60.0);
    let found = fit(changed(&truth, |_, [a, b]| [a + 0.05, b - 0.02])).unwrap();

    let (upper, lower) = ((0.25 / 3.0 + 0.15) * 0.25 * 0.25, 0.15 / 3.0 * 0.2 * 0.2);
    let is_near = |found: &[f64], truth: &[f64], share: f64| {
        found
            .iter()
            .zip(truth)
            .all(|(found, truth)| (found / truth - 1.0).abs() < share)
    };
    let four = [0.25, 0.4 / 3.0, 27.0 / 56.0, 33.0 / 28.0];
    assert!(
        is_near(&listed(found.rigid_arms.numbers), &four, 1e-4),
        "{:?}",
        found.rigid_arms.numbers
    );
    let arms = [found.rigid_arms.upper, found.rigid_arms.lower];
    // The fit's steps are too long to follow dry friction's change of sign closely.
    assert!(is_near(&arms.map(|arm| arm.viscous), &[4e-4 / upper, 5e-5 / lower], 0.02));
    assert!(is_near(&arms.map(|arm| arm.dry), &[1e-3 / upper, 2e-4 / lower], 0.05));
    assert!(is_near(&arms.map(|arm| arm.zero), &[0.05, -0.02], 0.002));
}

/// The upper arm's length and the frames a second.
const PENDULUMS: [[f64; 2]; 7] = [
    [0.03, 240.0],
    [0.08, 30.0],
    [0.25, 15.0],
    [0.25, 24.0],
    [0.25, 1000.0],
    [1.0, 15.0],
    [3.0, 30.0],
];

fn fits_other_pendulums(seed: u64) {
    for [l1, rate] in PENDULUMS {
        let film = film(seed, l1, 25.0 * l1.sqrt(), rate, CARELESS);
        assert_fits(film, &format!("seed {seed}, {l1} m at {rate}"));
    }

    let random = &mut Random::new(seed);
    let light = any_pendulum(random, 0.25);
    let arms = light.arms();
    let [b1, b2, f1, f2] = [arms.b1, arms.b2, arms.f1, arms.f2].map(|each| 10.0 * each);
    let heavy =
        Model::with_arms(light.params(), Arms { b1, b2, f1, f2, ..arms }).unwrap();
    let truth = swing(&heavy, high_start(random), 30.0, 60.0);
    assert_fits(
        (heavy, CARELESS.track(random, truth)),
        &format!("seed {seed}, friction"),
    );

    let (model, samples) = film(seed, 0.25, 15.0, 30.0, CARELESS);
    let gaps =
        changed(&samples, |t, seen| if t % 4.0 > 3.0 { [f64::NAN; 2] } else { seen });
    assert_fits((model, gaps), &format!("seed {seed}, gaps"));
    assert_fits(film_from(seed, 30.0), &format!("seed {seed}, gentle"));
}

#[test]
fn short_and_long_arms_any_frame_rate_heavy_friction_and_gaps() {
    fits_other_pendulums(0);
}

#[test]
#[ignore = "slow"]
fn many_more_of_those() {
    (1..20).for_each(fits_other_pendulums);
}

#[test]
fn it_finds_each_release_and_leaves_out_the_hand() {
    const RATE: f64 = 60.0;
    for seed in 0..4 {
        let random = &mut Random::new(seed);
        let model = any_pendulum(random, 0.25);
        let (mut angles, mut free) = (vec![[0.0; 2]; 90], Vec::new());
        for seconds in [5.0, 12.0, 5.0] {
            // It is caught, lifted in a second and a half, and held for half a second.
            let start = high_start(random);
            let from =
                angles[angles.len() - 1].map(|at| (at + PI).rem_euclid(2.0 * PI) - PI);
            angles.extend((0..120).map(|frame| {
                let lifted = 0.5 - 0.5 * (PI * f64::from(frame.min(90)) / 90.0).cos();
                [(from[0], start.theta1), (from[1], start.theta2)]
                    .map(|(from, to)| from + lifted * (to - from))
            }));
            let begins = angles.len() as f64 / RATE;
            free.push([begins, begins + seconds]);
            angles.extend(
                swing(&model, start, seconds, RATE).iter().map(|row| row.theta),
            );
        }
        let rows = (0..)
            .zip(angles)
            .map(|(i, theta)| Sample { t: f64::from(i) / RATE, theta });
        let found =
            assert_fits((model, CARELESS.track(random, rows.collect())), "by hand");

        assert_eq!(found.releases.len(), 3, "{:?}", found.releases);
        for (Stretch { from, to }, [begins, ends]) in found.releases.iter().zip(free) {
            assert!((-0.1..0.6).contains(&(from - begins)), "{from} for {begins}");
            assert!((-1.2..0.1).contains(&(to - ends)), "{to} for {ends}");
        }
        assert_eq!(found.stretch, found.releases[1]);
    }
}

#[test]
fn swings_that_die_away_are_one_release() {
    let found = assert_fits(film(1001, 0.25, 400.0, 60.0, CARELESS), "dying");
    assert_eq!(found.releases, [found.stretch]);
}

#[test]
fn bars_forecast_bars_far_longer_than_point_masses_do() {
    for seed in 0..3 {
        let (bars, points) = fit_both(film(seed, 0.25, 20.0, 60.0, CAREFUL).1);
        assert_eq!(points.numbers.kappa, 1.0);
        assert!(points.rms > 2.0 * bars.rms, "{} {}", points.rms, bars.rms);
        assert!(horizon(&bars) > 2.0 * horizon(&points), "{seed}");
    }
}

#[test]
fn point_masses_forecast_point_masses_as_well_as_bars_do() {
    let model =
        Model::new(Params { l1: 0.4, l2: 0.3, g: G, ..Params::default() }).unwrap();
    let truth = swing(&model, State::from_degrees(120.0, 140.0), 30.0, 60.0);
    let samples = CAREFUL.track(&mut Random::new(0), truth);
    assert_fits((model, samples.clone()), "points");
    let (bars, points) = fit_both(samples);
    assert!(worst_error(&points, &model) < 0.005);
    assert!((0.7..1.4).contains(&(horizon(&points) / horizon(&bars))));
}

#[test]
fn a_forecast_has_not_seen_the_half_that_it_is_in() {
    let random = &mut Random::new(0);
    let params = Params { m1: 0.25, m2: 0.15, l1: 0.25, l2: 0.2, g: G, damping: 0.0 };
    let model = Model::with_arms(params, Arms::UNIFORM_BARS).unwrap();
    let truth = swing(&model, State::from_degrees(120.0, 140.0), 24.0, 30.0);
    let samples = CAREFUL.track(random, truth);
    // In the last quarter the clock runs 1% fast, which pulls on any fit that sees it.
    let spoilt = samples
        .iter()
        .map(|&row| Sample { t: row.t + 0.01 * (row.t - 18.0).max(0.0), ..row });
    let [spoilt, clean] = [spoilt.collect(), samples].map(|film| fit(film).unwrap());

    // The horizons of the forecasts that start between two times, spoilt over clean.
    let kept = |from: f64, to: f64| {
        let [spoilt, clean] = [&spoilt, &clean].map(|found| {
            let within = found
                .rigid_arms
                .forecasts
                .iter()
                .filter(|f| (from..to).contains(&f.start));
            within.map(|forecast| forecast.horizon).sum::<f64>()
        });
        spoilt / clean
    };
    let (first_half, third_quarter) = (kept(0.0, 11.5), kept(12.0, 16.0));
    assert!(first_half < 0.7, "{first_half}");
    assert!((0.95..1.05).contains(&third_quarter), "{third_quarter}");
}

#[test]
fn a_forecast_from_a_chosen_moment_takes_no_angle_from_after_it() {
    let (samples, row) = (film(1, 0.25, 20.0, 60.0, CAREFUL).1, 700);
    let (forecast, angles) = fit(samples.clone()).unwrap().forecaster.run_from(row);
    assert!((samples[row].t - forecast.start).abs() < 0.05, "{forecast:?}");
    assert!(forecast.horizon > 1.0, "{forecast:?}");
    assert!(angles[row - 5][0].is_nan());
    let error = |angles: &[Angles], row: usize| {
        let turn = angles[row][1] - samples[row].theta[1];
        turn.sin().atan2(turn.cos()).abs().to_degrees()
    };
    assert!(error(&angles, row + 15) < 3.0);

    // An error in the two frames after that moment does not pull the forecast with it.
    let after = samples[row].t;
    let jolted = changed(&samples, |t, [upper, lower]| {
        [upper, if t > after && t < after + 0.04 { lower + 0.015 } else { lower }]
    });
    let (_, unmoved) = fit(jolted).unwrap().forecaster.run_from(row);
    assert!((unmoved[row + 2][1] - angles[row + 2][1]).abs() < 3e-4);
}

#[test]
fn a_forecast_from_either_end_of_the_film_has_angles() {
    let samples = usual_film(0).1;
    let found = fit(samples.clone()).unwrap();
    for row in [0, samples.len() - 1] {
        let (forecast, angles) = found.forecaster.run_from(row);
        assert!((found.stretch.from..=found.stretch.to).contains(&forecast.start));
        assert!(angles.iter().any(|theta| theta[0].is_finite()));
    }
}

#[test]
fn a_short_film_has_no_forecast() {
    assert_eq!(
        fit(film(0, 0.25, 2.5, 60.0, CAREFUL).1).unwrap().rigid_arms.forecasts,
        []
    );
}

#[test]
fn each_refusal_names_its_cause() {
    for seed in 0..5 {
        let (samples, random) = (usual_film(seed).1, &mut Random::new(seed));
        let mut tracked = |angles: fn(f64) -> Angles| {
            CARELESS.track(random, changed(&samples, |t, _| angles(t)))
        };
        assert_refused(tracked(|_| [0.0; 2]), Refusal::Still);
        assert_refused(tracked(|t| [(5.0 * t).cos(); 2]), Refusal::Single);
        assert_refused(tracked(|t| [0.0, (5.0 * t).cos()]), Refusal::Single);
        assert_refused(tracked(|t| [(5.0 * t).cos(), 0.0]), Refusal::Single);
        assert_refused(tracked(|_| [f64::NAN; 2]), Refusal::TooFewSamples);
        let one_mode = |t: f64| [0.3, 0.42].map(|size| size * (5.0 * t).cos());
        assert_refused(tracked(one_mode), Refusal::SmallSwings);

        let blind = Tracker { outliers: 1.0, ..CAREFUL };
        assert_refused(
            blind.track(random, changed(&samples, |_, _| [0.0; 2])),
            Refusal::Noise,
        );
        let shaky = Tracker { noise: 7.0, ..CAREFUL };
        assert_refused(film(seed, 0.25, 10.0, 60.0, shaky).1, Refusal::Misfit);
        assert_refused(samples[..25].to_vec(), Refusal::TooFewSamples);
        assert_refused(film_from(seed, 4.0).1, Refusal::SmallSwings);
        assert_refused(film(seed, 0.25, 30.0, 3.0, CAREFUL).1, Refusal::SlowFrames);
        assert_refused(changed(&samples, |_, [a, b]| [b, a]), Refusal::Swapped);
        assert_refused(
            changed(&samples, |_, seen| seen.map(f64::to_degrees)),
            Refusal::Degrees,
        );
    }
}

const MISREADINGS: [fn(Angles) -> Angles; 7] = [
    // The second angle is relative, or turns the other way, or is the tip's bearing.
    |[a, b]| [a, b - a],
    |[a, b]| [a, -b],
    |[a, b]| [a, (a.sin() + 0.8 * b.sin()).atan2(a.cos() + 0.8 * b.cos())],
    // Both are from straight up, or from the level, or are not angles at all.
    |seen| seen.map(|angle| angle + PI),
    |seen| seen.map(|angle| angle - FRAC_PI_2),
    |[a, b]| [0.25 * a.sin(), 0.25 * a.sin() + 0.2 * b.sin()],
    |[a, b]| [b, a],
];

fn refuses_misreadings(seed: u64) {
    let mut films =
        [15.0, 35.0, 80.0].map(|degrees| film_from(seed, degrees).1).to_vec();
    films.push(usual_film(seed).1);
    for (kind, misread) in MISREADINGS.into_iter().enumerate() {
        for samples in &films {
            let outcome = fit(changed(samples, |_, seen| misread(seen)));
            let numbers = outcome.map(|found| found.rigid_arms.numbers);
            assert!(numbers.is_err(), "seed {seed}, kind {kind}: {numbers:?}");
        }
    }
}

#[test]
fn an_odd_pendulum_is_believed_only_from_lively_motion() {
    // Its upper arm reaches back past the pivot.
    let params = Params { m1: 0.4, m2: 0.15, l1: 0.25, l2: 0.2, g: G, damping: 0.0 };
    let model =
        Model::with_arms(params, Arms { c1: 0.2, i1: 0.4, ..Arms::UNIFORM_BARS })
            .unwrap();
    let from = |degrees| {
        let truth = swing(&model, State::from_degrees(degrees, -degrees), 10.0, 60.0);
        CARELESS.track(&mut Random::new(0), truth)
    };
    assert!(assert_fits((model, from(120.0)), "odd").rigid_arms.numbers.kappa < 0.75);
    assert_refused(from(30.0), Refusal::Unconfirmed);
}

#[test]
fn a_misread_file_gives_no_numbers() {
    refuses_misreadings(0);
}

#[test]
#[ignore = "slow"]
fn many_more_misread_files_give_none() {
    (1..20).chain([47, 49]).for_each(refuses_misreadings);
}

#[test]
fn the_result_does_not_depend_on_the_slices() {
    let (_, samples) = usual_film(0);
    let mut fitting = pendulum_fit::fit(samples.clone(), Options::default()).unwrap();
    let mut progress = vec![fitting.progress()];
    let sliced = loop {
        let outcome = fitting.step();
        progress.push(fitting.progress());
        if let Some(outcome) = outcome {
            break outcome.unwrap();
        }
    };
    assert_eq!(sliced.rigid_arms.numbers, fit(samples).unwrap().rigid_arms.numbers);
    assert!(
        progress.len() > 1000 && progress.is_sorted() && progress.ends_with(&[1.0])
    );
}

#[test]
fn bad_times_and_bad_gravity_are_named() {
    let at = |times: [f64; 3]| times.map(|t| Sample { t, theta: [0.0; 2] }).to_vec();
    let fault = |times, g| {
        let options = Options { g, ..Options::default() };
        pendulum_fit::fit(at(times), options).err().unwrap().name
    };
    assert_eq!(fault([0.0, 2.0, 1.0], G), "t");
    assert_eq!(fault([0.0, f64::NAN, 1.0], G), "t");
    assert_eq!(fault([0.0, 1.0, f64::INFINITY], G), "t");
    assert_eq!(fault([0.0, 1.0, 2.0], 0.0), "g");
}
