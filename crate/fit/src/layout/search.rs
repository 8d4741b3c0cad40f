//! Scores the candidate layouts by a quick fit of each, and chooses among them.

use alloc::vec;
use alloc::vec::Vec;
use core::array::from_fn;

use super::angles::{self, Round, angle_columns, may_be_counts};
use super::points::{self, Linkage, Pair, find_linkages, is_circular, named_points};
use super::{AngleLayout, Choices, Column, Layout, Unclear};
use crate::guess::first_fit;
use crate::model::{KAPPA, ZERO};
use crate::statistics::{angular_deviation, median, subsample, wrap};
use crate::survey::Survey;
use crate::task::{Progress, yield_now, yield_sometimes};
use crate::{Sample, Stretch};

/// A layout whose misfit is under this may be the right one.
const GOOD: f64 = 0.04;
/// The right layout also fits this many times better than the typical wrong one.
const CLEARLY: f64 = 3.0;
/// Misfits within this factor are as good as each other.
const TIE: f64 = 1.25;
/// Whole numbers are taken as degrees only if they fit worse with these counts in a turn.
const NEARLY_DEGREES: [f64; 2] = [330.0, 390.0];
/// The fit refuses a smaller swing than this, whatever the layout, rad.
const MIN_SWING: f64 = 0.07;
/// A camera may lean this much. A larger zero error suggests a wrong layout, degrees.
const MAX_TILT: f64 = 8.0;
/// For less time than this, any two columns may seem to trace a circle, s.
const BRIEF: f64 = 2.0;
const MAX_ANGLE_COLUMNS: usize = 4;

/// A layout, and what a quick fit made of it.
#[derive(Clone, Copy)]
struct Trial {
    layout: Layout,
    /// The size of the swings, rad.
    swing: f64,
    /// The residuals' scatter over `swing`. Infinite if nothing could be fitted.
    misfit: f64,
    kappa: f64,
    /// In degrees.
    zero_errors: [f64; 2],
}

impl Trial {
    /// Whether the fitted arms could be built.
    fn is_physical(&self) -> bool {
        self.kappa > 0.5 && self.kappa < 5.0
    }

    fn is_plausible(&self) -> bool {
        self.misfit < GOOD && self.is_physical()
    }

    fn tilt(&self) -> f64 {
        self.zero_errors[0].abs().max(self.zero_errors[1].abs())
    }

    fn hangs_at_quarter_turn(&self) -> bool {
        let is_square =
            |it: AngleLayout| it.zero1 % 90.0 == 0.0 && it.zero2 % 90.0 == 0.0;
        self.layout.as_angles().is_none_or(is_square) && self.tilt() < MAX_TILT
    }

    /// Swapped arms fit as well as the right ones, but with a smaller κ.
    fn is_swapped(&self, other: &Self) -> bool {
        let both = self.layout.as_angles().zip(other.layout.as_angles());
        both.is_some_and(|(a, b)| {
            (a.theta1, a.theta2, a.second) == (b.theta2, b.theta1, b.second)
        }) && self.kappa < other.kappa
    }
}

/// The trials that fit about as well as any: only the physical ones, if there are some.
fn closest(trials: &[Trial]) -> Vec<Trial> {
    let least = trials.iter().map(|trial| trial.misfit).fold(f64::INFINITY, f64::min);
    let close =
        || trials.iter().copied().filter(|trial| trial.misfit <= TIE * least + 1e-4);
    let is_real = |trial: &Trial| {
        trial.is_physical() && !close().any(|other| trial.is_swapped(&other))
    };
    let real: Vec<Trial> = close().filter(is_real).collect();
    if real.is_empty() { close().collect() } else { real }
}

/// The likeliest of the closest trials, with the zeros that suit it best.
fn best_of(trials: &[Trial]) -> Trial {
    let close = closest(trials);
    let without_zeros = |trial: &Trial| {
        trial.layout.as_angles().map(|it| AngleLayout { zero1: 0.0, zero2: 0.0, ..it })
    };
    let Some(likeliest) = without_zeros(&close[0]) else { return close[0] };
    let alike = || close.iter().filter(|trial| without_zeros(trial) == Some(likeliest));
    let least_tilted = alike().min_by(|a, b| a.tilt().total_cmp(&b.tilt()));
    *alike()
        .find(|trial| trial.hangs_at_quarter_turn())
        .or(least_tilted)
        .unwrap_or(&close[0])
}

/// The columns that may hold the motion.
enum Shortlist {
    Points(Vec<Linkage>),
    /// Each has the upper arm first.
    Angles(Vec<Pair>),
}

pub struct Search {
    pub times: Vec<f64>,
    pub columns: Vec<Column>,
    pub choices: Choices,
    pub within: Stretch,
}

impl Search {
    pub async fn run(
        self,
        progress: Progress,
    ) -> Result<(Layout, Vec<Sample>), Unclear> {
        let shortlist = self.shortlist().await?;
        let mut trials = Vec::new();
        self.try_round(&shortlist, Round::Likeliest, &mut trials, &progress).await;
        let mut best = best_of(&trials);
        self.check_for_counts(&best).await?;

        for round in [Round::OtherUnit, Round::OtherZeros] {
            let worse =
                trials.iter().filter(|each| each.misfit > CLEARLY * best.misfit);
            let stands_out = 2 * worse.count() >= trials.len();
            if best.is_plausible() && best.hangs_at_quarter_turn() && stands_out {
                break;
            }
            self.try_round(&shortlist, round, &mut trials, &progress).await;
            // If nothing fits, the likeliest layout stays, and the fit reports its error.
            let leader = best_of(&trials);
            if leader.misfit < 2.0 * GOOD && leader.is_physical() {
                best = leader;
            }
        }
        self.check_for_other_recording(&best, &trials)?;
        self.check_angles(&best, &trials, &shortlist)?;
        Ok((best.layout, self.recording(&best.layout).await))
    }

    async fn shortlist(&self) -> Result<Shortlist, Unclear> {
        let Self { columns, choices, .. } = self;
        let pair = |a: Option<usize>, b| a.zip(b).map(Pair::from);
        let points = pair(choices.x1, choices.y1).zip(pair(choices.x2, choices.y2));
        if let Some(chosen) = pair(choices.theta1, choices.theta2) {
            return Ok(Shortlist::Angles(vec![chosen]));
        } else if let Some((elbow, tip)) = points {
            return Ok(Shortlist::Points(vec![Linkage { elbow, tip, pivot: None }]));
        }

        let free: Vec<usize> = (0..columns.len())
            .filter(|&i| {
                !columns[i].hints.is_clock && !columns[i].subsample().is_empty()
            })
            .collect();
        let linkages = find_linkages(columns, &free).await;
        if !linkages.is_empty() {
            return Ok(Shortlist::Points(linkages));
        }

        let points = named_points(columns, &free);
        let mut angles = angle_columns(columns, &free);
        angles.retain(|i| !points.as_flattened().contains(i));
        match (angles.len(), points.len()) {
            (0, 0) => Err(Unclear::NoMotion),
            (1, 0) => Err(Unclear::OneAngle),
            (0 | 1, 1) => Err(Unclear::OnePoint),
            (0 | 1, _) => Err(Unclear::NoLinkage),
            _ if angles.iter().all(|&i| columns[i].hints.is_bearing) => {
                Err(Unclear::Bearings)
            }
            (count, _) if count > MAX_ANGLE_COLUMNS => Err(Unclear::WhichColumns),
            _ => {
                let mut pairs = Vec::new();
                for (k, &a) in angles.iter().enumerate() {
                    pairs
                        .extend(angles[k + 1..].iter().flat_map(|&b| [[a, b], [b, a]]));
                }
                Ok(Shortlist::Angles(pairs))
            }
        }
    }

    /// Adds a trial for each of a round's layouts that has not had one.
    async fn try_round(
        &self,
        shortlist: &Shortlist,
        round: Round,
        trials: &mut Vec<Trial>,
        progress: &Progress,
    ) {
        let Self { columns, choices, .. } = self;
        let mut layouts = Vec::new();
        match shortlist {
            Shortlist::Points(linkages) if round == Round::Likeliest => {
                for &linkage in linkages {
                    let found = points::candidates(columns, linkage, choices);
                    layouts.extend(found.into_iter().map(Layout::Points));
                    yield_now().await;
                }
            }
            Shortlist::Points(_) => {}
            Shortlist::Angles(pairs) => {
                for &pair in pairs {
                    let found = angles::candidates(columns, pair, choices, round);
                    layouts.extend(found.into_iter().map(Layout::Angles));
                    yield_now().await;
                }
            }
        }
        for layout in layouts {
            let Some(trial) = self.try_once(layout, trials).await else { continue };
            // The fit corrects a zero only so far, so a large error earns a second trial.
            let is_far_out = trial.is_physical() && trial.tilt() > MAX_TILT;
            if let Some(angles) = layout.as_angles().filter(|_| is_far_out) {
                let corrected = angles.corrected(trial.zero_errors, choices);
                self.try_once(Layout::Angles(corrected), trials).await;
            }
            // The number of trials is not known in advance, but is usually about four.
            progress.set(trials.len() as f64 / (trials.len() + 4) as f64);
        }
    }

    async fn try_once(&self, layout: Layout, trials: &mut Vec<Trial>) -> Option<Trial> {
        if trials.iter().any(|trial| trial.layout == layout) {
            return None;
        }
        trials.push(self.trial(layout).await);
        trials.last().copied()
    }

    async fn recording(&self, layout: &Layout) -> Vec<Sample> {
        let mut samples = Vec::with_capacity(self.times.len());
        for (row, &t) in self.times.iter().enumerate() {
            samples.push(Sample { t, theta: layout.angles(&self.columns, row) });
            yield_sometimes(row).await;
        }
        samples
    }

    /// Fits a few swings of the recording that a layout gives.
    async fn trial(&self, layout: Layout) -> Trial {
        let recording = self.recording(&layout).await;
        // The same two columns have the same swing, whichever way they are combined.
        let measured = |row: usize| {
            layout
                .as_angles()
                .map_or(recording[row].theta, |it| it.raw(&self.columns, row))
        };
        let [upper, lower] = from_fn(|arm| {
            angular_deviation(subsample(recording.len(), |i| measured(i)[arm]))
        });
        let swing = libm::sqrt(upper * lower);
        let (misfit, kappa, zero_errors) = (f64::INFINITY, f64::NAN, [0.0; 2]);
        let mut trial = Trial { layout, swing, misfit, kappa, zero_errors };

        // If the chosen stretch is empty, the fit will say so once there is a layout.
        let chosen = Some(self.within.select(&recording)).filter(|rows| rows.len() > 1);
        if let Ok(survey) = Survey::of(chosen.unwrap_or(&recording), 1.0, 10).await {
            let estimate = first_fit(&survey, 3).await;
            trial.misfit = trial.misfit.min(estimate.scatter() / swing);
            trial.kappa = libm::exp(estimate.parameters[KAPPA]);
            trial.zero_errors =
                from_fn(|arm| estimate.parameters[ZERO + arm].to_degrees());
        }
        trial
    }

    /// Whole numbers with no unit are degrees only if they clearly fit best as degrees.
    async fn check_for_counts(&self, best: &Trial) -> Result<(), Unclear> {
        let Some(layout) = best.layout.as_angles() else { return Ok(()) };
        let pair = [layout.theta1, layout.theta2];
        let is_settled = self.choices.unit.is_some() || self.choices.turn.is_some();
        let are_counts = pair.iter().all(|&i| may_be_counts(&self.columns[i]));
        if is_settled || !are_counts || is_circular(&self.columns, pair) {
            return Ok(());
        }
        for turn in NEARLY_DEGREES {
            let rival =
                Layout::Angles(AngleLayout { unit: None, turn: Some(turn), ..layout });
            if !best.is_plausible()
                || self.trial(rival).await.misfit < TIE * best.misfit
            {
                return Err(Unclear::Counts);
            }
        }
        Ok(())
    }

    /// Other columns may hold a different motion that also fits.
    fn check_for_other_recording(
        &self,
        best: &Trial,
        trials: &[Trial],
    ) -> Result<(), Unclear> {
        let used = best.layout.columns();
        let is_apart =
            |trial: &Trial| !trial.layout.columns().iter().any(|i| used.contains(i));
        let others: Vec<Trial> = trials
            .iter()
            .copied()
            .filter(Trial::is_plausible)
            .filter(is_apart)
            .collect();
        if others.is_empty() {
            return Ok(());
        }
        let layouts = [best.layout, best_of(&others).layout];
        // A file may give the same motion twice, as in degrees and in radians.
        let is_same = [1.0, -1.0].into_iter().any(|sense| {
            let difference = |row| {
                let [a, b] = layouts.map(|layout| layout.angles(&self.columns, row)[0]);
                wrap(a - sense * b).abs()
            };
            median(subsample(self.times.len(), difference)) < 0.1
        });
        let mut sets = layouts.map(|layout| layout.columns());
        sets.iter_mut().for_each(|set| set.sort());
        sets.sort();
        let [one, other] = sets;
        if is_same { Ok(()) } else { Err(Unclear::TwoRecordings { one, other }) }
    }

    /// If the best layout is of angles, whether the trials really support it.
    fn check_angles(
        &self,
        best: &Trial,
        trials: &[Trial],
        shortlist: &Shortlist,
    ) -> Result<(), Unclear> {
        let (Layout::Angles(layout), Shortlist::Angles(pairs)) =
            (best.layout, shortlist)
        else {
            return Ok(());
        };
        // Small swings are linear, and any mixture of the two angles fits them.
        let is_ambiguous = closest(trials).iter().any(|trial| {
            let other = trial.layout.as_angles();
            trial.is_physical()
                && other.is_some_and(|other| other.second != layout.second)
        });
        let is_brief =
            self.times.last().is_none_or(|last| last - self.times[0] < BRIEF);
        let were_chosen = pairs.len() == 1;
        if is_ambiguous && best.misfit < 2.0 * GOOD && best.swing > MIN_SWING {
            Err(Unclear::WhichSecond)
        } else if best.is_plausible() || were_chosen {
            Ok(())
        } else if pairs.len() > 2 && best.misfit > 2.0 * GOOD {
            Err(Unclear::WhichColumns)
        } else if !is_brief
            && is_circular(&self.columns, [layout.theta1, layout.theta2])
        {
            Err(Unclear::OnePoint)
        } else {
            Ok(())
        }
    }
}
