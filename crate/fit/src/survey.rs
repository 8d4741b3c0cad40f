//! What the angles show before any model is fitted: whether they swing, and how fast.

use alloc::vec::Vec;
use core::f64::consts::FRAC_PI_2;

use crate::segment::{Segment, split};
use crate::statistics::{mean, median, quantile, spread_over, square, wrap};
use crate::task::{yield_now, yield_sometimes};
use crate::{Refusal, Sample, Stretch};

const MIN_SAMPLES: usize = 30;
/// More samples than this in half a swing would add much work, and little accuracy.
const SAMPLES_PER_SEGMENT: usize = 64;
/// Motion smaller than this can hardly be seen, rad.
const MIN_TRAVEL: f64 = 0.002;
/// A tracker may jitter by this much from frame to frame, rad.
const MAX_JITTER: f64 = 3f64.to_radians();

pub struct Survey {
    /// The samples that have both angles, thinned.
    pub samples: Vec<Sample>,
    /// Roughly half a period, s.
    pub half_swing: f64,
    /// A few segments from all over the faster motion, which is unlikely to be a hand's.
    pub fast: Vec<Segment>,
}

impl Survey {
    /// Picks about `count` fast segments.
    pub async fn of(recording: &[Sample], count: usize) -> Result<Self, Refusal> {
        Self::focused(recording, Stretch::ALL, count).await
    }

    /// Keeps all the recording, but takes the pace and the fast segments from one part.
    pub async fn focused(
        recording: &[Sample],
        focus: Stretch,
        count: usize,
    ) -> Result<Self, Refusal> {
        let mut all: Vec<Sample> = Vec::with_capacity(recording.len());
        for (index, sample) in recording.iter().enumerate() {
            if sample.is_complete() && all.last().is_none_or(|last| sample.t > last.t) {
                all.push(Sample { theta: sample.theta.map(wrap), ..*sample });
            }
            yield_sometimes(index).await;
        }
        let samples = focus.select(&all);
        if samples.len() < MIN_SAMPLES {
            return Err(Refusal::TooFewSamples);
        }

        let lag = match [swing_lag(samples, 0).await, swing_lag(samples, 1).await] {
            [Some(upper), Some(lower)] => upper.min(2 * lower),
            [Some(lag), None] | [None, Some(lag)] => lag,
            [None, None] => return Err(why_no_swing(samples)),
        };
        if lag < 3 {
            return Err(Refusal::SlowFrames);
        }
        let half_swing = duration_of(samples, lag);
        let every = lag.div_ceil(SAMPLES_PER_SEGMENT);
        let samples: Vec<Sample> = all.iter().step_by(every).copied().collect();

        let mut segments = split(&samples, 0.7 * half_swing).await;
        segments.retain(|segment| focus.contains(segment.begins(&samples)));
        let fast = pick_fast(segments, count);
        if fast.len() < 3 {
            return Err(Refusal::TooFewSamples);
        }
        let survey = Self { samples, half_swing, fast };
        survey.check_that_both_swing().map_err(|why| survey.blame(why))?;
        Ok(survey)
    }

    /// How far the arms typically turn in a third of a fast segment, rad.
    pub fn travel(&self) -> f64 {
        median(self.fast.iter().map(|segment| segment.travel))
    }

    /// Corrects a refusal's cause by what the angles themselves show.
    pub fn blame(&self, refusal: Refusal) -> Refusal {
        use Refusal::{Misfit, Single, SlowFrames, SmallSwings, Unconfirmed, Whirling};
        let is_coarse = self.half_swing < 4.5 * duration_of(&self.samples, 1);
        match refusal {
            Misfit if is_coarse => SlowFrames,
            Misfit | Single | SmallSwings | Unconfirmed if self.whirls() => Whirling,
            SmallSwings | Unconfirmed if self.goes_high() => Misfit,
            _ => refusal,
        }
    }

    /// Whether the upper arm nearly always turns the same way.
    fn whirls(&self) -> bool {
        let lag = (self.half_swing / duration_of(&self.samples, 1) / 4.0).max(1.0);
        let senses = signed_turns(&self.samples, 0, lag as usize).map(f64::signum);
        self.goes_high() && mean(senses).abs() > 0.8
    }

    /// Whether the upper arm is often above the pivot, so that no swing is small.
    fn goes_high(&self) -> bool {
        let seen = self.fast.iter().flat_map(|segment| segment.of(&self.samples));
        quantile(seen.map(|sample| sample.theta[0].abs()), 0.8) > FRAC_PI_2
    }

    /// An angle's travel, and its jitter. The two are equal for pure noise.
    fn travel_and_jitter(&self, angle: fn(&Sample) -> f64) -> (f64, f64) {
        let Self { samples, fast, .. } = self;
        let travels = fast.iter().map(|segment| segment.travel_of(samples, angle));
        let triples = fast.iter().flat_map(|segment| segment.of(samples).windows(3));
        let bends = triples.map(|s| angle(&s[0]) - 2.0 * angle(&s[1]) + angle(&s[2]));
        let bend = median(bends.map(|bend| wrap(bend).abs()));
        (quantile(travels, 0.6), bend / libm::sqrt(3.0))
    }

    /// With a clamped arm or a locked elbow, θ₁, θ₂ or their difference only jitters.
    fn check_that_both_swing(&self) -> Result<(), Refusal> {
        let upper = self.travel_and_jitter(|sample| sample.theta[0]);
        let lower = self.travel_and_jitter(|sample| sample.theta[1]);
        let elbow = self.travel_and_jitter(|sample| sample.theta[1] - sample.theta[0]);
        let most = upper.0.max(lower.0);
        let is_idle = |(travel, jitter): (f64, f64)| {
            travel < 0.01 * most || (travel < 2.0 * jitter && travel < 0.12 * most)
        };
        let jitter = upper.1.max(lower.1);
        if most < MIN_TRAVEL || (most < 1.4 * jitter && jitter < MAX_JITTER) {
            Err(Refusal::Still)
        } else if [upper, lower, elbow].into_iter().any(is_idle) {
            Err(Refusal::Single)
        } else {
            Ok(())
        }
    }
}

/// The median time between samples that are `lag` apart.
fn duration_of(samples: &[Sample], lag: usize) -> f64 {
    let some = spread_over(samples.len() - lag, 4096);
    median(some.map(|i| samples[i + lag].t - samples[i].t))
}

/// How far an arm turns between samples that are `lag` apart.
fn signed_turns(
    samples: &[Sample],
    arm: usize,
    lag: usize,
) -> impl Iterator<Item = f64> {
    spread_over(samples.len() - lag, 8192)
        .map(move |i| samples[i + lag].turn_since(&samples[i], arm))
}

fn turns(samples: &[Sample], arm: usize, lag: usize) -> impl Iterator<Item = f64> {
    signed_turns(samples, arm, lag).map(f64::abs)
}

/// The samples in half a swing: the lag at which the average magnitude difference stops
/// growing. Noise and outliers add the same at every lag, and rest adds nothing.
async fn swing_lag(samples: &[Sample], arm: usize) -> Option<usize> {
    let mut means: Vec<(usize, f64)> = Vec::new();
    let mut lag = 1;
    while lag < samples.len() / 2 {
        means.push((lag, mean(turns(samples, arm, lag))));
        lag += lag.div_ceil(5);
        yield_now().await;
    }
    let floor = means[0].1;
    let rise = means.iter().fold(0.0, |most: f64, mean| most.max(mean.1 - floor));
    // A few outliers in a still recording move the mean by about this much.
    let variance = mean(turns(samples, arm, 1).map(square)) / samples.len() as f64;
    if rise <= (0.25 * floor).max(2.0 * libm::sqrt(variance)) {
        return None;
    }
    let stalls = |pair: &&[(usize, f64)]| {
        let [here, next] = [pair[0].1 - floor, pair[1].1 - floor];
        here > floor.min(0.3 * rise) && next < 1.04 * here
    };
    Some(means.windows(2).find(stalls).map_or(samples.len() / 2, |pair| pair[0].0))
}

fn why_no_swing(samples: &[Sample]) -> Refusal {
    if (0..2).all(|arm| median(turns(samples, arm, 1)) < MAX_JITTER) {
        Refusal::Still
    } else if duration_of(samples, 1) > 1.0 / 20.0 {
        Refusal::SlowFrames
    } else {
        Refusal::Noise
    }
}

/// About `count` of the segments, by systematic sampling weighted by the squared travel.
fn pick_fast(mut segments: Vec<Segment>, count: usize) -> Vec<Segment> {
    // The top four may be only outliers, so none weighs more than the fifth.
    let fifth = 1.0 - 4.0 / segments.len().max(4) as f64;
    let cap = quantile(segments.iter().map(|segment| segment.travel), fifth);
    let weight = |segment: &Segment| square(segment.travel.min(cap)) + 1e-12;
    let interval = segments.iter().map(weight).sum::<f64>() / count as f64;
    let mut cumulative = 0.5 * interval;
    segments.retain(|segment| {
        cumulative += weight(segment);
        let is_picked = cumulative >= interval;
        cumulative %= interval;
        is_picked
    });
    segments
}
