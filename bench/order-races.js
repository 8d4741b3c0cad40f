// Runs in the page: times periodic orbits, parting maps and sweeps, through the script API.

import { plainRk4 } from './baseline.js';
import { firstPicture, framesWhileFilling, scatter, startAt } from './ensemble-races.js';
import { race, time } from './timing.js';

const UNTIL = 40;
/** About the longest step at which 99% of the baseline's whole parting map is true. */
const TRUE_DT = 0.003;
const DEGREES = 180 / Math.PI;
const EDGES = [-180, 180];
const BARS = { l2: 1, c1: 1 / 2, c2: 1 / 2, i1: 1 / 12, i2: 1 / 12 };
// From tests/fixtures/orbits.json: the start, and the period, of the longest orbit.
const ISLAND = { a1: 71.276, a2: -14.782, period: 10.421754221388266 };
/** @type {import('../www/public.js').SweepOptions} Half of it is regular, and half chaotic. */
const LINE = { a1: [0, 170], a2: [0, 170], count: 100 };

/**
 * Milliseconds for a tap to find its orbit, and for 500 000 steps of the baseline.
 * @param {'island' | 'anywhere'} where For `anywhere`, it is the mean over the whole map.
 */
async function tap(where) {
  const { period, ...island } = ISLAND;
  const found = await window.PendulumLab.periodicOrbit({ ...BARS, ...island });
  if (Math.abs(found.period - period) > 1e-6) throw new Error('It found another orbit');
  const anywhere = scatter(40, 360).map((pixel) => startAt(pixel, 360, [EDGES, EDGES]));
  const starts = where === 'island' ? [[island.a1, island.a2]] : anywhere;
  let slowest = 0;
  async function ours() {
    slowest = 0;
    for (const [a1, a2] of starts) {
      const search = () => window.PendulumLab.periodicOrbit({ ...BARS, a1, a2 }).catch(noneNear);
      slowest = Math.max(slowest, await time(search, 1));
    }
  }
  const result = await race(
    () => time(ours, starts.length),
    () => time(() => plainRk4(500_000, 1e-4), 1),
    5,
  );
  return { ...result, note: starts.length > 1 ? `the slowest took ${slowest.toFixed(0)} ms` : '' };
}

/** @param {{ key?: string }} error */
function noneNear(error) {
  if (error.key !== 'a1') throw error;
}

/**
 * The baseline's work for some pixels of the whole map: it runs each pair of twins until the time
 * at which the lab says that they part. It returns their gaps then, in degrees.
 * @param {number[]} pixels
 * @param {number} side
 * @param {Float32Array} times
 */
const plainGaps = (pixels, side, times) =>
  pixels.map((pixel) => {
    const [a1, a2] = startAt(pixel, side, [EDGES, EDGES]);
    const steps = Math.round(Math.min(UNTIL, times[pixel]) / TRUE_DT);
    const [one, other] = [a1, a1 + 1e-6 * DEGREES].map((a) => plainRk4(steps, TRUE_DT, [a, a2]));
    return DEGREES * Math.max(Math.abs(one[0] - other[0]), Math.abs(one[1] - other[1]));
  });

/**
 * Milliseconds for the whole parting map. The baseline would take minutes, so it does a sample.
 * @param {number} workers
 */
async function wholePartingMap(workers) {
  const side = 160;
  const ours = () => window.PendulumLab.partingMap({}, { width: side, height: side, workers });
  const [{ times }, pixels] = [await ours(), scatter(400, side)];
  const plain = () => plainGaps(pixels, side, times);
  const apart = plain().filter((gap, i) =>
    times[pixels[i]] === Infinity ? gap > 1 : Math.abs(gap - 1) > 0.1,
  );
  if (apart.length > 0.02 * pixels.length) throw new Error('The two maps differ');
  return race(
    () => time(ours, 1),
    () => time(plain, pixels.length / side ** 2),
    3,
  );
}

/** Milliseconds to a figure's first picture, and for the baseline's 48 × 48. */
async function firstPartingPicture() {
  const [side, pixels] = [48, scatter(100, 48)];
  const coarse = () => window.PendulumLab.partingMap({}, { width: side, height: side });
  const { times } = await coarse();
  const plain = () => plainGaps(pixels, side, times);
  const first = await firstPicture('colour=parting&until=40', () =>
    time(plain, pixels.length / side ** 2),
  );
  return { ...first, note: `all 48 × 48 pixels take ${(await time(coarse, 1)).toFixed(0)} ms` };
}

/**
 * Milliseconds for a sweep, and for a call of `lyapunov` at each of its starts.
 * @param {number} workers
 */
async function sweep(workers) {
  const ours = () => window.PendulumLab.sweep({}, { ...LINE, workers });
  const { a1, a2, verdict } = await ours();
  async function oneByOne() {
    for (const [i, swept] of verdict.entries()) {
      const own = await window.PendulumLab.lyapunov({ a1: a1[i], a2: a2[i] }, { until: 1000 });
      if (own.verdict !== swept) throw new Error('The two verdicts differ');
    }
  }
  return race(
    () => time(ours, 1),
    () => time(oneByOne, 1),
    1,
  );
}

/**
 * Milliseconds for ten times the work, and for the work.
 * @param {'partingMap' | 'sweep'} call
 */
function tenTimesTheStarts(call) {
  const run = (/** @type {number} */ scale) => {
    const side = Math.round(80 * Math.sqrt(scale));
    return call === 'sweep'
      ? window.PendulumLab.sweep({}, { ...LINE, count: 100 * scale })
      : window.PendulumLab.partingMap({}, { width: side, height: side });
  };
  return race(
    () => time(() => run(10), 1),
    () => time(() => run(1), 1),
    3,
  );
}

export const orderRaces = {
  tap,
  wholePartingMap,
  firstPartingPicture,
  sweep,
  tenTimesTheStarts,
  framesWhileParting: () => framesWhileFilling('map', 'colour=parting&until=40'),
  framesWhileSweeping: () => framesWhileFilling('onset', 'until=10000'),
};
