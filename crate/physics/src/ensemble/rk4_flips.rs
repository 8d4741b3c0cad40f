//! Finds first flips by fixed-step RK4, for one block of starts at a time.

use alloc::vec::Vec;

use super::queue::Queue;
use super::{Ensemble, Lanes, NORMALISE_EVERY};
use crate::Model;

#[derive(Clone, Debug)]
pub(super) struct Rk4Flips<T> {
    lanes: Ensemble<T>,
    dt: f64,
    /// For each lane, the index of its start and the step count at which it began.
    running: Vec<(usize, u64)>,
    /// The smallest of those step counts.
    oldest: u64,
}

impl<T: Lanes> Rk4Flips<T> {
    pub fn new(model: &Model, dt: f64) -> Self {
        Self { lanes: Ensemble::new(model, dt, 0), dt, running: Vec::new(), oldest: 0 }
    }

    /// Takes up to `steps` steps. Returns true once the queue is finished.
    pub fn advance(&mut self, queue: &mut Queue, steps: usize) -> bool {
        let allowed = libm::ceil(queue.until / self.dt).max(1.0) as u64;
        for _ in 0..steps {
            if self.lanes.clock() % NORMALISE_EVERY == 0 {
                self.refill(queue);
                if self.running.is_empty() {
                    return true;
                }
            }
            if self.lanes.advance(1) || self.lanes.clock() - self.oldest >= allowed {
                self.retire(queue, allowed);
            }
        }
        false
    }

    fn refill(&mut self, queue: &mut Queue) {
        while self.lanes.len() < Ensemble::<T>::BLOCK {
            let Some((start, body)) = queue.pop() else { break };
            self.lanes.push(&body);
            self.running.push((start, self.lanes.clock()));
        }
    }

    /// Records and removes each lane that has flipped, or has
    /// taken its `allowed` steps.
    fn retire(&mut self, queue: &mut Queue, allowed: u64) {
        let Self { lanes, running, dt, oldest } = self;
        *oldest = lanes.clock();
        // Go backwards, so that `swap_remove` only moves lanes that have been checked.
        for lane in (0..lanes.len()).rev() {
            let (start, began) = running[lane];
            let steps = lanes.clock() - began;
            let flip = lanes.flip(lane, &queue.starts[start]);
            if flip.is_none() && steps < allowed {
                *oldest = began.min(*oldest);
                continue;
            }
            let time = flip.map(|fraction| ((steps - 1) as f64 + fraction) * *dt);
            if !lanes.member(lane).is_resolved() {
                queue.times[start] = f32::NAN;
            } else if let Some(time) = time.filter(|&time| time <= queue.until) {
                queue.times[start] = time as f32;
            }
            lanes.swap_remove(lane);
            running.swap_remove(lane);
        }
    }
}
