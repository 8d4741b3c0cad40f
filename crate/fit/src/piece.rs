//! Half a swing of the recording, with a start of its own.
//!
//! Chaos makes one long run hopeless to fit. Over a piece, a small change of the start
//! or of the rig still makes a small change in the angles.

use alloc::vec::Vec;
use core::array::from_fn;
use core::ops::Range;

use super::Reading;
use super::flow::{Flow, carried};
use super::numbers::{Cholesky, Matrix, dot, median, square, wrap};
use super::pause::pause;
use super::rig::{Motion, Rig};

/// Fewer rows than this would let a piece's own four numbers fit almost anything.
pub const FEWEST_ROWS: usize = 8;
/// A residual of so many standard deviations has half the weight, in Cauchy's loss.
pub const CAUCHY: f64 = 3.0;

/// The standard deviation of each angle's residuals, rad.
pub type Scale = [f64; 2];

#[derive(Clone, Debug)]
pub struct Piece {
    pub rows: Range<usize>,
    /// At its first row.
    pub start: Motion,
    /// How far the arms typically turn in a sixth of a swing, rad.
    pub travel: f64,
}

/// A piece's loss, which is χ² for small residuals, and its normal equations.
pub struct Normal<const N: usize> {
    pub loss: f64,
    /// JᵀWJ, where J is the angles' derivatives and W their weights.
    pub curvature: Matrix<N>,
    /// JᵀW times the residuals. The step solves curvature · step = pull.
    pub pull: [f64; N],
}

/// Pieces of about `seconds`. Rows that are stranded between long gaps are in none.
pub async fn cut(rows: &[Reading], seconds: f64) -> Vec<Piece> {
    let mut pieces: Vec<Piece> = Vec::new();
    let mut first = 0;
    while let Some(head) = rows.get(first) {
        let within =
            |span: f64| rows[first..].partition_point(|row| row.t - head.t < span);
        let count = within(seconds).max(FEWEST_ROWS).min(within(4.0 * seconds)).max(1);
        let end = first + count;
        match pieces.last_mut() {
            _ if count >= FEWEST_ROWS => pieces.push(Piece::new(rows, first..end)),
            Some(last)
                if last.rows.end == first
                    && rows[end - 1].t - rows[first - 1].t < seconds =>
            {
                last.rows.end = end;
            }
            _ => {}
        }
        first = end;
        pause().await;
    }
    pieces
}

/// Pieces twice as long: neighbours are joined in pairs, but never across stranded rows.
pub fn joined(pieces: &[Piece]) -> Vec<Piece> {
    let mut longer: Vec<Piece> = Vec::new();
    let mut is_single = false;
    for piece in pieces {
        is_single = match longer.last_mut() {
            Some(last) if is_single && last.rows.end == piece.rows.start => {
                last.rows.end = piece.rows.end;
                false
            }
            _ => {
                longer.push(piece.clone());
                true
            }
        };
    }
    longer
}

impl Piece {
    fn new(rows: &[Reading], own: Range<usize>) -> Self {
        let piece = Self { rows: own, start: [0.0; 4], travel: 0.0 };
        let [upper, lower] = from_fn(|arm| piece.travel_of(rows, |row| row.theta[arm]));
        Self { travel: 0.5 * (upper + lower), ..piece }
    }

    pub fn of<'a>(&self, rows: &'a [Reading]) -> &'a [Reading] {
        &rows[self.rows.clone()]
    }

    pub fn begins(&self, rows: &[Reading]) -> f64 {
        rows[self.rows.start].t
    }

    pub fn ends(&self, rows: &[Reading]) -> f64 {
        rows[self.rows.end - 1].t
    }

    /// How far something typically turns in a third of the piece, rad.
    pub fn travel_of(&self, rows: &[Reading], angle: impl Fn(&Reading) -> f64) -> f64 {
        let rows = self.of(rows);
        let pairs = rows.iter().zip(&rows[rows.len() / 3..]);
        median(pairs.map(|(early, late)| wrap(angle(late) - angle(early)).abs()))
    }

    pub fn flow<'a, const N: usize>(
        &self,
        rows: &[Reading],
        rig: &'a Rig,
    ) -> Flow<'a, N> {
        Flow::new(rig, self.start, self.ends(rows) - self.begins(rows))
    }

    /// Its motion at any time near it.
    pub fn motion_at(&self, rows: &[Reading], rig: &Rig, time: f64) -> Motion {
        carried(rig, self.start, time - self.begins(rows))
    }

    /// Measured less model, for each row. A run that blew up is half a turn out.
    pub fn residuals(&self, rows: &[Reading], rig: &Rig) -> Vec<[f64; 2]> {
        let (mut flow, begins) = (self.flow(rows, rig), self.begins(rows));
        let residuals = |row: &Reading| {
            let model = flow.at(row.t - begins);
            from_fn(|arm| wrap(row.theta[arm] - model[arm]).min(core::f64::consts::PI))
        };
        self.of(rows).iter().map(residuals).collect()
    }

    /// For each row, the larger residual in standard deviations.
    pub fn misses(&self, rows: &[Reading], rig: &Rig, scale: Scale) -> Vec<f64> {
        let larger = |[a, b]: [f64; 2]| (a / scale[0]).abs().max((b / scale[1]).abs());
        self.residuals(rows, rig).into_iter().map(larger).collect()
    }

    pub fn normal<const N: usize>(
        &self,
        rows: &[Reading],
        rig: &Rig,
        scale: Scale,
    ) -> Normal<N> {
        let (mut flow, begins) = (self.flow::<N>(rows, rig), self.begins(rows));
        let mut normal = Normal { loss: 0.0, curvature: [[0.0; N]; N], pull: [0.0; N] };
        let precision = scale.map(|scale| 1.0 / square(scale));
        // The loss is a sum of logarithms, and one logarithm of a product is quicker.
        let mut product = 1.0;
        for row in self.of(rows) {
            for (arm, (angle, by)) in flow.angles_at(row.t - begins).iter().enumerate()
            {
                let residual = wrap(row.theta[arm] - angle);
                let doubt =
                    1.0 + square(residual) * precision[arm] * (1.0 / square(CAUCHY));
                let weight = precision[arm] / doubt;
                product *= doubt;
                for i in 0..N {
                    let weighted = weight * by[i];
                    normal.pull[i] += weighted * residual;
                    for (sum, by) in normal.curvature[i].iter_mut().zip(by) {
                        *sum += weighted * by;
                    }
                }
            }
            if product > 1e200 {
                normal.loss += libm::log(core::mem::replace(&mut product, 1.0));
            }
        }
        // Even a run that blew up is only so bad, lest one piece veto every step.
        let worst = 2.0
            * self.rows.len() as f64
            * libm::log(1.0 + precision[0].max(precision[1]));
        normal.loss = square(CAUCHY) * (normal.loss + libm::log(product)).min(worst);
        normal
    }

    /// Improves the start by Levenberg–Marquardt, in at most so many tries. Gives the loss.
    pub fn settle(
        &mut self,
        rows: &[Reading],
        rig: &Rig,
        scale: Scale,
        tries: usize,
    ) -> f64 {
        let mut normal = self.normal::<4>(rows, rig, scale);
        let mut damping = 1e-6;
        for _ in 0..tries {
            let Some(factor) = Cholesky::of(&normal.curvature, damping) else { break };
            let step = factor.solve(normal.pull);
            if dot(&step, &normal.pull) < 0.01 + 1e-3 * normal.loss {
                break;
            }
            let moved =
                Self { start: from_fn(|i| self.start[i] + step[i]), ..self.clone() };
            let there = moved.normal(rows, rig, scale);
            if there.loss < normal.loss {
                (*self, normal, damping) = (moved, there, damping * 0.1);
            } else {
                damping = (damping * 30.0).max(1e-3);
            }
        }
        normal.loss
    }

    /// Starts that are read off the angles, at several places in case of wild points.
    fn starts_from_angles(&self, rows: &[Reading], rig: &Rig) -> [Motion; 5] {
        let own = self.of(rows);
        let reach = own.len().div_ceil(20);
        from_fn(|place| {
            let middle = reach + place * (own.len() - 2 * reach - 1) / 5;
            let [before, at, after] =
                [middle - reach, middle, middle + reach].map(|i| own[i]);
            let [omega1, omega2] = from_fn(|arm| {
                let turn =
                    |from: Reading, to: Reading| wrap(to.theta[arm] - from.theta[arm]);
                (turn(before, at) + turn(at, after)) / (after.t - before.t)
            });
            carried(rig, [at.theta[0], at.theta[1], omega1, omega2], own[0].t - at.t)
        })
    }

    /// Looks afresh for the best start, also from any `hints`. Keeps its own if that is best.
    pub async fn restart(
        &mut self,
        rows: &[Reading],
        rig: &Rig,
        scale: Scale,
        hints: &[Motion],
    ) {
        /// Wide enough to see the way from a rough start, rad.
        const ROUGH: f64 = 0.05;
        let rough = scale.map(|scale| scale.max(ROUGH));
        let between = from_fn(|arm| libm::sqrt(scale[arm] * rough[arm]));

        let mut rivals: Vec<(f64, Self)> = (hints.iter().copied())
            .chain(self.starts_from_angles(rows, rig))
            .map(|start| Self { start, ..self.clone() })
            .map(|rival| (rival.normal::<0>(rows, rig, rough).loss, rival))
            .collect();
        let mut best = self.normal::<0>(rows, rig, scale).loss;
        for _ in 0..3 {
            let next =
                (0..rivals.len()).min_by(|&a, &b| rivals[a].0.total_cmp(&rivals[b].0));
            let (_, mut rival) = rivals.swap_remove(next.unwrap_or(0));
            let mut loss = f64::INFINITY;
            for scale in [rough, between, scale] {
                pause().await;
                loss = rival.settle(rows, rig, scale, 6);
            }
            if loss < best {
                (best, *self) = (loss, rival);
            }
            if !self.is_doubtful(rows, rig, scale) {
                break;
            }
        }
    }

    /// Whether more of its rows are far out than wild points would usually explain.
    pub fn is_doubtful(&self, rows: &[Reading], rig: &Rig, scale: Scale) -> bool {
        let far = scale.map(|scale| (3.5 * scale).max(0.02 * self.travel));
        let misses = self.misses(rows, rig, far);
        8 * misses.iter().filter(|&&miss| miss > 1.0).count() > misses.len()
    }
}

/// Restarts each doubtful piece, with hints from those beside it.
pub async fn mend(pieces: &mut [Piece], rows: &[Reading], rig: &Rig, scale: Scale) {
    for i in 0..pieces.len() {
        if pieces[i].is_doubtful(rows, rig, scale) {
            let Range { start, end } = pieces[i].rows;
            let hints: Vec<Motion> = pieces
                [i.saturating_sub(1)..pieces.len().min(i + 2)]
                .iter()
                .filter(|other| other.rows.end == start || other.rows.start == end)
                .map(|other| other.motion_at(rows, rig, rows[start].t))
                .collect();
            pieces[i].restart(rows, rig, scale, &hints).await;
        }
        pause().await;
    }
}

/// Gives each piece a start: where the one before it ended, if that will do.
pub async fn follow(pieces: &mut [Piece], rows: &[Reading], rig: &Rig, scale: Scale) {
    for i in 0..pieces.len() {
        let Reading { t, theta: [theta1, theta2] } = rows[pieces[i].rows.start];
        pieces[i].start = match i.checked_sub(1).map(|before| &pieces[before]) {
            Some(before) if before.rows.end == pieces[i].rows.start => {
                before.motion_at(rows, rig, t)
            }
            _ => [theta1, theta2, 0.0, 0.0],
        };
        let piece = &mut pieces[i];
        piece.settle(rows, rig, scale, 6);
        if piece.is_doubtful(rows, rig, scale) {
            piece.restart(rows, rig, scale, &[]).await;
        }
        pause().await;
    }
    mend(pieces, rows, rig, scale).await;
}
