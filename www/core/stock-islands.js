// The gallery's islands for two stock pendulums. Each start is that of the island's periodic orbit,
// which the lab finds again from it. A test checks them all.

/** @import { Text } from './language.js' */

/**
 * @typedef {object} Island
 * @property {number} a1 Degrees. The island has a mirror image at (−a1, −a2).
 * @property {number} a2
 * @property {number} period Seconds.
 * @property {number} width Roughly how far across it is, in degrees.
 * @property {Text} [name]
 */

/** @type {{ pendulum: import('./params.js').Values, label: Text, caption: Text, islands: Island[] }[]} */
// biome-ignore format: a table
export const STOCK = [
  {
    pendulum: { m1: 1, m2: 1, l1: 1, l2: 0.8, g: 9.8, c1: 1, c2: 1, i1: 0, i2: 0 },
    label: { en: 'Try point masses', es: 'Ver masas puntuales' },
    caption: { en: 'For point masses.', es: 'Para masas puntuales.' },
    islands: [
      { name: { en: 'Iris', es: 'Lirio' }, a1: 153.678, a2: -42.8672, period: 8.12047, width: 4 },
      { name: { en: 'Butterfly', es: 'Mariposa' }, a1: 156.8747, a2: 53.0966, period: 7.68205, width: 3 },
      { name: { en: 'Tulip', es: 'Tulipán' }, a1: 77.2947, a2: 159.4375, period: 8.37096, width: 1.5 },
      { name: { en: 'Pumpkin', es: 'Calabaza' }, a1: 80.2318, a2: -4.381, period: 11.38048, width: 2 },
      { name: { en: 'Snail', es: 'Caracol' }, a1: 48.2489, a2: -120.3311, period: 5.88875, width: 4 },
      { name: { en: 'Crab', es: 'Cangrejo' }, a1: 84.35, a2: -38.383, period: 10.15517, width: 2 },
    ],
  },
  {
    pendulum: { m1: 1, m2: 1, l1: 1, l2: 1, g: 9.8, c1: 1 / 2, c2: 1 / 2, i1: 1 / 12, i2: 1 / 12 },
    label: { en: 'Try equal bars', es: 'Ver barras iguales' },
    caption: { en: 'For two equal bars. 2swap found these islands.', es: 'Para dos barras iguales. Estas islas las halló 2swap.' },
    islands: [
      { name: { en: 'Owl', es: 'Búho' }, a1: 142.7926, a2: 13.3624, period: 6.81752, width: 4 },
      { name: { en: 'Moth', es: 'Polilla' }, a1: 152.2025, a2: -125.6316, period: 7.72676, width: 2 },
      { name: { en: 'Radish', es: 'Rábano' }, a1: 140.5429, a2: -158.8856, period: 7.62686, width: 1 },
      { name: { en: 'Sprout', es: 'Brote' }, a1: 77.3943, a2: 170.9158, period: 7.65429, width: 1.5 },
      { name: { en: 'Crown', es: 'Corona' }, a1: 71.2577, a2: -14.9849, period: 10.42175, width: 2 },
      { name: { en: 'Fish', es: 'Pez' }, a1: 160.8883, a2: 2.609, period: 3.25552, width: 1 },
    ],
  },
];
