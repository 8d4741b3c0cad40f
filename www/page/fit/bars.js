// What uniform bars would give, from what a ruler and scales measured.

/**
 * The four numbers, as far as the given lengths and masses determine them.
 * @param {import('./recording.js').Settings['bars']} bars
 * @returns {import('../../fit/types.js').FourNumbers} NaN for the rest.
 */
export function uniformBars({ l1 = NaN, l2 = NaN, m1 = NaN, m2 = NaN }) {
  const inertia = m1 / 3 + m2;
  return { l1, l2: (2 * l2) / 3, mu: (3 * m2) / (4 * inertia), kappa: (m1 / 2 + m2) / inertia };
}
