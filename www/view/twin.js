// How `twin` looks: a solid pendulum, and its hollow ghost behind it.

import { dragBobs } from './drag-bobs.js';
import { BOB_HINT, bobRadii, drawPendulum, LARGEST_BOB, strokeReach } from './pendulum.js';
import { circle, GHOST, JOINT, strokeRods, strokeTrail, TIP } from './shapes.js';

/** @import { Stage } from './stage.js' */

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
  draw(stage, scene, values, palette, { truth, horizon }) {
    const { context } = stage;
    const { accent, ghost, surface, warning } = palette;
    const radii = bobRadii(stage, values);
    strokeReach(stage, scene, palette);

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

    drawPendulum(stage, scene, radii, accent, palette);
  },
  listen: dragBobs,
  hint: BOB_HINT,
  alt: {
    en: 'A solid double pendulum with its trail, and a hollow twin that starts almost in the same place.',
    es: 'Un péndulo doble con su rastro, y un gemelo hueco que empieza casi en el mismo sitio.',
  },
  writes: ['a1', 'a2'],
  touchAction: 'manipulation',
  margin: LARGEST_BOB + 6,
};
