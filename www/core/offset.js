// Notices a twin's offset that is too small for floating-point numbers.

import { PROBLEMS, problem } from './problems.js';
import { radians } from './units.js';

/** Rounding can also merge twins that start a few last bits apart, which takes a little while. */
const MERGING = { offset: 1e-14, seconds: 10 };

/**
 * @param {import('../runtime/run.js').Run} run
 * @returns {import('./problems.js').Problem | undefined}
 */
export function lostOffset(run) {
  const [angle, offset] = [radians(Number(run.values.a1)), Number(run.values.offset)];
  const { t, gap, partedAt } = run.state;
  const merged = offset < MERGING.offset && t > MERGING.seconds && gap === 0 && partedAt === null;
  const lost = offset > 0 && (angle + offset === angle || merged);
  return lost ? problem(PROBLEMS.offsetLost) : undefined;
}
