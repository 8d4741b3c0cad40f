//! Finds first flips by adaptive Taylor steps, for one start at a time.

use wide::CmpLe;

use super::queue::Queue;
use super::rod_series::{RodSeries, Rods};
use crate::analysis::is_flip;
use crate::integrators::taylor::bisect;
use crate::{Model, State};

#[derive(Clone, Debug)]
pub(super) struct TaylorFlips {
    series: RodSeries,
    /// The index of the start that is being simulated, and its time.
    running: Option<(usize, f64)>,
}

impl TaylorFlips {
    pub fn new(model: &Model) -> Self {
        Self { series: RodSeries::new(model), running: None }
    }

    /// Takes up to `steps` steps. Returns true once the queue is finished.
    pub fn advance(&mut self, queue: &mut Queue, steps: usize) -> bool {
        for _ in 0..steps {
            self.running = match self.running {
                Some((start, time)) => self.step(queue, start, time),
                None => {
                    let Some((start, body)) = queue.pop() else { return true };
                    self.series.start = Rods::new(&body);
                    Some((start, 0.0))
                }
            };
        }
        false
    }

    /// Takes one step, and returns the new value of `running`.
    fn step(
        &mut self,
        queue: &mut Queue,
        start: usize,
        time: f64,
    ) -> Option<(usize, f64)> {
        let left = queue.until - time;
        let length = self.series.expand().min(left);
        let (from, to) = (self.series.start, self.series.at(length));
        if !to.omega.is_finite().all() {
            queue.times[start] = f32::NAN;
            return None;
        }

        // A rod can flip only if it is in the upper half and, with a wide margin, fast
        // enough to reach the top in this step. Each lane's sign bit holds the answer.
        let reach = 2.0 * length * (from.omega.abs() + to.omega.abs());
        let near_top = from.sin.abs().cmp_le(reach) & (from.cos | to.cos);
        let flip = (0..2)
            .filter(|rod| near_top.move_mask() >> rod & 1 == 1)
            .map(|rod| self.flip(&queue.starts[start], rod, length))
            .fold(f64::INFINITY, f64::min);
        if flip.is_finite() {
            queue.times[start] = (time + flip) as f32;
            return None;
        }
        self.series.start = to;
        (length < left).then_some((start, time + length))
    }

    /// The time into a step of this length at which the rod flips, s. It is infinite if
    /// the rod does not flip.
    fn flip(&self, start: &State, rod: usize, length: f64) -> f64 {
        let at = |time| self.series.at(time).of_rod(rod);
        let [.., omega] = at(0.0);
        let turned = |time| omega * at(time)[2] < 0.0;
        // A rod may go just over the top and come back within the step.
        let turn = if turned(length) { bisect(0.0, length, turned) } else { length };
        for [from, to] in [[0.0, turn], [turn, length]] {
            let [before, ..] = at(from);
            let flipped = |time| {
                let [sin, cos, _] = at(time);
                is_flip(start, rod, [before, sin, cos])
            };
            if flipped(to) {
                return bisect(from, to, flipped);
            }
        }
        f64::INFINITY
    }
}
