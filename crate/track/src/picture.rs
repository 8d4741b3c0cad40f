//! A decoder's frame, and the small copy of it that the tracker works on.

use serde::Deserialize;

use crate::geometry::{Map, Point, halving, scaling};

/// A frame is reduced by a whole factor, until it has no more pixels than this.
pub const MAX_PIXELS: usize = 320_000;

/// How a frame's bytes are arranged, by the names that WebCodecs has for it.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum Format {
    /// Planes of Y, U and V, the last two of half the width and half the height.
    #[serde(alias = "I420A")]
    I420,
    /// U and V are of half the width.
    I422,
    /// U and V are of the whole size.
    I444,
    /// As `I420`, with U and V alternating in one plane.
    Nv12,
    /// One plane, with four bytes for each pixel.
    #[serde(alias = "RGBA")]
    Rgbx,
    /// The same, with blue first.
    #[serde(alias = "BGRA")]
    Bgrx,
}

/// Where a plane is among a frame's bytes.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct PlaneLayout {
    /// Of its first row.
    pub offset: usize,
    /// From one row to the next.
    pub stride: usize,
}

/// What a frame's bytes mean.
#[derive(Clone, Debug, Deserialize)]
pub struct Frame {
    /// Its place in the film, from 0.
    pub row: usize,
    /// How its bytes are arranged.
    pub format: Format,
    /// In pixels, before it is turned.
    pub width: usize,
    /// In pixels, before it is turned.
    pub height: usize,
    /// Where each plane is.
    pub planes: Vec<PlaneLayout>,
    /// The clockwise turn that stands it upright: 0, 90, 180 or 270 degrees.
    pub rotation: u16,
    /// Whether it is then mirrored left and right.
    pub flip: bool,
}

/// One channel of a picture.
#[derive(Clone)]
pub struct Plane {
    pub width: usize,
    pub height: usize,
    pub samples: Vec<u8>,
}

impl Plane {
    /// The means of blocks of samples. `step` is the bytes from one sample to the next.
    fn reduced(
        bytes: &[u8],
        [step, stride]: [usize; 2],
        [width, height]: [usize; 2],
        [wide, tall]: [usize; 2],
    ) -> Self {
        let span = (width * wide - 1) * step + 1;
        let share = (1 << 16) / (wide * tall) as u32;
        let (mut columns, mut blocks) = (vec![0u16; span], vec![0u16; span]);
        let mut samples = vec![0; width * height];
        // The sums run over whole rows, which the compiler turns into SIMD.
        for (y, out) in samples.chunks_exact_mut(width).enumerate() {
            columns.fill(0);
            for line in y * tall..(y + 1) * tall {
                let line = &bytes[line * stride..][..span];
                columns.iter_mut().zip(line).for_each(|(sum, &x)| *sum += u16::from(x));
            }
            blocks.copy_from_slice(&columns);
            for k in 1..wide {
                blocks
                    .iter_mut()
                    .zip(&columns[k * step..])
                    .for_each(|(sum, x)| *sum += x);
            }
            for (x, out) in out.iter_mut().enumerate() {
                *out =
                    ((u32::from(blocks[x * wide * step]) * share + 0x8000) >> 16) as u8;
            }
        }
        Self { width, height, samples }
    }

    pub fn halved(&self) -> Self {
        let (width, height) = (self.width / 2, self.height / 2);
        let mut samples = Vec::with_capacity(width * height);
        for lines in self.samples.chunks_exact(2 * self.width) {
            let (above, below) = lines.split_at(self.width);
            let sum = |pair: &[u8]| u16::from(pair[0]) + u16::from(pair[1]);
            let blocks = above.chunks_exact(2).zip(below.chunks_exact(2));
            samples.extend(blocks.map(|(a, b)| ((sum(a) + sum(b) + 2) / 4) as u8));
        }
        Self { width, height, samples }
    }

    #[inline(always)]
    pub fn contains(&self, at: Point) -> bool {
        let (right, bottom) = (self.width as f32 - 1.0, self.height as f32 - 1.0);
        at.x >= 0.0 && at.y >= 0.0 && at.x < right && at.y < bottom
    }

    /// Bilinear interpolation, at a point that the plane contains.
    #[inline(always)]
    pub fn at(&self, at: Point) -> f32 {
        self.at_fixed([at.x, at.y].map(|x| (256.0 * x) as u32)) as f32 / 65536.0
    }

    /// The same in whole numbers: from 256ths of a pixel, to 65536ths of a level.
    #[inline(always)]
    pub fn at_fixed(&self, [x, y]: [u32; 2]) -> u32 {
        let first = (y >> 8) as usize * self.width + (x >> 8) as usize;
        let block = &self.samples[first..first + self.width + 2];
        let mix = |a: u32, b: u32, part: u32| a * (256 - part) + b * part;
        let line = |i: usize| mix(block[i].into(), block[i + 1].into(), x & 255);
        mix(line(0), line(self.width), y & 255)
    }
}

/// A reduced frame, in the decoder's own orientation.
#[derive(Clone)]
pub struct Picture {
    pub row: usize,
    /// Brightness, and then the same at half the size.
    pub luma: [Plane; 2],
    /// U and V, at half the size.
    pub chroma: [Plane; 2],
    /// From the upright picture to the pixels of the larger `luma`.
    pub from_upright: Map,
}

impl Picture {
    /// `None` if the frame is too small to show anything. `size` is the upright picture's.
    pub fn of(frame: &Frame, bytes: &[u8], size: Point) -> Option<Self> {
        let Frame { width, height, .. } = *frame;
        let k = (1..).find(|k| width * height <= MAX_PIXELS * k * k)?;
        let half = [width / (2 * k), height / (2 * k)];
        if half[0].min(half[1]) < 16 {
            return None;
        }
        let whole = half.map(|side| 2 * side);
        let read = |plane: usize, byte: usize, step, size, block| {
            let PlaneLayout { offset, stride } = frame.planes[plane];
            Plane::reduced(&bytes[offset + byte..], [step, stride], size, block)
        };
        let planar = |block| {
            (read(0, 0, 1, whole, [k, k]), [1, 2].map(|i| read(i, 0, 1, half, block)))
        };
        let packed = |order: [usize; 3]| {
            from_rgb(order.map(|byte| read(0, byte, 4, whole, [k, k])))
        };
        let (luma, chroma) = match frame.format {
            Format::I420 => planar([k, k]),
            Format::I422 => planar([k, 2 * k]),
            Format::I444 => planar([2 * k, 2 * k]),
            Format::Nv12 => (
                read(0, 0, 1, whole, [k, k]),
                [0, 1].map(|i| read(1, i, 2, half, [k, k])),
            ),
            Format::Rgbx => packed([0, 1, 2]),
            Format::Bgrx => packed([2, 1, 0]),
        };
        let stretch = |x: f32, y: f32| Map::from_diagonal(&Point::new(x, y).push(1.0));
        let from_upright = scaling(1.0 / k as f32, Point::repeat(-0.5))
            * stretch(width as f32, height as f32)
            * unturning(frame)
            * stretch(1.0 / size.x, 1.0 / size.y);
        let smaller = luma.halved();
        Some(Self { row: frame.row, luma: [luma, smaller], chroma, from_upright })
    }

    /// From the upright picture to the planes of half the size.
    pub fn to_halves(&self) -> Map {
        halving() * self.from_upright
    }

    /// The width of its pixels in the upright picture.
    pub fn step(&self) -> f32 {
        1.0 / self.from_upright.fixed_view::<2, 2>(0, 0).determinant().abs().sqrt()
    }
}

/// From the upright picture to the frame, both taken as unit squares.
fn unturning(frame: &Frame) -> Map {
    let mirror = Map::new(-1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0);
    let quarter = Map::new(0.0, 1.0, 0.0, -1.0, 0.0, 1.0, 0.0, 0.0, 1.0);
    let unmirrored = if frame.flip { mirror } else { Map::identity() };
    (0..frame.rotation / 90).fold(unmirrored, |map, _| quarter * map)
}

/// Y, U and V as ITU-R BT.601 has them.
fn from_rgb(rgb: [Plane; 3]) -> (Plane, [Plane; 2]) {
    let mix = |[r, g, b]: &[Plane; 3], weights: [i32; 3], zero: i32| {
        let pixels = r.samples.iter().zip(&g.samples).zip(&b.samples);
        let samples = pixels.map(|((&r, &g), &b)| {
            let [r, g, b] = [r, g, b].map(i32::from);
            (zero + ((weights[0] * r + weights[1] * g + weights[2] * b + 128) >> 8))
                as u8
        });
        Plane { samples: samples.collect(), ..*r }
    };
    let halves = rgb.each_ref().map(Plane::halved);
    let chroma = [[-38, -74, 112], [112, -94, -18]].map(|each| mix(&halves, each, 128));
    (mix(&rgb, [66, 129, 25], 16), chroma)
}
