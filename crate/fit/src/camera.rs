//! How a camera shows the pendulum's plane: a homography with radial distortion (Zhang,
//! 2000; Hartley and Zisserman, *Multiple View Geometry*), and a rolling shutter.
//!
//! Points are measured from the pivot as it was first estimated, in upper arms, with y
//! down. A point X of the plane is seen at
//!
//! ```text
//! o + Y + (kY + d)|Y|²,   where Y = AX / (1 + p·X)
//! ```
//!
//! o is the error in the pivot, A the foreshortening, p the perspective, and k the lens's
//! distortion. d allows for a lens that is not centred on the pivot. A is symmetric,
//! because a roll is the same as a zero error in both angles, which the model has.

use alloc::borrow::Cow;
use core::array::from_fn;

use libm::{acos, atan2, hypot, sincos};
use nalgebra::{Matrix2, SMatrix, SVector, Vector2};
use serde::Serialize;

use crate::Sample;
use crate::statistics::wrap;
use crate::task::yield_sometimes;

pub type Point = Vector2<f64>;

/// What is fitted, at the indices below. All are zero for a perfect view.
pub type Settings = SVector<f64, SETTINGS>;
pub const SETTINGS: usize = 16;
const PIVOT: usize = 0;
/// A − I is a multiple of I, and two shears.
const ZOOM: usize = 2;
pub const SHEAR: usize = 3;
const PERSPECTIVE: usize = 5;
const LENS: usize = 7;
const LENS_CENTRE: usize = 8;
/// The error in the distance from the elbow to the tip.
const TIP: usize = 10;
/// The tip's mark is nearer the camera than the elbow's, which shifts and enlarges it.
const PARALLAX: usize = 11;
const NEARER: usize = 13;
/// How much later a point is exposed for each upper arm across the picture, in `beat`s.
const SHUTTER: usize = 14;

/// The standard deviation of each setting among ordinary films: from a few arms away, up
/// to about 30° off square, with a lens that distorts by a few percent, and a shutter that
/// takes about 10 ms. These priors matter only where the motion leaves a setting open.
pub fn priors(pivot_error: f64, tip_error: f64) -> Settings {
    let mut all = Settings::zeros();
    for (first, count, deviation) in [
        (PIVOT, 2, pivot_error),
        (ZOOM, 1, 0.3),
        (SHEAR, 2, 0.04),
        (PERSPECTIVE, 2, 0.06),
        (LENS, 1, 0.005),
        (LENS_CENTRE, 2, 0.003),
        (TIP, 1, tip_error),
        (PARALLAX, 2, 0.02),
        (NEARER, 1, 0.02),
        (SHUTTER, 2, 0.003),
    ] {
        all.rows_mut(first, count).fill(deviation);
    }
    all
}

#[derive(Clone, Copy, Debug)]
pub struct Camera {
    pub settings: Settings,
    /// The first estimate of the distance from the elbow to the tip.
    pub tip: f64,
    /// About one period of the pendulum, which stands in for the second because the
    /// clock may be wrong, s.
    pub beat: f64,
}

/// Where a point is seen, and the derivatives of that.
pub struct Image {
    pub at: Point,
    pub by_angles: Matrix2<f64>,
    pub by_settings: SMatrix<f64, 2, SETTINGS>,
}

/// The direction of an arm at this angle.
pub fn direction(angle: f64) -> Point {
    let (sin, cos) = sincos(angle);
    Point::new(sin, cos)
}

/// The derivative of a vector by its angle.
pub fn turned(arm: Point) -> Point {
    Point::new(arm.y, -arm.x)
}

impl Camera {
    fn pair(&self, first: usize) -> Point {
        self.settings.fixed_rows::<2>(first).into()
    }

    fn foreshortening(&self) -> Matrix2<f64> {
        let (zoom, shear) = (1.0 + self.settings[ZOOM], self.pair(SHEAR));
        Matrix2::new(zoom + shear.x, shear.y, shear.y, zoom - shear.x)
    }

    /// The elbow and the tip, for arms at these angles and speeds.
    #[inline(always)]
    pub fn images(&self, theta: [f64; 2], omega: [f64; 2]) -> [Image; 2] {
        let [upper, lower] = theta.map(direction);
        let (near, tip) = (1.0 + self.settings[NEARER], self.tip + self.settings[TIP]);
        let omega = Vector2::from(omega);

        let by_angles = Matrix2::from_columns(&[turned(upper), Point::zeros()]);
        let (elbow, _) = self.image(upper, by_angles, omega);

        let arms = [upper * near, lower * tip];
        let by_angles = Matrix2::from_columns(&arms.map(turned));
        let place = arms[0] + arms[1] + self.pair(PARALLAX);
        let (mut tip, by_place) = self.image(place, by_angles, omega);
        tip.by_settings.set_column(TIP, &(by_place * lower));
        tip.by_settings.set_column(NEARER, &(by_place * upper));
        tip.by_settings.fixed_columns_mut::<2>(PARALLAX).copy_from(&by_place);
        [elbow, tip]
    }

    /// The image of one point, and its derivative by the point's place in the plane. The
    /// shutter's small effect on the other derivatives is left out.
    #[inline(always)]
    fn image(
        &self,
        place: Point,
        by_angles: Matrix2<f64>,
        omega: Vector2<f64>,
    ) -> (Image, Matrix2<f64>) {
        let (a, p, k) =
            (self.foreshortening(), self.pair(PERSPECTIVE), self.settings[LENS]);
        let velocity = by_angles * omega * self.beat;
        let x = place + velocity * self.pair(SHUTTER).dot(&place);
        let nearness = 1.0 / (1.0 + p.dot(&x));
        let y = a * x * nearness;
        let (r2, bend) = (y.norm_squared(), y * k + self.pair(LENS_CENTRE));

        let identity = Matrix2::identity();
        let lens = identity * (1.0 + k * r2) + bend * y.transpose() * 2.0;
        let by_place = lens * (a - y * p.transpose()) * nearness;
        let mut by_settings = SMatrix::<f64, 2, SETTINGS>::zeros();
        let shears = Matrix2::new(x.x, x.y, -x.y, x.x);
        for (first, columns) in [
            (PIVOT, identity),
            (SHEAR, lens * shears * nearness),
            (PERSPECTIVE, lens * y * x.transpose() * -nearness),
            (LENS_CENTRE, identity * r2),
            (SHUTTER, by_place * velocity * place.transpose()),
        ] {
            by_settings.fixed_columns_mut::<2>(first).copy_from(&columns);
        }
        by_settings.set_column(ZOOM, &(lens * x * nearness));
        by_settings.set_column(LENS, &(y * r2));
        let at = self.pair(PIVOT) + y + bend * r2;
        (Image { at, by_angles: by_place * by_angles, by_settings }, by_place)
    }

    /// How much each angle is changed by being measured in the picture, rad.
    fn distortion(&self, theta: [f64; 2], omega: [f64; 2]) -> [f64; 2] {
        let [elbow, tip] = self.images(theta, omega).map(|image| image.at);
        let arms = [elbow, tip - elbow];
        from_fn(|arm| wrap(atan2(arms[arm].x, arms[arm].y) - theta[arm]))
    }

    /// The angles in the picture, for these in the pendulum's plane.
    pub async fn distort<'a>(&self, samples: &'a [Sample]) -> Cow<'a, [Sample]> {
        self.convert(samples, |theta, omega| {
            let change = self.distortion(theta, omega);
            from_fn(|arm| theta[arm] + change[arm])
        })
        .await
    }

    /// The angles in the pendulum's plane, by fixed-point iteration from those seen.
    pub async fn rectify<'a>(&self, samples: &'a [Sample]) -> Cow<'a, [Sample]> {
        self.convert(samples, |seen, omega| {
            (0..5).fold(seen, |theta, _| {
                let change = self.distortion(theta, omega);
                from_fn(|arm| seen[arm] - change[arm])
            })
        })
        .await
    }

    async fn convert<'a>(
        &self,
        samples: &'a [Sample],
        convert: impl Fn([f64; 2], [f64; 2]) -> [f64; 2],
    ) -> Cow<'a, [Sample]> {
        if self.is_perfect() {
            return Cow::Borrowed(samples);
        }
        let mut converted = samples.to_vec();
        for (row, sample) in converted.iter_mut().enumerate() {
            // One arm may be missed, and the other must not become NaN because of it.
            let theta = sample.theta.map(|at| if at.is_nan() { 0.0 } else { at });
            let changed = convert(theta, speeds(samples, row));
            (0..2).for_each(|arm| sample.theta[arm] += changed[arm] - theta[arm]);
            yield_sometimes(row).await;
        }
        Cow::Owned(converted)
    }

    pub fn is_perfect(&self) -> bool {
        self.settings == Settings::zeros()
    }

    /// The upper arm's length in the picture, in the direction that is not foreshortened.
    pub fn upper_arm(&self) -> f64 {
        1.0 + self.settings[ZOOM] + self.pair(SHEAR).norm()
    }

    /// A slant shortens one direction by its cosine. `errors` are those of the shears.
    pub fn slant(&self, errors: [f64; 2]) -> Slant {
        let (zoom, shear) = (1.0 + self.settings[ZOOM], self.pair(SHEAR).norm());
        let margin = 2.0 * hypot(errors[0], errors[1]);
        let [least, value, most] = [shear - margin, shear, shear + margin]
            .map(|shear| shear.clamp(0.0, zoom))
            .map(|shear| acos((zoom - shear) / (zoom + shear)));
        Slant { value, least, most }
    }
}

/// How far off square the camera was, rad. A small slant changes the picture very little,
/// so its uncertainty is lopsided, and is given as an interval of about 95%.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Slant {
    /// The best estimate.
    pub value: f64,
    /// Zero if the camera may have been square on.
    pub least: f64,
    /// The other end of the interval.
    pub most: f64,
}

/// Rough speeds at one row: the smaller of the slopes on its two sides, because an outlier
/// makes one of them large.
fn speeds(samples: &[Sample], row: usize) -> [f64; 2] {
    let nearby = &samples[row.saturating_sub(1)..samples.len().min(row + 2)];
    from_fn(|arm| {
        let slope = |s: &[Sample]| s[1].turn_since(&s[0], arm) / (s[1].t - s[0].t);
        let slopes = nearby.windows(2).map(slope).filter(|slope| slope.is_finite());
        slopes.min_by(|a, b| a.abs().total_cmp(&b.abs())).unwrap_or(0.0)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_derivatives_agree_with_finite_differences() {
        let mut settings =
            priors(0.1, 0.3).map_with_location(|i, _, x| x * (1.0 - 0.2 * i as f64));
        settings.rows_mut(SHUTTER, 2).fill(0.0);
        let images = |nudge: SVector<f64, { SETTINGS + 2 }>| {
            let settings = settings + nudge.fixed_rows::<SETTINGS>(2);
            Camera { settings, tip: 0.8, beat: 1.1 }
                .images([0.7 + nudge[0], -2.0 + nudge[1]], [3.0, -5.0])
        };
        for (point, image) in images(SVector::zeros()).iter().enumerate() {
            let columns = image.by_angles.column_iter().map(|c| c.into_owned());
            let others = image.by_settings.column_iter().map(|c| c.into_owned());
            for (k, derivative) in columns.chain(others).enumerate() {
                let nudged = |by| images(SVector::ith(k, by))[point].at;
                let difference = (nudged(1e-6) - nudged(-1e-6)) / 2e-6;
                assert!((difference - derivative).norm() < 1e-7, "{point}, {k}");
            }
        }
    }
}
