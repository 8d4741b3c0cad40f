// The undo history of a figure's values.

import { changedKeys } from '../core/params.js';

/** @import { Values } from '../core/params.js' */
/** @typedef {{ values: Values, time: number }} Step `time` is the paused time, or 0. */

const MAX_STEPS = 20;
/** Changes to the same keys that come this close together are one gesture. */
const GESTURE_MS = 400;

export class Undo {
  #figure;
  #last = { keys: [''], at: 0 };

  /** @param {import('./figure.js').Figure} figure */
  constructor(figure) {
    this.#figure = figure;
  }

  get #kept() {
    return this.#figure.kept(`undo ${this.#figure.entry.id}`, {
      steps: /** @type {Step[]} */ ([]),
    });
  }

  get possible() {
    const step = this.#kept.steps.at(-1);
    return !!step && this.#figure.allows(step.values);
  }

  /**
   * @param {import('../runtime/run.js').Run} run The run that is about to be replaced.
   * @param {Values} changes
   */
  record(run, changes) {
    const { values } = run;
    const keys = changedKeys(values, changes);
    if (keys.length === 0) return;
    const [last, at] = [this.#last, performance.now()];
    this.#last = { keys, at };
    if (at - last.at < GESTURE_MS && keys.some((key) => last.keys.includes(key))) return;
    const { started, settings } = this.#figure;
    const step = { values, time: started && settings.paused ? run.time : 0 };
    this.#kept.steps = [...this.#kept.steps, step].slice(-MAX_STEPS);
  }

  back() {
    const { steps } = this.#kept;
    const { values, time } = steps[steps.length - 1];
    this.#kept.steps = steps.slice(0, -1);
    this.#last.keys = [];
    this.#figure.apply(values);
    if (time > 0 && this.#figure.settings.paused) this.#figure.runTo(time).catch(() => {});
  }

  forget() {
    if (this.#kept.steps.length > 0) this.#kept.steps = [];
  }
}
