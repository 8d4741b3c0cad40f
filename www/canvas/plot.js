// Draws a plot: axes, lines and dots.

import { fitAxis } from './axes.js';
import { drawDenseDots } from './dense-dots.js';

/** @import { Locale } from '../core/language.js' */
/** @import { Axis } from './axes.js' */
/** @import { Palette } from './palette.js' */

/**
 * @typedef {object} Series
 * @property {ArrayLike<number>} x
 * @property {ArrayLike<number>} y
 * @property {ArrayLike<number>} [t] The time of each point, if x is not the time.
 * @property {string} [name] Its entry in the legend.
 * @property {keyof Palette | number} [colour] A number selects one of many distinct hues.
 * @property {number[]} [dash]
 * @property {boolean} [thin]
 * @property {number} [dots] The diameter of a dot at each point.
 * @property {boolean} [unjoined] Dots with no line.
 * @property {boolean} [guide] A reference line, which the axis ranges and the cursor ignore.
 *
 * @typedef {object} Plot
 * @property {Axis} x
 * @property {Axis} y
 * @property {Series[]} series
 * @property {{ x: number, label?: string, colour: keyof Palette, high?: boolean }[]} [marks]
 *   Vertical lines. A label is at the foot of its line, unless that is `high`.
 * @property {string} [note] What it shows, in a sentence.
 *
 * @typedef {{ width: number, height: number, textScale?: number }} Box
 * @typedef {ReturnType<typeof drawPlot>} Axes
 */

const LINE_HEIGHT = 16;
// A long path is slow to rasterise, so a line is stroked in pieces.
const POINTS_PER_STROKE = 48;
// A longer line is too dense to follow, and is 15 times faster to draw one pixel wide.
const MAX_THICK_LINE_PIXELS = 150_000;
const MAX_SMOOTH_DOTS = 30_000;

/** @param {Axis} axis */
export const titleOf = ({ name, unit }) => (unit ? `${name} (${unit})` : name);

/** @type {(plot: Plot, axis: 'x' | 'y') => ArrayLike<number>[]} Each series' values, except a guide's. */
export const dataOf = ({ series }, axis) =>
  series.filter(({ guide }) => !guide).map((each) => each[axis]);

/**
 * @param {Series['colour']} colour
 * @param {Palette} palette
 */
const colourOf = (colour = 'accent', palette) =>
  typeof colour === 'number' ? `oklch(0.62 0.14 ${(250 + 137.5 * colour) % 360})` : palette[colour];

/**
 * Draws in a box whose top-left corner is the context's origin.
 * @param {CanvasRenderingContext2D} context
 * @param {Box} box
 * @param {Plot} plot
 * @param {Palette} palette
 * @param {Locale} locale
 */
export function drawPlot(context, box, plot, palette, locale) {
  const { textScale = 1 } = box;
  const [width, height] = [box.width / textScale, box.height / textScale];
  context.save();
  context.scale(textScale, textScale);
  context.font = '12px system-ui, sans-serif';
  context.textBaseline = 'middle';
  context.globalAlpha = context.lineWidth = 1;

  const top = legend(context, width, plot, palette) + 6;
  const bottom = height - 2 * LINE_HEIGHT - 4;
  const up = fitAxis(plot.y, dataOf(plot, 'y'), (bottom - top) / 32, locale);
  const left = 8 + Math.max(22, ...up.ticks.map(({ label }) => context.measureText(label).width));
  const right = width - 8;
  const along = fitAxis(plot.x, dataOf(plot, 'x'), (right - left) / 52, locale);
  /** @type {(value: number) => number} */
  const toX = (value) => left + along.fraction(value) * (right - left);
  /** @type {(value: number) => number} */
  const toY = (value) => bottom - up.fraction(value) * (bottom - top);

  context.strokeStyle = palette.guide;
  context.fillStyle = palette.muted;
  context.textAlign = 'right';
  for (const { value, label } of up.ticks) {
    segment(context, left, toY(value), right, toY(value));
    context.fillText(label, left - 6, toY(value));
  }
  context.textAlign = 'center';
  for (const { value, label } of along.ticks) {
    segment(context, toX(value), top, toX(value), bottom);
    const reach = context.measureText(label).width / 2;
    context.fillText(label, Math.min(toX(value), width - reach), bottom + 11);
  }
  context.fillStyle = palette.text;
  context.fillText(titleOf(plot.x), (left + right) / 2, height - LINE_HEIGHT / 2);

  context.beginPath();
  context.rect(left, top, right - left, bottom - top);
  context.clip();
  const { marks = [] } = plot;
  for (const { x, label, colour } of marks) {
    context.strokeStyle = palette[colour];
    context.setLineDash(label ? [4, 3] : []);
    segment(context, toX(x), top, toX(x), bottom);
  }
  const dotGroups = plot.series.flatMap(({ x, y, dots: size, colour }) =>
    size ? { x, y, size, colour: colourOf(colour, palette) } : [],
  );
  const crowded = dotGroups.reduce((sum, { x }) => sum + x.length, 0) > MAX_SMOOTH_DOTS;
  for (const series of plot.series) {
    context.strokeStyle = context.fillStyle = colourOf(series.colour, palette);
    if (!series.unjoined) line(context, series, plot, toX, toY);
    if (series.dots && !crowded) dots(context, series, series.dots, toX, toY);
  }
  if (crowded) drawDenseDots(context, dotGroups, toX, toY);
  // Each label has a line of its own, since marks may be close together.
  for (const [row, { x, label = '', colour, high }] of marks.filter((m) => m.label).entries()) {
    const y = high ? top + 9 + row * LINE_HEIGHT : bottom - 9 - row * LINE_HEIGHT;
    context.fillStyle = palette[colour];
    caption(context, label, toX(x), y, toX(x) > (left + right) / 2, palette);
  }
  context.restore();

  return {
    toX: (/** @type {number} */ value) => textScale * toX(value),
    toY: (/** @type {number} */ value) => textScale * toY(value),
    /** @type {(x: number, y: number) => number[]} */
    valuesAt: (x, y) => [
      along.value((x / textScale - left) / (right - left)),
      up.value((bottom - y / textScale) / (bottom - top)),
    ],
  };
}

/**
 * Writes the y axis's title and the series' names, and returns the height that they took.
 * @param {CanvasRenderingContext2D} context
 * @param {number} width
 * @param {Plot} plot
 * @param {Palette} palette
 */
function legend(context, width, plot, palette) {
  context.textAlign = 'left';
  context.fillStyle = palette.text;
  let [x, y] = [context.measureText(titleOf(plot.y)).width + 16, LINE_HEIGHT / 2];
  context.fillText(titleOf(plot.y), 0, y);
  for (const { name, colour, thin, dash = [] } of plot.series) {
    if (!name) continue;
    const length = 22 + context.measureText(name).width;
    if (x + length > width) [x, y] = [0, y + LINE_HEIGHT];
    context.save();
    context.strokeStyle = colourOf(colour, palette);
    context.lineWidth = thin ? 0.8 : 2.2;
    context.setLineDash(dash);
    segment(context, x, y, x + 18, y);
    context.restore();
    context.fillText(name, x + 22, y);
    x += length + 10;
  }
  return y + LINE_HEIGHT / 2;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Series} series
 * @param {Plot} plot
 * @param {(value: number) => number} toX
 * @param {(value: number) => number} toY
 */
function line(context, { x, y, thin, dash = [] }, plot, toX, toY) {
  /** @type {(axis: Axis, values: ArrayLike<number>, i: number) => boolean} */
  const wraps = (axis, values, i) => axis.unit === '°' && Math.abs(values[i] - values[i - 1]) > 180;
  let length = 0;
  for (let i = 1; i < x.length; i++)
    length += Math.abs(toX(x[i]) - toX(x[i - 1])) + Math.abs(toY(y[i]) - toY(y[i - 1])) || 0;
  const hairline = length > MAX_THICK_LINE_PIXELS && 1 / context.getTransform().a;
  context.lineWidth = hairline || (thin ? 0.7 : 1.5);
  context.lineJoin = 'bevel';
  context.setLineDash(dash);
  context.beginPath();
  let [lastX, lastY, drawn] = [NaN, NaN, 0];
  for (let i = 0; i < x.length; i++) {
    const [px, py] = [toX(x[i]), toY(y[i])];
    const broken = Number.isNaN(lastX) || wraps(plot.x, x, i) || wraps(plot.y, y, i);
    if (!Number.isFinite(px + py)) {
      lastX = NaN;
      continue;
    }
    if (broken) context.moveTo(px, py);
    else if (i < x.length - 1 && Math.abs(px - lastX) + Math.abs(py - lastY) < 1) continue;
    else context.lineTo(px, py);
    [lastX, lastY] = [px, py];
    if (++drawn % POINTS_PER_STROKE > 0) continue;
    context.stroke();
    context.beginPath();
    context.moveTo(px, py);
  }
  context.stroke();
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Series} series
 * @param {number} size
 * @param {(value: number) => number} toX
 * @param {(value: number) => number} toY
 */
function dots(context, { x, y }, size, toX, toY) {
  for (let i = 0; i < x.length; i++) {
    const [px, py] = [toX(x[i]), toY(y[i])];
    if (size < 3) {
      context.fillRect(px - size / 2, py - size / 2, size, size);
      continue;
    }
    context.beginPath();
    context.arc(px, py, size / 2, 0, 2 * Math.PI);
    context.fill();
  }
}

/**
 * Writes a mark's label on a patch of background, so that lines do not cross it.
 * @param {CanvasRenderingContext2D} context
 * @param {string} text
 * @param {number} x
 * @param {number} y
 * @param {boolean} toTheLeft
 * @param {Palette} palette
 */
function caption(context, text, x, y, toTheLeft, palette) {
  const { width } = context.measureText(text);
  const [from, ink] = [toTheLeft ? x - width - 5 : x + 5, context.fillStyle];
  context.fillStyle = palette.surface;
  context.fillRect(from - 2, y - 8, width + 4, LINE_HEIGHT);
  context.fillStyle = ink;
  context.textAlign = 'left';
  context.fillText(text, from, y);
}

/** @type {(context: CanvasRenderingContext2D, ...ends: number[]) => void} */
function segment(context, x1, y1, x2, y2) {
  context.beginPath();
  context.moveTo(x1, y1);
  context.lineTo(x2, y2);
  context.stroke();
}
