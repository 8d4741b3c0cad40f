//! Puts a rendered film through the tracker and the fit, and compares them with the truth.

use std::f64::consts::TAU;

use pendulum_fit::{Marks, ModelFit, Options, Sample, fit_marks};
use pendulum_track::{
    Film, Format, Frame, Hint, PlaneLayout, Refusal, Step, Track, Tracker,
};

use crate::studio::Studio;

/// Tracks a film whose frames come from `decode`.
fn track_with(
    film: Film,
    hint: Option<Hint>,
    decode: impl Fn(usize) -> (Frame, Vec<u8>),
) -> Result<Track, Refusal> {
    let mut tracker = Tracker::new(film, hint);
    let mut rows = Vec::new().into_iter();
    loop {
        match tracker.step() {
            Step::Working => {}
            Step::WantsPass(wanted) => rows = wanted.into_iter(),
            Step::WantsFrame => match rows.next().map(&decode) {
                Some((frame, bytes)) => tracker.give(&frame, &bytes),
                None => tracker.end_pass(),
            },
            Step::Done(outcome) => return outcome,
        }
    }
}

fn film_of(studio: &Studio) -> Film {
    let (width, height) = (studio.scene.width as u32, studio.scene.height as u32);
    Film { width, height, rows: 0..studio.frames(), key_rows: Vec::new() }
}

pub fn track(studio: &Studio, hint: Option<Hint>) -> Result<Track, Refusal> {
    let (width, height) = (studio.scene.width, studio.scene.height);
    let planes =
        [(0, width), (4, width / 2), (5, width / 2)].map(|(quarters, stride)| {
            PlaneLayout { offset: quarters * width * height / 4, stride }
        });
    track_with(film_of(studio), hint, |row| {
        let (format, planes) = (Format::I420, planes.to_vec());
        (
            Frame { row, format, width, height, planes, rotation: 0, flip: false },
            studio.render(row),
        )
    })
}

/// For each frame after the release, the larger error of its two angles as the picture shows
/// them, in degrees. It is infinite where the arms were lost, and a frame is passed over if the
/// tip is out of the picture.
pub fn errors(studio: &Studio, track: &Track) -> Vec<f64> {
    let scene = &studio.scene;
    let is_inside = |[x, y]: [f32; 2]| {
        x > 0.0 && y > 0.0 && x < scene.width as f32 && y < scene.height as f32
    };
    let bearing = |joints: [[f32; 2]; 3], arm: usize| {
        f64::from(joints[arm + 1][0] - joints[arm][0])
            .atan2((joints[arm + 1][1] - joints[arm][1]).into())
    };
    let error = |row: usize| {
        let truth = studio.joints(studio.time(row));
        let of_arm = |arm| {
            let Some(sighting) = track.sightings[row] else { return f64::INFINITY };
            let turns = (bearing(sighting.joints, arm) - bearing(truth, arm)) / TAU;
            360.0 * (turns - turns.round()).abs()
        };
        (studio.time(row) > scene.hold && is_inside(truth[2]))
            .then(|| of_arm(0).max(of_arm(1)))
    };
    (0..studio.frames()).filter_map(error).collect()
}

pub fn share_within(errors: &[f64], degrees: f64) -> f64 {
    errors.iter().filter(|&&error| error < degrees).count() as f64 / errors.len() as f64
}

pub fn fit(studio: &Studio, track: &Track) -> Result<ModelFit, pendulum_fit::Refusal> {
    let pair =
        |pair: Option<[f32; 2]>| pair.map_or([f64::NAN; 2], |it| it.map(f64::from));
    let rows = track.sightings.iter().enumerate();
    let samples = rows.map(|(row, it)| Sample {
        t: studio.time(row),
        theta: pair(it.map(|it| it.theta)),
    });
    let lengths =
        track.sightings.iter().map(|it| pair(it.map(|it| it.lengths))).collect();
    let marks = Marks { lengths, has_pivot: true };
    Ok(fit_marks(samples.collect(), marks, Options::default())
        .unwrap()
        .finish()?
        .rigid_arms)
}

/// Each of the four numbers' errors: as a fraction of the truth, and in its own uncertainties.
pub fn misses(studio: &Studio, fit: &ModelFit) -> [[f64; 4]; 2] {
    let [found, errors] =
        [fit.numbers, fit.uncertainty].map(|it| [it.l1, it.l2, it.mu, it.kappa]);
    let truth = studio.scene.numbers();
    [truth, errors]
        .map(|unit| std::array::from_fn(|i| (found[i] - truth[i]).abs() / unit[i]))
}
