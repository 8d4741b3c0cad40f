// Runs in the page: times clouds and maps, through the script API, beside the baseline.

import { plainRk4 } from './baseline.js';
import { frameRate, race, time } from './timing.js';

/** @import { FlipMapOptions } from '../www/public.js' */

const [DT, UNTIL] = [0.005, 20];
const STEPS = UNTIL / DT;
/** At this step the baseline's whole map is about as true as the lab's. */
const TRUE_DT = 0.001;
const ROUNDS = 7;

/** @type {(pixel: number, side: number, edges: number[][]) => number[]} In a square map. */
export const startAt = (pixel, side, [[left, right], [bottom, top]]) => [
  left + (((pixel % side) + 0.5) * (right - left)) / side,
  top - ((Math.floor(pixel / side) + 0.5) * (top - bottom)) / side,
];

/**
 * The baseline's flip times at some pixels of a square map, and the steps that they took.
 * @param {number[]} pixels
 * @param {number} side
 * @param {number[][]} edges Of the upper and the lower angle.
 * @param {number} dt
 */
function plainMap(pixels, side, edges, dt) {
  const most = Math.round(UNTIL / dt);
  let steps = 0;
  const times = pixels.map((pixel) => {
    const taken = plainRk4(most, dt, startAt(pixel, side, edges), Math.PI)[4];
    steps += taken;
    return taken < most ? taken * dt : Infinity;
  });
  return { times, steps };
}

/** @type {(count: number, side: number) => number[]} Evenly spread, and on no one row or column. */
export const scatter = (count, side) =>
  Array.from(
    { length: count },
    (_, i) =>
      Math.floor(((i + 0.5) * side) / count) * side + Math.floor(((i * 0.618034) % 1) * side),
  );

/**
 * Throws unless this share of the sampled pixels agree to 0.01 s.
 * @type {(ours: Float32Array, theirs: number[], pixels: number[], share: number) => void}
 */
function checkAlike(ours, theirs, pixels, share) {
  const apart = theirs.filter((time, i) => Math.abs(time - ours[pixels[i]]) > 0.01);
  if (apart.length > (1 - share) * pixels.length) throw new Error('The two maps differ');
}

/** Milliseconds for one pendulum's step in a cloud, on one thread. */
async function cloudStep() {
  const count = 2000;
  const first = (await window.PendulumLab.cloud({}, { count: 2, until: 2 })).theta1[0];
  if (Math.abs(first - plainRk4(2 / DT, DT)[0]) > 1e-3) throw new Error('The two pendulums differ');
  const ours = () => window.PendulumLab.cloud({}, { count, until: UNTIL, workers: 0 });
  const plain = () => Array.from({ length: 100 }, () => plainRk4(STEPS, DT));
  return race(
    () => time(ours, count * STEPS),
    () => time(plain, 100 * STEPS),
    ROUNDS,
  );
}

/**
 * Milliseconds for one pendulum's RK4 step in a map, on one thread. Every start in this view has
 * the energy to flip, and it has no symmetry, so nothing is skipped.
 * @param {'f32' | 'f64'} precision
 */
async function flipStep(precision) {
  const side = 144;
  /** @type {[number, number][]} */
  const [a1, a2] = [
    [70, 110],
    [60, 100],
  ];
  /** @type {FlipMapOptions} */
  const options = { a1, a2, width: side, height: side, precision, workers: 0 };
  const ours = () => window.PendulumLab.flipMap({ dt: DT }, options);
  const { times } = await ours();
  const steps = times.reduce((sum, flip) => sum + Math.min(UNTIL, flip) / DT, 0);
  const pixels = scatter(200, side);
  const plain = () => plainMap(pixels, side, [a1, a2], DT);
  const theirs = plain();
  checkAlike(times, theirs.times, pixels, 0.9);
  return race(
    () => time(ours, steps),
    () => time(plain, theirs.steps),
    ROUNDS,
  );
}

/** Milliseconds for a pixel of a view 1e-8° wide, and by RK4 at a step that is as true. */
async function closePixel() {
  const [side, span] = [12, 1e-8];
  /** @type {[number, number][]} */
  const [a1, a2] = [114.5713524984, 107.3036643451].map((at) => [at - span / 2, at + span / 2]);
  const [ours, rk4] = [{}, { dt: 6.8e-5 }].map(
    (params) => () =>
      window.PendulumLab.flipMap(params, { a1, a2, width: side, height: side, workers: 0 }),
  );
  const [{ times }, theirs] = [await ours(), await rk4()];
  const apart = times.filter((flip, i) => Math.abs(flip - theirs.times[i]) > 0.01);
  if (apart.length > times.length / 100) throw new Error('The two maps differ');
  return race(
    () => time(ours, times.length),
    () => time(rk4, times.length),
    ROUNDS,
  );
}

/**
 * Milliseconds for the true whole map. The baseline would take minutes, so it does a sample.
 * @param {number} [workers]
 */
async function wholeMap(workers) {
  const [side, edges] = [512, [-180, 180]];
  const ours = () => window.PendulumLab.flipMap({}, { workers });
  const pixels = scatter(1024, side);
  const plain = () => plainMap(pixels, side, [edges, edges], TRUE_DT);
  checkAlike((await ours()).times, plain().times, pixels, 0.998);
  return race(
    () => time(ours, 1),
    () => time(plain, pixels.length / side ** 2),
    5,
  );
}

/**
 * Milliseconds at ten times the default size, and at the default.
 * @param {'cloud' | 'map'} what
 */
function tenTimes(what) {
  const run = (/** @type {number} */ scale) => {
    const side = Math.round(512 * Math.sqrt(scale));
    return what === 'cloud'
      ? window.PendulumLab.cloud({}, { count: 10_000 * scale })
      : window.PendulumLab.flipMap({}, { width: side, height: side });
  };
  return race(
    () => time(() => run(10), 1),
    () => time(() => run(1), 1),
    3,
  );
}

/**
 * Milliseconds from adding a map figure to its first picture, and for the baseline's.
 * @param {string} params
 * @param {() => Promise<number>} timeBaseline
 */
export function firstPicture(params, timeBaseline) {
  async function ours() {
    const lab = document.createElement('pendulum-lab');
    lab.setAttribute('experiment', 'map');
    lab.setAttribute('params', params);
    const { drawImage } = CanvasRenderingContext2D.prototype;
    await new Promise((resolve) => {
      CanvasRenderingContext2D.prototype.drawImage = function (/** @type {any[]} */ ...args) {
        Reflect.apply(drawImage, this, args);
        // Only the map's levels are square. On a quick machine the coarsest may never be drawn.
        if (args[0].width === args[0].height) resolve(undefined);
      };
      document.body.replaceChildren(lab);
    });
    CanvasRenderingContext2D.prototype.drawImage = drawImage;
    lab.remove();
  }
  return race(() => time(ours, 1), timeBaseline, ROUNDS);
}

/** The baseline's first picture is 48 × 48, as the figure's is. */
function firstFlipPicture() {
  const [side, edges] = [48, [-180, 180]];
  const pixels = scatter(256, side);
  const plain = () => plainMap(pixels, side, [edges, edges], DT);
  return firstPicture('', () => time(plain, pixels.length / side ** 2));
}

/**
 * Frames a second while a figure computes its picture, and with nothing to do.
 * @param {string} experiment
 * @param {string} params
 */
export async function framesWhileFilling(experiment, params) {
  const lab = document.createElement('pendulum-lab');
  lab.setAttribute('experiment', experiment);
  lab.setAttribute('params', params);
  const idle = await frameRate();
  document.body.replaceChildren(lab);
  await lab.ready;
  const busy = await frameRate();
  if (!lab.shadowRoot?.querySelector('progress')) throw new Error('The picture was done too soon');
  return { idle, busy };
}

export const ensembleRaces = {
  cloudStep,
  flipStep,
  closePixel,
  wholeMap,
  firstFlipPicture,
  tenTimes,
  framesWhileMapping: () => framesWhileFilling('map', 'a1=70&a2=40&span=20&until=300'),
};
