//! Tracked points: the elbow stays on a circle, and the tip keeps its distance from it.

use alloc::vec;
use alloc::vec::Vec;
use core::f64::consts::{FRAC_PI_2, PI};

use libm::{atan2, hypot};
use serde::{Deserialize, Serialize};

use super::circle::{Circle, CircleFit, fit_circle};
use super::{Column, Layout, Table};
use crate::Marks;
use crate::camera::Point;
use crate::statistics::{
    SUBSAMPLE, lowest_angle, median, pick_evenly, trimmed_range, wrap,
};
use crate::task::{yield_now, yield_sometimes};

/// How much an arm's length may typically vary, as a fraction. It allows for some slant.
const MAX_SCATTER: f64 = 0.08;
/// A point whose arm is wrong by more than this fraction was lost by its tracker.
const LOST: f64 = 0.3;
const MAX_LINKAGES: usize = 3;
const MAX_POINTS: usize = 40;

/// The columns of a point's x and y.
pub type Pair = [usize; 2];

/// The direction of gravity, along a table's axes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Down {
    #[serde(rename = "-y")]
    MinusY,
    #[serde(rename = "+y")]
    PlusY,
    #[serde(rename = "-x")]
    MinusX,
    #[serde(rename = "+x")]
    PlusX,
}

impl Down {
    /// Turns a bearing from +x into an angle from straight down. Where an axis points
    /// down, as in a picture, the other is still taken to point to the right.
    fn angle_of(self, bearing: f64) -> f64 {
        match self {
            Self::MinusY => wrap(bearing + FRAC_PI_2),
            Self::PlusY => -wrap(bearing - FRAC_PI_2),
            Self::MinusX => -wrap(bearing - PI),
            Self::PlusX => wrap(bearing),
        }
    }
}

/// The arms as the tracked points show them, in the table's unit of length.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ArmLengths {
    /// From the pivot to the elbow.
    pub upper: f64,
    /// From the elbow to the tip.
    pub lower: f64,
    /// The relative standard error of `upper`. It is large if the elbow's arc is short.
    pub relative_error: f64,
}

/// The columns of the elbow (1), the tip (2) and perhaps the pivot (0).
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[expect(missing_docs, reason = "the line above describes the columns")]
pub struct PointLayout {
    pub x1: usize,
    pub y1: usize,
    pub x2: usize,
    pub y2: usize,
    pub x0: Option<usize>,
    pub y0: Option<usize>,
    pub down: Down,
    pub arms: ArmLengths,
    /// The centre of the elbow's circle: from the point `origin`, if there is one.
    #[serde(skip)]
    centre: Point,
    #[serde(skip)]
    origin: Option<Pair>,
}

impl PointLayout {
    fn arms(&self, columns: &[Column], row: usize) -> [Point; 2] {
        let (elbow, tip) = ([self.x1, self.y1], [self.x2, self.y2]);
        let upper = Track { columns, point: elbow, origin: self.origin }.at(row);
        let lower = Track { columns, point: tip, origin: Some(elbow) }.at(row);
        [upper - self.centre, lower]
    }

    pub(super) async fn marks(&self, columns: &[Column]) -> Marks {
        let mut lengths = Vec::new();
        for row in 0..columns[self.x1].values.len() {
            lengths.push(self.arms(columns, row).map(|arm| arm.norm()));
            yield_sometimes(row).await;
        }
        Marks {
            lengths,
            has_pivot: self.origin.is_some() && self.centre == Point::zeros(),
        }
    }

    /// The bearing of each arm from +x. NaN where a point is missing or lost.
    fn bearings(&self, columns: &[Column], row: usize) -> [f64; 2] {
        let bearing = |arm: Point, length: f64| {
            let is_found = (arm.norm() / length - 1.0).abs() < LOST;
            if is_found { atan2(arm.y, arm.x) } else { f64::NAN }
        };
        let [upper, lower] = self.arms(columns, row);
        match bearing(upper, self.arms.upper) {
            first if first.is_nan() => [f64::NAN; 2],
            first => [first, bearing(lower, self.arms.lower)],
        }
    }

    pub(super) fn angles(&self, columns: &[Column], row: usize) -> [f64; 2] {
        self.bearings(columns, row).map(|bearing| self.down.angle_of(bearing))
    }
}

/// A point's positions, measured from another point or from the table's own origin.
#[derive(Clone, Copy)]
struct Track<'a> {
    columns: &'a [Column],
    point: Pair,
    origin: Option<Pair>,
}

impl<'a> Track<'a> {
    fn new(columns: &'a [Column], point: Pair) -> Self {
        Self { columns, point, origin: None }
    }

    fn at(&self, row: usize) -> Point {
        let read = |pair: Pair| Point::from(pair.map(|i| self.columns[i].values[row]));
        read(self.point) - self.origin.map(read).unwrap_or_default()
    }

    /// Some rows in which it has moved, so that a long rest does not outweigh the swings.
    fn moving_rows(&self) -> Vec<usize> {
        let mut rows = self.rows();
        let min_move = extent(&self.points(&rows)) / 50.0;
        rows.dedup_by(|row, last| (self.at(*row) - self.at(*last)).norm() <= min_move);
        rows
    }

    /// A subsample of the rows in which it was seen.
    fn rows(&self) -> Vec<usize> {
        let rows = pick_evenly(self.columns[0].values.len(), SUBSAMPLE);
        rows.filter(|&row| self.at(row).sum().is_finite()).collect()
    }

    fn points(&self, rows: &[usize]) -> Vec<Point> {
        rows.iter().map(|&row| self.at(row)).filter(|p| p.sum().is_finite()).collect()
    }

    fn extent(&self) -> f64 {
        extent(&self.points(&self.rows()))
    }

    /// Its circle, with the scatter as a fraction of the radius, or of a shorter arc.
    fn circle(&self) -> Option<CircleFit> {
        let fit = fit_circle(&self.points(&self.moving_rows()))?;
        let size = fit.circle.radius.abs().min(self.extent());
        Some(CircleFit { scatter: fit.scatter / size, ..fit })
    }

    /// Its median distance from its origin in some rows, and that distance's scatter.
    fn length_in(&self, rows: &[usize]) -> (f64, f64) {
        let arms = self.points(rows);
        let length = median(arms.iter().map(Point::norm));
        let scatter = median(arms.iter().map(|arm| (arm.norm() - length).abs()));
        (length, scatter / length.min(extent(&arms)))
    }
}

/// The diagonal of the box that holds nearly all of the points.
fn extent(points: &[Point]) -> f64 {
    let range = |axis| trimmed_range(points.iter().map(|point| point[axis]).collect());
    hypot(range(0_usize), range(1))
}

/// Whether two columns, taken as x and y, trace a circle.
pub fn is_circular(columns: &[Column], point: Pair) -> bool {
    let track = Track::new(columns, point);
    // Any straight line is part of a huge circle, so the radius is limited too.
    track.circle().is_some_and(|CircleFit { circle, scatter, .. }| {
        scatter < MAX_SCATTER / 4.0 && circle.radius < 2.0 * track.extent()
    })
}

/// The points that the headings name, among the `free` columns.
pub fn named_points(columns: &[Column], free: &[usize]) -> Vec<Pair> {
    let measured = || free.iter().copied().filter(|&i| !columns[i].hints.is_derived);
    let xs = measured().filter(|&i| columns[i].hints.is_x);
    xs.zip(measured().filter(|&i| columns[i].hints.is_y)).map(Pair::from).collect()
}

/// Points that move as a double pendulum's do.
#[derive(Clone, Copy)]
pub struct Linkage {
    pub elbow: Pair,
    pub tip: Pair,
    pub pivot: Option<Pair>,
}

/// The linkages in the `free` columns, likeliest first.
pub async fn find_linkages(columns: &[Column], free: &[usize]) -> Vec<Linkage> {
    let mut pairings = vec![named_points(columns, free)];
    // Without headings, the columns may run x y x y, or x x y y, or x x x y y y.
    let is_length =
        |&i: &usize| !columns[i].hints.is_derived && !columns[i].hints.is_angle;
    let lengths: Vec<usize> = free.iter().copied().filter(is_length).collect();
    for gap in 1..=3 {
        pairings.push(lengths.windows(gap + 1).map(|run| [run[0], run[gap]]).collect());
    }
    for points in pairings {
        let found =
            linkages_among(columns, &points[..points.len().min(MAX_POINTS)]).await;
        if !found.is_empty() {
            return found;
        }
    }
    Vec::new()
}

async fn linkages_among(columns: &[Column], points: &[Pair]) -> Vec<Linkage> {
    let track = |point| Track::new(columns, point);
    let mut found = Vec::new();
    for &elbow in points {
        yield_now().await;
        let fit = track(elbow).circle().filter(|fit| fit.scatter < MAX_SCATTER);
        let Some(CircleFit { circle, scatter, .. }) = fit else { continue };
        let (extent, rows) = (track(elbow).extent(), track(elbow).moving_rows());
        let others =
            points.iter().filter(|point| !point.iter().any(|i| elbow.contains(i)));
        let (still, moving): (Vec<Pair>, Vec<Pair>) =
            others.partition(|&&point| track(point).extent() < extent / 3.0);
        let pivot = still.into_iter().find(|point| {
            let middle = Point::from(point.map(|i| median(columns[i].subsample())));
            (middle - circle.centre).norm() < LOST * circle.radius
        });
        for tip in moving {
            yield_now().await;
            let arm = Track { columns, point: tip, origin: Some(elbow) };
            let (_, variation) = arm.length_in(&rows);
            let linkage = Linkage { elbow, tip, pivot };
            if variation < MAX_SCATTER {
                found.push((scatter + variation, extent, linkage));
            }
        }
    }
    found.sort_by(|a, b| a.0.total_cmp(&b.0));
    found.truncate(MAX_LINKAGES);
    // In small swings the tip too stays on a circle, but the elbow moves less.
    found.sort_by(|a, b| a.1.total_cmp(&b.1));
    found.into_iter().map(|(.., linkage)| linkage).collect()
}

/// The elbow's circle, the point that it is measured from, and its radius's error.
fn upper_arm(elbow: Track, pivot: Option<Pair>) -> (Circle, Option<Pair>, f64) {
    // Measuring from a tracked pivot removes the camera's shake, but adds its own noise.
    let from_pivot = Track { origin: pivot, ..elbow };
    let fits = [elbow, from_pivot].map(|track| Some((track.circle()?, track.origin)));
    let fits = fits.into_iter().flatten();
    if let Some((fit, origin)) = fits.min_by(|a, b| a.0.scatter.total_cmp(&b.0.scatter))
    {
        if pivot.is_none() || fit.radius_error < 0.003 * fit.circle.radius {
            return (fit.circle, origin, fit.radius_error);
        }
    }
    // A short arc does not show where its centre is, so the tracked pivot is used.
    let radius = pivot.map_or(f64::NAN, |_| from_pivot.length_in(&from_pivot.rows()).0);
    (Circle { centre: Point::zeros(), radius }, pivot, 0.0)
}

/// A layout for each direction that may be down, likeliest first.
pub fn candidates(table: &Table, linkage: Linkage) -> Vec<Layout> {
    let Table { times, columns, choices, .. } = table;
    let Linkage { elbow: elbow @ [x1, y1], tip: tip @ [x2, y2], pivot } = linkage;
    let chosen = choices.x0.zip(choices.y0).map(Pair::from);
    let pivot = chosen.or(pivot).filter(|_| !choices.ignore_pivot);
    let track = Track::new(columns, elbow);
    let (Circle { centre, radius }, origin, error) = upper_arm(track, pivot);
    let lower_arm = Track { columns, point: tip, origin: Some(elbow) };
    let (lower, _) = lower_arm.length_in(&track.moving_rows());
    let arms = ArmLengths { upper: radius, lower, relative_error: error / radius };

    let (x0, y0) = pivot.map(|[x, y]| (x, y)).unzip();
    let layout =
        |down| PointLayout { x1, y1, x2, y2, x0, y0, down, arms, centre, origin };
    let bearing = |row| layout(Down::PlusX).bearings(columns, row)[0];
    let lowest = lowest_angle(times.len(), bearing);
    let mut downs = [Down::MinusY, Down::PlusY, Down::MinusX, Down::PlusX];
    downs.sort_by(|a, b| a.angle_of(lowest).abs().total_cmp(&b.angle_of(lowest).abs()));
    let is_allowed = |down: &Down| choices.down.is_none_or(|chosen| chosen == *down);
    downs.into_iter().filter(is_allowed).map(layout).map(Layout::Points).collect()
}
