//! Parses decimal parameters directly into multiple precision, with
//! no rounding to `f64`.

use core::f64::consts::{PI, TAU};
use core::ops::RangeInclusive;

use super::recurrence::{Constants, Variables};
use super::wide::Wide;
use crate::InvalidInput;

/// A pendulum and its start, each number as a plain decimal such as `"-0.8"`.
///
/// A decimal has one to four digits before any point, and no `+` or exponent. The names
/// and units are those of [`Params`](crate::Params) and [`Arms`](crate::Arms). The
/// joints have no friction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decimals<'a> {
    /// θ₁ in degrees, within ±3600.
    pub a1: &'a str,
    /// θ₂ in degrees, within ±3600.
    pub a2: &'a str,
    /// ω₁ in rad/s, within ±100.
    pub w1: &'a str,
    /// ω₂ in rad/s, within ±100.
    pub w2: &'a str,
    /// From 0.01 to 100.
    pub m1: &'a str,
    /// From 0.01 to 100.
    pub m2: &'a str,
    /// From 0.01 to 10.
    pub l1: &'a str,
    /// From 0.01 to 10.
    pub l2: &'a str,
    /// From 0 to 100.
    pub g: &'a str,
    /// From 0 to 10.
    pub damping: &'a str,
    /// From 0.001 to 2.
    pub c1: &'a str,
    /// From 0.001 to 2.
    pub c2: &'a str,
    /// From 0 to 10.
    pub i1: &'a str,
    /// From 0 to 10.
    pub i2: &'a str,
}

impl Default for Decimals<'_> {
    fn default() -> Self {
        let (a1, a2, l2, g) = ("120", "-20", "0.8", "9.8");
        let [m1, m2, l1, c1, c2] = ["1"; 5];
        let [w1, w2, damping, i1, i2] = ["0"; 5];
        Self { a1, a2, w1, w2, m1, m2, l1, l2, g, damping, c1, c2, i1, i2 }
    }
}

/// The constants and initial conditions of a prediction.
pub(super) struct Start {
    pub constants: Constants,
    pub variables: Variables,
    /// θ₁ and θ₂ in radians, not wrapped.
    pub angles: [Wide; 2],
}

impl Decimals<'_> {
    pub(super) fn parse(&self, reciprocals: &[Wide]) -> Result<Start, InvalidInput> {
        // Within these ranges, no number in the recurrence overflows a `Wide`.
        let a1 = read("a1", self.a1, -3600.0..=3600.0)?;
        let a2 = read("a2", self.a2, -3600.0..=3600.0)?;
        let w1 = read("w1", self.w1, -100.0..=100.0)?;
        let w2 = read("w2", self.w2, -100.0..=100.0)?;
        let m1 = read("m1", self.m1, 0.01..=100.0)?;
        let m2 = read("m2", self.m2, 0.01..=100.0)?;
        let l1 = read("l1", self.l1, 0.01..=10.0)?;
        let l2 = read("l2", self.l2, 0.01..=10.0)?;
        let g = read("g", self.g, 0.0..=100.0)?;
        let damping = read("damping", self.damping, 0.0..=10.0)?;
        let c1 = read("c1", self.c1, 0.001..=2.0)?;
        let c2 = read("c2", self.c2, 0.001..=2.0)?;
        let i1 = read("i1", self.i1, 0.0..=10.0)?;
        let i2 = read("i2", self.i2, 0.0..=10.0)?;

        // The equivalent point masses, as in `Coefficients::new`.
        let per_l2 = c2 * (l2 * (c2 * c2 + i2)).reciprocal();
        let per_moment = ((m1 * (c1 * c1 + i1) + m2) * l1).reciprocal();
        let constants = Constants {
            a: m2 * c2 * l2 * per_moment,
            b: l1 * per_l2,
            g1: (m1 * c1 + m2) * g * per_moment,
            g2: g * per_l2,
            damping,
        };

        // Near π, the iteration x → x + sin x triples the number of correct digits.
        let mut pi = Wide::from(PI);
        for _ in 0..3 {
            pi = pi + sin_cos(&pi, &pi, reciprocals)[0];
        }
        let degree = pi * Wide::from(180.0).reciprocal();
        let angles = [a1 * degree, a2 * degree];
        let [s1, c1] = sin_cos(&angles[0], &pi, reciprocals);
        let [s2, c2] = sin_cos(&angles[1], &pi, reciprocals);
        Ok(Start { constants, variables: [s1, s2, c1, c2, w1, w2], angles })
    }
}

/// Parses one field. The range is compared in `f32`, so that a value at either end of
/// it passes despite the rounding of its conversion.
fn read(
    name: &'static str,
    text: &str,
    range: RangeInclusive<f32>,
) -> Result<Wide, InvalidInput> {
    parse(text)
        .filter(|number| range.contains(&(number.to_f64() as f32)))
        .ok_or(InvalidInput { name, requirement: "a plain decimal in its range" })
}

/// Returns `None` unless `text` is a plain decimal with one to four
/// digits before the point.
fn parse(text: &str) -> Option<Wide> {
    let (sign, digits) =
        text.strip_prefix('-').map_or((1.0, text), |rest| (-1.0, rest));
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    if !(1..=4).contains(&whole.len()) {
        return None;
    }
    let mut place = Wide::from(sign * f64::from(10_u32.pow(whole.len() as u32)));
    let (mut sum, tenth) = (Wide::ZERO, Wide::from(10.0).reciprocal());
    for digit in whole.chars().chain(fraction.chars()) {
        place = place * tenth;
        sum = sum + place * Wide::from(f64::from(digit.to_digit(10)?));
    }
    Some(sum)
}

/// The sine and cosine, by their Taylor series. `pi` is used only to remove whole turns,
/// so for a smaller angle it need not be accurate.
fn sin_cos(angle: &Wide, pi: &Wide, reciprocals: &[Wide]) -> [Wide; 2] {
    let turns = (angle.to_f64() / TAU) as i32;
    let angle = *angle - Wide::from(f64::from(2 * turns)) * *pi;
    let (mut sin, mut cos) = (Wide::ZERO, Wide::ZERO);
    // Horner's rule for the exponential of i · angle.
    for &reciprocal in reciprocals.iter().rev() {
        let factor = angle * reciprocal;
        (sin, cos) = (factor * cos, Wide::from(1.0) - factor * sin);
    }
    [sin, cos]
}
