// Draws λ against energy, in one row for each release, for the stage or a saved picture.

import { fitAxis, rangeOf } from '../../canvas/axes.js';
import { shadeOf } from '../../canvas/exposure.js';
import { fixed } from '../../core/format.js';
import { translate } from '../../core/language.js';
import { firstChaos } from './choice.js';
import { RELEASE_NAMES, ONSET_WORDS as WORDS } from './words.js';

/** @import { Palette } from '../../canvas/palette.js' */
/** @import { Box } from '../../canvas/plot.js' */
/** @import { Locale } from '../../core/language.js' */
/** @import { Onset } from './onset.js' */
/** @typedef {ReturnType<typeof layoutOf>} Layout */
/** @typedef {{ context: CanvasRenderingContext2D, palette: Palette, locale: Locale }} Pen */

/** Each row has a small pendulum on its left, and its scale of λ on its right. */
const ROOM = { left: 78, right: 34, top: 54, bottom: 76 };
/** A low box has no key, and writes each row's name over the row and its first chaos beside it. */
const LOW_ROOM = { left: 52, right: 150, top: 52, bottom: 38 };
const LOW_HEIGHT = 340;
/** The room between one row's bars and the next, for its name. */
const [HEADING, LOW_HEADING] = [28, 5];
/** The length of the dashes that mark each mode's bifurcations. */
const DASH = { slow: 6, fast: 1.5 };

/**
 * Where things go, in pixels before they are scaled to the reader's font size.
 * @param {Box} box
 * @param {Onset} onset
 */
export function layoutOf({ width, height, textScale = 1 }, { releases }) {
  const isLow = height / textScale < LOW_HEIGHT;
  const room = isLow ? LOW_ROOM : ROOM;
  const [left, right] = [room.left, width / textScale - room.right];
  const [top, bottom] = [room.top, height / textScale - room.bottom];
  const pitch = (bottom - top) / releases.length;
  const [, highest] = rangeOf([[1], ...releases.map(({ sweep }) => sweep.energy)]);
  const toX = (/** @type {number} */ energy) => left + ((right - left - 4) * energy) / highest;
  return {
    ...{ isLow, left, right, top, bottom, pitch, highest, toX },
    /** The height of the largest λ. */
    barHeight: Math.max(1, pitch - (isLow ? LOW_HEADING : HEADING)),
    energyAt: (/** @type {number} */ x) => (highest * (x - left)) / (toX(highest) - left),
    /** @type {(row: number) => number} The height of λ = 0. */
    floorOf: (row) => top + (row + 1) * pitch - (isLow ? 2 : 7),
    /** @type {(row: number) => number[]} The pivot and the reach of the row's pendulum. */
    insetOf: (row) => [
      left / 2 + 1,
      top + (row + 0.5) * pitch + 3,
      Math.max(2, Math.min(left - 22, pitch - 12) / 2),
    ],
  };
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Box} box
 * @param {Onset} onset
 * @param {Palette} palette
 * @param {Locale} locale
 */
export function drawChart(context, box, onset, palette, locale) {
  const [layout, pen] = [layoutOf(box, onset), { context, palette, locale }];
  context.save();
  context.scale(box.textScale ?? 1, box.textScale ?? 1);
  Object.assign(context, { font: '12px system-ui, sans-serif', textBaseline: 'middle' });
  drawEnergyAxis(pen, layout);
  drawBifurcations(pen, layout, onset);
  const [, largest] = rangeOf(onset.releases.map(({ sweep }) => sweep.exponent));
  const ceiling = roundedUp(largest);
  for (const row of onset.releases.keys()) drawRow(pen, layout, onset, row, ceiling);
  if (!layout.isLow) drawKey(pen, layout);
  context.restore();
}

/** @param {number} exponent The top of the scale. It moves in steps, so that it is mostly still. */
function roundedUp(exponent) {
  if (!(exponent > 0)) return 1;
  const step = 10 ** Math.floor(Math.log10(exponent)) / 2;
  return Number((Math.ceil(exponent / step) * step).toPrecision(2));
}

/** @type {(pen: Pen, text: string, x: number, y: number, colour: keyof Palette, align?: CanvasTextAlign) => void} */
function write({ context, palette }, text, x, y, colour, textAlign = 'left') {
  // The outline in the background's colour keeps the dashed lines off the letters.
  Object.assign(context, { textAlign, lineWidth: 5, lineJoin: 'round' });
  Object.assign(context, { strokeStyle: palette.surface, fillStyle: palette[colour] });
  context.strokeText(text, x, y);
  context.fillText(text, x, y);
}

/** @type {(pen: Pen, mode: keyof typeof DASH, x: number, top: number, bottom: number) => void} */
function drawDashes({ context, palette }, mode, x, top, bottom) {
  const length = DASH[mode];
  context.fillStyle = palette.muted;
  for (let y = top; y + length <= bottom; y += length + 3)
    context.fillRect(x - 0.6, y, 1.2, length);
}

/** @type {(pen: Pen, layout: Layout) => void} */
function drawEnergyAxis(pen, { left, right, bottom, highest, toX }) {
  const { context, palette, locale } = pen;
  const { ticks } = fitAxis({ name: '', include: [0, highest] }, [], (right - left) / 44, locale);
  for (const { value, label } of ticks) {
    context.fillStyle = palette.muted;
    context.fillRect(toX(value) - 0.5, bottom, 1, 4);
    write(pen, label, toX(value), bottom + 13, 'muted', 'center');
  }
  write(
    pen,
    translate(WORDS.energyAxis, locale),
    (left + right) / 2,
    bottom + 29,
    'text',
    'center',
  );
  write(pen, translate(WORDS.title, locale), 46, 20, 'text');
}

/** @type {(pen: Pen, layout: Layout, onset: Onset) => void} */
function drawBifurcations(pen, { top, bottom, toX }, { bifurcations }) {
  for (const mode of /** @type {const} */ (['slow', 'fast']))
    for (const energy of bifurcations[mode] ?? [])
      drawDashes(pen, mode, toX(energy), top - 2, bottom);
  // The two names point away from each other if they would otherwise meet.
  const [slow, fast] = [bifurcations.slow, bifurcations.fast].map((all) => toX(all?.[0] ?? NaN));
  const isClose = Math.abs(slow - fast) < 80;
  for (const [name, x, other] of /** @type {const} */ ([
    [WORDS.slowMode, slow, fast],
    [WORDS.fastMode, fast, slow],
  ])) {
    const align = isClose ? (x < other ? 'right' : 'left') : 'center';
    if (x >= 0) write(pen, translate(name, pen.locale), x, top - 10, 'muted', align);
  }
}

/** @type {(pen: Pen, layout: Layout, onset: Onset, row: number, ceiling: number) => void} */
function drawRow(pen, layout, onset, row, ceiling) {
  const { isLow, left, right, barHeight: height, toX, floorOf } = layout;
  const { context, palette, locale } = pen;
  const { id, sweep } = onset.releases[row];
  const floor = floorOf(row);
  context.fillStyle = palette.guide;
  for (const y of isLow ? [floor] : [floor, floor - height])
    context.fillRect(left, y - 0.5, right - left, 1);
  if (!isLow) write(pen, '0', right + 5, floor, 'muted');
  write(pen, String(ceiling).replace('.', locale.decimalMark), right + 5, floor - height, 'muted');

  const heading = floor - height + (isLow ? 6 : -9);
  write(pen, translate(RELEASE_NAMES[id], locale), left, heading, 'text');
  const first = firstChaos(sweep);
  if (first !== undefined) {
    const text = translate(WORDS.chaosFrom, locale, { energy: fixed(first, 2, locale) });
    if (isLow) write(pen, text, right + 28, floor - height / 2, 'warning');
    else write(pen, text, right, heading, 'warning', 'right');
  }

  const width = Math.min(9, Math.max(1, 0.72 * (toX(sweep.energy[0]) - left)));
  for (const [i, verdict] of sweep.verdict.entries()) {
    const rise = Math.max(0, (height * sweep.exponent[i]) / ceiling);
    if (!verdict) continue;
    // The stronger the chaos, the warmer its colour.
    context.fillStyle = shadeOf(pen, 0.6 * (1 - rise / height));
    drawVerdict(pen, verdict, toX(sweep.energy[i]), floor, width, rise);
  }
}

/**
 * Chaos is a bar, order a dot, and an undecided start a ring, so that none depends on its colour.
 * A bar takes the context's fill colour.
 * @type {(pen: Pen, verdict: string, x: number, floor: number, width: number, rise: number) => void}
 */
function drawVerdict({ context, palette }, verdict, x, floor, width, rise) {
  context.beginPath();
  if (verdict === 'chaotic')
    context.roundRect(x - width / 2, floor - rise, width, rise, [2, 2, 0, 0]);
  else context.arc(x, floor - rise, Math.min(2.6, Math.max(1.2, width / 2)), 0, 2 * Math.PI);
  if (verdict === 'regular') context.fillStyle = palette.accent;
  Object.assign(context, { strokeStyle: palette.muted, lineWidth: 1.2 });
  context[verdict === 'undecided' ? 'stroke' : 'fill']();
}

/** @type {(pen: Pen, layout: Layout) => void} */
function drawKey(pen, { right, bottom }) {
  const { context, locale } = pen;
  const middle = (right + ROOM.right) / 2;
  const verdicts = /** @type {const} */ (['regular', 'undecided', 'chaotic']);
  const names = verdicts.map((verdict) => translate(WORDS[verdict], locale));
  const widths = names.map((name) => 28 + context.measureText(name).width);
  let x = middle - widths.reduce((sum, width) => sum + width) / 2 + 10;
  for (const [i, verdict] of verdicts.entries()) {
    context.fillStyle = shadeOf(pen, 0.2);
    drawVerdict(pen, verdict, x, bottom + 54, 5, verdict === 'chaotic' ? 11 : 5);
    write(pen, names[i], x + 8, bottom + 49, 'muted');
    x += widths[i];
  }
  const text = translate(WORDS.bifurcation, locale);
  const from = middle - context.measureText(text).width / 2;
  write(pen, text, from + 4, bottom + 66, 'muted');
  drawDashes(pen, 'fast', from - 9, bottom + 59, bottom + 74);
  drawDashes(pen, 'slow', from - 3, bottom + 59, bottom + 74);
}
