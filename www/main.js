// The entry point: hands the registry to the element and to the script API.

// biome-ignore assist/source/organizeImports: gzip shrinks the worker only beside the code it repeats
import wasm from '../build/wasm/pendulum_bg.wasm';
import workerScript from 'bundled:www/engine/ensembles/worker.js';
import { experiments } from '../lab.js';
import { createApi } from './engine/api.js';
import { engineFrom, unpack } from './engine/start.js';
import { defineElement } from './ui/element.js';
import { pageLocale } from './ui/surroundings.js';

const startEngine = engineFrom(() => unpack(wasm), workerScript);

/** @type {import('./public.js').PendulumLabApi} */
export const PendulumLab = createApi(experiments, startEngine, pageLocale);

if (globalThis.document) {
  if (!('PendulumLab' in window)) Object.assign(window, { PendulumLab });
  const { src = '' } = /** @type {HTMLScriptElement | null} */ (document.currentScript) ?? {};
  defineElement({
    experiments,
    startEngine,
    // Inside somebody's own bundle, the script's address says nothing of the lab's files.
    scriptAddress: /\/pendulum-lab\.js($|[?#])/.test(src) ? src : undefined,
    pageReadsLinks: !!document.querySelector('meta[name=generator][content="Double Pendulum Lab"]'),
  });
}
