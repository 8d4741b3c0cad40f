//! The number types in which the equations can be evaluated.

use core::ops::{Add, Div, Mul, Neg, Sub};

/// A number with the four arithmetic operations, which is all that the equations need.
pub(crate) trait Real:
    Copy
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + Neg<Output = Self>
{
}

impl Real for f64 {}
