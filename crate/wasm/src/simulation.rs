//! A run and its trail, as JavaScript steps, reads and draws them.

use js_sys::{Float64Array, Object};
use pendulum_physics::{
    Body, Classic, Cloud, Model, Point, Recording, Run, Sample, Solo, State, Terms,
    Trail, Twin,
};
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

use crate::experiment::Experiment;
use crate::hand::Hand;
use crate::speckle;
use crate::values::Values;

/// As a share of the reach: a quarter of a pixel on a stage 500 pixels across.
const TRAIL_TOLERANCE: f64 = 1e-3;

/// One run of one experiment.
#[wasm_bindgen]
pub struct Simulation {
    experiment: Experiment,
    trail: Trail,
    /// Kept between frames, so that rendering allocates nothing.
    numbers: Vec<f64>,
}

#[wasm_bindgen]
impl Simulation {
    /// The `classic` experiment, with a trail of 900 ticks.
    pub fn classic(values: &Object) -> Result<Self, JsError> {
        let values = Values(values);
        let classic = Classic::new(values.classic_params()?, values.classic_start()?)?;
        Ok(Self::of(Experiment::Classic(classic), Trail::new(900, Classic::TICK)?))
    }

    /// The `twin` experiment, with a trail of 260 sixtieths of a second. Each has
    /// four points, because a fast tip would otherwise draw a polygon.
    pub fn twin(values: &Object) -> Result<Self, JsError> {
        let values = Values(values);
        let twin = Twin::new(values.model()?, values.twin_setup()?)?;
        Ok(Self::of(
            Experiment::Recorded(Recording::new(twin)),
            Trail::new(4 * 260, 1.0 / 240.0)?,
        ))
    }

    /// One pendulum by the Taylor method, with a trail of a second.
    pub fn solo(values: &Object) -> Result<Self, JsError> {
        let values = Values(values);
        let solo = Solo::new(values.model()?, values.start()?)?;
        Ok(Self::of(Experiment::Solo(solo), Trail::new(120, 1.0 / 120.0)?))
    }

    /// The `cloud` experiment, which leaves no trail.
    pub fn cloud(values: &Object) -> Result<Self, JsError> {
        let values = Values(values);
        let cloud = Cloud::new(values.model()?, values.cloud_setup()?)?;
        Ok(Self::of(Experiment::Cloud(cloud), Trail::new(2, 1.0)?))
    }

    pub(crate) fn run(&self) -> &dyn Run {
        self.experiment.run()
    }

    fn of(experiment: Experiment, trail: Trail) -> Self {
        Self { experiment, trail, numbers: Vec::new() }
    }

    /// Changes the classic's parameters in mid-swing. False for any other run.
    pub fn retune(&mut self, values: &Object) -> Result<bool, JsError> {
        let Experiment::Classic(classic) = &mut self.experiment else {
            return Ok(false);
        };
        classic.retune(Values(values).classic_params()?)?;
        Ok(true)
    }

    /// Runs on to `time`, and records the trail if `traced`. False if it blew up.
    #[wasm_bindgen(js_name = advanceTo)]
    pub fn advance_to(&mut self, time: f64, traced: bool) -> bool {
        self.experiment.advance_to(time, traced.then_some(&mut self.trail)).is_ok()
    }

    /// Jumps to a saved moment near enough before `time`. False if it keeps none.
    pub fn seek(&mut self, time: f64) -> bool {
        let Experiment::Recorded(recording) = &mut self.experiment else {
            return false;
        };
        recording.seek(time, &mut self.trail);
        true
    }

    /// One recorded quantity, over the `opening` minute, the `recent` one or the `whole` run.
    pub fn history(&self, quantity: &str, span: &str) -> Result<Vec<f64>, JsError> {
        let read: fn(&Sample) -> f64 = match quantity {
            "t" => |sample| sample.time,
            "theta1" => |sample| sample.state.theta1,
            "theta2" => |sample| sample.state.theta2,
            "omega1" => |sample| sample.state.omega1,
            "omega2" => |sample| sample.state.omega2,
            "kinetic" => |sample| sample.kinetic,
            "potential" => |sample| sample.potential,
            "heat" => |sample| sample.heat,
            "total" => |sample| sample.kinetic + sample.potential + sample.heat,
            "drift" => |sample| sample.drift,
            "gap" => |sample| sample.gap,
            _ => return Err(JsError::new("that quantity is not recorded")),
        };
        let Experiment::Recorded(past) = &self.experiment else {
            return Ok(Vec::new());
        };
        match span {
            "opening" => Ok(past.opening().iter().map(read).collect()),
            "recent" => Ok(past.recent().map(read).collect()),
            "whole" => Ok(past.overview().iter().map(read).collect()),
            _ => Err(JsError::new("span must be opening, recent or whole")),
        }
    }

    /// The present instant, s.
    #[wasm_bindgen(getter)]
    pub fn time(&self) -> f64 {
        self.experiment.run().time()
    }

    /// See [`Run::stride`].
    #[wasm_bindgen(getter)]
    pub fn stride(&self) -> f64 {
        self.run().stride()
    }

    /// The integrator steps taken so far, by all pendulums together.
    #[wasm_bindgen(getter)]
    pub fn steps(&self) -> f64 {
        self.experiment.steps() as f64
    }

    /// How many pendulums it moves.
    #[wasm_bindgen(getter)]
    pub fn bodies(&self) -> usize {
        let few = self.experiment.twin().map_or(1, |_| 2);
        self.experiment.cloud().map_or(few, Cloud::count)
    }

    /// The length of both rods together.
    #[wasm_bindgen(getter)]
    pub fn reach(&self) -> f64 {
        let params = self.experiment.run().model().params();
        params.l1 + params.l2
    }

    /// When the twins parted, if they have.
    #[wasm_bindgen(getter, js_name = partedAt)]
    pub fn parted_at(&self) -> Option<f64> {
        self.experiment.twin()?.parted_at()
    }

    /// The largest drift so far, where it is measured.
    #[wasm_bindgen(getter, js_name = worstDrift)]
    pub fn worst_drift(&self) -> Option<f64> {
        self.experiment.twin().map(Twin::worst_drift)
    }

    /// t, θ₁, θ₂, ω₁ and ω₂; and for the twin, energy, drift and gap.
    pub fn read(&self) -> Vec<f64> {
        let run = self.experiment.run();
        let State { theta1, theta2, omega1, omega2 } = run.pendulum().state();
        let mut row = vec![run.time(), theta1, theta2, omega1, omega2];
        if let Some(twin) = self.experiment.twin() {
            row.extend([run.model().energy(run.pendulum()), twin.drift(), twin.gap()]);
        }
        row
    }

    /// What goes into the equations, and what they work out: sin θ, ω and f of each
    /// rod in turn; sin Δ, cos Δ and D; α₁ and α₂.
    pub fn terms(&self) -> Vec<f64> {
        let body = self.run().pendulum();
        let Terms { delta, f, d, alpha, .. } = self.run().model().terms(body);
        let [sin1, _, sin2, _] = body.sines();
        let State { omega1, omega2, .. } = body.state();
        let rods = [sin1, omega1, f[0], sin2, omega2, f[1]];
        [&rods[..], &delta, &[d], &alpha].concat()
    }

    /// The length of buffer that `render` may need.
    #[wasm_bindgen(getter, js_name = bufferLength)]
    pub fn buffer_length(&self) -> usize {
        8 + 9 * self.trail.capacity()
    }

    /// Writes what there is to draw into `buffer`, and returns how many numbers that
    /// is: x and y of the joint and the tip, and of the ghost's two (or the same
    /// again); then for each curve of the trail, its freshness and four points.
    ///
    /// It copies, because a view into wasm memory dies when that memory grows.
    pub fn render(&mut self, buffer: &Float64Array) -> Result<u32, JsError> {
        let tolerance = TRAIL_TOLERANCE * self.reach();
        let run = self.experiment.run();
        let ghost = self.experiment.twin().map_or(run.pendulum(), Twin::ghost);

        let numbers = &mut self.numbers;
        numbers.clear();
        for body in [run.pendulum(), ghost] {
            numbers.extend(coordinates(run.model(), body));
        }
        self.trail.curves(tolerance, |curve| {
            numbers.push(curve.freshness);
            numbers.extend(curve.controls.map(|Point { x, y }| [x, y]).as_flattened());
        });

        let length = numbers.len() as u32;
        if length > buffer.length() {
            return Err(JsError::new("the buffer must hold bufferLength numbers"));
        }
        buffer.subarray(0, length).copy_from(numbers);
        Ok(length)
    }

    /// A cloud's tips as a square picture: see [`speckle::picture`]. It is a view into
    /// wasm memory, to be put on a canvas before any other call.
    pub fn speckle(
        &self,
        side: usize,
        dot: usize,
        colours: &[u8],
    ) -> Result<ImageData, JsValue> {
        let fits = (1..=side).contains(&dot) && side <= 4096 && colours.len() >= 4;
        let cloud = self.experiment.cloud().filter(|_| fits);
        let cloud = cloud.ok_or_else(|| JsError::new("there is no such picture"))?;
        speckle::picture(cloud, side, dot, colours)
    }

    /// x and y of the joint and the tip of up to `most` of a cloud, evenly along its row.
    pub fn rods(&self, most: usize) -> Vec<f64> {
        let Some(cloud) = self.experiment.cloud() else { return Vec::new() };
        let places = (0..cloud.count()).step_by(cloud.count().div_ceil(most.max(1)));
        places.flat_map(cloud.positions()).flat_map(|p| [p.x, p.y]).collect()
    }

    /// Takes hold of a copy of the pendulum, by the `upper`, `lower` or `both` grip.
    pub fn seize(&self, grip: &str) -> Result<Hand, JsError> {
        Hand::seize(self.experiment.run(), grip)
    }
}

/// x and y of the joint, then of the tip.
pub fn coordinates(model: &Model, body: &Body) -> [f64; 4] {
    let [joint, tip] = model.positions(body);
    [joint.x, joint.y, tip.x, tip.y]
}
