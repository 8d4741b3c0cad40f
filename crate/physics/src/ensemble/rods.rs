//! A pendulum's state, with its two rods in the two lanes of a register.

use wide::f64x2;

use super::rod_lanes::{Dual, Pair, RodLanes};
use crate::{Body, Sines, State};

/// A small change in each rod's angle and angular velocity.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Deviation {
    pub angle: f64x2,
    pub omega: f64x2,
}

impl Deviation {
    pub fn of_angles(angles: [f64; 2]) -> Self {
        Self { angle: angles.into(), omega: f64x2::ZERO }
    }
}

/// Each rod's direction and angular velocity.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Rods<T = f64x2> {
    pub sin: T,
    pub cos: T,
    pub omega: T,
}

impl Rods {
    pub fn new(body: &Body) -> Self {
        let Sines { sin1, cos1, sin2, cos2 } = body.sines;
        let omega = [body.state.omega1, body.state.omega2].into();
        Self { sin: [sin1, sin2].into(), cos: [cos1, cos2].into(), omega }
    }

    /// The same state, with its angles wrapped.
    pub fn body(&self) -> Body {
        let [[sin1, cos1, omega1], [sin2, cos2, omega2]] =
            [0, 1].map(|rod| self.of_rod(rod));
        let (theta1, theta2) = (libm::atan2(sin1, cos1), libm::atan2(sin2, cos2));
        let state = State { theta1, theta2, omega1, omega2 };
        Body { state, heat: 0.0, sines: Sines { sin1, cos1, sin2, cos2 } }
    }

    /// One rod's sine, cosine and ω.
    pub fn of_rod(&self, rod: usize) -> [f64; 3] {
        [self.sin, self.cos, self.omega].map(|lanes| lanes.to_array()[rod])
    }
}

impl Rods<Pair> {
    pub fn pair(pendulum: Rods, neighbour: Rods) -> Self {
        Self {
            sin: Pair(pendulum.sin, neighbour.sin),
            cos: Pair(pendulum.cos, neighbour.cos),
            omega: Pair(pendulum.omega, neighbour.omega),
        }
    }

    /// The neighbour less the pendulum, with the sine of each angle in place of the angle.
    #[inline]
    pub fn gap(&self) -> Deviation {
        let Self { sin, cos, omega } = *self;
        Deviation { angle: sin.1 * cos.0 - cos.1 * sin.0, omega: omega.1 - omega.0 }
    }
}

impl Rods<Dual> {
    pub fn varied(Rods { sin, cos, omega }: Rods, by: Deviation) -> Self {
        Self {
            sin: Dual(sin, cos * by.angle),
            cos: Dual(cos, -sin * by.angle),
            omega: Dual(omega, by.omega),
        }
    }

    pub fn deviation(&self) -> Deviation {
        let Self { sin, cos, omega } = *self;
        Deviation { angle: sin.1 * cos.0 - cos.1 * sin.0, omega: omega.1 }
    }
}

impl<T: RodLanes> Rods<T> {
    #[inline]
    pub fn pendulum(&self) -> Rods {
        let [sin, cos, omega] = [self.sin, self.cos, self.omega].map(T::pendulum);
        Rods { sin, cos, omega }
    }
}
