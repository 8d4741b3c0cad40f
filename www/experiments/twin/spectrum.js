// The power spectrum of the lower rod's angular velocity: a windowed periodogram.

import amplitudesOf from 'fourier-transform';
import { sample } from '../../runtime/sample.js';
import { normalModes } from '../../runtime/wasm.js';
import { hasFriction } from './handle.js';

/** @import { Values } from '../../core/params.js' */

/** The least number of samples in one swing of the fast mode, or one turn of a thrown rod. */
const SAMPLES_PER_CYCLE = 12;
/** With this many swings of the slow mode, its peak is within a quarter of a percent. */
const SLOW_CYCLES = 200;
const MAX_SAMPLES = 2 ** 16;
/** Higher frequencies are left out, since aliasing may have added to them. */
const KEPT_FRACTION = 1 / 4;

/** @param {Values} values The frequencies of the slow mode and the fast one, in Hz. */
export const modeFrequencies = (values) =>
  normalModes(values).map(({ omega }) => omega / (2 * Math.PI));

/** @param {number} least */
const powerOfTwo = (least) => 2 ** Math.ceil(Math.log2(least));

/**
 * The velocity is used because, unlike the angle, it does not jump when a rod goes over the top.
 * @param {import('../../entry.js').Entry} twin
 * @param {Values} values
 * @param {import('../../runtime/slices.js').TaskContext} task
 * @returns The power is a one-sided density, in (rad/s)² per Hz.
 */
export async function powerSpectrum(twin, values, task) {
  const [slow, fast] = modeFrequencies(values);
  const spin = (Math.abs(Number(values.w1)) + Math.abs(Number(values.w2))) / (2 * Math.PI);
  const rate = powerOfTwo(SAMPLES_PER_CYCLE * Math.max(fast, spin, 0.01));
  const count = Math.min(MAX_SAMPLES, powerOfTwo((SLOW_CYCLES * rate) / (slow || spin || 1)));
  const { columns } = await sample(
    twin,
    { ...values, integrator: 'taylor', offset: 0 },
    { ...task, until: (count - 1) / rate, every: 1 / rate },
  );
  const [{ numbers }] = columns.filter(({ key }) => key === 'omega2');

  // The window fades the ends, whose sharp edges would spread each line into a floor. With friction
  // the motion is all near the start, so only the far end is faded.
  const from = hasFriction(values) ? 0 : -1;
  const weights = numbers.map((_, i) => (1 - (from + ((1 - from) * i) / count) ** 2) ** 4);
  const amplitudes = amplitudesOf(numbers.map((omega, i) => omega * weights[i]));
  const toDensity = count ** 2 / (2 * rate * weights.reduce((sum, w) => sum + w * w, 0));
  const power = amplitudes.slice(1, KEPT_FRACTION * count + 1).map((a) => a * a * toDensity);
  return { frequency: power.map((_, i) => ((i + 1) * rate) / count), power, seconds: count / rate };
}
