//! Scores the candidate layouts by a quick fit of each, and chooses among them.

use alloc::vec;
use alloc::vec::Vec;

use libm::{exp, sqrt};

use super::angles::{self, Round, angle_columns, may_be_counts};
use super::points::{self, Linkage, Pair, find_linkages, is_circular, named_points};
use super::{AngleLayout, Layout, Reading, Table, Unclear};
use crate::Sample;
use crate::checks::{LOW_KAPPA, check_residuals, is_swapped};
use crate::elsewhere::cleanest_part;
use crate::guess::first_fit;
use crate::model::{KAPPA, MU, ZERO};
use crate::statistics::{angular_deviation, median, subsample, wrap};
use crate::survey::Survey;
use crate::task::{Progress, yield_now, yield_sometimes};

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
/// In swings larger than this, a wrong layout fits badly, rad.
const LARGE_SWING: f64 = 0.7;
/// A camera may lean this much. A larger zero error suggests a wrong layout, degrees.
const MAX_TILT: f64 = 8.0;
/// For less time than this, any two columns may seem to trace a circle, s.
const BRIEF: f64 = 2.0;
const MAX_ANGLE_COLUMNS: usize = 4;

/// How much of a fit a layout is given.
#[derive(Clone, Copy)]
struct Effort {
    segments: usize,
    guesses: usize,
}

const BRISK: Effort = Effort { segments: 4, guesses: 1 };
const THOROUGH: Effort = Effort { segments: 10, guesses: 3 };

/// A layout, and what a quick fit made of it.
#[derive(Clone, Copy)]
struct Trial {
    layout: Layout,
    /// The size of the swings, rad.
    swing: f64,
    /// The residuals' scatter over `swing`. Infinite if nothing could be fitted.
    misfit: f64,
    /// Whether the residuals are little more than noise.
    is_clean: bool,
    mu: f64,
    kappa: f64,
    /// In degrees.
    zero_errors: [f64; 2],
}

impl Trial {
    /// Whether the fitted arms are likely ones, in one order or the other. A counterweight
    /// makes κ low, but so does a wrong layout, unless the swings are large.
    fn is_physical(&self) -> bool {
        let is_symmetric =
            self.layout.as_angles().and_then(|it| it.exchanged()).is_some();
        let exchanged = if is_symmetric { self.mu / self.kappa } else { 0.0 };
        let is_sure = self.swing > LARGE_SWING && self.is_clean;
        self.kappa < 5.0 && (self.kappa.max(exchanged) > 0.5 || is_sure)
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
}

/// The trials that fit about as well as any: only the physical ones, if there are some.
fn closest(trials: &[Trial]) -> Vec<Trial> {
    let least = trials.iter().map(|trial| trial.misfit).fold(f64::INFINITY, f64::min);
    let close =
        || trials.iter().copied().filter(|trial| trial.misfit <= TIE * least + 1e-4);
    let real: Vec<Trial> = close().filter(Trial::is_physical).collect();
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
    let usual = alike().find(|trial| trial.hangs_at_quarter_turn());
    let least_tilted = alike().min_by(|a, b| a.tilt().total_cmp(&b.tilt()));
    *usual.or(least_tilted).unwrap_or(&close[0])
}

/// The columns that may hold the motion.
enum Shortlist {
    Points(Vec<Linkage>),
    /// Each has the upper arm first.
    Angles(Vec<Pair>),
}

pub async fn run(table: Table, progress: Progress) -> Result<Reading, Unclear> {
    let shortlist = shortlist(&table).await?;
    let mut search = Search { table, shortlist, trials: Vec::new(), progress };
    search.try_round(Round::Likeliest).await;
    let mut best = best_of(&search.trials);
    if !search.is_settled(&best) && search.narrow_to_clean_part(&best).await {
        search.try_round(Round::Likeliest).await;
        best = best_of(&search.trials);
    }
    search.check_for_counts(&best).await?;

    for round in [Round::OtherUnit, Round::OtherZeros] {
        if search.is_settled(&best) {
            break;
        }
        search.try_round(round).await;
        // If nothing fits, the likeliest layout stays, and the fit reports its error.
        let leader = best_of(&search.trials);
        if leader.misfit < 2.0 * GOOD && leader.is_physical() {
            best = leader;
        }
    }
    search.check_for_other_recording(&best)?;
    search.check_angles(&best)?;
    let layout = search.in_order(&best)?;
    let marks = match layout {
        Layout::Points(points) => Some(points.marks(&search.table.columns).await),
        Layout::Angles(_) => None,
    };
    Ok(Reading { layout, samples: search.recording(&layout).await, marks })
}

async fn shortlist(
    Table { columns, choices, .. }: &Table,
) -> Result<Shortlist, Unclear> {
    let pair = |a: Option<usize>, b| a.zip(b).map(Pair::from);
    let points = pair(choices.x1, choices.y1).zip(pair(choices.x2, choices.y2));
    if let Some(chosen) = pair(choices.theta1, choices.theta2) {
        return Ok(Shortlist::Angles(vec![chosen]));
    } else if let Some((elbow, tip)) = points {
        return Ok(Shortlist::Points(vec![Linkage { elbow, tip, pivot: None }]));
    }

    let mut free = Vec::from_iter(0..columns.len());
    free.retain(|&i| !columns[i].hints.is_clock && !columns[i].subsample().is_empty());
    let linkages = find_linkages(columns, &free).await;
    if !linkages.is_empty() {
        return Ok(Shortlist::Points(linkages));
    }

    let points = named_points(columns, &free);
    let mut angles = angle_columns(columns, &free);
    angles.retain(|i| !points.as_flattened().contains(i));
    let mut pairs = Vec::new();
    for (k, &a) in angles.iter().enumerate() {
        pairs.extend(angles[k + 1..].iter().flat_map(|&b| [[a, b], [b, a]]));
    }
    let are_bearings = angles.iter().all(|&i| columns[i].hints.is_bearing);
    match (angles.len(), points.len()) {
        (0, 0) => Err(Unclear::NoMotion),
        (1, 0) => Err(Unclear::OneAngle),
        (0 | 1, 1) => Err(Unclear::OnePoint),
        (0 | 1, _) => Err(Unclear::NoLinkage),
        _ if are_bearings => Err(Unclear::Bearings),
        (count, _) if count > MAX_ANGLE_COLUMNS => Err(Unclear::WhichColumns),
        _ => Ok(Shortlist::Angles(pairs)),
    }
}

struct Search {
    table: Table,
    shortlist: Shortlist,
    trials: Vec<Trial>,
    progress: Progress,
}

impl Search {
    /// Whether a trial fits, with usual zeros, and clearly better than most others.
    fn is_settled(&self, best: &Trial) -> bool {
        let is_worse = |trial: &&Trial| trial.misfit > CLEARLY * best.misfit;
        let stands_out =
            2 * self.trials.iter().filter(is_worse).count() >= self.trials.len();
        best.is_plausible() && best.hangs_at_quarter_turn() && stands_out
    }

    /// A rough release can hide the right layout. If the likeliest or the best one fits a
    /// part of the table well, this starts the search afresh on that part.
    async fn narrow_to_clean_part(&mut self, best: &Trial) -> bool {
        let mut layouts = vec![self.trials[0].layout, best.layout];
        layouts.dedup();
        for layout in layouts {
            let all = self.recording(&layout).await;
            if let Some(part) = cleanest_part(self.table.within.select(&all)).await {
                self.table.within = part;
                self.trials.clear();
                return true;
            }
        }
        false
    }

    /// Two angles fit about equally well in either order. So the order of the headings, or
    /// else of the columns, stands if it gives usual arms.
    fn in_order(&self, best: &Trial) -> Result<Layout, Unclear> {
        let Table { columns, choices, .. } = &self.table;
        let both = best.layout.as_angles().and_then(|it| Some((it, it.exchanged()?)));
        let Some((found, exchanged)) = both.filter(|_| choices.theta1.is_none()) else {
            return Ok(best.layout);
        };
        let arms = [found.theta1, found.theta2].map(|i| columns[i].hints.arm);
        let named = arms[0].zip(arms[1]).filter(|(a, b)| a != b).map(|(a, b)| a < b);
        let (given, other, kappa) = if named.unwrap_or(found.theta1 < found.theta2) {
            (found, exchanged, best.kappa)
        } else {
            (exchanged, found, best.mu / best.kappa)
        };
        let layout = match (is_swapped(best.mu, kappa), named.is_some()) {
            // If nothing fits, the fit will say why.
            _ if kappa >= LOW_KAPPA || !best.is_plausible() => given,
            (false, true) => given,
            (true, false) => other,
            _ if !best.is_clean => given,
            _ => {
                return Err(Unclear::WhichOrder {
                    theta1: given.theta1,
                    theta2: given.theta2,
                });
            }
        };
        Ok(Layout::Angles(layout))
    }

    async fn try_round(&mut self, round: Round) {
        let mut layouts = Vec::new();
        match &self.shortlist {
            Shortlist::Points(_) if round != Round::Likeliest => {}
            Shortlist::Points(linkages) => {
                for &linkage in linkages {
                    layouts.extend(points::candidates(&self.table, linkage));
                    yield_now().await;
                }
            }
            Shortlist::Angles(pairs) => {
                for &pair in pairs {
                    layouts.extend(angles::candidates(&self.table, pair, round));
                    yield_now().await;
                }
            }
        }
        for layout in self.screen(layouts, round).await {
            let Some(trial) = self.try_once(layout).await else { continue };
            // The fit corrects a zero only so far, so a large error earns a second trial.
            let is_far_out = trial.is_physical() && trial.tilt() > MAX_TILT;
            if let Some(angles) = layout.as_angles().filter(|_| is_far_out) {
                let zeros = angles.corrected_zeros(trial.zero_errors);
                self.try_once(angles.with_zeros(zeros, &self.table.choices)).await;
            }
        }
    }

    /// The most promising of many layouts, in their own order. This bounds the work that a
    /// table can cost when nothing fits it.
    async fn screen(&self, mut layouts: Vec<Layout>, round: Round) -> Vec<Layout> {
        layouts
            .retain(|layout| self.trials.iter().all(|trial| trial.layout != *layout));
        let limit = if round == Round::Likeliest { 8 } else { 4 };
        if layouts.len() <= limit {
            return layouts;
        }
        let mut brisk = Vec::new();
        for &layout in &layouts {
            brisk.push(self.trial(layout, BRISK).await);
        }
        brisk.sort_by(|a, b| a.misfit.total_cmp(&b.misfit));
        layouts.retain(|layout| {
            brisk[..limit].iter().any(|trial| trial.layout == *layout)
        });
        layouts
    }

    /// Adds a trial of the layout, unless it has had one.
    async fn try_once(&mut self, layout: Layout) -> Option<Trial> {
        if self.trials.iter().any(|trial| trial.layout == layout) {
            return None;
        }
        let trial = self.trial(layout, THOROUGH).await;
        self.trials.push(trial);
        // The number of trials is not known in advance, but is usually about four.
        let done = self.trials.len() as f64 / (self.trials.len() + 4) as f64;
        self.progress.set(done.max(self.progress.get()));
        Some(trial)
    }

    async fn recording(&self, layout: &Layout) -> Vec<Sample> {
        let mut samples = Vec::with_capacity(self.table.times.len());
        for (row, &t) in self.table.times.iter().enumerate() {
            samples.push(Sample { t, theta: layout.angles(&self.table.columns, row) });
            yield_sometimes(row).await;
        }
        samples
    }

    /// Fits a few swings of the recording that a layout gives.
    async fn trial(&self, layout: Layout, effort: Effort) -> Trial {
        let all = self.recording(&layout).await;
        // The same two columns have the same swing, whichever way they are combined.
        let measured = |row: usize| match layout {
            Layout::Angles(layout) => layout.raw(&self.table.columns, row),
            Layout::Points(_) => all[row].theta,
        };
        let angles = |arm: usize| subsample(all.len(), |row| measured(row)[arm]);
        let swing = sqrt(angular_deviation(angles(0)) * angular_deviation(angles(1)));

        // If the chosen stretch is empty, the fit will say so once there is a layout.
        let chosen = Some(self.table.within.select(&all)).filter(|rows| rows.len() > 1);
        let Ok(survey) = Survey::of(chosen.unwrap_or(&all), effort.segments).await
        else {
            let (misfit, mu, kappa) = (f64::INFINITY, f64::NAN, f64::NAN);
            return Trial {
                layout,
                swing,
                misfit,
                is_clean: false,
                mu,
                kappa,
                zero_errors: [0.0; 2],
            };
        };
        let estimate = first_fit(&survey, effort.guesses).await;
        let is_clean = check_residuals(&estimate, 0.25).await.is_ok();
        // `min` turns a NaN into the worst score.
        let misfit = (estimate.scatter() / swing).min(f64::INFINITY);
        let [mu, kappa] = [MU, KAPPA].map(|i| exp(estimate.parameters[i]));
        let zero_errors = [ZERO, ZERO + 1].map(|i| estimate.parameters[i].to_degrees());
        Trial { layout, swing, misfit, is_clean, mu, kappa, zero_errors }
    }

    /// Whole numbers with no unit are degrees only if they clearly fit best as degrees.
    async fn check_for_counts(&self, best: &Trial) -> Result<(), Unclear> {
        let Table { columns, choices, .. } = &self.table;
        let Layout::Angles(layout) = best.layout else { return Ok(()) };
        let pair = [layout.theta1, layout.theta2];
        let is_settled = choices.unit.is_some() || choices.turn.is_some();
        let are_counts = pair.iter().all(|&i| may_be_counts(&columns[i]));
        if is_settled || !are_counts || is_circular(columns, pair) {
            return Ok(());
        }
        for turn in NEARLY_DEGREES.map(Some) {
            let rival =
                self.trial(Layout::Angles(AngleLayout { turn, ..layout }), THOROUGH);
            if !best.is_plausible() || rival.await.misfit < TIE * best.misfit {
                return Err(Unclear::Counts);
            }
        }
        Ok(())
    }

    /// Other columns may hold a different motion that also fits.
    fn check_for_other_recording(&self, best: &Trial) -> Result<(), Unclear> {
        let Table { times, columns, .. } = &self.table;
        let used = best.layout.columns();
        let shares = |layout: Layout| layout.columns().iter().any(|i| used.contains(i));
        let mut others = self.trials.clone();
        others.retain(|trial| trial.is_plausible() && !shares(trial.layout));
        if others.is_empty() {
            return Ok(());
        }
        let (a, b) = (best.layout, best_of(&others).layout);
        // A file may give the same motion twice, as in degrees and in radians.
        let is_same = [1.0, -1.0].into_iter().any(|sense| {
            let gap =
                |row| a.angles(columns, row)[0] - sense * b.angles(columns, row)[0];
            median(subsample(times.len(), |row| wrap(gap(row)).abs())) < 0.1
        });
        let (one, other) = (a.columns().min(b.columns()), a.columns().max(b.columns()));
        if is_same { Ok(()) } else { Err(Unclear::TwoRecordings { one, other }) }
    }

    /// If the best layout is of angles, whether the trials really support it.
    fn check_angles(&self, best: &Trial) -> Result<(), Unclear> {
        let Table { times, columns, .. } = &self.table;
        let Layout::Angles(layout) = best.layout else { return Ok(()) };
        let Shortlist::Angles(pairs) = &self.shortlist else { return Ok(()) };
        // Small swings are linear, and any mixture of the two angles fits them.
        let close = closest(&self.trials).into_iter().filter(Trial::is_physical);
        let mut rivals = close.filter_map(|trial| trial.layout.as_angles());
        let is_ambiguous = rivals.any(|rival| rival.second != layout.second);
        let is_brief = times.last().is_none_or(|last| last - times[0] < BRIEF);
        let were_chosen = pairs.len() == 1;
        if is_ambiguous && best.misfit < 2.0 * GOOD && best.swing > MIN_SWING {
            Err(Unclear::WhichSecond)
        } else if best.is_plausible() || were_chosen {
            Ok(())
        } else if pairs.len() > 2 && best.misfit > 2.0 * GOOD {
            Err(Unclear::WhichColumns)
        } else if !is_brief && is_circular(columns, [layout.theta1, layout.theta2]) {
            Err(Unclear::OnePoint)
        } else {
            Ok(())
        }
    }
}
