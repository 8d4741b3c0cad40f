// Draws a pendulum and its hollow twin, each with a trail of its own colour.

import { drawExposure, trailWidth } from './exposure.js';
import { drawArms, drawPendulum } from './pendulum.js';
import { strokeTrail } from './trail.js';

/** @import { Frame } from '../runtime/wasm.js' */
/** @import { Stage } from './stage.js' */

/** The flashes are dimmed, so that the fork between the two trails stands out. */
const FLASH_BRIGHTNESS = 0.65;

/**
 * @param {Stage} stage
 * @param {Frame} frame
 * @param {number[]} radii Of the pendulum's bobs.
 * @param {import('../core/params.js').Values} [values]
 */
export function drawPair(stage, frame, radii, values) {
  const { context, palette, weight } = stage;
  const twin = stage.hide.includes('twin') ? undefined : frame.twin;
  if (twin) strokeTwinTrail(stage, frame);
  drawExposure(stage, frame, twin ? FLASH_BRIGHTNESS : 1);

  if (twin) {
    // Its bobs are a little larger, so that they show as rings until the two part.
    const rings = radii.map((radius) => radius + 2.5 * weight);
    Object.assign(context, { globalAlpha: 1, lineWidth: 2.5 * weight });
    Object.assign(context, { strokeStyle: palette.second, fillStyle: palette.surface });
    drawArms(stage, twin, rings, ['fill', 'stroke'], values);
  }
  drawPendulum(stage, frame, radii, palette.accent, values);
}

/** @type {(stage: Stage, frame: Frame) => void} */
function strokeTwinTrail(stage, { twin: bobs, twinCurves: curves, twinFreshness: freshness }) {
  if (!bobs || !curves || !freshness) return;
  const { context, palette } = stage;
  Object.assign(context, { lineJoin: 'bevel', strokeStyle: palette.second });
  strokeTrail(stage, { bobs, curves, freshness }, 1, (band) => {
    context.lineWidth = trailWidth(stage, band);
  });
}
