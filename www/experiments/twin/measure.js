// Long computations on one start: the Lyapunov exponent, and the integrators' convergence.

import { LabError, problem } from '../../core/problems.js';
import { readDuration } from '../../runtime/limits.js';
import { Run } from '../../runtime/run.js';
import { inSlices, yieldToMain } from '../../runtime/slices.js';
import { fitLine, Lyapunov, ReferenceSolution, stepEstimate } from '../../runtime/wasm.js';
import { TWIN_WORDS as WORDS } from './words.js';

/** @import { Values } from '../../core/params.js' */
/** @import { TaskContext } from '../../runtime/slices.js' */
/** @import { Twin } from '../../runtime/wasm.js' */

const STEPS_PER_BATCH = 200;
/** Few, because the reference solution's double-double steps are slow. */
export const REFERENCE_STEPS_PER_BATCH = 5;

export const EXPONENT_SECONDS = /** @type {const} */ ([1, 1e5]);

/**
 * @param {Values} values
 * @param {unknown} until
 * @param {TaskContext} task
 */
export async function lyapunov(values, until, task) {
  const stepSize = stepEstimate(values);
  const seconds = readDuration('until', until, { stepSize }, EXPONENT_SECONDS);
  const search = new Lyapunov(values, seconds);
  const work = () => search.advance(STEPS_PER_BATCH);
  return inSlices(work, task, () => search.progress).finally(() => search.free());
}

/**
 * Each integrator's error against the reference solution at `until`, for each step size.
 * @param {import('../../entry.js').Entry} twin
 * @param {Values} values
 * @param {{ integrators: string[], steps: number[], until: number }} plan
 * @param {TaskContext} task
 */
export async function convergence(twin, values, { integrators, steps, until }, task) {
  readDuration('until', until, { stepSize: Math.min(...steps, stepEstimate(values)) });
  const reference = new ReferenceSolution(values);
  const batch = REFERENCE_STEPS_PER_BATCH * stepEstimate(values);
  /** @type {{ integrator: string, errors: number[], order?: number }[]} NaN marks a blow-up. */
  const rows = [];
  const progress = () => rows.length / integrators.length;
  try {
    await inSlices(() => {
      const next = Math.min(until, reference.verifiedUntil + batch);
      if (!reference.bobsAt(next)) throw new LabError(unknownPast(reference.verifiedUntil));
      return next === until;
    }, task);

    for (const integrator of integrators) {
      const errors = [];
      for (const dt of steps) {
        // Yield here too, or many short runs would add up to one long time slice.
        await yieldToMain();
        const run = new Run(twin, { ...values, integrator, dt, offset: 0 });
        try {
          await inSlices(() => run.skip(until) !== 'out of time', task, progress);
          const handle = /** @type {Twin} */ (run.simulation.handle);
          // A step that had to be shortened for friction is unstable at its full length.
          const failed = run.failure || run.stepSize < dt;
          errors.push(failed ? NaN : (reference.errorOf(handle) ?? NaN));
        } finally {
          run.free();
        }
      }
      const order = fitLine(steps.map(Math.log), errors.map(Math.log))?.slope;
      rows.push({ integrator, errors, order });
    }
    return rows;
  } finally {
    reference.free();
  }
}

/** @param {number} time The time up to which the reference solution can be trusted. */
export const unknownPast = (time) => problem(WORDS.cannotVouch, { time: String(Math.floor(time)) });
