// How `cloud` looks: a dot for every tip, the rods of a few, and the first one solid.

import { colourAt, ROW_SCALE } from './colour-scales.js';
import { dragBobs } from './drag-bobs.js';
import { BOB_HINT, bobRadii, drawPendulum, LARGEST_BOB, strokeReach } from './pendulum.js';
import { strokeRods } from './shapes.js';

/** @import { Simulation } from '../engine/wasm.js' */
/** @import { Stage } from './stage.js' */

const RODS = 60;
// Every pixel is cleared and copied each frame, and finer dots would only be fainter.
const MOST_PIXELS_A_SIDE = 720;

/** @type {HTMLCanvasElement | undefined} One for all figures: each is done with it at once. */
let buffer;

/**
 * @param {Stage} stage
 * @param {Simulation} simulation
 * @param {number} radius Of the circle of reach, in CSS pixels.
 */
function drawTips({ context, pixelRatio }, simulation, radius) {
  const side = Math.max(8, Math.min(MOST_PIXELS_A_SIDE, Math.round(2 * radius * pixelRatio)));
  // Together they cover about a sixth of the square, however many there are.
  const dot = Math.max(1, Math.min(4, Math.round(side / Math.sqrt(6 * simulation.bodies))));
  buffer ??= document.createElement('canvas');
  if (buffer.width !== side || buffer.height !== side) buffer.width = buffer.height = side;
  buffer.getContext('2d')?.putImageData(simulation.speckle(side, dot, ROW_SCALE), 0, 0);
  const half = (radius * side) / (side - dot);
  context.drawImage(buffer, -half, -half, 2 * half, 2 * half);
}

/** @type {import('./stage.js').View} */
export const cloudView = {
  draw(stage, scene, values, palette, { simulation }) {
    const { context } = stage;
    strokeReach(stage, scene, palette);

    const rods = { ...scene, numbers: simulation.rods(RODS) };
    context.globalAlpha = 0.28;
    for (let at = 0; at < rods.numbers.length; at += 4) {
      context.strokeStyle = colourAt(ROW_SCALE, at / rods.numbers.length);
      strokeRods(stage, rods, at);
    }
    context.globalAlpha = 1;
    drawTips(stage, simulation, scene.reach * stage.scale);
    const radii = bobRadii(stage, values).map((radius) => 0.7 * radius);
    drawPendulum(stage, scene, radii, palette.text, palette);
  },
  listen: dragBobs,
  hint: BOB_HINT,
  alt: {
    en: 'A row of pendulums that start as one. Their tips stretch into a ribbon, which folds until it fills the space that they can reach.',
    es: 'Una fila de péndulos que salen como uno solo. Sus extremos se estiran en una cinta, que se pliega hasta llenar el espacio a su alcance.',
  },
  writes: ['a1', 'a2'],
  touchAction: 'manipulation',
  margin: LARGEST_BOB,
};
