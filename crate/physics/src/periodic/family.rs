//! Follows a normal mode from small swings up to large ones, by continuation in energy.
//!
//! A mode is its own mirror image, so both rods pass the bottom together after a
//! quarter of a period. Shooting for that moment cannot find the lopsided orbits that
//! branch off where the mode turns unstable.

use alloc::vec::Vec;
use core::f64::consts::{FRAC_PI_2, TAU};

use super::contour::{Contour, distance};
use super::shooting::{Goal, Shooter, Shot};
use super::{NoOrbit, PeriodicOrbit};
use crate::task::{Progress, Task};
use crate::{Model, State};

/// The longest and the shortest step in energy.
const LONGEST_STEP: f64 = 0.005;
const SHORTEST_STEP: f64 = 1e-6;
/// How far a member may lie from where it was predicted, as a share of the swing and of
/// the period. One that is farther may belong to another family.
const MAX_SURPRISE: f64 = 2e-4;
/// Beyond this trace, rounding errors grow enough within half a period to spoil it.
const MAX_TRACE: f64 = 1e20;
/// No start from rest has more energy.
const HIGHEST_ENERGY: f64 = 2.0;

/// The periodic orbits that grow out of one normal mode.
///
/// ```
/// use pendulum_physics::{Family, Model, Params};
///
/// let fast = Family::follow(Model::new(Params::default())?, 1, vec![0.4, 0.5]).finish()?;
/// assert!(fast.members[0].is_stable() && !fast.members[1].is_stable());
/// assert!((fast.bifurcations[0] - 0.4324565).abs() < 1e-6);
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Family {
    /// One for each energy that was asked for and reached, in the order of asking.
    pub members: Vec<PeriodicOrbit>,
    /// The energies at which stability changes, up to the highest that was asked for.
    pub bifurcations: Vec<f64>,
}

impl Family {
    /// Follows the slow mode (0) or the fast one (1) to each of `energies`, which are as
    /// [`Model::height`] gives them. It stops where the family turns back to lower
    /// energies, or can no longer be followed.
    ///
    /// # Panics
    /// If `mode` is neither 0 nor 1.
    pub fn follow(
        model: Model,
        mode: usize,
        energies: Vec<f64>,
    ) -> Task<Result<Self, NoOrbit>> {
        Task::new(|progress| follow(model, mode, energies, progress))
    }
}

async fn follow(
    model: Model,
    mode: usize,
    energies: Vec<f64>,
    progress: Progress,
) -> Result<Family, NoOrbit> {
    let mut shooter = Shooter::new(model)?;
    let highest = energies.iter().copied().fold(0.0, f64::max).min(HIGHEST_ENERGY);
    // The steps do not depend on `energies`, so neither does any member.
    let path = trace_out(&mut shooter, mode, highest, &progress).await?;

    let mut family = Family::default();
    for energy in energies {
        shooter.renew();
        let above = path.partition_point(|member| member.orbit.energy < energy);
        let member = match (above, path.get(above)) {
            (0, first) => first.copied().filter(|_| energy == 0.0),
            (_, Some(next)) => {
                solve(&mut shooter, [&path[above - 1], next], energy).await?
            }
            (_, None) => None,
        };
        family.members.extend(member.map(|member| member.orbit));
    }
    for pair in path.windows(2) {
        // The trace of a mirror-symmetric orbit never passes −2.
        let [(low, before), (high, after)] =
            [0, 1].map(|i| (pair[i].orbit.energy, pair[i].orbit.trace - 2.0));
        let energy = low + (high - low) * before / (before - after);
        if (before < 0.0) != (after < 0.0) && low > 0.0 && energy <= highest {
            family.bifurcations.push(energy);
        }
    }
    Ok(family)
}

#[derive(Clone, Copy, Debug)]
struct Member {
    orbit: PeriodicOrbit,
    /// The starting angles over √energy, and a quarter of the period. These change
    /// smoothly with the energy, even at zero.
    shape: [f64; 3],
    /// The sign of [`Correction::determinant`](super::shooting::Correction), or 0 if it
    /// is not known.
    side: f64,
}

/// Members from zero energy to just past `highest`, or to where the family is lost.
async fn trace_out(
    shooter: &mut Shooter,
    mode: usize,
    highest: f64,
    progress: &Progress,
) -> Result<Vec<Member>, NoOrbit> {
    // With very unequal arms, a mode can run its whole course at low energies.
    let [upper, lower] = shooter.model.lifts();
    let shortest = SHORTEST_STEP * (2.0 * upper.min(lower)).min(1.0);
    let mut last = linear_mode(&shooter.model, mode);
    let (mut path, mut before, mut step) = (alloc::vec![last], last, shortest);
    while last.orbit.energy < highest && last.orbit.trace < MAX_TRACE {
        progress.set(last.orbit.energy / highest);
        let next = solve(shooter, [&before, &last], last.orbit.energy + step).await?;
        // Two families that pass close by each other have opposite signs. If even the
        // shortest step cannot tell them apart, they cross, and this one goes straight on.
        let is_shortest = step <= shortest;
        match next.filter(|next| next.side * last.side >= 0.0 || is_shortest) {
            Some(next) => {
                // Slow down as the trace nears 2. That locates each bifurcation, and
                // steps over no narrow window of instability.
                let slope = (next.orbit.trace - last.orbit.trace) / step;
                let to_bifurcation = ((next.orbit.trace - 2.0) / slope).abs();
                step = (1.5 * step)
                    .min(0.7 * to_bifurcation)
                    .clamp(shortest, LONGEST_STEP);
                (before, last) = (last, next);
                path.push(next);
            }
            None if is_shortest => break,
            None => step = shortest.max(step / 2.0),
        }
    }
    Ok(path)
}

/// The family's limit at zero energy.
fn linear_mode(model: &Model, mode: usize) -> Member {
    let modes = model.normal_modes();
    let (own, other) = (modes[mode], modes[1 - mode]);
    let [upper, lower] = model.lifts();
    let theta1 = 2.0 / libm::sqrt(upper + lower * own.shape * own.shape);
    let orbit = PeriodicOrbit {
        start: State::default(),
        end: State::default(),
        period: TAU / own.omega,
        energy: 0.0,
        trace: 2.0 * libm::cos(TAU * other.omega / own.omega),
    };
    Member {
        orbit,
        shape: [theta1, theta1 * own.shape, FRAC_PI_2 / own.omega],
        side: 0.0,
    }
}

/// The member at this energy, if it lies close to the line through two others.
async fn solve(
    shooter: &mut Shooter,
    [a, b]: [&Member; 2],
    energy: f64,
) -> Result<Option<Member>, NoOrbit> {
    let span = b.orbit.energy - a.orbit.energy;
    let fraction = if span > 0.0 { (energy - a.orbit.energy) / span } else { 0.0 };
    let [x, y, time] =
        [0, 1, 2].map(|i| a.shape[i] + fraction * (b.shape[i] - a.shape[i]));
    let (contour, scale) = (Contour::new(&shooter.model, energy), libm::sqrt(energy));
    let predicted = [x * scale, y * scale];
    let reach = MAX_SURPRISE * distance(predicted, [0.0; 2]);

    let Some(pose) = contour.project(predicted) else { return Ok(None) };
    let solved =
        shooter.solve(&contour, Shot { pose, time }, Goal::Bottom, reach).await?;
    let is_expected = |shot: &Shot| {
        distance(shot.pose, predicted) <= reach
            && (shot.time - time).abs() <= MAX_SURPRISE * time
    };
    let Some((shot, correction)) = solved.filter(|(shot, _)| is_expected(shot)) else {
        return Ok(None);
    };
    Ok(Some(Member {
        orbit: shooter.orbit(Shot { time: 2.0 * shot.time, ..shot }, energy).await?,
        shape: [shot.pose[0] / scale, shot.pose[1] / scale, shot.time],
        side: correction.determinant.signum(),
    }))
}
