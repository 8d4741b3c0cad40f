//! Multiple-precision fixed-point numbers, with up to 156 decimal places.
//!
//! The limbs are signed digits in base 2²⁶. Thousands of their products can be summed
//! in an `i64` before any carry, and a small number of either sign has leading zero
//! limbs, which multiplication skips.

use core::ops::{Add, Mul, Sub};

const LIMB_BITS: u32 = 26;
const BASE: f64 = (1 << LIMB_BITS) as f64;
/// The number of limbs before the point. They hold values up to about 10³¹.
const WHOLE: usize = 4;
/// The weight of the first limb.
const FIRST_UNIT: f64 = BASE * BASE * BASE;
pub(super) const LIMBS: usize = 24;
pub(super) const COLUMNS: usize = LIMBS + WHOLE;

/// Sums of products of limbs. Limbs p and q multiply into column p + q.
pub(super) type Columns = [i64; COLUMNS];

/// The column that has the weight of this limb.
pub(super) const fn column_of(limb: usize) -> usize {
    limb + WHOLE - 1
}

/// The number of limbs needed for this resolution.
pub(super) fn limbs_for(resolution: f64) -> usize {
    let (mut len, mut unit) = (WHOLE, 1.0);
    while unit > resolution && len < LIMBS {
        (len, unit) = (len + 1, unit / BASE);
    }
    len
}

/// A fixed-point number. The result of an operation has as many limbs
/// as the shorter operand.
#[derive(Clone, Copy, Debug)]
pub(super) struct Wide {
    /// The most significant first, each within ±2²⁵.
    pub limbs: [i32; LIMBS],
    /// The limbs before this one are zero.
    pub first: usize,
    /// The limbs from this one on are zero.
    pub len: usize,
}

impl Wide {
    pub const ZERO: Self = Self { limbs: [0; LIMBS], first: LIMBS, len: LIMBS };

    /// Converts the four leading limbs, which hold more digits than an `f64` does.
    pub fn to_f64(self) -> f64 {
        let (mut sum, mut unit) = (0.0, FIRST_UNIT);
        for &limb in self.limbs.iter().take(self.first + 4) {
            (sum, unit) = (sum + f64::from(limb) * unit, unit / BASE);
        }
        sum
    }

    /// Propagates the carries, and rounds the result to `len` limbs.
    pub fn carry(columns: &Columns, len: usize) -> Self {
        let excess = |sum: i64| (sum + (1 << (LIMB_BITS - 1))) >> LIMB_BITS;
        let mut result = Self { first: len, len, ..Self::ZERO };
        let mut carry = excess(columns[column_of(len)]);
        for i in (0..len).rev() {
            let sum = columns[column_of(i)] + carry;
            carry = excess(sum);
            result.limbs[i] = (sum - (carry << LIMB_BITS)) as i32;
            if result.limbs[i] != 0 {
                result.first = i;
            }
        }
        result
    }

    /// The same value, rounded or extended to `len` limbs.
    pub fn resized(&self, len: usize) -> Self {
        Self { len, ..*self } + Self::ZERO
    }

    /// The reciprocal by Newton's method. Each iteration doubles the
    /// number of correct digits.
    pub fn reciprocal(&self) -> Self {
        let (mut guess, two) = (Self::from(1.0 / self.to_f64()), Self::from(2.0));
        let mut correct_limbs = 2;
        while correct_limbs < self.len {
            guess = guess * (two - *self * guess);
            correct_limbs *= 2;
        }
        guess
    }

    /// `self + sign · other`
    fn sum(&self, sign: i32, other: &Self) -> Self {
        let mut columns: Columns = [0; COLUMNS];
        let limbs = self.limbs.iter().zip(&other.limbs);
        for (column, (a, b)) in columns[column_of(0)..].iter_mut().zip(limbs) {
            *column = (a + sign * b).into();
        }
        Self::carry(&columns, self.len.min(other.len))
    }
}

/// The conversion is exact, unless the value is smaller than 10⁻¹⁴⁰.
impl From<f64> for Wide {
    fn from(value: f64) -> Self {
        let mut columns: Columns = [0; COLUMNS];
        let mut rest = value / FIRST_UNIT;
        for column in &mut columns[column_of(0)..] {
            *column = rest as i64;
            rest = (rest - *column as f64) * BASE;
        }
        Self::carry(&columns, LIMBS)
    }
}

impl Add for Wide {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        self.sum(1, &other)
    }
}

impl Sub for Wide {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self.sum(-1, &other)
    }
}

impl Mul for Wide {
    type Output = Self;

    /// Long multiplication, without the columns that are too small to affect `len` limbs.
    fn mul(self, other: Self) -> Self {
        let len = self.len.min(other.len);
        let mut columns: Columns = [0; COLUMNS];
        for p in self.first..self.len {
            let end = (column_of(len) + 1).saturating_sub(p).min(LIMBS);
            for q in other.first..end {
                columns[p + q] += i64::from(self.limbs[p]) * i64::from(other.limbs[q]);
            }
        }
        Self::carry(&columns, len)
    }
}
