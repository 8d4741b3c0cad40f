// Reads numbers as people type them: 9,81 and −20 and 1×10⁻⁶ and 1/60 and 80 cm.

import { conversion } from './units.js';

/** @import { Unit } from './units.js' */

const LONGEST = 100;

const DECIMAL = /(?<digits>\d+\.?\d*|\.\d+)/.source;
// A link turns the plus of 1e+2 into a space.
const POWER = /(?:\s*(?:e\s*|[x×*·]\s*10\s*\^)\(?(?<power>[+-]?\d+)\)?)/.source;
const QUANTITY = new RegExp(
  `^(?<sign>[+-]?)\\s*${DECIMAL}?${POWER}?\\s*(?<pi>\\*?\\s*(?:π|pi))?` +
    '(?:\\s*/\\s*(?<divisor>\\d+\\.?\\d*))?\\s*(?<unit>.*)$',
  'is',
);

/**
 * The value in `unit`, or why there is none. A typed unit is never dropped.
 * @param {string} text
 * @param {Unit} [unit]
 * @returns {number | 'not a number' | 'wrong unit'}
 */
export function readNumber(text, unit) {
  const parts = text.length <= LONGEST ? QUANTITY.exec(tidy(text))?.groups : undefined;
  if (!parts || !(parts.digits || parts.pi)) return 'not a number';

  const decimal = Number(`${parts.sign}${parts.digits ?? 1}e${parts.power ?? 0}`);
  const value = (decimal * (parts.pi ? Math.PI : 1)) / Number(parts.divisor ?? 1);
  if (!Number.isFinite(value)) return 'not a number';

  // Nobody means π degrees.
  const typedUnit = parts.unit || (parts.pi && unit === '°' ? 'rad' : '');
  if (!typedUnit) return value;
  const convert = unit && conversion(typedUnit, unit);
  if (convert) return convert(value);
  return unit && /^[\p{L}°%]/u.test(typedUnit) ? 'wrong unit' : 'not a number';
}

/** @param {string} text */
function tidy(text) {
  return (
    text
      .replace(/\p{Cf}/gu, '')
      .replace(/[⁺⁻]?[⁰¹²³⁴-⁹]+/g, '^$&')
      .replace(/[º˚]/g, '°')
      .normalize('NFKC')
      .replace(/[−‐-―]/g, '-')
      .replace('⁄', '/')
      .trim()
      // Thousands, where they cannot be anything else: 1 000, 1,000.5 and 1.000,5.
      .replace(/(\d) (?=\d{3}(?!\d))/g, '$1')
      .replace(/^([+-]?\d{1,3}),(\d{3}\.\d)/, '$1$2')
      .replace(/^([+-]?\d{1,3})\.(\d{3},\d)/, '$1$2')
      .replaceAll(',', '.')
      .replace(/^([+-]?)10\s*\^/, (_, sign) => `${sign}1×10^`)
  );
}
