// The numbers that a person may give with a file, and how a fitted number is written.

import { fixed } from '../../core/format.js';
import { readTyped } from '../../core/params.js';

/** @typedef {Omit<import('../../core/params.js').NumberParam, 'default'>} Quantity */

/** @satisfies {Record<string, Quantity>} */
// biome-ignore format: a table
export const QUANTITIES = {
  rate: { key: 'rate', label: { en: 'True frames a second', es: 'Fotogramas por segundo reales' },
    range: [1, 100_000] },
  slowed: { key: 'slowed', label: { en: 'Times slower than life', es: 'Veces más lento que la realidad' },
    unit: '×', range: [0.01, 1000] },
  length: { key: 'length', label: { en: 'Pivot to elbow', es: 'Hasta el codo' }, unit: 'm', range: [0.01, 10] },
  from: { key: 'from', label: { en: 'From', es: 'Desde' }, unit: 's', range: [-1e6, 1e6] },
  to: { key: 'to', label: { en: 'To', es: 'Hasta' }, unit: 's', range: [-1e6, 1e6] },
  g: { key: 'g', label: { en: 'Gravity', es: 'Gravedad' }, unit: 'm/s²', range: [0.1, 100] },
  turn: { key: 'turn', label: { en: 'Counts in a turn', es: 'Pulsos por vuelta' }, range: [1, 1e8] },
  zero1: { key: 'zero1', label: { en: 'The upper hangs at', es: 'Reposo del superior' },
    unit: '°', range: [-360, 360] },
  zero2: { key: 'zero2', label: { en: 'The lower hangs at', es: 'Reposo del inferior' },
    unit: '°', range: [-360, 360] },
};

/**
 * @param {Quantity} quantity
 * @param {string} text As it was typed. The rate may end in “fps” or “Hz”.
 * @param {import('../../core/language.js').Locale} locale
 */
export function readGiven(quantity, text, locale) {
  const bare = quantity.unit ? text : text.replace(/(fps|hz)\s*$/i, '');
  const parsed = readTyped({ ...quantity, default: 0 }, bare, locale);
  return /** @type {import('../../core/params.js').Parsed<number>} */ (parsed);
}

/**
 * “0.2503 ± 0.0004”: rounded to the uncertainty's first figure, or second if the first is 1 or 2.
 * @param {number} value
 * @param {number} uncertainty
 * @param {import('../../core/language.js').Locale} locale
 */
export function measured(value, uncertainty, locale) {
  const decimals = Math.min(7, Math.max(0, -Math.floor(Math.log10(uncertainty / 3)) || 0));
  return `${fixed(value, decimals, locale)}\u00a0±\u00a0${fixed(uncertainty, decimals, locale)}`;
}
