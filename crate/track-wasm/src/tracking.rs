//! The tracking of a film.

use js_sys::Uint8Array;
use pendulum_track::{Refusal, Sighting, Step, Tracker};
use serde::Serialize;
use serde_wasm_bindgen::{from_value, to_value};
use wasm_bindgen::prelude::{JsError, JsValue, wasm_bindgen};

/// What the tracker needs next, if that is more than another step.
#[derive(Serialize)]
#[serde(tag = "wants", rename_all = "camelCase")]
enum Need {
    Pass {
        rows: Vec<usize>,
    },
    Frame,
    Nothing {
        refusal: Option<Refusal>,
        /// A `Float32Array`, with `numbers_of` each row in turn.
        #[serde(with = "serde_wasm_bindgen::preserve")]
        numbers: js_sys::Float32Array,
    },
}

#[derive(Serialize)]
struct Preview {
    row: usize,
    width: usize,
    height: usize,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    pixels: js_sys::Uint8ClampedArray,
    pose: Option<[[f32; 2]; 3]>,
}

/// In the order of `COLUMNS` in www/film/track.js.
fn numbers_of(sighting: Option<Sighting>) -> [f32; 11] {
    sighting.map_or([f32::NAN; 11], |Sighting { theta, lengths, joints, roll }| {
        let [[x0, y0], [x1, y1], [x2, y2]] = joints;
        [theta[0], theta[1], lengths[0], lengths[1], x0, y0, x1, y1, x2, y2, roll]
    })
}

/// The tracking of one film.
#[wasm_bindgen]
pub struct Tracking {
    tracker: Tracker,
    /// Used for every frame, because fresh memory is slow.
    bytes: Vec<u8>,
}

#[wasm_bindgen]
impl Tracking {
    #[wasm_bindgen(constructor)]
    pub fn new(film: JsValue, hint: JsValue) -> Result<Self, JsError> {
        let tracker = Tracker::new(from_value(film)?, from_value(hint)?);
        Ok(Self { tracker, bytes: Vec::new() })
    }

    #[wasm_bindgen(unchecked_return_type = "Types.Need | undefined")]
    pub fn step(&mut self) -> Result<JsValue, JsError> {
        Ok(to_value(&match self.tracker.step() {
            Step::Working => return Ok(JsValue::UNDEFINED),
            Step::WantsPass(rows) => Need::Pass { rows },
            Step::WantsFrame => Need::Frame,
            Step::Done(outcome) => {
                let rows = outcome.iter().flat_map(|track| &track.sightings);
                let numbers: Vec<f32> = rows.copied().flat_map(numbers_of).collect();
                Need::Nothing { refusal: outcome.err(), numbers: numbers[..].into() }
            }
        })?)
    }

    pub fn give(&mut self, frame: JsValue, bytes: &Uint8Array) -> Result<(), JsError> {
        self.bytes.resize(bytes.length() as usize, 0);
        bytes.copy_to(&mut self.bytes);
        self.tracker.give(&from_value(frame)?, &self.bytes);
        Ok(())
    }

    #[wasm_bindgen(js_name = endPass)]
    pub fn end_pass(&mut self) {
        self.tracker.end_pass();
    }

    #[wasm_bindgen(js_name = takePreview, unchecked_return_type = "Preview | undefined")]
    pub fn take_preview(&mut self) -> Result<JsValue, JsError> {
        Ok(to_value(&self.tracker.take_preview().map(|it| Preview {
            row: it.row,
            width: it.width,
            height: it.pixels.len() / (4 * it.width),
            pixels: it.pixels[..].into(),
            pose: it.sighting.map(|sighting| sighting.joints),
        }))?)
    }
}
