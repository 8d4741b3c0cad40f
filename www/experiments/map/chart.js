// Draws the map with its energy boundary, axes and legend, for the stage or a saved picture.

import { fitAxis } from '../../canvas/axes.js';
import { colourAt } from '../../canvas/colour-scale.js';
import { exact, powerOfTen, significant } from '../../core/format.js';
import { translate } from '../../core/language.js';
import { flipEdges } from '../../runtime/wasm.js';
import { drawLevels, fractionOf, TIME_SCALE } from './raster.js';
import { squareIn, viewportOf } from './viewport.js';
import { MAP_WORDS } from './words.js';

/** @import { Locale } from '../../core/language.js' */
/** @import { FlipMap } from './flip-map.js' */
/** @import { Palette } from '../../canvas/palette.js' */
/** @import { Square } from './viewport.js' */

/**
 * @param {CanvasRenderingContext2D} context
 * @param {import('../../canvas/plot.js').Box} box
 * @param {FlipMap} map
 * @param {Palette} palette
 * @param {Locale} locale
 */
export function drawChart(context, box, map, palette, locale) {
  const square = squareIn(box);
  const { left, top, side } = square;
  const { textScale = 1 } = box;
  const scaled = {
    ...square,
    left: left / textScale,
    top: top / textScale,
    side: side / textScale,
  };
  context.save();
  context.scale(textScale, textScale);
  context.font = '12px system-ui, sans-serif';
  context.textBaseline = 'middle';
  drawAxes(context, scaled, map, palette, locale);
  drawLegend(context, box.width / textScale, scaled, map, palette, locale);
  context.restore();

  context.save();
  context.strokeStyle = palette.guide;
  context.beginPath();
  context.rect(left, top, side, side);
  context.stroke();
  context.clip();
  drawLevels(context, square, viewportOf(map), map, palette.guide);
  context.fillStyle = palette.text;
  drawBoundary(context, square, map);
  context.restore();
}

/**
 * Draws the energy boundary as a dot wherever it crosses a pixel column or row, which works at any
 * zoom and slope.
 * @param {CanvasRenderingContext2D} context
 * @param {Square} square
 * @param {FlipMap} map
 */
function drawBoundary(context, { left, top, side }, map) {
  const { a1, a2, span } = viewportOf(map);
  const fractions = new Float64Array(Math.ceil(side)).map((_, i) => (i + 0.5) / side - 0.5);
  context.beginPath();
  for (const [rod, [own, other]] of [
    [a1, a2],
    [a2, a1],
  ].entries()) {
    const edges = flipEdges(
      map.values,
      rod,
      fractions.map((fraction) => other + fraction * span),
    );
    for (const [i, edge] of edges.entries()) {
      for (const angle of [edge, -edge, edge - 360, 360 - edge, edge + 360, -edge - 360]) {
        const fraction = (angle - own) / span;
        if (!(Math.abs(fraction) <= 0.5 && edge < 180)) continue;
        const [x, y] = rod === 0 ? [fraction, fractions[i]] : [fractions[i], fraction];
        context.rect(left + (0.5 + x) * side - 0.6, top + (0.5 - y) * side - 0.6, 1.2, 1.2);
      }
    }
  }
  context.fill();
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Square} square
 * @param {FlipMap} map
 * @param {Palette} palette
 * @param {Locale} locale
 */
function drawAxes(context, { left, top, side }, map, palette, locale) {
  const { a1, a2, span } = viewportOf(map);
  const across = axisOf('θ₁', a1, span, side / 56, locale);
  const up = axisOf('θ₂', a2, span, side / 56, locale);
  context.fillStyle = palette.muted;
  context.textAlign = 'center';
  for (const { fraction, label } of across.ticks) {
    context.fillRect(left + fraction * side - 0.5, top + side, 1, 4);
    context.fillText(label, left + fraction * side, top + side + 13);
  }
  context.textAlign = 'right';
  for (const { fraction, label } of up.ticks) {
    context.fillRect(left - 4, top + (1 - fraction) * side - 0.5, 4, 1);
    context.fillText(label, left - 6, top + (1 - fraction) * side);
  }
  context.fillStyle = palette.text;
  context.textAlign = 'center';
  context.fillText(across.title, left + side / 2, top + side + 29);
  context.textAlign = 'left';
  // In a close view the title is long, so it moves left to clear the buttons in the corner.
  const latest = left + side - 120 - context.measureText(up.title).width;
  context.fillText(up.title, Math.max(4, Math.min(left + 4, latest)), top - 12);
}

/**
 * In a close view the ticks show offsets from the centre, because the full angles would not fit.
 * @param {string} name
 * @param {number} centre
 * @param {number} span
 * @param {number} room How many ticks fit.
 * @param {Locale} locale
 */
function axisOf(name, centre, span, room, locale) {
  const close = span < 3;
  const power = close ? Math.min(0, Math.floor(Math.log10(span / 5))) : 0;
  const [middle, width] = [close ? 0 : centre, span / 10 ** power];
  const axis = { name, unit: '°', include: [middle - width / 2, middle + width / 2] };
  const from =
    close && centre !== 0 ? ` ${centre < 0 ? '+' : '−'} ${exact(Math.abs(centre), locale)}°` : '';
  return {
    title: `${name}${from} (${power === 0 ? '°' : `× ${powerOfTen(power)} °`})`,
    ticks: fitAxis(axis, [], room, locale).ticks.map(({ value, label }) => ({
      fraction: 0.5 + (value - middle) / width,
      label,
    })),
  };
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} width
 * @param {Square} square
 * @param {FlipMap} map
 * @param {Palette} palette
 * @param {Locale} locale
 */
function drawLegend(context, width, square, map, palette, locale) {
  const keyWidth = 38 + context.measureText(translate(MAP_WORDS.boundary, locale)).width;
  const { low, side } = square;
  const bar = low ? 140 : Math.max(60, Math.min(170, width - keyWidth - 16));
  const left = low ? square.left + side + 20 : (width - bar - keyWidth) / 2;
  const top = square.top + (low ? side / 2 - 44 : side + 46);
  const until = Number(map.values.until);
  const gradient = context.createLinearGradient(left, 0, left + bar, 0);
  for (let stop = 0; stop <= 8; stop++)
    gradient.addColorStop(stop / 8, colourAt(TIME_SCALE, stop / 8));
  context.fillStyle = gradient;
  context.fillRect(left, top + 14, bar, 8);

  const [words, keys] = low ? [left + 20, top + 52] : [left + bar + 38, top];
  context.fillStyle = palette.guide;
  context.fillRect(words - 20, keys + 4, 14, 10);
  context.fillStyle = palette.text;
  context.fillRect(words - 20, keys + 26, 14, 1.4);
  context.textAlign = 'left';
  context.fillText(translate(MAP_WORDS.firstFlip, locale), left, top + 5);
  context.fillText(translate(MAP_WORDS.none, locale), words, keys + 9);
  context.fillText(translate(MAP_WORDS.boundary, locale), words, keys + 27);

  context.fillStyle = palette.muted;
  const between = [0.01, 0.1, 1, 10, 100].flatMap((decade) => [decade, 2 * decade, 5 * decade]);
  // On a short bar, a label near the left end would overlap the first label.
  const inner = between.filter(
    (time) => Math.abs(fractionOf(time, map) - 0.55) < 0.29 && fractionOf(time, map) * bar > 42,
  );
  for (const time of [map.soonest, ...inner, until]) {
    const fraction = fractionOf(time, map);
    context.textAlign = fraction === 0 ? 'left' : fraction === 1 ? 'right' : 'center';
    const label = significant(time, 3, locale);
    context.fillText(fraction === 0 ? `≤${label}` : label, left + fraction * bar, top + 32);
  }
}
