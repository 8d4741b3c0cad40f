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
const HEADING = 20;

/**
 * Where things go, in pixels before they are scaled to the reader's font size.
 * @param {Box} box
 * @param {Onset} onset
 */
export function layoutOf({ width, height, textScale = 1 }, { releases }) {
  const [left, right] = [ROOM.left, width / textScale - ROOM.right];
  const [top, bottom] = [ROOM.top, height / textScale - ROOM.bottom];
  const pitch = (bottom - top) / releases.length;
  const [, highest] = rangeOf([[1], ...releases.map(({ sweep }) => sweep.energy)]);
  const toX = (/** @type {number} */ energy) => left + ((right - left - 4) * energy) / highest;
  return {
    ...{ left, right, top, bottom, pitch, highest, toX },
    energyAt: (/** @type {number} */ x) => (highest * (x - left)) / (toX(highest) - left),
    /** @type {(row: number) => number} The height of λ = 0. */
    floorOf: (row) => top + (row + 1) * pitch - 4,
    /** @type {(row: number) => number[]} The pivot and the reach of the row's pendulum. */
    insetOf: (row) => [left / 2 + 1, top + (row + 0.5) * pitch + 3, Math.min(left, pitch) / 2 - 11],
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
  drawKey(pen, layout);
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

/** @type {(context: CanvasRenderingContext2D, colour: string, x: number, top: number, bottom: number) => void} */
function strokeDashes(context, colour, x, top, bottom) {
  context.fillStyle = colour;
  for (let y = top; y < bottom - 2; y += 7) context.fillRect(x - 0.5, y, 1, 4);
}

/** @type {(pen: Pen, layout: Layout) => void} */
function drawEnergyAxis(pen, { left, right, bottom, highest, toX }) {
  const { context, palette, locale } = pen;
  const { ticks } = fitAxis({ name: '', include: [0, highest] }, [], (right - left) / 52, locale);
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
  write(pen, translate(WORDS.title, locale), 12, 20, 'text');
}

/** @type {(pen: Pen, layout: Layout, onset: Onset) => void} */
function drawBifurcations(pen, { top, bottom, toX }, { bifurcations }) {
  const { context, palette, locale } = pen;
  for (const energy of Object.values(bifurcations).flat())
    strokeDashes(context, palette.muted, toX(energy), top - 2, bottom);
  // The two names point away from each other if they would otherwise meet.
  const [slow, fast] = [bifurcations.slow, bifurcations.fast].map((all) => toX(all?.[0] ?? NaN));
  const isClose = Math.abs(slow - fast) < 80;
  for (const [name, x, other] of /** @type {const} */ ([
    [WORDS.slowMode, slow, fast],
    [WORDS.fastMode, fast, slow],
  ])) {
    const align = isClose ? (x < other ? 'right' : 'left') : 'center';
    if (x >= 0) write(pen, translate(name, locale), x, top - 10, 'muted', align);
  }
}

/** @type {(pen: Pen, layout: Layout, onset: Onset, row: number, ceiling: number) => void} */
function drawRow(pen, { left, right, pitch, toX, floorOf }, onset, row, ceiling) {
  const { context, palette, locale } = pen;
  const { id, sweep } = onset.releases[row];
  const [floor, height] = [floorOf(row), pitch - HEADING - 6];
  context.fillStyle = palette.guide;
  for (const y of [floor, floor - height]) context.fillRect(left, y - 0.5, right - left, 1);
  write(pen, '0', right + 5, floor, 'muted');
  write(pen, String(ceiling).replace('.', locale.decimalMark), right + 5, floor - height, 'muted');

  const heading = floor - height - HEADING / 2;
  write(pen, translate(RELEASE_NAMES[id], locale), left, heading, 'text');
  const first = firstChaos(sweep);
  if (first !== undefined) {
    const text = translate(WORDS.chaosFrom, locale, { energy: fixed(first, 2, locale) });
    write(pen, text, right, heading, 'warning', 'right');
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
  const { context, palette, locale } = pen;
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
  strokeDashes(context, palette.muted, from - 4, bottom + 60, bottom + 72);
}
