//! Columns of angles, and the conventions that they may follow.

use alloc::vec;
use alloc::vec::Vec;
use core::f64::consts::{PI, TAU};

use libm::{floor, remainder};
use serde::{Deserialize, Serialize};

use self::AngleUnit::{Deg, Rad};
use self::SecondAngle::{Absolute, AbsoluteReversed, Relative, RelativeReversed};
use super::{Choices, Column, Layout, Table};
use crate::statistics::{lowest_angle, mean, quantile, subsample, trimmed_range};

/// The lower arm's motion shows only roughly which way is down, so these are tried too, °.
const SHIFTS: [f64; 5] = [-40.0, -20.0, 0.0, 20.0, 40.0];

/// A unit of angle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum AngleUnit {
    /// Degrees.
    Deg,
    /// Radians.
    Rad,
}

/// How the lower arm's angle was measured.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SecondAngle {
    /// From the vertical.
    Absolute,
    /// From the upper arm.
    Relative,
    /// From the vertical, turning the opposite way to the first.
    AbsoluteReversed,
    /// From the upper arm, turning the opposite way.
    RelativeReversed,
}

impl SecondAngle {
    /// The lower arm's angle is this combination of the two columns.
    fn coefficients(self) -> (f64, f64) {
        match self {
            Self::Absolute => (0.0, 1.0),
            Self::Relative => (1.0, 1.0),
            Self::AbsoluteReversed => (0.0, -1.0),
            Self::RelativeReversed => (1.0, -1.0),
        }
    }
}

/// Two columns of angles, and their convention.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct AngleLayout {
    /// The upper arm's column.
    pub theta1: usize,
    /// The lower arm's column.
    pub theta2: usize,
    /// Their unit. If their headings state different units, those are used instead.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unit: Option<AngleUnit>,
    /// In place of a unit, the number of an encoder's counts in one turn.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turn: Option<f64>,
    /// How the second angle was measured.
    pub second: SecondAngle,
    /// What the first column reads while the pendulum hangs, in degrees.
    pub zero1: f64,
    /// The same for the second column.
    pub zero2: f64,
}

impl AngleLayout {
    /// Both columns' values in one row, in radians.
    pub(super) fn raw(&self, columns: &[Column], row: usize) -> [f64; 2] {
        let pair = [&columns[self.theta1], &columns[self.theta2]];
        let is_mixed =
            pair[0].hints.unit.zip(pair[1].hints.unit).is_some_and(|(a, b)| a != b);
        pair.map(|Column { values, hints }| {
            match (self.turn, if is_mixed { hints.unit } else { self.unit }) {
                (Some(turn), _) => TAU / turn * values[row],
                (None, Some(Deg)) => values[row].to_radians(),
                (None, _) => values[row],
            }
        })
    }

    pub(super) fn angles(&self, columns: &[Column], row: usize) -> [f64; 2] {
        let [a, b] = self.raw(columns, row);
        let (a, b) = (a - self.zero1.to_radians(), b - self.zero2.to_radians());
        let (carried, sense) = self.second.coefficients();
        // An absolute second angle is still good where the first is missing.
        [a, sense * b + if carried == 0.0 { 0.0 } else { a }]
    }

    /// With other zeros, except for those that were chosen.
    pub(super) fn with_zeros(self, zeros: [f64; 2], choices: &Choices) -> Layout {
        let zero1 = choices.zero1.unwrap_or(zeros[0]);
        let zero2 = choices.zero2.unwrap_or(zeros[1]);
        Layout::Angles(Self { zero1, zero2, ..self })
    }

    /// With the arms exchanged, if each has a column to itself.
    pub(super) fn exchanged(&self) -> Option<Self> {
        let Self { theta1: theta2, theta2: theta1, zero1: zero2, zero2: zero1, .. } =
            *self;
        let (carried, _) = self.second.coefficients();
        (carried == 0.0).then_some(Self { theta1, theta2, zero1, zero2, ..*self })
    }

    /// Its zeros, corrected by the errors that a fit found. Both are in degrees.
    pub(super) fn corrected_zeros(&self, [error1, error2]: [f64; 2]) -> [f64; 2] {
        let (carried, sense) = self.second.coefficients();
        let zero2 = self.zero2 + sense * (error2 - carried * error1);
        [round_to(1.0, self.zero1 + error1), round_to(1.0, zero2)]
    }
}

/// Rounds degrees to a multiple of `step`, over −180 and up to 180.
fn round_to(step: f64, degrees: f64) -> f64 {
    let rounded = step * floor(remainder(degrees, 360.0) / step + 0.5);
    if rounded == -180.0 { 180.0 } else { rounded }
}

/// Rounds degrees to a quarter turn if they are near one, or else to a whole degree.
fn snap(degrees: f64) -> f64 {
    let is_near = remainder(degrees, 90.0).abs() < 15.0;
    round_to(if is_near { 90.0 } else { 1.0 }, degrees)
}

/// Whether a column's range is too wide for radians, unless the arm winds round and round.
fn is_wide(column: &Column) -> bool {
    trimmed_range(column.subsample()) > 4.0 * PI
}

/// Whether a column counts whole turns in radians: it ends far from where it began, and
/// changes far too slowly for an arm that goes over the top in degrees.
fn winds_in_radians(column: &Column, times: &[f64]) -> bool {
    /// A small pendulum's speed at the most, rad/s.
    const FAST: f64 = 60.0;
    let (values, some) = (&column.values, column.subsample());
    let net = some.last().zip(some.first()).map_or(0.0, |(last, first)| last - first);
    let speed =
        |i: usize| ((values[i + 1] - values[i]) / (times[i + 1] - times[i])).abs();
    let speeds = subsample(times.len().saturating_sub(1), speed);
    net.abs() > 0.75 * trimmed_range(some) && quantile(speeds, 0.9) < FAST
}

/// Whether a column could be an encoder's counts: wide, whole numbers with no unit.
pub fn may_be_counts(column: &Column) -> bool {
    let is_whole = column.subsample().iter().all(|value| value % 1.0 == 0.0);
    !column.hints.has_unit && is_wide(column) && is_whole
}

/// Whether one column has the same sign as another's slope, as a speed would.
fn is_slope_of(rate: &[f64], of: &[f64]) -> bool {
    let product = |i: usize| rate[i + 1] * (of[i + 2] - of[i]);
    let products = subsample(of.len().saturating_sub(2), product);
    mean(products.into_iter().filter(|&each| each != 0.0).map(f64::signum)) > 0.85
}

/// Those of the `free` columns that may be angles.
pub fn angle_columns(columns: &[Column], free: &[usize]) -> Vec<usize> {
    let measured = || free.iter().copied().filter(|&i| !columns[i].hints.is_derived);
    let is_named =
        |&i: &usize| columns[i].hints.is_angle || columns[i].hints.unit.is_some();
    if measured().filter(is_named).count() >= 2 {
        return measured().filter(is_named).collect();
    } else if measured().count() <= 2 {
        return measured().collect();
    }
    let moves = |&i: &usize| trimmed_range(columns[i].subsample()) > 0.0;
    let moving: Vec<usize> = measured().filter(moves).take(12).collect();
    let is_speed = |i: usize| {
        moving.iter().any(|&k| is_slope_of(&columns[i].values, &columns[k].values))
    };
    moving.iter().copied().filter(|&i| !is_speed(i)).collect()
}

/// The rounds of the search. Each later one drops an assumption of the first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Round {
    Likeliest,
    OtherUnit,
    OtherZeros,
}

/// The layouts to try in one round, with the first of two columns as the upper arm.
pub fn candidates(table: &Table, pair: [usize; 2], round: Round) -> Vec<Layout> {
    let (choices, [theta1, theta2]) = (&table.choices, pair);
    let [a, b] = pair.map(|i| &table.columns[i]);
    let is_degrees =
        |column| is_wide(column) && !winds_in_radians(column, &table.times);
    let by_range = if is_degrees(a) && is_degrees(b) { Deg } else { Rad };
    let guess = match (a.hints.unit.or(b.hints.unit).unwrap_or(by_range), round) {
        (Deg, Round::OtherUnit) => Rad,
        (Rad, Round::OtherUnit) => Deg,
        (likeliest, _) => likeliest,
    };
    let (turn, unit) = (choices.turn, choices.unit.unwrap_or(guess));
    let unit = turn.is_none().then_some(unit);

    let (mut found, [zero1, zero2]) = (Vec::new(), [0.0; 2]);
    for second in [Absolute, Relative, AbsoluteReversed, RelativeReversed] {
        let layout = AngleLayout { theta1, theta2, unit, turn, second, zero1, zero2 };
        if choices.second.is_none_or(|chosen| chosen == second) {
            let zeros = zeros_to_try(table, &layout, round).into_iter();
            found.extend(zeros.map(|zeros| layout.with_zeros(zeros, choices)));
        }
    }
    found
}

/// Most files hang at a quarter turn, but an encoder reads 0 wherever it was switched on.
fn zeros_to_try(table: &Table, layout: &AngleLayout, round: Round) -> Vec<[f64; 2]> {
    let (carried, sense) = layout.second.coefficients();
    let angles = |row| layout.angles(&table.columns, row);
    let lowest = |arm: usize| lowest_angle(table.times.len(), |row| angles(row)[arm]);
    let quarter = table.choices.zero1.unwrap_or(round_to(90.0, lowest(0).to_degrees()));
    let usual = [quarter, if carried == 0.0 { quarter } else { 0.0 }];
    if round != Round::OtherZeros {
        return vec![usual];
    }
    let mut zeros = vec![[0.0; 2], [usual[0], round_to(90.0, usual[1] + 180.0)]];
    let zero1 = table.choices.zero1.unwrap_or(snap(lowest(0).to_degrees()));
    let zero2 = snap(sense * (lowest(1).to_degrees() - carried * zero1));
    if [zero1, zero2] != usual {
        zeros.extend(SHIFTS.map(|shift| [zero1, round_to(1.0, zero2 + shift)]));
    }
    zeros
}
