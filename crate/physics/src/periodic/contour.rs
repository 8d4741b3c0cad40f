//! The poses from which a pendulum at rest has one energy: a curve on the map.

use core::f64::consts::{PI, TAU};

use crate::analysis::haversine;
use crate::{Model, State};

/// θ₁ and θ₂, rad.
pub(super) type Pose = [f64; 2];

#[derive(Clone, Copy, Debug)]
pub(super) struct Contour {
    /// As [`Model::height`] gives it.
    pub energy: f64,
    lifts: [f64; 2],
}

impl Contour {
    pub fn new(model: &Model, energy: f64) -> Self {
        Self { energy, lifts: model.lifts() }
    }

    /// The unit vector along the contour.
    pub fn tangent(&self, pose: Pose) -> [f64; 2] {
        let [upper, lower] = self.slopes(pose);
        let length = libm::hypot(upper, lower);
        [lower / length, -upper / length]
    }

    /// Moves a nearby pose onto the contour, by turning the rod that matters more.
    pub fn project(&self, pose: Pose) -> Option<Pose> {
        let [upper, lower] = self.slopes(pose);
        self.turn(usize::from(lower.abs() > upper.abs()), pose)
    }

    /// Moves a pose onto the contour by turning one rod as little as will do, if any does.
    pub fn turn(&self, rod: usize, mut pose: Pose) -> Option<Pose> {
        let rest = self.energy - self.lifts[1 - rod] * haversine(pose[1 - rod]);
        let angle = 2.0 * libm::asin(libm::sqrt(rest / self.lifts[rod]));
        let turns = TAU * libm::round(pose[rod] / TAU);
        pose[rod] = turns + angle.copysign(pose[rod] - turns);
        angle.is_finite().then_some(pose)
    }

    /// The farthest that a rod gets from hanging, rad.
    pub fn amplitude(&self, rod: usize) -> f64 {
        self.turn(rod, [0.0; 2]).map_or(PI, |pose| pose[rod])
    }

    fn slopes(&self, pose: Pose) -> [f64; 2] {
        [0, 1].map(|rod| self.lifts[rod] * libm::sin(pose[rod]))
    }
}

pub(super) fn at_rest([theta1, theta2]: Pose) -> State {
    State::at_rest(theta1, theta2)
}

pub(super) fn distance(a: Pose, b: Pose) -> f64 {
    libm::hypot(a[0] - b[0], a[1] - b[1])
}
