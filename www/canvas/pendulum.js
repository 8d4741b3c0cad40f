// Draws the parts of a pendulum, and a whole one either at full size or as an inset.

import { strokeTrail } from './trail.js';

/** @import { Values } from '../core/params.js' */
/** @import { Frame } from '../runtime/wasm.js' */
/** @import { Stage } from './stage.js' */

// In pixels. Without a limit, a mass of 100 kg would cover the rods.
export const MAX_BOB_RADIUS = 16;

/**
 * @param {Stage} stage
 * @param {Values} values
 */
export function bobRadii({ weight }, { m1, m2 }) {
  return [m1, m2].map((mass) => weight * Math.min(MAX_BOB_RADIUS, 7 + 1.5 * Number(mass)));
}

/**
 * Makes a circle the current path. Its radius is in pixels, and its centre in the model's units.
 * @param {Stage} stage
 * @param {number} radius
 */
export function circle({ context, scale }, radius, x = 0, y = 0) {
  context.beginPath();
  context.arc(x * scale, y * scale, radius, 0, 2 * Math.PI);
}

/**
 * @param {Stage} stage
 * @param {Float64Array} bobs
 */
export function strokeRods({ context, scale }, bobs) {
  context.beginPath();
  context.moveTo(0, 0);
  for (let at = 0; at < bobs.length; at += 2)
    context.lineTo(bobs[at] * scale, bobs[at + 1] * scale);
  context.stroke();
}

/**
 * How far from the pivot the arms can get. A centre of mass may lie past the end of its arm.
 * @param {Frame} frame
 * @param {Values} values
 */
export const extentOf = ({ reach }, { l1 = 0, l2 = 0, c1 = 1, c2 = 1 }) =>
  Math.max(reach, Number(c1) * Number(l1), Number(l1) + Number(c2) * Number(l2));

/**
 * Each arm's geometry, in the model's units. An arm with no inertia of its own is a bob on a rod.
 * @param {Float64Array} bobs
 * @param {number[]} radii
 * @param {Values} values
 */
const armsOf = (bobs, radii, values) =>
  radii.map((radius, arm) => {
    const [x, y] = [bobs[2 * arm - 2] ?? 0, bobs[2 * arm - 1] ?? 0];
    const at = (/** @type {number} */ part) => [
      x + part * (bobs[2 * arm] - x),
      y + part * (bobs[2 * arm + 1] - y),
    ];
    const centre = Number(values[`c${arm + 1}`] ?? 1);
    const isBar = Boolean(values[`i${arm + 1}`]);
    return {
      start: [x, y],
      centre: at(centre),
      end: at(Math.max(1, centre)),
      isBar,
      radius: isBar ? Math.max(2, radius - 2.5) : radius,
    };
  });

/** @typedef {ReturnType<typeof armsOf>[0]} Arm */

/**
 * Makes a bar with round ends the current path.
 * @param {Stage} stage
 * @param {Arm} arm
 */
function bar({ context, scale }, { start, end, radius }) {
  const [x0, y0, x1, y1] = [...start, ...end].map((metres) => metres * scale);
  const length = Math.hypot(x1 - x0, y1 - y0) || 1;
  context.beginPath();
  for (const [x, y, outwards] of [
    [x0, y0, -radius],
    [x1, y1, radius],
  ]) {
    const [dx, dy] = [x1 - x0, y1 - y0].map((side) => (side * outwards) / length);
    // A Bézier curve with control points 4/3 of the radius out is very nearly a half circle.
    const [tipX, tipY] = [x + (4 / 3) * dx, y + (4 / 3) * dy];
    context.lineTo(x + dy, y - dx);
    context.bezierCurveTo(tipX + dy, tipY - dx, tipX - dy, tipY + dx, x - dy, y + dx);
  }
  context.closePath();
}

/**
 * Strokes the rods, and paints each bob or bar.
 * @param {Stage} stage
 * @param {Float64Array} bobs
 * @param {number[]} radii The bobs' radii. A bar is a little narrower.
 * @param {('fill' | 'stroke')[]} [paints]
 * @param {Values} [values] If omitted, each rod ends in a bob.
 */
export function drawArms(stage, bobs, radii, paints = ['fill'], values = {}) {
  const arms = armsOf(bobs, radii, values);
  strokeMasslessRods(stage, arms);
  for (const arm of arms) {
    outline(stage, arm);
    for (const paint of paints) stage.context[paint]();
  }
}

/** @type {(stage: Stage, arms: Arm[]) => void} */
function strokeMasslessRods({ context, scale }, arms) {
  context.beginPath();
  for (const { start, end } of arms.filter(({ isBar }) => !isBar)) {
    context.moveTo(start[0] * scale, start[1] * scale);
    context.lineTo(end[0] * scale, end[1] * scale);
  }
  context.stroke();
}

/** @type {(stage: Stage, arm: Arm) => void} Makes an arm's bar or bob the current path. */
function outline(stage, arm) {
  if (arm.isBar) bar(stage, arm);
  else circle(stage, arm.radius, ...arm.centre);
}

/**
 * Draws the symbol for a centre of mass: a disc with two of its quarters filled.
 * @param {Stage} stage
 * @param {Arm} arm
 * @param {string} colour
 */
function markCentre(stage, { centre: [x, y], radius }, colour) {
  const { context, scale } = stage;
  drawPin(stage, radius + 1, x, y);
  context.fillStyle = colour;
  context.beginPath();
  for (const from of [0, Math.PI]) {
    context.moveTo(x * scale, y * scale);
    context.arc(x * scale, y * scale, radius + 1, from, from + Math.PI / 2);
  }
  context.fill();
}

/**
 * Draws a joint, as a ring filled with the background colour.
 * @param {Stage} stage
 * @param {number} radius
 */
function drawPin(stage, radius, x = 0, y = 0) {
  const { context, palette } = stage;
  context.fillStyle = palette.surface;
  circle(stage, radius, x, y);
  context.fill();
  context.stroke();
}

/**
 * @param {Stage} stage
 * @param {Frame} frame
 */
export function strokeReach(stage, { reach }) {
  const { context, palette, scale } = stage;
  Object.assign(context, {
    globalAlpha: 1,
    lineWidth: 1,
    lineJoin: 'bevel',
    strokeStyle: palette.guide,
  });
  circle(stage, reach * scale);
  context.stroke();
}

/**
 * Draws a pendulum in the text's colour, with its last bob or bar in a colour of its own.
 * @param {Stage} stage
 * @param {Pick<Frame, 'bobs'>} frame
 * @param {number[]} radii
 * @param {string} colour
 * @param {Values} [values]
 */
export function drawPendulum(stage, { bobs }, radii, colour, values = {}) {
  const { context, palette } = stage;
  const arms = armsOf(bobs, radii, values);
  const colourOf = (/** @type {Arm} */ arm) => (arm === arms.at(-1) ? colour : palette.text);
  Object.assign(context, {
    globalAlpha: 1,
    lineWidth: 3 * stage.weight,
    strokeStyle: palette.text,
  });
  strokeMasslessRods(stage, arms);
  for (const arm of arms) {
    outline(stage, arm);
    context.fillStyle = colourOf(arm);
    context.fill();
  }

  context.lineWidth = 2 * stage.weight;
  drawPin(stage, 3.5 * stage.weight);
  // The elbow needs a pin, unless a bob is on it.
  if (arms[0].isBar || (values.c1 ?? 1) !== 1) drawPin(stage, 3.5, bobs[0], bobs[1]);
  context.lineWidth = 1.5;
  for (const arm of arms) if (arm.isBar) markCentre(stage, arm, colourOf(arm));
}

/**
 * Draws a small pendulum and its trail around the context's origin.
 * @param {Stage} stage
 * @param {Frame} frame
 * @param {number} radius The radius of its reach, in pixels.
 * @param {Values} [values]
 */
export function drawInset(stage, frame, radius, values = {}) {
  const { context, palette } = stage;
  stage.scale = radius / extentOf(frame, values);
  Object.assign(context, { lineWidth: 1.5, strokeStyle: palette.accent });
  strokeTrail(stage, frame, 1);
  context.globalAlpha = 1;
  context.strokeStyle = context.fillStyle = palette.text;
  drawArms(stage, frame.bobs, [3, 3], ['fill'], values);
}
