// The entry point: hands the registry to the element and to the script API.

import wasm from '../build/wasm/pendulum_bg.wasm';
import { experiments } from '../lab.js';
import { createApi } from './engine/api.js';
import { engineFrom, unpack } from './engine/wasm.js';
import { defineElement } from './ui/element.js';
import { pageLocale } from './ui/surroundings.js';

const startEngine = engineFrom(() => unpack(wasm));

/** @type {import('./public.js').PendulumLabApi} */
export const PendulumLab = createApi(experiments, startEngine, pageLocale);

if (globalThis.document) {
  if (!('PendulumLab' in window)) Object.assign(window, { PendulumLab });
  defineElement({ experiments, startEngine });
}
