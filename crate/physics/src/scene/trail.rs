//! The recent path of the lower mass.

use core::num::NonZeroUsize;

use super::curve::Path;
use crate::error::{positive, require};
use crate::ring::Ring;
use crate::runs::count_steps;
use crate::{BlownUp, Body, Curve, InvalidInput, Point, Run};

/// The most intervals that one curve may span.
const LONGEST_CURVE: u64 = 32;

/// The tip's latest positions, evenly spaced in simulated time, in a ring buffer.
///
/// ```
/// use pendulum_physics::{Classic, ClassicParams, Trail};
///
/// let mut sketch = Classic::new(ClassicParams::default(), Classic::START)?;
/// let mut trail = Trail::new(900, Classic::TICK)?;
/// trail.follow(&mut sketch, 1.0)?;
/// assert_eq!(trail.points().count(), 60);
/// trail.follow(&mut sketch, 3600.0)?;
/// assert_eq!(trail.points().count(), 900);
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Trail {
    /// The joint and the tip at each moment.
    points: Ring<[Point; 2]>,
    interval: f64,
    /// The time of the newest point, in intervals from the start of the run.
    newest: u64,
}

impl Trail {
    /// An empty trail that keeps `capacity` points, `interval` seconds apart.
    ///
    /// # Errors
    /// Both must be above zero.
    pub fn new(capacity: usize, interval: f64) -> Result<Self, InvalidInput> {
        require(capacity > 0, "capacity", "above zero")?;
        positive("interval", interval)?;
        Ok(Self { points: Ring::new(capacity), interval, newest: 0 })
    }

    /// Advances `run` to `time`, and records the tip along the way.
    ///
    /// # Errors
    /// [`BlownUp`], in which case the trail keeps the points up to the failure.
    pub fn follow(&mut self, run: &mut impl Run, time: f64) -> Result<(), BlownUp> {
        Self::follow_each(core::array::from_mut(self), run, time, |run| {
            [*run.pendulum()]
        })
    }

    /// As [`Self::follow`], with one trail for each of the run's `bodies`.
    pub(crate) fn follow_each<R: Run, const N: usize>(
        trails: &mut [Self; N],
        run: &mut R,
        time: f64,
        bodies: impl Fn(&R) -> [Body; N],
    ) -> Result<(), BlownUp> {
        if !time.is_finite() {
            return Ok(());
        }
        let mut outcome = Ok(());
        Self::record(trails, run.time(), time, |moment| {
            outcome = run.advance_to(moment);
            outcome.ok().map(|()| bodies(run).map(|body| run.model().positions(&body)))
        });
        outcome.and_then(|()| run.advance_to(time))
    }

    /// Records the points that fall between two times, in order, in trails of one
    /// length and interval. `rods_at` gives each trail's joint and tip at a time, or
    /// `None` to stop.
    pub(crate) fn record<const N: usize>(
        trails: &mut [Self; N],
        from: f64,
        to: f64,
        mut rods_at: impl FnMut(f64) -> Option<[[Point; 2]; N]>,
    ) {
        let (interval, capacity) = (trails[0].interval, trails[0].points.capacity());
        let (recorded, _) = count_steps(from, interval);
        let (due, _) = count_steps(to, interval);
        let forgotten = due.saturating_sub(capacity as u64);
        if forgotten > recorded {
            trails.iter_mut().for_each(Self::clear);
        }
        for tick in recorded.max(forgotten) + 1..=due {
            let Some(rods) = rods_at(to.min(tick as f64 * interval)) else { return };
            for (trail, rod) in trails.iter_mut().zip(rods) {
                trail.points.push(rod);
                trail.newest = tick;
            }
        }
    }

    /// Where this trail first strays further than `distance` from another of the same
    /// times, from 0 (oldest) to 1 (newest). `None` if they coincide throughout.
    pub fn fork(&self, other: &Self, distance: f64) -> Option<f64> {
        let apart = |(a, b): (Point, Point)| {
            (a.x - b.x).abs().max((a.y - b.y).abs()) > distance
        };
        let index = self.points().zip(other.points()).position(apart)?;
        Some(index as f64 / self.points.len() as f64)
    }

    /// The time that a full trail spans, s.
    pub fn duration(&self) -> f64 {
        self.points.capacity() as f64 * self.interval
    }

    /// Removes every point.
    pub fn clear(&mut self) {
        self.points.clear();
    }

    /// The points, from the oldest to the newest.
    pub fn points(&self) -> impl DoubleEndedIterator<Item = Point> {
        self.points.iter().map(|[_, tip]| *tip)
    }

    /// A stroboscopic view: the joint and the tip at every `every`th point, oldest
    /// first. The points are chosen by their time in the run, so they stay in place as
    /// the trail moves on.
    pub fn flashes(&self, every: NonZeroUsize) -> impl Iterator<Item = [Point; 2]> {
        let (count, every) = (self.points.len(), every.get());
        let since_last = (self.newest % every as u64) as usize;
        let first = (count + every - 1 - since_last) % every;
        (first..count).step_by(every).map(|index| self.points[index])
    }

    /// Emits joined curves, oldest first, that pass within `tolerance` of every point.
    ///
    /// The joins are chosen by their time in the run and not by their index in the
    /// buffer, so the line does not flicker as the trail moves on.
    pub fn curves(&self, tolerance: f64, mut emit: impl FnMut(Curve)) {
        let count = self.points.len();
        let path = Path { point: |index: usize| self.points[index][1], count };
        let mut first = 0;
        while first + 1 < count {
            let moment = self.newest.wrapping_sub((count - 1 - first) as u64);
            let to_next_join = (LONGEST_CURVE - moment % LONGEST_CURVE) as usize;
            let last = (first + to_next_join).min(count - 1);
            path.fit([first, last], tolerance, &mut emit);
            first = last;
        }
    }
}
