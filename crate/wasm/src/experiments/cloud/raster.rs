//! Draws a cloud as a raster: one dot for each tip, coloured by the pendulum's index.

use std::cell::RefCell;

use pendulum_physics::{Cloud, Point};
use wasm_bindgen::{Clamped, JsValue};
use web_sys::ImageData;

use crate::render::reach;

/// Red, green, blue and alpha.
type Pixel = [u8; 4];

thread_local! {
    /// All clouds share one buffer, which is reused from frame to frame.
    static PIXELS: RefCell<Vec<Pixel>> = const { RefCell::new(Vec::new()) };
}

/// A square image, `side` pixels across, that just fits the circle that a tip can reach.
/// Each dot is `dot` pixels across, and `colours` is a scale of RGBA pixels.
pub fn tips(
    cloud: &Cloud,
    side: usize,
    dot: usize,
    colours: &[u8],
) -> Result<ImageData, JsValue> {
    assert!((1..=side).contains(&dot), "a dot of {dot} pixels does not fit in {side}");
    let last = side - dot;
    let scale = 0.5 * last as f64 / reach(cloud);
    let corner = |at: f64| ((at * scale + 0.5 * last as f64 + 0.5) as usize).min(last);
    let colours_per_pendulum = (colours.len() / 4) as f64 / cloud.count() as f64;
    let positions = cloud.positions();

    PIXELS.with_borrow_mut(|pixels| {
        pixels.resize(side * side, [0; 4]);
        pixels.as_flattened_mut().fill(0);
        for index in 0..cloud.count() {
            let [_, Point { x, y }] = positions(index);
            let at = 4 * (index as f64 * colours_per_pendulum) as usize;
            let colour: Pixel = std::array::from_fn(|channel| colours[at + channel]);
            let (left, top) = (corner(x), corner(y));
            for row in top..top + dot {
                pixels[row * side + left..][..dot].fill(colour);
            }
        }
        ImageData::new_with_u8_clamped_array(
            Clamped(pixels.as_flattened()),
            side as u32,
        )
    })
}
