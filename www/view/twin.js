// How `twin` looks: a solid pendulum, and its hollow ghost behind it.

import { dragBobs } from './drag-bobs.js';
import { circle, GHOST, JOINT, strokeRods, strokeTrail, TIP } from './shapes.js';

/** @import { Stage } from './stage.js' */

// A typed mass of 100 kg would otherwise cover the rods.
const LARGEST_BOB = 16;

/**
 * @param {Stage} stage
 * @param {number | string} mass
 */
function bobRadius({ width, height }, mass) {
  const shrink = Math.min(1, 0.4 + Math.min(width, height) / 700);
  return shrink * Math.min(LARGEST_BOB, 6 + 1.6 * Number(mass));
}

/**
 * @param {Stage} stage
 * @param {import('../engine/run.js').Scene} truth
 * @param {number[]} radii
 */
function strokeTruth(stage, truth, radii) {
  stage.context.setLineDash([5, 4]);
  strokeRods(stage, truth, JOINT);
  for (const [bob, at] of [JOINT, TIP].entries()) {
    circle(stage, radii[bob] + 5.5, truth, at);
    stage.context.stroke();
  }
  stage.context.setLineDash([]);
}

/**
 * @param {Stage} stage
 * @param {Float64Array} place
 */
function strokeCross({ context, scale }, [x, y]) {
  context.lineWidth = 2.5;
  context.beginPath();
  for (const lean of [-6, 6]) {
    context.moveTo(x * scale - lean, y * scale - 6);
    context.lineTo(x * scale + lean, y * scale + 6);
  }
  context.stroke();
}

/** @type {import('./stage.js').View} */
export const twinView = {
  draw(stage, scene, { m1, m2 }, { accent, ghost, guide, surface, warning }, { truth, horizon }) {
    const { context } = stage;
    const radii = [bobRadius(stage, m1), bobRadius(stage, m2)];
    context.lineJoin = 'bevel';

    context.globalAlpha = 1;
    context.lineWidth = 1;
    context.strokeStyle = guide;
    circle(stage, scene.reach * stage.scale);
    context.stroke();

    context.lineWidth = 1.5;
    context.strokeStyle = accent;
    strokeTrail(stage, scene, 0.6);

    // A little larger, so that it shows as a ring until the two part.
    context.globalAlpha = 1;
    context.strokeStyle = ghost;
    context.fillStyle = surface;
    strokeRods(stage, scene, GHOST + JOINT);
    for (const [bob, at] of [JOINT, TIP].entries()) {
      circle(stage, radii[bob] + 2.5, scene, GHOST + at);
      context.fill();
      context.stroke();
    }

    context.strokeStyle = warning;
    if (truth) strokeTruth(stage, { ...scene, numbers: truth }, radii);
    if (horizon) strokeCross(stage, horizon);

    context.lineWidth = 2.5;
    context.strokeStyle = context.fillStyle = accent;
    strokeRods(stage, scene, JOINT);
    for (const [bob, at] of [JOINT, TIP].entries()) {
      circle(stage, radii[bob], scene, at);
      context.fill();
    }

    context.lineWidth = 2;
    context.fillStyle = surface;
    circle(stage, 3.5);
    context.fill();
    context.stroke();
  },
  listen: dragBobs,
  hint: {
    mouse: {
      en: 'Drag either bob and let go, or flick it.',
      es: 'Arrastra cualquiera de las masas y suéltala, o lánzala.',
    },
    touch: {
      en: 'Drag either bob with a finger, or flick it.',
      es: 'Mueve una masa con el dedo, o lánzala.',
    },
  },
  writes: ['a1', 'a2'],
  touchAction: 'manipulation',
  margin: LARGEST_BOB + 6,
};
