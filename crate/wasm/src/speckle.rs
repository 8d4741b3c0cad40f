//! A cloud's render buffer: a dot for each tip, coloured by its place in the row.

use pendulum_physics::{Cloud, Point, Run};

/// Fills `pixels` with a square RGBA picture that the circle of reach just fits.
/// `colours` is a scale of RGBA pixels, and `dot` the side of a dot.
pub fn paint(
    cloud: &Cloud,
    pixels: &mut Vec<u8>,
    side: usize,
    dot: usize,
    colours: &[u8],
) {
    pixels.clear();
    pixels.resize(4 * side * side, 0);
    let params = cloud.model().params();
    let last = side.saturating_sub(dot);
    let scale = 0.5 * last as f64 / (params.l1 + params.l2);
    let corner = |at: f64| ((at * scale + 0.5 * last as f64 + 0.5) as usize).min(last);
    let shades_a_place = (colours.len() / 4) as f64 / cloud.count() as f64;

    for (place, [_, Point { x, y }]) in
        (0..cloud.count()).map(cloud.positions()).enumerate()
    {
        let shade = 4 * (place as f64 * shades_a_place) as usize;
        let colour = &colours[shade..shade + 4];
        let (left, top) = (corner(x), corner(y));
        for row in top..top + dot {
            let start = 4 * (row * side + left);
            for pixel in pixels[start..start + 4 * dot].chunks_exact_mut(4) {
                pixel.copy_from_slice(colour);
            }
        }
    }
}
