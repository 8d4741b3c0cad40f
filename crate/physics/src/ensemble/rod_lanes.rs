//! The number types in which a [`RodSeries`](super::rod_series::RodSeries) is computed.
//! Each holds the upper rod's value in one lane, and the lower rod's in the other.

use core::ops::{Add, Mul, Neg, Sub};

use wide::f64x2;

/// A value for each rod. A plain `f64x2` is a constant of the equations.
pub(crate) trait RodLanes:
    Copy
    + Default
    + From<f64x2>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Mul<f64x2, Output = Self>
    + Neg<Output = Self>
{
    /// Swaps the lanes, so that each rod gets the other rod's value.
    fn other(self) -> Self;
    fn recip(self) -> Self;
    /// The value for the pendulum itself, which chooses the steps.
    fn pendulum(self) -> f64x2;
}

impl RodLanes for f64x2 {
    #[inline]
    fn other(self) -> Self {
        let [upper, lower] = self.to_array();
        [lower, upper].into()
    }

    #[inline]
    fn recip(self) -> Self {
        1.0 / self
    }

    #[inline]
    fn pendulum(self) -> f64x2 {
        self
    }
}

/// A pendulum and a neighbour that takes the same steps. Each term of a series waits
/// for the one before, so the processor has time for the neighbour's in between.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Pair(pub f64x2, pub f64x2);

/// A dual number: a value, and its derivative with respect to the start. A series of
/// them solves the variational equations along with the motion.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Dual(pub f64x2, pub f64x2);

/// Implements an operator of two operands.
macro_rules! operator {
    ($type:ty, $trait:ty, $method:ident, |$a:ident, $b:ident: $rhs:ty| $result:expr) => {
        impl $trait for $type {
            type Output = Self;

            #[inline]
            fn $method($a, $b: $rhs) -> Self {
                $result
            }
        }
    };
}

/// The linear operations, which treat both halves alike.
macro_rules! linear {
    ($type:ty) => {
        operator!($type, Add, add, |self, b: Self| Self(self.0 + b.0, self.1 + b.1));
        operator!($type, Sub, sub, |self, b: Self| Self(self.0 - b.0, self.1 - b.1));
        operator!($type, Mul<f64x2>, mul, |self, b: f64x2| Self(
            self.0 * b,
            self.1 * b
        ));

        impl Neg for $type {
            type Output = Self;

            #[inline]
            fn neg(self) -> Self {
                Self(-self.0, -self.1)
            }
        }
    };
}

linear!(Pair);
operator!(Pair, Mul, mul, |self, b: Self| Self(self.0 * b.0, self.1 * b.1));

impl From<f64x2> for Pair {
    #[inline]
    fn from(constant: f64x2) -> Self {
        Self(constant, constant)
    }
}

impl RodLanes for Pair {
    #[inline]
    fn other(self) -> Self {
        Self(self.0.other(), self.1.other())
    }

    #[inline]
    fn recip(self) -> Self {
        Self(self.0.recip(), self.1.recip())
    }

    #[inline]
    fn pendulum(self) -> f64x2 {
        self.0
    }
}

linear!(Dual);
operator!(Dual, Mul, mul, |self, b: Self| Self(
    self.0 * b.0,
    self.0 * b.1 + self.1 * b.0
));

impl From<f64x2> for Dual {
    #[inline]
    fn from(constant: f64x2) -> Self {
        Self(constant, f64x2::ZERO)
    }
}

impl RodLanes for Dual {
    #[inline]
    fn other(self) -> Self {
        Self(self.0.other(), self.1.other())
    }

    #[inline]
    fn recip(self) -> Self {
        let inverse = self.0.recip();
        Self(inverse, -self.1 * inverse * inverse)
    }

    #[inline]
    fn pendulum(self) -> f64x2 {
        self.0
    }
}
