// A list of points on the section, as text: 30:1.5_-45:2 is two, in degrees and rad/s.

import { exact } from './format.js';
import { readNumber } from './number.js';

/**
 * @param {string} text As `writePairs` gives it.
 * @returns {number[][]}
 */
export const pairsOf = (text) => (text ? text.split('_').map((p) => p.split(':').map(Number)) : []);

/** @param {number[][]} pairs */
export const writePairs = (pairs) =>
  pairs.map((pair) => pair.map((value) => exact(value + 0)).join(':')).join('_');

/**
 * @param {string} text As it was typed.
 * @returns {number[][] | undefined}
 */
export function readPairs(text) {
  const pieces = text.split(/[_;]/).filter((piece) => piece.trim());
  const pairs = pieces.map((piece) =>
    piece.split(':').map((part, i) => Number(readNumber(part, i === 0 ? '°' : 'rad/s'))),
  );
  const good = pairs.every((pair) => pair.length === 2 && pair.every(Number.isFinite));
  return good && pairs.every(([angle]) => Math.abs(angle) <= 180) ? pairs : undefined;
}
