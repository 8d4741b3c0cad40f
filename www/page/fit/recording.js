// One recording on the page: its source, the user's settings for it, and its fit.

import { significant } from '../../core/format.js';
import { LabError, problem } from '../../core/problems.js';
import { inWordsFor, readSource } from '../../film/source.js';
import { analyse } from '../../fit/fit.js';
import { gravityOf, LONG_ARM, OVER_SCALE, rulerCautions } from '../../fit/gravity.js';
import { cautionsOf, trackedArm } from '../../fit/reader/describe.js';
import { yieldToMain } from '../../runtime/slices.js';
import { FILM_WORDS } from './film/words.js';
import { Job, problemOf } from './job.js';
import { WORDS } from './words.js';

/** @import { Locale } from '../../core/language.js' */
/** @import { Problem } from '../../core/problems.js' */
/** @import { Choices, Source, Tracks } from '../../fit/reader/types.js' */
/** @import { Analysis } from '../../fit/types.js' */

/**
 * @typedef {object} Settings What the store keeps besides the source.
 * @property {Choices} choices
 * @property {number} g
 * @property {{ l1?: number, l1Uncertainty?: number, l2?: number, m1?: number, m2?: number }} bars
 *   As measured.
 * @property {number} [ruledRate] The rate, if the ruler set the clock.
 * @property {boolean} [isPaceKnown] Whether the question about slow motion has been answered.
 * @property {'angles' | 'points'} [kind] Which columns the form asks for.
 * @property {boolean} [isChanging] Whether that form is unfolded.
 * @property {{ from: number, span: number }} [window] The seconds that the plots show.
 * @property {'point' | 'comma'} [dialect]
 *
 * @typedef {{ source: Source, tracks: Tracks, analysis: Analysis }} Result
 * @typedef {Problem & { l1?: number, ratio?: number, theta1?: number, theta2?: number }} Question
 *
 * @typedef {object} Owner
 * @property {() => void} update Renders the page.
 * @property {() => void} changed Called when the settings have changed.
 * @property {(recording: Recording) => void} beforeChoice Called before the way it is read changes.
 * @property {(recording: Recording) => void} afterFit
 */

export const DEFAULT_G = 9.81;
/** The refusals that a longer part of a film could mend. */
const TOO_LITTLE = ['tooFewSamples', 'still', 'smallSwings'];

export class Recording {
  /** @type {Tracks | undefined} */
  tracks;
  /** @type {Result | undefined} It stays on screen while the next fit runs. */
  result;
  /** @type {Question | undefined} Why there is no fit. */
  problem;
  /** @type {import('../../widgets/saved-file.js').SavedFile | undefined} */
  saved;

  /** The choices that `tracks` were read with. */
  #readWith = '';

  /**
   * @param {Owner} owner
   * @param {import('./store.js').Kept} kept
   * @param {Source} source
   */
  constructor(owner, { key, settings }, source) {
    this.owner = owner;
    this.key = key;
    this.settings = settings;
    this.source = source;
    this.job = new Job(owner.update);
  }

  /** @returns {import('./store.js').Kept} */
  get kept() {
    const { key, settings, source } = this;
    return { key, settings, names: source.isExample ? undefined : source.names };
  }

  /** Whether the source has only one of the two points or angles. */
  get isHalf() {
    return this.problem?.key === 'half' && this.source.names.length === 1;
  }

  /** The frames a second that the fit used, with any slow motion that it found. */
  get rate() {
    return this.tracks && this.tracks.rate * (this.result?.analysis.slowed ?? 1);
  }

  /** The measured g. A clock that the ruler set would only give back the g that was assumed. */
  get gravity() {
    const { bars, ruledRate } = this.settings;
    if (!this.result || !bars.l1 || ruledRate) return undefined;
    return gravityOf(this.result.analysis, bars.l1, bars.l1Uncertainty);
  }

  /** @param {Locale} locale All that must be said with the numbers, for the ruler as it is now. */
  cautions(locale) {
    const { source, tracks, result, settings } = this;
    if (!tracks) return [];
    if (result?.tracks !== tracks) return cautionsOf(source, tracks, undefined, locale);
    const { l1: length, l1Uncertainty: lengthUncertainty } = settings.bars;
    // A long arm has been asked about, so it needs no caution.
    const cautions = [
      ...result.analysis.cautions,
      ...rulerCautions(result.analysis, { length, lengthUncertainty }),
    ].filter(({ key }) => key !== 'longArm');
    return cautionsOf(source, tracks, { ...result.analysis, cautions }, locale);
  }

  /** @param {Partial<Settings>} changes They start no new fit. */
  set(changes) {
    if (changes.choices) this.owner.beforeChoice(this);
    this.settings = { ...this.settings, ...changes };
    this.saved = undefined;
    this.owner.changed();
  }

  /**
   * @param {Choices} changes A key that is undefined is detected from the source again.
   * @param {Partial<Settings>} [others]
   */
  choose(changes, others) {
    this.set({ choices: { ...this.settings.choices, ...changes }, ...others });
    return this.fit();
  }

  cancel() {
    this.job.stop();
    [this.problem, this.result] = [problem(WORDS.cancelled, {}, 'cancelled'), undefined];
    this.owner.afterFit(this);
  }

  async fit() {
    const { source, job } = this;
    const { choices, g } = this.settings;
    const signal = job.restart();
    try {
      if (!this.tracks || this.#readWith !== JSON.stringify(choices)) {
        const task = job.stage('trying', signal);
        this.tracks = await readSource(source, choices, task).catch((error) => {
          if (!signal.aborted) this.tracks = undefined;
          throw error;
        });
        this.#readWith = JSON.stringify(choices);
      }
      const { tracks } = this;
      const { from, to } = choices;
      const analysis = await analyse(tracks, { g, from, to, ...job.stage('fitting', signal) });
      // The end of a long fit and the first drawing of its plots would make one long task.
      await yieldToMain();
      signal.throwIfAborted();
      const isOverScale = analysis.l1 > OVER_SCALE * trackedArm(source, tracks, analysis);
      if (!analysis.slowed && this.#isPaceOpen && (analysis.l1 > LONG_ARM || isOverScale))
        throw new LabError(isItSlowed('slowed', analysis.l1));
      this.result = { source, tracks, analysis };
      this.problem = this.saved = undefined;
    } catch (error) {
      if (signal.aborted) return;
      /** @type {Question} */
      const why = inWordsFor(source, problemOf(error));
      // An arm too long for the lab gets the same question, though “not slowed” is no answer to it.
      const { l1 = 0 } = why;
      const isTooLong = why.key === 'clock' && this.#isPaceOpen && l1 > LONG_ARM;
      this.problem = isTooLong ? isItSlowed('clock', l1) : why;
      const isTrimmed = source.film && (choices.from ?? choices.to) !== undefined;
      if (isTrimmed && TOO_LITTLE.includes(`${why.key}`))
        this.problem = problem(FILM_WORDS.overTrimmed, {}, why.key);
      this.result = undefined;
    }
    job.stop();
    this.owner.afterFit(this);
  }

  /** Whether nobody has yet said if it is slow motion. */
  get #isPaceOpen() {
    const { isPaceKnown, ruledRate } = this.settings;
    return !(isPaceKnown || ruledRate || this.tracks?.slowed);
  }
}

/** @type {(key: 'slowed' | 'clock', l1: number) => Question} */
const isItSlowed = (key, l1) => ({
  ...problem(
    l1 > LONG_ARM ? WORDS.isItSlowed : WORDS.isScaleSlowed,
    { most: (locale) => significant(LONG_ARM, 1, locale) },
    key,
  ),
  l1,
});
