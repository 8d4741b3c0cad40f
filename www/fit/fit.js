// Fits the model to a recording. Rust does the work, and docs/fit-method.md says how.

import { exact, withUnit } from '../core/format.js';
import { forScript } from '../core/problems.js';
import { degrees } from '../core/units.js';
import { entriesOf } from '../runtime/arguments.js';
import { checkOptions, checkRecording } from './input.js';
import { LENGTHS, twinParams } from './params.js';
import { Fitting, finish, LyapunovRun, startWasm } from './wasm.js';
import { refused } from './words.js';

/** @import { TaskContext } from '../runtime/slices.js' */
/** @import { Analysis, Fit, FitOptions, Recording, RustFit } from './types.js' */

/** λ is measured over this many times √(l₁/g). */
const LYAPUNOV_SPAN = 3000;

/** @type {(task: TaskContext, from: number, to: number) => TaskContext} Part of a longer task. */
const part = ({ signal, report }, from, to) => ({
  signal,
  report: (fraction) => report?.(from + fraction * (to - from)),
});

/**
 * @param {Recording} given
 * @param {FitOptions & TaskContext} options
 * @param {boolean} withPointMasses
 */
async function runFit(given, options, withPointMasses) {
  const { g, ...within } = checkOptions(options);
  const recording = await checkRecording(given, within, part(options, 0, 0));
  await startWasm();
  const fitting = new Fitting(recording, { g, within, withPointMasses });
  const outcome = await finish(fitting, part(options, 0, 0.9));
  if ('refusal' in outcome) throw refused(outcome.refusal);
  return { ...outcome, recording, g };
}

/** @type {(found: RustFit, g: number) => Fit} */
function publicResult({ rigidArms, start }, g) {
  const { numbers, uncertainty, rms, medianForecast } = rigidArms;
  const { l1, l2 } = numbers;
  if (Math.min(l1, l2) < LENGTHS[0] || Math.max(l1, l2) > LENGTHS[1]) {
    throw refused('clock', (locale) => {
      const metres = (/** @type {number} */ l) => withUnit(exact(+l.toPrecision(2), locale), 'm');
      return { l1: metres(l1), l2: metres(l2) };
    });
  }
  const [forecast, params] = [medianForecast?.horizon ?? null, twinParams(rigidArms, g, start)];
  return { ...numbers, uncertainty, rms: degrees(rms), forecast, params };
}

/** @type {typeof import('./public.js').fit} */
export async function fit(recording, options = {}) {
  try {
    entriesOf('options', options, ['g', 'from', 'to', 'signal'], '{ g: 9.8 }');
    const { found, g } = await runFit(recording, options, false);
    return publicResult(found, g);
  } catch (error) {
    throw forScript(error, { language: 'en', decimalMark: '.' });
  }
}

/** @type {(recording: Recording, options?: FitOptions & TaskContext) => Promise<Analysis>} */
export async function analyse(given, options = {}) {
  const { found, recording, g, ...model } = await runFit(given, options, true);
  const result = publicResult(found, g);
  const frictionless = { ...result.params, b1: 0, b2: 0, f1: 0, f2: 0 };
  const run = new LyapunovRun(frictionless, LYAPUNOV_SPAN * Math.sqrt(result.l1 / g));
  const lyapunov = await finish(run, part(options, 0.9, 1));
  const residuals = {
    theta1: recording.theta1.map((angle, row) => angle - model.theta1[row]),
    theta2: recording.theta2.map((angle, row) => angle - model.theta2[row]),
  };
  return { ...result, .../** @type {Required<RustFit>} */ (found), g, model, residuals, lyapunov };
}
