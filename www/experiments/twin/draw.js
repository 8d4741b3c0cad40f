// Draws the twins: a solid pendulum with its trail, and the hollow one behind it.

import {
  bobRadii,
  drawArms,
  drawPendulum,
  extentOf,
  MAX_BOB_RADIUS,
  strokeReach,
} from '../../canvas/pendulum.js';
import { strokeTrail } from '../../canvas/trail.js';

/**
 * @param {import('../../canvas/stage.js').Stage} stage
 * @param {import('../../runtime/wasm.js').Frame} frame
 * @param {import('../../core/params.js').Values} values
 */
export function drawTwins(stage, frame, values) {
  const { context, palette } = stage;
  const radii = bobRadii(stage, values);
  stage.fit({ ...frame, reach: extentOf(frame, values) }, MAX_BOB_RADIUS + 6);
  strokeReach(stage, frame);

  context.lineWidth = 1.5;
  context.strokeStyle = palette.accent;
  strokeTrail(stage, frame, 0.6);

  // The twin's bobs are a little larger, so that they show as rings until the two part.
  const rings = radii.map((radius) => radius + 2.5);
  context.globalAlpha = 1;
  context.strokeStyle = palette.ghost;
  context.fillStyle = palette.surface;
  if (!stage.hide.includes('twin'))
    drawArms(stage, frame.twin ?? frame.bobs, rings, ['fill', 'stroke'], values);

  drawPendulum(stage, frame, radii, palette.accent, values);
}
