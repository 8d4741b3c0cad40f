// The module and the workers' script, which the build puts inside the lab's one script.

import workerScript from 'bundled:www/runtime/workers/worker.js';
import packed from '../../build/wasm/packed.js';
import { wasmStarter } from './start.js';
import { unpack } from './unpack.js';

export const startWasm = wasmStarter(() => unpack(packed), workerScript);
