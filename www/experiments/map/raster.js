// Turns the map's times into colours, and draws them in the map's square.

import { SHADES, scaleOf } from '../../canvas/colour-scale.js';
import { wrapDegrees } from '../../core/units.js';

/** @import { Palette } from '../../canvas/palette.js' */
/** @import { Values } from '../../core/params.js' */
/** @import { FlipMap } from './flip-map.js' */
/** @import { Level } from './level.js' */
/** @import { Square, Viewport } from './viewport.js' */

/** It runs from light to dark, so it works in greyscale and with any kind of colour vision. */
// biome-ignore format: one row
const FLIP_SCALE = scaleOf([0xfaed9e, 0xfec660, 0xfc9b49, 0xf07051, 0xd44d6c, 0xa73c80, 0x753188, 0x42297d, 0x192159]);
/** Parting times are a sea, which grows shallow towards the sand where the twins stay together. */
// biome-ignore format: one row
const PARTING_SCALE = scaleOf([0x081433, 0x0c2656, 0x0d3d78, 0x0b5894, 0x0f76a8, 0x1f95b6, 0x45b3bf, 0x7dcec6, 0xb8e5d2]);
const SAND = '#f6dfa4';

/** @param {Values} values */
export const isParting = ({ colour }) => colour === 'parting';

/** @param {Values} values */
export const scaleFor = (values) => (isParting(values) ? PARTING_SCALE : FLIP_SCALE);

/** @type {(values: Values, palette: Palette) => string} For a start at which nothing has happened. */
export const neverColour = (values, palette) => (isParting(values) ? SAND : palette.guide);

// An earlier view that is magnified more than this is one flat colour, which may be wrong.
const MAX_MAGNIFICATION = 64;

/** @type {WeakMap<Level, { context: CanvasRenderingContext2D, tiles: number, key: string }>} */
const pictures = new WeakMap();

/**
 * Where a time lies on the colour scale, from 0 to 1.
 * @param {number} time
 * @param {FlipMap} map
 */
export const fractionOf = (time, { soonest, values }) =>
  Math.min(1, Math.max(0, Math.log(time / soonest) / Math.log(Number(values.until) / soonest)));

/**
 * A level's cached picture. Each call colours only the tiles that have finished since the last.
 * @param {Level} level
 * @param {FlipMap} map
 * @param {string} never
 */
function pictureOf(level, map, never) {
  const key = [never, map.values.colour, map.soonest, map.values.until].join();
  let picture = pictures.get(level);
  if (picture?.key !== key) {
    const size = { width: level.across.pixels, height: level.up.pixels };
    const canvas = Object.assign(document.createElement('canvas'), size);
    canvas.addEventListener('contextlost', () => pictures.delete(level));
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
    Object.assign(context, { fillStyle: never, globalCompositeOperation: 'destination-over' });
    picture = { context, tiles: 0, key };
    pictures.set(level, picture);
  }

  const { context } = picture;
  const colours = new Uint32Array(scaleFor(map.values).buffer);
  for (const { x, y, width, height } of level.finished.slice(picture.tiles)) {
    const image = context.createImageData(width, height);
    const pixels = new Uint32Array(image.data.buffer);
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) {
        const time = level.times[(y + row) * level.across.pixels + x + column];
        if (time === Infinity) continue;
        pixels[row * width + column] = colours[Math.round(fractionOf(time, map) * (SHADES - 1))];
      }
    }
    context.putImageData(image, x, y);
    context.fillRect(x, y, width, height);
  }
  picture.tiles = level.finished.length;
  return context.canvas;
}

/**
 * Draws all the levels that cover the view, with the sharpest on top.
 * @param {CanvasRenderingContext2D} context
 * @param {Square} square
 * @param {Viewport} viewport
 * @param {FlipMap} map
 * @param {string} never
 */
export function drawLevels(context, { left, top, side }, { a1, a2, span }, map, never) {
  const pitch = (/** @type {Level} */ { across }) => across.span / across.pixels;
  const levels = [...map.backdrop, ...map.levels].sort((a, b) => pitch(b) - pitch(a));
  const finished = levels.findLastIndex(
    (level) => level.progress === 1 && map.levels.includes(level),
  );
  // The centre wraps at ±180°, and the picture repeats.
  const pixelsTo = (/** @type {number} */ degrees) => (wrapDegrees(degrees) * side) / span;

  for (const level of levels.slice(Math.max(0, finished))) {
    const size = (level.across.span / span) * side;
    if (level.progress === 0 || size > MAX_MAGNIFICATION * side) continue;
    const x = left + (side - size) / 2 + pixelsTo(level.across.centre - a1);
    const y = top + (side - size) / 2 - pixelsTo(level.up.centre - a2);
    context.drawImage(pictureOf(level, map, never), x, y, size, size);
  }
}
