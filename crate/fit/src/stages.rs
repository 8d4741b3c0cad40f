//! The fit from end to end.

use alloc::vec;
use alloc::vec::Vec;

use crate::adjustment::{Adjustment, Picture};
use crate::bounds::Bounds;
use crate::brief_pace::brief_pace;
use crate::camera::Camera;
use crate::checks::{
    GENTLE, MIN_AMPLITUDE, brief_or_misfit, check_amplitude, check_numbers,
    check_residuals,
};
use crate::elsewhere::{Verdict, change_of_pace, cleanest_part, compare};
use crate::estimate::Estimate;
use crate::forecast::forecasts;
use crate::guess::first_fit;
use crate::model::{KAPPA, L1};
use crate::releases::{free_runs, trim_to_release};
use crate::result::{inliers, lasting_start, overlay, with_missed_frames};
use crate::segment::{merge_pairs, split};
use crate::survey::Survey;
use crate::task::Progress;
use crate::uncertainty::{Uncertainty, autocorrelation};
use crate::{
    Caution, Fit, Forecaster, Marks, ModelFit, Options, Refusal, Sample, Stretch,
};

/// A recording that is being fitted.
pub struct Job {
    pub recording: Vec<Sample>,
    pub marks: Option<Marks>,
    pub options: Options,
    pub progress: Progress,
}

/// Why an attempt gave no fit.
struct Setback {
    refusal: Refusal,
    /// A part of the recording from which a second attempt should begin.
    better: Option<Stretch>,
}

impl From<Refusal> for Setback {
    fn from(refusal: Refusal) -> Self {
        Self { refusal, better: None }
    }
}

impl Job {
    pub async fn run(self) -> Result<Fit, Refusal> {
        let Setback { refusal, mut better } = match self.attempt(None).await {
            Ok(fit) => return Ok(fit),
            Err(setback) => setback,
        };
        if better.is_none() && refusal == Refusal::Misfit {
            better = cleanest_part(self.chosen()).await;
        }
        if better.is_some() {
            self.attempt(better).await.map_err(|setback| setback.refusal)
        } else if self.marks.is_none() && fits_as_degrees(self.chosen()).await {
            Err(Refusal::Degrees)
        } else {
            Err(refusal)
        }
    }

    fn chosen(&self) -> &[Sample] {
        self.options.within.select(&self.recording)
    }

    fn report(&self, progress: f64) {
        self.progress.set(self.progress.get().max(progress));
    }

    /// Fits the release with the most motion, among those that reach into the `focus`.
    async fn attempt(&self, focus: Option<Stretch>) -> Result<Fit, Setback> {
        let within = focus.unwrap_or(self.options.within);
        let survey = Survey::focused(self.chosen(), within, 20).await?;
        self.report(0.03);
        self.fit_survey(&survey, focus).await.map_err(|setback| Setback {
            refusal: survey.blame(setback.refusal),
            ..setback
        })
    }

    async fn fit_survey(
        &self,
        survey: &Survey,
        focus: Option<Stretch>,
    ) -> Result<Fit, Setback> {
        let picture =
            Picture::new(&survey.samples, &self.recording, self.marks.as_ref()).await;
        let mut camera = picture.perfect_camera(2.0 * survey.half_swing);

        // A first fit gives a first camera, and the free motion is sought through that.
        let mut first = first_fit(survey, usize::MAX).await;
        if !self.must_pass_unaided(&first) {
            if let Some(found) = Adjustment::fit(first.clone(), camera, &picture).await
            {
                (first, camera) = (found.estimate, found.camera);
            }
        }
        let samples = camera.rectify(&survey.samples).await;
        let mut first = first.with_samples(&samples);
        first.refit_states().await;
        // This is only a first fit, so its residuals may be twice the usual limit.
        check_residuals(&first, 2.0 * self.slack()).await?;
        self.report(0.15);

        let (mut estimate, mut releases) = self.free_motion(first, focus).await?;
        check_amplitude(&estimate)?;
        estimate.optimise(3, 0.0).await;
        self.keep_to_one_pace(&mut estimate, camera, &mut releases).await?;
        let cautions =
            self.look_elsewhere(&mut estimate, camera, &releases, focus).await?;
        self.report(0.35);

        // Over half a gentle swing a wrong model looks much like the right one, so gentle
        // motion is fitted again, and checked, in segments four times as long.
        let mut checked = estimate.clone();
        if estimate.amplitude() < GENTLE {
            for _ in 0..2 {
                checked.segments = merge_pairs(&checked.segments);
                checked.optimise(3, 0.0).await;
            }
        }
        if self.must_pass_unaided(&estimate) {
            check_residuals(&checked, 1.0).await?;
            let correlation = autocorrelation(&checked).await;
            let errors = Uncertainty::of(&mut checked, correlation).await.of_numbers();
            check_numbers(&checked, &errors, false, self.options)?;
        }
        let adjusted = Adjustment::fit(checked.clone(), camera, &picture).await;
        if let Some(found) = &adjusted {
            (checked, camera) = (found.estimate.clone(), found.camera);
        }
        let samples = camera.rectify(&survey.samples).await;
        let mut checked = checked.with_samples(&samples);
        checked.refit_states().await;
        let mut estimate = Estimate {
            parameters: checked.parameters,
            ..estimate.with_samples(&samples)
        };
        estimate.refit_states().await;
        check_residuals(&checked, self.slack()).await?;

        let correlation = autocorrelation(&checked).await;
        let mut errors = Uncertainty::of(&mut checked, correlation).await.of_numbers();
        let mut view = None;
        if let Some(mut found) = adjusted {
            let joint = Uncertainty::of(&mut found, correlation).await;
            errors.total = joint.of_numbers().total;
            view = Some(found.view(&joint));
        } else if !camera.is_perfect() {
            return Err(Refusal::Misfit.into());
        }
        check_numbers(&estimate, &errors, self.marks.is_some(), self.options)?;
        self.report(0.45);

        let middle = estimate.segments[estimate.segments.len() / 2].begins(&samples);
        let index = releases.partition_point(|release| release.to < middle);
        releases[index] = with_missed_frames(releases[index], &estimate, self.chosen());
        let fit = self.finish(estimate, errors.total, camera, releases[index]).await;
        Ok(Fit { releases, view, cautions, ..fit })
    }

    /// Draws the model over a stretch, forecasts it, and does the same for point masses.
    async fn finish(
        &self,
        mut estimate: Estimate<'_>,
        errors: [f64; 4],
        camera: Camera,
        stretch: Stretch,
    ) -> Fit {
        let Options { g, with_point_masses, .. } = self.options;
        let start = lasting_start(&estimate, stretch.from).await;
        let rectified = camera.rectify(&self.recording).await;
        let (model, residuals) = overlay(&estimate, &rectified, stretch.from).await;
        let angles = camera.distort(&model).await.iter().map(|row| row.theta).collect();
        drop(model);
        let inliers = inliers(&estimate).await;
        let predicted = forecasts(&estimate, &inliers).await;
        let rigid_arms = ModelFit::new(&estimate, g, errors, residuals, predicted);
        let forecaster = Forecaster::new(&estimate, &inliers, camera, &self.recording);
        self.report(0.6);

        let mut point_masses = None;
        if with_point_masses {
            refit_as_point_masses(&mut estimate).await;
            self.report(0.85);
            let correlation = autocorrelation(&estimate).await;
            let mut errors =
                Uncertainty::of(&mut estimate, correlation).await.of_numbers().total;
            errors[KAPPA] = 0.0;
            let (_, residuals) = overlay(&estimate, &rectified, stretch.from).await;
            let predicted = forecasts(&estimate, &inliers).await;
            point_masses =
                Some(ModelFit::new(&estimate, g, errors, residuals, predicted));
        }
        let (releases, view, cautions) = (vec![stretch], None, Vec::new());
        Fit {
            rigid_arms,
            point_masses,
            releases,
            stretch,
            start,
            view,
            cautions,
            angles,
            forecaster,
        }
    }

    /// A camera can make gentle angles fit even if they were read wrongly. So those must
    /// pass every check without one, before it may correct them.
    fn must_pass_unaided(&self, estimate: &Estimate) -> bool {
        self.marks.is_none() && estimate.amplitude() < GENTLE
    }

    /// How much wider than usual the limit on the residuals is. The limit is there to
    /// catch angles that were read wrongly, and marks that keep their distances were not.
    fn slack(&self) -> f64 {
        if self.marks.is_some() { 3.0 } else { 1.0 }
    }

    /// The release with the most motion, ready to be fitted, and the times of all releases.
    async fn free_motion<'a>(
        &self,
        first: Estimate<'a>,
        focus: Option<Stretch>,
    ) -> Result<(Estimate<'a>, Vec<Stretch>), Refusal> {
        let [slow, fast] = first.shooting().model.periods();
        let period = slow.min(4.0 * fast);
        let segments = split(first.samples, 0.5 * period).await;
        let mut all = Estimate { segments, ..first };
        all.shooting().initialise(&mut all.segments).await;
        self.report(0.25);

        let mut runs = free_runs(&all).await;
        let travel = |run: usize| {
            let counted = runs[run].iter().filter(|segment| {
                focus.is_none_or(|focus| focus.contains(segment.begins(all.samples)))
            });
            counted.map(|segment| segment.travel).sum::<f64>()
        };
        let best = (0..runs.len()).max_by(|&a, &b| travel(a).total_cmp(&travel(b)));
        let Some(best) = best.filter(|&best| travel(best) > 0.0) else {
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

    /// A small or brief change of pace does not end a release. If the clock of its slow part is known
    /// to be true, this cuts the release down to that part.
    async fn keep_to_one_pace(
        &self,
        estimate: &mut Estimate<'_>,
        camera: Camera,
        releases: &mut [Stretch],
    ) -> Result<(), Refusal> {
        let mut paces = change_of_pace(estimate).await;
        if paces.is_none() {
            paces = brief_pace(estimate, &camera.rectify(self.chosen()).await).await;
        }
        let Some((slow, ratio)) = paces else { return Ok(()) };
        if !self.options.is_slow_part_true {
            return Err(Refusal::TwoPaces { slow, ratio });
        }
        let samples = estimate.samples;
        estimate.segments.retain(|segment| slow.contains(segment.begins(samples)));
        if let [_, .., last] = &estimate.segments[..] {
            if !slow.contains(last.ends(samples)) {
                estimate.segments.pop();
            }
        }
        estimate.optimise(3, 0.0).await;
        releases[releases.partition_point(|release| release.to < slow.from)] = slow;
        Ok(())
    }

    /// What must be said of the motion that disagrees with the fitted release.
    async fn look_elsewhere(
        &self,
        estimate: &mut Estimate<'_>,
        camera: Camera,
        releases: &[Stretch],
        focus: Option<Stretch>,
    ) -> Result<Vec<Caution>, Setback> {
        let is_slowed = self.options.is_slow_part_true;
        let two_paces = |slow: Stretch, ratio| Setback {
            refusal: Refusal::TwoPaces { slow, ratio },
            better: is_slowed.then_some(slow),
        };
        let fitted = estimate.stretch();
        let mut cautions = Vec::new();
        for (stretch, verdict) in
            compare(estimate, self.chosen(), camera, releases).await
        {
            match verdict {
                Verdict::Slower(ratio) if ratio > 1.0 => {
                    return Err(two_paces(stretch, ratio));
                }
                Verdict::Slower(ratio) if !is_slowed => {
                    return Err(two_paces(fitted, 1.0 / ratio));
                }
                Verdict::Slower(ratio) => {
                    cautions.push(Caution::Faster { stretch, ratio: 1.0 / ratio });
                }
                Verdict::Cleaner if focus.is_none() => {
                    return Err(Setback {
                        refusal: Refusal::Misfit,
                        better: Some(stretch),
                    });
                }
                Verdict::Disagrees => cautions.push(Caution::LeftOut { stretch }),
                Verdict::Agrees | Verdict::Cleaner => {}
            }
        }
        Ok(cautions)
    }
}

/// Whether the angles, taken as degrees, are a pendulum's.
async fn fits_as_degrees(recording: &[Sample]) -> bool {
    let converted =
        |&Sample { t, theta }| Sample { t, theta: theta.map(f64::to_radians) };
    let samples: Vec<Sample> = recording.iter().map(converted).collect();
    let Ok(survey) = Survey::of(&samples, 10).await else { return false };
    survey.travel() > 0.04
        && check_residuals(&first_fit(&survey, 3).await, 0.5).await.is_ok()
}

/// Holds κ at 1, and fits the other parameters again, however poorly they then fit.
async fn refit_as_point_masses(estimate: &mut Estimate<'_>) {
    // At first the upper arm keeps its period, and the loss is widened to suit the change.
    let log_kappa = estimate.parameters[KAPPA];
    estimate.parameters[L1] -= log_kappa;
    estimate.parameters[KAPPA] = 0.0;
    estimate.bounds.hold(KAPPA, 0.0);
    estimate.scale = estimate.scale.map(|scale| scale.max(0.3 * log_kappa.abs()));
    estimate.optimise(8, 1e-4).await;
}
