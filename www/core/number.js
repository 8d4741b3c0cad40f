// Reads numbers as people type them: 9,81 and −20 and 1×10⁻⁶ and 22½ and 80 cm.
// The grammar is stated in docs/parameters.md. Anything else is refused.

import { conversion } from './units.js';

/** @import { Unit } from './units.js' */
/** @typedef {'not a number' | 'wrong unit' | keyof typeof AMBIGUOUS} Reason */

const MAX_LENGTH = 100;

// An integer part with thousands separators, which must all be the same character.
const GROUPED = /^[1-9]\d{0,2}([ .,])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]|$)/;
const DECIMAL = /^(?=\.?\d)\d*(\.(\d*|\d{3}( \d{3})+))?$/;

const DIGITS = /[\d.,]+(?: \d{3}(?!\d)[\d.,]*)*/.source;
// A link turns the plus of 1e+2 into a space, and may lose its last bracket.
const POWER = /(?:e|[x×*·] ?10 ?\^) ?(?<power>[+-]?\d+|\([+-]?\d+(?:\)|$))/.source;
const QUANTITY = new RegExp(
  `^(?<sign>[+-]?) ?(?:(?<units>\\d+) (?=[1-9]\\d? ?/ ?\\d))?` +
    `(?:(?<digits>${DIGITS})(?: ?${POWER})?)?(?<pi>(?:(?<=[\\d.)]) ?[×*·])? ?(?:π|pi))?` +
    `(?: ?/ ?(?<divisor>${DIGITS}))? ?(?<unit>.*)$`,
  'i',
);
const SMALL_FRACTION = /([¼-¾⅐-⅞]|[⁰¹²³⁴-⁹]+[/⁄][₀-₉]+)(?!\s*\p{N})\s*(π|pi)?/giu;

/** Forms with two likely meanings. */
const AMBIGUOUS = {
  'thousands or decimals': /\/ ?[1-9]\d{0,2}[.,]\d{3}(?![\d.,])/,
  'unclear fraction': /\/ ?\d+ ?[×*·]? ?(π|pi)|^[+-]? ?\d+( [1-9]\d\d|-\d+) ?\/ ?\d/i,
};

/**
 * Returns the value in `unit`, or the reason for refusing it. A typed unit is never ignored.
 * @param {string} typed
 * @param {Unit} [unit]
 * @param {boolean} [isCount] If so, 1,000 and 1.000 are a thousand.
 * @returns {number | Reason}
 */
export function readNumber(typed, unit, isCount) {
  if (typed.length > MAX_LENGTH) return 'not a number';
  // People type a superscript zero for the degree sign. As a power, 10⁰ would be misread as 1°.
  const text = tidy(unit === '°' ? typed.replace(/(?<=^[^x×*·]*\d)⁰\s*$/i, '°') : typed);
  const ambiguity = Object.entries(AMBIGUOUS).find(([, form]) => form.test(text));
  if (ambiguity) return /** @type {Reason} */ (ambiguity[0]);

  const parts = QUANTITY.exec(text)?.groups;
  if (!parts || !(parts.digits || parts.pi)) return 'not a number';
  const digits = plain(parts.digits ?? '1', isCount && !parts.power);
  const above = Number(`${digits}e${parts.power?.replace(/[()]/g, '') ?? 0}`);
  const below = Number(plain(parts.divisor ?? '1'));
  if (parts.units && !(above < below && Number.isInteger(below))) return 'not a number';
  const size = ((Number(parts.units ?? 0) * below + above) * (parts.pi ? Math.PI : 1)) / below;
  if (!Number.isFinite(size)) return 'not a number';
  const value = parts.sign === '-' ? -size : size;

  // An angle that contains π is in radians.
  const typedUnit = parts.unit || (parts.pi && unit === '°' ? 'rad' : '');
  if (!typedUnit) return value;
  const convert = unit && conversion(typedUnit, unit);
  if (convert) return convert(value);
  return unit && /^[\p{L}°%'"′’”]/u.test(typedUnit) ? 'wrong unit' : 'not a number';
}

/**
 * Rewrites digits in the form that `Number` parses, or returns NaN if their separators are invalid.
 * @param {string} digits
 * @param {boolean} [isCount]
 */
function plain(digits, isCount) {
  const isLoneMark = !isCount && /^\d+[.,]\d+$/.test(digits);
  const [whole = '', separator = ''] = (!isLoneMark && GROUPED.exec(digits)) || [];
  const decimal = (whole.replaceAll(separator, '') + digits.slice(whole.length)).replace(',', '.');
  return DECIMAL.test(decimal) ? decimal.replaceAll(' ', '') : NaN;
}

/**
 * Normalises text to plain characters. NFKC alone would join superscripts and fractions to the
 * digits before them, turning 1½ into 11/2.
 * @param {string} text
 */
function tidy(text) {
  const flat = (/** @type {string} */ piece) => piece.normalize('NFKC');
  return flat(
    text
      .replace(/[\u2061-\u2064]/g, ' ')
      .replace(/\p{Cf}/gu, '')
      .replace(SMALL_FRACTION, (_, part, pi = '') => ` ${flat(part).replace(/[/⁄]/, `${pi}/`)} `)
      .replace(/[⁺⁻]?[⁰¹²³⁴-⁹]+/g, (power) => `^${flat(power)} `)
      .replace(/\p{No}/gu, '?')
      .replace(/[º˚]/g, '°'),
  )
    .replace(/[−‐-―]/g, '-')
    .replace(/[⁄∕]/g, '/')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^([+-]? ?)(?=10 ?\^)/, (sign) => `${sign}1×`);
}
