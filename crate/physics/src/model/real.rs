//! The numbers that the equations can be worked in.

use core::ops::{Add, Div, Mul, Neg, Sub};

/// Anything with arithmetic. The equations ask no more of a number.
pub trait Real:
    Copy
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + Neg<Output = Self>
{
}

impl Real for f64 {}
