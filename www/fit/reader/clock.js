// Finds the time of each row. A wrong clock fits perfectly, so this asks where it cannot tell.

import { exact } from '../../core/format.js';
import { pace, unround } from '../wasm.js';
import { hintsAt, labelOf } from './names.js';
import { unreadable } from './words.js';

/** @import { Choices, Column, Layout, Table, Timeline } from './types.js' */

const SECONDS = { s: 1, ms: 1e-3, us: 1e-6, min: 60 };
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
  const { step, isWhole, isCount } = paceOf(column);
  const { unit } = column;
  if (unit === 'ms' || unit === 'us' || (unit === 'min' && !isWhole)) return unit;
  if (isWhole && isCount && (step === 1 || hintsAt(column, 'frame'))) return 'frames';
  if (isWhole && isCount && step < 500) return undefined;
  // Nobody records a pendulum at under one frame a second.
  if (step < 1) return 's';
  return step < 500 ? 'ms' : 'us';
}

/**
 * The likeliest clock, or −1. Times come before frame numbers, unless the true rate is known.
 * @param {Column[]} columns
 * @param {boolean} [hasRate]
 */
export function findClock(columns, hasRate) {
  const scores = columns.map((column) => {
    if (!isClock(column)) return 0;
    if (hintsAt(column, 'frame') && unitOf(column) === 'frames') return hasRate ? 6 : 3;
    return (unitOf(column) === 'frames' ? 1 : 4) + Number(isNamedClock(column));
  });
  return scores.some(Boolean) ? scores.indexOf(Math.max(...scores)) : -1;
}

/**
 * @param {Table} table
 * @param {Choices} choices
 * @returns {{ t: number, clock?: Layout['clock'] }}
 */
export function chooseClock({ columns }, choices) {
  const t = choices.t ?? findClock(columns, choices.rate !== undefined);
  return { t, clock: t < 0 ? 'frames' : (choices.clock ?? unitOf(columns[t])) };
}

/**
 * The rows that have a time, earliest first.
 * @param {Table} table
 * @param {Column} clock
 */
export function orderedRows({ columns, lines }, clock) {
  const { values } = clock;
  const rows = lines.map((_, row) => row).filter((row) => Number.isFinite(values[row]));
  if (paceOf(clock).isFalling) rows.reverse();
  const back = rows.findIndex((row, i) => values[row] < values[rows[i - 1]]);
  if (back < 0) return rows;
  const [from, to] = [back - 1, back].map((i) => exact(values[rows[i]]));
  const details = { column: labelOf(columns, columns.indexOf(clock)), from, to };
  throw unreadable('clockGoesBack', { ...details, line: String(lines[rows[back]]) });
}

/**
 * With no clock, each row is a frame. A row with no numbers is either a missed frame or only a
 * blank line. Such rows are missed frames if the values jump across most of them.
 * @param {Table} table
 */
function countFrames({ columns, lines }) {
  const isFilled = (/** @type {number} */ row) => columns.some((c) => !Number.isNaN(c.values[row]));
  const rows = lines.map((_, row) => row).filter(isFilled);
  /** @param {number} i */
  const move = (i) =>
    Math.hypot(...columns.map((c) => c.values[rows[i]] - c.values[rows[i - 1]] || 0));
  const gaps = rows.map((_, i) => i).filter((i) => rows[i] - rows[i - 1] > 1);
  const jumps = gaps.filter((i) => move(i) > 0.75 * (move(i - 1) + move(i + 1)));
  const areFrames = 2 * jumps.length >= gaps.filter((i) => move(i) > 0).length && jumps.length > 0;
  return { rows, times: Float64Array.from(rows, (row, i) => (areFrames ? row - rows[0] : i)) };
}

/**
 * @param {Table} table
 * @param {Choices} choices
 * @returns {Timeline}
 */
export function timelineOf(table, choices) {
  const { t: index, clock } = chooseClock(table, choices);
  const column = table.columns[index];
  const details = { column: labelOf(table.columns, index) };
  if (column && !paceOf(column).isMonotonic) throw unreadable('notAClock', details);
  if (!clock) throw unreadable('whichTimeUnit', { ...details, step: exact(paceOf(column).step) });
  if (clock === 'frames' && !choices.rate) throw unreadable(column ? 'frames' : 'noClock', details);

  const ordered = column && orderedRows(table, column);
  const { rows, times } = ordered
    ? { rows: ordered, times: new Float64Array(ordered).map((row) => column.values[row]) }
    : countFrames(table);
  const step = clock === 'frames' ? 1 : unround(times);
  const ownRate = clock === 'frames' ? undefined : 1 / (step * SECONDS[clock]);
  const rate = choices.rate ?? ownRate ?? NaN;
  const seconds = 1 / (step * rate);
  const start = times[0] * seconds > LATEST_START ? times[0] : 0;

  const isNew = (/** @type {unknown} */ _, /** @type {number} */ i) => times[i] !== times[i - 1];
  return {
    layout: { t: index, clock },
    rows: rows.filter(isNew),
    t: times.filter(isNew).map((time) => (time - start) * seconds),
    rate,
    ownRate,
  };
}
