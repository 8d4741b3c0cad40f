//! Where the arms are in one frame.

use crate::geometry::{Point, across, angle_of, length};

/// Half a pixel: the blur of an arm that is at rest.
pub const SHARP: f32 = 0.5;

/// The arms' lengths are free, since a camera at a slant changes them as they turn.
#[derive(Clone, Copy, Debug)]
pub struct Pose {
    /// The pivot, the elbow and the tip.
    pub joints: [Point; 3],
    /// How far each end of each arm is smeared to either side by its motion, in pixels.
    pub blur: [[f32; 2]; 2],
}

impl Pose {
    pub fn sharp(joints: [Point; 3]) -> Self {
        Self { joints, blur: [[SHARP; 2]; 2] }
    }

    pub fn ends(&self, arm: usize) -> [Point; 2] {
        [self.joints[arm], self.joints[arm + 1]]
    }

    pub fn angles(&self) -> [f32; 2] {
        [0, 1].map(|arm| angle_of(self.joints[arm + 1] - self.joints[arm]))
    }

    pub fn axes(&self, arm: usize) -> Axes {
        let [root, end] = self.ends(arm);
        let length = length(end - root).max(1.0);
        let along = (end - root) / length;
        Axes { root, along, across: across(along), length }
    }

    /// How far the elbow or the tip is from where another pose has it.
    pub fn distance(&self, other: &Self) -> f32 {
        length(self.joints[1] - other.joints[1])
            .max(length(self.joints[2] - other.joints[2]))
    }
}

/// An arm's own coordinates.
#[derive(Clone, Copy)]
pub struct Axes {
    /// The joint that it hangs from.
    pub root: Point,
    pub along: Point,
    pub across: Point,
    pub length: f32,
}
