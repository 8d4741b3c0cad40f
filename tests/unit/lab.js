// The real registry on the real WebAssembly, with no browser.

import { readFile } from 'node:fs/promises';
import fc from 'fast-check';
import { experiments } from '../../lab.js';
import { writePairs } from '../../www/core/pairs.js';
import { defaults } from '../../www/core/params.js';
import { Player } from '../../www/element/player.js';
import { createApi } from '../../www/runtime/api.js';
import { wasmStarter } from '../../www/runtime/start.js';

// The same cases each time, unless SEED asks for others.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1) });

/** A property's options. It tries a fifth of its cases without `--slow`, and FUZZ multiplies them. */
export const runs = (cases) => ({
  numRuns: Math.ceil(cases * Number(process.env.FUZZ ?? (process.env.SKIP_SLOW ? 0.2 : 1))),
});

export const EN = { language: 'en', decimalMark: '.' };
export const ES = { language: 'es', decimalMark: ',' };

const startWasm = wasmStarter(() =>
  readFile(new URL('../../build/wasm/pendulum_bg.wasm', import.meta.url)),
);
await startWasm();

export const [classic, twin, section, cloud, map, single] = experiments;
export const apiIn = (locale) => createApi(experiments, startWasm, () => locale);
export const api = apiIn(EN);
export const { simulate } = api;

export const playerOf = (entry, values, locked = []) =>
  new Player(
    entry,
    { ...defaults(entry.params), ...values },
    {
      locks: (keys) => keys.some((key) => locked.includes(key)),
      notify() {},
      active: true,
      undo: { record() {} },
    },
  );

/** The section's or the map's background work. */
export const backgroundOf = (entry, values, earlier) =>
  entry.make({ ...defaults(entry.params), ...values }, earlier).background?.();

export const fixture = async (name) =>
  JSON.parse(await readFile(new URL(`../fixtures/${name}.json`, import.meta.url), 'utf8'));

const between = (min, max) => fc.double({ min, max, noNaN: true }).map((value) => value + 0);

function anyValue({ choices, mostPairs, range, whole, default: usual }) {
  if (choices) return fc.constantFrom(...Object.keys(choices));
  if (mostPairs) {
    const pair = fc.tuple(between(-180, 180), between(-30, 30));
    return fc.array(pair, { maxLength: Math.min(10, mostPairs) }).map(writePairs);
  }
  const inRange = whole ? fc.integer({ min: range[0], max: range[1] }) : between(...range);
  return fc.oneof(fc.constantFrom(usual, ...range), inRange);
}

/** The same entry, with its arms left as point masses and its joints free. */
export const withPlainArms = (entry) => ({
  ...entry,
  params: entry.params.filter(({ key }) => !/^[cibf][12]$/.test(key)),
});

/** Anything that may be typed into an experiment. */
export const anyValues = ({ params }) =>
  fc.record(Object.fromEntries(params.map((param) => [param.key, anyValue(param)])));
