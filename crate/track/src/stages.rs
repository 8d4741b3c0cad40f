//! The tracking of a film from end to end.

use std::rc::Rc;

use crate::backdrop::Backdrop;
use crate::evidence::{Evidence, FRAMES, Outline, Shape};
use crate::feed::Feed;
use crate::follow::Follower;
use crate::geometry::{Point, Window, apply, length};
use crate::guess::{guesses, width_of};
use crate::learn::{Effort, Lesson, THRESHOLD};
use crate::picture::Picture;
use crate::steady::Shake;
use crate::survey::{SCENE_PIXELS, Survey, cheap_rows, spread_over};
use crate::{Film, Hint, Refusal, Track};

/// A film needs this many frames, and the arms must be found in as many.
const MIN_FRAMES: usize = 30;
/// With fewer distinct pictures than this, the lively part is looked at more closely.
const ENOUGH_DISTINCT: usize = 24;
/// With fewer than this even then, nothing moves.
const MIN_DISTINCT: usize = 6;
/// A camera whose aim wanders by more than this fraction of the picture is not still.
const MAX_WANDER: f32 = 0.12;
/// A joint that turns by less than this is no joint, rad.
const MIN_SWING: f32 = 0.04;
/// A rig must explain this fraction of what moves within its reach.
const MIN_EXPLAINED: f32 = 0.5;
/// One that explains this much ends the search.
const CONVINCING: f32 = 0.88;
/// Each arm must be this fraction of what shows.
const MIN_SHARE: f32 = 0.05;
/// Each arm must usually match this well.
const MIN_QUALITY: f32 = 0.4;

/// Enough to choose among guesses, and enough to measure by.
const TRIAL: Effort = Effort { reach: 44.0, frames: FRAMES, rounds: 2 };
const FINAL: Effort = Effort { reach: 84.0, frames: 48, rounds: 3 };

pub struct Job {
    pub film: Film,
    pub hint: Option<Hint>,
    pub feed: Rc<Feed>,
}

impl Job {
    pub async fn run(self) -> Result<Track, Refusal> {
        let (lesson, shake) = self.find(self.first_look().await?).await?;
        self.feed.begin(self.film.rows.clone().collect()).await;
        let follower = Follower::new(&lesson, self.film.rows.end);
        let sightings = follower.follow(&self.feed, &shake).await;
        if sightings.iter().flatten().count() < MIN_FRAMES {
            return Err(Refusal::LostArms);
        }
        Ok(Track { sightings })
    }

    /// Pictures from all over the film.
    async fn first_look(&self) -> Result<Vec<Picture>, Refusal> {
        let (Film { rows, key_rows, .. }, size) = (&self.film, self.film.size());
        if rows.len() < MIN_FRAMES {
            return Err(Refusal::ShortFilm);
        }
        let mut wanted = spread_over(&cheap_rows(rows.clone(), key_rows));
        if let Some(hint) = &self.hint {
            check_hint(hint, size)?;
            wanted.push(hint.row);
            wanted.sort_unstable();
            wanted.dedup();
        }
        let pictures = self.feed.collect(wanted).await;
        if pictures.len() < MIN_FRAMES {
            return Err(Refusal::ShortFilm);
        }
        Ok(pictures)
    }

    /// Learns the rig by the likelier account of the camera. If that does not convince, it
    /// tries the other, and keeps whichever explains the frames better.
    async fn find(&self, pictures: Vec<Picture>) -> Result<(Lesson, Shake), Refusal> {
        let size = self.film.size();
        let (likelier, other) =
            Shake::accounts(&pictures, Window::whole(size, SCENE_PIXELS)).await;
        let mut survey = self.survey(pictures, likelier).await;
        let first = self.learn(&mut survey).await.map(|lesson| (lesson, survey.shake));
        let to_beat = first.as_ref().map_or(0.0, |(lesson, _)| lesson.explained);
        let Some(other) = other.filter(|_| to_beat < CONVINCING) else { return first };
        let mut survey = self.survey(survey.pictures, other).await;
        match self.learn(&mut survey).await {
            Ok(lesson) if lesson.explained > to_beat => Ok((lesson, survey.shake)),
            _ => first,
        }
    }

    /// If few of the pictures differ, it takes more from the part in which they do.
    async fn survey(&self, pictures: Vec<Picture>, shake: Shake) -> Survey {
        let survey = Survey::of(pictures, shake, self.film.size()).await;
        let lively = survey.lively_rows(self.film.rows.clone());
        if survey.distinct.len() >= ENOUGH_DISTINCT || lively.len() <= ENOUGH_DISTINCT {
            return survey;
        }
        let Survey { mut pictures, shake, .. } = survey;
        pictures.extend(self.feed.collect(spread_over(&lively)).await);
        pictures.sort_by_key(|picture| picture.row);
        Survey::of(pictures, shake, self.film.size()).await
    }

    /// Tries each guess briefly, and learns the best with care.
    async fn learn(&self, survey: &mut Survey) -> Result<Lesson, Refusal> {
        if survey.shake.wander(survey.window) > MAX_WANDER {
            return Err(Refusal::CameraMoves);
        } else if survey.distinct.len() < MIN_DISTINCT {
            return Err(Refusal::NothingMoves);
        }
        let window = survey.window;
        let mut images = survey.images(window, FRAMES).await;
        let backdrop = Backdrop::of(&mut images).await;
        survey.contrast = backdrop.contrast(&images);
        let threshold = THRESHOLD * survey.contrast;
        let width = width_of(&images, &backdrop, threshold);

        // Open-work and rings are made of thin lines, but are themselves wide.
        let mut best: Option<Lesson> = None;
        'search: for width in [width, 2.2 * width, 4.0 * width] {
            let outlines = if let Some(hint) = &self.hint {
                hinted(hint, survey, width * window.step)
            } else {
                let evidence =
                    Evidence::of(&images, &backdrop, 1, threshold, width).await;
                let in_scene =
                    |it: Outline| it.scaled(window.step, window.in_scene(it.pivot));
                guesses(&evidence, width).await.into_iter().map(in_scene).collect()
            };
            for outline in outlines {
                let lesson = Lesson::learn(survey, outline, TRIAL).await;
                if lesson.explained > CONVINCING && self.judge(&lesson).is_ok() {
                    best = Some(lesson);
                    break 'search;
                }
                let merit = |it: &Lesson| it.area * it.explained.max(0.0);
                best =
                    best.filter(|best| merit(best) >= merit(&lesson)).or(Some(lesson));
            }
        }
        drop(images);
        let lesson =
            Lesson::learn(survey, best.ok_or(self.not_found())?.outline(), FINAL).await;
        self.judge(&lesson).map(|()| lesson)
    }

    /// Whether what was learnt is a double pendulum.
    fn judge(&self, lesson: &Lesson) -> Result<(), Refusal> {
        let [upper, lower] = [0, 1].map(|arm| lesson.showing(arm));
        let is_there = |arm| {
            lesson.quality(arm) > MIN_QUALITY
                && lesson.showing(arm) > MIN_SHARE * (upper + lower)
        };
        let swings = is_there(0) && lesson.spread(|[upper, _]| upper) > MIN_SWING;
        let bends = lesson.spread(|[upper, lower]| lower - upper) > MIN_SWING;
        if lesson.explained < MIN_EXPLAINED || !swings {
            Err(self.not_found())
        } else if is_there(1) && bends {
            Ok(())
        } else if lesson.explained > CONVINCING {
            Err(Refusal::OneArm)
        } else {
            Err(self.not_found())
        }
    }

    fn not_found(&self) -> Refusal {
        if self.hint.is_some() { Refusal::BadPoints } else { Refusal::NoPendulum }
    }
}

fn check_hint(hint: &Hint, size: Point) -> Result<(), Refusal> {
    let joints = hint.joints.map(Point::from);
    let is_inside = |at: &Point| (0..2).all(|k| (0.0..=size[k]).contains(&at[k]));
    let is_apart = |two: &[Point]| length(two[1] - two[0]) > 0.015 * size.min();
    let is_sound = joints.iter().all(is_inside) && joints.windows(2).all(is_apart);
    if is_sound { Ok(()) } else { Err(Refusal::BadPoints) }
}

/// The outline that a person's three points give, in each shape.
fn hinted(hint: &Hint, survey: &Survey, width: f32) -> Vec<Outline> {
    let picture = survey.pictures.iter().find(|picture| picture.row == hint.row);
    let to_scene = picture.and_then(|it| survey.shake.view_of(it).try_inverse());
    let [pivot, elbow, tip] =
        hint.joints.map(|at| to_scene.map_or(at.into(), |map| apply(&map, at.into())));
    let lengths = [length(elbow - pivot), length(tip - elbow)];
    let width = width.min(0.2 * (lengths[0] + lengths[1]));
    [Shape::Bars, Shape::Bobs]
        .map(|shape| Outline { pivot, lengths, width, shape })
        .into()
}
