// The ruler's distance from pivot to elbow: how it is written, and what it says of the clock.

import { readGiven } from './quantities.js';

/** @import { Parsed } from '../../core/params.js' */
/** @typedef {{ length: number, lengthUncertainty?: number }} Measure In metres. */

/** The rates at which cameras film. */
const CAMERA_RATES = [24, 25, 30, 50, 60, 100, 120, 240, 480, 500, 960, 1000];

/** @param {number} rate The camera's rate that it stands for, if any. */
export const cameraRateNear = (rate) =>
  CAMERA_RATES.find((each) => Math.abs(each / rate - 1) < 0.015);

/**
 * Reads “0.172”, “17.2cm”, “17.2 ± 0.1 cm”, “(17,2 +/- 0,1) cm” or “17.2 cm ± 1 mm”.
 * @param {import('./quantities.js').Quantity} quantity
 * @param {string} text
 * @param {import('../../core/language.js').Locale} locale
 * @returns {Parsed<Measure>}
 */
export function readMeasure(quantity, text, locale) {
  const parts = text.replace(/^\s*\((.*)\)/, '$1').split(/±|\+ ?\/? ?[-−]/);
  const isPair = parts.length === 2 && parts.every((part) => part.trim());
  const [value, error] = isPair ? parts.map((part) => part.trim()) : [text];
  const unitOf = (part = '') => /[\p{L}%]+\.?$/u.exec(part)?.[0] ?? '';
  const isPercent = unitOf(error) === '%';
  // A unit that is written once belongs to both numbers.
  const unit = (!isPercent && unitOf(error)) || unitOf(value);
  const withUnit = (/** @type {string} */ part) => (unitOf(part) ? part : `${part} ${unit}`);

  const { value: length, problem } = readGiven(quantity, withUnit(value), locale);
  if (problem) return { problem };
  if (!error) return { value: { length } };
  const read = isPercent
    ? readGiven({ ...quantity, unit: undefined, range: [0, 50] }, error.slice(0, -1), locale)
    : readGiven({ ...quantity, key: '±', range: [0, length / 2] }, withUnit(error), locale);
  if (read.problem) return read;
  const lengthUncertainty = isPercent ? (length * read.value) / 100 : read.value;
  return { value: { length, lengthUncertainty } };
}

/**
 * The swings give only l₁/g, in the clock's own seconds. So a known l₁ and g give the true rate.
 * @param {number} l1 As it was fitted at `rate`.
 * @param {number} length
 * @param {number} rate
 */
export function rateByRuler(l1, length, rate) {
  const exact = rate * Math.sqrt(l1 / length);
  return cameraRateNear(exact) ?? Number(exact.toPrecision(4));
}
