//! How the tracker, which is written as plain loops, asks its owner for frames.

use std::cell::{Cell, RefCell};

use pendulum_physics::task::yield_now;

use crate::Sighting;
use crate::picture::Picture;

/// What the tracker is waiting for.
#[derive(Default)]
pub enum Wait {
    #[default]
    Nothing,
    Pass(Vec<usize>),
    Frame,
}

#[derive(Default)]
pub struct Feed {
    pub wait: Cell<Wait>,
    /// The next picture, or `Some(None)` at the end of a pass.
    pub given: Cell<Option<Option<Picture>>>,
    /// The newest picture that the work is done with, and what was found in it.
    pub shown: RefCell<Option<(Picture, Option<Sighting>)>>,
    kept: RefCell<Option<Picture>>,
}

impl Feed {
    /// Asks for a pass through the film. `next` then gives its pictures.
    pub async fn begin(&self, rows: Vec<usize>) {
        self.wait.set(Wait::Pass(rows));
        yield_now().await;
    }

    pub async fn next(&self) -> Option<Picture> {
        loop {
            if let Some(given) = self.given.take() {
                return given;
            }
            self.wait.set(Wait::Frame);
            yield_now().await;
        }
    }

    /// All the pictures of a pass.
    pub async fn collect(&self, rows: Vec<usize>) -> Vec<Picture> {
        self.begin(rows).await;
        let mut pictures = Vec::new();
        while let Some(picture) = self.next().await {
            self.shown.replace(Some((picture.clone(), None)));
            pictures.push(picture);
        }
        pictures
    }

    pub fn keep_for_preview(&self, picture: Picture) {
        self.kept.replace(Some(picture));
    }

    /// Shows what was found in a row, if its picture is the one that was kept.
    pub fn show(&self, row: usize, sighting: Option<Sighting>) {
        if let Some(picture) = self.kept.borrow_mut().take_if(|it| it.row == row) {
            self.shown.replace(Some((picture, sighting)));
        }
    }
}
