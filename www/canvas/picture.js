// Lays out a picture for saving, with its title above and its parameters below.

import { PRINT } from './palette.js';
import { drawPlot } from './plot.js';

/** @import { Locale } from '../core/language.js' */
/** @import { Palette } from './palette.js' */
/** @import { Plot } from './plot.js' */

/**
 * @typedef {object} Picture
 * @property {number} height
 * @property {string} [note]
 * @property {Palette} [palette] By default, the colours for printing.
 * @property {string[]} [ignores] Parameters that it does not use, and so does not print.
 * @property {number} [detail] The background's resolution, in pixels per side.
 * @property {(context: CanvasRenderingContext2D, box: { width: number, height: number }, palette: Palette, locale: Locale) => void} draw
 */

const [WIDTH, MARGIN, LINE, DENSITY] = [720, 24, 18, 2];
const INNER = WIDTH - 2 * MARGIN;

/** How many pixels wide the drawing is in the saved file. */
export const PICTURE_PIXELS = INNER * DENSITY;

/** @type {(plot: Plot) => Picture} */
export const plotPicture = (plot) => ({
  height: 420,
  note: plot.note,
  draw: (context, box, palette, locale) => drawPlot(context, box, plot, palette, locale),
});

/**
 * A copy of the square in the middle of a stage, which holds all that a pendulum can reach.
 * @param {import('./stage.js').Stage} stage
 * @param {string} note
 * @returns {Picture}
 */
export function squarePicture({ canvas, palette }, note) {
  const side = Math.min(canvas.width, canvas.height);
  const copy = Object.assign(document.createElement('canvas'), { width: side, height: side });
  copy.getContext('2d')?.drawImage(canvas, (side - canvas.width) >> 1, (side - canvas.height) >> 1);
  return {
    height: INNER,
    note,
    palette,
    draw: (context) => context.drawImage(copy, 0, 0, INNER, INNER),
  };
}

/**
 * @param {Picture} picture
 * @param {string} title
 * @param {string[]} parameters None of these is split across lines.
 * @param {Locale} locale
 */
export function canvasOf({ height, note, draw, palette = PRINT }, title, parameters, locale) {
  const canvas = document.createElement('canvas');
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  const font = '13px system-ui, sans-serif';
  context.font = font;
  const lines = [
    ...wrapped(context, note?.split(' ') ?? [], ' ', INNER),
    ...wrapped(context, parameters, '  ·  ', INNER),
  ];

  const plotTop = MARGIN + 28;
  canvas.width = WIDTH * DENSITY;
  canvas.height = (plotTop + height + LINE * lines.length + MARGIN + 8) * DENSITY;
  blankPage(canvas, palette, plotTop);

  context.fillStyle = palette.text;
  context.font = '600 17px system-ui, sans-serif';
  context.fillText(title, 0, -16);
  draw(context, { width: INNER, height }, palette, locale);
  context.font = font;
  for (const [i, line] of lines.entries())
    context.fillText(line, 0, height + LINE * (i + 1.3), INNER);
  return canvas;
}

/**
 * The drawing alone, with no title or parameters.
 * @param {Picture} picture
 * @param {Locale} locale
 */
export function bareCanvasOf({ height, draw, palette = PRINT }, locale) {
  const canvas = document.createElement('canvas');
  [canvas.width, canvas.height] = [WIDTH * DENSITY, (height + 2 * MARGIN) * DENSITY];
  draw(blankPage(canvas, palette, MARGIN), { width: INNER, height }, palette, locale);
  return canvas;
}

/**
 * Fills a canvas with the background, and puts the origin at the drawing's corner.
 * @param {HTMLCanvasElement} canvas
 * @param {Palette} palette
 * @param {number} top
 */
function blankPage(canvas, { surface }, top) {
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  context.fillStyle = surface;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.scale(DENSITY, DENSITY);
  context.translate(MARGIN, top);
  return context;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {string[]} pieces
 * @param {string} joint
 * @param {number} width
 */
function wrapped(context, pieces, joint, width) {
  /** @type {string[]} */
  const lines = [];
  for (const piece of pieces) {
    const longer = `${lines.at(-1)}${joint}${piece}`;
    if (lines.length > 0 && context.measureText(longer).width <= width)
      lines[lines.length - 1] = longer;
    else lines.push(piece);
  }
  return lines;
}
