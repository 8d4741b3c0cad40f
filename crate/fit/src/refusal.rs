//! The ways in which a fit can fail.

use serde::Serialize;

use crate::Stretch;

/// Why a recording gives no numbers. www/fit/words.js has a message for each.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "cause", rename_all = "camelCase")]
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
    /// The arms go round and round, so that gravity has too little effect to be measured.
    Whirling,
    /// The fit is unusual, and the motion too gentle to rule out a misread file.
    Unconfirmed,
    /// The angles make sense only as degrees.
    Degrees,
    /// No double pendulum moves like that.
    Misfit,
    /// It fits, but as it would with the two angles swapped.
    Swapped,
    /// The same pendulum moves at two paces, and nothing says which has the true clock.
    TwoPaces {
        /// The slower part.
        slow: Stretch,
        /// How many times as long its swings take.
        ratio: f64,
    },
}
