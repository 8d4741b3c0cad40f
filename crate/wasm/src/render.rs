//! The render buffer: everything to draw, as one array of numbers.

use std::num::NonZeroUsize;
use std::ops::Range;

use js_sys::{Float64Array, Object};
use pendulum_physics::{Curve, Point, Run, Trail};
use wasm_bindgen::prelude::*;

/// How far a curve may miss a point of the trail, as a fraction of the reach. That is a
/// quarter of a pixel on a stage 500 pixels across.
const CURVE_TOLERANCE: f64 = 1e-3;
/// The number of trail points from one stroboscopic flash to the next.
const FLASH: NonZeroUsize = NonZeroUsize::new(10).unwrap();

#[wasm_bindgen(typescript_custom_section)]
const FRAME: &str = r"
/** The parts of a render buffer, as x, y pairs from the pivot, with y down. */
export interface Frame {
  /** How far from the pivot the tip can get. */
  reach: number;
  /** From the top down: the joint, then the tip. */
  bobs: Float64Array;
  twin?: Float64Array;
  /** Where the tip has been, oldest first. */
  trail: Float64Array;
  /** The joint and the tip at every tenth point of the trail. */
  flashes: Float64Array;
  /** The same trail as cubic Bézier curves, of four points each. */
  curves: Float64Array;
  /** One number for each curve, from 0 (oldest) to 1 (newest). */
  freshness: Float64Array;
  /** The same two for the twin's trail, from where it leaves the first. */
  twinCurves?: Float64Array;
  twinFreshness?: Float64Array;
}";

#[wasm_bindgen]
extern "C" {
    /// The object that `render` returns.
    #[wasm_bindgen(extends = Object, typescript_type = "Frame")]
    #[derive(Clone)]
    pub type Frame;

    #[wasm_bindgen(method, setter)]
    fn set_reach(this: &Frame, reach: f64);
    #[wasm_bindgen(method, indexing_setter)]
    fn set(this: &Frame, part: &str, view: Float64Array);
}

/// Everything here is reused from frame to frame, so that rendering makes no garbage.
pub struct RenderBuffer {
    numbers: Vec<f64>,
    parts: Vec<(&'static str, Range<u32>)>,
    curves: Vec<Curve>,
    /// JavaScript's copy of `numbers`. A view into wasm memory would become invalid
    /// when that memory grew.
    copy: Float64Array,
    /// A view of the part of `copy` that is in use.
    filled: Float64Array,
    /// The ranges that `frame`'s fields view now. A view is replaced only
    /// if its range changes.
    viewed: Vec<Range<u32>>,
    frame: Frame,
}

impl RenderBuffer {
    pub fn new() -> Self {
        Self {
            numbers: Vec::new(),
            parts: Vec::new(),
            curves: Vec::new(),
            copy: Float64Array::new_with_length(0),
            filled: Float64Array::new_with_length(0),
            viewed: Vec::new(),
            frame: Object::new().unchecked_into(),
        }
    }

    /// Writes each part, and returns the frame that names them.
    // #region buffer
    pub fn fill(
        &mut self,
        bobs: &[Point],
        twin: Option<(&[Point], &Trail)>,
        trail: &Trail,
        reach: f64,
    ) -> Frame {
        let tolerance = CURVE_TOLERANCE * reach;
        self.append("bobs", pairs(bobs.iter().copied()));
        self.append("trail", pairs(trail.points()));
        self.append("flashes", pairs(trail.flashes(FLASH).flatten()));
        self.append_curves(["curves", "freshness"], trail, Some(0.0), tolerance);
        if let Some((bobs, own_trail)) = twin {
            self.append("twin", pairs(bobs.iter().copied()));
            let fork = own_trail.fork(trail, tolerance);
            let names = ["twinCurves", "twinFreshness"];
            self.append_curves(names, own_trail, fork, tolerance);
        }
        self.copy_to_javascript(reach)
    }
    // #endregion

    fn append(&mut self, name: &'static str, numbers: impl Iterator<Item = f64>) {
        let start = self.numbers.len() as u32;
        self.numbers.extend(numbers);
        self.parts.push((name, start..self.numbers.len() as u32));
    }

    /// Appends a trail's curves from a freshness onwards, or none of them.
    fn append_curves(
        &mut self,
        [controls, freshness]: [&'static str; 2],
        trail: &Trail,
        from: Option<f64>,
        tolerance: f64,
    ) {
        let mut curves = std::mem::take(&mut self.curves);
        curves.clear();
        if let Some(from) = from {
            trail.curves(tolerance, |curve| curves.push(curve));
            curves.retain(|curve| curve.freshness >= from);
        }
        self.append(controls, pairs(curves.iter().flat_map(|curve| curve.controls)));
        self.append(freshness, curves.iter().map(|curve| curve.freshness));
        self.curves = curves;
    }

    /// Copies the numbers to JavaScript, and points the frame's arrays at their parts.
    fn copy_to_javascript(&mut self, reach: f64) -> Frame {
        let length = self.numbers.len() as u32;
        if self.copy.length() < length {
            self.copy = Float64Array::new_with_length(length.next_power_of_two());
            self.viewed.clear();
        }
        if self.filled.length() != length {
            self.filled = self.copy.subarray(0, length);
        }
        self.filled.copy_from(&self.numbers);

        self.viewed.resize(self.parts.len(), u32::MAX..u32::MAX);
        for ((name, range), viewed) in self.parts.drain(..).zip(&mut self.viewed) {
            if range != *viewed {
                self.frame.set(name, self.copy.subarray(range.start, range.end));
                *viewed = range;
            }
        }
        self.numbers.clear();
        self.frame.set_reach(reach);
        self.frame.clone()
    }
}

/// The positions of the joint and the tip.
pub fn bobs(run: &impl Run) -> [Point; 2] {
    run.model().positions(run.pendulum())
}

/// The length of both rods together.
pub fn reach(run: &impl Run) -> f64 {
    let params = run.model().params();
    params.l1 + params.l2
}

/// The velocity and the acceleration of each rod's end, from the top down, as x, y
/// pairs. Each rod is given by its end, its angular velocity and its angular
/// acceleration.
pub fn motion<const N: usize>(
    ends: [Point; N],
    omega: [f64; N],
    alpha: [f64; N],
) -> Vec<f64> {
    let (mut start, mut sums) = (Point::default(), [0.0; 4]);
    let mut numbers = Vec::with_capacity(4 * N);
    for ((end, omega), alpha) in ends.into_iter().zip(omega).zip(alpha) {
        // Each end moves as the one above it does, and also turns about it.
        let (x, y) = (end.x - start.x, end.y - start.y);
        let [vx, vy, ax, ay] = sums;
        sums = [
            vx + omega * y,
            vy - omega * x,
            ax + alpha * y - omega * omega * x,
            ay - alpha * x - omega * omega * y,
        ];
        numbers.extend(sums);
        start = end;
    }
    numbers
}

/// Flattens points into x, y, x, y and so on.
pub fn pairs(points: impl IntoIterator<Item = Point>) -> impl Iterator<Item = f64> {
    points.into_iter().flat_map(|Point { x, y }| [x, y])
}
