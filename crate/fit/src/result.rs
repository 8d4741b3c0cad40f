//! What a fit finds.

use alloc::vec;
use alloc::vec::Vec;
use core::array::from_fn;

use libm::{exp, sqrt};
use pendulum_physics::State;
use serde::{Deserialize, Serialize};

use crate::estimate::Estimate;
use crate::flow::Flow;
use crate::forecast::median_forecast;
use crate::model::{DRY, KAPPA, L1, L2, MU, VISCOUS, ZERO};
use crate::segment::Segment;
use crate::statistics::{square, wrap};
use crate::task::{yield_now, yield_sometimes};
use crate::{Forecast, Forecaster, Sample, Slant};

/// The model, fitted to a recording.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Fit {
    /// The best pendulum of rigid arms.
    pub rigid_arms: ModelFit,
    /// The best pendulum with κ = 1, on the same stretch, if it was asked for.
    pub point_masses: Option<ModelFit>,
    /// Each stretch of free motion.
    pub releases: Vec<Stretch>,
    /// The release that was fitted.
    pub stretch: Stretch,
    /// The initial state from which one trajectory follows the stretch for longest.
    #[serde(with = "StateFields")]
    pub start: State,
    /// The camera, if the recording has marks or its angles show a slant.
    pub view: Option<View>,
    /// What must be said with the numbers.
    pub cautions: Vec<Caution>,
    /// The model's angles at each sample as they would be measured, and on the same turn as
    /// the measured ones. NaN outside the stretch.
    #[serde(skip)]
    pub angles: Vec<[f64; 2]>,
    /// Forecasts from any moment of the stretch.
    #[serde(skip)]
    pub forecaster: Forecaster,
}

/// What was found out about the camera.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct View {
    /// How far off square it was.
    pub slant: Slant,
    /// From the pivot to the elbow, in the unit of the marks and without the slant.
    pub upper_arm: Option<f64>,
}

/// Swings that disagree with the fitted release.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "key", rename_all = "camelCase")]
#[non_exhaustive]
pub enum Caution {
    /// The fitted pendulum does not describe them.
    LeftOut {
        /// When they are.
        stretch: Stretch,
    },
    /// They are the same pendulum's, at a faster pace.
    Faster {
        /// When they are.
        stretch: Stretch,
        /// How many times as fast.
        ratio: f64,
    },
}

#[derive(Serialize)]
#[serde(remote = "State")]
struct StateFields {
    theta1: f64,
    theta2: f64,
    omega1: f64,
    omega2: f64,
}

/// One kind of pendulum, fitted.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct ModelFit {
    /// The pendulum.
    pub numbers: FourNumbers,
    /// The standard error of each number. It assumes that the clock and g are right.
    pub uncertainty: FourNumbers,
    /// The upper arm's friction at the pivot, and its zero error.
    pub upper: Arm,
    /// The lower arm's friction at the elbow, and its zero error.
    pub lower: Arm,
    /// The root mean square of the residuals, without the outliers, rad.
    pub rms: f64,
    /// The fraction of the measured angles that are outliers.
    pub outliers: f64,
    /// In order of time. A short stretch has none.
    pub forecasts: Vec<Forecast>,
    /// The forecast with the median horizon.
    pub median_forecast: Option<Forecast>,
}

/// All that angles alone can determine, besides friction. They cannot give a mass.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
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

/// An arm's friction and zero error.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Arm {
    /// Its joint's viscous friction, over the inertia that the joint carries, 1/s.
    pub viscous: f64,
    /// The same for dry friction, rad/s². The split between the two is unreliable.
    pub dry: f64,
    /// What its angle reads when it hangs straight down, rad.
    pub zero: f64,
}

/// An interval on the recording's clock, with both its ends.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stretch {
    /// When it begins, s.
    pub from: f64,
    /// When it ends, s.
    pub to: f64,
}

impl Stretch {
    pub(crate) const ALL: Self = Self { from: f64::NEG_INFINITY, to: f64::INFINITY };

    /// From the first of some segments to the last.
    pub(crate) fn of(segments: &[Segment], samples: &[Sample]) -> Self {
        let (first, last) = (&segments[0], &segments[segments.len() - 1]);
        Self { from: first.begins(samples), to: last.ends(samples) }
    }

    pub(crate) fn seconds(self) -> f64 {
        self.to - self.from
    }

    pub(crate) fn contains(self, time: f64) -> bool {
        (self.from..=self.to).contains(&time)
    }

    pub(crate) fn select(self, samples: &[Sample]) -> &[Sample] {
        let rest = &samples[samples.partition_point(|sample| sample.t < self.from)..];
        &rest[..rest.partition_point(|sample| sample.t <= self.to)]
    }
}

impl ModelFit {
    pub(crate) fn new(
        Estimate { parameters: x, .. }: &Estimate,
        g: f64,
        relative_errors: [f64; 4],
        Residuals { rms, outliers }: Residuals,
        forecasts: Vec<Forecast>,
    ) -> Self {
        let four = |[l1, l2, mu, kappa]: [f64; 4]| FourNumbers { l1, l2, mu, kappa };
        let values = [g * exp(x[L1]), g * exp(x[L2]), exp(x[MU]), exp(x[KAPPA])];
        let arm = |i: usize| Arm {
            viscous: x[VISCOUS + i],
            dry: x[DRY + i],
            zero: x[ZERO + i],
        };
        Self {
            numbers: four(values),
            uncertainty: four(from_fn(|i| values[i] * relative_errors[i])),
            upper: arm(0),
            lower: arm(1),
            rms,
            outliers,
            median_forecast: median_forecast(&forecasts),
            forecasts,
        }
    }
}

/// A residual is an outlier beyond five standard deviations, but never within a degree.
fn outlier_limits(estimate: &Estimate) -> [f64; 2] {
    estimate.scale.map(|scale| (5.0 * scale).max(1f64.to_radians()))
}

/// For each of the estimate's samples, whether it is in a segment and is no outlier.
pub async fn inliers(estimate: &Estimate<'_>) -> Vec<bool> {
    let (shooting, limits) = (estimate.shooting(), outlier_limits(estimate));
    let mut all = vec![false; estimate.samples.len()];
    for segment in &estimate.segments {
        all[segment.rows.clone()].copy_from_slice(&shooting.inliers(segment, limits));
        yield_now().await;
    }
    all
}

/// If only a few missed frames come before a release, it begins with them.
pub fn with_missed_frames(
    release: Stretch,
    estimate: &Estimate,
    recording: &[Sample],
) -> Stretch {
    let (first, earliest) = (&estimate.segments[..1], recording[0].t);
    let span = Stretch::of(first, estimate.samples).seconds();
    let is_at_once = first[0].rows.start == 0 && release.from - earliest < 0.3 * span;
    if is_at_once { Stretch { from: earliest, ..release } } else { release }
}

/// The state at `time`, fitted to as many segments as one trajectory can follow.
pub async fn lasting_start(estimate: &Estimate<'_>, time: f64) -> State {
    let limits = estimate.scale.map(|scale| (3.0 * scale).max(1f64.to_radians()));
    let mut precise = estimate.shooting().with_scale(limits);
    precise.model = precise.model.with_short_steps();
    let strict = precise.with_scale(limits.map(|limit| limit / 3.0));
    let mut run = estimate.segments[0].clone();
    for next in estimate.segments[1..].iter().take(12) {
        let mut longer = Segment { rows: run.rows.start..next.rows.end, ..run };
        for _ in 0..4 {
            precise.refine(&mut longer, 1);
            yield_now().await;
        }
        if !run.adjoins(next) || strict.fits_poorly(&longer) {
            break;
        }
        run = longer;
    }
    let [theta1, theta2, omega1, omega2] =
        estimate.shooting().state_at(&run, time).into();
    let theta1 = wrap(theta1 - estimate.parameters[ZERO]);
    let theta2 = wrap(theta2 - estimate.parameters[ZERO + 1]);
    State { theta1, theta2, omega1, omega2 }
}

/// A summary of the residuals, with the fields of [`ModelFit`].
pub struct Residuals {
    rms: f64,
    outliers: f64,
}

/// The model at every sample of the recording from the time `from` on, including the
/// samples that the fit thinned out.
pub async fn overlay(
    estimate: &Estimate<'_>,
    recording: &[Sample],
    from: f64,
) -> (Vec<Sample>, Residuals) {
    let Estimate { segments, samples, .. } = estimate;
    let (shooting, limits) = (estimate.shooting(), outlier_limits(estimate));
    let unknown = |&Sample { t, .. }| Sample { t, theta: [f64::NAN; 2] };
    let mut angles: Vec<Sample> = recording.iter().map(unknown).collect();
    let (mut sum, mut inliers, mut outliers) = (0.0, 0.0, 0.0);
    let mut latest = [0.0; 2];
    for (index, segment) in segments.iter().enumerate() {
        let begins = if index == 0 { from } else { segment.begins(samples) };
        let ends = segment.ends(samples);
        let next = segments.get(index + 1).map(|next| next.begins(samples));
        // A segment runs on to the next one, but not far into a gap.
        let covers =
            |t| next.map_or(t <= ends, |next| t < next && t - ends < ends - begins);
        let start = shooting.state_at(segment, begins);
        let mut flow = Flow::new(&shooting.model, start, ends - begins);
        let first = recording.partition_point(|sample| sample.t < begins);
        for row in (first..recording.len()).take_while(|&row| covers(recording[row].t))
        {
            yield_sometimes(row).await;
            let Sample { t, theta } = recording[row];
            for (arm, model) in flow.angles_at(t - begins).into_iter().enumerate() {
                let is_measured = theta[arm].is_finite();
                let near = if is_measured { theta[arm] } else { latest[arm] };
                if model.is_finite() {
                    latest[arm] = near - wrap(near - model);
                }
                let residual = wrap(theta[arm] - model);
                if residual.abs() < limits[arm] {
                    (sum, inliers) = (sum + square(residual), inliers + 1.0);
                } else if is_measured {
                    outliers += 1.0;
                }
            }
            angles[row].theta = latest;
        }
        yield_now().await;
    }
    let (rms, outliers) = (sqrt(sum / inliers), outliers / (outliers + inliers));
    (angles, Residuals { rms, outliers })
}
