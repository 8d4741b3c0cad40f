//! The fit from end to end.

use alloc::vec::Vec;
use core::f64::consts::PI;

use crate::checks::{
    GENTLE, MIN_AMPLITUDE, brief_or_misfit, check_amplitude, check_numbers,
    check_residuals,
};
use crate::forecast::forecasts;
use crate::guess::first_fit;
use crate::model::{KAPPA, L1};
use crate::optimiser::{Bounds, Estimate};
use crate::releases::{free_runs, trim_to_release};
use crate::result::{fitted_stretch, inliers, lasting_start, overlay};
use crate::segment::{merge_pairs, split};
use crate::survey::Survey;
use crate::task::Progress;
use crate::uncertainty::Uncertainty;
use crate::{Fit, ModelFit, Options, Refusal, Sample, Stretch};

pub async fn fit(
    recording: Vec<Sample>,
    options: Options,
    progress: Progress,
) -> Result<Fit, Refusal> {
    let chosen = options.within.select(&recording);
    match fit_as_radians(&recording, options, &progress).await {
        Err(_) if fits_as_degrees(chosen).await => Err(Refusal::Degrees),
        outcome => outcome,
    }
}

async fn fit_as_radians(
    recording: &[Sample],
    Options { g, within, with_point_masses }: Options,
    progress: &Progress,
) -> Result<Fit, Refusal> {
    let chosen = within.select(recording);
    let survey = Survey::of(chosen, 1.0, 20).await?;
    progress.set(0.03);
    let first = first_fit(&survey, usize::MAX).await;
    // This is only a first fit, so its residuals may be twice the usual limit.
    check_residuals(&first, 2.0).await.map_err(|why| survey.blame(why))?;
    progress.set(0.15);

    let (mut estimate, releases) =
        free_motion(first, progress).await.map_err(|why| survey.blame(why))?;
    check_amplitude(&estimate)?;
    estimate.optimise(3, 0.0).await;
    progress.set(0.35);

    // Over half a gentle swing a wrong model looks much like the right one, so gentle
    // motion is fitted again, and checked, in segments four times as long.
    let mut checked = estimate.clone();
    if estimate.amplitude() < GENTLE {
        for _ in 0..2 {
            checked.segments = merge_pairs(&checked.segments);
            checked.optimise(3, 0.0).await;
        }
        estimate.parameters = checked.parameters;
        estimate.linearise().await;
    }
    check_residuals(&checked, 1.0).await?;
    let uncertainty = Uncertainty::of(&mut checked).await;
    check_numbers(&estimate, &uncertainty)?;
    progress.set(0.45);

    let stretch = fitted_stretch(&estimate, chosen[0].t);
    let start = lasting_start(&estimate, stretch.from).await;
    let (angles, residuals) = overlay(&estimate, recording, stretch.from).await;
    let inliers = inliers(&estimate).await;
    let predicted = forecasts(&estimate, &inliers).await;
    let rigid_arms =
        ModelFit::new(&estimate, g, uncertainty.total, residuals, predicted);
    progress.set(0.6);

    let mut point_masses = None;
    if with_point_masses {
        refit_as_point_masses(&mut estimate).await;
        progress.set(0.85);
        let mut errors = Uncertainty::of(&mut estimate).await.total;
        errors[KAPPA] = 0.0;
        let (_, residuals) = overlay(&estimate, recording, stretch.from).await;
        let predicted = forecasts(&estimate, &inliers).await;
        point_masses = Some(ModelFit::new(&estimate, g, errors, residuals, predicted));
    }
    Ok(Fit { rigid_arms, point_masses, releases, stretch, start, angles })
}

/// The release with the most motion, ready to be fitted, and the times of all releases.
async fn free_motion<'a>(
    first: Estimate<'a>,
    progress: &Progress,
) -> Result<(Estimate<'a>, Vec<Stretch>), Refusal> {
    let [slow, fast] = first.shooting().model.periods();
    let period = slow.min(4.0 * fast);
    let segments = split(first.samples, 0.5 * period).await;
    let mut all = Estimate { segments, ..first };
    all.shooting().initialise(&mut all.segments).await;
    progress.set(0.25);

    let mut runs = free_runs(&all).await;
    let travel =
        |run: usize| runs[run].iter().map(|segment| segment.travel).sum::<f64>();
    let Some(best) = (0..runs.len()).max_by(|&a, &b| travel(a).total_cmp(&travel(b)))
    else {
        check_amplitude(&first)?;
        return Err(brief_or_misfit(&all));
    };

    // Finding the moment of release needs good parameters, so they are fitted first.
    let segments = core::mem::take(&mut runs[best]);
    let mut estimate = Estimate { segments, bounds: Bounds::around(period), ..all };
    estimate.optimise(4, 1e-4).await;
    let (shooting, mut releases) = (estimate.shooting(), Vec::new());
    for (index, run) in runs.iter_mut().enumerate() {
        let run = if index == best { &mut estimate.segments } else { run };
        // A swing that has nearly died comes and goes in the noise. It is no new release.
        if index != best && shooting.model.amplitude(run[0].start) < MIN_AMPLITUDE {
            continue;
        }
        releases.push(trim_to_release(run, &shooting).await);
    }
    Ok((estimate, releases))
}

/// Whether the angles, taken as degrees, are a pendulum's.
async fn fits_as_degrees(recording: &[Sample]) -> bool {
    let Ok(survey) = Survey::of(recording, PI / 180.0, 10).await else { return false };
    survey.travel() > 0.04
        && check_residuals(&first_fit(&survey, 3).await, 0.5).await.is_ok()
}

/// Holds κ at 1, and fits the other parameters again, however poorly they then fit.
async fn refit_as_point_masses(estimate: &mut Estimate<'_>) {
    // At first the upper arm keeps its period, and the loss is widened to suit the change.
    let log_kappa = estimate.parameters[KAPPA];
    estimate.parameters[L1] -= log_kappa;
    estimate.parameters[KAPPA] = 0.0;
    estimate.bounds.hold(KAPPA);
    estimate.scale = estimate.scale.map(|scale| scale.max(0.3 * log_kappa.abs()));
    estimate.optimise(8, 1e-4).await;
}
