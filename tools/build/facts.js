// <x-fact>: numbers in the prose, measured on the code that ships.

import { gzipSync } from 'node:zlib';
import { experiments } from '../../lab.js';
import { fixed, scientific } from '../../www/core/format.js';
import { createApi } from '../../www/engine/api.js';
import { ToolError } from '../shell.js';

/** @type {import('../../www/core/language.js').Locale} */
const PLAIN = { language: 'en', decimalMark: '.' };

/**
 * @param {() => Promise<void>} startEngine
 * @param {string} script The bundle.
 */
export async function measureFacts(startEngine, script) {
  const { simulate, horizon } = createApi(experiments, startEngine, () => PLAIN);
  const run = (/** @type {object} */ params, /** @type {number} */ until) =>
    simulate(params, { until, every: until });
  const parting = async (/** @type {object} */ params) =>
    fixed((await run(params, 30)).partedAt ?? NaN, 2, PLAIN);

  const crude = await run({ integrator: 'semi', dt: 1 / 60 }, 10);
  return {
    parting: await parting({}),
    levelParting: await parting({ a1: 90, a2: 90 }),
    nudgedParting: await parting({ a1: 90, a2: 90, offset: '0.001°' }),
    drift: scientific((await run({}, 60)).drift[1], PLAIN),
    crudeDriftPercent: fixed(100 * crude.drift[1], 0, PLAIN),
    horizon: fixed(Math.floor((await horizon()).time ?? NaN), 0, PLAIN),
    scriptKilobytes: fixed(gzipSync(script).length / 1000, 0, PLAIN),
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
