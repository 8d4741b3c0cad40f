// <x-fact>: numbers in the prose, measured on the code that ships.

import { gzipSync } from 'node:zlib';
import { experiments } from '../../lab.js';
import { fixed, scientific } from '../../www/core/format.js';
import { ENGLISH } from '../../www/core/language.js';
import { createApi } from '../../www/runtime/api.js';
import { ToolError } from '../shell.js';
import { cachedInDrafts } from './cache.js';

export const measureFacts = cachedInDrafts('facts', measure);

/**
 * @param {() => Promise<void>} startWasm
 * @param {string} script The bundle.
 */
async function measure(startWasm, script) {
  const { simulate, horizon, modes } = createApi(experiments, startWasm, () => ENGLISH);
  const run = (/** @type {object} */ params, /** @type {number} */ until) =>
    simulate(params, { until, every: until });
  const partedAt = async (/** @type {object} */ params) => (await run(params, 30)).partedAt ?? NaN;
  const parting = async (/** @type {object} */ params) => fixed(await partedAt(params), 2, ENGLISH);
  const trueFor = async (/** @type {object} */ params) =>
    fixed(Math.floor(10 * ((await horizon(params)).time ?? NaN)) / 10, 1, ENGLISH);

  const periods = (await modes()).map(({ omega }) => fixed((2 * Math.PI) / omega, 2, ENGLISH));
  const [sixDigits, twelveDigits] = [await partedAt({}), await partedAt({ offset: 1e-12 })];
  const crude = await run({ integrator: 'semi', dt: 1 / 60 }, 10);
  return {
    slowPeriod: periods[0],
    fastPeriod: periods[1],
    parting: fixed(sixDigits, 2, ENGLISH),
    nineDigitParting: await parting({ offset: 1e-9 }),
    twelveDigitParting: fixed(twelveDigits, 2, ENGLISH),
    secondsADigit: fixed((twelveDigits - sixDigits) / 6, 0, ENGLISH),
    levelParting: await parting({ a1: 90, a2: 90 }),
    nudgedParting: await parting({ a1: 90, a2: 90, offset: '0.001°' }),
    drift: scientific((await run({}, 60)).drift[1], ENGLISH),
    crudeDriftPercent: fixed(100 * crude.drift[1], 0, ENGLISH),
    eulerHorizon: await trueFor({ integrator: 'euler', dt: 1e-3 }),
    coarseHorizon: await trueFor({ dt: 1e-3 }),
    horizon: await trueFor({}),
    fineHorizon: await trueFor({ dt: 1e-5 }),
    scriptKilobytes: fixed(gzipSync(script).length / 1000, 0, ENGLISH),
  };
}

/**
 * @param {Document} document
 * @param {Record<string, string>} facts
 */
export function fillFacts(document, facts) {
  for (const placeholder of document.querySelectorAll('x-fact')) {
    const name = placeholder.getAttribute('name') ?? '';
    if (!/\d/.test(facts[name] ?? ''))
      throw new ToolError(`index.html: no fact is called "${name}"`);
    placeholder.outerHTML = `<data>${facts[name]}</data>`;
  }
  // The page's script swaps the decimal mark for the reader's. Without it, Spanish has a comma.
  for (const number of document.querySelectorAll('data')) {
    number.setAttribute('value', number.textContent);
    if (number.closest('[lang=es]')) number.textContent = number.textContent.replace('.', ',');
  }
}
