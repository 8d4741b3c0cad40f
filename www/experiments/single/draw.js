// Draws the single pendulum with its trail, and its hollow twin behind it.

import { drawPair } from '../../canvas/pair.js';
import { bobRadii, MAX_BOB_RADIUS } from '../../canvas/pendulum.js';

/**
 * The margin and the bob are the double pendulum's, so that equal lengths look equal.
 * @param {import('../../canvas/stage.js').Stage} stage
 * @param {import('../../runtime/wasm.js').Frame} frame
 */
export function drawSingle(stage, frame) {
  const radii = bobRadii(stage, { m1: 1, m2: 1 }).slice(1);
  stage.fit(frame, MAX_BOB_RADIUS + 6);
  drawPair(stage, frame, radii);
}
