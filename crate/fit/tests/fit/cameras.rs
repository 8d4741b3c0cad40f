//! Films through a pinhole camera in three dimensions, which shares no code with the fit's.

use pendulum_fit::layout::{Choices, Column, detect};
use pendulum_fit::{Fit, Options, Sample, fit_marks};
use pendulum_physics::{Model, State};

use crate::films::{Random, Tracker, any_pendulum, deviations, fit, listed, swing};

type Vector = [f64; 3];

/// Lengths are in metres, and angles in radians.
#[derive(Clone, Copy, Default)]
struct Camera {
    distance: f64,
    slant: f64,
    /// Which way the slant is: 0 for aside, and a quarter turn for above.
    towards: f64,
    roll: f64,
    /// The point of the pendulum's plane that it looks at.
    aim: [f64; 2],
    /// Brown's k₁.
    lens: f64,
    /// How much nearer the tip's mark is than the elbow's.
    depth: f64,
    noise: f64,
}

/// Turns a vector in the plane of two axes.
fn turn(mut v: Vector, [i, j]: [usize; 2], angle: f64) -> Vector {
    let (sin, cos) = angle.sin_cos();
    (v[i], v[j]) = (cos * v[i] - sin * v[j], sin * v[i] + cos * v[j]);
    v
}

impl Camera {
    fn any(random: &mut Random, l1: f64) -> Self {
        Self {
            distance: l1 * random.between(4.5, 10.0),
            slant: random.between(0.0, 25.0).to_radians(),
            towards: random.between(0.0, 360.0).to_radians(),
            roll: random.between(-4.0, 4.0).to_radians(),
            aim: [(); 2].map(|()| l1 * random.between(-0.6, 0.6)),
            lens: random.between(-0.12, 0.06),
            depth: l1 * random.between(0.0, 0.06),
            noise: l1 * random.between(0.001, 0.005),
        }
    }

    fn picture(&self, [x, y, z]: Vector) -> [f64; 2] {
        let v = turn([x - self.aim[0], y - self.aim[1], z], [0, 1], -self.towards);
        let v = turn(turn(v, [0, 2], self.slant), [0, 1], self.towards + self.roll);
        let [u, v] = [v[0], v[1]].map(|each| each / (self.distance - v[2]));
        [u, v].map(|each| each * (1.0 + self.lens * (u * u + v * v)) * self.distance)
    }

    /// x and y of the elbow, and then of the tip.
    fn film(
        &self,
        random: &mut Random,
        model: &Model,
        truth: &[Sample],
    ) -> Vec<Vec<f64>> {
        let (l1, l2) = (model.params().l1, model.params().l2);
        let mut columns = vec![Vec::new(); 4];
        for Sample { theta: [a, b], .. } in truth {
            let (x, y) = (l1 * a.sin(), -l1 * a.cos());
            let points =
                [[x, y, 0.0], [x + l2 * b.sin(), y - l2 * b.cos(), self.depth]];
            let seen = points.map(|point| self.picture(point));
            for (column, value) in columns.iter_mut().zip(seen.as_flattened()) {
                column.push(value + self.noise * random.normal());
            }
        }
        columns
    }
}

fn fit_points(truth: &[Sample], columns: Vec<Vec<f64>>) -> Result<Fit, String> {
    let times = truth.iter().map(|sample| sample.t).collect();
    let columns =
        columns.into_iter().map(|values| Column { values, ..Column::default() });
    let options = Options::default();
    let read = detect(times, columns.collect(), Choices::default(), options.within);
    let read = read.finish().map_err(|why| format!("{why:?}"))?;
    let task = fit_marks(read.samples, read.marks.ok_or("no marks")?, options).unwrap();
    task.finish().map_err(|why| format!("{why:?}"))
}

/// A pendulum that is let go with its upper arm in this range of degrees, and a camera.
fn scene(random: &mut Random, [low, high]: [f64; 2]) -> (Model, Vec<Sample>, Camera) {
    let l1 = random.between(0.12, 0.4);
    let (model, degrees) = (any_pendulum(random, l1), random.between(low, high));
    let start = State::from_degrees(degrees, random.between(-degrees, degrees));
    let rate = if random.between(0.0, 1.0) < 0.3 { 30.0 } else { 60.0 };
    let truth = swing(&model, start, random.between(10.0, 20.0), rate);
    (model, truth, Camera::any(random, l1))
}

/// The shares of the numbers within two and four uncertainties, and of the releases from
/// above 90° that are fitted.
fn coverage(seeds: std::ops::Range<u64>) -> [f64; 3] {
    let (mut all, mut high) = (Vec::new(), Vec::new());
    for seed in seeds {
        let random = &mut Random::new(seed);
        let (model, truth, camera) = scene(random, [30.0, 170.0]);
        let found = fit_points(&truth, camera.film(random, &model, &truth));
        let degrees = truth[0].theta[0].to_degrees();
        if degrees > 90.0 {
            high.push(f64::from(found.is_ok()));
        }
        match found {
            Ok(found) => all.extend(deviations(&found.rigid_arms, &model)),
            Err(why) => println!("seed {seed}, from {degrees:.0}°: {why}"),
        }
    }
    let within = |times| all.iter().filter(|&&each| each < times).count() as f64;
    let fitted = high.iter().sum::<f64>() / high.len() as f64;
    let shares =
        [within(2.0) / all.len() as f64, within(4.0) / all.len() as f64, fitted];
    println!(
        "{} fits; within two, within four, high ones fitted: {shares:?}",
        all.len() / 4
    );
    shares
}

#[test]
fn the_uncertainty_covers_a_few_slanted_films() {
    let [twice, four_times, fitted] = coverage(0..10);
    assert!(twice >= 0.85 && four_times == 1.0 && fitted == 1.0);
}

#[test]
#[ignore = "slow"]
fn the_uncertainty_covers_hundreds_of_slanted_films() {
    let [twice, four_times, fitted] = coverage(100..340);
    assert!(twice >= 0.9 && four_times >= 0.99 && fitted >= 0.95);
}

#[test]
fn the_slant_is_measured() {
    for (seed, degrees) in [(0, 0.0_f64), (1, 12.0), (2, 24.0)] {
        let random = &mut Random::new(seed);
        let (model, truth, camera) = scene(random, [110.0, 160.0]);
        let camera = Camera { slant: degrees.to_radians(), aim: [0.0; 2], ..camera };
        let found = fit_points(&truth, camera.film(random, &model, &truth)).unwrap();
        let (view, slant) = (found.view.unwrap(), camera.slant);
        assert!((view.slant.least..view.slant.most).contains(&slant), "{view:?}");
        assert!(view.slant.most - view.slant.least < 6f64.to_radians(), "{view:?}");
        assert!((view.upper_arm.unwrap() / model.params().l1 - 1.0).abs() < 0.005);
    }
}

/// The angles that another program would take from a film, with the pivot at the origin.
fn bearings(truth: &[Sample], c: &[Vec<f64>]) -> Vec<Sample> {
    let angles = |i: usize| {
        [c[0][i].atan2(-c[1][i]), (c[2][i] - c[0][i]).atan2(c[1][i] - c[3][i])]
    };
    truth
        .iter()
        .enumerate()
        .map(|(i, row)| Sample { theta: angles(i), ..*row })
        .collect()
}

#[test]
fn angles_from_a_slanted_film_are_corrected_and_an_encoders_are_left_alone() {
    for seed in 0..8 {
        let random = &mut Random::new(seed);
        let (model, truth, camera) = scene(random, [70.0, 170.0]);
        let camera = Camera { aim: [0.0; 2], ..camera };
        let found =
            fit(bearings(&truth, &camera.film(random, &model, &truth))).unwrap();
        let deviations = deviations(&found.rigid_arms, &model);
        assert!(deviations.iter().all(|&each| each < 4.0), "{seed}: {deviations:?}");

        let encoder = Tracker { noise: 0.1, outliers: 0.0, missed: 0.0 };
        assert_eq!(fit(encoder.track(random, truth)).unwrap().view, None);
    }
}

#[test]
fn fitting_the_camera_costs_a_square_lively_film_little() {
    let mut ratios = Vec::new();
    for seed in 0..8 {
        let random = &mut Random::new(seed);
        let (model, truth, Camera { distance, noise, .. }) =
            scene(random, [110.0, 170.0]);
        let square = Camera { distance, noise, ..Camera::default() };
        let columns = square.film(random, &model, &truth);
        let [without, with] = [
            fit(bearings(&truth, &columns)).unwrap(),
            fit_points(&truth, columns).unwrap(),
        ]
        .map(|found| listed(found.rigid_arms.uncertainty));
        ratios.extend((0..4).map(|i| with[i] / without[i]));
    }
    println!("{ratios:.2?}");
    assert!(ratios.iter().all(|&ratio| ratio < 2.0));
}
