// An axis: its range, its ticks, and the map between its values and pixels.

import { fixed, powerOfTen, scientific } from '../core/format.js';

/** @import { Locale } from '../core/language.js' */

/**
 * @typedef {object} Axis
 * @property {string} name
 * @property {string} [unit]
 * @property {boolean} [log]
 * @property {number[]} [include] Values that the range always includes.
 * @property {number} [least] The range leaves out any data below this.
 */

/**
 * @param {Axis} axis
 * @param {ArrayLike<number>[]} data
 * @param {number} room How many ticks fit.
 * @param {Locale} locale
 */
export function fitAxis({ log, unit, include = [], least }, data, room, locale) {
  const forward = log ? Math.log10 : Number;
  let [low, high] = rangeOf([include, ...data], forward);
  if (least !== undefined) low = Math.max(low, forward(least));
  if (low > high) [low, high] = [0, 1];
  // Widens a range of (almost) no extent, such as a constant or a swing that has died away.
  if (high - low <= 1e-12 * Math.abs(high) + 1e-280) {
    const half = Math.abs(high) > 1e-270 ? Math.abs(high) / 10 : 1;
    [low, high] = [low - half, high + half];
  }
  if (log) [low, high] = [Math.floor(low), Math.ceil(high)];

  const rough = (high - low) / Math.max(2, room);
  const steps = unit === '°' && rough > 25 ? [30, 45, 90, 180] : [roundUp(rough)];
  const step = log ? Math.ceil(rough) : (steps.find((each) => each >= rough) ?? rough);

  const ticks = [];
  for (let n = Math.ceil(low / step - 1e-9); n <= high / step + 1e-9; n++) {
    const label = log ? powerOfTen(n * step) : tickLabel(n * step, step, locale);
    ticks.push({ value: log ? 10 ** (n * step) : n * step, label });
  }

  // A small margin, so that no peak touches the frame.
  const air = 0.025 * (high - low);
  const [from, span] = [low - air, high - low + 2 * air];
  return {
    ticks,
    /** @type {(value: number) => number} From 0 at one end to 1 at the other. */
    fraction: (value) => (forward(value) - from) / span,
    /** @type {(fraction: number) => number} */
    value: (fraction) => (log ? 10 ** (from + fraction * span) : from + fraction * span),
  };
}

/**
 * @param {number} value
 * @param {number} step
 * @param {Locale} locale
 */
function tickLabel(value, step, locale) {
  const decimals = Math.max(0, -Math.floor(Math.log10(step) + 1e-9));
  const tiny = decimals > 4 && Math.abs(value) < 50 * step;
  return tiny ? scientific(value, locale) : fixed(value, Math.min(decimals, 14), locale);
}

/**
 * The least and the greatest finite value, or [Infinity, -Infinity] if there is none.
 * @param {ArrayLike<number>[]} data
 * @param {(value: number) => number} [forward]
 */
export function rangeOf(data, forward = Number) {
  let [low, high] = [Infinity, -Infinity];
  for (const values of data) {
    for (let i = 0; i < values.length; i++) {
      const value = forward(values[i]);
      if (!Number.isFinite(value)) continue;
      low = Math.min(low, value);
      high = Math.max(high, value);
    }
  }
  return [low, high];
}

/** @param {number} value To 1, 2 or 5 times a power of ten. */
export function roundUp(value) {
  const decade = 10 ** Math.floor(Math.log10(value));
  return decade * ([1, 2, 5].find((step) => step * decade >= value) ?? 10);
}
