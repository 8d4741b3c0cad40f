//! A state that holds sines and cosines in place of angles, so a step needs no
//! trigonometry.

use super::Lanes;
use crate::model::{Real, Sines};

/// Each rod's direction as a sine and a cosine, and its angular velocity.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TrigState<T> {
    pub sines: Sines<T>,
    /// In radians per half step, which saves a multiplication at each use.
    pub omega: [T; 2],
}

impl TrigState<f64> {
    /// The state of an unused lane: at rest, so it never changes.
    pub const HANGING: Self = Self {
        sines: Sines { sin1: 0.0, cos1: 1.0, sin2: 0.0, cos2: 1.0 },
        omega: [0.0; 2],
    };

    /// Whether the step still resolves the motion: it is finite, and each rod turns by
    /// less than a radian per step.
    pub fn is_resolved(&self) -> bool {
        self.omega.iter().all(|omega| omega.abs() < 0.5)
    }
}

impl<T: Copy> TrigState<T> {
    #[inline]
    pub fn zip<U: Copy, V>(
        self,
        other: TrigState<U>,
        f: impl Fn(T, U) -> V,
    ) -> TrigState<V> {
        let (a, b) = (self.sines, other.sines);
        TrigState {
            sines: Sines {
                sin1: f(a.sin1, b.sin1),
                cos1: f(a.cos1, b.cos1),
                sin2: f(a.sin2, b.sin2),
                cos2: f(a.cos2, b.cos2),
            },
            omega: [f(self.omega[0], other.omega[0]), f(self.omega[1], other.omega[1])],
        }
    }

    #[inline]
    pub fn map<V>(self, f: impl Fn(T) -> V) -> TrigState<V> {
        self.zip(self, |value, _| f(value))
    }
}

impl<T: Real> TrigState<T> {
    /// The change in half a step: sin′ = ω cos, and cos′ = −ω sin. The minus sign is
    /// applied in [`Self::moved`], which subtracts at no extra cost.
    #[inline]
    pub fn change(self, acceleration: [T; 2]) -> Self {
        let Self { sines: Sines { sin1, cos1, sin2, cos2 }, omega: [w1, w2] } = self;
        let sines = Sines {
            sin1: w1 * cos1,
            cos1: w1 * sin1,
            sin2: w2 * cos2,
            cos2: w2 * sin2,
        };
        Self { sines, omega: acceleration }
    }

    #[inline]
    pub fn moved(self, change: Self) -> Self {
        let mut moved = self + change;
        moved.sines.cos1 = self.sines.cos1 - change.sines.cos1;
        moved.sines.cos2 = self.sines.cos2 - change.sines.cos2;
        moved
    }
}

impl<T: Lanes> TrigState<T> {
    /// Restores sin² + cos² = 1. The error is small, so one Newton step
    /// for 1/√x is enough.
    pub fn normalise(&mut self) {
        let Sines { sin1, cos1, sin2, cos2 } = &mut self.sines;
        for (sin, cos) in [(sin1, cos1), (sin2, cos2)] {
            let scale = T::splat(1.5) - T::splat(0.5) * (*sin * *sin + *cos * *cos);
            (*sin, *cos) = (*sin * scale, *cos * scale);
        }
    }
}

impl<T: Real> core::ops::Add for TrigState<T> {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        self.zip(other, T::add)
    }
}
