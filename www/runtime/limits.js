// Limits on the size of a request. One that exceeds them is refused before any work is done.

import { whole } from '../core/format.js';
import { readQuantity, unwrap } from '../core/params.js';
import { LabError, PROBLEMS, problem } from '../core/problems.js';
import { MAX_SECONDS } from '../core/settings.js';

const MAX_STEPS = 1e9;
const MAX_PENDULUM_STEPS = 1e12;

/**
 * Reads how long to run for, and throws if that is past the limits.
 * @param {string} key
 * @param {unknown} input
 * @param {{ stepSize: number, pendulums?: number }} run
 * @param {readonly [number, number]} [range]
 */
export function readDuration(key, input, { stepSize, pendulums = 1 }, range = [0, MAX_SECONDS]) {
  const seconds = unwrap(readQuantity({ key, unit: 's', range }, input));
  checkEffort(key, seconds / stepSize, pendulums);
  return seconds;
}

/** @type {(key: string, input: unknown, least: number, most: number) => number} */
export const readCount = (key, input, least, most) =>
  unwrap(readQuantity({ key, range: [least, most], whole: true }, input));

/**
 * Throws if this many steps of this many pendulums exceed the limits.
 * @param {string} key
 * @param {number} steps
 * @param {number} pendulums
 */
export function checkEffort(key, steps, pendulums) {
  const each = Math.round(steps);
  const [asked, limit] =
    each > MAX_STEPS ? [each, MAX_STEPS] : [each * pendulums, MAX_PENDULUM_STEPS];
  if (asked <= limit) return;
  const placeholders = { asked: whole(asked), limit: whole(limit) };
  throw new LabError(problem(PROBLEMS.tooManySteps, placeholders, key));
}
