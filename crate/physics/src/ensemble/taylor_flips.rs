//! Finds true first flips by Taylor steps, for one start at a time.
//!
//! Most starts flip before chaos has magnified their errors much. So each is first run
//! with a short series, beside an estimate of its error. Only if that leaves the flip
//! in doubt is it run again, to the full precision of an `f64`.

use super::error_estimate::ErrorEstimate;
use super::flip_run::{FlipRun, Outcome};
use super::queue::Queue;
use crate::Model;

const QUICK_TERMS: usize = 17;
const QUICK_TOLERANCE: f64 = 1e-11;
const PRECISE_TERMS: usize = 23;
/// The omitted terms are then below rounding.
const PRECISE_TOLERANCE: f64 = 1e-17;

/// A quick run is taken to be out by up to this many times its estimated error. The
/// estimate is typically ten times too large, but once in a while far too small.
const SAFETY: f64 = 100.0;
/// A quick run that may be out by more than this is given up, rad.
const MAX_MARGIN: f64 = 1.0;

#[derive(Clone, Debug)]
pub(super) struct TaylorFlips {
    quick: FlipRun<QUICK_TERMS>,
    error: ErrorEstimate,
    /// Close to a balance the series allows long steps, which the estimate cannot follow.
    longest_quick_step: f64,
    precise: FlipRun<PRECISE_TERMS>,
    first_pass: Pass,
    /// The index of the start that is being simulated, and which run it has reached.
    running: Option<(usize, Pass)>,
}

#[derive(Clone, Copy, Debug)]
enum Pass {
    Quick,
    Precise,
}

impl TaylorFlips {
    pub fn new(model: &Model, until: f64) -> Self {
        Self {
            quick: FlipRun::new(model, until),
            error: ErrorEstimate::default(),
            longest_quick_step: 0.5 / model.normal_modes()[1].omega,
            precise: FlipRun::new(model, until),
            first_pass: Pass::Quick,
            running: None,
        }
    }

    pub fn skip_quick_runs(&mut self) {
        self.first_pass = Pass::Precise;
    }

    /// Takes up to `steps` steps. Returns true once the queue is finished.
    pub fn advance(&mut self, queue: &mut Queue, steps: usize) -> bool {
        for _ in 0..steps {
            let Some((index, pass)) = self.running.or_else(|| self.begin(queue)) else {
                return true;
            };
            let outcome = match pass {
                Pass::Quick => self.quick_step(),
                Pass::Precise => self.precise_step(),
            };
            self.running = match outcome {
                Outcome::NotYet => Some((index, pass)),
                Outcome::InDoubt => Some((index, Pass::Precise)),
                Outcome::Time(time) => {
                    queue.times[index] = time as f32;
                    None
                }
            };
        }
        false
    }

    fn begin(&mut self, queue: &mut Queue) -> Option<(usize, Pass)> {
        let (index, body) = queue.pop()?;
        self.quick.begin(&body);
        self.precise.begin(&body);
        self.error = ErrorEstimate::default();
        Some((index, self.first_pass))
    }

    fn quick_step(&mut self) -> Outcome {
        let series = &mut self.quick.series;
        let length = series.expand(QUICK_TOLERANCE).min(self.longest_quick_step);
        let margin = SAFETY * self.error.step(series, length, QUICK_TOLERANCE);
        if margin <= MAX_MARGIN {
            self.quick.step(length, margin)
        } else {
            Outcome::InDoubt
        }
    }

    fn precise_step(&mut self) -> Outcome {
        let length = self.precise.series.expand(PRECISE_TOLERANCE);
        self.precise.step(length, 0.0)
    }
}
