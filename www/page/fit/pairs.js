// Joins two files that came one at a time, as they do on a phone, if they belong together.

import { LabError } from '../../core/problems.js';
import { analyse } from '../../fit/fit.js';
import { readTracks } from '../../fit/reader/read.js';
import { combine } from '../../fit/sources/source.js';

/** @import { Problem } from '../../core/problems.js' */
/** @import { Choices, Source } from '../../fit/reader/types.js' */
/** @import { TaskContext } from '../../runtime/slices.js' */

/** The refusals that the halves of two different recordings get. */
const UNRELATED = [
  'half',
  'columns',
  'misfit',
  'noise',
  'sameFile',
  'noSharedTimes',
  'unequalRows',
];

/** @type {(work: () => Promise<unknown>) => Promise<Problem | undefined>} */
async function problemIn(work) {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof LabError)) throw error;
    return error.problem;
  }
}

/**
 * @param {Source} first
 * @param {Source} second
 * @param {Choices} clock What has been said of the first one's clock.
 * @param {TaskContext} task
 * @returns {Promise<{ joined?: Source, mismatch?: Problem }>} Neither, unless both are halves.
 */
export async function pairUp(first, second, clock, task) {
  for (const source of [first, second]) {
    if (source.names.length !== 1 || source.film) return {};
    const alone = await problemIn(() => readTracks(source, clock, task));
    if (alone?.key !== 'half') return {};
  }
  /** @type {Source | undefined} */
  let joined;
  const together = await problemIn(async () => {
    joined = await combine([first, second]);
    const tracks = await readTracks(joined, clock, task);
    // Two points that stay linked are one pendulum's. Two angles must be fitted to tell.
    if (!tracks.arms) await analyse(tracks, task);
  });
  return joined && !UNRELATED.includes(together?.key ?? '') ? { joined } : { mismatch: together };
}
