// Turns frame timings into the numbers of the performance overlay.

const WINDOW_MS = 500;
// Browsers coarsen their timers, so a step's cost is computed only after this much stepping.
const MIN_STEPPING_MS = 0.5;

/**
 * @typedef {object} Performance
 * @property {number} framesPerSecond
 * @property {number} frameMs
 * @property {number} stepsPerSecond
 * @property {number} [stepMicroseconds]
 * @property {number} [slowedTo] The actual playback speed, if it is below the requested one.
 */

const emptyWindow = () => ({ ms: 0, frames: 0, workMs: 0, steps: 0, simulated: 0, late: 0 });

export class Meter {
  /** @type {Partial<Performance>} The results of the last complete window. */
  #figures = {};
  #window = emptyWindow();
  #beganAt = 0;
  #steppingMs = 0;
  #steps = 0;

  /** @param {number} intervalMs The time since the previous frame. */
  began(intervalMs) {
    this.#beganAt = performance.now();
    this.#window.ms += intervalMs;
    this.#window.frames++;
  }

  /**
   * @param {number} seconds The simulated time that the frame covered.
   * @param {number} steps
   * @param {boolean} late Whether it ran out of time for its steps.
   */
  stepped(seconds, steps, late) {
    this.#steppingMs += performance.now() - this.#beganAt;
    this.#steps += steps;
    this.#window.steps += steps;
    this.#window.simulated += seconds;
    this.#window.late += Number(late);
  }

  /** Ends the frame, and returns the latest figures. */
  drew() {
    this.#window.workMs += performance.now() - this.#beganAt;
    if (this.#window.ms >= WINDOW_MS) this.#publish();
    return this.#figures;
  }

  #publish() {
    const { ms, frames, workMs, steps, simulated, late } = this.#window;
    let stepMicroseconds = this.#figures.stepMicroseconds;
    if (this.#steppingMs >= MIN_STEPPING_MS && this.#steps > 0) {
      stepMicroseconds = (1000 * this.#steppingMs) / this.#steps;
      this.#steppingMs = this.#steps = 0;
    }
    this.#figures = {
      framesPerSecond: (1000 * frames) / ms,
      frameMs: workMs / frames,
      stepsPerSecond: (1000 * steps) / ms,
      stepMicroseconds,
      slowedTo: late > frames / 2 ? (1000 * simulated) / ms : undefined,
    };
    this.#window = emptyWindow();
  }
}
