// Turns the timings of frames into the figures of the performance overlay.

const WINDOW_MS = 500;
// Browsers blur their timers, so a step's cost waits for this much measured work.
const ENOUGH_STEPPING_MS = 0.5;

/**
 * @typedef {object} FrameCost
 * @property {number} intervalMs Since the frame before.
 * @property {number} workMs Stepping and drawing.
 * @property {number} steppingMs
 * @property {number} steps
 * @property {number} simulatedSeconds
 * @property {boolean} late Whether it ran out of time for its steps.
 *
 * @typedef {object} Performance
 * @property {number} framesPerSecond
 * @property {number} frameMs
 * @property {number} stepsPerSecond
 * @property {number} [stepMicroseconds]
 * @property {number} [slowedTo] The playback speed reached, if short of that asked for.
 */

const emptyWindow = () => ({ ms: 0, frames: 0, workMs: 0, steps: 0, simulated: 0, late: 0 });

export class Meter {
  /** @type {Partial<Performance>} The last full window's figures. */
  figures = {};
  #window = emptyWindow();
  #steppingMs = 0;
  #steps = 0;

  /** @param {FrameCost} frame */
  record(frame) {
    const window = this.#window;
    window.ms += frame.intervalMs;
    window.frames += 1;
    window.workMs += frame.workMs;
    window.steps += frame.steps;
    window.simulated += frame.simulatedSeconds;
    window.late += Number(frame.late);
    this.#steppingMs += frame.steppingMs;
    this.#steps += frame.steps;
    if (window.ms >= WINDOW_MS) this.#publish();
  }

  #publish() {
    const { ms, frames, workMs, steps, simulated, late } = this.#window;
    let stepMicroseconds = this.figures.stepMicroseconds;
    if (this.#steppingMs >= ENOUGH_STEPPING_MS && this.#steps > 0) {
      stepMicroseconds = (1000 * this.#steppingMs) / this.#steps;
      this.#steppingMs = this.#steps = 0;
    }
    this.figures = {
      framesPerSecond: (1000 * frames) / ms,
      frameMs: workMs / frames,
      stepsPerSecond: (1000 * steps) / ms,
      stepMicroseconds,
      slowedTo: late > frames / 2 ? (1000 * simulated) / ms : undefined,
    };
    this.#window = emptyWindow();
  }
}
