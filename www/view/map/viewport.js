// The part of the map that is in sight: where it lies on the stage, and how it moves.

import { wrapDegrees } from '../../core/units.js';

/** @import { Values } from '../../core/params.js' */
/** @typedef {{ a1: number, a2: number, span: number }} Viewport Its centre and width, in degrees. */
/** @typedef {{ left: number, top: number, side: number }} Square */

const [NARROWEST, WIDEST] = [1e-10, 360];
const ROOM = { left: 40, right: 14, top: 36, bottom: 86 };

/** @param {Values} values */
export const viewportOf = (values) => /** @type {Viewport} */ (values);

/**
 * The map's own square, with room around it for the axes and the legend.
 * @param {{ width: number, height: number }} box
 * @returns {Square}
 */
export function squareIn({ width, height }) {
  const [across, down] = [width - ROOM.left - ROOM.right, height - ROOM.top - ROOM.bottom];
  const side = Math.max(1, Math.min(across, down));
  const centred = (/** @type {number} */ room) => Math.floor((room - side) / 2);
  return { left: ROOM.left + centred(across), top: ROOM.top + centred(down), side };
}

/**
 * An angle within ±180°, with no more digits than a pixel of this view could show.
 * @param {number} angle
 * @param {number} span
 */
export function tidy(angle, span) {
  return Number(wrapDegrees(angle).toFixed(Math.min(14, Math.ceil(3.5 - Math.log10(span))))) + 0;
}

/**
 * Zooms, and puts the point that was at `from` at `to`. Both are in widths from the centre.
 * @param {Viewport} viewport
 * @param {number} zoom
 * @param {number[]} [from] Rightwards and upwards.
 * @param {number[]} [to]
 * @returns {Viewport}
 */
export function moved({ a1, a2, span }, zoom, from = [0, 0], to = from) {
  const next = Math.max(NARROWEST, Math.min(WIDEST, Number((span / zoom).toPrecision(4))));
  const [x, y] = [a1, a2].map((centre, i) => tidy(centre + from[i] * span - to[i] * next, next));
  return { a1: x, a2: y, span: next };
}

/** @type {(x: number, y: number) => (values: Values) => Viewport} */
const pan = (x, y) => (values) => moved(viewportOf(values), 1, [x / 4, y / 4], [0, 0]);

/** @type {import('../stage.js').Move[]} */
// biome-ignore format: a table
export const MOVES = [
  { icon: 'minus', keys: ['-', '_'], name: { en: 'Zoom out', es: 'Alejar' }, to: (v) => moved(viewportOf(v), 1 / 2) },
  { icon: 'plus', keys: ['+', '='], name: { en: 'Zoom in', es: 'Acercar' }, to: (v) => moved(viewportOf(v), 2) },
  { icon: 'left', keys: ['ArrowLeft'], name: { en: 'Left', es: 'Izquierda' }, to: pan(-1, 0) },
  { icon: 'up', keys: ['ArrowUp'], name: { en: 'Up', es: 'Arriba' }, to: pan(0, 1) },
  { icon: 'down', keys: ['ArrowDown'], name: { en: 'Down', es: 'Abajo' }, to: pan(0, -1) },
  { icon: 'right', keys: ['ArrowRight'], name: { en: 'Right', es: 'Derecha' }, to: pan(1, 0) },
  { icon: 'whole', keys: ['0', 'Home'], name: { en: 'Whole map', es: 'Mapa completo' }, to: () => ({ a1: 0, a2: 0, span: WIDEST }) },
];
