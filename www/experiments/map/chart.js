// Draws the map with its energy boundary or its islands, its axes and legend, for the stage or a saved picture.

import { fitAxis } from '../../canvas/axes.js';
import { colourAt } from '../../canvas/colour-scale.js';
import { exact, powerOfTen, significant } from '../../core/format.js';
import { translate } from '../../core/language.js';
import { nameOf } from '../../runtime/islands.js';
import { flipEdges } from '../../runtime/wasm.js';
import { markedIslands, placeOf } from './islands.js';
import { drawLevels, fractionOf, isParting, neverColour, scaleFor } from './raster.js';
import { squareIn, viewportOf } from './viewport.js';
import { LEGENDS } from './words.js';

/** @import { Locale } from '../../core/language.js' */
/** @import { FlipMap } from './flip-map.js' */
/** @import { Palette } from '../../canvas/palette.js' */
/** @import { Square } from './viewport.js' */

/** An island's mark is the same in both themes, as the map under it is. */
const MARK = { ink: '#ffd76a', edge: '#081433' };
const RING = 9;
/** The widest view in which the islands' names do not crowd each other, in degrees. */
const NAMED_SPAN = 100;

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
  drawLevels(context, square, viewportOf(map), map, neverColour(map.values, palette));
  context.fillStyle = palette.text;
  if (isParting(map.values)) drawIslands(context, square, map, textScale, locale);
  else drawBoundary(context, square, map);
  context.restore();
}

/**
 * Rings each island, and names it in a close view.
 * @param {CanvasRenderingContext2D} context
 * @param {Square} square
 * @param {FlipMap} map
 * @param {number} textScale
 * @param {Locale} locale
 */
function drawIslands(context, { left, top, side }, { values }, textScale, locale) {
  context.font = `600 ${13 * textScale}px system-ui, sans-serif`;
  Object.assign(context, { textAlign: 'center', lineJoin: 'round' });
  for (const island of markedIslands(values)) {
    const [across, up] = placeOf(island, values);
    const [x, y] = [left + (0.5 + across) * side, top + (0.5 - up) * side];
    drawRing(context, x, y, RING);
    if (Number(values.span) > NAMED_SPAN) continue;
    const name = nameOf(island, island.number, locale);
    Object.assign(context, { strokeStyle: MARK.edge, fillStyle: MARK.ink, lineWidth: 4 });
    context.strokeText(name, x, y - RING - 8);
    context.fillText(name, x, y - RING - 8);
  }
}

/** @type {(context: CanvasRenderingContext2D, x: number, y: number, radius: number) => void} */
function drawRing(context, x, y, radius) {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  Object.assign(context, { strokeStyle: MARK.edge, lineWidth: 3.5 }).stroke();
  Object.assign(context, { strokeStyle: MARK.ink, lineWidth: 1.5 }).stroke();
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
  const legend = LEGENDS[isParting(map.values) ? 'parting' : 'flip'];
  const [title, never, marked] = [legend.title, legend.never, legend.marked].map((text) =>
    translate(text, locale),
  );
  const keyWidth = 38 + Math.max(...[never, marked].map((text) => context.measureText(text).width));
  const { low, side } = square;
  const bar = low ? 140 : Math.max(60, Math.min(170, width - keyWidth - 16));
  const left = low ? square.left + side + 20 : (width - bar - keyWidth) / 2;
  const top = square.top + (low ? side / 2 - 44 : side + 46);
  const until = Number(map.values.until);
  const gradient = context.createLinearGradient(left, 0, left + bar, 0);
  for (let stop = 0; stop <= 8; stop++)
    gradient.addColorStop(stop / 8, colourAt(scaleFor(map.values), stop / 8));
  context.fillStyle = gradient;
  context.fillRect(left, top + 14, bar, 8);

  const [words, keys] = low ? [left + 20, top + 52] : [left + bar + 38, top];
  context.fillStyle = neverColour(map.values, palette);
  context.fillRect(words - 20, keys + 4, 14, 10);
  context.fillStyle = palette.text;
  if (isParting(map.values)) drawRing(context, words - 13, keys + 27, 5);
  else context.fillRect(words - 20, keys + 26, 14, 1.4);
  context.textAlign = 'left';
  context.fillText(title, left, top + 5);
  context.fillText(never, words, keys + 9);
  context.fillText(marked, words, keys + 27);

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
