// Joins several tables into one, by their clocks. Tracker can write a file for each mass.

import { inSlices, yieldToMain } from '../../runtime/slices.js';
import { findClock, isClock, isNamedClock, orderedRows, paceOf } from '../reader/clock.js';
import { hintsAt } from '../reader/names.js';
import { unreadable } from '../reader/words.js';
import { repeats } from '../wasm.js';

/** @import { Table } from '../reader/types.js' */

const MAX_TABLES = 6;
const MIN_SHARED_ROWS = 5;

/**
 * Splits tables that were pasted side by side. Each begins with its own clock.
 * @param {Table} table
 * @returns {Table[]}
 */
function sideBySide({ columns, lines }) {
  const clocks = [...columns.keys()].filter((i) => isNamedClock(columns[i]));
  const starts = clocks.filter((i) => columns[i].unit === columns[clocks[0]].unit);
  const isCut =
    starts[0] === 0 && starts.every((at, k) => (starts[k + 1] ?? columns.length) > at + 1);
  if (!isCut) return [{ columns, lines }];
  return starts.map((at, k) => ({ columns: columns.slice(at, starts[k + 1]), lines }));
}

/**
 * Splits a table that has a row for each point, and a column that says which point it is.
 * @param {Table} table
 * @returns {Table[]}
 */
function byTrack({ columns, lines }) {
  const track = columns.find(
    (column) => hintsAt(column, 'track') && !hintsAt(column, 'x') && !hintsAt(column, 'y'),
  );
  const clock = columns.find((column) => column !== track && isClock(column));
  // Tracks share their times. Rows with remarks, such as "held" and "free", do not.
  if (!track || (clock ? !repeats(clock.values) : track.words)) return [{ columns, lines }];

  const idAt = (/** @type {number} */ row) => track.words?.[row] ?? track.values[row];
  const ids = [...new Set(Array.from(lines.keys(), idAt))].filter((id) => !Number.isNaN(id));
  if (ids.length < 2 || ids.length > MAX_TABLES) return [{ columns, lines }];
  return ids.map((id) => {
    const isIts = (/** @type {unknown} */ _, /** @type {number} */ row) => idAt(row) === id;
    const group = `${track.name} ${id}`;
    return {
      lines: lines.filter(isIts),
      columns: columns
        .filter((column) => column !== track)
        .map((column) => ({ ...column, group, values: column.values.filter(isIts) })),
    };
  });
}

/**
 * @param {Table[]} given
 * @returns {Promise<Table>}
 */
export async function join(given) {
  if (given.length > MAX_TABLES) throw unreadable('manyTables');
  await yieldToMain();
  const tables = given.flatMap(byTrack).flatMap(sideBySide);
  await yieldToMain();
  if (tables.length === 1) return tables[0];
  const clocks = tables.map(({ columns }) => columns[findClock(columns)]);
  if (!clocks.every(Boolean)) {
    if (new Set(tables.map(({ lines }) => lines.length)).size > 1) throw unreadable('unequalRows');
    return { columns: tables.flatMap(({ columns }) => columns), lines: tables[0].lines };
  }

  /** @type {Uint32Array[]} */
  const orders = [];
  for (const [k, table] of tables.entries()) {
    await yieldToMain();
    orders.push(orderedRows(table, clocks[k]));
  }
  const slack = paceOf(clocks[0]).step / 4;
  const next = tables.map(() => 0);
  const timeOf = (/** @type {number} */ k) => clocks[k].values[orders[k][next[k]]] ?? Infinity;
  /** @type {number[]} */
  const times = [];
  /** @type {number[][]} Each table's row at each of those times, or −1. */
  const rows = tables.map(() => []);
  let shared = 0;
  await inSlices(() => {
    const time = Math.min(...next.map((_, k) => timeOf(k)));
    if (time === Infinity) return true;
    const present = next.map((_, k) => timeOf(k) <= time + slack);
    for (const [k, has] of present.entries()) rows[k].push(has ? orders[k][next[k]++] : -1);
    if (present.filter(Boolean).length > 1) shared++;
    times.push(time);
  }, {});
  if (shared < MIN_SHARED_ROWS) throw unreadable('noSharedTimes');

  const columns = [];
  for (const [k, table] of tables.entries()) {
    for (const column of table.columns) {
      await yieldToMain();
      const values = new Float64Array(times).map((time, i) =>
        column === clocks[k] ? time : (column.values[rows[k][i]] ?? NaN),
      );
      columns.push({ ...column, values });
    }
  }
  return { columns, lines: Uint32Array.from(rows[0], (row) => tables[0].lines[row] ?? 0) };
}
