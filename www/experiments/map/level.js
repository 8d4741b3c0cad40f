// The flip times of a view at one resolution, computed tile by tile.

import { LabError, PROBLEMS, problem } from '../../core/problems.js';
import { checkEffort } from '../../runtime/limits.js';
import { inSlices } from '../../runtime/slices.js';
import { mapStep } from '../../runtime/wasm.js';
import { defaultWorkers, runJobs } from '../../runtime/workers/pool.js';
import { timesByGpu } from './gpu.js';

/** @import { Values } from '../../core/params.js' */

/**
 * @typedef {{ centre: number, span: number, pixels: number }} Extent One axis, in degrees.
 * @typedef {{ x: number, y: number, width: number, height: number }} Tile
 * @typedef {'auto' | 'f32' | 'f64'} Precision
 * @typedef {'auto' | 'cpu' | 'gpu'} Backend
 */

// A narrower view may be wholly chaotic, where RK4 gets many pixels wrong: see docs/close-views.md.
const CLOSE_DEGREES = 30;
// The cost of a Taylor run, relative to an RK4 run with the default step.
const TAYLOR_COST = 4;
// Rounding in f32 acts like a change of 1e-6 rad in the start. This pixel size is twenty times
// that.
const FINEST_F32_DEGREES = 1e-3;
const MAX_TILE = 48;
const MIN_TILE = 8;
const PENDULUM_STEPS_PER_TILE = 1e7;
// All tiles are created and sorted without yielding, so their number is limited.
const MAX_TILES = 2 ** 13;

export class Level {
  /** Row by row from the top left. Infinity where there is no flip, and 0 until it is known. */
  times;
  /** @type {Tile[]} The finished tiles, in the order in which they finished. */
  finished = [];
  /** @type {Set<Tile>} The tiles still to compute, from the middle outwards. */
  left;
  #tileCount;
  #mirrored;

  /**
   * @param {Values} physics The pendulum's values, with `until` and optionally `dt`.
   * @param {Extent} across The upper angle's axis.
   * @param {Extent} up The lower angle's axis.
   * @param {Precision} [precision]
   * @param {boolean} [forGpu] Whether a GPU was requested. It supports only RK4 in f32.
   */
  constructor(physics, across, up, precision = 'auto', forGpu = false) {
    const defaultStep = mapStep(physics);
    const dt = Number(physics.dt ?? defaultStep);
    const steps = Number(physics.until) / dt;
    checkEffort('until', steps, across.pixels * up.pixels);

    this.across = across;
    this.up = up;
    // A very small step also needs f64, because f32 would round away much of each increment.
    const coarse = (/** @type {Extent} */ { span, pixels }) =>
      pixels === 1 || span / pixels >= FINEST_F32_DEGREES;
    const enough = coarse(across) && coarse(up) && dt > defaultStep / 10;
    const close = !physics.dt && Math.max(across.span, up.span) < CLOSE_DEGREES;
    this.f32 = precision === 'auto' ? enough && (forGpu || !close) : precision === 'f32';
    this.taylor = close && !this.f32;
    /** @type {Values} With no `dt`, a tile chooses its own steps. */
    this.values = this.taylor ? physics : { ...physics, dt };

    // A pendulum and its mirror image flip at exactly the same time, so only half is computed.
    this.#mirrored = across.centre === 0 && up.centre === 0;
    const rows = this.#mirrored ? Math.ceil(up.pixels / 2) : up.pixels;
    const cost = this.taylor ? TAYLOR_COST * steps : steps;
    const fitting = Math.floor(Math.sqrt(PENDULUM_STEPS_PER_TILE / cost));
    const least = Math.ceil(Math.sqrt((across.pixels * rows) / MAX_TILES));
    const side = Math.max(MIN_TILE, least, Math.min(MAX_TILE, fitting));
    const fromMiddle = (/** @type {Tile} */ { x, y }) =>
      (2 * x + side - across.pixels) ** 2 + (2 * y + side - up.pixels) ** 2;
    const tiles = tilesOf(across.pixels, rows, side);
    this.left = new Set(tiles.sort((a, b) => fromMiddle(a) - fromMiddle(b)));
    this.#tileCount = tiles.length;
    this.times = new Float32Array(across.pixels * up.pixels);
  }

  get progress() {
    return 1 - this.left.size / this.#tileCount;
  }

  /**
   * Computes the remaining tiles, so it resumes after an abort. Unless a back end is requested, the
   * CPU and the GPU race over all the tiles, and the first to finish wins. So a GPU can only save
   * time, and a picture never mixes the rounding of the two.
   * @param {import('../../runtime/slices.js').TaskContext} task
   * @param {{ backend?: Backend, workers?: number }} [options]
   * @returns {Promise<'cpu' | 'gpu'>} The back end that produced the times.
   */
  async fill({ signal, report }, { backend = 'auto', workers = defaultWorkers() } = {}) {
    signal?.throwIfAborted();
    const { values, f32 } = this;
    const tiles = [...this.left];
    const anglesOf = (/** @type {Tile} */ tile) => this.#anglesOf(tile);
    const race = new AbortController();
    const abort = () => race.abort(signal?.reason);
    signal?.addEventListener('abort', abort);
    const task = { signal: race.signal, report: () => report?.(this.progress) };

    const onCpu = () =>
      runJobs(
        tiles,
        (tile) => ({ kernel: 'FlipTile', args: [values, ...anglesOf(tile), f32] }),
        (tile, times) => this.#put(tile, times),
        workers,
        task,
      );
    const onGpu = () => timesByGpu(values, tiles, anglesOf, backend === 'gpu', task);
    let found;
    try {
      if (!f32 || backend === 'cpu' || tiles.length === 0) await onCpu();
      else if (backend === 'gpu') found = (await onGpu()) ?? (await onCpu());
      else {
        const cpu = onCpu();
        found = await Promise.race([cpu, onGpu().then((times) => times ?? cpu)]);
      }
    } finally {
      race.abort();
      signal?.removeEventListener('abort', abort);
    }
    if (!found) return 'cpu';

    let next = 0;
    const put = () => {
      this.#put(tiles[next], found[next]);
      return ++next === tiles.length;
    };
    await inSlices(put, { signal });
    return 'gpu';
  }

  /** @param {Tile} tile */
  #anglesOf({ x, y, width, height }) {
    const { across, up } = this;
    const a1 = new Float64Array(width).map((_, i) => across.centre + offsetOf(across, x + i));
    const a2 = new Float64Array(height).map((_, i) => up.centre - offsetOf(up, y + i));
    return [a1, a2];
  }

  /**
   * @param {Tile} tile
   * @param {Float32Array | Float64Array} times
   */
  #put(tile, times) {
    if (times.includes(NaN)) throw new LabError(problem(PROBLEMS.someBlewUp, {}, 'dt'));
    const { x, y, width, height } = tile;
    const [columns, rows] = [this.across.pixels, this.up.pixels];
    for (let row = 0; row < height; row++) {
      const line = times.subarray(row * width, (row + 1) * width);
      const at = (y + row) * columns + x;
      this.times.set(line, at);
      if (this.#mirrored) this.times.set(line.reverse(), this.times.length - at - width);
    }
    this.left.delete(tile);
    this.finished.push(tile);
    if (this.#mirrored)
      this.finished.push({ ...tile, x: columns - x - width, y: rows - y - height });
  }
}

/** @type {(extent: Extent, pixel: number) => number} The angle from the centre to a pixel. */
const offsetOf = ({ span, pixels }, pixel) => ((pixel + 0.5 - pixels / 2) * span) / pixels;

/** @type {(columns: number, rows: number, side: number) => Tile[]} */
function tilesOf(columns, rows, side) {
  const tiles = [];
  for (let y = 0; y < rows; y += side) {
    for (let x = 0; x < columns; x += side) {
      tiles.push({ x, y, width: Math.min(side, columns - x), height: Math.min(side, rows - y) });
    }
  }
  return tiles;
}
