//! What a window on the scene shows in one frame. A colour is one SIMD vector.

use wide::f32x4;

use crate::geometry::{Map, Point, Window};
use crate::picture::Picture;

/// Y, U and V. The fourth lane is zero, except in a sprite, where it is the opacity.
pub type Colour = f32x4;

/// Y, U, V, and then 255 if the pixel was seen, or 0 if not.
pub type Pixel = [u8; 4];

#[inline(always)]
pub fn colour_of([y, u, v, _]: Pixel) -> Colour {
    f32x4::from([y, u, v, 0].map(f32::from))
}

#[inline(always)]
pub fn is_seen(pixel: Pixel) -> bool {
    pixel[3] != 0
}

/// The pixel with another colour.
#[inline(always)]
pub fn with_colour(pixel: Pixel, colour: Colour) -> Pixel {
    let colour = colour.fast_max(Colour::ZERO).fast_min(Colour::splat(255.0));
    let [y, u, v, _] = colour.round_int().to_array();
    [y as u8, u as u8, v as u8, pixel[3]]
}

/// How a colour differs from black. A shadow takes a part of this.
#[inline(always)]
pub fn light_of(colour: Colour) -> Colour {
    colour - Colour::from([16.0, 128.0, 128.0, 0.0])
}

/// The square of a difference between colours.
#[inline(always)]
pub fn energy(difference: Colour) -> f32 {
    (difference * difference).reduce_add()
}

#[derive(Clone)]
pub struct Image {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<Pixel>,
}

impl Image {
    /// `view` takes the scene to this frame's upright picture.
    pub fn of(picture: &Picture, view: &Map, window: Window) -> Self {
        let Window { width, height, .. } = window;
        let map = picture.to_halves() * view * window.to_scene();
        let ([large, small], [u, v]) = (&picture.luma, &picture.chroma);
        let is_coarse = window.step > 1.7 * picture.step();
        let limits = [small.width, small.height].map(|side| 256 * (side as u32 - 1));
        let level = |fixed: u32| ((fixed + 0x8000) >> 16) as u8;

        let mut pixels = vec![[0; 4]; width * height];
        for (y, line) in pixels.chunks_exact_mut(width).enumerate() {
            for (group, four) in line.chunks_mut(4).enumerate() {
                let x = f32x4::from([0.0, 1.0, 2.0, 3.0]) + (4 * group) as f32;
                let [across, down, depth] = [0, 1, 2]
                    .map(|i| x * map[(i, 0)] + (y as f32 * map[(i, 1)] + map[(i, 2)]));
                let [xs, ys] = [across, down]
                    .map(|it| (it * 256.0 / depth).round_int().to_array());
                for (i, pixel) in four.iter_mut().enumerate() {
                    let at = [xs[i] as u32, ys[i] as u32];
                    if at[0] < limits[0] && at[1] < limits[1] {
                        let luma = if is_coarse {
                            small.at_fixed(at)
                        } else {
                            large.at_fixed(at.map(|x| 2 * x + 128))
                        };
                        let [u, v] = [u.at_fixed(at), v.at_fixed(at)];
                        *pixel = [level(luma), level(u), level(v), 255];
                    }
                }
            }
        }
        Self { width, height, pixels }
    }

    /// Bilinear interpolation, or `None` where nothing was seen.
    #[inline(always)]
    pub fn at(&self, at: Point) -> Option<Colour> {
        let (x, y) = (at.x as usize, at.y as usize);
        if at.x < 0.0 || at.y < 0.0 || x + 1 >= self.width || y + 1 >= self.height {
            return None;
        }
        let first = y * self.width + x;
        let corners =
            [0, 1, self.width, self.width + 1].map(|i| self.pixels[first + i]);
        let [a, b, c, d] = corners.map(colour_of);
        let (right, down) = (at.x - x as f32, at.y - y as f32);
        let (above, below) = (a + (b - a) * right, c + (d - c) * right);
        corners.into_iter().all(is_seen).then(|| above + (below - above) * down)
    }

    /// Red, green, blue and opacity, as ITU-R BT.601 has them.
    pub fn to_rgba(&self) -> Vec<u8> {
        let convert = |pixel: &Pixel| {
            let [y, u, v, seen] = pixel.map(f32::from);
            let (y, u, v) = (1.164 * (y - 16.0), u - 128.0, v - 128.0);
            [y + 1.596 * v, y - 0.392 * u - 0.813 * v, y + 2.017 * u, seen]
                .map(|x| x as u8)
        };
        self.pixels.iter().flat_map(convert).collect()
    }

    /// One line of the median of some images, counting only what each has seen. A pixel
    /// that fewer than `quorum` of them have seen is itself unseen.
    ///
    /// Each bit of the median is found by counting the values below it, which needs no
    /// sorting, and so can be done for sixteen bytes at a time.
    pub fn median_line(images: &[Self], y: usize, quorum: u8) -> Vec<Pixel> {
        let width = images[0].width;
        let mut seen = vec![0u8; width];
        let mut values: Vec<Pixel> = Vec::with_capacity(images.len() * width);
        for image in images {
            let line = &image.pixels[y * width..][..width];
            seen.iter_mut().zip(line).for_each(|(n, &it)| *n += u8::from(is_seen(it)));
            values
                .extend(line.iter().map(|&it| if is_seen(it) { it } else { [255; 4] }));
        }
        let ranks: Vec<u8> = seen.iter().flat_map(|n| [n / 2; 4]).collect();
        let (mut median, mut below) = (vec![[0u8; 4]; width], vec![0u8; 4 * width]);
        for bit in (0..8).rev().map(|k| 1 << k) {
            let bytes = median.as_flattened_mut();
            below.fill(0);
            for line in values.as_flattened().chunks_exact(4 * width) {
                for ((count, value), byte) in below.iter_mut().zip(line).zip(&*bytes) {
                    *count += u8::from(*value < byte | bit);
                }
            }
            for ((byte, count), rank) in bytes.iter_mut().zip(&below).zip(&ranks) {
                *byte |= if count <= rank { bit } else { 0 };
            }
        }
        for (pixel, count) in median.iter_mut().zip(seen) {
            pixel[3] = if count >= quorum { 255 } else { 0 };
        }
        median
    }
}
