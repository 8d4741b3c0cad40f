// Draws a periodic orbit as a long exposure that never fades, and the pendulum running along it.
// Unless it is nudged, the picture depends only on the phase, so a clip of one period has no seam.

import { shadeOf } from '../../canvas/exposure.js';
import { bobRadii, drawPendulum, extentOf } from '../../canvas/pendulum.js';
import { strokeTrail } from '../../canvas/trail.js';

/** @import { Stage } from '../../canvas/stage.js' */

const MARGIN = 14;
/** The colour changes along the path in this many steps. */
const SHADES = 32;
/** The lower rod is drawn at every so many points of the path. */
const FLASH = 4;
/** The bright tail behind the pendulum: its bands, and the points of the path in each. */
const [TAIL_BANDS, BAND_POINTS] = [16, 10];

/**
 * @param {Stage} stage
 * @param {import('./motion.js').OrbitMotion} motion
 * @param {import('../../core/params.js').Values} values
 */
export function drawOrbit(stage, motion, values) {
  const { context, palette } = stage;
  const [frame, { rods, orbit }] = [motion.render(), motion.path];
  stage.fit({ ...frame, reach: extentOf(frame, values) }, MARGIN * stage.weight);
  context.lineJoin = 'bevel';
  if (orbit) drawWhole(stage, rods, values.nudge ? 0.55 : 1);
  if (values.nudge) {
    context.strokeStyle = palette.second;
    strokeTrail(stage, frame, 1, (freshness) => (context.lineWidth = 0.8 + 2 * freshness));
  } else if (orbit) drawTail(stage, rods, (motion.time / orbit.period) % 1);
  const colour = values.nudge ? palette.second : palette.accent;
  drawPendulum(stage, frame, bobRadii(stage, values), colour, values);
}

/** @type {(stage: Stage, rods: Float64Array, point: number) => string} */
const shadeAt = (stage, rods, point) => shadeOf(stage, 1 - (4 * point) / rods.length);

/** @type {(stage: Stage, rods: Float64Array, opacity: number) => void} */
function drawWhole(stage, rods, opacity) {
  const last = rods.length / 4 - 1;
  for (let shade = 0; shade < SHADES; shade++) {
    const [from, to] = [shade, shade + 1].map((end) => Math.round((end * last) / SHADES));
    const points = Array.from({ length: to - from + 1 }, (_, i) => from + i);
    stage.context.strokeStyle = shadeAt(stage, rods, from);
    strokeFlashes(stage, rods, points, 0.3 * opacity);
    strokeTips(stage, rods, points, opacity, 1.6);
  }
}

/** @type {(stage: Stage, rods: Float64Array, phase: number) => void} */
function drawTail(stage, rods, phase) {
  const last = rods.length / 4 - 1;
  // The second half of the period retraces the first.
  const pointAt = (/** @type {number} */ count) => Math.abs(((count + last) % (2 * last)) - last);
  // Whole periods are added, so that the tail may reach back past the start.
  const now = Math.round(2 * last * (phase + TAIL_BANDS * BAND_POINTS));
  for (let band = 1; band <= TAIL_BANDS; band++) {
    const from = now - (TAIL_BANDS - band + 1) * BAND_POINTS;
    const points = Array.from({ length: BAND_POINTS + 1 }, (_, i) => pointAt(from + i));
    const freshness = band / TAIL_BANDS;
    stage.context.strokeStyle = shadeAt(stage, rods, points[0]);
    strokeFlashes(stage, rods, points, 0.5 * freshness);
    strokeTips(stage, rods, points, 1, 1.6 + 2.2 * freshness ** 2);
  }
}

/** @type {(stage: Stage, rods: Float64Array, points: number[], opacity: number) => void} */
function strokeFlashes({ context, scale, pixelRatio }, rods, points, opacity) {
  context.beginPath();
  for (const point of points.slice(1).filter((each) => each % FLASH === 0)) {
    context.moveTo(rods[4 * point] * scale, rods[4 * point + 1] * scale);
    context.lineTo(rods[4 * point + 2] * scale, rods[4 * point + 3] * scale);
  }
  context.lineWidth = 1 / pixelRatio;
  context.globalAlpha = Math.min(1, opacity * pixelRatio);
  context.stroke();
}

/** @type {(stage: Stage, rods: Float64Array, points: number[], opacity: number, width: number) => void} */
function strokeTips({ context, scale, weight }, rods, points, opacity, width) {
  context.beginPath();
  for (const point of points)
    context.lineTo(rods[4 * point + 2] * scale, rods[4 * point + 3] * scale);
  context.lineWidth = width * weight;
  context.globalAlpha = opacity;
  context.stroke();
}
