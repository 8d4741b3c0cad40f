//! Recordings whose parts disagree, and the moment of release.

use pendulum_fit::{Caution, Options, Refusal, Sample};
use pendulum_physics::{Model, State};

use crate::films::{
    CAREFUL, Random, Tracker, any_pendulum, fit, high_start, swing, worst_error,
};

/// The middle of the film plays `ratio` times slower, and its clock does not show that.
fn slowed(random: &mut Random, ratio: usize, of: usize) -> (Model, Vec<Sample>) {
    let (model, start) = (any_pendulum(random, 0.25), high_start(random));
    let truth = swing(&model, start, 14.0, 30.0 * ratio as f64);
    let (mut frames, mut row) = (Vec::new(), 0);
    while let Some(sample) = truth.get(row) {
        frames.push(Sample { t: frames.len() as f64 / 30.0, ..*sample });
        row += if (3.0..11.0).contains(&sample.t) { of } else { ratio };
    }
    (model, CAREFUL.track(random, frames))
}

#[test]
fn two_paces_are_a_question() {
    for (seed, (ratio, of)) in
        (0..).zip([(8, 1), (4, 1), (2, 1), (6, 5), (11, 10), (21, 20)])
    {
        let (model, film) = slowed(&mut Random::new(seed), ratio, of);
        let truth = ratio as f64 / of as f64;
        match fit(film.clone()).map(|found| found.rigid_arms.numbers) {
            Err(Refusal::TwoPaces { ratio, .. }) => {
                assert!((ratio / truth - 1.0).abs() < 0.05, "{ratio} for {truth}");
            }
            other => panic!("{truth}: {other:?}"),
        }

        let mended = film.iter().map(|&row| Sample { t: row.t / truth, ..row });
        let options = Options { is_slow_part_true: true, ..Options::default() };
        let found =
            pendulum_fit::fit(mended.collect(), options).unwrap().finish().unwrap();
        assert!(worst_error(&found.rigid_arms, &model) < 0.01, "{truth}");
        assert!(
            matches!(found.cautions[..], [Caution::Faster { .. }, ..]),
            "{truth}: {:?}",
            found.cautions
        );
    }
}

#[test]
fn a_short_clean_release_is_preferred_to_a_long_rough_one() {
    for (seed, noise) in [(0, 2.0), (1, 4.0), (2, 8.0)] {
        let random = &mut Random::new(seed);
        let model = any_pendulum(random, 0.25);
        let [long, short] = [20.0, 10.0]
            .map(|seconds| swing(&model, high_start(random), seconds, 60.0));
        let mut film = Tracker { noise, ..CAREFUL }.track(random, long);
        let later = CAREFUL.track(random, short).into_iter();
        film.extend(later.map(|row| Sample { t: row.t + 23.0, ..row }));
        let found = fit(film).unwrap();
        assert!(found.stretch.from > 22.0, "{noise}: {:?}", found.stretch);
        assert!(worst_error(&found.rigid_arms, &model) < 0.005);
        assert!(
            matches!(found.cautions[..], [Caution::LeftOut { .. }, ..]),
            "{noise}: {:?}",
            found.cautions
        );
    }
}

#[test]
fn a_release_from_a_hold_starts_there_and_from_rest() {
    for seed in 0..8 {
        let random = &mut Random::new(seed);
        let (model, start) = (any_pendulum(random, 0.25), high_start(random));
        let free = swing(&model, start, 8.0, 60.0);
        let held = (0..90).map(|_| free[0]).chain(free.iter().copied());
        let film =
            (0..).zip(held).map(|(i, row)| Sample { t: f64::from(i) / 60.0, ..row });
        let found = fit(CAREFUL.track(random, film.collect())).unwrap();
        assert!((found.stretch.from - 1.5).abs() < 0.01, "{seed}: {:?}", found.stretch);
        assert!(
            found.start.omega1.hypot(found.start.omega2) < 0.15,
            "{:?}",
            found.start
        );
    }
}

#[test]
fn a_thrown_pendulum_is_fitted_or_at_least_not_called_small() {
    for (seed, speed) in [(0, 10.0), (1, 15.0), (2, 20.0), (3, 30.0)] {
        let random = &mut Random::new(seed);
        let model = any_pendulum(random, 0.25);
        let start =
            State { omega1: speed, omega2: speed, ..State::from_degrees(170.0, 160.0) };
        let truth = swing(&model, start, 8.0, 60.0);
        match fit(CAREFUL.track(random, truth)) {
            Ok(found) => assert!(worst_error(&found.rigid_arms, &model) < 0.02),
            Err(why) => assert_eq!(why, Refusal::Whirling, "{speed}"),
        }
    }
}
