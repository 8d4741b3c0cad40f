// Starts the WebAssembly module, once, when it is first needed.

import instantiate from '../../build/wasm/pendulum.js';
import { LabError, PROBLEMS, problem } from '../core/problems.js';

export {
  CrossingSearch,
  ExponentSearch,
  fitLine,
  Hand,
  HorizonCheck,
  normalModes,
  pace,
  Shell,
  Simulation,
  TrueMotion,
} from '../../build/wasm/pendulum.js';

/**
 * @param {() => Promise<BufferSource>} loadModule
 * @returns {() => Promise<void>} Resolves once a `Simulation` can be made.
 */
export function engineFrom(loadModule) {
  /** @type {Promise<void> | undefined} */
  let started;
  const start = async () => {
    try {
      await instantiate({ module_or_path: await loadModule() });
    } catch (cause) {
      throw Object.assign(new LabError(problem(PROBLEMS.noWebAssembly)), { cause });
    }
  };
  return () => (started ??= start());
}

/** @param {Uint8Array<ArrayBuffer>} gzipped */
export const unpack = (gzipped) =>
  new Response(
    new Response(gzipped).body?.pipeThrough(new DecompressionStream('gzip')),
  ).arrayBuffer();
