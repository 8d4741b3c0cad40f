// The visible part of the map: where it is on the stage, and how it pans and zooms.

import { wrapDegrees } from '../../core/units.js';

/** @import { Text } from '../../core/language.js' */
/** @import { Values } from '../../core/params.js' */
/** @typedef {{ a1: number, a2: number, span: number }} Viewport Its centre and width, in degrees. */
/** @typedef {{ left: number, top: number, side: number, low?: boolean }} Square */

/** The narrowest and the widest view, in degrees. */
export const SPANS = /** @type {const} */ ([1e-10, 360]);
const ROOM = { left: 40, right: 14, top: 36, bottom: 86 };
/** In a wide, low box, the legend goes at the side. */
const LOW_ROOM = { left: 48, right: 168, top: 22, bottom: 38 };
const MIN_SIDE = 240;

/** @param {{ values: Values }} owner */
export const viewportOf = ({ values }) => /** @type {Viewport} */ (values);

/**
 * The map's own square, with room around it for the axes and the legend.
 * @param {import('../../canvas/plot.js').Box} box
 * @returns {Square}
 */
export function squareIn({ width, height, textScale = 1 }) {
  const [tall, low] = [ROOM, LOW_ROOM].map((room) => {
    const [left, right, top, bottom] = Object.values(room).map((n) => Math.round(n * textScale));
    const [across, down] = [width - left - right, height - top - bottom];
    const side = Math.max(1, Math.min(across, down));
    const centred = (/** @type {number} */ space) => Math.floor((space - side) / 2);
    return { left: left + centred(across), top: top + centred(down), side };
  });
  return tall.side < MIN_SIDE && low.side > tall.side ? { ...low, low: true } : tall;
}

/**
 * Wraps an angle to ±180°, and rounds it to the digits that a pixel of this view can resolve.
 * @param {number} angle
 * @param {number} span
 */
export function tidy(angle, span) {
  return Number(wrapDegrees(angle).toFixed(Math.min(14, Math.ceil(3.5 - Math.log10(span))))) + 0;
}

/**
 * Zooms, and moves the point at `from` to `to`. Both are in map widths from the centre.
 * @param {Viewport} viewport
 * @param {number} zoom
 * @param {number[]} [from] Rightwards and upwards.
 * @param {number[]} [to]
 * @returns {Viewport}
 */
export function moved({ a1, a2, span }, zoom, from = [0, 0], to = from) {
  const next = Math.max(SPANS[0], Math.min(SPANS[1], Number((span / zoom).toPrecision(4))));
  const [x, y] = [a1, a2].map((centre, i) => tidy(centre + from[i] * span - to[i] * next, next));
  return { a1: x, a2: y, span: next };
}

/** @type {(x: number, y: number) => (viewport: Viewport) => Viewport} */
const pan = (x, y) => (viewport) => moved(viewport, 1, [x / 4, y / 4], [0, 0]);

/**
 * Each has a button and keys.
 * @type {{ path: string, keys: string[], name: Text, to: (viewport: Viewport) => Viewport }[]}
 */
// biome-ignore format: a table
export const MOVES = [
  { path: 'M4.5 10h11', keys: ['-', '_'], name: { en: 'Zoom out', es: 'Alejar' }, to: (v) => moved(v, 1 / 2) },
  { path: 'M4.5 10h11M10 4.5v11', keys: ['+', '='], name: { en: 'Zoom in', es: 'Acercar' }, to: (v) => moved(v, 2) },
  { path: 'M12.5 5l-5 5 5 5', keys: ['ArrowLeft'], name: { en: 'Left', es: 'Izquierda' }, to: pan(-1, 0) },
  { path: 'M5 12.5l5-5 5 5', keys: ['ArrowUp'], name: { en: 'Up', es: 'Arriba' }, to: pan(0, 1) },
  { path: 'M5 7.5l5 5 5-5', keys: ['ArrowDown'], name: { en: 'Down', es: 'Abajo' }, to: pan(0, -1) },
  { path: 'M7.5 5l5 5-5 5', keys: ['ArrowRight'], name: { en: 'Right', es: 'Derecha' }, to: pan(1, 0) },
  { path: 'M4 4h12v12H4zM7 10c2-3 4-3 6 0-2 3-4 3-6 0', keys: ['0', 'Home'], name: { en: 'Whole map', es: 'Mapa completo' }, to: () => ({ a1: 0, a2: 0, span: SPANS[1] }) },
];
