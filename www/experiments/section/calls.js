// `PendulumLab.section`: the Poincaré section of one start.

import { findCrossings } from '../../runtime/crossings.js';
import { readCount } from '../../runtime/limits.js';

/** @type {import('../../entry.js').Entry['calls']} */
export const sectionCalls = {
  section: {
    options: ['points'],
    run: (values, { points = 500, signal }) =>
      findCrossings(values, readCount('points', points, 1, 100_000), { signal }),
  },
};
