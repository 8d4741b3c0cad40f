// A panel's long computation. It restarts when its inputs change, waits while the figure is off
// screen, and is aborted when the panel is removed.

import { LabError, PROBLEMS, problem } from '../core/problems.js';
import { yieldToMain } from '../runtime/slices.js';

/** @import { TaskContext } from '../runtime/slices.js' */

const PROGRESS_MS = 100;

/** @template Result */
export class Task {
  /** @type {Result | undefined} */
  #result;
  /** @type {import('../core/problems.js').Problem | undefined} */
  problem;
  #panel;
  #inputsOf;
  #work;
  /** @type {unknown[]} */
  #inputs = [];
  /** @type {AbortController | undefined} */
  #running;
  #fraction = 0;

  /**
   * @param {import('./panel.js').Panel} panel
   * @param {() => unknown[]} inputsOf Everything that the result depends on. If empty, nothing
   *   runs.
   * @param {(task: Required<TaskContext>) => Promise<Result>} work
   */
  constructor(panel, inputsOf, work) {
    this.#panel = panel;
    this.#inputsOf = inputsOf;
    this.#work = work;
    panel.addController(this);
  }

  /** Undefined during a drag; restored on cancel. */
  get result() {
    return this.#panel.figure.player.dragging ? undefined : this.#result;
  }

  /** From 0 to 1 while it is running, and otherwise undefined. */
  get progress() {
    return this.#running && this.#panel.figure.active ? this.#fraction : undefined;
  }

  hostUpdate() {
    if (this.#panel.figure.player.dragging) return;
    const [before, now] = [this.#inputs, this.#inputsOf()];
    if (now.length === before.length && now.every((input, i) => input === before[i])) return;
    this.drop();
    this.#inputs = now;
    if (now.length > 0) this.#run();
  }

  hostDisconnected() {
    if (this.#running) this.drop();
  }

  /** Aborts the work and discards the result, so that the next update starts it again. */
  drop() {
    this.#running?.abort();
    this.#inputs = [];
    this.#running = this.#result = this.problem = undefined;
  }

  async #run() {
    const { figure } = this.#panel;
    this.#running = new AbortController();
    const { signal } = this.#running;
    let shownAt = performance.now();

    const untilActive = async () => {
      while (!figure.active && !signal.aborted) await figure.notified();
    };
    const report = (/** @type {number} */ fraction) => {
      if (signal.aborted) return undefined;
      this.#fraction = fraction;
      if (performance.now() - shownAt > PROGRESS_MS) {
        // The interval starts once the render is done, or slow renders would leave no time to work.
        shownAt = Infinity;
        yieldToMain().then(() => (shownAt = performance.now()));
        figure.notify();
      }
      return figure.active ? undefined : untilActive();
    };
    try {
      await report(0);
      if (!signal.aborted) await yieldToMain();
      signal.throwIfAborted();
      const result = await this.#work({ signal, report });
      signal.throwIfAborted();
      this.#result = result;
    } catch (error) {
      if (signal.aborted) return;
      const isExplained = error instanceof LabError;
      this.problem = isExplained
        ? error.problem
        : problem(PROBLEMS.notComputed, { cause: String(error) });
      if (!isExplained) reportError(error);
    }
    this.#running = undefined;
    figure.notify();
  }
}
