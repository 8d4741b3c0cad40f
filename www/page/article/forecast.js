// Predicts two minutes of a figure's motion in high precision, and gives the bobs' positions.

import { MINUTE_WORDS as WORDS } from './words.js';

/** @import { Prediction } from '../../public.js' */
/** @typedef {{ theta1: number, theta2: number }} Angles */

export const UNTIL = 120;
// At this rate, linear interpolation between rows is within a pixel for the default start.
const ROWS_PER_SECOND = 200;

/**
 * Calls the code behind `PendulumLab.predict` directly, because the public call reports no
 * progress.
 * @param {import('../../element/figure.js').Figure} figure
 * @param {number} digits
 * @param {import('../../runtime/slices.js').TaskContext} task
 * @returns {Promise<{ prediction?: Prediction, obstacle?: import('../../core/language.js').Text }>}
 */
export async function forecast({ entry, values }, digits, task) {
  const { run, unsupported } = /** @type {import('../../entry.js').Call} */ (
    Object(entry.calls).predict
  );
  if (unsupported?.some((key) => values[key])) return { obstacle: WORDS.friction };
  try {
    const options = { until: UNTIL, every: 1 / ROWS_PER_SECOND, digits, ...task };
    return { prediction: /** @type {Prediction} */ (await run(values, options, entry, {})) };
  } catch (error) {
    if (Object(error).problem?.key === 'until') return { obstacle: WORDS.tooFast };
    throw error;
  }
}

/**
 * @param {Prediction} prediction
 * @param {number} time
 * @returns {Angles | undefined} Undefined after the prediction's last row.
 */
export function predictedAnglesAt({ t, theta1, theta2 }, time) {
  if (time > t[t.length - 1]) return undefined;
  const [row, part] = [Math.floor(time * ROWS_PER_SECOND), (time * ROWS_PER_SECOND) % 1];
  const between = (/** @type {Float64Array} */ column) =>
    column[row] + part * ((column[row + 1] ?? column[row]) - column[row]);
  return { theta1: between(theta1), theta2: between(theta2) };
}

/**
 * x and y of the joint, then of the tip.
 * @param {Angles} angles
 * @param {import('../../core/params.js').Values} values
 */
export function bobsOf({ theta1, theta2 }, { l1, l2 }) {
  const [upper, lower] = [l1, l2].map(Number);
  const [x, y] = [upper * Math.sin(theta1), upper * Math.cos(theta1)];
  return Float64Array.of(x, y, x + lower * Math.sin(theta2), y + lower * Math.cos(theta2));
}
