// An orbit's crossings of the plane θ₁ = 0, which more than one experiment plots.

import { whole } from '../core/format.js';
import { LabError, PROBLEMS, problem } from '../core/problems.js';
import { inSlices } from './slices.js';
import { CrossingSearch, normalModes } from './wasm.js';

/** @import { Values } from '../core/params.js' */

const STEPS_PER_BATCH = 200;
const MIN_SWINGS = 3;
/** A longer swing than this is put down to weak gravity. Rods of 10 m take 8 s on the Earth. */
const LONG_SWING_SECONDS = 20;

/** One orbit's crossings, found a few at a time. */
export class Orbit {
  /** @type {number[]} */
  t = [];
  /** @type {number[]} */
  theta2 = [];
  /** @type {number[]} */
  omega2 = [];
  /** @type {number | undefined} The time at which the search gave up. */
  gaveUpAt;
  #search;
  #slowPeriod;
  #turnPeriod;

  /**
   * @param {Values} start
   * @param {number} wanted
   */
  constructor(start, wanted) {
    this.#search = new CrossingSearch(start);
    this.#slowPeriod = (2 * Math.PI) / normalModes(start)[0].omega;
    const spin = Math.hypot(Number(start.w1 ?? 0), Number(start.w2 ?? 0));
    this.#turnPeriod = (2 * Math.PI) / spin;
    this.wanted = wanted;
  }

  get done() {
    return this.t.length >= this.wanted || this.gaveUpAt !== undefined;
  }

  /**
   * A search gives up after a fixed number of steps. If they covered only a few swings, that does
   * not show that the orbit never crosses, and this says why they covered so few.
   */
  get cutShort() {
    const searched = (this.gaveUpAt ?? Infinity) - (this.t.at(-1) ?? 0);
    const swings = searched / this.#slowPeriod;
    // Without gravity there is no period to judge by.
    if (!(swings > 0 && swings < MIN_SWINGS)) return undefined;
    const stepsWereShort = searched < MIN_SWINGS * Math.min(this.#turnPeriod, LONG_SWING_SECONDS);
    if (stepsWereShort || this.#slowPeriod < LONG_SWING_SECONDS) return problem(PROBLEMS.tooStiff);
    return problem(PROBLEMS.weakGravity, { time: whole(searched) });
  }

  advance() {
    const found = this.#search.advance(STEPS_PER_BATCH);
    for (let i = 0; i < found.length && !this.done; i += 3) {
      this.t.push(found[i]);
      this.theta2.push(found[i + 1]);
      this.omega2.push(found[i + 2]);
    }
    this.gaveUpAt = this.#search.gaveUpAt;
    return this.done;
  }

  free() {
    this.#search.free();
  }
}

/**
 * Finds the first `points` crossings, and throws if the orbit has fewer.
 * @param {Values} values
 * @param {number} points
 * @param {import('./slices.js').TaskContext} task
 */
export async function findCrossings(values, points, task) {
  const orbit = new Orbit(values, points);
  const progress = () => orbit.t.length / points;
  await inSlices(() => orbit.advance(), task, progress).finally(() => orbit.free());
  if (orbit.t.length < points) {
    if (orbit.cutShort) throw new LabError(orbit.cutShort);
    const time = (orbit.gaveUpAt ?? 0).toFixed(0);
    const placeholders = { found: whole(orbit.t.length), asked: whole(points), time };
    const text = orbit.t.length === 0 ? PROBLEMS.neverCrosses : PROBLEMS.stopsCrossing;
    throw new LabError(problem(text, placeholders));
  }
  const [t, theta2, omega2] = [orbit.t, orbit.theta2, orbit.omega2].map((column) =>
    Float64Array.from(column),
  );
  return { t, theta2, omega2 };
}
