// The real registry on the real WebAssembly, with no browser.

import { readFile } from 'node:fs/promises';
import { experiments } from '../../lab.js';
import { defaults } from '../../www/core/params.js';
import { createApi } from '../../www/engine/api.js';
import { Player } from '../../www/engine/player.js';
import { engineFrom } from '../../www/engine/wasm.js';

export const EN = { language: 'en', decimalMark: '.' };
export const ES = { language: 'es', decimalMark: ',' };

const startEngine = engineFrom(() =>
  readFile(new URL('../../build/wasm/pendulum_bg.wasm', import.meta.url)),
);
await startEngine();

export const [classic, twin] = experiments;
export const apiIn = (locale) => createApi(experiments, startEngine, () => locale);
export const { simulate } = apiIn(EN);

export const playerOf = (entry, values, locked = []) =>
  new Player(entry, { ...defaults(entry.params), ...values }, (key) => locked.includes(key));

export const fixture = async (name) =>
  JSON.parse(await readFile(new URL(`../fixtures/${name}.json`, import.meta.url), 'utf8'));
