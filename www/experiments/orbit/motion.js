// The pendulum on its periodic orbit, or nudged off it. It stands for the handle in Rust, which can
// start from the orbit only once that has been found.

import { degrees, radians } from '../../core/units.js';
import { OrbitRun } from '../../runtime/wasm.js';

/** @import { Values } from '../../core/params.js' */
/** @import { ClosedPath } from './closed-path.js' */

/** @param {import('../../element/figure.js').Figure} figure */
export const motionOf = ({ run }) => /** @type {OrbitMotion} */ (run.simulation.handle);

export class OrbitMotion {
  /** Whether it is at the orbit's own start, and so can be stepped. */
  isReady = false;
  #values;
  #run;

  /**
   * @param {Values} values
   * @param {ClosedPath} path
   */
  constructor(values, path) {
    this.path = path;
    this.#values = values;
    this.#run = new OrbitRun(values.mode === 'none' ? values : { ...values, a1: 0, a2: 0 }, 0, 0);
    if (path.orbit) this.prepare();
  }

  prepare() {
    const orbit = !this.isReady && this.path.advance() && this.path.orbit;
    if (orbit) {
      const start = { ...this.#values, a1: orbit.a1, a2: orbit.a2 };
      this.#run.free();
      this.#run = new OrbitRun(start, orbit.period, radians(Number(this.#values.nudge)));
      this.isReady = true;
    }
    return this.isReady;
  }

  /** @param {number} time */
  step(time) {
    return this.#run.step(time);
  }

  /** The furthest that a nudge has taken it from the orbit, in degrees. */
  get furthest() {
    return degrees(this.#run.furthest);
  }

  render() {
    if (this.path.orbit) this.prepare();
    return this.#run.render();
  }

  get time() {
    return this.#run.time;
  }

  get stepSize() {
    return this.#run.stepSize;
  }

  get steps() {
    return this.#run.steps;
  }

  get state() {
    if (this.path.orbit) this.prepare();
    return this.#run.state;
  }

  free() {
    this.#run.free();
  }
}
