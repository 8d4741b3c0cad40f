// Draws over a film. The colours are the same in both themes, and each stroke has a dark edge so
// that it shows against any wall. styles/film.css has them too, for the key.

import { circle } from '../../../canvas/pendulum.js';

/** @import { Stage } from '../../../canvas/stage.js' */
/** @import { Point } from '../../../film/types.js' */

export const INK = { track: '#fff', leftOut: '#ff8a7a', model: '#4db8ff', forecast: '#ffb224' };
const EDGE = '#0b1620a0';

/** @type {(stage: Stage, colour: string, width: number) => void} Strokes the current path. */
function stroke({ context }, colour, width) {
  Object.assign(context, { lineCap: 'round', lineJoin: 'round' });
  Object.assign(context, { strokeStyle: EDGE, lineWidth: width + 2 });
  context.stroke();
  Object.assign(context, { strokeStyle: colour, lineWidth: width });
  context.stroke();
}

/** @type {(stage: Stage, points: Point[], colour: string, width: number) => void} */
export function drawLine(stage, points, colour, width) {
  stage.context.beginPath();
  for (const [x, y] of points) stage.context.lineTo(x * stage.scale, y * stage.scale);
  stroke(stage, colour, width);
}

/** @type {(stage: Stage, points: Point[], colour: string, radius: number) => void} Tiny ones are dots. */
export function drawRings(stage, points, colour, radius) {
  for (const [x, y] of points) {
    circle(stage, radius, x, y);
    stroke(stage, colour, 2);
  }
}

/** @type {(stage: Stage, pose: Point[], colour: string) => void} */
export function drawModel(stage, pose, colour) {
  drawLine(stage, pose, colour, 3);
  drawRings(stage, pose, colour, 2);
}

/** @type {(stage: Stage, points: Point[], colour: string) => void} It fades towards its first point. */
export function drawTrail(stage, points, colour) {
  const { context, scale } = stage;
  Object.assign(context, { strokeStyle: colour, lineCap: 'butt' });
  /** @type {(i: number, j: number) => [number, number]} */
  const between = (i, j) => [
    (scale * (points[i][0] + points[j][0])) / 2,
    (scale * (points[i][1] + points[j][1])) / 2,
  ];
  for (let i = 1; i < points.length; i++) {
    const [freshness, last] = [i / points.length, Math.min(i + 1, points.length - 1)];
    Object.assign(context, { globalAlpha: freshness, lineWidth: 1 + 2 * freshness });
    context.beginPath();
    context.moveTo(...between(i - 1, i));
    context.quadraticCurveTo(...between(i, i), ...between(i, last));
    context.stroke();
  }
  context.globalAlpha = 1;
}
