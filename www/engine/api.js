// `PendulumLab`: the lab's physics for scripts.

import { demand, readQuantity } from '../core/params.js';
import { inLanguage } from '../core/problems.js';
import { readDuration } from './advance.js';
import { entriesOf, strictValues } from './arguments.js';
import { lyapunov, modes, section } from './measure.js';
import { sample } from './sample.js';
import { HORIZON_SECONDS, Trust } from './trust.js';
import { pace } from './wasm.js';

/** @import { Locale } from '../core/language.js' */
/** @import { Values } from '../core/params.js' */
/** @import { Experiment } from './run.js' */
/** @typedef {{ until?: unknown, every?: unknown, points?: unknown, signal?: AbortSignal }} Options */

const POINTS = /** @type {const} */ ({ key: 'points', range: [1, 100_000], whole: true });

/**
 * @param {readonly (Experiment & { id: string })[]} experiments
 * @param {() => Promise<void>} startEngine
 * @param {() => Locale} readerLocale
 */
export function createApi(experiments, startEngine, readerLocale) {
  const [twin] = experiments.filter(({ id }) => id === 'twin');

  /**
   * Gives a call its checks, and its errors the reader's language.
   * @template Result
   * @param {string[]} optionKeys
   * @param {(values: Values, options: Options) => Result | Promise<Result>} work
   * @returns {(params?: unknown, options?: Options) => Promise<Result>}
   */
  const call = (optionKeys, work) => async (params, options) => {
    try {
      const values = strictValues(twin, params ?? {});
      entriesOf('options', options ?? {}, [...optionKeys, 'signal'], '{ until: 10 }');
      await startEngine();
      options?.signal?.throwIfAborted();
      return await work(values, options ?? {});
    } catch (error) {
      throw inLanguage(error, readerLocale());
    }
  };

  return Object.freeze({
    simulate: call(['until', 'every'], async (values, options) => {
      const { columns, partedAt } = await sample(twin, values, options);
      const [t, theta1, theta2, omega1, omega2, energy, drift, gap] = columns;
      return { t, theta1, theta2, omega1, omega2, energy, drift, gap, partedAt };
    }),

    modes: call([], modes),

    lyapunov: call(['until'], (values, { until = 4000, signal }) =>
      lyapunov(values, until, { signal }),
    ),

    section: call(['points'], (values, { points = 500, signal }) =>
      section(values, demand(readQuantity(POINTS, points)), { signal }),
    ),

    horizon: call(['until'], async (values, { until = 60, signal }) => {
      const stride = Math.min(pace(values), values.integrator === 'taylor' ? 1 : Number(values.dt));
      const seconds = readDuration('until', until, stride, HORIZON_SECONDS);
      const trust = new Trust(values);
      try {
        await trust.checkUntil(seconds, signal);
        return { time: trust.time, checkedUntil: Math.min(seconds, trust.checkedUntil) };
      } finally {
        trust.free();
      }
    }),
  });
}
