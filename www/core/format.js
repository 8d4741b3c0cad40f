// Formats numbers for display.

import { degrees } from './units.js';

/** @import { Locale } from './language.js' */

const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

/** Shown in place of a missing number. */
export const NOTHING = '—';

/**
 * Formats with every digit, so that parsing the text gives the same number.
 * @param {number} value
 * @param {Locale} [locale] Omitted for links, which always use a decimal point.
 */
export function exact(value, locale) {
  const tiny = value !== 0 && Math.abs(value) < 1e-3;
  const digits = tiny ? value.toExponential() : String(value);
  return digits.replace('.', locale?.decimalMark ?? '.');
}

/**
 * @param {number} value
 * @param {number} decimals
 * @param {Locale} locale
 */
export function fixed(value, decimals, locale) {
  if (!Number.isFinite(value)) return NOTHING;
  const digits = Math.abs(value).toFixed(decimals);
  const sign = value < 0 && Number(digits) !== 0 ? '−' : '';
  return sign + digits.replace('.', locale.decimalMark);
}

/**
 * Digits and a power of ten: 5.7×10⁻⁵.
 * @param {number} value
 * @param {Locale} locale
 */
export function scientific(value, locale, decimals = 1) {
  if (!Number.isFinite(value)) return NOTHING;
  if (value === 0) return '0';
  if (Math.abs(value) >= 1 && Math.abs(value) < 9.9) return fixed(value, decimals, locale);
  const [mantissa, power = ''] = value.toExponential(decimals).split('e');
  return `${fixed(Number(mantissa), decimals, locale)}×${powerOfTen(Number(power))}`;
}

/** @param {number} power */
export const powerOfTen = (power) =>
  `10${String(power).replace(/./g, (c) => SUPERSCRIPTS[+c] ?? '⁻')}`;

/**
 * Up to this many significant digits.
 * @param {number} value
 * @param {number} digits
 * @param {Locale} locale
 */
export function significant(value, digits, locale) {
  if (!(Math.abs(value) >= 1e-4 && Number.isFinite(value))) return scientific(value, locale, 3);
  return String(Number(value.toPrecision(digits)))
    .replace('-', '−')
    .replace('.', locale.decimalMark);
}

/**
 * A whole number, with a narrow space between thousands: no region misreads that.
 * @param {number} value
 */
export function whole(value) {
  if (!Number.isFinite(value)) return NOTHING;
  const digits = value.toFixed(0);
  return digits.length > 4 ? digits.replace(/\B(?=(\d{3})+$)/g, '\u202f') : digits;
}

/**
 * @param {string} number
 * @param {string} [unit]
 */
export function withUnit(number, unit) {
  if (!unit || number === NOTHING) return number;
  if (unit === '1/s') return `${number}\u00a0/s`;
  return unit === '°' || unit === '×' ? number + unit : `${number}\u00a0${unit}`;
}

/**
 * @param {number} time
 * @param {Locale} locale
 */
export const seconds = (time, locale, decimals = 2) => withUnit(fixed(time, decimals, locale), 's');

/**
 * @param {number} gap In radians.
 * @param {Locale} locale
 */
export function gapInDegrees(gap, locale) {
  const size = degrees(gap);
  if (size === 0) return '0°';
  // Without the brackets, 10⁻⁹° reads as 10⁻⁹⁰.
  if (size < 1e-5) return `(${scientific(size, locale)})°`;
  return `${fixed(size, Math.max(0, 1 - Math.floor(Math.log10(size))), locale)}°`;
}
