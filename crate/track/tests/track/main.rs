//! The tracker, on rendered films of pendulums whose angles and numbers are known.

mod frames;
mod studio;
mod trial;

use pendulum_track::{Hint, Refusal};
use studio::{Build, Scene, Studio};
use trial::{errors, fit, misses, share_within, track};

/// Small, brief and with no long hold, to be quick.
fn brief(seed: u64, build: Option<Build>) -> Scene {
    Scene { rate: 30.0, hold: 0.3, ..Scene::new(seed, build, [426, 240]) }.lasting(4.0)
}

#[track_caller]
fn assert_follows(scene: Scene, hint: impl Fn(&Studio) -> Option<Hint>) {
    let studio = Studio::new(scene);
    let track = track(&studio, hint(&studio)).unwrap();
    let share = share_within(&errors(&studio, &track), 5.0);
    assert!(share >= 0.97, "{share}");
    let [fractions, deviations] = misses(&studio, &fit(&studio, &track).unwrap());
    assert!(fractions.iter().all(|&it| it < 0.02), "{fractions:?}");
    assert!(deviations.iter().all(|&it| it < 4.0), "{deviations:?}");
}

fn refusal(scene: Scene) -> Option<Refusal> {
    track(&Studio::new(scene), None).err()
}

#[test]
fn bars_with_tails_are_followed_from_a_hand_held_camera() {
    assert_follows(Scene { shake: 0.01, ..brief(14, Some(Build::Tails)) }, |_| None);
}

#[test]
fn bobs_on_faint_rods_are_followed_past_their_shadows() {
    assert_follows(Scene { shadow: 0.25, ..brief(19, Some(Build::Bobs)) }, |_| None);
}

#[test]
fn three_rough_points_are_enough() {
    assert_follows(brief(15, None), |studio| {
        let [pivot, elbow, tip] = studio.joints(studio.time(50));
        let joints = [
            [pivot[0] + 2.0, pivot[1]],
            [elbow[0], elbow[1] - 3.0],
            [tip[0] - 2.0, tip[1]],
        ];
        Some(Hint { row: 50, joints })
    });
}

#[test]
fn points_that_are_no_pendulums_are_refused() {
    let studio = Studio::new(brief(15, None));
    for joints in [
        [[100.0, 100.0], [100.0, 100.0], [150.0, 100.0]],
        [[100.0, 100.0], [150.0, 100.0], [900.0, 100.0]],
        [[5.0, 5.0], [5.0, 25.0], [20.0, 25.0]],
    ] {
        assert_eq!(
            track(&studio, Some(Hint { row: 0, joints })),
            Err(Refusal::BadPoints)
        );
    }
}

#[test]
fn the_wrong_thing_is_refused_by_its_cause() {
    assert_eq!(refusal(brief(0, None).lasting(0.5)), Some(Refusal::ShortFilm));
    let still = || brief(0, Some(Build::Still));
    assert_eq!(refusal(Scene { hold: 0.0, ..still() }), Some(Refusal::NothingMoves));
    // Here the hand moves.
    assert_eq!(refusal(still()), Some(Refusal::NoPendulum));
    assert_eq!(refusal(brief(15, Some(Build::Single))), Some(Refusal::OneArm));
    assert_eq!(
        refusal(Scene { pan: 0.06, shake: 0.002, ..brief(0, None) }),
        Some(Refusal::CameraMoves)
    );
}

#[test]
#[ignore = "slow"]
fn no_other_thing_gives_numbers() {
    for build in [Build::Single, Build::Still, Build::Driven, Build::Loose] {
        for seed in 200..205 {
            let studio = Studio::new(brief(seed, Some(build)));
            let outcome = track(&studio, None)
                .map(|track| fit(&studio, &track).map(|it| it.numbers));
            println!("{build:?} {seed}: {outcome:?}");
            assert!(!matches!(outcome, Ok(Ok(_))));
        }
    }
}

#[test]
#[ignore = "slow"]
fn a_brief_swing_is_found_in_a_long_hold() {
    assert_follows(Scene { hold: 60.0, ..brief(15, None) }.lasting(4.0), |_| None);
}

/// docs/methods/tracking.md quotes what this prints.
#[test]
#[ignore = "slow"]
fn rigs_and_rooms_of_every_kind() {
    let (mut followed, mut accurate, mut deviations) = (0, 0, Vec::new());
    for seed in 300..336 {
        let scene = Scene::new(seed, None, [640, 360]);
        let studio = Studio::new(
            Scene { rate: scene.rate.min(120.0), hold: scene.hold.min(2.0), ..scene }
                .lasting(6.0),
        );
        print!("{seed}, {:?}: ", studio.scene.build);
        let Ok(track) = track(&studio, None).inspect_err(|why| println!("{why:?}"))
        else {
            continue;
        };
        let share = share_within(&errors(&studio, &track), 5.0);
        followed += usize::from(share >= 0.97);
        print!("{share:.3} within 5°, ");
        let Ok(fit) = fit(&studio, &track).inspect_err(|why| println!("{why:?}"))
        else {
            continue;
        };
        let [fractions, sigmas] = misses(&studio, &fit);
        println!("errors {fractions:.4?}, which are {sigmas:.1?} uncertainties");
        accurate += usize::from(fractions.iter().all(|&it| it < 0.02));
        deviations.extend(sigmas);
    }
    let [one, two, five] =
        [1.0, 2.0, 5.0].map(|limit| share_within(&deviations, limit));
    println!(
        "Of 36: {followed} followed, {} fitted, {accurate} within 2%",
        deviations.len() / 4
    );
    println!("Within one uncertainty: {one:.2}. Within two: {two:.2}");
    assert!(followed >= 30 && accurate >= 30);
    assert!(two > 0.9 && five == 1.0);
}
