//! The fit from end to end.

use alloc::rc::Rc;
use alloc::vec::Vec;
use core::cell::Cell;
use core::f64::consts::PI;

use super::checks::{
    GENTLE, SMALLEST, brief_or_misfit, check_likeness, check_numbers, check_size,
};
use super::descent::{Bounds, Estimate};
use super::forecast::forecasts;
use super::guess::first_fit;
use super::piece::{cut, follow, joined};
use super::releases::{release, runs};
use super::result::{Basis, Fit};
use super::rig::{KAPPA, L1};
use super::survey::Survey;
use super::uncertainty::Uncertainty;
use super::{Reading, Refusal};

/// The share of the work that is done.
pub type Progress = Rc<Cell<f64>>;

pub async fn trial(readings: Vec<Reading>, g: f64) -> Result<Fit, Refusal> {
    let survey = Survey::of(&readings, 1.0, 10).await?;
    Ok(Fit::bare(&first_fit(&survey, 3).await, g))
}

pub async fn rigid_arms(
    readings: Vec<Reading>,
    g: f64,
    done: Progress,
) -> Result<Fit, Refusal> {
    let readings = Rc::new(readings);
    match fit_as_radians(&readings, g, &done).await {
        Err(_) if swings_as_degrees(&readings).await => Err(Refusal::Degrees),
        outcome => outcome,
    }
}

async fn fit_as_radians(
    readings: &Rc<Vec<Reading>>,
    g: f64,
    done: &Progress,
) -> Result<Fit, Refusal> {
    let survey = Survey::of(readings, 1.0, 20).await?;
    done.set(0.05);
    let first = first_fit(&survey, usize::MAX).await;
    // This is only a first fit, so it is allowed twice as much.
    check_likeness(&first, &survey.rows, 2.0).await.map_err(|why| survey.blame(why))?;
    done.set(0.25);

    let (mut estimate, releases) = free_motion(first, &survey.rows, done)
        .await
        .map_err(|why| survey.blame(why))?;
    let rows = survey.rows;
    check_size(&estimate)?;
    estimate.improve(&rows, 3, 0.0).await;
    done.set(0.6);

    // In half a gentle swing, a wrong model looks much like the right one.
    let mut longest = estimate.clone();
    if estimate.amplitude() < GENTLE {
        for _ in 0..2 {
            longest.pieces = joined(&longest.pieces);
            longest.improve(&rows, 3, 0.0).await;
        }
        estimate.unknowns = longest.unknowns;
        estimate.landscape(&rows).await;
    }
    check_likeness(&longest, &rows, 1.0).await?;
    let uncertainty = Uncertainty::of(&mut longest, &rows).await;
    let mut fit = Fit { releases, ..Fit::bare(&estimate, g) };
    check_numbers(fit.numbers, &uncertainty, &estimate, &rows)?;
    fit.uncertainty = fit.numbers.times(uncertainty.whole);
    done.set(0.75);

    let basis = Basis::new(readings.clone(), rows, estimate, g).await;
    fit.describe(&basis).await;
    done.set(0.8);
    fit.forecasts = forecasts(&basis.estimate, &basis.rows, &basis.trusted).await;
    Ok(Fit { basis: Some(basis), ..fit })
}

/// The best release, ready to be fitted, and the times of them all.
async fn free_motion(
    first: Estimate,
    rows: &[Reading],
    done: &Progress,
) -> Result<(Estimate, Vec<[f64; 2]>), Refusal> {
    let rig = first.rig();
    let [slow, fast] = rig.periods();
    let period = slow.min(4.0 * fast);
    let mut all = Estimate { pieces: cut(rows, 0.5 * period).await, ..first };
    follow(&mut all.pieces, rows, &rig, all.scale).await;
    done.set(0.45);

    let mut runs = runs(&all, rows).await;
    let travel = |run: usize| runs[run].iter().map(|piece| piece.travel).sum::<f64>();
    let Some(best) = (0..runs.len()).max_by(|&a, &b| travel(a).total_cmp(&travel(b)))
    else {
        check_size(&first)?;
        return Err(brief_or_misfit(&all, rows));
    };

    // The moment of letting go is a fine judgement, so it waits for a good fit.
    let pieces = core::mem::take(&mut runs[best]);
    let mut estimate = Estimate { pieces, bounds: Bounds::around(period), ..all };
    estimate.improve(rows, 4, 1e-4).await;
    let (rig, mut times) = (estimate.rig(), Vec::new());
    for (index, run) in runs.iter_mut().enumerate() {
        let run = if index == best { &mut estimate.pieces } else { run };
        // The last stirrings come and go in the noise, and are no release.
        if index != best && rig.amplitude(&run[0].start) < SMALLEST {
            continue;
        }
        times.push(release(run, rows, &rig, estimate.scale).await);
    }
    Ok((estimate, times))
}

/// Whether the readings, taken as degrees, are a pendulum's.
async fn swings_as_degrees(readings: &[Reading]) -> bool {
    let Ok(survey) = Survey::of(readings, PI / 180.0, 10).await else { return false };
    survey.travel() > 0.04
        && check_likeness(&first_fit(&survey, 3).await, &survey.rows, 0.5).await.is_ok()
}

pub async fn point_masses(
    mut basis: Basis,
    releases: Vec<[f64; 2]>,
    done: Progress,
) -> Fit {
    let Basis { rows, estimate, g, .. } = &mut basis;
    estimate.bounds = estimate.bounds.for_point_masses();
    // At first the upper arm keeps its own period, and the loss is wide enough to see by.
    let rigid = estimate.unknowns;
    estimate.unknowns[L1] = rigid[L1] - rigid[KAPPA];
    estimate.unknowns[KAPPA] = 0.0;
    estimate.scale = estimate.scale.map(|scale| scale.max(0.3 * rigid[KAPPA].abs()));
    estimate.improve(rows, 8, 1e-4).await;
    done.set(0.6);

    let [l1, l2, mu, _] = Uncertainty::of(estimate, rows).await.whole;
    let mut fit = Fit { releases, ..Fit::bare(estimate, *g) };
    fit.uncertainty = fit.numbers.times([l1, l2, mu, 0.0]);
    fit.describe(&basis).await;
    done.set(0.7);
    fit.forecasts = forecasts(&basis.estimate, &basis.rows, &basis.trusted).await;
    fit
}
