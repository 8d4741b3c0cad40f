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
 * Unlike a link, a script gets no fallback: a misspelt key would be a silent wrong answer.
 * @param {Experiment} experiment
 * @param {unknown} input
 */
function strictValues({ params }, input) {
  if (typeof input !== 'object' || !input || Symbol.iterator in input) {
    const blanks = { name: 'params', example: '{ a1: 90 }' };
    throw new LabError(problem(PROBLEMS.notAnObject, blanks, 'params'));
  }
  const keys = params.map(({ key }) => key);
  const stranger = Object.keys(input).find((key) => !keys.includes(key));
  if (stranger !== undefined) {
    const blanks = { given: quoted(stranger), keys: keys.join(', ') };
    throw new LabError(problem(PROBLEMS.unknownKey, blanks, stranger));
  }
  const { values, problems } = readParams(params, new Map(Object.entries(input)));
  if (problems.length > 0) throw new LabError(problems[0]);
  return values;
}
