//! The scene without the pendulum, and how a frame differs from it.

use nalgebra::{Matrix4, Vector4};
use pendulum_physics::task::yield_now;

use crate::geometry::{median, quantile};
use crate::image::{Colour, Image, colour_of, energy, is_seen, light_of, with_colour};

/// No camera's noise is taken to be less than this, in levels.
const MIN_NOISE: f32 = 1.5;
/// A difference counts only if it is this many times the noise.
const SIGNIFICANT: f32 = 3.0;
/// An edge may seem to have moved by this much, in pixels.
const JITTER: f32 = 0.5;

/// Few shadows take more than this fraction of the light.
const USUAL_SHADOW: f32 = 0.4;

#[derive(Clone)]
pub struct Backdrop {
    pub image: Image,
    /// For each pixel, the `energy` of a difference that noise or jitter could explain.
    slack: Vec<f32>,
}

impl Backdrop {
    /// The median of some images, which are then all given its exposure.
    pub async fn of(images: &mut [Image]) -> Self {
        let rough = median_of(images, 1).await;
        for image in images.iter_mut() {
            match_exposure(image, &rough);
            yield_now().await;
        }
        let image = median_of(images, images.len().div_ceil(4) as u8).await;
        let noise = median(images.iter().map(|each| noise_of(each, &image)));
        let slack = slack_of(&image, noise.max(MIN_NOISE));
        Self { image, slack }
    }

    /// An arm that often hangs in one place enters the median. This takes the median again,
    /// from images in which the arms are marked as unseen.
    pub async fn without_arms(&self, masked: &[Image]) -> Self {
        let mut image = median_of(masked, 3).await;
        for (pixel, &before) in image.pixels.iter_mut().zip(&self.image.pixels) {
            if !is_seen(*pixel) {
                *pixel = before;
            }
        }
        Self { image, slack: self.slack.clone() }
    }

    /// The `energy` of a pixel's difference from the backdrop, less the slack.
    #[inline(always)]
    pub fn excess(&self, image: &Image, index: usize) -> f32 {
        self.excess_over(colour_of(self.image.pixels[index]), image, index)
    }

    /// The same for its difference from any colour that was `expected`.
    #[inline(always)]
    pub fn excess_over(&self, expected: Colour, image: &Image, index: usize) -> f32 {
        let pixel = image.pixels[index];
        let difference = colour_of(pixel) - expected;
        let excess = energy(difference) - self.slack[index];
        if excess <= 0.0 || !is_seen(pixel) {
            return 0.0;
        }
        // What a shadow could explain counts for less.
        let light = light_of(expected);
        let darker = -(difference * light).reduce_add() / (energy(light) + 1.0);
        excess
            * (1.0
                - 0.75 * darker.clamp(0.0, USUAL_SHADOW).powi(2) * energy(light)
                    / energy(difference))
    }

    /// How far the colours of what moves are from the backdrop's, in levels. Each pixel
    /// counts by its difference, so that wide, faint shadows count for little.
    pub fn contrast(&self, images: &[Image]) -> f32 {
        let of_image = |image: &Image| {
            let all = (0..image.pixels.len()).step_by(3).map(|i| self.excess(image, i));
            let (sum, squares) =
                all.fold((1.0, 0.0), |(a, b), e| (a + e.sqrt(), b + e));
            squares / sum
        };
        median(images.iter().map(of_image)).max(10.0)
    }
}

pub async fn median_of(images: &[Image], quorum: u8) -> Image {
    let Image { width, height, .. } = images[0];
    let mut pixels = Vec::with_capacity(width * height);
    for y in 0..height {
        pixels.extend(Image::median_line(images, y, quorum));
        yield_now().await;
    }
    Image { width, height, pixels }
}

/// Some hundreds of pixels that both images have seen, from all over them.
fn spread<'a>(one: &'a Image, other: &'a Image) -> impl Iterator<Item = usize> + 'a {
    let step = (one.pixels.len() / 500).isqrt().max(1);
    let lines = (step / 2..one.height).step_by(step);
    lines
        .flat_map(move |y| {
            (step / 2..one.width).step_by(step).map(move |x| y * one.width + x)
        })
        .filter(|&i| is_seen(one.pixels[i]) && is_seen(other.pixels[i]))
}

fn noise_of(image: &Image, backdrop: &Image) -> f32 {
    let at =
        |i: usize| energy(colour_of(image.pixels[i]) - colour_of(backdrop.pixels[i]));
    quantile(spread(image, backdrop).map(at), 0.6).sqrt()
}

fn slack_of(image: &Image, noise: f32) -> Vec<f32> {
    let Image { width, pixels, .. } = image;
    let at = |index: usize| {
        if !is_seen(pixels[index]) {
            return f32::INFINITY;
        }
        let beside = [
            index.wrapping_sub(1),
            index + 1,
            index.wrapping_sub(*width),
            index + width,
        ];
        let steps = (beside.into_iter().filter_map(|i| pixels.get(i)))
            .map(|&other| energy(colour_of(other) - colour_of(pixels[index])));
        (SIGNIFICANT * noise).powi(2) + JITTER.powi(2) * steps.fold(0.0, f32::max)
    };
    (0..pixels.len()).map(at).collect()
}

/// Undoes a change of exposure, of white balance, and of the light from side to side.
pub fn match_exposure(image: &mut Image, backdrop: &Image) {
    let (width, height) = (image.width, image.height);
    let indices: Vec<usize> = spread(image, backdrop).collect();
    let level =
        |image: &Image, i: usize, channel: usize| f32::from(image.pixels[i][channel]);
    let from_middle = |at: usize, side: usize| at as f32 / side as f32 - 0.5;

    // Brightness gains a constant, and a multiple of itself that varies linearly.
    let gain = median(
        indices
            .iter()
            .map(|&i| (level(backdrop, i, 0) + 1.0) / (level(image, i, 0) + 1.0)),
    );
    let mut change = Vector4::new(0.0, gain.clamp(0.4, 2.5) - 1.0, 0.0, 0.0);
    for scale in [8.0f32, 4.0] {
        let mut matrix = Matrix4::from_diagonal(&Vector4::new(1.0, 1e3, 1e3, 1e3));
        let mut gradient = Vector4::zeros();
        for &i in &indices {
            let (y, wanted) = (level(image, i, 0), level(backdrop, i, 0));
            let place = [from_middle(i % width, width), from_middle(i / width, height)];
            let terms = |y: f32| Vector4::new(1.0, y, y * place[0], y * place[1]);
            let residual = wanted - y - terms(y).dot(&change);
            let weight = (1.0 + (residual / scale).powi(2)).powi(-2);
            matrix += terms(y) * terms(y).transpose() * weight;
            gradient += terms(y) * (weight * residual);
        }
        change += matrix.cholesky().map_or(Vector4::zeros(), |it| it.solve(&gradient));
    }
    let saturation = 1.0 + change[1];
    let [u, v] = [1, 2].map(|c| {
        median(
            indices
                .iter()
                .map(|&i| level(backdrop, i, c) - saturation * level(image, i, c)),
        )
    });

    let offset = Colour::from([change[0], u, v, 0.0]);
    let slope = Colour::from([change[2] / width as f32, 0.0, 0.0, 0.0]);
    for (y, line) in image.pixels.chunks_exact_mut(width).enumerate() {
        let left = saturation - 0.5 * change[2] + change[3] * from_middle(y, height);
        let mut gain = Colour::from([left, saturation, saturation, 0.0]);
        for pixel in line {
            *pixel = with_colour(*pixel, colour_of(*pixel) * gain + offset);
            gain += slope;
        }
    }
}
