// The parts that a pendulum is drawn from.

/** @import { Scene } from '../engine/run.js' */
/** @import { Stage } from './stage.js' */

/** Where each thing is in a scene's numbers. */
export const JOINT = 0;
export const TIP = 2;
export const GHOST = 4;
const TRAIL = 8;
const CURVE = 9;

const BANDS = 12;

/**
 * Strokes the trail, fading from `opacity` at the tip to nothing.
 * @param {Stage} stage
 * @param {Scene} scene
 * @param {number} opacity
 */
// #region bands
export function strokeTrail({ context, scale }, { numbers, length }, opacity) {
  const px = (/** @type {number} */ at) => numbers[at] * scale;
  let at = TRAIL;
  for (let band = 1; band <= BANDS && at < length; band++) {
    context.beginPath();
    context.moveTo(px(at + 1), px(at + 2));
    // Each curve is its freshness, from 0 to 1, and then four points.
    for (; at < length && numbers[at] <= band / BANDS; at += CURVE) {
      context.bezierCurveTo(px(at + 3), px(at + 4), px(at + 5), px(at + 6), px(at + 7), px(at + 8));
    }
    if (at === length) context.lineTo(px(TIP), px(TIP + 1));
    context.globalAlpha = (opacity * band) / BANDS;
    context.stroke();
  }
}
// #endregion

/**
 * @param {Stage} stage
 * @param {Scene} scene
 * @param {number} joint The joint's index in the scene. The tip follows it.
 */
export function strokeRods({ context, scale }, { numbers }, joint) {
  context.beginPath();
  context.moveTo(0, 0);
  context.lineTo(numbers[joint] * scale, numbers[joint + 1] * scale);
  context.lineTo(numbers[joint + 2] * scale, numbers[joint + 3] * scale);
  context.stroke();
}

/**
 * Makes a circle the current path.
 * @param {Stage} stage
 * @param {number} radius In pixels.
 * @param {Scene} [scene]
 * @param {number} [at] The centre's index in the scene. Without one it is the pivot.
 */
export function circle({ context, scale }, radius, scene, at = 0) {
  const x = scene ? scene.numbers[at] * scale : 0;
  const y = scene ? scene.numbers[at + 1] * scale : 0;
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
}
