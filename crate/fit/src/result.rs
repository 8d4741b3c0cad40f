//! What a fit finds.

use alloc::rc::Rc;
use alloc::vec::Vec;
use core::array::from_fn;

use libm::{exp, sqrt};

use super::descent::Estimate;
use super::flow::{Flow, carried};
use super::numbers::{square, wrap};
use super::pause::{pause, pause_at};
use super::piece::{Piece, Scale};
use super::rig::{DRY, KAPPA, L1, L2, MU, Motion, VISCOUS, ZERO};
use super::{Forecast, Reading};
use pendulum_physics::State;

/// All that angles alone can fix, besides friction. Single masses cannot be found.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct FourNumbers {
    /// From the pivot to the elbow, m.
    pub l1: f64,
    /// The simple pendulum that swings like the lower arm alone, m.
    pub l2: f64,
    /// How strongly the arms are coupled. For point masses, m₂ / (m₁ + m₂).
    pub mu: f64,
    /// The factor on the upper arm's weight. For point masses, 1.
    pub kappa: f64,
}

impl FourNumbers {
    pub(super) fn times(self, [l1, l2, mu, kappa]: [f64; 4]) -> Self {
        Self {
            l1: l1 * self.l1,
            l2: l2 * self.l2,
            mu: mu * self.mu,
            kappa: kappa * self.kappa,
        }
    }
}

/// A pendulum that moves like a recording. Pairs are the upper arm's, then the lower's.
#[derive(Clone, Debug, Default)]
pub struct Fit {
    /// The pendulum.
    pub numbers: FourNumbers,
    /// One standard deviation of each. It trusts the clock, and g.
    pub uncertainty: FourNumbers,
    /// Each joint's viscous friction over the inertia of the arm that it carries, 1/s.
    pub viscous: [f64; 2],
    /// The same for dry friction, rad/s². The split between the two is unreliable.
    pub dry: [f64; 2],
    /// What each angle reads when its arm hangs straight down, rad.
    pub zero: [f64; 2],
    /// Of the residuals, wild points aside, rad.
    pub rms: f64,
    /// The share of the angles that were too far out to count.
    pub wild: f64,
    /// When each stretch of free motion began and ended, s.
    pub releases: Vec<[f64; 2]>,
    /// The one that was fitted.
    pub stretch: [f64; 2],
    /// The state from which one run follows the stretch for longest.
    pub start: State,
    /// What each reading should have been, on its own turn. NaN outside the stretch.
    pub angles: Vec<[f64; 2]>,
    /// In order of time. There are none in a short stretch.
    pub forecasts: Vec<Forecast>,
    pub(super) basis: Option<Basis>,
}

/// What a fit rests on, kept so that another can be made of the same stretch.
#[derive(Clone, Debug)]
pub(super) struct Basis {
    pub readings: Rc<Vec<Reading>>,
    pub rows: Rc<Vec<Reading>>,
    /// For each row, whether it is in the stretch and is not wild.
    pub trusted: Rc<Vec<bool>>,
    pub estimate: Estimate,
    pub g: f64,
}

/// A residual is wild beyond five standard deviations, but never within a degree.
fn wild_beyond(estimate: &Estimate) -> Scale {
    estimate.scale.map(|scale| (5.0 * scale).max(1f64.to_radians()))
}

impl Basis {
    pub async fn new(
        readings: Rc<Vec<Reading>>,
        rows: Vec<Reading>,
        estimate: Estimate,
        g: f64,
    ) -> Self {
        let (rig, mut trusted) = (estimate.rig(), alloc::vec![false; rows.len()]);
        for piece in &estimate.pieces {
            let misses = piece.misses(&rows, &rig, wild_beyond(&estimate));
            piece
                .rows
                .clone()
                .zip(misses)
                .for_each(|(row, miss)| trusted[row] = miss < 1.0);
            pause().await;
        }
        Self { readings, rows: rows.into(), trusted: trusted.into(), estimate, g }
    }

    /// The first piece's start, refitted over as many more as one run can follow.
    async fn lasting_start(&self) -> Motion {
        let Estimate { pieces, scale, .. } = &self.estimate;
        let (rig, mut run) =
            (self.estimate.rig().with_short_steps(), pieces[0].clone());
        let near = scale.map(|scale| (3.0 * scale).max(1f64.to_radians()));
        for next in pieces[1..].iter().take(12) {
            let mut longer = Piece { rows: run.rows.start..next.rows.end, ..run };
            for _ in 0..4 {
                longer.settle(&self.rows, &rig, near, 1);
                pause().await;
            }
            if next.rows.start != run.rows.end
                || longer.is_doubtful(&self.rows, &rig, near.map(|n| n / 3.0))
            {
                break;
            }
            run = longer;
        }
        run.start
    }
}

impl Fit {
    /// The unknowns alone, with the scatter for an rms.
    pub(super) fn bare(estimate: &Estimate, g: f64) -> Self {
        let x = estimate.unknowns;
        let pair = |first: usize| [x[first], x[first + 1]];
        let [l1, l2, mu, kappa] = [L1, L2, MU, KAPPA].map(|i| exp(x[i]));
        Self {
            numbers: FourNumbers { l1: g * l1, l2: g * l2, mu, kappa },
            viscous: pair(VISCOUS),
            dry: pair(DRY),
            zero: pair(ZERO),
            rms: estimate.scatter(),
            ..Self::default()
        }
    }

    /// Adds the stretch, its start, and the model at every reading in it.
    pub(super) async fn describe(&mut self, basis: &Basis) {
        let Basis { readings, rows, estimate, .. } = basis;
        let (rig, pieces, limit) =
            (estimate.rig(), &estimate.pieces, wild_beyond(estimate));
        // Frames that were missed at the very beginning do not make it begin later.
        let (first, opening) = (&pieces[0], readings[0].t);
        let (begins, ends) = (first.begins(rows), first.ends(rows));
        let is_at_once =
            first.rows.start == 0 && begins - opening < 0.3 * (ends - begins);
        let from = if is_at_once { opening } else { begins };
        self.stretch = [from, pieces[pieces.len() - 1].ends(rows)];
        let [theta1, theta2, omega1, omega2] =
            carried(&rig, basis.lasting_start().await, from - begins);
        let (theta1, theta2) =
            (wrap(theta1 - self.zero[0]), wrap(theta2 - self.zero[1]));
        self.start = State { theta1, theta2, omega1, omega2 };

        self.angles.reserve_exact(readings.len());
        let (mut sum, mut tame, mut wild) = (0.0, 0.0, 0.0);
        let mut latest = [0.0; 2];
        for (index, piece) in pieces.iter().enumerate() {
            let begins = if index == 0 { from } else { piece.begins(rows) };
            let ends = piece.ends(rows);
            let next = pieces.get(index + 1).map(|next| next.begins(rows));
            // It runs on to the next piece, but not far into a gap.
            let covers = |t: f64| {
                next.map_or(t <= ends, |next| t < next && t - ends < ends - begins)
            };
            let mut flow =
                Flow::new(&rig, piece.motion_at(rows, &rig, begins), ends - begins);
            while let Some(&Reading { t, theta }) = readings.get(self.angles.len()) {
                pause_at(self.angles.len()).await;
                if t < begins {
                    self.angles.push([f64::NAN; 2]);
                    continue;
                } else if !covers(t) {
                    break;
                }
                let model = flow.at(t - begins);
                for arm in 0..2 {
                    let residual = wrap(theta[arm] - model[arm]);
                    let near =
                        if theta[arm].is_finite() { theta[arm] } else { latest[arm] };
                    if model[arm].is_finite() {
                        latest[arm] = near - wrap(near - model[arm]);
                    }
                    if residual.abs() < limit[arm] {
                        (sum, tame) = (sum + square(residual), tame + 1.0);
                    } else if theta[arm].is_finite() {
                        wild += 1.0;
                    }
                }
                self.angles.push(from_fn(|arm| latest[arm]));
            }
            pause().await;
        }
        self.angles.resize(readings.len(), [f64::NAN; 2]);
        (self.rms, self.wild) = (sqrt(sum / tame), wild / (wild + tame));
    }
}
