// Builds the `PendulumLab` object: `create`, and the calls that the experiments add.

import { readChoice, rowOf, unwrap } from '../core/params.js';
import { forScript, LabError, PROBLEMS, problem } from '../core/problems.js';
import { DEFAULT_SETTINGS, entryOf } from '../core/settings.js';
import { entriesOf, strictValues } from './arguments.js';
import { createSimulation } from './create.js';

/** @import { Locale } from '../core/language.js' */
/** @import { Call, Entry, Options } from '../entry.js' */

/**
 * @param {readonly Entry[]} experiments
 * @param {() => Promise<void>} startWasm
 * @param {() => Locale} readerLocale
 */
export function createApi(experiments, startWasm, readerLocale) {
  const defaultId = DEFAULT_SETTINGS.experiment;

  /** @type {(params: unknown, options: Options) => Promise<unknown>} */
  async function create(params, options) {
    entriesOf('options', options, ['experiment'], `{ experiment: '${defaultId}' }`);
    const ids = experiments.filter(({ creatable }) => creatable).map(({ id }) => id);
    const id = unwrap(readChoice({ key: 'experiment' }, ids, options.experiment ?? defaultId));
    const entry = entryOf(experiments, id);
    const values = strictValues(entry, params);
    await startWasm();
    return createSimulation(entry, values, readerLocale);
  }

  /**
   * Every call takes the default experiment's parameters.
   * @type {(name: string, call: Call, entry: Entry) => typeof create}
   */
  const checked = (name, call, entry) => async (params, options) => {
    const source = entryOf(experiments, defaultId);
    const values = strictValues(source, params);
    const refused = call.unsupported?.find(
      (key) => values[key] !== rowOf(source.params, key).default,
    );
    if (refused)
      throw new LabError(problem(PROBLEMS.unsupportedParam, { call: name, key: refused }, refused));
    for (const key of call.autoParams ?? [])
      if (Object(params)[key] === undefined) delete values[key];
    entriesOf('options', options, [...call.options, 'signal'], '{ until: 10 }');
    await startWasm();
    options.signal?.throwIfAborted();
    return call.run(values, options, entry, Object(params));
  };

  /** @type {(call: typeof create) => (params?: unknown, options?: Options) => Promise<unknown>} */
  const translated = (call) => (params, options) =>
    call(params ?? {}, options ?? {}).catch((error) => {
      throw forScript(error, readerLocale());
    });

  const calls = experiments.flatMap((entry) =>
    Object.entries(entry.calls ?? {}).map(([name, call]) => [
      name,
      translated(checked(name, call, entry)),
    ]),
  );
  /** @type {import('../public.js').PendulumLabApi} */
  const api = { create: translated(create), ...Object.fromEntries(calls) };
  return Object.freeze(api);
}
