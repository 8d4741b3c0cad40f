//! Reduces [`Params`] and [`Arms`] to the coefficients of the equations of motion.
//!
//! Integrators and analyses read these coefficients, never the parameters.

use super::{AirDrag, Arms, Friction, Params, Real, Sines};

/// The pendulum of point masses that is dynamically equivalent to the rigid arms.
///
/// A rigid lower arm is equivalent to one mass at its centre of percussion and another
/// at the elbow. So rigid arms obey the point-mass equations, with different masses, a
/// different l₂, and the factor κ.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Coefficients<T> {
    pub m1: T,
    pub m2: T,
    /// M = m₁ + m₂
    pub mass: T,
    pub l1: T,
    pub l2: T,
    pub m2_l2: T,
    /// κ: the gravitational torque on the upper arm, divided by the torque that the
    /// equivalent point masses would give. It is 1 for point masses.
    pub kappa: T,
    /// κ M g
    pub weight: T,
    pub g: T,
    pub drag: AirDrag<T>,
    pub friction: Option<Friction>,
}

impl<T: Real + From<f64>> Coefficients<T> {
    /// All arithmetic is done in `T`, so an extended-precision type keeps its digits.
    /// For point masses every factor from `arms` is exactly 0 or 1,
    /// and adds no rounding.
    pub fn new(params: Params, arms: Arms) -> Self {
        let Params { m1, m2, l1, l2, g, damping } = params;
        let Arms { c1, c2, i1, i2, .. } = arms;
        let [m1, m2, l1, l2, g, damping, c1, c2, i1, i2] =
            [m1, m2, l1, l2, g, damping, c1, c2, i1, i2].map(T::from);

        // Each arm's inertia about its own pivot, as a fraction of m l².
        let (inertia1, inertia2) = (c1 * c1 + i1, c2 * c2 + i2);
        let gravitating = m1 * c1 + m2;
        let (m1, m2) = (m1 * inertia1 + m2 * i2 / inertia2, m2 * c2 * c2 / inertia2);
        let (mass, l2) = (m1 + m2, l2 * inertia2 / c2);
        Self {
            m1,
            m2,
            mass,
            l1,
            l2,
            m2_l2: m2 * l2,
            kappa: gravitating / mass,
            weight: gravitating * g,
            g,
            drag: AirDrag { damping },
            friction: Friction::new(arms),
        }
    }
}

impl Coefficients<f64> {
    /// The same pendulum in dimensionless form, without joint friction. The units are
    /// the lower mass, the length of the upper rod, and `time`.
    pub fn scaled(&self, time: f64) -> Self {
        let params = Params {
            m1: self.m1 / self.m2,
            m2: 1.0,
            l1: 1.0,
            l2: self.l2 / self.l1,
            g: self.g / self.l1 * time * time,
            damping: self.drag.damping * time,
        };
        let points = Self::new(params, Arms::default());
        Self { kappa: self.kappa, weight: self.kappa * points.weight, ..points }
    }

    /// The first moment of mass that each rod carries. The gravitational torque on a
    /// level rod is g times its moment.
    pub fn moments(&self) -> [f64; 2] {
        [self.kappa * self.mass * self.l1, self.m2_l2]
    }

    /// Multiplies by the inverse of the mass matrix. That turns momenta into angular
    /// velocities, and torques into angular accelerations.
    #[inline]
    pub fn solve_mass_matrix(
        &self,
        sines: &Sines<f64>,
        [p1, p2]: [f64; 2],
    ) -> [f64; 2] {
        let Self { m1, m2, mass, l1, l2, m2_l2, .. } = *self;
        let (sin_delta, cos_delta) = sines.of_difference();
        let (q1, q2, d) = (p1 / l1, p2 / m2_l2, m1 + m2 * sin_delta * sin_delta);
        [(q1 - m2 * q2 * cos_delta) / (l1 * d), (mass * q2 - q1 * cos_delta) / (l2 * d)]
    }

    /// An upper bound on the rate at which drag and friction damp the motion, 1/s. A
    /// step must be short compared with its reciprocal.
    pub fn decay_rate(&self) -> f64 {
        let Self { m1, m2, l1, l2, drag, friction, .. } = *self;
        let [pivot, elbow] =
            friction.map_or([0.0; 2], |friction| friction.max_slopes());
        // Each joint's effective inertia is smallest when the arms are
        // in a straight line.
        let bend = 1.0 / l1 + 1.0 / l2;
        drag.decay_rate()
            + pivot / m1 / l1 / l1
            + elbow * bend * bend / m1
            + elbow / m2 / l2 / l2
    }

    /// Converts each coefficient to another number type.
    pub fn map<T>(&self, convert: impl Fn(f64) -> T) -> Coefficients<T> {
        Coefficients {
            m1: convert(self.m1),
            m2: convert(self.m2),
            mass: convert(self.mass),
            l1: convert(self.l1),
            l2: convert(self.l2),
            m2_l2: convert(self.m2_l2),
            kappa: convert(self.kappa),
            weight: convert(self.weight),
            g: convert(self.g),
            drag: AirDrag { damping: convert(self.drag.damping) },
            friction: self.friction,
        }
    }
}
