// The animation loop. It advances each visible, playing figure in step with real time.

import { Meter } from '../core/meter.js';
import { loopEnd } from '../core/settings.js';
import { StagePanel } from './panels/stage.js';
import { BUDGET_MS } from './player.js';

// A longer gap between frames counts as this long, so the run does not jump after a stall.
const MAX_FRAME_MS = 250;
// The interval between updates of the readouts. Any faster, they could not be read.
const TICK_MS = 100;

/** @type {Set<Clock>} */
const running = new Set();
let request = 0;

/** @param {number} now */
// #region loop
function loop(now) {
  request = requestAnimationFrame(loop);
  for (const clock of running) {
    const deadline = performance.now() + BUDGET_MS / running.size;
    try {
      clock.step(clock.timeAt(now), deadline); // calls the entry's step
      clock.draw(); // calls the entry's draw
    } catch (error) {
      clock.crash(error); // the other figures run on
    }
  }
}
// #endregion

export class Clock {
  #figure;
  #meter = new Meter();
  /** @type {number | undefined} */
  #lastFrame;
  #lastTick = 0;

  /** @param {import('./figure.js').Figure} figure */
  constructor(figure) {
    this.#figure = figure;
    figure.element.addController(this);
  }

  /** Joins or leaves the loop, which runs only while some visible figure is playing. */
  hostUpdate() {
    const moving = this.#figure.playing && this.#figure.active;
    if (moving === running.has(this)) return;
    this.#lastFrame = undefined;
    this.#meter = new Meter();
    this.#figure.performance = {};
    if (moving) running.add(this);
    else running.delete(this);
    cancelAnimationFrame(request);
    if (running.size > 0) request = requestAnimationFrame(loop);
  }

  /**
   * The simulated time that a frame should show.
   * @param {number} now
   */
  timeAt(now) {
    const { run, settings } = this.#figure;
    const intervalMs = Math.max(0, now - (this.#lastFrame ?? now));
    this.#lastFrame = now;
    this.#meter.began(intervalMs);
    const seconds = (Math.min(intervalMs, MAX_FRAME_MS) / 1000) * settings.speed;
    const pause = run.time < run.pauseAt ? run.pauseAt : Infinity;
    return Math.min(run.time + seconds, pause, loopEnd(settings));
  }

  /**
   * Steps until `time` or the deadline. Missed time is dropped, so a slow device plays slowly.
   * @param {number} time
   * @param {number} deadline
   */
  step(time, deadline) {
    const { run, element, playing, settings, player } = this.#figure;
    // The figure may have paused during a press, which delays the update that stops the loop.
    if (!playing) return;
    // An interrupted seek needs no notice, and a run that blew up shows its own.
    if (run.time >= loopEnd(settings))
      return void player.runTo(settings.runto, undefined, true).catch(() => {});
    const { handle } = run.simulation;
    const [before, steps] = [handle.time, handle.steps];
    const outcome = run.advance(time, deadline);
    this.#meter.stepped(
      handle.time - before,
      (handle.steps - steps) * run.pendulums,
      outcome === 'out of time',
    );
    if (before < run.pauseAt && handle.time === run.pauseAt)
      element.toggleAttribute('paused', true);
    if (run.failure) this.#figure.notify();
  }

  /** @param {unknown} error */
  crash(error) {
    running.delete(this);
    this.#figure.player.crash(error);
    if (running.size === 0) cancelAnimationFrame(request);
  }

  draw() {
    const figure = this.#figure;
    figure.find(StagePanel)?.paint();
    const { slowedTo } = figure.performance;
    figure.performance = this.#meter.drew();
    if (figure.performance.slowedTo !== slowedTo) figure.notify();
    const now = this.#lastFrame ?? 0;
    if (now - this.#lastTick < TICK_MS) return;
    this.#lastTick = now;
    figure.tick();
  }
}
