// `PendulumLab.flipMap` and `partingMap`: their options, and the limits on them.

import { whole } from '../../core/format.js';
import { readChoice, readQuantity, rowOf, unwrap } from '../../core/params.js';
import { LabError, problem } from '../../core/problems.js';
import { readCount } from '../../runtime/limits.js';
import { mapStep } from '../../runtime/wasm.js';
import { readWorkers } from '../../runtime/workers/pool.js';
import { fitsF32, Level } from './level.js';
import { MAP_WORDS as WORDS } from './words.js';

/** @import { Call, Entry } from '../../entry.js' */
/** @import { Extent } from './level.js' */

const MAX_SIDE = 8192;
const MAX_PIXELS = 4096 ** 2;
const PARTING_SECONDS = 40;

/** @type {Entry['calls']} */
export const mapCalls = {
  flipMap: {
    options: ['a1', 'a2', 'width', 'height', 'until', 'workers', 'precision', 'backend'],
    autoParams: ['dt'],
    unsupported: ['b1', 'b2', 'f1', 'f2'],
    run: flipMap,
  },
  partingMap: {
    options: ['a1', 'a2', 'width', 'height', 'until', 'workers'],
    unsupported: ['b1', 'b2', 'f1', 'f2'],
    run: partingMap,
  },
};

/** @type {Call['run']} */
async function flipMap(values, options, { params }) {
  const untilParam = rowOf(params, 'until');
  const [across, up] = readView(options);
  const until = unwrap(readQuantity(untilParam, options.until ?? untilParam.default));
  /** @type {<T extends string>(key: string, choices: T[]) => T | 'auto'} */
  const choose = (key, choices) =>
    unwrap(readChoice({ key }, ['auto', ...choices], options[key] ?? 'auto'));
  const [precision, backend] = [
    choose('precision', ['f32', 'f64']),
    choose('backend', ['cpu', 'gpu']),
  ];
  if (precision === 'f64' && backend === 'gpu') {
    throw new LabError(problem(WORDS.gpuIsSingle, {}, 'precision'));
  }

  const workers = readWorkers(options.workers);
  const forGpu = backend === 'gpu';
  const used = precision === 'auto' ? precisionFor(values, across, up, forGpu) : precision;
  const level = new Level({ ...values, until }, across, up, used);
  const onGpu = forGpu && (await level.fillOnGpu(options.signal));
  if (!onGpu) await level.fill({ signal: options.signal }, workers);
  return { times: level.times, precision: used, backend: onGpu ? 'gpu' : 'cpu' };
}

/**
 * The times are the true ones, so they do not depend on `dt`.
 * @type {Call['run']}
 */
async function partingMap({ dt, ...values }, options, { params }) {
  const [across, up] = readView(options);
  const until = unwrap(readQuantity(rowOf(params, 'until'), options.until ?? PARTING_SECONDS));
  const workers = readWorkers(options.workers);
  const level = new Level({ ...values, until, colour: 'parting' }, across, up);
  await level.fill({ signal: options.signal }, workers);
  return { times: level.times };
}

/**
 * A map is in f64, unless a `dt` or the GPU asks for RK4 and f32 is enough for that.
 * @param {import('../../core/params.js').Values} values
 * @param {Extent} across
 * @param {Extent} up
 * @param {boolean} forGpu
 */
function precisionFor(values, across, up, forGpu) {
  // A lone pixel has no spacing to judge by, and f64 costs it nothing.
  const wantsF32 = forGpu || (values.dt && across.pixels * up.pixels > 1);
  // f32 would round away much of a very small step.
  const isTinyStep = Number(values.dt) <= mapStep(values) / 10;
  return wantsF32 && !isTinyStep && fitsF32(across) && fitsF32(up) ? 'f32' : 'f64';
}

/** @param {import('../../entry.js').Options} options */
function readView(options) {
  const across = readExtent('a1', options.a1, 'width', options.width);
  const up = readExtent('a2', options.a2, 'height', options.height);
  if (across.pixels * up.pixels > MAX_PIXELS) {
    const placeholders = { asked: whole(across.pixels * up.pixels), limit: whole(MAX_PIXELS) };
    throw new LabError(problem(WORDS.tooManyPixels, placeholders, 'width'));
  }
  return [across, up];
}

/**
 * @param {string} key
 * @param {unknown} ends
 * @param {string} sizeKey
 * @param {unknown} size
 */
function readExtent(key, ends = [-180, 180], sizeKey, size = 512) {
  const read = (/** @type {unknown} */ end) =>
    unwrap(readQuantity({ key, unit: '°', range: [-3600, 3600] }, end));
  const isPair = typeof ends === 'object' && Object(ends).length === 2;
  const [low, high] = isPair ? Array.from(Object(ends), read) : [];
  if (!(low <= high)) throw new LabError(problem(WORDS.notARange, { name: key }, key));
  const pixels = readCount(sizeKey, size, 1, MAX_SIDE);
  return { centre: (low + high) / 2, span: high - low, pixels };
}
