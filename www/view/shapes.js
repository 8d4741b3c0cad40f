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
export function strokeTrail({ context, scale }, { numbers, length }, opacity) {
  // A curve is its freshness, from 0 to 1, and then four points.
  /** @type {(curve: number) => number} */
  const freshness = (curve) => numbers[curve];
  /** @type {(at: number) => number} */
  const px = (at) => numbers[at] * scale;
  /** @type {(curve: number) => void} */
  const startAt = (curve) => context.moveTo(px(curve + 1), px(curve + 2));
  /** @type {(curve: number) => void} */
  const trace = (c) =>
    context.bezierCurveTo(px(c + 3), px(c + 4), px(c + 5), px(c + 6), px(c + 7), px(c + 8));

  // #region bands
  let curve = TRAIL;
  for (let band = 1; band <= BANDS && curve < length; band++) {
    context.beginPath();
    startAt(curve);
    while (curve < length && freshness(curve) <= band / BANDS) {
      trace(curve);
      curve += CURVE;
    }
    if (curve === length) context.lineTo(px(TIP), px(TIP + 1));
    context.globalAlpha = (opacity * band) / BANDS;
    context.stroke();
  }
  // #endregion
}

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
