// The flip times or the parting times of a view at one resolution, computed tile by tile.

import { LabError, PROBLEMS, problem } from '../../core/problems.js';
import { checkEffort } from '../../runtime/limits.js';
import { inSlices } from '../../runtime/slices.js';
import { mapStep } from '../../runtime/wasm.js';
import { defaultWorkers, runJobs } from '../../runtime/workers/pool.js';
import { timesByGpu } from './gpu.js';

/** @import { Values } from '../../core/params.js' */
/** @import { TaskContext } from '../../runtime/slices.js' */

/**
 * @typedef {{ centre: number, span: number, pixels: number }} Extent One axis, in degrees.
 * @typedef {{ x: number, y: number, width: number, height: number }} Tile
 */

// The most that a Taylor run costs, relative to an RK4 run with the default step.
const TAYLOR_COST = 4;
// Rounding in f32 acts like a change of 1e-6 rad in the start. This pixel size is twenty times
// that.
const FINEST_F32_DEGREES = 1e-3;
const MAX_TILE = 48;
const MIN_TILE = 8;
const PENDULUM_STEPS_PER_TILE = 1e7;
// All tiles are created and sorted without yielding, so their number is limited.
const MAX_TILES = 2 ** 13;

/** @param {Extent} extent Whether f32 can tell its pixels apart. */
export const fitsF32 = ({ span, pixels }) => pixels === 1 || span / pixels >= FINEST_F32_DEGREES;

export class Level {
  /** Row by row from the top left. Infinity where it never happens, and 0 until it is known. */
  times;
  /** @type {Tile[]} The finished tiles, in the order in which they finished. */
  finished = [];
  /** @type {Set<Tile>} The tiles still to compute, from the middle outwards. */
  left;
  #tileCount;
  #mirrored;
  /** @type {'FlipTile' | 'PartingTile'} */
  #kernel;

  /**
   * The times are the true ones, by Taylor series, unless a `dt` or f32 asks for RK4.
   * @param {Values} physics The pendulum's values, with `until` and optionally `dt`. For parting
   *   times they have that `colour`, and an `offset`.
   * @param {Extent} across The upper angle's axis.
   * @param {Extent} up The lower angle's axis.
   * @param {'f32' | 'f64'} [precision]
   */
  constructor(physics, across, up, precision = 'f64') {
    const dt = Number(physics.dt ?? mapStep(physics));
    const steps = Number(physics.until) / dt;
    checkEffort('until', steps, across.pixels * up.pixels);

    this.across = across;
    this.up = up;
    this.precision = precision;
    const isParting = physics.colour === 'parting';
    this.#kernel = isParting ? 'PartingTile' : 'FlipTile';
    // People zoom in this far on late flips, which all need the precise run.
    const isClose = Number(!fitsF32(across) && !fitsF32(up));
    const view = Math.min(across.span, up.span);
    /** @type {Values} A tile uses RK4 if these have a `dt`. */
    this.values = precision === 'f32' ? { ...physics, dt } : { ...physics, isClose, view };

    // A pendulum and its mirror image flip at exactly the same time, so only half is computed.
    // But the mirror image's twin starts on its other side, so it may part at another time.
    this.#mirrored = !isParting && across.centre === 0 && up.centre === 0;
    const rows = this.#mirrored ? Math.ceil(up.pixels / 2) : up.pixels;
    const cost = this.values.dt ? steps : TAYLOR_COST * steps;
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
   * Computes the remaining tiles on the CPU, so it resumes after an abort.
   * @param {TaskContext} task
   */
  async fill({ signal, report }, workers = defaultWorkers()) {
    signal?.throwIfAborted();
    const { values, precision } = this;
    await runJobs(
      [...this.left],
      (tile) => ({
        kernel: this.#kernel,
        args: [values, ...this.anglesOf(tile), precision === 'f32'],
      }),
      (tile, times) => this.#put(tile, times),
      workers,
      { signal, report: () => report?.(this.progress) },
    );
  }

  /**
   * Computes every tile on the GPU, or none, so that a map never mixes its rounding with the CPU's.
   * @param {AbortSignal} [signal]
   * @returns {Promise<boolean>} Whether the GPU did it.
   */
  async fillOnGpu(signal) {
    if (this.precision !== 'f32') return false;
    const tiles = [...this.left];
    const found = await timesByGpu(this.values, tiles, (tile) => this.anglesOf(tile), signal);
    if (!found) return false;
    let next = 0;
    const put = () => {
      this.#put(tiles[next], found[next]);
      return ++next === tiles.length;
    };
    return inSlices(put, { signal });
  }

  /**
   * θ₁ of each of a tile's columns, and θ₂ of each of its rows.
   * @param {Tile} tile
   */
  anglesOf({ x, y, width, height }) {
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
