// Fits the model to a recording. Rust does the work, and docs/methods/fit.md says how.

import { exact, withUnit } from '../core/format.js';
import { forScript } from '../core/problems.js';
import { degrees } from '../core/units.js';
import { entriesOf } from '../runtime/arguments.js';
import { errorOf, fitCautions, written } from './explain.js';
import { gravityOf, rulerCautions } from './gravity.js';
import { checkOptions, checkRecording, checkShape } from './input.js';
import { LENGTHS, twinParams } from './params.js';
import { Fitting, finish, LyapunovRun, startWasm } from './wasm.js';
import { refused, withDetails } from './words.js';

/** @import { TaskContext } from '../runtime/slices.js' */
/** @import { Analysis, AnalysisOptions, Fit, Known, ModelFit, Recording, RustFit } from './types.js' */

const PUBLIC_OPTIONS = ['g', 'from', 'to', 'length', 'lengthUncertainty', 'signal'];
const ENGLISH = /** @type {const} */ ({ language: 'en', decimalMark: '.' });
/** λ is measured over this many times √(l₁/g). */
const LYAPUNOV_SPAN = 3000;

/** @type {(task: TaskContext, from: number, to: number) => TaskContext} Part of a longer task. */
const part = ({ signal, report }, from, to) => ({
  signal,
  report: (fraction) => report?.(from + fraction * (to - from)),
});

/**
 * @param {Recording & Known} given
 * @param {AnalysisOptions} options
 * @param {boolean} withPointMasses
 */
export async function runFit(given, options, withPointMasses) {
  const { g, ...within } = checkOptions(options);
  const recording = await checkRecording(given, within, part(options, 0, 0));
  const { marks, isOrderKnown = false, slowed = options.slowed } = given;
  await startWasm();
  const fitting = new Fitting(
    { ...recording, marks },
    { g, within, withPointMasses, isOrderKnown, isSlowPartTrue: slowed !== undefined },
  );
  const outcome = await finish(fitting, part(options, 0, 0.9));
  if ('refusal' in outcome) throw errorOf(outcome.refusal);
  const { theta1, theta2 } = outcome;
  const { fit: found, forecaster } = outcome.found;
  return {
    found,
    forecaster,
    model: { theta1, theta2 },
    recording,
    g,
    result: resultOf(found, g, { ...options, slowed }),
  };
}

/** @type {(found: RustFit, g: number, given: AnalysisOptions) => Pick<Analysis, keyof Fit>} */
function resultOf(found, g, given) {
  const { numbers, uncertainty, rms, medianForecast } = found.rigidArms;
  const { l1, l2 } = numbers;
  if (Math.min(l1, l2) < LENGTHS[0] || Math.max(l1, l2) > LENGTHS[1]) {
    const error = refused('clock', (locale) => {
      const metres = (/** @type {number} */ l) => withUnit(exact(+l.toPrecision(2), locale), 'm');
      return { l1: metres(l1), l2: metres(l2) };
    });
    throw withDetails(error, { l1 });
  }
  const [fitted, { length, lengthUncertainty }] = [{ l1, uncertainty, g }, given];
  return {
    ...numbers,
    uncertainty,
    rms: degrees(rms),
    forecast: medianForecast?.horizon ?? null,
    params: twinParams(found.rigidArms, g, found.start),
    cautions: [...fitCautions(found), ...rulerCautions(fitted, given)],
    gravity: length === undefined ? null : gravityOf(fitted, length, lengthUncertainty),
  };
}

/** @type {typeof import('./public.js').fit} */
export async function fit(recording, options = {}) {
  try {
    entriesOf('options', options, PUBLIC_OPTIONS, '{ g: 9.8 }');
    checkShape(recording);
    const { t, theta1, theta2 } = recording;
    const { result } = await runFit({ t, theta1, theta2 }, options, false);
    return { ...result, cautions: result.cautions.map((each) => written(each, ENGLISH)) };
  } catch (error) {
    throw forScript(error, ENGLISH);
  }
}

/** @type {(recording: Recording & Known, options?: AnalysisOptions) => Promise<Analysis>} */
export async function analyse(given, options = {}) {
  const { found, forecaster, model, recording, g, result } = await runFit(given, options, true);
  const frictionless = { ...result.params, b1: 0, b2: 0, f1: 0, f2: 0 };
  const run = new LyapunovRun(frictionless, LYAPUNOV_SPAN * Math.sqrt(result.l1 / g));
  const lyapunov = await finish(run, part(options, 0.9, 1));
  const residuals = {
    theta1: recording.theta1.map((angle, row) => angle - model.theta1[row]),
    theta2: recording.theta2.map((angle, row) => angle - model.theta2[row]),
  };
  const pointMasses = /** @type {ModelFit} */ (found.pointMasses);
  return {
    ...found,
    ...result,
    pointMasses,
    g,
    t: recording.t,
    model,
    residuals,
    lyapunov,
    forecaster,
  };
}
