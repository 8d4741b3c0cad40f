// Draws the example's frames: a wall, a stand, two wooden bars and their shadow, and a hand.

import { PENDULUM } from '../fit/sources/example.js';

/** @typedef {CanvasRenderingContext2D} Context */

/** The picture's side, in pixels. */
export const SIZE = 600;
const PIVOT = [300, 282];
const PIXELS_PER_METRE = 480;
const BAR_WIDTH = 17;
const SHADOW_OFFSET = [11, 8];
/** In pixels a second, once it has let go. */
const HAND_SPEED = 900;

/** @type {(context: Context, colour: string, width: number, ...points: number[][]) => void} */
function line(context, colour, width, ...points) {
  Object.assign(context, { strokeStyle: colour, lineWidth: width });
  Object.assign(context, { lineCap: 'round', lineJoin: 'round' });
  context.beginPath();
  for (const [x, y] of points) context.lineTo(x, y);
  context.stroke();
}

/** @type {(context: Context, colour: string, radius: number, centre: number[]) => void} */
function disc(context, colour, radius, [x, y]) {
  context.fillStyle = colour;
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fill();
}

/** @type {[colour: string, x: number, y: number, width: number, height: number][]} */
// biome-ignore format: by object
const FURNITURE = [
  // A framed print.
  ['#0000001c', 39, 49, 112, 140], ['#75695c', 34, 44, 112, 140], ['#f4f0e6', 40, 50, 100, 128],
  ['#a9c0c4', 52, 62, 76, 64], ['#8aa596', 52, 126, 76, 40],
  // The table, and books on it.
  ['#b3a48f', 0, 566, SIZE, 34], ['#c4b6a1', 0, 566, SIZE, 6],
  ['#7f97a8', 462, 548, 112, 18], ['#c9a79a', 470, 533, 98, 15], ['#a5ad8c', 466, 521, 90, 12],
  // The stand.
  ['#00000014', 309, 290, 14, 276], ['#9aa0a5', 293, 268, 14, 292], ['#b4b9bd', 295, 268, 4, 292],
  ['#6f767c', 232, 556, 136, 12], ['#6f767c', 284, 266, 32, 32],
];

/** @param {Context} context All that never moves. */
export function drawRoom(context) {
  const light = context.createRadialGradient(210, 150, 40, 260, 260, 560);
  light.addColorStop(0, '#ece8df');
  light.addColorStop(1, '#c9c4b9');
  context.fillStyle = light;
  context.fillRect(0, 0, SIZE, SIZE);
  for (const [colour, x, y, width, height] of FURNITURE) {
    context.fillStyle = colour;
    context.fillRect(x, y, width, height);
  }
}

/** @type {(from: number[], angle: number, metres: number) => number[]} */
const along = ([x, y], angle, metres) => [
  x + PIXELS_PER_METRE * metres * Math.sin(angle),
  y + PIXELS_PER_METRE * metres * Math.cos(angle),
];

/** @type {(theta1: number, theta2: number) => number[][]} */
function jointsAt(theta1, theta2) {
  const elbow = along(PIVOT, theta1, PENDULUM.l1);
  return [PIVOT, elbow, along(elbow, theta2, PENDULUM.l2)];
}

/**
 * @param {Context} context
 * @param {number} theta1
 * @param {number} theta2
 * @param {number} time Seconds since the release. It is negative while the hand holds the tip.
 */
export function drawSubject(context, theta1, theta2, time) {
  const [pivot, elbow, tip] = jointsAt(theta1, theta2);
  const shadow = [pivot, elbow, tip].map(([x, y]) => [x + SHADOW_OFFSET[0], y + SHADOW_OFFSET[1]]);
  line(context, '#0000001a', BAR_WIDTH + 2, ...shadow);
  line(context, '#54331f', BAR_WIDTH, pivot, elbow);
  line(context, '#6b442b', BAR_WIDTH - 5, pivot, elbow);
  line(context, '#7d4a26', BAR_WIDTH, elbow, tip);
  line(context, '#9a6234', BAR_WIDTH - 5, elbow, tip);
  for (const axle of [pivot, elbow]) disc(context, '#d8d5cc', 4, axle);

  const held = jointsAt((PENDULUM.a1 * Math.PI) / 180, (PENDULUM.a2 * Math.PI) / 180)[2];
  const [x, y] = [held[0] + HAND_SPEED * Math.max(0, time), held[1]];
  if (x > SIZE + 30) return;
  line(context, '#d9a886', 34, [x + 40, y - 4], [x + 90, y + 6]);
  line(context, '#d9a886', 13, [x + 40, y - 14], [x + 12, y - 20], [x - 1, y - 9]);
  line(context, '#cf9b78', 14, [x + 40, y + 6], [x + 18, y + 16], [x + 3, y + 9]);
  line(context, '#4f6d7a', 44, [x + 92, y + 8], [x + 260, y + 50]);
}
