// Draws the single pendulum with its trail, and its hollow twin behind it.

import { circle, strokeReach, strokeRods } from '../../canvas/pendulum.js';
import { strokeTrail } from '../../canvas/trail.js';

/** The margin in pixels. It matches the double pendulum's, so that equal lengths look equal. */
const MARGIN = 22;

/**
 * @param {import('../../canvas/stage.js').Stage} stage
 * @param {import('../../runtime/wasm.js').Frame} frame
 */
export function drawSingle(stage, frame) {
  const { context, palette } = stage;
  const radius = Math.min(7.6, 3 + Math.min(stage.width, stage.height) / 90);
  stage.fit(frame, MARGIN);
  strokeReach(stage, frame);

  Object.assign(context, { lineWidth: 3, strokeStyle: palette.accent });
  strokeTrail(stage, frame, 0.6);
  context.globalAlpha = 1;

  /** @type {(place: ArrayLike<number>, radius: number, fillStyle: string) => void} */
  const disc = (place, radius, fillStyle) => {
    circle(stage, radius, place[0], place[1]);
    Object.assign(context, { fillStyle }).fill();
    context.stroke();
  };
  if (frame.twin && !stage.hide.includes('twin')) {
    Object.assign(context, { lineWidth: 1.5, strokeStyle: palette.ghost });
    strokeRods(stage, frame.twin);
    disc(frame.twin, radius + 2.5, palette.surface);
  }
  Object.assign(context, { lineWidth: 2.5, strokeStyle: palette.accent });
  strokeRods(stage, frame.bobs);
  disc(frame.bobs, radius - 1, palette.accent);
  disc([0, 0], 3.5, palette.surface);
}
