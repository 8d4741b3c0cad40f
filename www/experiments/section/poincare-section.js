// The crossings of many orbits of one energy.

import { pairsOf } from '../../core/pairs.js';
import { problem } from '../../core/problems.js';
import { Orbit } from '../../runtime/crossings.js';
import { inSlices } from '../../runtime/slices.js';
import { SECTION_WORDS as WORDS } from './words.js';

/** @import { Values } from '../../core/params.js' */
/** @import { Section } from '../../runtime/wasm.js' */

export const MAX_ADDED = 40;
const OUTLINE_POINTS = 120;

/** @param {Values} values θ₂ and ω₂ of each orbit that the reader has added. */
export const addedOrbits = ({ orbits }) => pairsOf(String(orbits));

export class PoincareSection {
  /** Incremented whenever there is more to draw. */
  revision = 0;
  /** @type {Orbit[]} The small pendulum follows the last one. */
  orbits = [];
  /** The boundary of the region that this energy can reach, as a closed line. */
  outline;
  /** @type {import('../../core/problems.js').Problem | undefined} */
  problem;
  #starts;
  /** @type {Map<string, Orbit>} Finished orbits, keyed by their start as JSON. */
  #finished;

  /**
   * @param {Section} handle
   * @param {Values} values
   * @param {unknown} [earlier] The previous section, whose finished orbits are reused if they
   *   match.
   */
  constructor(handle, values, earlier) {
    this.values = values;
    const { energy, orbits, ...rest } = values;
    /** @type {Values[]} */
    const starts = handle.starts().map((start) => ({ ...rest, ...start }));
    this.#starts = starts;
    const known = earlier instanceof PoincareSection ? [...earlier.#finished] : [];
    const keys = starts.map((start) => JSON.stringify(start));
    this.#finished = new Map(known.filter(([key]) => keys.includes(key)));
    this.orbits = keys.flatMap((key) => this.#finished.get(key) ?? []);

    const top = Array.from({ length: OUTLINE_POINTS + 1 }, (_, i) =>
      handle.boundary(eased((2 * i) / OUTLINE_POINTS - 1)),
    );
    const bottom = top.map(({ theta2, omega2 }) => ({ theta2, omega2: -omega2 })).reverse();
    const edge = [...top, ...bottom, top[0]];
    this.outline = { theta2: edge.map((p) => p.theta2), omega2: edge.map((p) => p.omega2) };

    if (starts.length === 0) this.problem = problem(WORDS.noOrbits);
    else if (addedOrbits(values).some(([a2, w2]) => !handle.reaches(a2, w2)))
      this.problem = problem(WORDS.orbitsOutOfReach);
  }

  /**
   * Advances the orbits in rotation, so that the whole picture forms at once.
   * @param {import('../../runtime/slices.js').TaskContext} task
   */
  async fill(task) {
    const keys = this.#starts.map((start) => JSON.stringify(start));
    const orbits = this.#starts.map(
      (start, i) => this.#finished.get(keys[i]) ?? new Orbit(start, Number(start.points)),
    );
    const fresh = orbits.filter((orbit) => !orbit.done);
    this.orbits = orbits;

    let turn = 0;
    const work = () => {
      const open = fresh.filter((orbit) => !orbit.done);
      const orbit = open[turn++ % open.length];
      if (orbit?.advance()) this.#finished.set(keys[orbits.indexOf(orbit)], orbit);
      this.revision++;
      return open.length === 0;
    };
    const progress = () =>
      orbits.reduce((sum, { t, wanted }) => sum + t.length / wanted, 0) / orbits.length;
    try {
      await inSlices(work, task, progress);
      this.problem ??= orbits.find((orbit) => orbit.cutShort)?.cutShort;
    } finally {
      for (const orbit of fresh) orbit.free();
    }
  }
}

/**
 * Crowds points towards ±1, where the outline turns sharply.
 * @param {number} x
 */
const eased = (x) => (x * (3 - x * x)) / 2;
