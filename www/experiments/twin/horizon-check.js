// Finds a run's horizon: how long it stays within 1° of the reference solution.

import { inSlices } from '../../runtime/slices.js';
import { HorizonSearch, ReferenceSolution, stepEstimate, twinStep } from '../../runtime/wasm.js';
import { REFERENCE_STEPS_PER_BATCH } from './measure.js';

export const HORIZON_SECONDS = /** @type {const} */ ([0, 1e4]);
const RUN_STEPS_PER_BATCH = 500;
const DRAWING_BUDGET_MS = 2;

export class HorizonCheck {
  /** Whether the search has ended: the horizon is found, or the reference has run out of digits. */
  over = false;
  /** @type {number | undefined} The time at which the reference runs out of digits, once known. */
  referenceLostAt;
  #search;
  /** The simulated time that one batch covers: of the reference alone, and with the run beside it. */
  #referenceBatch;
  #checkBatch;
  /** @type {Map<unknown, { motion: ReferenceSolution, time: number }>} One for each stage. */
  #references = new Map();

  /** @param {import('../../core/params.js').Values} values */
  constructor(values) {
    this.values = values;
    this.#search = new HorizonSearch(values);
    const referenceStep = stepEstimate(values);
    const runStep = values.integrator === 'taylor' ? Infinity : twinStep(values);
    this.stepSize = Math.min(referenceStep, runStep);
    this.#referenceBatch = REFERENCE_STEPS_PER_BATCH * referenceStep;
    this.#checkBatch = Math.min(this.#referenceBatch, RUN_STEPS_PER_BATCH * runStep);
  }

  /** The last time at which the run is within 1° of the reference, or null if not found yet. */
  get time() {
    return this.#search.time ?? null;
  }

  get checkedUntil() {
    return this.#search.checkedUntil;
  }

  /** The position of the run's tip at that time. */
  get tip() {
    return this.#search.checkedTip;
  }

  /**
   * @param {number} until
   * @param {import('../../runtime/slices.js').TaskContext} task
   */
  async checkUntil(until, task) {
    let asked = this.checkedUntil;
    const work = () => {
      asked = Math.min(until, Math.max(asked, this.checkedUntil) + this.#checkBatch);
      this.over = this.#search.checkUntil(asked);
      return this.over || this.checkedUntil >= until;
    };
    await inSlices(work, task, () => asked / until);
  }

  /**
   * x and y of the reference's joint and tip. It returns 'behind' if its time budget runs out, and
   * the next call continues from there.
   * @param {number} time
   * @param {unknown} [stage] A clip's stage is at another time than the figure's.
   * @returns {Float64Array | 'behind' | 'lost'}
   */
  referenceBobsAt(time, stage) {
    if (time > (this.referenceLostAt ?? Infinity)) return 'lost';
    let reference = this.#references.get(stage);
    if (!reference || time < reference.time) {
      reference?.motion.free();
      reference = { motion: new ReferenceSolution(this.values), time: 0 };
      this.#references.set(stage, reference);
    }
    const deadline = performance.now() + DRAWING_BUDGET_MS;
    do {
      reference.time = Math.min(time, reference.time + this.#referenceBatch);
      const bobs = reference.motion.bobsAt(reference.time);
      if (!bobs) {
        this.referenceLostAt = reference.motion.verifiedUntil;
        return 'lost';
      }
      if (reference.time === time) return bobs;
    } while (performance.now() < deadline);
    return 'behind';
  }

  free() {
    this.#search.free();
    for (const { motion } of this.#references.values()) motion.free();
  }
}
