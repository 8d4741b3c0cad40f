// Checks a recording and its options, which may come from any script.

import { seconds } from '../core/format.js';
import { between, LabError, quoted, refusal } from '../core/problems.js';
import { inSlices } from '../runtime/slices.js';
import { LENGTHS } from './params.js';
import { refused } from './words.js';

/** @import { TaskContext } from '../runtime/slices.js' */
/** @import { Angles, FitOptions, Recording, Stretch } from './types.js' */

export const MAX_ROWS = 1_000_000;
const ROWS_AT_A_TIME = 4096;
const GRAVITIES = /** @type {const} */ ([0.01, 100]);

/** @param {Recording} recording */
export function checkShape(recording) {
  if (typeof recording !== 'object' || !recording || Array.isArray(recording)) {
    throw refused('notARecording', undefined, 'recording');
  }
  for (const name of /** @type {const} */ (['t', 'theta1', 'theta2'])) {
    const column = recording[name];
    if (typeof column !== 'object' || !Number.isInteger(column?.length)) {
      throw refused('notAColumn', () => ({ name }), name);
    }
    if (column.length > MAX_ROWS) throw refused('tooManyRows');
    if (column.length !== recording.t.length) {
      const counts = { name, count: `${column.length}`, rows: `${recording.t.length}` };
      throw refused('unequal', () => counts, name);
    }
  }
}

/** @type {(key: string, value: unknown, range: readonly [number, number], unit: string) => void} */
function checkNumber(key, value, range, unit) {
  if (value === undefined) return;
  if (typeof value !== 'number' || !(value >= range[0] && value <= range[1])) {
    throw new LabError(refusal({ key }, between(range, unit), value));
  }
}

/** @param {FitOptions} options */
export function checkOptions({ g, from, to, length, lengthUncertainty }) {
  const values = { g: g ?? 9.81, from: from ?? -Infinity, to: to ?? Infinity };
  checkNumber('g', values.g, GRAVITIES, 'm/s²');
  checkNumber('length', length, [LENGTHS[0], LENGTHS[1]], 'm');
  if (length !== undefined) checkNumber('lengthUncertainty', lengthUncertainty, [0, length], 'm');
  else if (lengthUncertainty !== undefined) throw refused('noLength', undefined, 'length');
  for (const name of /** @type {const} */ (['from', 'to'])) {
    if (typeof values[name] !== 'number' || Number.isNaN(values[name])) {
      throw refused('notSeconds', () => ({ name, given: quoted(values[name]) }), name);
    }
  }
  return values;
}

/** @type {(recording: Recording, row: number) => number} */
function timeAt({ t }, row) {
  if (!Number.isFinite(t[row])) {
    throw refused('notATime', () => ({ row: `${row}`, given: quoted(t[row]) }), 't');
  }
  if (t[row] < t[row - 1]) {
    const [before, after] = [t[row - 1], t[row]];
    throw refused(
      'backwards',
      (locale) => ({ before: seconds(before, locale, 3), after: seconds(after, locale, 3) }),
      't',
    );
  }
  return t[row];
}

/**
 * JSON writes NaN as null, which a typed array would take for zero.
 * @type {(recording: Recording, name: 'theta1' | 'theta2', row: number) => number}
 */
function angleAt(recording, name, row) {
  const angle = recording[name][row] ?? NaN;
  if (typeof angle === 'number' && Math.abs(angle) !== Infinity) return angle;
  throw refused('notAnAngle', () => ({ name, row: `${row}`, given: quoted(angle) }), name);
}

/**
 * Checks every row, and copies it into typed arrays.
 * @type {(given: Recording, stretch: Stretch, task: TaskContext) => Promise<Angles & { t: Float64Array }>}
 */
export async function checkRecording(given, { from, to }, task) {
  checkShape(given);
  const rows = given.t.length;
  const [t, theta1, theta2] = [0, 1, 2].map(() => new Float64Array(rows));
  let row = 0;
  await inSlices(() => {
    for (const end = Math.min(rows, row + ROWS_AT_A_TIME); row < end; row++) {
      t[row] = timeAt(given, row);
      theta1[row] = angleAt(given, 'theta1', row);
      theta2[row] = angleAt(given, 'theta2', row);
    }
    return row === rows;
  }, task);
  if (rows === 0 || t.some((time) => time >= from && time <= to)) return { t, theta1, theta2 };

  const [begins, ends] = [t[0], t[rows - 1]];
  const times = {
    from: Number.isFinite(from) ? from : Math.min(begins, to),
    to: Number.isFinite(to) ? to : Math.max(ends, from),
    first: begins,
    last: ends,
  };
  throw refused(
    'emptyStretch',
    (locale) =>
      Object.fromEntries(Object.entries(times).map(([name, t]) => [name, seconds(t, locale, 2)])),
    from > ends ? 'from' : 'to',
  );
}
