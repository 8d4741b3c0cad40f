//! Works out which columns of a table hold the motion, and in what convention.
//!
//! The columns' shapes and headings suggest a few candidate layouts. A quick fit of each
//! then shows which of them obeys the equations.

mod angles;
mod circle;
mod points;
mod search;

use alloc::vec;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::statistics::subsample;
use crate::{Marks, Sample, Stretch, Task};
pub use angles::{AngleLayout, AngleUnit, SecondAngle};
pub use points::{ArmLengths, Down, PointLayout};

/// One column of a table.
#[derive(Clone, Debug, Default)]
pub struct Column {
    /// One for each time. NaN where there is no number.
    pub values: Vec<f64>,
    /// What its heading suggests.
    pub hints: Hints,
}

impl Column {
    fn subsample(&self) -> Vec<f64> {
        subsample(self.values.len(), |row| self.values[row])
    }
}

/// What is known of a column besides its numbers.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Hints {
    /// It holds times or frame numbers.
    pub is_clock: bool,
    /// It is named as an angle.
    pub is_angle: bool,
    /// It is named as Tracker names a point's angle about the origin.
    pub is_bearing: bool,
    /// It is named as an x coordinate.
    pub is_x: bool,
    /// It is named as a y coordinate.
    pub is_y: bool,
    /// It is named as something worked out from the motion, such as a speed.
    pub is_derived: bool,
    /// The arm that it is named for: 1 for the upper, and 2 for the lower.
    pub arm: Option<u8>,
    /// It states a unit, of any kind.
    pub has_unit: bool,
    /// The unit of angle that it states.
    pub unit: Option<AngleUnit>,
}

/// What a person has already decided. Each field is as in the layout that has it.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
#[expect(missing_docs, reason = "AngleLayout and PointLayout describe the fields")]
pub struct Choices {
    pub theta1: Option<usize>,
    pub theta2: Option<usize>,
    pub unit: Option<AngleUnit>,
    pub turn: Option<f64>,
    pub second: Option<SecondAngle>,
    pub zero1: Option<f64>,
    pub zero2: Option<f64>,
    pub x1: Option<usize>,
    pub y1: Option<usize>,
    pub x2: Option<usize>,
    pub y2: Option<usize>,
    pub x0: Option<usize>,
    pub y0: Option<usize>,
    /// Use no tracked pivot, even if the table has one.
    pub ignore_pivot: bool,
    pub down: Option<Down>,
}

/// How to get the two angles from a table. Columns are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Layout {
    /// The table has two angles.
    Angles(AngleLayout),
    /// The table has the positions of the elbow and the tip.
    Points(PointLayout),
}

impl Layout {
    /// The columns of the motion, from left to right.
    fn columns(&self) -> Vec<usize> {
        let mut columns = match *self {
            Self::Angles(AngleLayout { theta1, theta2, .. }) => vec![theta1, theta2],
            Self::Points(PointLayout { x1, y1, x2, y2, .. }) => vec![x1, y1, x2, y2],
        };
        columns.sort_unstable();
        columns
    }

    fn as_angles(&self) -> Option<AngleLayout> {
        if let Self::Angles(layout) = self { Some(*layout) } else { None }
    }

    /// θ₁ and θ₂ in one row, in radians from straight down.
    fn angles(&self, columns: &[Column], row: usize) -> [f64; 2] {
        match self {
            Self::Angles(layout) => layout.angles(columns, row),
            Self::Points(layout) => layout.angles(columns, row),
        }
    }
}

/// A table's layout, and the recording that it gives.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// How the table was read.
    pub layout: Layout,
    /// One for each row.
    pub samples: Vec<Sample>,
    /// If the table has points.
    pub marks: Option<Marks>,
}

/// Why no layout could be chosen without a person's help.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "cause", rename_all = "camelCase")]
#[non_exhaustive]
pub enum Unclear {
    /// No column could hold an angle or a position.
    NoMotion,
    /// Only one column could be an angle.
    OneAngle,
    /// Only one point was tracked.
    OnePoint,
    /// There are several points, but no two move as an elbow and a tip.
    NoLinkage,
    /// The angles are the points' bearings from the origin.
    Bearings,
    /// Many columns could be the angles.
    WhichColumns,
    /// The angles are whole numbers, and may be an encoder's counts.
    Counts,
    /// The swings are too small to show what the second angle is measured from.
    WhichSecond,
    /// The two angles fit in either order, and the headings do not settle which is right.
    WhichOrder {
        /// The upper arm's column, in the order that the table gives.
        theta1: usize,
        /// The lower arm's.
        theta2: usize,
    },
    /// Two sets of columns hold different motions, and both fit.
    TwoRecordings {
        /// The set further to the left.
        one: Vec<usize>,
        /// The other set.
        other: Vec<usize>,
    },
}

/// Finds the layout of a table whose rows are at the rising `times`, and the recording
/// that it gives. Only the rows `within` a stretch judge the candidates. If none fits,
/// the result is the likeliest one, so that the fit can say what is wrong.
///
/// # Panics
/// If a column is not as long as `times`, or a chosen column does not exist.
pub fn detect(
    times: Vec<f64>,
    columns: Vec<Column>,
    choices: Choices,
    within: Stretch,
) -> Task<Result<Reading, Unclear>> {
    let is_complete = columns.iter().all(|column| column.values.len() == times.len());
    assert!(is_complete, "each column must have a value for each time");
    let table = Table { times, columns, choices, within };
    Task::new(|progress| search::run(table, progress))
}

/// The arguments of [`detect`].
struct Table {
    times: Vec<f64>,
    columns: Vec<Column>,
    choices: Choices,
    within: Stretch,
}
