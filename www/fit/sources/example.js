// Simulated recordings: the lab's own model, with a tracker's noise, outliers and missed frames.

import { inSlices } from '../../runtime/slices.js';
import { Pendulum, startWasm } from '../wasm.js';

const MAX_STEP = 5e-4;

/** @param {number} seed Gives numbers from 0 to 1, by hashing a counter. */
export function randomNumbers(seed) {
  let count = Math.imul(seed, 0x2c1b3c6d);
  return () => {
    count = (count + 0x9e3779b9) | 0;
    let bits = count;
    for (const odd of [0x85ebca6b, 0xc2b2ae35]) bits = Math.imul(bits ^ (bits >>> 15), odd);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

/**
 * @param {import('../types.js').Fit['params']} params
 * @param {object} camera
 * @param {number} camera.seconds
 * @param {number} camera.rate Frames a second.
 * @param {number} [camera.noise] Degrees.
 * @param {number} [camera.outliers] The fraction of the angles that are random.
 * @param {number} [camera.missed] The fraction of the frames that have no angles.
 * @param {number} [camera.seed]
 */
export async function record(params, camera) {
  const { seconds, rate, noise = 0, outliers = 0, missed = 0, seed = 1 } = camera;
  await startWasm();
  const random = randomNumbers(seed);
  // Twelve uniform numbers add up to a nearly normal one.
  const normal = () => Array.from({ length: 12 }, random).reduce((sum, each) => sum + each, -6);
  const error = () =>
    random() < outliers ? 2 * Math.PI * (random() - 0.5) : (noise * Math.PI * normal()) / 180;

  const t = new Float64Array(Math.round(seconds * rate) + 1).map((_, frame) => frame / rate);
  const [theta1, theta2] = [t.slice(), t.slice()];
  const steps = Math.ceil(1 / rate / MAX_STEP);
  const pendulum = new Pendulum(params);
  let frame = 0;
  await inSlices(() => {
    const angles = [pendulum.theta1 + error(), pendulum.theta2 + error()];
    [theta1[frame], theta2[frame]] = random() < missed ? [NaN, NaN] : angles;
    pendulum.advance(steps, 1 / rate / steps);
    return ++frame === t.length;
  }, {});
  pendulum.free();
  return { t, theta1, theta2 };
}

/** The lengths and masses of the example's bars, in m and kg. */
export const EXAMPLE_BARS = { l1: 0.3, l2: 0.24, m1: 0.24, m2: 0.16 };

/** Two aluminium bars on ball bearings. */
// biome-ignore format: by kind
export const PENDULUM = {
  ...EXAMPLE_BARS, g: 9.81, c1: 1 / 2, c2: 1 / 2, i1: 1 / 12, i2: 1 / 12,
  b1: 4e-4, b2: 4e-5, f1: 8e-4, f2: 2e-4, a1: 130, a2: 150, w1: 0, w2: 0,
};
