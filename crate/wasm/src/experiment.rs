//! The kinds of run that a simulation can hold.

use pendulum_physics::{BlownUp, Classic, Cloud, Recording, Run, Solo, Trail, Twin};

#[allow(clippy::large_enum_variant, reason = "wasm-bindgen boxes it whole")]
pub enum Experiment {
    Classic(Classic),
    Cloud(Cloud),
    Solo(Solo),
    Twin(Twin),
    Recorded(Recording),
}

impl Experiment {
    pub fn run(&self) -> &dyn Run {
        match self {
            Self::Classic(classic) => classic,
            Self::Cloud(cloud) => cloud,
            Self::Solo(solo) => solo,
            Self::Twin(twin) => twin,
            Self::Recorded(recording) => recording.twin(),
        }
    }

    pub fn twin(&self) -> Option<&Twin> {
        match self {
            Self::Twin(twin) => Some(twin),
            Self::Recorded(recording) => Some(recording.twin()),
            _ => None,
        }
    }

    pub fn cloud(&self) -> Option<&Cloud> {
        if let Self::Cloud(cloud) = self { Some(cloud) } else { None }
    }

    /// A run that is not traced is only being sampled, and gives up its recording.
    pub fn advance_to(
        &mut self,
        time: f64,
        trail: Option<&mut Trail>,
    ) -> Result<(), BlownUp> {
        let (run, trail): (&mut dyn Run, _) = match (&mut *self, trail) {
            (Self::Recorded(recording), Some(trail)) => {
                return recording.advance_to(time, trail);
            }
            (Self::Recorded(recording), None) => {
                *self = Self::Twin(recording.twin().clone());
                return self.advance_to(time, None);
            }
            (Self::Classic(classic), trail) => (classic, trail),
            (Self::Cloud(cloud), _) => (cloud, None),
            (Self::Solo(solo), trail) => (solo, trail),
            (Self::Twin(twin), trail) => (twin, trail),
        };
        match trail {
            Some(trail) => trail.follow(run, time),
            None => run.advance_to(time),
        }
    }

    /// The integrator steps taken so far, by all pendulums together.
    pub fn steps(&self) -> u64 {
        match self {
            Self::Classic(toy) => toy.ticks() * u64::from(Classic::SUBSTEPS),
            Self::Cloud(cloud) => cloud.steps() * cloud.count() as u64,
            Self::Solo(solo) => solo.steps(),
            Self::Twin(twin) => 2 * twin.steps(),
            Self::Recorded(recording) => 2 * recording.twin().steps(),
        }
    }
}
