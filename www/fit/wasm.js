// The fit's WebAssembly module. Its exports work once `startWasm` has resolved.

import instantiate from '../../build/fit-wasm/fit.js';
import packed from '../../build/fit-wasm/packed.js';
import { inSlices } from '../runtime/slices.js';
import { unpack } from '../runtime/unpack.js';
import { refused } from './words.js';

export * from '../../build/fit-wasm/fit.js';

/** @type {ReturnType<typeof start> | undefined} */
let started;

async function start() {
  try {
    return await instantiate({ module_or_path: await WebAssembly.compile(await unpack(packed)) });
  } catch (cause) {
    throw Object.assign(refused('noWebAssembly'), { cause });
  }
}

export const startWasm = () => (started ??= start());

/**
 * Steps one of Rust's tasks in time slices until it gives a result, and then frees it.
 * @template Result
 * @param {{ step(): Result | undefined, progress(): number, free(): void }} work
 * @param {import('../runtime/slices.js').TaskContext} task
 */
export async function finish(work, task) {
  try {
    return await inSlices(
      () => work.step(),
      task,
      () => work.progress(),
    );
  } finally {
    work.free();
  }
}
