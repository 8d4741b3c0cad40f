// One cell of a table: a number, the mark of a missed frame, or a word.

import { readNumber } from '../../core/number.js';
import { unitCalled } from '../reader/names.js';

/** @import { Unit } from '../reader/types.js' */

const MAX_LENGTH = 100;
const PLAIN = /^[-+]?(\d+([.,]\d*)?|[.,]\d+)(e[-+]?\d{1,2})?$/i;
const MAYBE_THOUSANDS = /^[-+]?[1-9]\d{0,2}[.,]\d{3}$/;
const MISSED = /^([-–—.?]*|[-+]?(nan|inf|infinity|∞)|#?n\/?[ad]|none|null|#\S+[!?])$/i;
const TIME_OF_DAY = /^(?:[\d/.-]{8,10}[T ])?(?:(\d+):)?(\d+):(\d\d(?:[.,]\d+)?)Z?$/;
const WITH_UNIT = /^(.*\d)\s?([\p{L}°]+)$/u;

/**
 * The thousands separator of these cells: the mark that they never use for decimals.
 * @param {string[]} cells
 */
export function thousandsMark(cells) {
  const clear = cells.filter((cell) => PLAIN.test(cell) && !MAYBE_THOUSANDS.test(cell));
  const unused = ['.', ','].filter((mark) => !clear.some((cell) => cell.includes(mark)));
  return unused.length === 1 ? unused[0] : undefined;
}

/**
 * @param {string} cell Trimmed.
 * @param {string} [thousands]
 * @returns {number | { value: number, unit: Unit } | undefined} NaN if missed, undefined for a word.
 */
export function readCell(cell, thousands) {
  if (cell.length > MAX_LENGTH) return undefined;
  if (thousands && cell.includes(thousands) && MAYBE_THOUSANDS.test(cell))
    return Number(cell.replace(thousands, ''));
  if (PLAIN.test(cell)) return Number(cell.replace(',', '.'));
  if (MISSED.test(cell)) return NaN;
  if (!/\p{Nd}/u.test(cell)) return undefined;

  const [, hours = '0', minutes, seconds] = TIME_OF_DAY.exec(cell) ?? [];
  if (seconds) {
    const value = 3600 * Number(hours) + 60 * Number(minutes) + Number(seconds.replace(',', '.'));
    return { value, unit: 's' };
  }
  const [, digits, suffix = ''] = WITH_UNIT.exec(cell) ?? [];
  const unit = unitCalled(suffix);
  const value = readNumber(unit ? digits : cell);
  if (typeof value !== 'number') return undefined;
  return unit ? { value, unit } : value;
}
