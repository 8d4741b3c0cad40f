//! An arm's picture, in the arm's own coordinates: its colour and its opacity.

use crate::image::Colour;

/// A sprite's colours are already multiplied by their opacity.
#[inline(always)]
pub fn opacity(paint: Colour) -> f32 {
    paint.as_array_ref()[3]
}

/// Paint laid over a colour.
#[inline(always)]
pub fn over(paint: Colour, under: Colour) -> Colour {
    under + added(paint, under)
}

/// What paint adds to the colour under it. It is linear in the paint.
#[inline(always)]
pub fn added(paint: Colour, under: Colour) -> Colour {
    paint * Colour::from([1.0, 1.0, 1.0, 0.0]) - under * opacity(paint)
}

/// The paint at a point, and its derivatives.
#[derive(Clone, Copy)]
pub struct Dab {
    pub paint: Colour,
    /// By moving the sprite along, by moving it across, and by blurring it more.
    pub slopes: [Colour; 3],
}

/// It has a line of texels for each pixel along the arm, and is the same on both sides of
/// the arm's axis. So the axis is the arm's middle, and a shadow on one side stays out.
#[derive(Clone)]
pub struct Sprite {
    /// From joint to joint.
    pub length: f32,
    /// How far along the arm its first line is. It is negative for a tail behind the joint.
    pub first: f32,
    /// How far each line and the next reach from the axis.
    reaches: Vec<f32>,
    pub half_width: usize,
    /// Running sums across each line, which give a blur of any width from two look-ups.
    sums: Vec<Colour>,
}

impl Sprite {
    /// Each line has its texels from the axis outward, at ½, 1½… pixels from it.
    pub fn new(length: f32, first: f32, lines: &[Vec<Colour>]) -> Self {
        let reach = |line: &Vec<Colour>| {
            line.iter()
                .rposition(|&paint| opacity(paint) > 0.0)
                .map_or(0, |last| last + 1)
        };
        let from = lines
            .iter()
            .position(|line| reach(line) > 0)
            .unwrap_or(0)
            .saturating_sub(1);
        let to = lines.iter().rposition(|line| reach(line) > 0).unwrap_or(0) + 2;
        let lines = &lines[from..to.min(lines.len())];
        let half_width = lines.iter().map(reach).max().unwrap_or(0) + 1;

        let mut sums = Vec::new();
        for line in lines {
            let mut sum = Colour::ZERO;
            sums.push(sum);
            for outward in (0..half_width).rev().chain(0..half_width) {
                sum += line.get(outward).copied().unwrap_or_default();
                sums.push(sum);
            }
        }
        let reaches =
            lines.windows(2).map(|two| reach(&two[0]).max(reach(&two[1])) as f32);
        Self {
            length,
            first: first + from as f32,
            reaches: reaches.collect(),
            half_width,
            sums,
        }
    }

    /// How far along the arm its last line is.
    pub fn last(&self) -> f32 {
        self.first + self.reaches.len() as f32
    }

    /// The mean paint within `blur` to either side of a point, or `None` if there is none.
    #[inline(always)]
    pub fn at(&self, along: f32, across: f32, blur: f32) -> Option<Dab> {
        let along = along - self.first;
        let line = along as usize;
        let reach = *self.reaches.get(line)?;
        if along < 0.0 || reach == 0.0 || across.abs() >= reach + blur {
            return None;
        }
        let count = 2 * self.half_width + 1;
        let sums = &self.sums[line * count..][..2 * count];
        let onward = along - line as f32;
        // The running sum at one edge of the blur, and its slopes along and across.
        let edge = |across: f32| {
            let at = (across + self.half_width as f32).clamp(0.0, count as f32 - 1.001);
            let i = at as usize;
            let (here, next) = (sums[i], sums[count + i]);
            let (texel, next_texel) = (sums[i + 1] - here, sums[count + i + 1] - next);
            let part = at - i as f32;
            let (here, next) = (here + texel * part, next + next_texel * part);
            (
                here + (next - here) * onward,
                next - here,
                texel + (next_texel - texel) * onward,
            )
        };
        let (left, right, share) =
            (edge(across - blur), edge(across + blur), 0.5 / blur);
        let paint = (right.0 - left.0) * share;
        let slopes =
            [left.1 - right.1, left.2 - right.2, left.2 + right.2 - paint * 2.0];
        Some(Dab { paint, slopes: slopes.map(|slope| slope * share) })
    }
}
