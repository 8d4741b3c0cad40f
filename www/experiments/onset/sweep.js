// The Lyapunov exponents of a list of starts, measured on workers.

import { LabError, problem } from '../../core/problems.js';
import { checkEffort } from '../../runtime/limits.js';
import { energiesOf, stepEstimate } from '../../runtime/wasm.js';
import { defaultWorkers, runJobs } from '../../runtime/workers/pool.js';

/** @import { Values } from '../../core/params.js' */
/** @import { TaskContext } from '../../runtime/slices.js' */

/** By the numbers that `SweepPart` gives them. */
const VERDICTS = /** @type {const} */ (['chaotic', 'regular', 'undecided']);
// A short sweep has a job for each start, so that its results come in one by one.
const MAX_JOBS = 256;

const BLEW_UP = {
  en: 'A run blew up: this motion is too fast to follow.',
  es: 'Una simulación divergió: este movimiento es demasiado rápido para seguirlo.',
};

export class Sweep {
  /** @type {Set<{ first: number, end: number }>} The parts still to measure. */
  #left = new Set();
  #partCount;
  #values;
  #until;

  /**
   * @param {Values} values
   * @param {number[][]} starts θ₁ and θ₂ of each, in degrees.
   * @param {number} until
   */
  constructor(values, starts, until) {
    const count = starts.length;
    this.#values = values;
    this.#until = until;
    this.a1 = Float64Array.from(starts, ([a1]) => a1);
    this.a2 = Float64Array.from(starts, ([, a2]) => a2);
    this.energy = energiesOf(values, this.a1, this.a2);
    /** NaN until it is known, as is its uncertainty. */
    this.exponent = new Float64Array(count).fill(NaN);
    this.uncertainty = new Float64Array(count).fill(NaN);
    /** @type {((typeof VERDICTS)[number] | undefined)[]} */
    this.verdict = starts.map(() => undefined);

    const size = Math.ceil(count / MAX_JOBS);
    for (let first = 0; first < count; first += size) this.#left.add({ first, end: first + size });
    this.#partCount = this.#left.size;
  }

  get progress() {
    return 1 - this.#left.size / this.#partCount;
  }

  /**
   * Measures the remaining starts, so it resumes after an abort.
   * @param {TaskContext} task
   * @param {number} [workers]
   */
  fill(task, workers) {
    return Sweep.fillAll([this], task, workers);
  }

  /**
   * Fills several sweeps side by side.
   * @param {Sweep[]} sweeps
   * @param {TaskContext} task
   */
  static async fillAll(sweeps, { signal, report }, workers = defaultWorkers()) {
    signal?.throwIfAborted();
    for (const sweep of sweeps) {
      // No start has more energy than one with both rods upright.
      const upright = { w1: 0, w2: 0, ...sweep.#values, a1: 180, a2: 180 };
      checkEffort('until', sweep.#until / stepEstimate(upright), sweep.a1.length);
    }
    const jobs = sweeps.flatMap((sweep) => [...sweep.#left].map((part) => ({ sweep, part })));
    const progress = () => sweeps.reduce((sum, sweep) => sum + sweep.progress, 0) / sweeps.length;
    await runJobs(
      jobs.sort((a, b) => a.part.first - b.part.first),
      ({ sweep, part: { first, end } }) => {
        const angles = [sweep.a1, sweep.a2].map((column) => column.slice(first, end));
        return { kernel: 'SweepPart', args: [sweep.#values, ...angles, sweep.#until] };
      },
      ({ sweep, part }, numbers) => {
        if (numbers.includes(NaN)) throw new LabError(problem(BLEW_UP));
        for (let i = 0; 3 * i < numbers.length; i++) {
          sweep.exponent[part.first + i] = numbers[3 * i];
          sweep.uncertainty[part.first + i] = numbers[3 * i + 1];
          sweep.verdict[part.first + i] = VERDICTS[numbers[3 * i + 2]];
        }
        sweep.#left.delete(part);
      },
      workers,
      { signal, report: () => report?.(progress()) },
    );
  }
}
