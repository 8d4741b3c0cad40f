//! The crate's errors, and the checks of input that return them.

use core::fmt;

/// An argument that is outside its allowed range.
///
/// ```
/// use pendulum_physics::{Model, Params};
///
/// let error = Model::new(Params { l1: 0.0, ..Params::default() }).unwrap_err();
/// assert_eq!(error.to_string(), "l1 must be finite and above zero");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InvalidInput {
    /// The name of the field or argument.
    pub name: &'static str,
    /// The condition that the value must meet.
    pub requirement: &'static str,
}

impl fmt::Display for InvalidInput {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} must be {}", self.name, self.requirement)
    }
}

impl core::error::Error for InvalidInput {}

pub(crate) type Checked = Result<(), InvalidInput>;

pub(crate) fn require(
    holds: bool,
    name: &'static str,
    requirement: &'static str,
) -> Checked {
    if holds { Ok(()) } else { Err(InvalidInput { name, requirement }) }
}

pub(crate) fn positive(name: &'static str, value: f64) -> Checked {
    require(value.is_finite() && value > 0.0, name, "finite and above zero")
}

pub(crate) fn not_negative(name: &'static str, value: f64) -> Checked {
    require(value.is_finite() && value >= 0.0, name, "finite and not negative")
}

/// The integration became unstable: the next step would not be finite, or would gain
/// more than ten times the energy scale. The run stays at its last good state.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct BlownUp {
    /// The time of the last good state, in seconds.
    pub time: f64,
}

impl fmt::Display for BlownUp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the run blew up: the step is too large for this motion")
    }
}

impl core::error::Error for BlownUp {}
