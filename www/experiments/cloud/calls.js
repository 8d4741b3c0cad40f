// `PendulumLab.cloud`: the angles of many pendulums with neighbouring starts, at a given time.

import { readQuantity, rowOf, unwrap } from '../../core/params.js';
import { LabError, PROBLEMS, problem } from '../../core/problems.js';
import { readDuration } from '../../runtime/limits.js';
import { cloudStep } from '../../runtime/wasm.js';
import { readWorkers, runJobs } from '../../runtime/workers/pool.js';

/** @import { Call, Entry } from '../../entry.js' */

// Each worker gets several parts, so that a slow one does not hold up the rest.
const PARTS_PER_WORKER = 8;
const [MIN_PART, MAX_PART] = [256, 4096];

/** @type {Entry['calls']} */
export const cloudCalls = {
  cloud: {
    options: ['count', 'until', 'workers'],
    autoParams: ['dt'],
    unsupported: ['b1', 'b2', 'f1', 'f2'],
    run: cloud,
  },
};

/** @type {Call['run']} */
async function cloud(values, options, { params }) {
  const row = rowOf(params, 'count');
  const count = unwrap(readQuantity(row, options.count ?? row.default));
  const until = readDuration('until', options.until ?? 20, {
    stepSize: cloudStep(values),
    pendulums: count,
  });
  const workers = readWorkers(options.workers);

  const even = Math.ceil(count / (PARTS_PER_WORKER * workers));
  const size = Math.max(MIN_PART, Math.min(MAX_PART, even));
  const parts = Array.from({ length: Math.ceil(count / size) }, (_, i) => ({
    first: i * size,
    end: Math.min(count, (i + 1) * size),
  }));
  const [theta1, theta2] = [new Float64Array(count), new Float64Array(count)];
  await runJobs(
    parts,
    ({ first, end }) => ({ kernel: 'CloudPart', args: [{ ...values, count, until }, first, end] }),
    ({ first, end }, angles) => {
      if (angles.length === 0) throw new LabError(problem(PROBLEMS.someBlewUp, {}, 'dt'));
      for (let i = 0; i < end - first; i++) {
        theta1[first + i] = angles[2 * i];
        theta2[first + i] = angles[2 * i + 1];
      }
    },
    workers,
    { signal: options.signal },
  );
  return { theta1, theta2 };
}
