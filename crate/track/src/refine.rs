//! Moves the joints until the drawn arms match a frame, by Gauss–Newton with the robust
//! loss of Geman and McClure.

use nalgebra::{SMatrix, SVector};
use pendulum_physics::task::yield_now;

use crate::geometry::Point;
use crate::image::{Colour, Image, energy};
use crate::pose::{Pose, SHARP};
use crate::rig::Rig;
use crate::sprite::{added, opacity};

/// A frame's own unknowns: three joints, and then four blurs.
const OWN: usize = 10;
const BLUR: usize = 6;
/// What all frames share: the pivot's usual place, the usual lengths, and how far along its
/// arm each sprite is misplaced at the pivot, at the upper's elbow and at the lower's.
const SHARED: usize = 7;
const PIVOT: usize = OWN;
const LENGTHS: usize = OWN + 2;
const SLIDES: usize = OWN + 4;
const ALL: usize = OWN + SHARED;
type Row = SVector<f32, ALL>;

/// The loss levels off at a residual of about this fraction of the contrast.
const OUTLIER: f32 = 0.6;
/// A pixel's error, over the contrast. It is large, since neighbours share their errors.
const ERROR: f32 = 0.2;
/// How much an arm's length in the picture may vary, as a fraction.
const STRETCH: f32 = 0.025;

const MAX_STEPS: usize = 12;

/// How well a pose matches a frame.
#[derive(Clone, Copy, Debug)]
pub struct Match {
    pub pose: Pose,
    /// By how much the arms lower the loss, in pixels.
    pub gain: f32,
    /// For each arm, by how much it lowers the loss if the other is already drawn.
    pub found: [f32; 2],
    /// What `found` would be if the frame were just as drawn.
    pub expected: [f32; 2],
}

impl Match {
    /// From about 1 for an arm that looks as it should, to 0 or less for one that is not there.
    pub fn quality(&self, arm: usize) -> f32 {
        self.found[arm] / (self.expected[arm] + 1.0)
    }
}

/// The normal equations for one arm: for moving it along, for moving it across and for
/// blurring it, each at its root and then at its end. The lanes are added up last.
#[derive(Default)]
struct Sums {
    products: [[Colour; 6]; 6],
    residuals: [Colour; 6],
}

impl Sums {
    /// A change at either end fades linearly toward the other, and a change across turns the arm.
    #[inline(always)]
    fn add(
        &mut self,
        [along, across, blur]: [Colour; 3],
        place: Point,
        residual: Colour,
        weight: f32,
    ) {
        let (end, turn) = (Colour::splat(place.x), along * place.y);
        let (along_end, across_end, blur_end) =
            (along * end, across * end - turn, blur * end);
        let slopes = [
            along - along_end,
            along_end,
            across - across_end,
            across_end,
            blur - blur_end,
            blur_end,
        ];
        for i in 0..6 {
            let weighted = slopes[i] * weight;
            (0..i + 1).for_each(|j| self.products[i][j] += weighted * slopes[j]);
            self.residuals[i] += weighted * residual;
        }
    }

    fn equations(&self) -> (SMatrix<f32, 6, 6>, SVector<f32, 6>) {
        let matrix =
            SMatrix::from_fn(|i, j| self.products[i.max(j)][i.min(j)].reduce_add());
        (matrix, self.residuals.map(Colour::reduce_add).into())
    }
}

/// The normal equations of one frame.
struct Equations {
    matrix: SMatrix<f32, ALL, ALL>,
    gradient: Row,
}

impl Equations {
    /// A prior: this combination of the unknowns should change by `wanted`, give or take.
    fn expect(&mut self, terms: &[(usize, f32)], wanted: f32, deviation: f32) {
        for &(i, a) in terms {
            self.gradient[i] += a * wanted / deviation.powi(2);
            terms
                .iter()
                .for_each(|&(j, b)| self.matrix[(i, j)] += a * b / deviation.powi(2));
        }
    }

    /// The inverse of the block for the frame's own unknowns.
    fn own_inverse(&self) -> Option<SMatrix<f32, OWN, OWN>> {
        Some(
            self.matrix.fixed_view::<OWN, OWN>(0, 0).into_owned().cholesky()?.inverse(),
        )
    }
}

impl Rig {
    /// Compares a pose with a frame, and says how the comparison changes with the pose.
    fn linearise(&self, pose: &Pose, image: &Image) -> (Match, Equations) {
        let scale = (OUTLIER * self.contrast).powi(2);
        // One less the loss, for each of four differences.
        let likeness = |differences: [Colour; 4]| {
            Colour::splat(scale)
                / (Colour::transpose(differences.map(|d| d * d))[..3]
                    .iter()
                    .sum::<Colour>()
                    + scale)
        };
        let mut sums: [Sums; 2] = Default::default();
        let (mut gain, mut parts) = (0.0, Colour::ZERO);
        self.draw(pose, image, |pixel| {
            let [behind, drawn] = pixel.layers();
            let residual = pixel.seen - drawn;
            let in_front = pixel.dabs[1].map_or(Colour::ZERO, |(dab, _)| dab.paint);
            let without = [pixel.backdrop + added(in_front, pixel.backdrop), behind];
            let fit = scale / (scale + energy(residual));
            gain += fit - scale / (scale + energy(pixel.seen - pixel.backdrop));
            let others = [
                pixel.seen - without[0],
                pixel.seen - without[1],
                drawn - without[0],
                drawn - without[1],
            ];
            parts += Colour::from([fit, fit, 1.0, 1.0]) - likeness(others);

            let layers = [(pixel.backdrop, 1.0 - opacity(in_front)), (behind, 1.0)];
            for (k, (under, showing)) in layers.into_iter().enumerate() {
                if let Some((dab, place)) = pixel.dabs[k] {
                    let slopes = dab.slopes.map(|slope| added(slope, under) * showing);
                    sums[k].add(slopes, place, residual, fit * fit);
                }
            }
        });

        let mut equations =
            Equations { matrix: SMatrix::zeros(), gradient: Row::zeros() };
        let weight = (ERROR * self.contrast).powi(-2);
        for (sums, arm) in sums.iter().zip(self.order()) {
            let ((matrix, gradient), chain) = (sums.equations(), chain_rule(pose, arm));
            equations.matrix += chain * (matrix * weight) * chain.transpose();
            equations.gradient += chain * gradient * weight;
        }
        self.add_priors(pose, &mut equations);
        let [found, expected] =
            [0, 2].map(|first| self.order().map(|k| parts.as_array_ref()[first + k]));
        (Match { pose: *pose, gain, found, expected }, equations)
    }

    fn add_priors(&self, pose: &Pose, equations: &mut Equations) {
        for k in 0..2 {
            let away = pose.joints[0][k] - self.outline.pivot[k];
            equations.expect(&[(k, 1.0), (PIVOT + k, -1.0)], -away, self.play);
        }
        for arm in 0..2 {
            let (axes, usual) = (pose.axes(arm), self.outline.lengths[arm]);
            let (root, [x, y]) = (2 * arm, axes.along.into());
            let terms = [
                (root, -x),
                (root + 1, -y),
                (root + 2, x),
                (root + 3, y),
                (LENGTHS + arm, -1.0),
            ];
            equations.expect(&terms, usual - axes.length, STRETCH * usual);
            for end in 0..2 {
                let excess = pose.blur[arm][end] - SHARP;
                equations.expect(&[(BLUR + 2 * arm + end, 1.0)], -excess, 0.1 * usual);
            }
        }
        // This only damps the step.
        (0..OWN).for_each(|i| equations.expect(&[(i, 1.0)], 0.0, 3.0));
    }

    fn stepped(&self, pose: &Pose, step: &SVector<f32, OWN>) -> Pose {
        let mut pose = *pose;
        for (k, joint) in pose.joints.iter_mut().enumerate() {
            *joint += Point::new(step[2 * k], step[2 * k + 1]);
        }
        for (blur, change) in
            pose.blur.as_flattened_mut().iter_mut().zip(&step.as_slice()[BLUR..])
        {
            *blur = (*blur + change).clamp(SHARP, 0.25 * self.outline.reach());
        }
        pose
    }

    pub fn compare(&self, pose: &Pose, image: &Image) -> Match {
        self.linearise(pose, image).0
    }

    /// The pose near `start` that best matches a frame.
    pub fn refine(&self, start: &Pose, image: &Image) -> Match {
        let mut pose = *start;
        let mut steps = 0;
        loop {
            steps += 1;
            let (found, mut equations) = self.linearise(&pose, image);
            // A blur that is at its least, and would go lower, is held there.
            for (k, blur) in pose.blur.as_flattened().iter().enumerate() {
                if *blur == SHARP && equations.gradient[BLUR + k] < 0.0 {
                    equations.expect(&[(BLUR + k, 1.0)], 0.0, 0.01);
                }
            }
            let Some(inverse) = equations.own_inverse() else { return found };
            pose = self
                .stepped(&pose, &(inverse * equations.gradient.fixed_rows::<OWN>(0)));
            if steps == MAX_STEPS || pose.distance(&found.pose) < 0.06 {
                return Match { pose, ..found };
            }
        }
    }

    /// One step on what the frames share, and on their poses with it. A Schur complement
    /// eliminates each frame's own unknowns. The sprites must then be learnt again.
    pub async fn adjust(&mut self, frames: &mut [(&Image, Pose)]) {
        let damping = (0.05 * self.outline.reach()).powi(-2);
        let mut matrix = SMatrix::<f32, SHARED, SHARED>::identity() * damping;
        let mut gradient = SVector::<f32, SHARED>::zeros();
        let mut responses = Vec::new();
        for (image, pose) in frames.iter() {
            let equations = self.linearise(pose, image).1;
            let coupling = equations.matrix.fixed_view::<OWN, SHARED>(0, OWN);
            let response = equations.own_inverse().unwrap_or_default() * coupling;
            matrix += equations.matrix.fixed_view::<SHARED, SHARED>(OWN, OWN)
                - coupling.tr_mul(&response);
            gradient += equations.gradient.fixed_rows::<SHARED>(OWN)
                - response.tr_mul(&equations.gradient.fixed_rows::<OWN>(0));
            responses.push(response);
            yield_now().await;
        }
        let Some(factors) = matrix.cholesky() else { return };
        let step = factors.solve(&gradient);
        let step = step * (0.1 * self.outline.reach() / step.amax()).min(1.0);
        self.outline.pivot += step.xy();
        (0..2).for_each(|arm| self.outline.lengths[arm] += step[LENGTHS - OWN + arm]);
        for ((_, pose), response) in frames.iter_mut().zip(responses) {
            *pose = self.stepped(pose, &(-response * step));
        }
    }
}

/// From the unknowns to the six changes of one arm that `Sums` has.
fn chain_rule(pose: &Pose, arm: usize) -> SMatrix<f32, ALL, 6> {
    let axes = pose.axes(arm);
    let mut chain = SMatrix::<f32, ALL, 6>::zeros();
    for end in 0..2 {
        let joint = 2 * (arm + end);
        chain.fixed_view_mut::<2, 1>(joint, end).copy_from(&axes.along);
        chain.fixed_view_mut::<2, 1>(joint, 2 + end).copy_from(&axes.across);
        chain[(BLUR + 2 * arm + end, 4 + end)] = 1.0;
        // The tip is no axle, so it is wherever its sprite has it.
        if 2 * arm + end < 3 {
            chain[(SLIDES + 2 * arm + end, end)] = 1.0;
        }
    }
    chain
}
