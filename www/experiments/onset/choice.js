// The start that is chosen on the chart, and the sweeps that the chart shows.

import { pendulumOf } from '../../runtime/islands.js';
import { Onset } from './onset.js';

/** @import { Values } from '../../core/params.js' */
/** @import { Sweep } from './sweep.js' */
/** @typedef {{ row: number, index: number }} Point A release, and one start of its sweep. */

/** @type {Onset | undefined} Kept so that coming back from another experiment needs no work. */
let latest;

/**
 * Choosing another start leaves the sweeps as they are, so that their work is not interrupted.
 * @param {Values} values
 * @param {unknown} earlier
 */
export function onsetFor(values, earlier) {
  const candidates = [earlier, latest?.isFinished && latest].filter(
    (each) => each instanceof Onset,
  );
  latest = candidates.find((each) => each.isFor(values)) ?? new Onset(values);
  return latest;
}

/** @param {import('../../element/figure.js').Figure} figure */
export const onsetOf = ({ run }) => /** @type {Onset} */ (run.simulation.background?.());

/** @type {(sweep: Sweep, energy: number) => number} The index of its start nearest that energy. */
export function nearest(sweep, energy) {
  const distances = sweep.energy.map((each) => Math.abs(each - energy));
  return Math.max(0, distances.indexOf(Math.min(...distances)));
}

/** @type {(onset: Onset, values: Values) => Point} */
export function chosenPoint({ releases }, { release, energy }) {
  const row = releases.findIndex(({ id }) => id === release);
  return { row, index: nearest(releases[row].sweep, Number(energy)) };
}

/** @type {(onset: Onset, point: Point) => Values} The values that choose a point. */
export function valuesChoosing({ releases }, { row, index }) {
  const { id, sweep } = releases[row];
  return { release: id, energy: Number(sweep.energy[index].toFixed(4)) };
}

/** @type {(onset: Onset, point: Point) => Values} The pendulum and its starting angles. */
export function startAt({ releases, values }, { row, index }) {
  const { a1, a2 } = releases[row].sweep;
  return { ...pendulumOf(values), a1: a1[index], a2: a2[index] };
}

/** @type {(sweep: Sweep) => number | undefined} Its least chaotic energy, once that is certain. */
export function firstChaos({ energy, verdict }) {
  const index = energy.findIndex((_, i) => !verdict[i] || verdict[i] === 'chaotic');
  return verdict[index] ? energy[index] : undefined;
}
