// The real registry on the real WebAssembly, with no browser.

import { readFile } from 'node:fs/promises';
import fc from 'fast-check';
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

const anyValue = ({ choices, range, default: usual }) =>
  choices
    ? fc.constantFrom(...Object.keys(choices))
    : fc.oneof(
        fc.constantFrom(usual, ...range),
        fc.double({ min: range[0], max: range[1], noNaN: true }).map((value) => value + 0),
      );

/** Anything that may be typed into an experiment. */
export const anyValues = ({ params }) =>
  fc.record(Object.fromEntries(params.map((param) => [param.key, anyValue(param)])));
