// Finds the time of each row. A wrong clock fits perfectly, so this asks where it cannot tell.

import { exact, significant } from '../../core/format.js';
import { problem } from '../../core/problems.js';
import { yieldToMain } from '../../runtime/slices.js';
import { pace, retime, unround } from '../wasm.js';
import { hintsAt, hintsOf, labelOf } from './names.js';
import { cameraRateNear } from './ruler.js';
import { CAUTIONS, unreadable } from './words.js';

/** @import { Choices, Column, Layout, Table, Timeline } from './types.js' */

const SECONDS = { s: 1, ms: 1e-3, us: 1e-6, ns: 1e-9, min: 60 };
/** A clock that starts later than this tells the time of day, and is counted from its start. */
const LATEST_START = 3600;

/** @type {WeakMap<Column, import('../types.js').Pace>} */
const paces = new WeakMap();

/** @param {Column} column */
export function paceOf(column) {
  const found = paces.get(column) ?? pace(column.values);
  paces.set(column, found);
  return found;
}

/** @param {Column} column */
export const isNamedClock = (column) =>
  (hintsAt(column, 'time') || String(column.unit) in SECONDS) && paceOf(column).isMonotonic;

/** @param {Column} column */
export const isClock = (column) =>
  isNamedClock(column) ||
  (hintsAt(column, 'frame') ? paceOf(column).isMonotonic : paceOf(column).isSteady);

/**
 * @param {Column} column
 * @returns {Layout['clock'] | undefined} Undefined if it could be either frames or milliseconds.
 */
function unitOf(column) {
  const { step, isWhole, isCount, isCoarse } = paceOf(column);
  const { unit } = column;
  if (unit === 'ms' || unit === 'us' || unit === 'ns' || (unit === 'min' && !isWhole)) return unit;
  // A clock of whole seconds has many rows to each, and frame numbers have one.
  if (isCoarse && step === 1 && isNamedClock(column)) return 's';
  if (isWhole && isCount && (step === 1 || hintsAt(column, 'frame'))) return 'frames';
  if (isWhole && isCount && step < 500) return undefined;
  // Nobody records a pendulum at under one frame a second.
  if (step < 1) return 's';
  if (step < 500) return 'ms';
  return step < 500e3 ? 'us' : 'ns';
}

/**
 * The likeliest clock, or −1. Times come before frame numbers, unless the true rate is known,
 * and fine times before coarse ones.
 * @param {Column[]} columns
 * @param {boolean} [hasRate]
 */
export function findClock(columns, hasRate) {
  const scores = columns.map((column) => {
    if (!isClock(column)) return 0;
    if (hintsAt(column, 'frame') && unitOf(column) === 'frames') return hasRate ? 6 : 3;
    const time = paceOf(column).isCoarse ? 2.5 : 4;
    return (unitOf(column) === 'frames' ? 1 : time) + Number(isNamedClock(column));
  });
  return scores.some(Boolean) ? scores.indexOf(Math.max(...scores)) : -1;
}

/**
 * @param {Table} table
 * @param {Choices} choices
 * @returns {{ t: number, clock?: Layout['clock'] }}
 */
export function chooseClock({ columns }, choices) {
  const t = choices.t ?? findClock(columns, choices.rate !== undefined && !choices.slowed);
  if (t < 0) return { t, clock: 'frames' };
  return { t, clock: choices.clock ?? unitOf(columns[t]) ?? unitByStamps(columns[t], columns) };
}

/** @param {Column} column */
const spanOf = ({ values }) =>
  Number(values.findLast(Number.isFinite)) - Number(values.find(Number.isFinite));

/**
 * Milliseconds, if a clock in seconds beside this one says so, as a serial monitor's stamps do.
 * @type {(clock: Column, columns: Column[]) => 'ms' | undefined}
 */
function unitByStamps(clock, columns) {
  const agrees = (/** @type {Column} */ other) =>
    other.unit === 's' && Math.abs(spanOf(clock) / spanOf(other) / 1000 - 1) < 0.05;
  return columns.some(agrees) ? 'ms' : undefined;
}

/**
 * The rows that pass a test. A typed array's own `filter` is too slow for a million.
 * @type {(count: number, test: (row: number) => boolean) => Uint32Array}
 */
function rowsWhere(count, test) {
  const rows = new Uint32Array(count);
  let found = 0;
  for (let row = 0; row < count; row++) if (test(row)) rows[found++] = row;
  return rows.subarray(0, found);
}

/**
 * The rows that have a time, earliest first.
 * @param {Table} table
 * @param {Column} clock
 */
export function orderedRows({ columns, lines }, clock) {
  const { values } = clock;
  const rows = rowsWhere(lines.length, (row) => Number.isFinite(values[row]));
  if (paceOf(clock).isFalling) rows.reverse();
  const [back] = rowsWhere(rows.length, (i) => i > 0 && values[rows[i]] < values[rows[i - 1]]);
  if (!back) return rows;
  const [from, to] = [back - 1, back].map((i) => exact(values[rows[i]]));
  const details = { column: labelOf(columns, columns.indexOf(clock)), from, to };
  throw unreadable('clockGoesBack', { ...details, line: String(lines[rows[back]]) });
}

/**
 * With no clock, each row is a frame. A row with no numbers is either a missed frame or only a
 * blank line. Such rows are missed frames if the values jump across most of them.
 * @param {Table} table
 */
async function countFrames({ columns, lines }) {
  const isFilled = (/** @type {number} */ row) => columns.some((c) => !Number.isNaN(c.values[row]));
  const rows = rowsWhere(lines.length, isFilled);
  await yieldToMain();
  /** @param {number} i */
  const move = (i) =>
    Math.hypot(...columns.map((c) => c.values[rows[i]] - c.values[rows[i - 1]] || 0));
  const gaps = rowsWhere(rows.length, (i) => i > 0 && rows[i] - rows[i - 1] > 1);
  const jumps = gaps.filter((i) => move(i) > 0.75 * (move(i - 1) + move(i + 1)));
  const areFrames = 2 * jumps.length >= gaps.filter((i) => move(i) > 0).length && jumps.length > 0;
  await yieldToMain();
  return { rows, times: new Float64Array(rows).map((row, i) => (areFrames ? row - rows[0] : i)) };
}

/**
 * How far the pendulum has moved at each row since the one before, in the file's own units. It is
 * NaN beside a missed frame.
 * @type {(table: Table, rows: Uint32Array) => Promise<Float64Array>}
 */
async function movesOf({ columns }, rows) {
  const moves = new Float64Array(rows.length);
  for (const column of columns) {
    await yieldToMain();
    const { values } = column;
    const filled = values.reduce((count, value) => count + Number(!Number.isNaN(value)), 0);
    if (isClock(column) || hintsOf(column).isDerived || filled < rows.length / 2) continue;
    for (let i = 1; i < rows.length; i++)
      moves[i] += Math.abs(values[rows[i]] - values[rows[i - 1]]);
  }
  return moves;
}

/**
 * The rows in order, and their times in the clock's own unit, with its rounding undone.
 * @type {(table: Table, column: Column | undefined, isFrames: boolean) => Promise<{ rows: Uint32Array, times: Float64Array, step: number }>}
 */
async function timesOf(table, column, isFrames) {
  await yieldToMain();
  if (!column) return { ...(await countFrames(table)), step: 1 };
  const rows = orderedRows(table, column);
  await yieldToMain();
  const times = new Float64Array(rows).map((row) => column.values[row]);
  await yieldToMain();
  return { rows, times, step: isFrames ? paceOf(column).step : unround(times) };
}

/**
 * @param {Table} table
 * @param {Choices} choices
 * @returns {Promise<Timeline>}
 */
export async function timelineOf(table, choices) {
  const { t: index, clock } = chooseClock(table, choices);
  const column = table.columns[index];
  const details = { column: labelOf(table.columns, index) };
  if (column && !paceOf(column).isMonotonic) throw unreadable('notAClock', details);
  if (!clock) throw unreadable('whichTimeUnit', { ...details, step: exact(paceOf(column).step) });
  if (clock === 'frames' && !choices.rate) throw unreadable(column ? 'frames' : 'noClock', details);

  const { rows, times, step } = await timesOf(table, column, clock === 'frames');
  // The camera's frames for each of the file's: not 1 if the film was saved at another rate.
  const ratio = retime(times, step, await movesOf(table, rows));
  await yieldToMain();

  const ownRate = clock === 'frames' ? undefined : ratio / (step * SECONDS[clock]);
  const slowed = ownRate && choices.slowed;
  // Of a film that was saved at another rate, a person may know either one.
  const given = choices.rate && (cameraRateNear(choices.rate * ratio) ? ratio : 1) * choices.rate;
  const rate = ownRate && (slowed || !given) ? ownRate * (slowed ?? 1) : Number(given);
  const seconds = ratio / (ownRate ? step * rate : rate);
  const start = times[0] * seconds > LATEST_START ? times[0] : 0;

  const fresh = rowsWhere(times.length, (i) => i === 0 || times[i] !== times[i - 1]);
  const t = new Float64Array(fresh).map((i) => (times[i] - start) * seconds);
  await yieldToMain();
  return {
    layout: { t: index, clock },
    rows: fresh.map((i) => rows[i]),
    t,
    rate,
    ownRate,
    slowed,
    cautions: cautionsOn(ratio, rate, rows.length - t.length),
  };
}

/** @type {(ratio: number, rate: number, dropped: number) => Timeline['cautions']} */
function cautionsOn(ratio, rate, dropped) {
  /** @type {import('../../core/language.js').Placeholders} */
  const details = {
    count: String(dropped),
    rate: (locale) => significant(rate, 3, locale),
    saved: (locale) => significant(rate / ratio, 3, locale),
  };
  if (ratio !== 1) return [problem(CAUTIONS.savedAtAnotherRate, details, 'savedAtAnotherRate')];
  return dropped > 0 ? [problem(CAUTIONS.repeatedRows, details, 'repeatedRows')] : [];
}
