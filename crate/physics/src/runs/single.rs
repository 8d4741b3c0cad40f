//! The simple pendulum, which is never chaotic, and its twin.

use libm::{ceil, cos, sin, sqrt};

use super::{PARTING_GAP, count_steps};
use crate::error::{not_negative, positive, require};
use crate::model::wrap;
use crate::{InvalidInput, Point, Trail};

/// The longest step, s.
const MAX_STEP: f64 = 1e-3;
/// The largest angle that the rod may turn through in one step, rad.
const MAX_TURN: f64 = 0.01;

/// The parameters and the start of a [`Single`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SingleSetup {
    /// The length of the rod, m.
    pub length: f64,
    /// Gravity, m/s².
    pub g: f64,
    /// Air drag γ, 1/s.
    pub damping: f64,
    /// The starting angle from the downward vertical, rad.
    pub theta: f64,
    /// The starting angular velocity, rad/s.
    pub omega: f64,
    /// The twin's starting angle minus the pendulum's, rad.
    pub offset: f64,
}

/// An angle and its angular velocity.
type RodState = [f64; 2];

/// A simple pendulum and its twin, by RK4.
///
/// As with a [`Run`](crate::Run), its state at a given time has the same bits however
/// many calls it took to get there.
#[derive(Clone, Debug)]
pub struct Single {
    setup: SingleSetup,
    dt: f64,
    steps: u64,
    /// Pendulum and twin after `steps` whole steps.
    stepped: [RodState; 2],
    time: f64,
    present: [RodState; 2],
    parted_at: Option<f64>,
}

impl Single {
    /// Both pendulums at time zero.
    ///
    /// # Errors
    /// The length must be positive, gravity and drag not negative, and the start finite.
    pub fn new(setup: SingleSetup) -> Result<Self, InvalidInput> {
        let SingleSetup { length, g, damping, theta, omega, offset } = setup;
        positive("length", length)?;
        not_negative("g", g)?;
        not_negative("damping", damping)?;
        // The rod is fastest at the bottom, after a fall from the top.
        let fastest = sqrt(omega * omega + 4.0 * g / length) + damping;
        require((theta + offset + fastest).is_finite(), "start", "finite")?;

        let dt = MAX_STEP / ceil(fastest * MAX_STEP / MAX_TURN).max(1.0);
        let present = [[theta, omega], [theta + offset, omega]];
        let parted_at = (gap(present) > PARTING_GAP).then_some(0.0);
        Ok(Self {
            setup,
            dt,
            steps: 0,
            stepped: present,
            time: 0.0,
            present,
            parted_at,
        })
    }

    /// Advances to `time`, and records each bob in its trail along the way. A time
    /// that is in the past, or not finite, changes nothing.
    pub fn advance_to(&mut self, time: f64, trails: &mut [Trail; 2]) {
        if !time.is_finite() || time <= self.time {
            return;
        }
        let from = self.time;
        Trail::record(trails, from, time, |moment| {
            self.step_until(moment);
            Some(self.bobs().map(|bob| [Point::default(), bob]))
        });
        self.step_until(time);
    }

    /// The present instant, in seconds from the start.
    pub fn time(&self) -> f64 {
        self.time
    }

    /// The number of steps taken.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// The time step, s.
    pub fn step_size(&self) -> f64 {
        self.dt
    }

    /// The pendulum's angle, rad, and its angular velocity, rad/s.
    pub fn state(&self) -> [f64; 2] {
        self.present[0]
    }

    /// The pendulum's angular acceleration, rad/s².
    pub fn acceleration(&self) -> f64 {
        self.acceleration_at(self.present[0])
    }

    /// The positions of the pendulum's bob and the twin's.
    pub fn bobs(&self) -> [Point; 2] {
        let length = self.setup.length;
        self.present
            .map(|[theta, _]| Point { x: length * sin(theta), y: length * cos(theta) })
    }

    /// The angle between the pendulum and its twin, from 0 to π, rad.
    pub fn gap(&self) -> f64 {
        gap(self.present)
    }

    /// The time of the first step at which the gap exceeded 1°, if there has been one.
    pub fn parted_at(&self) -> Option<f64> {
        self.parted_at
    }

    fn step_until(&mut self, time: f64) {
        let (whole, fraction) = count_steps(time, self.dt);
        while self.steps < whole {
            self.stepped = self.stepped.map(|rod| self.rk4(rod, self.dt));
            self.steps += 1;
            if self.parted_at.is_none() && gap(self.stepped) > PARTING_GAP {
                self.parted_at = Some(self.steps as f64 * self.dt);
            }
        }
        self.time = time;
        self.present = self.stepped.map(|rod| self.rk4(rod, fraction * self.dt));
    }

    fn acceleration_at(&self, [theta, omega]: RodState) -> f64 {
        let SingleSetup { length, g, damping, .. } = self.setup;
        -g / length * sin(theta) - damping * omega
    }

    fn rk4(&self, [theta, omega]: RodState, dt: f64) -> RodState {
        let rates_after = |h: f64, [turn, alpha]: [f64; 2]| {
            let (theta, omega) = (theta + h * turn, omega + h * alpha);
            [omega, self.acceleration_at([theta, omega])]
        };
        let k1 = rates_after(0.0, [0.0; 2]);
        let k2 = rates_after(dt / 2.0, k1);
        let k3 = rates_after(dt / 2.0, k2);
        let k4 = rates_after(dt, k3);
        let mean = |i: usize| (k1[i] + 2.0 * (k2[i] + k3[i]) + k4[i]) / 6.0;
        [theta + dt * mean(0), omega + dt * mean(1)]
    }
}

fn gap([pendulum, twin]: [RodState; 2]) -> f64 {
    wrap(pendulum[0] - twin[0]).abs()
}
