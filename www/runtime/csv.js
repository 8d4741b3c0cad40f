// Builds the CSV of a run or a table as one string.

import { csvLines, DIALECTS, shownColumns } from '../core/csv.js';
import { applyHide } from '../core/hiding.js';
import { readChoice, unwrap } from '../core/params.js';
import { entriesOf } from './arguments.js';
import { sample } from './sample.js';
import { inSlices } from './slices.js';

// About 30 MB of text, which a phone can still hold. The command streams, and takes more.
const MAX_ROWS = 250_000;
const LINES_PER_BATCH = 500;

/** @import { TaskContext } from './slices.js' */
/** @typedef {{ run: import('./run.js').Run, link: string, settings: { hide: readonly string[] } }} Source */

/**
 * @param {Source} figure
 * @param {import('../public.js').CsvOptions} options
 * @param {TaskContext['report']} [report]
 */
export async function csvText({ run, link, settings }, options, report) {
  const { entry, values, time } = run;
  entriesOf('options', options, ['until', 'every', 'dialect', 'signal'], '{ until: 10 }');
  const { until = time, every, signal } = options;
  const dialect = unwrap(readChoice({ key: 'dialect' }, DIALECTS, options.dialect ?? 'point'));

  const { columns } = await sample(entry, values, { until, every, signal, report }, MAX_ROWS);
  const lines = csvLines(link, shownColumns(columns, entry, settings.hide), dialect);
  return joined(lines, { signal, report });
}

/**
 * One of the entry's `tables`. A column is left out if its quantity, as in `period_s`, is hidden.
 * @param {Source} figure
 * @param {string} name
 * @param {(typeof DIALECTS)[number]} dialect
 * @param {TaskContext} task
 */
export async function tableText({ run, link, settings }, name, dialect, task) {
  const { tables = {} } = run.entry;
  const table = await tables[name](run.values, task, run.simulation.background?.());
  const { hide } = applyHide(run.entry, settings.hide);
  const columns = Object.entries(table)
    .filter(([heading]) => !hide.includes(heading.split('_')[0]))
    .map(([heading, numbers]) => ({ heading, numbers }));
  return joined(csvLines(link, columns, dialect), task);
}

/**
 * @param {Generator<string>} lines
 * @param {TaskContext} task
 */
async function joined(lines, task) {
  /** @type {string[]} One string grown line by line would be flattened in one long pause. */
  const parts = [];
  const work = () => {
    const part = Array.from({ length: LINES_PER_BATCH }, () => lines.next().value).join('');
    parts.push(part);
    return part === '';
  };
  await inSlices(work, task, () => 1);
  return parts.join('');
}
