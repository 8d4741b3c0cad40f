// `PendulumLab`: the lab's physics for scripts.

import { readParams } from '../core/params.js';
import { inLanguage, LabError, PROBLEMS, problem, quoted } from '../core/problems.js';
import { sample } from './sample.js';

/** @import { Locale } from '../core/language.js' */
/** @import { Experiment } from './run.js' */
/** @import { SampleOptions } from './sample.js' */

/**
 * @param {readonly (Experiment & { id: string })[]} experiments
 * @param {() => Promise<void>} startEngine
 * @param {() => Locale} readerLocale
 */
export function createApi(experiments, startEngine, readerLocale) {
  const [twin] = experiments.filter(({ id }) => id === 'twin');
  return Object.freeze({
    /**
     * Runs `twin` from t = 0 to `until`, and samples it every `every` seconds.
     * @param {unknown} [params]
     * @param {SampleOptions} [options]
     */
    async simulate(params, options) {
      try {
        const values = strictValues(twin, params ?? {});
        entriesOf('options', options ?? {}, ['until', 'every', 'signal'], '{ until: 10 }');
        await startEngine();
        const { columns, partedAt } = await sample(twin, values, options ?? {});
        const [t, theta1, theta2, omega1, omega2, energy, drift, gap] = columns;
        return { t, theta1, theta2, omega1, omega2, energy, drift, gap, partedAt };
      } catch (error) {
        throw inLanguage(error, readerLocale());
      }
    },
  });
}

/**
 * @param {Experiment} experiment
 * @param {unknown} input
 */
function strictValues({ params }, input) {
  const keys = params.map(({ key }) => key);
  const given = entriesOf('params', input, keys, '{ a1: 90 }');
  const { values, problems } = readParams(params, new Map(given));
  if (problems.length > 0) throw new LabError(problems[0]);
  return values;
}

/**
 * Unlike a link, a script may not carry strange keys: a misspelt one would be a silent
 * wrong answer.
 * @param {'params' | 'options'} name
 * @param {unknown} input
 * @param {string[]} keys
 * @param {string} example
 */
function entriesOf(name, input, keys, example) {
  if (typeof input !== 'object' || !input || Symbol.iterator in input) {
    throw new LabError(problem(PROBLEMS.notAnObject, { name, example }, name));
  }
  const stranger = Object.keys(input).find((key) => !keys.includes(key));
  if (stranger === undefined) return Object.entries(input);
  const text = name === 'params' ? PROBLEMS.unknownKey : PROBLEMS.unknownOption;
  throw new LabError(problem(text, { given: quoted(stranger), keys: keys.join(', ') }, stranger));
}
