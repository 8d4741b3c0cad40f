// Controls a figure's run: seeking, stepping, changing its values, and dragging its bobs.

import { LabError, PROBLEMS, problem } from '../core/problems.js';
import { wrapDegrees } from '../core/units.js';
import { readDuration } from '../runtime/limits.js';
import { Run } from '../runtime/run.js';
import { inSlices, yieldToMain } from '../runtime/slices.js';

/** @import { Values } from '../core/params.js' */
/** @import { Grab } from '../runtime/wasm.js' */

/** The longest time for which stepping may block the page. */
export const BUDGET_MS = 8;
// One integrator step is far too small to see.
const VISIBLE_STEP_SECONDS = 0.01;
// The most work to spend on reaching a still: about a second.
const STILL_BATCHES = 1000;
// A dragged angle is rounded to this many decimals: finer than a pixel, yet short in a link.
const POSE_DECIMALS = 2;

export class Player {
  #run;
  /** @type {{ before: Run, grab: Grab, bob: number } | undefined} `before` is restored on cancel. */
  #drag;
  /** @type {{ from: number, to: number } | undefined} The `runTo` that is under way. */
  #seeking;
  /** @type {Run | undefined} Stands in for a run that crashed. It is never simulated. */
  #crashed;
  #owner;

  /**
   * @param {import('../entry.js').Entry} entry
   * @param {Values} values
   * @param {Pick<import('./figure.js').Figure, 'locks' | 'notify' | 'notified' | 'undo' | 'active'>} owner
   */
  constructor(entry, values, owner) {
    this.#run = new Run(entry, values);
    this.#owner = owner;
  }

  /** The current run. During a drag, it is a new run at time zero, from the dragged pose. */
  get run() {
    return this.#run;
  }

  set run(run) {
    this.#run = run;
    this.#owner.notify();
  }

  /** Whether the run can be read and moved. Making its simulation can crash, as stepping can. */
  get usable() {
    if (this.run === this.#crashed) return false;
    try {
      return !!this.run.simulation;
    } catch (error) {
      this.crash(error);
      return false;
    }
  }

  /**
   * Stops with a notice after any throw, such as a trap for want of memory. A trap leaves the handle
   * locked, so the run is dropped. A reset or new values make another.
   * @param {unknown} error
   */
  crash(error, words = PROBLEMS.crashed) {
    const { run } = this;
    if (run === this.#crashed) return;
    try {
      run.free();
    } catch {}
    this.#drag = this.#seeking = undefined;
    this.#crashed = new Run(run.entry, run.values);
    this.#crashed.failure = problem(words, { cause: String(error) });
    this.run = this.#crashed;
  }

  /** The latest time that about a second of work can replay. */
  get replayableTime() {
    return STILL_BATCHES * this.run.batchSeconds;
  }

  get dragging() {
    return this.#drag !== undefined;
  }

  /** Whether the animation loop may advance the run. */
  get canAdvance() {
    return !this.dragging && !this.#seeking && !this.run.failure;
  }

  get draggable() {
    const { bobs, pointerParams } = this.run.entry.view;
    return !!bobs && !this.#owner.locks(pointerParams);
  }

  /** During a seek, its target time and the fraction that is done. */
  get seeking() {
    if (!this.#seeking) return undefined;
    const { from, to } = this.#seeking;
    return { to, progress: to > from ? (this.run.time - from) / (to - from) : 1 };
  }

  /** @param {Values} changes */
  change(changes) {
    const { values } = this.run;
    this.run = this.run.changed(changes);
    if (this.run.values === values) return;
    this.cancelSeek();
    if (!this.#drag) return;
    this.#drag.before = this.#drag.before.changed(changes);
    // The drag starts again, because the rods may have changed length.
    this.startDrag(this.#drag.bob);
  }

  reset() {
    this.cancelDrag();
    this.cancelSeek();
    this.run = this.run.restarted();
  }

  /** Advances to the next whole integrator step, unless it is on one or at its `pauseAt`. */
  snapToStep() {
    if (!this.canAdvance) return;
    const { time, stepSize, pauseAt } = this.run;
    const onStep = Math.abs(time / stepSize - Math.round(time / stepSize)) < 1e-6;
    if (!onStep && time !== pauseAt) this.#advance(Math.ceil(time / stepSize) * stepSize);
  }

  /** Advances by about a hundredth of a second, in whole steps. */
  async step() {
    this.cancelDrag();
    const { time, stepSize } = this.run;
    const steps = Math.max(1, Math.round(VISIBLE_STEP_SECONDS / stepSize));
    await this.#seek((Math.floor(time / stepSize + 1e-6) + steps) * stepSize, true);
  }

  /**
   * Seeks forwards or backwards to the state that the current values give at this time.
   * @param {unknown} seconds
   * @param {() => void} [onStart] Called once the time has been validated.
   * @param {boolean} [onlyWhileVisible] If so, it waits while the figure is off screen.
   * @param {string} [key] The name for the time in an error message.
   */
  async runTo(seconds, onStart, onlyWhileVisible = false, key = 'seconds') {
    if (this.run === this.#crashed) this.reset();
    const time = readDuration(key, seconds, this.run);
    this.cancelDrag();
    if (!this.run.seek(time)) this.reset();
    const outcome = await this.#seek(time, onlyWhileVisible, onStart);
    if (outcome === 'blown up' && this.run.failure) throw new LabError(this.run.failure);
    if (outcome !== 'arrived') throw new DOMException('runTo was interrupted', 'AbortError');
  }

  /**
   * Jumps to the entry's `stillAt`, or as far as a second of work gets. A second run does the
   * stepping, so that no motion is shown. Any change to the current run meanwhile cancels the jump.
   * @param {() => boolean} wanted
   */
  async jumpToStill(wanted) {
    const { run } = this;
    const { entry, values } = run;
    const untouched = () =>
      wanted() && this.run === run && run.values === values && run.time === 0 && this.canAdvance;
    const time = Math.min(entry.stillAt, this.replayableTime);
    if (time === 0) return;
    const still = new Run(entry, values, run.simulation.background?.());
    try {
      await inSlices(() => !untouched() || still.advance(time, 0) !== 'out of time', {});
    } catch (error) {
      return this.crash(error);
    }
    if (untouched()) this.run = still;
    (this.run === still ? run : still).free();
  }

  /** Stops a seek at the time that it has reached. */
  cancelSeek() {
    this.#seeking = undefined;
    this.#owner.notify();
  }

  /**
   * Starts a drag, which stops the pendulum in its current pose.
   * @param {number} bob Its index. The upper bob is 0.
   */
  startDrag(bob) {
    const grab = this.draggable && this.usable && this.run.simulation.grab?.(bob);
    if (!grab) return;
    this.cancelSeek();
    if (this.#drag) {
      this.#drag.grab.free();
      this.#drag = { ...this.#drag, grab, bob };
      return;
    }
    this.#drag = { before: this.run, grab, bob };
    this.run = new Run(this.run.entry, this.run.values);
    this.#setStart(grab.release(0));
  }

  /**
   * @param {{ x: number, y: number }} place In the model's units.
   * @param {number} time In seconds, on the pointer's clock.
   */
  drag({ x, y }, time) {
    if (this.#drag) this.#setStart(this.#drag.grab.moveTo(x, y, time));
  }

  /**
   * During a drag, turns a rod to a whole number of degrees.
   * @param {string} key The parameter for the rod's starting angle.
   * @param {number} by
   */
  turnRod(key, by) {
    if (!this.#drag) return;
    const turned = Math.round(Number(this.run.values[key])) + by;
    this.run = this.run.changed({
      [key]: (Math.abs(turned) > 180 ? wrapDegrees(turned) : turned) + 0,
    });
  }

  /**
   * Ends a drag. The dragged pose becomes the start of the run.
   * @param {number} [time] On the pointer's clock. Without it, the pendulum starts from rest.
   */
  release(time) {
    if (!this.#drag) return;
    if (time !== undefined) this.#setStart(this.#drag.grab.release(time));
    this.#owner.undo.record(this.#drag.before, this.run.values);
    this.#endDrag(this.run, this.#drag.before);
  }

  /** Cancels a drag, and restores the run from before it. */
  cancelDrag() {
    if (this.#drag) this.#endDrag(this.#drag.before, this.run);
  }

  /**
   * @param {number} time
   * @param {boolean} onlyWhileVisible
   * @param {() => void} [onStart]
   */
  async #seek(time, onlyWhileVisible, onStart) {
    const { run } = this;
    const seeking = { from: run.time, to: time };
    this.#seeking = seeking;
    onStart?.();
    for (;;) {
      const outcome = this.#advance(time, performance.now() + BUDGET_MS);
      this.#owner.notify();
      if (outcome !== 'out of time') {
        this.#seeking = undefined;
        // Wait one microtask, so that a call made straight after this one aborts even a short seek.
        await undefined;
        if (this.run === this.#crashed) return 'blown up';
        const completed = this.run === run && (outcome === 'blown up' || run.time === time);
        return completed ? outcome : 'interrupted';
      }
      await yieldToMain();
      while (onlyWhileVisible && !this.#owner.active && this.#seeking === seeking)
        await this.#owner.notified();
      if (this.#seeking !== seeking) return 'interrupted';
    }
  }

  /** @type {(time: number, deadline?: number) => ReturnType<Run['advance']>} */
  #advance(time, deadline) {
    try {
      return this.run.advance(time, deadline);
    } catch (error) {
      this.crash(error);
      return 'blown up';
    }
  }

  /** @type {(kept: Run, dropped: Run) => void} */
  #endDrag(kept, dropped) {
    dropped.free();
    this.#drag?.grab.free();
    this.#drag = undefined;
    this.run = kept;
  }

  /** @param {Values} start Angles and velocities from the drag, not yet rounded. */
  #setStart(start) {
    const { entry, values } = this.run;
    /** @type {Values} */
    const changes = {};
    for (const param of entry.params) {
      if (!(param.key in start && 'range' in param) || this.#owner.locks([param.key])) continue;
      const value = (param.unit === '°' ? wrapDegrees : Number)(Number(start[param.key]));
      // A rod that has not moved keeps the digits that were typed for it.
      if (Math.abs(value - Number(values[param.key])) < 1e-9) continue;
      const [least, most] = param.range;
      changes[param.key] = Math.min(most, Math.max(least, +value.toFixed(POSE_DECIMALS))) + 0;
    }
    this.run = this.run.changed(changes);
  }
}
