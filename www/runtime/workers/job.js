// A unit of work for a worker. Without workers, the same code runs on the main thread.

import { inSlices } from '../slices.js';
import * as wasm from '../wasm.js';

/**
 * @typedef {Float32Array | Float64Array} Result
 * @typedef {new (...args: unknown[]) => { advance(): Result | undefined, free(): void }} Kernel
 * @typedef {{ kernel: keyof typeof wasm, args: unknown[] }} Job A Rust class, and its constructor's
 *   arguments.
 */

/**
 * @param {Job} job
 * @param {import('../slices.js').TaskContext} task
 */
export async function runJob({ kernel, args }, task) {
  const work = new /** @type {Kernel} */ (Reflect.get(wasm, kernel))(...args);
  return inSlices(() => work.advance(), task).finally(() => work.free());
}
