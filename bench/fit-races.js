// Runs in the page: times the fit of a simulated recording beside the baseline.

import { analyse, fit, runFit } from '../www/fit/fit.js';
import { readTracks } from '../www/fit/reader/read.js';
import { PENDULUM, randomNumbers, record } from '../www/fit/sources/example.js';
import { startWasm } from '../www/fit/wasm.js';
import { yieldToMain } from '../www/runtime/slices.js';
import { plainRk4 } from './baseline.js';
import { race, time } from './timing.js';

const BASELINE_STEPS = 6e6;
const ROUNDS = 7;

/**
 * A longer recording has less friction, so that the pendulum swings fast to its end.
 * @param {number} seconds
 * @param {number} rate
 */
function recordingOf(seconds, rate) {
  const { b1, b2, f1, f2 } = PENDULUM;
  const less = 10 / seconds;
  const camera = { seconds, rate, noise: 0.5, outliers: 0.02, missed: 0.05 };
  return record(
    { ...PENDULUM, b1: b1 * less, b2: b2 * less, f1: f1 * less, f2: f2 * less },
    camera,
  );
}

/** @param {Parameters<typeof analyse>[0]} recording */
async function checkFit(recording) {
  const { l1, stretch } = await analyse(recording);
  const share = (stretch.to - stretch.from) / recording.t[recording.t.length - 1];
  if (Math.abs(l1 / PENDULUM.l1 - 1) > 0.005 || share < 0.98) throw new Error('The fit is wrong');
}

/** @param {() => Promise<unknown>} work */
function againstBaseline(work) {
  const tenth = () => plainRk4(BASELINE_STEPS / 10, 1e-4);
  return race(
    () => time(work, 1),
    () => time(tenth, 0.1),
    ROUNDS,
  );
}

/**
 * Milliseconds for a minute's recording, and for the baseline's six million steps.
 * @param {'fit' | 'analyse'} call
 * @param {number} rate
 */
async function fitMinute(call, rate) {
  const recording = await recordingOf(60, rate);
  await checkFit(recording);
  return againstBaseline(() => ({ fit, analyse })[call](recording));
}

/** The same, for tracked points: the fit finds their camera too. */
async function fitMinuteOfPoints() {
  const { t, theta1, theta2 } = await recordingOf(60, 60);
  const random = randomNumbers(1);
  /** @type {(along: (angle: number) => number, scale: number, lower: number) => Float64Array} */
  const coordinate = (along, scale, lower) =>
    t.map((_, i) => scale * (along(theta1[i]) + lower * along(theta2[i])) + 0.005 * random());
  // A distant camera, 20° to one side.
  const across = Math.cos(Math.PI / 9);
  const points = [0, 0.8].flatMap((lower) => [
    coordinate(Math.sin, across, lower),
    coordinate(Math.cos, -1, lower),
  ]);
  const columns = [t, ...points].map((values) => ({ name: '', group: '', values }));
  const tracks = await readTracks({ names: [], lines: Uint32Array.from(t.keys()), columns });
  await checkFit(tracks);
  return againstBaseline(() => runFit(tracks, {}, false));
}

/** Milliseconds for ten minutes of recording, and for one. */
async function fitTenMinutes() {
  const [long, short] = [await recordingOf(600, 60), await recordingOf(60, 60)];
  await checkFit(long);
  return race(
    () => time(() => fit(long), 1),
    () => time(() => fit(short), 1),
    3,
  );
}

/**
 * The bytes by which the fit's memory grows, and the longest that the page waits, in ms.
 * @param {number} seconds
 * @param {number} rate
 */
async function fitBurden(seconds, rate) {
  const recording = await recordingOf(seconds, rate);
  const { memory } = await startWasm();
  const before = memory.buffer.byteLength;
  let [isDone, longestMs] = [false, 0];
  const work = analyse(recording).finally(() => {
    isDone = true;
  });
  while (!isDone) longestMs = Math.max(longestMs, await time(yieldToMain, 1));
  await work;
  return { bytes: memory.buffer.byteLength - before, longestMs };
}

export const fitRaces = { fitMinute, fitMinuteOfPoints, fitTenMinutes, fitBurden };
