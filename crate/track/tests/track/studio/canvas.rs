//! Draws strokes with round ends, blurred by their motion.

use wide::f32x4;

pub type Point = [f32; 2];
/// Red, green and blue, from 0 to 255.
pub type Colour = f32x4;

pub fn rgb([r, g, b]: [u8; 3]) -> Colour {
    Colour::from([r, g, b, 0].map(f32::from))
}

#[derive(Clone, Copy)]
pub struct Stroke {
    pub ends: [Point; 2],
    pub radius: f32,
    pub colour: Colour,
    /// The width of its edge, in pixels.
    pub softness: f32,
}

impl Stroke {
    /// How much of a pixel it covers.
    fn cover(&self, [x, y]: Point) -> f32 {
        let [[x0, y0], [x1, y1]] = self.ends;
        let (dx, dy, x, y) = (x1 - x0, y1 - y0, x - x0, y - y0);
        let part = ((x * dx + y * dy) / (dx * dx + dy * dy + 1e-6)).clamp(0.0, 1.0);
        let distance = ((x - part * dx).powi(2) + (y - part * dy).powi(2)).sqrt();
        let within =
            |edge: f32| ((edge - distance) / self.softness + 0.5).clamp(0.0, 1.0);
        within(self.radius) - within(-self.radius)
    }

    /// The least and the most x that it may cover on a line.
    fn span(&self, y: f32) -> Option<[f32; 2]> {
        let ([[x0, y0], [x1, y1]], reach) = (self.ends, self.radius + self.softness);
        let x_at = |y: f32| x0 + (x1 - x0) * ((y - y0) / (y1 - y0)).clamp(0.0, 1.0);
        let (a, b) = (x_at(y - reach), x_at(y + reach));
        (y > y0.min(y1) - reach && y < y0.max(y1) + reach)
            .then(|| [a.min(b) - reach, a.max(b) + reach])
    }
}

#[derive(Clone)]
pub struct Canvas {
    width: usize,
    height: usize,
    pixels: Vec<Colour>,
}

impl Canvas {
    pub fn new(
        width: usize,
        height: usize,
        colour: Colour,
        light: impl Fn(Point) -> f32,
    ) -> Self {
        let pixel = |i: usize| colour * light([(i % width) as f32, (i / width) as f32]);
        Self { width, height, pixels: (0..width * height).map(pixel).collect() }
    }

    /// The mean of several moments, each of which is strokes laid over one another.
    pub fn draw(&mut self, moments: &[Vec<Stroke>], opacity: f32) {
        let share = opacity / moments.len() as f32;
        for (y, line) in self.pixels.chunks_exact_mut(self.width).enumerate() {
            let y = y as f32 + 0.5;
            if !moments.iter().flatten().any(|stroke| stroke.span(y).is_some()) {
                continue;
            }
            let (before, mut layer) = (line.to_vec(), line.to_vec());
            for strokes in moments {
                let spans = strokes.iter().filter_map(|stroke| {
                    let [from, to] =
                        stroke.span(y)?.map(|x| (x as usize).min(self.width));
                    Some((stroke, from..to))
                });
                for (stroke, span) in spans.clone() {
                    for x in span {
                        let under = layer[x];
                        layer[x] +=
                            (stroke.colour - under) * stroke.cover([x as f32 + 0.5, y]);
                    }
                }
                for x in spans.flat_map(|(_, span)| span) {
                    line[x] += (layer[x] - before[x]) * share;
                    layer[x] = before[x];
                }
            }
        }
    }

    /// Each pixel is taken from where `source` says. Beyond its edges, the canvas is mirrored.
    pub fn warped(&self, source: impl Fn(Point) -> Point, is_needed: bool) -> Self {
        if !is_needed {
            return self.clone();
        }
        let fold = |at: f32, side: usize| {
            let last = side as f32 - 1.001;
            (last - (last - (at - 0.5).abs()).abs()).max(0.0)
        };
        let mut pixels = Vec::with_capacity(self.pixels.len());
        for y in 0..self.height {
            let [left, right] =
                [0.0, self.width as f32].map(|x| source([x + 0.5, y as f32 + 0.5]));
            pixels.extend((0..self.width).map(|x| {
                let [x, y] = [0, 1].map(|k| {
                    left[k] + (right[k] - left[k]) * x as f32 / self.width as f32
                });
                let (x, y) = (fold(x, self.width), fold(y, self.height));
                let first = y as usize * self.width + x as usize;
                let (x, y) = (x - (x as usize) as f32, y - (y as usize) as f32);
                let line =
                    |i: usize| self.pixels[i] * (1.0 - x) + self.pixels[i + 1] * x;
                line(first) * (1.0 - y) + line(first + self.width) * y
            }));
        }
        Self { pixels, ..*self }
    }

    pub fn to_i420<'a>(
        &self,
        gain: f32,
        mut noise: impl Iterator<Item = &'a f32>,
    ) -> Vec<u8> {
        let mut level = |colour: Colour, weights: [f32; 4], zero: f32| {
            let clean = (colour * Colour::from(weights)).reduce_add() * gain + zero;
            (clean + noise.next().unwrap() + 0.5) as u8
        };
        let mut bytes: Vec<u8> = self
            .pixels
            .iter()
            .map(|&it| level(it, [0.257, 0.504, 0.098, 0.0], 16.0))
            .collect();
        for weights in [[-0.148, -0.291, 0.439, 0.0], [0.439, -0.368, -0.071, 0.0]] {
            for lines in self.pixels.chunks_exact(2 * self.width) {
                for x in (0..self.width).step_by(2) {
                    let block = [x, x + 1, x + self.width, x + self.width + 1]
                        .map(|i| lines[i]);
                    bytes.push(level(
                        block.iter().sum::<Colour>() * 0.25,
                        weights,
                        128.0,
                    ));
                }
            }
        }
        bytes
    }
}
