// `PendulumLab.cloud`: where a whole row of pendulums has got to.

import { LabError, PROBLEMS, problem } from '../../core/problems.js';
import { performAll } from './pool.js';

// Several to a worker, so that none is left waiting for a slow one.
const PARTS_A_WORKER = 8;
const [SMALLEST_PART, LARGEST_PART] = [256, 4096];

/**
 * @param {import('../../core/params.js').Values} values With `count`, `until` and `dt`.
 * @param {{ workers: number, signal?: AbortSignal }} options
 */
export async function cloudAngles(values, options) {
  const count = Number(values.count);
  const share = Math.ceil(count / (PARTS_A_WORKER * options.workers));
  const size = Math.max(SMALLEST_PART, Math.min(LARGEST_PART, share));
  const parts = Array.from({ length: Math.ceil(count / size) }, (_, i) => ({
    values,
    first: i * size,
    end: Math.min(count, (i + 1) * size),
  }));

  const [theta1, theta2] = [new Float64Array(count), new Float64Array(count)];
  await performAll(
    parts,
    (part) => part,
    ({ first, end }, angles) => {
      if (Number.isNaN(angles[0])) throw new LabError(problem(PROBLEMS.someBlewUp, {}, 'dt'));
      for (let i = 0; i < end - first; i++) {
        theta1[first + i] = angles[2 * i];
        theta2[first + i] = angles[2 * i + 1];
      }
    },
    options,
  );
  return { theta1, theta2 };
}
