// The time at which a figure starts: its `runto`, or where it was paused before a reload. The seek
// to that time is put off until the figure is on screen.

import { LabError } from '../core/problems.js';

export class InitialTime {
  #figure;
  /** @type {{ time: number, run: unknown, values: unknown, started?: boolean } | undefined} */
  #target;

  /** @param {import('./figure.js').Figure} figure */
  constructor(figure) {
    this.#figure = figure;
  }

  /** The initial time until it is reached, and then 0. A new run or new values cancel it. */
  get pending() {
    const { run, values } = this.#figure;
    return this.#target?.run === run && this.#target.values === values ? this.#target.time : 0;
  }

  set pending(time) {
    const { player, started } = this.#figure;
    if (time > 0 && started && player.run.time > time) player.reset();
    this.#target = { time, run: player.run, values: player.run.values };
  }

  /** Starts the seek, unless it has started already. By default it works only while on screen. */
  async seek(evenOffScreen = false) {
    const [target, figure] = [this.#target, this.#figure];
    if (!target || target.started || this.pending === 0) return;
    target.started = true;
    try {
      await figure.player.runTo(target.time, undefined, !evenOffScreen, 'runto');
    } catch (error) {
      // An interrupted seek needs no notice, and a run that blew up shows its own.
      if (error instanceof LabError && error.problem !== figure.run.failure) {
        const { key, message } = error.problem;
        figure.problems.set('runto', [{ key, message: (locale) => `runto: ${message(locale)}` }]);
      }
    }
    if (this.#target === target) this.#target = undefined;
    figure.notify();
  }
}
