// A pendulum as the experiments in SI units draw it: large to be grabbed, or small beside a plot.

import { circle, JOINT, strokeRods, strokeTrail, TIP } from './shapes.js';

/** @import { Scene } from '../engine/run.js' */
/** @import { Palette } from './palette.js' */
/** @import { Stage } from './stage.js' */

// A typed mass of 100 kg would otherwise cover the rods.
export const LARGEST_BOB = 16;

export const BOB_HINT = {
  mouse: {
    en: 'Drag either bob and let go, or flick it.',
    es: 'Arrastra cualquiera de las masas y suéltala, o lánzala.',
  },
  touch: {
    en: 'Drag either bob with a finger, or flick it.',
    es: 'Mueve una masa con el dedo, o lánzala.',
  },
};

/**
 * @param {Stage} stage
 * @param {import('../core/params.js').Values} values
 */
export function bobRadii({ width, height }, { m1, m2 }) {
  const shrink = Math.min(1, 0.4 + Math.min(width, height) / 700);
  return [m1, m2].map((mass) => shrink * Math.min(LARGEST_BOB, 6 + 1.6 * Number(mass)));
}

/**
 * @param {Stage} stage
 * @param {Scene} scene
 * @param {Palette} palette
 */
export function strokeReach(stage, scene, { guide }) {
  Object.assign(stage.context, {
    globalAlpha: 1,
    lineWidth: 1,
    lineJoin: 'bevel',
    strokeStyle: guide,
  });
  circle(stage, scene.reach * stage.scale);
  stage.context.stroke();
}

/**
 * @param {Stage} stage
 * @param {Scene} scene
 * @param {number[]} radii
 * @param {string} colour
 * @param {Palette} palette
 */
export function drawPendulum(stage, scene, radii, colour, { surface }) {
  const { context } = stage;
  context.lineWidth = 2.5;
  context.strokeStyle = context.fillStyle = colour;
  drawBare(stage, scene, radii);

  context.lineWidth = 2;
  context.fillStyle = surface;
  circle(stage, 3.5);
  context.fill();
  context.stroke();
}

/**
 * With its trail, about the context's origin.
 * @param {Stage} stage
 * @param {Scene} scene
 * @param {number} radius Of its reach, in pixels.
 * @param {Palette} palette
 */
export function drawSmallPendulum(stage, scene, radius, { text }) {
  const { context } = stage;
  stage.scale = radius / scene.reach;
  context.strokeStyle = context.fillStyle = text;
  context.lineWidth = 1;
  strokeTrail(stage, scene, 0.35);
  context.globalAlpha = 1;
  context.lineWidth = 1.5;
  drawBare(stage, scene, [3, 3]);
}

/** @type {(stage: Stage, scene: Scene, radii: number[]) => void} */
function drawBare(stage, scene, radii) {
  strokeRods(stage, scene, JOINT);
  for (const [bob, at] of [JOINT, TIP].entries()) {
    circle(stage, radii[bob], scene, at);
    stage.context.fill();
  }
}
