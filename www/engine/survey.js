// The `section` experiment: many orbits at one energy, and their crossings.

import { pairsOf } from '../core/pairs.js';
import { degrees, radians } from '../core/units.js';
import { inTurns } from './advance.js';
import { Orbit } from './measure.js';
import { Shell, Simulation } from './wasm.js';

/** @import { Values } from '../core/params.js' */

/** The usual orbits: θ₂ and ω₂ as shares of the most that the energy allows. */
// biome-ignore format: a table
const SPREAD = [
  [0, -0.93], [0, -0.75], [0, -0.52], [0, -0.28], [0, 0.9], [0, 0.72], [0, 0.5], [0, 0.25],
  [0.55, 0], [0, 0],
];
const OUTLINE_POINTS = 120;

/**
 * The starts, as `twin` values: the usual ones, then those added that this energy reaches.
 * @param {Values} values
 */
function startsOf(values) {
  const shell = new Shell(values);
  const usual = SPREAD.map(([across, up]) => {
    const theta2 = across * shell.widestAngle;
    return [degrees(theta2), up * shell.fastestSpin(theta2)];
  });
  const { m1, m2, l1, l2, g } = values;
  const starts = [...usual, ...pairsOf(String(values.orbits))].flatMap(([a2, w2]) => {
    const w1 = shell.upperSpin(radians(a2), w2);
    return w1 === undefined ? [] : [{ m1, m2, l1, l2, g, a1: 0, a2, w1, w2 }];
  });
  shell.free();
  return starts;
}

/**
 * The small pendulum, on the orbit that was added last.
 * @param {Values} values
 */
export const lastOrbit = (values) =>
  Simulation.solo(startsOf(values).at(-1) ?? { ...values, a1: 0, a2: 0, w1: 0, w2: 0 });

export class Survey {
  /** Goes up whenever there is more to draw. */
  revision = 0;
  /** @type {Orbit[]} The last is the small pendulum's. */
  orbits = [];
  /** The edge of what the energy reaches, as a closed line. */
  outline;
  #starts;

  /** @param {Values} values */
  constructor(values) {
    this.values = values;
    this.#starts = startsOf(values);
    const shell = new Shell(values);
    const across = Array.from(
      { length: OUTLINE_POINTS + 1 },
      (_, i) => shell.widestAngle * eased((2 * i) / OUTLINE_POINTS - 1),
    );
    const top = across.map((theta2) => shell.fastestSpin(theta2));
    this.outline = {
      theta2: [...across, ...across.toReversed(), across[0]],
      omega2: [...top, ...top.toReversed().map((spin) => -spin), top[0]],
    };
    shell.free();
  }

  /** Whether this energy, with this gravity, moves the pendulum at all. */
  get isEmpty() {
    return this.#starts.length === 0;
  }

  get lacksOrbits() {
    return this.#starts.length < SPREAD.length + pairsOf(String(this.values.orbits)).length;
  }

  /**
   * @param {number} a2 Degrees.
   * @param {number} w2
   */
  reaches(a2, w2) {
    const shell = new Shell(this.values);
    const reached = Math.abs(a2) <= 180 && shell.upperSpin(radians(a2), w2) !== undefined;
    shell.free();
    return reached;
  }

  /**
   * Finds the crossings of all orbits by turns, so that the whole picture forms at once.
   * @param {Survey | undefined} earlier Its finished orbits are kept, where they are the same.
   * @param {AbortSignal} [signal]
   * @param {() => void} [onTurn]
   */
  async fill(earlier, signal, onTurn) {
    const points = Number(this.values.points);
    const known = new Map(earlier?.orbits.map((o, i) => [JSON.stringify(earlier.#starts[i]), o]));
    /** @type {Orbit[]} */
    const fresh = [];
    this.orbits = this.#starts.map((start) => {
      const kept = known.get(JSON.stringify(start));
      if (kept?.done && kept.wanted === points) return kept;
      fresh.push(new Orbit(start, points));
      return fresh[fresh.length - 1];
    });

    let turn = 0;
    const work = () => {
      const open = fresh.filter((orbit) => !orbit.done);
      open[turn++ % open.length]?.advance();
      this.revision++;
      return open.length === 0;
    };
    try {
      await inTurns(work, signal, onTurn);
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
