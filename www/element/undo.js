// The undo history of a figure's values and tables.

import { changedKeys } from '../core/params.js';

/** @import { Values } from '../core/params.js' */

/**
 * @typedef {object} Step The figure as it was before a change.
 * @property {Values} values
 * @property {number} time
 * @property {boolean} [paused] Given if the change may also have played or paused it.
 * @property {{ name: string, key: string, value: unknown }} [cell] The `kept` value that it replaced.
 */

const MAX_STEPS = 50;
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
    this.#push({ values, time: this.#figure.timeToResume(run) });
  }

  /**
   * Makes a step of whatever is applied next, however soon it follows the last change.
   * @param {Step['cell']} [cell]
   */
  checkpoint(cell) {
    const { values, settings } = this.#figure;
    this.#last.keys = [];
    this.#push({ values, time: this.#figure.timeToResume(), paused: settings.paused, cell });
  }

  /**
   * Like the figure's `kept`, for what the reader has measured: setting a property can be undone.
   * @template Value
   * @param {string} name
   * @returns {Record<string, Value | undefined>}
   */
  table(name) {
    return new Proxy(this.#figure.kept(name, {}), {
      set: (kept, /** @type {string} */ key, value) => {
        this.checkpoint({ name, key, value: Reflect.get(kept, key) });
        return Reflect.set(kept, key, value);
      },
    });
  }

  back() {
    const [figure, { steps }] = [this.#figure, this.#kept];
    const { values, time, paused, cell } = steps[steps.length - 1];
    this.#kept.steps = steps.slice(0, -1);
    this.#last.keys = [];
    if (cell) Reflect.set(figure.kept(cell.name, {}), cell.key, cell.value);
    const { run } = figure;
    figure.apply(values);
    if (paused !== undefined) figure.element.toggleAttribute('paused', paused);
    // A run that took the values in its stride plays on.
    if (time > 0 && (figure.run !== run || figure.settings.paused)) {
      if (figure.started && !figure.run.replays) figure.player.reset();
      figure.initialTime.pending = time;
    }
  }

  /** @param {Step} step */
  #push(step) {
    this.#kept.steps = [...this.#kept.steps, step].slice(-MAX_STEPS);
  }

  forget() {
    if (this.#kept.steps.length > 0) this.#kept.steps = [];
  }
}
