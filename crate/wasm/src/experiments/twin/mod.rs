//! The handle of `twin`: two pendulums, and the history of their run.

mod instruments;
mod prediction;

use pendulum_physics::{
    self as physics, History, Integrator, Run, Sample, Sines, State, Terms, Trail,
    TwinSetup,
};
use wasm_bindgen::prelude::*;

use crate::grab::Grab;
use crate::render::{Frame, RenderBuffer, bobs, motion, reach};
use crate::state::LabState;
use crate::values::Values;

/// Four points for each frame at 60 Hz. With fewer, a fast tip would draw a polygon.
const TRAIL_INTERVAL: f64 = 1.0 / 240.0;
const TRAIL_POINTS: usize = 1040;

#[wasm_bindgen]
extern "C" {
    /// A `LabState` with the twin's measurements too.
    #[wasm_bindgen(
        extends = LabState,
        typescript_type = "Required<import('../../www/public.js').LabState>"
    )]
    pub type TwinState;

    #[wasm_bindgen(method, setter)]
    fn set_energy(this: &TwinState, value: f64);
    #[wasm_bindgen(method, setter)]
    fn set_drift(this: &TwinState, value: f64);
    #[wasm_bindgen(method, setter)]
    fn set_gap(this: &TwinState, value: f64);
    #[wasm_bindgen(method, setter = partedAt)]
    fn set_parted_at(this: &TwinState, value: JsValue);
}

/// The pair, their trails, and the buffer that they are drawn from.
#[wasm_bindgen]
pub struct Twin {
    history: History,
    trails: [Trail; 2],
    buffer: RenderBuffer,
}

#[wasm_bindgen]
impl Twin {
    /// At time zero.
    #[wasm_bindgen(constructor)]
    pub fn new(values: &Values) -> Result<Self, JsError> {
        let pair = physics::Twin::new(values.model()?, setup(values)?)?;
        let trail = Trail::new(TRAIL_POINTS, TRAIL_INTERVAL)?;
        Ok(Self {
            history: History::new(pair),
            trails: [trail.clone(), trail],
            buffer: RenderBuffer::new(),
        })
    }

    /// Advances to `time`, in seconds. Returns false if the run blew up.
    pub fn step(&mut self, time: f64) -> bool {
        self.history.advance_to(time, &mut self.trails).is_ok()
    }

    /// What to draw. It is valid until the next call.
    pub fn render(&mut self) -> Frame {
        let pair = self.history.twin();
        let twin = pair.model().positions(pair.perturbed());
        let [trail, twin_trail] = &self.trails;
        self.buffer.fill(&bobs(pair), Some((&twin, twin_trail)), trail, reach(pair))
    }

    /// The velocity and the acceleration of the joint, then those of the tip.
    pub fn motion(&self) -> Vec<f64> {
        let pair = self.history.twin();
        let State { omega1, omega2, .. } = pair.pendulum().state();
        motion(
            bobs(pair),
            [omega1, omega2],
            pair.model().accelerations(pair.pendulum()),
        )
    }

    /// As `step`, but faster, because it keeps no trail and no history.
    pub fn skip(&mut self, time: f64) -> bool {
        self.history.skip_to(time).is_ok()
    }

    /// Restores a checkpoint from which `step` soon reaches `time`.
    pub fn seek(&mut self, time: f64) {
        self.history.seek(time, &mut self.trails);
    }

    /// Grabs the joint (0) or the tip (1).
    pub fn grab(&self, bob: usize) -> Grab {
        Grab::on_bob(self.history.twin(), bob)
    }

    /// The motion, its energy and drift, and the gap between the two.
    #[wasm_bindgen(getter)]
    pub fn state(&self) -> TwinState {
        let pair = self.history.twin();
        let state: TwinState = LabState::of(pair).unchecked_into();
        state.set_energy(pair.model().energy(pair.pendulum()));
        state.set_drift(pair.drift());
        state.set_gap(pair.gap());
        state.set_parted_at(pair.parted_at().map_or(JsValue::NULL, JsValue::from));
        state
    }

    /// The parts of the pendulum's energy, J: each arm's kinetic energy, the potential
    /// energy above hanging at rest, and the heat.
    #[wasm_bindgen(
        unchecked_return_type = "Record<'upper' | 'lower' | 'potential' | 'heat', number>"
    )]
    pub fn energies(&self) -> Values {
        let pair = self.history.twin();
        let (model, body) = (pair.model(), pair.pendulum());
        let [upper, lower] = model.kinetic_energies(body);
        let potential = model.potential_energy(body) + model.well_depth();
        #[rustfmt::skip]
        let named = [
            ("upper", upper), ("lower", lower),
            ("potential", potential), ("heat", body.heat()),
        ];
        Values::of(&named)
    }

    /// The largest drift so far.
    #[wasm_bindgen(getter, js_name = worstDrift)]
    pub fn worst_drift(&self) -> f64 {
        self.history.twin().worst_drift()
    }

    /// How far back the trail goes, s.
    #[wasm_bindgen(getter, js_name = trailDuration)]
    pub fn trail_duration(&self) -> f64 {
        self.trails[0].duration()
    }

    /// One recorded quantity, over the `first` minute, the `recent` minute or the
    /// `whole` run.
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
            _ => return Err(JsError::new(&format!("{quantity} is not recorded"))),
        };
        match span {
            "first" => Ok(self.history.first_minute().iter().map(read).collect()),
            "recent" => Ok(self.history.recent().map(read).collect()),
            "whole" => Ok(self.history.overview().iter().map(read).collect()),
            _ => Err(JsError::new("span must be first, recent or whole")),
        }
    }

    /// The variables of the equations of motion, by their names in the code.
    pub fn terms(&self) -> Values {
        let pair = self.history.twin();
        let Terms { delta, f, d, alpha, .. } = pair.model().terms(pair.pendulum());
        let Sines { sin1, sin2, .. } = pair.pendulum().sines();
        let State { omega1, omega2, .. } = pair.pendulum().state();
        #[rustfmt::skip]
        let named = [
            ("sin1", sin1), ("omega1", omega1), ("f1", f[0]),
            ("sin2", sin2), ("omega2", omega2), ("f2", f[1]),
            ("sin_delta", delta[0]), ("cos_delta", delta[1]), ("d", d),
            ("alpha[0]", alpha[0]), ("alpha[1]", alpha[1]),
        ];
        Values::of(&named)
    }
}

export_clock!(Twin, history.twin());

/// The step that these values give, s. The default is shortened for stiff friction, and
/// any other `dt` is taken as it is.
#[wasm_bindgen(js_name = twinStep)]
pub fn twin_step(values: &Values) -> Result<f64, JsError> {
    let dt = values.number("dt")?;
    let is_default = dt == TwinSetup::default().dt;
    Ok(if is_default { TwinSetup::default_step(&values.model()?) } else { dt })
}

fn setup(values: &Values) -> Result<TwinSetup, JsError> {
    let integrator = match values.text("integrator")?.as_str() {
        "rk4" => Integrator::Rk4,
        "semi" => Integrator::SemiImplicitEuler,
        "euler" => Integrator::Euler,
        "gauss" => Integrator::Gauss,
        "taylor" => Integrator::Taylor,
        other => return Err(JsError::new(&format!("{other} is not an integrator"))),
    };
    Ok(TwinSetup {
        start: values.start()?,
        offset: values.number("offset")?,
        integrator,
        dt: twin_step(values)?,
    })
}
