// Draws the reference solution's pendulum, in dashes behind the run.

import { bobRadii, circle, drawArms } from '../../canvas/pendulum.js';

/** @import { Stage } from '../../canvas/stage.js' */
/** @import { Values } from '../../core/params.js' */

/**
 * @param {Stage} stage
 * @param {Float64Array} bobs
 * @param {Values} values
 */
export function drawReference(stage, bobs, values) {
  const { context, palette } = stage;
  const rings = bobRadii(stage, values).map((radius) => radius + 5.5);
  context.save();
  context.globalCompositeOperation = 'destination-over';
  context.strokeStyle = palette.warning;
  context.lineWidth = 1.5;
  context.setLineDash([5, 4]);
  drawArms(stage, bobs, rings, ['stroke'], values);
  context.restore();
}

/**
 * Marks where its tip will be, with a ring and four ticks that fit around the dashed bob.
 * @param {Stage} stage
 * @param {Float64Array} bobs
 * @param {Values} values
 */
export function drawMark(stage, [, , x, y], values) {
  const { context, palette, scale } = stage;
  const radius = bobRadii(stage, values)[1] + 9;
  context.save();
  Object.assign(context, { strokeStyle: palette.text, lineWidth: 1.5 });
  circle(stage, radius, x, y);
  context.translate(x * scale, y * scale);
  for (let quarter = 0; quarter < 4; quarter++) {
    context.rotate(Math.PI / 2);
    context.moveTo(radius, 0);
    context.lineTo(radius + 5, 0);
  }
  context.stroke();
  context.restore();
}
