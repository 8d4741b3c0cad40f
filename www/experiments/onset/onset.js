// Where chaos begins: the exponent against the energy, for four ways of letting the pendulum go.

import { followMode } from '../../runtime/periodic.js';
import { normalModes, releaseAt } from '../../runtime/wasm.js';
import { Sweep } from './sweep.js';

/** @import { Values } from '../../core/params.js' */
/** @typedef {'upper' | 'antiphase' | 'inphase' | 'equal'} Release */

/** @type {Release[]} */
const RELEASES = ['upper', 'antiphase', 'inphase', 'equal'];
/** Both rods upright. No start from rest has more. */
const HIGHEST_ENERGY = 2;

/**
 * The start of a release at an energy. In phase and in antiphase, the angles have the ratio of the
 * slow and of the fast normal mode. If a rod is upright at a lower energy, it gives that start.
 * @param {Values} values
 * @param {Release} release
 * @param {number} energy
 */
export function startOf(values, release, energy) {
  const [inphase, antiphase] = normalModes(values).map(({ shape }) => shape);
  return releaseAt(values, { upper: 0, antiphase, inphase, equal: 1 }[release], energy);
}

/** @param {Values} values Drops the chosen point, on which no sweep depends. */
const sweptValues = ({ release, energy, ...swept }) => JSON.stringify(swept);

export class Onset {
  /** @type {Values} */
  values;
  /** @type {{ id: Release, sweep: Sweep }[]} */
  releases;
  /** @type {{ slow?: number[], fast?: number[] }} Where each mode's stability changes, once known. */
  bifurcations;

  /**
   * @param {Values} values
   * @param {unknown} [earlier] The previous one, whose work is reused if it matches.
   */
  constructor(values, earlier) {
    this.values = values;
    const reusable = earlier instanceof Onset && earlier.isFor(values) ? earlier : undefined;
    this.releases =
      reusable?.releases ?? RELEASES.map((id) => ({ id, sweep: sweepOf(values, id) }));
    this.bifurcations = reusable?.bifurcations ?? {};
  }

  /** @param {Values} values Whether these ask for the same sweeps. */
  isFor(values) {
    return sweptValues(values) === sweptValues(this.values);
  }

  get isFinished() {
    return this.releases.every(({ sweep }) => sweep.progress === 1);
  }

  /** Changes whenever there is more to draw. */
  get revision() {
    const progress = this.releases.map(({ sweep }) => sweep.progress);
    return [...Object.keys(this.bifurcations), ...progress].join();
  }

  /** @param {import('../../runtime/slices.js').TaskContext} task */
  async fill(task) {
    const early = { signal: task.signal, report: () => task.report?.(0) };
    for (const mode of /** @type {const} */ (['slow', 'fast'])) {
      this.bifurcations[mode] ??= (
        await followMode(this.values, mode, [HIGHEST_ENERGY], early)
      ).bifurcations;
    }
    await Sweep.fillAll(
      this.releases.map(({ sweep }) => sweep),
      task,
    );
  }
}

/**
 * Even energies between hanging at rest and having a rod upright. Both ends are left out, because
 * the pendulum may be in balance there.
 * @param {Values} values
 * @param {Release} release
 */
function sweepOf(values, release) {
  const count = Number(values.count);
  const highest = startOf(values, release, HIGHEST_ENERGY).energy;
  const starts = Array.from({ length: count }, (_, i) => {
    const { a1, a2 } = startOf(values, release, (highest * (i + 1)) / (count + 1));
    return [a1, a2];
  });
  return new Sweep(values, starts, Number(values.until));
}
