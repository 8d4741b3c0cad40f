// `PendulumLab.predict`: the solution from an exact start, for as long as its digits last.

import { LabError, problem, refusal } from '../../core/problems.js';
import { readCount, readDuration } from '../../runtime/limits.js';
import { sampleTimes } from '../../runtime/sample.js';
import { inSlices } from '../../runtime/slices.js';
import { PredictionSolver, stepEstimate } from '../../runtime/wasm.js';

const KEYS = 'a1 a2 w1 w2 m1 m2 l1 l2 g damping c1 c2 i1 i2'.split(' ');
const COLUMNS = /** @type {const} */ (['t', 'theta1', 'theta2', 'omega1', 'omega2']);
const MAX_SECONDS = 1e4;
// A step in this precision takes milliseconds.
const MAX_STEPS = 1e6;
const A_DECIMAL = { en: 'an exact decimal', es: 'un decimal exacto' };

/**
 * @param {import('../../core/params.js').Values} values
 * @param {import('../../runtime/sample.js').SampleOptions & { digits?: unknown }} options
 * @param {unknown} [_entry]
 * @param {Record<string, unknown>} [given] The parameters as the caller wrote them.
 * @returns {Promise<import('../../public.js').Prediction>}
 */
export async function predict(values, options, _entry, given = {}) {
  const stepSize = stepEstimate(values);
  const longest = Math.min(MAX_SECONDS, MAX_STEPS * stepSize);
  const until = readDuration('until', options.until, { stepSize }, [0, longest]);
  const { rows, timeOf } = sampleTimes(until, options.every);
  const decimals = KEYS.map((key) => [key, decimalOf(key, values[key], given[key])]);
  const digits = readCount('digits', options.digits ?? 80, 10, 100);
  const solver = new PredictionSolver(Object.fromEntries(decimals), digits);

  const columns = COLUMNS.map(() => new Float64Array(rows));
  let [row, trustedUntil] = [0, 0];
  const work = () => {
    const state = solver.stateAt(timeOf(row));
    if (state) {
      for (const [i, key] of COLUMNS.entries()) columns[i][row] = state[key];
      return ++row === rows;
    }
    const end = solver.advance();
    trustedUntil = Math.min(until, end ?? trustedUntil);
    return end === undefined;
  };
  await inSlices(work, options, () => trustedUntil / until).finally(() => solver.free());
  const [t, theta1, theta2, omega1, omega2] = columns.map((column) => column.slice(0, row));
  return { t, theta1, theta2, omega1, omega2, trustedUntil };
}

/**
 * Writes a parameter as a plain decimal, with every digit that the caller gave.
 * @param {string} key
 * @param {number | string} value
 * @param {unknown} given
 */
function decimalOf(key, value, given) {
  if (typeof given === 'string') {
    if (/^-?\d{1,4}\.\d+$/.test(given)) return given;
    // Refuse text that parsing would have rounded, such as 1/12, 2 rad, or too many digits.
    if (/(\d[., ]?){14}/.test(`${given};${value}`))
      throw new LabError(refusal({ key }, problem(A_DECIMAL).message, given));
  }
  return `${value}`.replace(
    /(\d)\.?(\d*)e-(\d+)/,
    (_, first, rest, power) => `0.${'0'.repeat(power - 1)}${first}${rest}`,
  );
}
