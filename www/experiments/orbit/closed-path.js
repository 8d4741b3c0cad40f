// The periodic orbit that a figure's values ask for, and the path that it draws. Finding it takes a
// moment, so it is the figure's background.

import { exact } from '../../core/format.js';
import { LabError, problem } from '../../core/problems.js';
import { pendulumOf } from '../../runtime/islands.js';
import { modeSearch, orbitPath, orbitSearch } from '../../runtime/periodic.js';
import { inSlices } from '../../runtime/slices.js';
import { ORBIT_WORDS as WORDS } from './words.js';

/** @import { Values } from '../../core/params.js' */
/** @import { Problem } from '../../core/problems.js' */
/** @import { ModeFamily, PeriodicOrbit } from '../../public.js' */

/** A mode is followed through all of these at once, so that its slider then needs no more work. */
const ENERGIES = Array.from({ length: 200 }, (_, i) => (i + 1) / 100);
/** The path has this many points in the time √(reach / g), which makes it smooth on any screen. */
const POINTS_PER_UNIT = 110;
const MAX_POINTS = 3000;

/** @param {Values} values */
export const isMode = ({ mode }) => mode !== 'none';

/**
 * A search that is advanced a slice at a time, and remembers how it ended.
 * @template Result
 */
class Search {
  /** @type {Result | undefined} */
  result;
  /** @type {Problem | undefined} */
  problem;
  /** @type {{ advance(): Result | undefined, progress: number, free(): void } | undefined} */
  #running;
  #start;

  /**
   * @param {string} subject Two searches with the same subject have the same result.
   * @param {() => { advance(): Result | undefined, progress: number, free(): void }} start
   */
  constructor(subject, start) {
    this.subject = subject;
    this.#start = start;
  }

  get progress() {
    return this.#running?.progress ?? 0;
  }

  advance() {
    if (this.result || this.problem) return;
    try {
      this.#running ??= this.#start();
      this.result = this.#running.advance();
    } catch (error) {
      if (!(error instanceof LabError)) throw error;
      this.problem = error.problem;
    }
    if (!this.result && !this.problem) return;
    this.#running?.free();
    this.#running = undefined;
  }
}

/** @type {(values: Values) => Search<ModeFamily> | Search<PeriodicOrbit>} */
function searchFor(values) {
  const pendulum = pendulumOf(values);
  const { a1, a2, period, energy } = /** @type {Record<string, number>} */ (values);
  if (!isMode(values)) {
    const start = () => orbitSearch({ ...pendulum, a1, a2 }, { period: period || undefined });
    return new Search(JSON.stringify([pendulum, a1, a2, period]), start);
  }
  const mode = /** @type {'slow' | 'fast'} */ (values.mode);
  const energies = [...new Set([...ENERGIES, energy])].sort((a, b) => a - b);
  const start = () => modeSearch(pendulum, mode, energies);
  return new Search(JSON.stringify([pendulum, mode, energies]), start);
}

export class ClosedPath {
  /** @type {PeriodicOrbit | undefined} */
  orbit;
  /** @type {Float64Array} x and y of the joint and of the tip, at even times between its rests. */
  rods = new Float64Array();
  /** @type {number[]} For a mode, the energies at which its stability changes. */
  bifurcations = [];
  /** @type {Problem | undefined} Why there is no orbit. */
  problem;
  #values;
  /** @type {ReturnType<typeof searchFor>} */
  #search;

  /**
   * @param {Values} values
   * @param {unknown} [earlier] Its search is taken over, if it is the same one.
   */
  constructor(values, earlier) {
    const search = searchFor(values);
    const isSame = earlier instanceof ClosedPath && earlier.#search.subject === search.subject;
    this.#values = values;
    this.#search = isSame ? earlier.#search : search;
    this.#takeResult();
  }

  /** Does one slice of the search. Returns true once there is an orbit, and throws if there is none. */
  advance() {
    if (!this.orbit && !this.problem) {
      this.#search.advance();
      this.#takeResult();
    }
    if (this.problem) throw new LabError(this.problem);
    return !!this.orbit;
  }

  /** @param {import('../../runtime/slices.js').TaskContext} task */
  async fill(task) {
    await inSlices(
      () => this.advance(),
      task,
      () => this.#search.progress,
    );
  }

  #takeResult() {
    const { result } = this.#search;
    this.problem = this.#search.problem;
    if (!result) return;
    this.orbit = 'bifurcations' in result ? this.#memberOf(result) : result;
    if (!this.orbit) return;
    const { a1, a2, period } = this.orbit;
    const { l1, l2, g } = /** @type {Record<string, number>} */ (this.#values);
    const points = Math.ceil((POINTS_PER_UNIT * period) / 2 / Math.sqrt((l1 + l2) / g));
    this.rods = orbitPath({ ...this.#values, a1, a2 }, period, Math.min(MAX_POINTS, points + 1));
  }

  /** @type {(family: ModeFamily) => PeriodicOrbit | undefined} */
  #memberOf(family) {
    const energy = Number(this.#values.energy);
    const row = family.energy.findIndex((each) => Math.abs(each - energy) < 1e-12);
    this.bifurcations = family.bifurcations;
    if (row < 0) {
      const last = Number((family.energy.at(-1) ?? 0).toFixed(6));
      this.problem = problem(WORDS.lostMode, { energy: (locale) => exact(last, locale) }, 'energy');
      return undefined;
    }
    const [a1, a2, period, trace] = [family.a1, family.a2, family.period, family.trace].map(
      (column) => column[row],
    );
    return { a1, a2, period, energy, trace, stable: Math.abs(trace) < 2 };
  }
}
