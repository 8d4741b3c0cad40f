//! Fits the camera together with the pendulum: a bundle adjustment (Triggs and others,
//! 2000). The model's elbow and tip are projected into the picture, and compared there with
//! what was measured. So whatever is unknown about the camera widens each uncertainty.

use alloc::vec::Vec;
use core::array::from_fn;

use libm::{atan2, log};
use nalgebra::{SVector, Vector2};

use crate::bounds::Bounds;
use crate::camera::{
    Camera, Image, Point, SETTINGS, SHEAR, Settings, direction, priors, turned,
};
use crate::estimate::Estimate;
use crate::least_squares::NormalEquations;
use crate::model::{PARAMETERS, UNKNOWNS};
use crate::optimiser::{Linearisation, Problem, levenberg_marquardt};
use crate::segment::{CAUCHY, Scale, Segment, is_steady, robust_scale};
use crate::statistics::{median, spread_over, square, subsample};
use crate::task::{yield_now, yield_sometimes};
use crate::uncertainty::{Uncertainty, autocorrelation};
use crate::{Marks, Sample, View};

/// The pendulum's parameters, and then the camera's.
pub const JOINT: usize = PARAMETERS + SETTINGS;
const JOINT_UNKNOWNS: usize = 4 + JOINT;

/// How far from the true pivot an angle's origin, or a tracked pivot, may be, in arms.
const PIVOT_ERROR: f64 = 0.02;
/// The same for the centre of the elbow's circle, which a short arc hardly determines.
const CENTRE_ERROR: f64 = 0.3;
/// A usual lower arm, in upper arms. It hardly affects the angles in a picture.
const USUAL_TIP: f64 = 0.8;
/// How far the lower arm may be from its first estimate, where there are marks to measure
/// it by. Where there are none it is all but held: a very short one, with a little
/// parallax, would mimic a second angle that was read wrongly.
const TIP_ERROR: f64 = 0.3;
const USUAL_TIP_ERROR: f64 = 0.03;
/// No setting goes further than this many of its prior's standard deviations.
const MAX_DEVIATIONS: f64 = 8.0;
/// Chance alone lets a camera lower the χ² of angles by this much once in a thousand fits.
const SIGNIFICANT: f64 = 30.0;
/// A camera must also explain this much of what is not noise in their residuals.
const MIN_EXPLAINED: f64 = 0.5;

/// What was measured in each sample.
pub struct Picture {
    /// The upper and the lower arm, as vectors.
    arms: Vec<[Point; 2]>,
    /// The upper arm's usual length in the marks' own unit, if there are marks. Otherwise
    /// only the arms' directions are known.
    unit: Option<f64>,
    tip: f64,
    priors: Settings,
}

impl Picture {
    /// `samples` are some of the `recording`'s, which has a row for each of the `marks`.
    pub async fn new(
        samples: &[Sample],
        recording: &[Sample],
        marks: Option<&Marks>,
    ) -> Self {
        let usual = |arm: usize| {
            let lengths = &marks?.lengths;
            Some(median(subsample(lengths.len(), |row| lengths[row][arm])))
        };
        let unit = usual(0);
        let mut arms = Vec::with_capacity(samples.len());
        for (index, sample) in samples.iter().enumerate() {
            let first = recording.partition_point(|other| other.t < sample.t);
            let row =
                (first..).find(|&row| recording[row].is_complete()).unwrap_or(first);
            let lengths = marks.zip(unit).map_or([1.0; 2], |(marks, unit)| {
                marks.lengths[row].map(|length| length / unit)
            });
            arms.push(from_fn(|arm| direction(sample.theta[arm]) * lengths[arm]));
            yield_sometimes(index).await;
        }
        let tip = usual(1).zip(unit).map_or(USUAL_TIP, |(lower, upper)| lower / upper);
        let is_centre = marks.is_some_and(|marks| !marks.has_pivot);
        let priors = priors(
            if is_centre { CENTRE_ERROR } else { PIVOT_ERROR },
            if marks.is_some() { TIP_ERROR } else { USUAL_TIP_ERROR },
        );
        Self { arms, unit, tip, priors }
    }

    /// A camera that changes nothing, for a pendulum with about this period.
    pub fn perfect_camera(&self, period: f64) -> Camera {
        Camera { settings: Settings::zeros(), tip: self.tip, beat: period }
    }
}

/// One measured number: of the elbow or upper arm (0), or of the tip or lower arm (1).
struct Observation<const N: usize> {
    arm: usize,
    residual: f64,
    gradient: SVector<f64, N>,
}

#[derive(Clone)]
pub struct Adjustment<'a> {
    pub estimate: Estimate<'a>,
    pub camera: Camera,
    picture: &'a Picture,
    /// Of the points' coordinates or, if there are none, of the angles.
    scale: Scale,
}

impl<'a> Adjustment<'a> {
    /// Improves an estimate, and the camera by which its samples were rectified.
    ///
    /// Angles may come from encoders, and a camera that was never there would only widen
    /// their uncertainties. So this is `None` for angles that show no sign of one.
    pub async fn fit(
        estimate: Estimate<'a>,
        camera: Camera,
        picture: &'a Picture,
    ) -> Option<Self> {
        let mut this = Self { scale: estimate.scale, estimate, camera, picture };
        let is_in_doubt = picture.unit.is_none() && camera.is_perfect();
        if is_in_doubt && !this.improves_the_fit().await {
            return None;
        }
        this.update_scale().await;
        for _ in 0..6 {
            let has_converged = levenberg_marquardt(&mut this, 1e-4).await;
            let before = this.scale;
            this.update_scale().await;
            if has_converged && is_steady(before, this.scale) {
                break;
            }
        }
        // A camera that nobody has would be making up for a file that was read wrongly.
        let deviations = this.camera.settings.component_div(&picture.priors);
        (picture.unit.is_some() || deviations.amax() < 4.0).then_some(this)
    }

    /// What a person would want to know of the camera.
    pub fn view(&self, errors: &Uncertainty<JOINT>) -> View {
        let slant =
            self.camera.slant([0, 1].map(|i| errors.total[PARAMETERS + SHEAR + i]));
        View {
            slant,
            upper_arm: self.picture.unit.map(|unit| unit * self.camera.upper_arm()),
        }
    }

    /// Rao's score test: by how much one step would lower the loss.
    async fn improves_the_fit(&mut self) -> bool {
        let systematic = autocorrelation(&self.estimate).await;
        let linear = self.linearise().await;
        let needed = SIGNIFICANT.max(MIN_EXPLAINED * systematic * linear.loss);
        linear.step(self, 0.0).is_some_and(|(_, fall)| fall > needed)
    }

    /// Visits each measurement in a segment, with its gradient by the first `M` of the
    /// motion's unknowns and then the camera's: `N` in all.
    fn observe<const M: usize, const N: usize>(
        &self,
        segment: &Segment,
        mut visit: impl FnMut(Observation<N>),
    ) {
        let (shooting, samples) = (self.estimate.shooting(), self.estimate.samples);
        let (mut flow, begins) = (shooting.flow::<M>(segment), segment.begins(samples));
        for row in segment.rows.clone() {
            let time = samples[row].t - begins;
            let [upper, lower] = flow.gradients_at(time);
            let [elbow, tip] =
                self.camera.images([upper.0, lower.0], flow.speeds_at(time));
            // The gradient of an image's component along some direction.
            let along = |image: &Image, direction: Point| {
                let by_angles = image.by_angles.tr_mul(&direction);
                let by_motion = upper.1 * by_angles[0] + lower.1 * by_angles[1];
                let by_settings = image.by_settings.tr_mul(&direction);
                SVector::<f64, N>::from_fn(|i, _| {
                    if i < M { by_motion[i] } else { by_settings[i - M] }
                })
            };

            let seen = self.picture.arms[row];
            if self.picture.unit.is_some() {
                let points = [(&elbow, seen[0]), (&tip, seen[0] + seen[1])];
                for (arm, (image, point)) in points.into_iter().enumerate() {
                    for axis in [Vector2::x(), Vector2::y()] {
                        let residual = (point - image.at).dot(&axis);
                        visit(Observation {
                            arm,
                            residual,
                            gradient: along(image, axis),
                        });
                    }
                }
                continue;
            }
            for (arm, model) in [elbow.at, tip.at - elbow.at].into_iter().enumerate() {
                let residual = atan2(seen[arm].perp(&model), seen[arm].dot(&model));
                let across = turned(model) / model.norm_squared();
                let mut gradient = along(&elbow, across);
                if arm == 1 {
                    gradient = along(&tip, across) - gradient;
                }
                visit(Observation { arm, residual, gradient });
            }
        }
    }

    async fn update_scale(&mut self) {
        let (mut residuals, mut unknowns) = ([Vec::new(), Vec::new()], 2.0);
        for index in spread_over(self.estimate.segments.len(), 100) {
            self.observe::<0, 0>(&self.estimate.segments[index], |each| {
                residuals[each.arm].push(each.residual);
            });
            unknowns += 2.0;
            yield_now().await;
        }
        self.scale = robust_scale(residuals, unknowns);
    }
}

fn joined(pendulum: SVector<f64, PARAMETERS>, camera: Settings) -> SVector<f64, JOINT> {
    SVector::from_iterator(pendulum.iter().chain(&camera).copied())
}

impl Problem<JOINT> for Adjustment<'_> {
    fn parameters(&self) -> SVector<f64, JOINT> {
        joined(self.estimate.parameters, self.camera.settings)
    }

    fn bounds(&self) -> Bounds<JOINT> {
        let Bounds { min, max } = self.estimate.bounds;
        let limits = self.picture.priors * MAX_DEVIATIONS;
        Bounds { min: joined(min, -limits), max: joined(max, limits) }
    }

    fn segments(&self) -> &[Segment] {
        &self.estimate.segments
    }

    fn move_to(&mut self, parameters: SVector<f64, JOINT>) -> &mut [Segment] {
        self.camera.settings = parameters.fixed_rows::<SETTINGS>(PARAMETERS).into();
        self.estimate.move_to(parameters.fixed_rows::<PARAMETERS>(0).into())
    }

    async fn linearise(&mut self) -> Linearisation<JOINT> {
        let mut linear = Linearisation::new(self.estimate.segments.len());
        for (i, deviation) in self.picture.priors.iter().enumerate() {
            let (setting, weight) = (self.camera.settings[i], 1.0 / square(*deviation));
            linear.prior.observe(&SVector::ith(PARAMETERS + i, 1.0), -setting, weight);
            linear.loss += weight * square(setting);
        }
        let precision = self.scale.map(|scale| 1.0 / square(scale));
        for index in 0..self.estimate.segments.len() {
            yield_now().await;
            let mut equations = NormalEquations::<JOINT_UNKNOWNS>::new();
            self.observe::<UNKNOWNS, JOINT_UNKNOWNS>(
                &self.estimate.segments[index],
                |Observation { arm, residual, gradient }| {
                    // A trajectory that blew up counts as one arm out.
                    let error = square(residual).min(1.0) * precision[arm];
                    let factor = 1.0 + error / square(CAUCHY);
                    linear.loss += square(CAUCHY) * log(factor);
                    equations.observe(&gradient, residual, precision[arm] / factor);
                },
            );
            // The state is nearly right already, so one step of Gauss–Newton refines it.
            if let Some((step, fall)) = linear.add(index, &equations) {
                self.estimate.segments[index].start += step;
                linear.loss -= fall;
            }
        }
        linear
    }
}
