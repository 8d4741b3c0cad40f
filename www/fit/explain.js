// Puts what Rust found into words: a refusal, or the cautions that go with the numbers.

import { seconds, significant } from '../core/format.js';
import { exchanged, fitsTheLab } from './params.js';
import { caution, refused, withDetails } from './words.js';

/** @import { Locale } from '../core/language.js' */
/** @import { RustFit, RustRefusal, Stretch } from './types.js' */

/** Bars and point masses have a κ of 1 or more. It is `LOW_KAPPA` in crate/fit. */
const LOW_KAPPA = 0.95;

/** @type {(stretch: Stretch, ratio?: number) => (locale: Locale) => Record<string, string>} */
const placeholders =
  ({ from, to }, ratio = 1) =>
  (locale) => ({
    from: seconds(from, locale, 1),
    to: seconds(to, locale, 1),
    ratio: significant(ratio, 3, locale),
  });

/** @param {RustRefusal} refusal */
export function errorOf(refusal) {
  if (refusal.cause !== 'twoPaces') return refused(refusal.cause);
  const { slow, ratio } = refusal;
  return withDetails(refused('twoPaces', placeholders(slow, ratio)), { ...slow, ratio });
}

/** @param {RustFit} found */
export function fitCautions({ cautions, view, rigidArms: { numbers } }) {
  const all = cautions.map(({ key, stretch, ratio }) => caution(key, placeholders(stretch, ratio)));
  const hasMarks = view?.upperArm !== undefined;
  if (numbers.kappa < LOW_KAPPA && !hasMarks) {
    const { l1 } = exchanged(numbers);
    all.push(caution('counterweight', (locale) => ({ l1: significant(l1, 3, locale) })));
  }
  if (!fitsTheLab(numbers)) all.push(caution('standIn'));
  return all;
}

/** @type {(caution: import('../core/problems.js').Problem, locale: Locale) => import('./public.js').Caution} */
export const written = ({ key = '', message }, locale) => ({ key, message: message(locale) });
