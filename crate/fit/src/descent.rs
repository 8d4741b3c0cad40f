//! Levenberg–Marquardt over the unknowns, with every piece's start eliminated.

use alloc::vec::Vec;
use core::array::from_fn;
use core::f64::consts::{FRAC_PI_6, TAU};

use libm::{log, sqrt};

use super::Reading;
use super::numbers::{Cholesky, Matrix, dot, quantile, spread_over, square};
use super::pause::pause;
use super::piece::{Piece, Scale, mend};
use super::rig::{ALL, KAPPA, Rig, UNKNOWNS, Unknowns};

/// Finer than this, rad, residuals would be the integrator's own.
const FINEST: f64 = 5e-5;
/// The pieces are summed in so many runs of neighbours, for the jackknife.
pub const BLOCKS: usize = 10;

/// What the unknowns may be.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub least: Unknowns,
    pub most: Unknowns,
}

impl Bounds {
    /// Far wider than any rig that swings in about `period`, s. A zero error stays
    /// under 30°, so that it cannot make up for a wrong reading of the file.
    pub fn around(period: f64) -> Self {
        let rate = TAU / period;
        let (short, long) = (log(0.005 / square(rate)), log(50.0 / square(rate)));
        let (viscous, dry, zero) = (rate, 0.3 * square(rate), FRAC_PI_6);
        Self {
            least: [
                short,
                short,
                log(1e-4),
                log(1e-3),
                0.0,
                0.0,
                0.0,
                0.0,
                -zero,
                -zero,
            ],
            most: [
                long,
                long,
                log(0.995),
                log(20.0),
                viscous,
                viscous,
                dry,
                dry,
                zero,
                zero,
            ],
        }
    }

    pub fn for_point_masses(mut self) -> Self {
        (self.least[KAPPA], self.most[KAPPA]) = (0.0, 0.0);
        self
    }

    pub fn clamp(&self, x: Unknowns) -> Unknowns {
        from_fn(|i| x[i].max(self.least[i]).min(self.most[i]))
    }
}

/// Normal equations in the unknowns alone.
#[derive(Clone, Copy, Default)]
pub struct Reduced {
    pub curvature: Matrix<UNKNOWNS>,
    pub pull: Unknowns,
}

impl Reduced {
    pub fn add(&mut self, times: f64, other: &Self) {
        for i in 0..UNKNOWNS {
            self.pull[i] += times * other.pull[i];
            for j in 0..UNKNOWNS {
                self.curvature[i][j] += times * other.curvature[i][j];
            }
        }
    }

    /// Adds a weak prior, as wide as the bounds. Unknowns that are `held` cannot move.
    pub fn restrained(mut self, bounds: &Bounds, held: impl Fn(usize) -> bool) -> Self {
        for i in 0..UNKNOWNS {
            let room = bounds.most[i] - bounds.least[i];
            self.curvature[i][i] +=
                if held(i) || room == 0.0 { 1e60 } else { 1.0 / square(room) };
        }
        self
    }
}

/// The loss near one estimate.
pub struct Landscape {
    loss: f64,
    pub blocks: Vec<Reduced>,
    /// For each piece, how its best start moves with each unknown.
    follows: Vec<[[f64; 4]; UNKNOWNS]>,
}

impl Landscape {
    pub fn whole(&self) -> Reduced {
        let mut sum = Reduced::default();
        self.blocks.iter().for_each(|block| sum.add(1.0, block));
        sum
    }
}

/// A rig, and the pieces that it is fitted to.
#[derive(Clone, Debug)]
pub struct Estimate {
    pub unknowns: Unknowns,
    pub bounds: Bounds,
    pub pieces: Vec<Piece>,
    pub scale: Scale,
}

impl Estimate {
    pub fn rig(&self) -> Rig {
        Rig::new(&self.unknowns)
    }

    /// Settles each piece, and eliminates its start: Schur's complement.
    pub async fn landscape(&mut self, rows: &[Reading]) -> Landscape {
        let (rig, count) = (self.rig(), self.pieces.len());
        let mut land = Landscape {
            loss: 0.0,
            blocks: alloc::vec![Reduced::default(); BLOCKS.min(count)],
            follows: alloc::vec![[[0.0; 4]; UNKNOWNS]; count],
        };
        for (index, piece) in self.pieces.iter_mut().enumerate() {
            pause().await;
            land.loss += piece.settle(rows, &rig, self.scale, 4);
            let normal = piece.normal::<ALL>(rows, &rig, self.scale);
            let head = |row: &[f64; ALL]| -> [f64; 4] { from_fn(|i| row[i]) };
            let own = from_fn(|i| head(&normal.curvature[i]));
            let Some(factor) = Cholesky::of(&own, 1e-12) else { continue };

            let cross: [_; UNKNOWNS] = from_fn(|k| head(&normal.curvature[4 + k]));
            let follows = cross.map(|cross| factor.solve(cross).map(|by| -by));
            let reduced = Reduced {
                curvature: from_fn(|i| {
                    from_fn(|j| {
                        normal.curvature[4 + i][4 + j] + dot(&cross[i], &follows[j])
                    })
                }),
                pull: from_fn(|k| {
                    normal.pull[4 + k] + dot(&head(&normal.pull), &follows[k])
                }),
            };
            if dot(&reduced.pull, &reduced.pull).is_finite() {
                land.blocks[index * BLOCKS.min(count) / count].add(1.0, &reduced);
                land.follows[index] = follows;
            }
        }
        land
    }

    /// A step within the bounds, and the fall in the loss that it promises.
    fn step(&self, whole: &Reduced, damping: f64) -> Option<(Unknowns, f64)> {
        let (x, Bounds { least, most }) = (self.unknowns, self.bounds);
        let mut held = [false; UNKNOWNS];
        loop {
            let system = whole.restrained(&self.bounds, |i| held[i]);
            let step = Cholesky::of(&system.curvature, damping)?.solve(system.pull);
            let leaves = |i: usize| {
                let outwards =
                    if step[i] < 0.0 { x[i] <= least[i] } else { x[i] >= most[i] };
                outwards && !held[i]
            };
            // One that the loss itself pushes out is held first: the rest may then turn back.
            let pushed =
                (0..UNKNOWNS).find(|&i| leaves(i) && step[i] * whole.pull[i] > 0.0);
            if let Some(i) = pushed.or((0..UNKNOWNS).find(|&i| leaves(i))) {
                held[i] = true;
                continue;
            }
            // No logarithm moves by more than a half at once.
            let shorten =
                0.5 / step[..=KAPPA].iter().fold(0.5, |a: f64, b| a.max(b.abs()));
            let there = self.bounds.clamp(from_fn(|i| x[i] + shorten * step[i]));
            return Some((there, dot(&step, &whole.pull)));
        }
    }

    /// Goes downhill at this scale. Says whether it got to where less than the share
    /// `tolerance` of the loss is left to gain.
    async fn descend(
        &mut self,
        rows: &[Reading],
        tries: usize,
        tolerance: f64,
    ) -> bool {
        let mut land = self.landscape(rows).await;
        let mut damping = 1e-5;
        for _ in 0..tries {
            let Some((unknowns, promise)) = self.step(&land.whole(), damping) else {
                damping = (damping * 30.0).max(1e-3);
                continue;
            };
            if promise < 0.02 + tolerance * land.loss {
                return true;
            }
            let mut moved = Self { unknowns, ..self.clone() };
            for (piece, follows) in moved.pieces.iter_mut().zip(&land.follows) {
                for (k, follows) in follows.iter().enumerate() {
                    let change = unknowns[k] - self.unknowns[k];
                    piece.start = from_fn(|i| piece.start[i] + change * follows[i]);
                }
            }
            let there = moved.landscape(rows).await;
            if there.loss < land.loss {
                (*self, land, damping) = (moved, there, damping * 0.1);
            } else {
                damping = (damping * 30.0).max(1e-2);
            }
        }
        false
    }

    /// The standard deviations that the bulk of the residuals have.
    pub async fn measure_scale(&self, rows: &[Reading]) -> Scale {
        /// Seven tenths of normal errors are within so many standard deviations.
        const SEVEN_TENTHS: f64 = 1.036;
        let (rig, mut residuals, mut fitted) = (self.rig(), Vec::new(), 2.0);
        for index in spread_over(self.pieces.len(), 100) {
            residuals.extend(self.pieces[index].residuals(rows, &rig));
            fitted += 2.0;
            pause().await;
        }
        let count = residuals.len() as f64;
        let unbias = sqrt(count / (count - fitted)) / SEVEN_TENTHS;
        let [upper, lower] = from_fn(|arm| {
            (unbias * quantile(residuals.iter().map(|r| r[arm].abs()), 0.7)).max(FINEST)
        });
        // Left to itself, a fit can favour one angle, and then trust it ever more.
        [upper.max(lower / 4.0), lower.max(upper / 4.0)]
    }

    /// Descends, measures the scale and mends the pieces by turns, until little changes.
    pub async fn improve(&mut self, rows: &[Reading], rounds: usize, tolerance: f64) {
        for _ in 0..rounds {
            let has_arrived = self.descend(rows, 4, tolerance).await;
            let (rig, before) = (self.rig(), self.scale);
            self.scale = self.measure_scale(rows).await;
            if has_arrived
                && (0..2).all(|arm| log(self.scale[arm] / before[arm]).abs() < 0.1)
            {
                break;
            }
            mend(&mut self.pieces, rows, &rig, self.scale).await;
        }
    }

    /// The [`Rig::amplitude`] of the livelier pieces, rad.
    pub fn amplitude(&self) -> f64 {
        let (rig, some) = (self.rig(), spread_over(self.pieces.len(), 1000));
        quantile(some.map(|i| rig.amplitude(&self.pieces[i].start)), 0.95)
    }

    /// Whether there is more in a piece than noise.
    pub fn moves(&self, piece: &Piece) -> bool {
        piece.travel >= 2.0 * self.scatter()
    }

    /// The residuals' standard deviation, as one figure for both angles, rad.
    pub fn scatter(&self) -> f64 {
        sqrt(0.5 * dot(&self.scale, &self.scale))
    }
}
