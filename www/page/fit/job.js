// Long work on the page: its progress, its cancelling, and how it can fail.

import { LabError, problem } from '../../core/problems.js';
import { WORDS } from './words.js';

/** @typedef {'reading' | 'tracking' | 'trying' | 'fitting'} Stage */

const PROGRESS_STEP = 0.02;

export class Job {
  /** @type {{ stage: Stage, fraction: number } | undefined} While it runs. */
  progress;
  #running = new AbortController();
  #update;

  /** @param {() => void} update Renders the page. */
  constructor(update) {
    this.#update = update;
  }

  stop() {
    this.#running.abort();
    this.progress = undefined;
  }

  /** Stops what is running, and gives the signal for what comes next. */
  restart() {
    this.stop();
    this.#running = new AbortController();
    return this.#running.signal;
  }

  /** @type {(stage: Stage, signal: AbortSignal) => import('../../runtime/slices.js').TaskContext} */
  stage(stage, signal) {
    const report = (/** @type {number} */ fraction) => {
      signal.throwIfAborted();
      const shown = this.progress?.stage === stage ? this.progress.fraction : -1;
      if (Math.abs(fraction - shown) < PROGRESS_STEP) return;
      this.progress = { stage, fraction };
      this.#update();
    };
    report(0);
    return { signal, report };
  }
}

/** @type {(error: unknown) => import('../../core/problems.js').Problem} */
export function problemOf(error) {
  if (error instanceof LabError) return error.problem;
  // A folder, or a file that has been moved since it was chosen.
  if (error instanceof DOMException) return problem(WORDS.unreadable);
  reportError(error);
  return problem(WORDS.failed);
}
