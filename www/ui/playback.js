// Keeps a figure's simulated time in step with the clock, while anyone can see it.

import { Meter } from '../core/meter.js';
import { startFrames, stopFrames } from './frames.js';

/** @import { ReactiveControllerHost } from 'lit' */
/** @import { Figure } from './figure.js' */

// After a longer stall the run carries on from where it was, and does not catch up.
const LONGEST_FRAME_MS = 250;
// Numbers that change faster than this cannot be read.
const READOUT_MS = 100;
// With no numbers in sight, only what a screen reader finds needs keeping up.
const UPKEEP_MS = 2000;

export class Playback {
  meter = new Meter();
  /** Whether frames are being drawn. */
  moving = false;
  #host;
  #figure;
  #draw;
  #showsNumbers;
  /** @type {number | undefined} */
  #lastFrame;
  #lastReadout = 0;
  #watcher = new IntersectionObserver((entries) => {
    this.#figure.onScreen = entries[entries.length - 1].isIntersecting;
    this.#sync();
    this.#host.requestUpdate();
  });

  /**
   * @param {ReactiveControllerHost & HTMLElement} host
   * @param {Figure} figure
   * @param {() => void} draw
   * @param {() => boolean} showsNumbers
   */
  constructor(host, figure, draw, showsNumbers) {
    this.#host = host;
    this.#figure = figure;
    this.#draw = draw;
    this.#showsNumbers = showsNumbers;
    host.addController(this);
  }

  hostConnected() {
    this.#watcher.observe(this.#host);
    document.addEventListener('visibilitychange', this.#sync);
  }

  hostDisconnected() {
    this.#watcher.disconnect();
    document.removeEventListener('visibilitychange', this.#sync);
    this.#figure.onScreen = false;
    this.#sync();
  }

  hostUpdate() {
    this.#sync();
  }

  #sync = () => {
    const moving = this.#figure.playing && this.#figure.onScreen && !document.hidden;
    if (moving === this.moving) return;
    this.moving = moving;
    this.#lastFrame = undefined;
    this.meter = new Meter();
    if (moving) startFrames(this.#frame);
    else stopFrames(this.#frame);
    this.#host.requestUpdate();
  };

  /** @type {import('./frames.js').FrameListener} */
  #frame = (now, budgetMs) => {
    const { run } = this.#figure.player;
    const { simulation } = run;
    const { time, steps } = simulation;
    const intervalMs = Math.max(0, now - (this.#lastFrame ?? now));
    const seconds = (Math.min(intervalMs, LONGEST_FRAME_MS) / 1000) * this.#figure.settings.speed;
    this.#lastFrame = now;

    // Whatever does not fit in the budget is dropped, which slows the clock.
    const began = performance.now();
    const stopAt = run.retrace && time < run.retrace.until ? run.retrace.until : Infinity;
    const outcome = run.advance(Math.min(time + seconds, stopAt), began + budgetMs);
    const stepped = performance.now();
    this.#draw();
    this.meter.record({
      intervalMs,
      workMs: performance.now() - began,
      steppingMs: stepped - began,
      steps: simulation.steps - steps,
      simulatedSeconds: simulation.time - time,
      late: outcome === 'late',
    });

    if (simulation.time === stopAt) this.#host.toggleAttribute('paused', true);
    const due = now - this.#lastReadout >= (this.#showsNumbers() ? READOUT_MS : UPKEEP_MS);
    if (due || run.failure) {
      this.#lastReadout = now;
      this.#host.requestUpdate();
    }
  };
}
