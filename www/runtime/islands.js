// A pendulum's islands of stability: named ones for two stock pendulums, and for any other, those
// that a search finds.

import { translate } from '../core/language.js';
import { STOCK } from '../core/stock-islands.js';
import { findIslands, foundIslands } from './periodic.js';

/** @import { Locale } from '../core/language.js' */
/** @import { Values } from '../core/params.js' */
/** @import { Island } from '../core/stock-islands.js' */

/** A search may find more, but they would not fit in the gallery. */
const MAX_SHOWN = 12;
const NUMBERED = { en: 'Island {number}', es: 'Isla {number}' };

/** @type {(values: Values) => Values} Keeps the masses, the rods and gravity. */
export const pendulumOf = ({ m1, m2, l1, l2, g, c1, c2, i1, i2 }) => ({
  m1,
  m2,
  l1,
  l2,
  g,
  c1,
  c2,
  i1,
  i2,
});

/** @param {Values} values The shape of an orbit depends only on these. Size and gravity set its pace. */
const proportionsOf = ({ m1, m2, l1, l2, c1, c2, i1, i2 }) =>
  [Number(m2) / Number(m1), Number(l2) / Number(l1), c1, c2, i1, i2].map(Number);

/** @param {Values} values The stock pendulum that has the same proportions, if any. */
export function stockOf(values) {
  const own = proportionsOf(values);
  const matches = (/** @type {number} */ each, /** @type {number} */ i) =>
    Math.abs(each - own[i]) < 1e-9;
  return values.g
    ? STOCK.find(({ pendulum }) => proportionsOf(pendulum).every(matches))
    : undefined;
}

/** @type {(values: Values) => Island[] | undefined} Undefined until a search has found them. */
export function knownIslands(values) {
  const stock = stockOf(values);
  if (!stock) return foundIslands(values)?.slice(0, MAX_SHOWN);
  const pace = (/** @type {Values} */ { l1, g }) => Math.sqrt(Number(l1) / Number(g));
  const slower = pace(values) / pace(stock.pendulum);
  return stock.islands.map((island) => ({ ...island, period: island.period * slower }));
}

/** @type {(values: Values, task: import('./slices.js').TaskContext) => Promise<Island[] | undefined>} */
export async function islandsFor(values, task) {
  if (!stockOf(values)) await findIslands(pendulumOf(values), task);
  return knownIslands(values);
}

/** @type {(island: Island, index: number, locale: Locale) => string} */
export const nameOf = ({ name = NUMBERED }, index, locale) =>
  translate(name, locale, { number: String(index + 1) });
