// Fits the model to a recording. Rust does the work, and docs/methods/fit.md says how.

import { exact, withUnit } from '../core/format.js';
import { forScript } from '../core/problems.js';
import { degrees } from '../core/units.js';
import { entriesOf } from '../runtime/arguments.js';
import { errorOf, fitCautions, written } from './explain.js';
import { gravityOf, rulerCautions } from './gravity.js';
import { checkOptions, checkRecording, checkShape } from './input.js';
import { LENGTHS, twinParams } from './params.js';
import { factorNear, isSlowMotion, slowMotionCaution } from './slow-motion.js';
import { Fitting, finish, LyapunovRun, startWasm } from './wasm.js';
import { refused, withDetails } from './words.js';

/** @import { TaskContext } from '../runtime/slices.js' */
/** @import { Analysis, AnalysisOptions, Fit, FitOutcome, Known, ModelFit, Recording, RustFit } from './types.js' */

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
  const { g, from, to } = checkOptions(options);
  let recording = await checkRecording(given, { from, to }, part(options, 0, 0));
  const { marks, isOrderKnown = false, slowed = options.slowed } = given;
  await startWasm();
  /** @type {(factor: number | undefined, task: TaskContext) => Promise<FitOutcome>} */
  const fitAt = (factor, task) => {
    const within = { from: from / (factor ?? 1), to: to / (factor ?? 1) };
    const isSlowPartTrue = (factor ?? slowed) !== undefined;
    const settings = { g, within, withPointMasses, isOrderKnown, isSlowPartTrue };
    return finish(new Fitting({ ...recording, marks }, settings), task);
  };

  let outcome = await fitAt(undefined, part(options, 0, 0.9));
  const paces = 'refusal' in outcome && outcome.refusal.cause === 'twoPaces' && outcome.refusal;
  const factor = paces && slowed === undefined ? factorNear(paces.ratio) : undefined;
  if (factor) {
    recording = { ...recording, t: recording.t.map((t) => t / factor) };
    const mended = await fitAt(factor, part(options, 0.3, 0.9));
    if ('found' in mended && isSlowMotion(factor, mended.found.fit)) outcome = mended;
  }
  if ('refusal' in outcome) throw errorOf(outcome.refusal);

  const { theta1, theta2 } = outcome;
  const { fit: found, forecaster } = outcome.found;
  const result = resultOf(found, g, { ...options, slowed: factor ?? slowed });
  if (factor) {
    // One caution says what was fitted, in place of those on what was left out.
    const others = result.cautions.filter(({ key }) => key !== 'faster' && key !== 'leftOut');
    result.cautions = [slowMotionCaution(factor, found.stretch), ...others];
  }
  return { found, forecaster, model: { theta1, theta2 }, recording, g, result, slowed: factor };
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
  const fitted = await runFit(given, options, true);
  const { found, forecaster, model, recording, g, result, slowed } = fitted;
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
    slowed,
    model,
    residuals,
    lyapunov,
    forecaster,
  };
}
