// Slow motion comes in only a few factors. A film with true speed at its ends shows which, and
// so does a ruler.

import { exact, seconds } from '../core/format.js';
import { caution } from './words.js';

/** @import { RustFit, Stretch } from './types.js' */

/** Films taken at 60 to 960 frames a second, and played at 24, 25 or 30. */
const FACTORS = [2, 4, 4.8, 5, 8, 9.6, 10, 16, 32];
/** The ratio of two paces must be this near to a factor, as a fraction. */
const TOLERANCE = 0.015;

/** @param {number} ratio Of the two paces. */
export const factorNear = (ratio) =>
  FACTORS.find((factor) => Math.abs(ratio / factor - 1) < TOLERANCE);

/**
 * The ruler only chooses among the factors, so it can still measure g.
 * @type {(l1: number, length: number) => number | undefined} From the fitted and the measured arm.
 */
export const factorByRuler = (l1, length) => factorNear(Math.sqrt(l1 / length));

/**
 * A camera that is short of light may halve its rate. The slow part is then the true one, and a
 * factor of 2 is believed only if the swings are faster both before and after it.
 * @type {(factor: number, found: RustFit) => boolean}
 */
export function isSlowMotion(factor, { cautions, stretch }) {
  const faster = cautions.filter(({ key }) => key === 'faster');
  const sides = new Set(faster.map((each) => each.stretch.from < stretch.from));
  return factor > 2 || sides.size === 2;
}

/** @type {(factor: number, fitted: Stretch) => import('../core/problems.js').Problem} */
export const slowMotionCaution = (factor, { from, to }) =>
  caution('slowMotion', (locale) => ({
    from: seconds(from * factor, locale, 1),
    to: seconds(to * factor, locale, 1),
    factor: exact(factor, locale),
  }));
