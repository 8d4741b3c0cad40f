//! Finds a double pendulum in a film, and follows both arms, with no markers and no taps.
//! `stages.rs` is the outline, and docs/methods/tracking.md gives the reasons.
//!
//! It decodes nothing. A [`Tracker`] says which frames it wants, and is given their pixels:
//!
//! ```
//! use pendulum_track::{Film, Format, Frame, PlaneLayout, Refusal, Step, Tracker};
//!
//! let film = Film { width: 64, height: 64, rows: 0..40, key_rows: vec![] };
//! let mut tracker = Tracker::new(film, None);
//! let mut rows = Vec::new().into_iter();
//! let outcome = loop {
//!     match tracker.step() {
//!         Step::Working => {}
//!         Step::WantsPass(wanted) => rows = wanted.into_iter(),
//!         Step::WantsFrame => match rows.next() {
//!             Some(row) => {
//!                 let planes = vec![PlaneLayout { offset: 0, stride: 4 * 64 }];
//!                 let (format, rotation, flip) = (Format::Rgbx, 0, false);
//!                 let frame =
//!                     Frame { row, format, width: 64, height: 64, planes, rotation, flip };
//!                 tracker.give(&frame, &[200; 4 * 64 * 64]);
//!             }
//!             None => tracker.end_pass(),
//!         },
//!         Step::Done(outcome) => break outcome,
//!     }
//! };
//! assert_eq!(outcome, Err(Refusal::NothingMoves));
//! ```

mod backdrop;
mod evidence;
mod feed;
mod follow;
mod geometry;
mod guess;
mod image;
mod learn;
mod paint;
mod picture;
mod pose;
mod refine;
mod rig;
mod rod;
mod shadow;
mod sprite;
mod stages;
mod steady;
mod survey;

use std::ops::Range;
use std::rc::Rc;

use pendulum_physics::task::Task;
use serde::{Deserialize, Serialize};

use crate::feed::{Feed, Wait};
use crate::geometry::{Map, Point, Window};
use crate::image::Image;
use crate::picture::Picture;
pub use crate::picture::{Format, Frame, PlaneLayout};

/// What is known of a film before any of it is decoded. A frame's *row* is its place in it.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Film {
    /// Of the upright picture, in square pixels.
    pub width: u32,
    /// Of the upright picture, in square pixels.
    pub height: u32,
    /// The frames to track.
    pub rows: Range<usize>,
    /// The frames that a decoder can skip ahead to. It may be empty.
    pub key_rows: Vec<usize>,
}

impl Film {
    fn size(&self) -> Point {
        Point::new(self.width as f32, self.height as f32)
    }
}

/// Where a person says that the pendulum is.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Hint {
    /// In which frame.
    pub row: usize,
    /// The pivot, the elbow and the tip, in the upright picture's pixels.
    pub joints: [[f32; 2]; 3],
}

/// The pendulum in one frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sighting {
    /// Each arm's angle from straight down, with the camera's shake undone, rad.
    pub theta: [f32; 2],
    /// Each arm's length in pixels, with the shake undone.
    pub lengths: [f32; 2],
    /// The pivot, the elbow and the tip, in the upright picture's pixels.
    pub joints: [[f32; 2]; 3],
    /// What the shake adds to both angles, rad.
    pub roll: f32,
}

/// The pendulum through a film.
#[derive(Clone, Debug, PartialEq)]
pub struct Track {
    /// One for each row up to the last that was tracked, and `None` where the arms were lost.
    pub sightings: Vec<Option<Sighting>>,
}

/// Why a film gives no track.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Refusal {
    /// It has too few frames.
    ShortFilm,
    /// Nothing in the picture moves.
    NothingMoves,
    /// The camera moves too much for the picture to be steadied.
    CameraMoves,
    /// One arm swings, with no second arm on it.
    OneArm,
    /// There are no arms where the [`Hint`] says.
    BadPoints,
    /// Something moves, but not as two arms on a fixed pivot.
    NoPendulum,
    /// Two arms were found, but in too few frames.
    LostArms,
}

/// What a [`Tracker`] needs next.
#[derive(Debug)]
pub enum Step {
    /// Another step.
    Working,
    /// A new pass through the film, for these rows in order.
    WantsPass(Vec<usize>),
    /// [`Tracker::give`], or [`Tracker::end_pass`] if there are no more frames.
    WantsFrame,
    /// Nothing more. It must not be stepped again.
    Done(Result<Track, Refusal>),
}

/// A small upright copy of a recent frame.
pub struct Preview {
    /// Which frame.
    pub row: usize,
    /// In pixels.
    pub width: usize,
    /// Red, green, blue and opacity for each pixel.
    pub pixels: Vec<u8>,
    /// What was found in it, if anything.
    pub sighting: Option<Sighting>,
}

/// The tracking of one film. Drop it to cancel it.
pub struct Tracker {
    task: Task<Result<Track, Refusal>>,
    feed: Rc<Feed>,
    size: Point,
}

impl Tracker {
    /// The hint is for a film in which it cannot find the pendulum by itself.
    pub fn new(film: Film, hint: Option<Hint>) -> Self {
        let (feed, size) = (Rc::<Feed>::default(), film.size());
        let task = Task::new(|_| stages::Job { film, hint, feed: feed.clone() }.run());
        Self { task, feed, size }
    }

    /// Works for a few milliseconds at most.
    pub fn step(&mut self) -> Step {
        match (self.task.step(), self.feed.wait.take()) {
            (Some(outcome), _) => Step::Done(outcome),
            (None, Wait::Nothing) => Step::Working,
            (None, Wait::Pass(rows)) => Step::WantsPass(rows),
            (None, Wait::Frame) => Step::WantsFrame,
        }
    }

    /// Hands over the next frame of the pass. One that cannot be decoded may be left out.
    ///
    /// # Panics
    /// If the frame's planes do not lie within `bytes`, or its row was not asked for.
    pub fn give(&mut self, frame: &Frame, bytes: &[u8]) {
        self.feed.given.set(Picture::of(frame, bytes, self.size).map(Some));
    }

    /// Says that the pass has no more frames.
    pub fn end_pass(&mut self) {
        self.feed.given.set(Some(None));
    }

    /// A recent frame, unless it has been taken already.
    pub fn take_preview(&mut self) -> Option<Preview> {
        let (picture, sighting) = self.feed.shown.take()?;
        let window = Window::whole(self.size, 400.0 * 225.0);
        let pixels = Image::of(&picture, &Map::identity(), window).to_rgba();
        Some(Preview { row: picture.row, width: window.width, pixels, sighting })
    }
}
