// Draws the twins: a solid pendulum and a hollow one, each with a trail of its own colour.

import { drawPair } from '../../canvas/pair.js';
import { bobRadii, extentOf, MAX_BOB_RADIUS } from '../../canvas/pendulum.js';

/**
 * @param {import('../../canvas/stage.js').Stage} stage
 * @param {import('../../runtime/wasm.js').Frame} frame
 * @param {import('../../core/params.js').Values} values
 */
export function drawTwins(stage, frame, values) {
  const radii = bobRadii(stage, values);
  stage.fit({ ...frame, reach: extentOf(frame, values) }, MAX_BOB_RADIUS + 6);
  drawPair(stage, frame, radii, values);
}
