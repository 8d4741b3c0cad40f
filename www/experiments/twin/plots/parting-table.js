// The table of parting times: one for each start, filled from the reader's runs and from a link.

import { readLink, writeQuery } from '../../../core/link.js';
import { pairsOf, writePairs } from '../../../core/pairs.js';
import { readParams } from '../../../core/params.js';
import { MAX_PARTINGS } from '../../../core/settings.js';
import { twinOf } from '../handle.js';

/** @import { Values } from '../../../core/params.js' */
/** @import { Figure } from '../../../element/figure.js' */
/** @typedef {{ start: string, offset: number, time: number }} Parting */

/** Every drag adds a start with one row, so only the latest of those are kept. */
const MAX_LONE_ROWS = 20;

/** @param {Values} values A key that is equal for runs that differ only in their offset. */
const startOf = (values) => writeQuery({ ...values, offset: 0 });

/** @param {Figure} figure `linked` is the `partings` setting that has been added to `all`. */
const keptOf = (figure) =>
  figure.kept('partings', { all: /** @type {Parting[]} */ ([]), linked: '' });

/** A removed row is only marked, so that Undo can restore it and leave later rows alone. */
const REMOVED = 'partings removed';

/** @param {Parting} row */
const nameOf = ({ start, offset }) => `${start} ${offset}`;

/** @param {Figure} figure @returns {Record<string, unknown>} */
const removedOf = (figure) => figure.kept(REMOVED, {});

/** @param {Figure} figure The rows by their start, in the order in which they were measured. */
function tablesOf(figure) {
  /** @type {Map<string, Parting[]>} */
  const tables = new Map();
  for (const row of keptOf(figure).all) {
    if (!removedOf(figure)[nameOf(row)])
      tables.set(row.start, [...(tables.get(row.start) ?? []), row]);
  }
  return tables;
}

/** @param {Figure} figure The present start's rows, from the largest offset down. */
export const rowsOf = (figure) =>
  (tablesOf(figure).get(startOf(figure.values)) ?? []).sort((a, b) => b.offset - a.offset);

/**
 * The other starts that have a table. One with a single row counts only if it was the last to be
 * measured and there is nothing else to show.
 * @param {Figure} figure
 */
export function otherTables(figure) {
  const tables = tablesOf(figure);
  const hasRows = tables.delete(startOf(figure.values));
  const full = [...tables].filter(([, rows]) => rows.length > 1);
  return (hasRows || full.length > 0 ? full : [...tables].slice(-1)).map(([start, rows]) => {
    const { values } = readParams(figure.entry.params, readLink(start).entries);
    const offset = figure.locks(['offset']) ? figure.values.offset : rows[rows.length - 1].offset;
    return { values: { ...values, offset }, count: rows.length };
  });
}

/** @type {(figure: Figure, rows: Parting[]) => void} */
function add(figure, rows) {
  const [kept, removed, names] = [keptOf(figure), removedOf(figure), rows.map(nameOf)];
  for (const name of names) if (removed[name]) removed[name] = false;
  const all = [...kept.all.filter((row) => !names.includes(nameOf(row))), ...rows];
  const lone = all.filter((row) => !all.some((each) => each !== row && each.start === row.start));
  const dropped = lone.slice(0, -MAX_LONE_ROWS);
  kept.all = all.filter((row) => !dropped.includes(row));
}

/** @type {WeakSet<object>} Each run is recorded only once, so that a removed row does not come back. */
const collected = new WeakSet();

/**
 * Records a link's rows, and a run's parting time, even while the plot is folded. Twins that start
 * apart have none.
 * @param {Figure} figure
 */
export function collectPartings(figure) {
  const { run, values, pageValues, settings } = figure;
  if (settings.partings !== keptOf(figure).linked) {
    keptOf(figure).linked = settings.partings;
    const start = startOf(pageValues);
    const times = new Map(pairsOf(settings.partings).map(([offset, time]) => [offset, time]));
    add(
      figure,
      [...times].map(([offset, time]) => ({ start, offset, time })),
    );
  }
  const time = !collected.has(run) && twinOf(figure).state.partedAt;
  if (!time) return;
  collected.add(run);
  add(figure, [{ start: startOf(values), offset: Number(values.offset), time }]);
}

/**
 * Removes a row. If it is the present run's, the figure goes back to the run measured before it.
 * @param {Figure} figure
 * @param {Parting} row
 */
export function removeRow(figure, row) {
  figure.undo.table(REMOVED)[nameOf(row)] = true;
  if (row.offset !== figure.values.offset) return;
  const previous = figure.locks(['offset']) ? undefined : tablesOf(figure).get(row.start)?.at(-1);
  const time = figure.run.time;
  figure.element.pause();
  if (!figure.locks(['offset'])) figure.apply({ offset: (previous ?? figure.pageValues).offset });
  figure.element.reset();
  if (previous) figure.initialTime.pending = Math.max(time, Math.ceil(previous.time));
}

/**
 * The value of `partings` that gives the same table. A lone row of the present run needs none, as
 * the link replays that run, unless the table is what the reader is looking at.
 * @param {Figure} figure
 * @param {boolean} isPlotted
 */
export function sharedPartings(figure, isPlotted) {
  const rows = rowsOf(figure).slice(0, MAX_PARTINGS);
  if (!isPlotted && rows.every(({ offset }) => offset === figure.values.offset)) return '';
  return writePairs(rows.map(({ offset, time }) => [offset, Number(time.toPrecision(10))]));
}
