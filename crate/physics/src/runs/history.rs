//! The history of a twin run, in a bounded amount of memory.

use alloc::vec::Vec;

use crate::ring::Ring;
use crate::runs::count_steps;
use crate::{BlownUp, Run, State, Trail, Twin};

/// Samples per second.
const SAMPLE_RATE: f64 = 100.0;
/// The number of samples in a minute, with both ends.
const MINUTE: usize = 6001;
/// After a seek to a time outside the recent samples, this much of the run is replayed.
const REFILLED_SECONDS: f64 = 20.0;
/// At this sample, the buffers allocate their full capacity. Growing them by doubling
/// would fragment WebAssembly's memory, which never shrinks.
const RESERVE_AT: u64 = 250;
const OVERVIEW_SAMPLES: usize = 4096;
const CHECKPOINTS: usize = 64;

/// The measurements of one instant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    /// The time of the sample, s.
    pub time: f64,
    /// The pendulum's state.
    pub state: State,
    /// The kinetic energy, J.
    pub kinetic: f64,
    /// The potential energy, J.
    pub potential: f64,
    /// The heat produced so far, J.
    pub heat: f64,
    /// See [`Twin::drift`].
    pub drift: f64,
    /// See [`Twin::gap`].
    pub gap: f64,
}

/// Evenly spaced items from the whole run. When it is full, it drops every other item
/// and doubles its spacing.
#[derive(Clone, Debug)]
struct Decimated<T> {
    items: Vec<T>,
    /// The number of samples from one item to the next.
    spacing: u64,
}

impl<T> Decimated<T> {
    /// Stores the item for sample number `index`, if one is due.
    fn push_if_due(&mut self, index: u64, capacity: usize, item: impl FnOnce() -> T) {
        if index != self.items.len() as u64 * self.spacing {
            return;
        }
        if self.items.len() == capacity {
            let mut keep = false;
            self.items.retain(|_| {
                keep = !keep;
                keep
            });
            self.spacing *= 2;
        }
        self.items.push(item());
    }
}

/// A [`Twin`] that is sampled as it advances, and can be rewound.
///
/// ```
/// use pendulum_physics::{Model, Params, History, Run, Trail, Twin, TwinSetup};
///
/// let twin = Twin::new(Model::new(Params::default())?, TwinSetup::default())?;
/// let mut history = History::new(twin);
/// let mut trails = [Trail::new(100, 0.01)?, Trail::new(100, 0.01)?];
/// history.advance_to(10.0, &mut trails)?;
/// assert_eq!(history.recent().count(), 1001);
///
/// history.seek(4.5, &mut trails);
/// assert!(history.twin().time() <= 3.5);
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct History {
    twin: Twin,
    first_minute: Vec<Sample>,
    recent: Ring<Sample>,
    /// The index of the next sample that belongs in `recent`.
    next_recent: u64,
    overview: Decimated<Sample>,
    checkpoints: Decimated<Twin>,
}

impl History {
    /// Starts to record a twin that is at time zero.
    pub fn new(twin: Twin) -> Self {
        let mut history = Self {
            twin,
            first_minute: Vec::new(),
            recent: Ring::new(MINUTE),
            next_recent: 0,
            overview: Decimated { items: Vec::new(), spacing: 1 },
            checkpoints: Decimated { items: Vec::new(), spacing: 100 },
        };
        history.record(0);
        history
    }

    /// The run, at the present instant.
    pub fn twin(&self) -> &Twin {
        &self.twin
    }

    /// The first minute, at a hundred samples per second.
    pub fn first_minute(&self) -> &[Sample] {
        &self.first_minute
    }

    /// Up to a minute around the present, at a hundred samples per second.
    pub fn recent(&self) -> impl Iterator<Item = &Sample> {
        self.recent.iter()
    }

    /// All of the run so far, in up to 4096 evenly spaced samples.
    pub fn overview(&self) -> &[Sample] {
        &self.overview.items
    }

    /// Advances the twin as [`Trail::follow`] does, and takes samples on the way. The
    /// trails are the pendulum's and the perturbed one's, of one length and interval.
    ///
    /// # Errors
    /// [`BlownUp`], in which case the samples up to the failure are kept.
    pub fn advance_to(
        &mut self,
        time: f64,
        trails: &mut [Trail; 2],
    ) -> Result<(), BlownUp> {
        if !time.is_finite() {
            return Ok(());
        }
        let index_at = |time| count_steps(time, 1.0 / SAMPLE_RATE).0;
        let both = |twin: &Twin| [*twin.pendulum(), *twin.perturbed()];
        for index in index_at(self.twin.time()) + 1..=index_at(time) {
            let moment = time.min(index as f64 / SAMPLE_RATE);
            Trail::follow_each(trails, &mut self.twin, moment, both)?;
            self.record(index);
        }
        Trail::follow_each(trails, &mut self.twin, time, both)
    }

    /// Advances to `time` at full speed, without taking samples.
    ///
    /// [`recent`](Self::recent) restarts at the next sample. The other records stop
    /// growing until a [`seek`](Self::seek) replays the skipped time. A trail would
    /// have a gap too, so clear it.
    ///
    /// # Errors
    /// As [`Run::advance_to`].
    pub fn skip_to(&mut self, time: f64) -> Result<(), BlownUp> {
        self.twin.advance_to(time)
    }

    /// Prepares for [`Self::advance_to`] to reach `time`, which may be in the past.
    ///
    /// It restores the latest checkpoint that is early enough to refill the trail by
    /// `time`, unless advancing from the present is as quick. Existing samples are kept
    /// where possible, because a replay would reproduce them exactly.
    pub fn seek(&mut self, time: f64, trails: &mut [Trail; 2]) {
        let (oldest, newest) =
            (self.recent[0].time, self.recent[self.recent.len() - 1].time);
        let lead =
            if (oldest..=newest).contains(&time) { 0.0 } else { REFILLED_SECONDS };
        let early_enough =
            |twin: &&Twin| twin.time() <= time - trails[0].duration().max(lead);
        let saved = &self.checkpoints.items;
        let from = saved.iter().rfind(early_enough).unwrap_or(&saved[0]);
        if (from.time()..=time).contains(&self.twin.time()) {
            return;
        }

        self.twin = from.clone();
        trails.iter_mut().for_each(Trail::clear);
        if !(oldest..=newest).contains(&self.twin.time()) {
            self.recent.clear();
            self.next_recent = count_steps(self.twin.time(), 1.0 / SAMPLE_RATE).0;
            self.record(self.next_recent);
        }
    }

    fn record(&mut self, index: u64) {
        if index == RESERVE_AT {
            self.first_minute.reserve_exact(MINUTE - self.first_minute.len());
            self.recent.reserve();
            let overview = &mut self.overview.items;
            overview.reserve_exact(OVERVIEW_SAMPLES - overview.len());
        }
        let twin = &self.twin;
        let (model, body) = (twin.model(), twin.pendulum());
        let sample = Sample {
            time: twin.time(),
            state: body.state,
            kinetic: model.kinetic_energy(body),
            potential: model.potential_energy(body),
            heat: body.heat,
            drift: twin.drift(),
            gap: twin.gap(),
        };
        if index == self.first_minute.len() as u64 && self.first_minute.len() < MINUTE {
            self.first_minute.push(sample);
        }
        if index > self.next_recent {
            // Samples were skipped, and `seek` relies on there being no gap.
            self.recent.clear();
        }
        if index >= self.next_recent {
            self.recent.push(sample);
            self.next_recent = index + 1;
        }
        self.overview.push_if_due(index, OVERVIEW_SAMPLES, || sample);
        self.checkpoints.push_if_due(index, CHECKPOINTS, || twin.clone());
    }
}
