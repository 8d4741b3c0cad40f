// A whole run, as columns of evenly spaced samples.

import { MOTION_COLUMNS } from '../core/csv.js';
import { whole } from '../core/format.js';
import { readQuantity, unwrap } from '../core/params.js';
import { LabError, PROBLEMS, problem } from '../core/problems.js';
import { MAX_SECONDS } from '../core/settings.js';
import { readDuration } from './limits.js';
import { Run } from './run.js';
import { inSlices } from './slices.js';

/** @import { Values } from '../core/params.js' */
/** @import { Entry } from '../entry.js' */
/** @typedef {{ until?: unknown, every?: unknown, } & import('./slices.js').TaskContext} SampleOptions */

const MAX_ROWS = 2_000_000;
const DEFAULT_EVERY = 0.01;

/**
 * @param {Entry} entry
 * @param {Values} values
 * @param {SampleOptions} options
 */
export async function sample(entry, values, options, maxRows = MAX_ROWS) {
  const { until, every, signal, report } = options;
  const run = new Run(entry, values);
  try {
    await inSlices(() => run.simulation.prepare?.() ?? true, { signal, report });
    if (run.simulation.idle) throw new LabError(problem(PROBLEMS.noStart, {}, 'pick'));
    const { rows, timeOf } = sampleTimes(readDuration('until', until, run), every, maxRows);
    const columns = Object.entries(entry.columns ?? MOTION_COLUMNS).map(([key, heading]) => ({
      key,
      heading,
      numbers: new Float64Array(rows),
    }));
    let row = 0;
    const work = () => {
      if (run.skip(timeOf(row)) === 'out of time') return false;
      if (run.failure) throw new LabError(run.failure);
      const { state } = run;
      for (const { key, numbers } of columns) numbers[row] = Reflect.get(state, key);
      return ++row === rows;
    };
    await inSlices(work, { signal, report }, () => row / rows);
    return { columns, last: run.state };
  } finally {
    run.free();
  }
}

/**
 * The sample times: 0, every, 2·every and so on. The last is `until`, even if its gap is shorter.
 * @param {number} until
 * @param {unknown} input
 * @param {number} maxRows
 */
export function sampleTimes(until, input = DEFAULT_EVERY, maxRows = MAX_ROWS) {
  const every = unwrap(
    readQuantity({ key: 'every', unit: 's', range: [1e-9, MAX_SECONDS] }, input),
  );

  const gaps = Math.ceil((until / every) * (1 - 1e-12));
  if (gaps >= maxRows) {
    const placeholders = { asked: whole(gaps + 1), limit: whole(maxRows) };
    throw new LabError(problem(PROBLEMS.tooManyRows, placeholders, 'every'));
  }
  // 3 × 0.3 is 0.8999999999999999, so times are counted in whole frames or nanoseconds if possible.
  const rate = [Math.round(1 / every), 1e9].find((n) => Math.round(every * n) / n === every);
  /** @param {number} row */
  const time = (row) => (rate ? (row * Math.round(every * rate)) / rate : row * every);
  return {
    rows: gaps + 1,
    timeOf: (/** @type {number} */ row) => (row < gaps ? time(row) : until),
  };
}
