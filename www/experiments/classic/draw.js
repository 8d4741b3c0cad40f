// Draws the classic sketch: a long exposure of its motion, with the pendulum on top.

import { drawExposure } from '../../canvas/exposure.js';
import { circle, strokeRods } from '../../canvas/pendulum.js';

/** @import { Stage } from '../../canvas/stage.js' */

/** The margin around the tip's reach, in pixels. It is the radius of the heaviest bob. */
const MARGIN = 14;

/**
 * @param {Stage} stage
 * @param {import('../../runtime/wasm.js').Frame} frame
 * @param {import('../../core/params.js').Values} values
 */
// #region sketch
export function drawSketch(stage, frame, { m2 }) {
  stage.fit(frame, MARGIN);
  const { context, palette } = stage;
  const [x1, y1, x2, y2] = frame.bobs;

  drawExposure(stage, frame); // the flashes and the trail

  context.lineWidth = 3;
  context.strokeStyle = palette.text;
  strokeRods(stage, frame.bobs);

  disc(stage, palette.text, 5, 0, 0); // the pivot
  disc(stage, palette.text, 8, x1, y1);
  disc(stage, palette.accent, 6 + 0.2 * Number(m2), x2, y2);
}
// #endregion

/** @type {(stage: Stage, colour: string, radius: number, x: number, y: number) => void} */
function disc(stage, colour, radius, x, y) {
  circle(stage, radius, x, y);
  stage.context.fillStyle = colour;
  stage.context.fill();
}
