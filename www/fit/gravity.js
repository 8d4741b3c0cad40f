// What a ruler adds. The swings give only l₁/g, so a measured l₁ gives g, or checks the clock.

import { significant } from '../core/format.js';
import { caution } from './words.js';

/** @import { Problem } from '../core/problems.js' */
/** @import { FourNumbers } from './types.js' */
/** @typedef {{ l1: number, uncertainty: FourNumbers, g: number }} Fitted */

/** A ruler's standard error unless another is given, m. */
export const RULER_UNCERTAINTY = 0.001;
/** An upper arm that seems longer than this is more often slow motion than real, m. */
export const LONG_ARM = 0.6;
/** A fitted arm this many times a known length is more than a poor measurement of it. */
export const OVER_SCALE = 1.3;
/** A ruler disagrees beyond this many standard errors, and the 0.5% by which g varies on Earth. */
const AGREEMENT = { errors: 3, fraction: 0.005 };

/** @type {(fitted: Fitted, length: number, lengthUncertainty?: number) => { value: number, uncertainty: number }} */
export function gravityOf({ l1, uncertainty, g }, length, lengthUncertainty = RULER_UNCERTAINTY) {
  const value = (g * length) / l1;
  return {
    value,
    uncertainty: value * Math.hypot(uncertainty.l1 / l1, lengthUncertainty / length),
  };
}

/**
 * A wrong clock fits perfectly, and only the length of the arm can give it away.
 * @param {Fitted} fitted
 * @param {{ length?: number, lengthUncertainty?: number, slowed?: number }} given
 * @returns {Problem[]}
 */
export function rulerCautions(fitted, { length, lengthUncertainty, slowed }) {
  const { l1, g } = fitted;
  if (length === undefined) {
    const isDoubtful = l1 > LONG_ARM && slowed === undefined;
    return isDoubtful ? [caution('longArm', (locale) => ({ l1: significant(l1, 3, locale) }))] : [];
  }
  const { value, uncertainty } = gravityOf(fitted, length, lengthUncertainty);
  if (Math.abs(value - g) < AGREEMENT.errors * uncertainty + AGREEMENT.fraction * g) return [];
  return [
    caution('ruler', (locale) => ({
      l1: significant(l1, 3, locale),
      length: significant(length, 3, locale),
    })),
  ];
}
