// Flip times as colours, laid on the map's square.

import { wrapDegrees } from '../../core/units.js';
import { SHADES, TIME_SCALE } from '../colour-scales.js';

/** @import { Atlas } from '../../engine/ensembles/atlas.js' */
/** @import { Sheet } from '../../engine/ensembles/sheet.js' */
/** @import { Square, Viewport } from './viewport.js' */

// Blown up further than this, an earlier view is one flat colour, and may be the wrong one.
const MOST_STRETCH = 64;

/** @type {WeakMap<Sheet, { context: CanvasRenderingContext2D, tiles: number, key: string }>} */
const pictures = new WeakMap();

/**
 * Where a time lies on the colour scale, from 0 to 1.
 * @param {number} time
 * @param {Atlas} atlas
 */
export const shareOf = (time, { soonest, values }) =>
  Math.min(1, Math.max(0, Math.log(time / soonest) / Math.log(Number(values.until) / soonest)));

/**
 * Colours only the tiles that have come since last time.
 * @param {Sheet} sheet
 * @param {Atlas} atlas
 * @param {string} noFlip
 */
function pictureOf(sheet, atlas, noFlip) {
  const key = [noFlip, atlas.soonest, atlas.values.until].join();
  let picture = pictures.get(sheet);
  if (picture?.key !== key) {
    const size = { width: sheet.across.pixels, height: sheet.up.pixels };
    const canvas = Object.assign(document.createElement('canvas'), size);
    canvas.addEventListener('contextlost', () => pictures.delete(sheet));
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
    Object.assign(context, { fillStyle: noFlip, globalCompositeOperation: 'destination-over' });
    picture = { context, tiles: 0, key };
    pictures.set(sheet, picture);
  }

  const { context } = picture;
  const colours = new Uint32Array(TIME_SCALE.buffer);
  for (const { x, y, width, height } of sheet.finished.slice(picture.tiles)) {
    const image = context.createImageData(width, height);
    const pixels = new Uint32Array(image.data.buffer);
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) {
        const time = sheet.times[(y + row) * sheet.across.pixels + x + column];
        if (time === Infinity) continue;
        pixels[row * width + column] = colours[Math.round(shareOf(time, atlas) * (SHADES - 1))];
      }
    }
    context.putImageData(image, x, y);
    context.fillRect(x, y, width, height);
  }
  picture.tiles = sheet.finished.length;
  return context.canvas;
}

/**
 * Draws whatever is known of the view, the sharpest on top.
 * @param {CanvasRenderingContext2D} context
 * @param {Square} square
 * @param {Viewport} viewport
 * @param {Atlas} atlas
 * @param {string} noFlip
 */
export function drawSheets(context, { left, top, side }, { a1, a2, span }, atlas, noFlip) {
  const pitch = (/** @type {Sheet} */ { across }) => across.span / across.pixels;
  const sheets = [...atlas.backdrop, ...atlas.sheets].sort((a, b) => pitch(b) - pitch(a));
  const finished = sheets.findLastIndex(
    (sheet) => sheet.progress === 1 && atlas.sheets.includes(sheet),
  );
  // The centre wraps at ±180°, and the picture repeats.
  const pixelsTo = (/** @type {number} */ degrees) => (wrapDegrees(degrees) * side) / span;

  for (const sheet of sheets.slice(Math.max(0, finished))) {
    const size = (sheet.across.span / span) * side;
    if (sheet.progress === 0 || size > MOST_STRETCH * side) continue;
    const x = left + (side - size) / 2 + pixelsTo(sheet.across.centre - a1);
    const y = top + (side - size) / 2 - pixelsTo(sheet.up.centre - a2);
    context.drawImage(pictureOf(sheet, atlas, noFlip), x, y, size, size);
  }
}
