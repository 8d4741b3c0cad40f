//! The Taylor terms of one variable, laid out for fast products of series.

use super::wide::{COLUMNS, Columns, LIMBS, Wide, column_of};

/// The most terms in a series: more than any step needs, and too few
/// to overflow a column.
pub(super) const TERMS: usize = 200;

/// Later terms are smaller, so each leading limb is zero from some term onwards.
#[derive(Clone, Copy, Debug)]
pub(super) struct Series {
    /// `rows[p][k]` is limb p of term k.
    rows: [[i32; TERMS]; LIMBS],
    /// `reach[p]` is the number of terms up to the last one in which limb
    /// p may be nonzero.
    reach: [usize; LIMBS],
}

impl Series {
    pub const EMPTY: Self = Self { rows: [[0; TERMS]; LIMBS], reach: [0; LIMBS] };

    /// Stores term k. Terms must be set in order, and setting term 0
    /// begins a new series.
    pub fn set(&mut self, k: usize, term: &Wide) {
        for p in 0..term.len {
            self.rows[p][k] = term.limbs[p];
            if p >= term.first {
                self.reach[p] = k + 1;
            } else if k == 0 {
                self.reach[p] = 0;
            }
        }
    }

    /// Term k of the Cauchy product, from the terms set so far. It
    /// is rounded only once.
    pub fn product(&self, other: &Self, k: usize, len: usize) -> Wide {
        let mut columns: Columns = [0; COLUMNS];
        let count = (k + 1).min(TERMS);
        for p in 0..len {
            let end = self.reach[p].min(count);
            for q in (0..len.min(column_of(len) + 1 - p)).rev() {
                let start = count.saturating_sub(other.reach[q]);
                if start >= end {
                    break;
                }
                let rising = &self.rows[p][start..end];
                let falling = other.rows[q][count - end..count - start].iter().rev();
                let products = rising.iter().zip(falling);
                columns[p + q] +=
                    products.map(|(&a, &b)| i64::from(a) * i64::from(b)).sum::<i64>();
            }
        }
        Wide::carry(&columns, len)
    }
}
