//! The ways in which a fit can fail.

use core::fmt;

use serde::Serialize;

/// Why a recording gives no numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Refusal {
    /// It has too few samples, or too few swings.
    TooFewSamples,
    /// The arms turn too far between samples.
    SlowFrames,
    /// Nothing moves.
    Still,
    /// The angles jump about, with no motion to be seen in them.
    Noise,
    /// One arm is still, or the two move as one.
    Single,
    /// The motion is too gentle or too simple to determine all four numbers.
    SmallSwings,
    /// The fit is unusual, and the motion too gentle to rule out a misread file.
    Unconfirmed,
    /// The angles make sense only as degrees.
    Degrees,
    /// No double pendulum moves like that.
    Misfit,
    /// It fits, but as it would with the two angles swapped.
    Swapped,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::TooFewSamples => "there is too little free motion",
            Self::SlowFrames => "the arms turn too far between samples",
            Self::Still => "the pendulum does not move",
            Self::Noise => "the angles are noise",
            Self::Single => "it moves as a single pendulum",
            Self::SmallSwings => {
                "the swings are too small to determine all four numbers"
            }
            Self::Unconfirmed => "the swings are too small to confirm an odd fit",
            Self::Degrees => "the angles are in degrees, not radians",
            Self::Misfit => "no double pendulum moves like that",
            Self::Swapped => "the two angles seem to be swapped",
        })
    }
}

impl core::error::Error for Refusal {}
