//! Steps one pendulum by its Taylor series, and looks for a flip within each step.

use wide::CmpLe;

use super::rod_series::RodSeries;
use super::rods::Rods;
use crate::analysis::is_flip;
use crate::integrators::taylor::bisect;
use crate::{Body, Model, State};

/// A flip whose time may be out by more than this is in doubt, s.
const MAX_TIME_ERROR: f64 = 0.005;

/// What a step has found.
pub(super) enum Outcome {
    NotYet,
    /// The time of the flip, s: infinite if there is none, and NaN if the run blew up.
    Time(f64),
    /// The run's error could change whether it flips here, or when.
    InDoubt,
}

#[derive(Clone, Debug)]
pub(super) struct FlipRun<const TERMS: usize> {
    pub series: RodSeries<TERMS>,
    start: State,
    time: f64,
    until: f64,
}

impl<const TERMS: usize> FlipRun<TERMS> {
    pub fn new(model: &Model, until: f64) -> Self {
        Self {
            series: RodSeries::new(model),
            start: State::default(),
            time: 0.0,
            until,
        }
    }

    pub fn begin(&mut self, body: &Body) {
        (self.series.start, self.start, self.time) = (Rods::new(body), body.state, 0.0);
    }

    /// Takes the step that `series` has been expanded for. The rods' angles may be out
    /// by `margin`, rad.
    #[inline]
    pub fn step(&mut self, length: f64, margin: f64) -> Outcome {
        let left = self.until - self.time;
        let length = length.min(left);
        let (from, to) = (self.series.start, self.series.at(length));
        if !to.omega.is_finite().all() {
            return Outcome::Time(f64::NAN);
        }

        // A rod can flip only if it is in the upper half and, by a generous measure,
        // fast enough to reach the top in this step. Each lane's sign bit says so.
        let reach = 2.0 * length * (from.omega.abs() + to.omega.abs()) + margin;
        let near_top = from.sin.abs().cmp_le(reach) & (from.cos | to.cos);
        let mut flip = f64::INFINITY;
        for rod in (0..2).filter(|rod| near_top.move_mask() >> rod & 1 == 1) {
            let Some(time) = self.flip(rod, length, margin) else {
                return Outcome::InDoubt;
            };
            flip = flip.min(time);
        }
        if flip.is_finite() || length >= left {
            return Outcome::Time(self.time + flip);
        }
        (self.series.start, self.time) = (to, self.time + length);
        Outcome::NotYet
    }

    /// The time into a step of this length at which the rod flips, s. It is infinite if
    /// the rod does not flip, and `None` if the margin leaves that in doubt.
    fn flip(&self, rod: usize, length: f64, margin: f64) -> Option<f64> {
        let at = |time| self.series.at(time).of_rod(rod);
        let [.., omega] = self.series.start.of_rod(rod);
        let turned = |time| omega * at(time)[2] < 0.0;
        // A rod may go just over the top and come back within the step.
        let turn = if turned(length) { bisect(0.0, length, turned) } else { length };
        for [from, to] in [[0.0, turn], [turn, length]] {
            let ([before, ..], [after, ..]) = (at(from), at(to));
            if after.abs() < margin {
                return None;
            }
            let flipped = |time| {
                let [sin, cos, _] = at(time);
                is_flip(&self.start, rod, [before, sin, cos])
            };
            if flipped(to) {
                let time = first_instant(self.time, from, to, flipped);
                let [.., omega] = at(time);
                return (margin <= omega.abs() * MAX_TIME_ERROR).then_some(time);
            }
        }
        Some(f64::INFINITY)
    }
}

/// As [`bisect`], in a step that starts at `began`, but only to the digits that a map
/// keeps: a third of the work.
pub(super) fn first_instant(
    began: f64,
    mut early: f64,
    mut late: f64,
    reached: impl Fn(f64) -> bool,
) -> f64 {
    while (late - early) as f32 > 0.1 * f32::EPSILON * (began + late) as f32 {
        let middle = (early + late) / 2.0;
        *if reached(middle) { &mut late } else { &mut early } = middle;
    }
    late
}
