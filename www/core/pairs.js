// Lists of number pairs as text. For example, 30:1.5_-45:2 is two pairs.

import { exact } from './format.js';
import { readNumber } from './number.js';

/** @import { Reason } from './number.js' */
/** @import { Unit } from './units.js' */

/**
 * @param {string} text In the form that `writePairs` returns.
 * @returns {number[][]}
 */
export const pairsOf = (text) => (text ? text.split('_').map((p) => p.split(':').map(Number)) : []);

/** @param {number[][]} pairs */
export const writePairs = (pairs) =>
  pairs.map((pair) => pair.map((value) => exact(value + 0)).join(':')).join('_');

/**
 * @param {string} text In any form that a reader may type.
 * @param {readonly Unit[]} units
 * @returns {number[][] | Reason}
 */
export function readPairs(text, units) {
  const pieces = text.split(/[_;]/).filter((piece) => piece.trim());
  const read = pieces.map((piece) => piece.split(':').map((part, i) => readNumber(part, units[i])));
  const reason = read.flat().find((each) => typeof each === 'string');
  const pairs = read.map((pair) => pair.map(Number));
  const fits = (/** @type {number} */ n, /** @type {number} */ i) =>
    units[i] === '°' ? Math.abs(n) <= 180 : Number.isFinite(n);
  const good = pairs.every((pair) => pair.length === 2 && pair.every(fits));
  return reason ?? (good ? pairs : 'not a number');
}
