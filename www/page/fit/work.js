// The page's state: a source, the user's settings for it, and the fit.

import { translate } from '../../core/language.js';
import { LabError, problem } from '../../core/problems.js';
import { analyse } from '../../fit/fit.js';
import { readTracks } from '../../fit/reader/read.js';
import { EXAMPLE_BARS, exampleSource } from '../../fit/sources/example.js';
import { combine, openSource } from '../../fit/sources/source.js';
import { startWasm } from '../../fit/wasm.js';
import { currentLocale } from '../language-switch.js';
import { WORDS } from './words.js';

/** @import { Problem } from '../../core/problems.js' */
/** @import { Choices, Source, Tracks } from '../../fit/reader/types.js' */
/** @import { Analysis } from '../../fit/types.js' */
/** @import { TaskContext } from '../../runtime/slices.js' */

/**
 * @typedef {object} Settings What the store keeps besides the source.
 * @property {Choices} choices
 * @property {number} g
 * @property {{ l1?: number, l2?: number, m1?: number, m2?: number }} bars As measured.
 * @property {number} [ruledRate] A rate that was worked out from the ruler.
 * @property {'angles' | 'points'} [kind] Which columns the form asks for.
 * @property {boolean} [isChanging] Whether that form is unfolded.
 * @property {{ from: number, span: number }} [window] The seconds that the plots show.
 * @property {'point' | 'comma'} [dialect]
 *
 * @typedef {{ source: Source, tracks: Tracks, analysis: Analysis }} Result
 */

export const DEFAULT_G = 9.81;
const MAX_FILES = 3;
const PROGRESS_STEP = 0.02;

export class Work {
  /** @type {Source | undefined} */
  source;
  /** @type {Settings} */
  settings = { choices: {}, g: DEFAULT_G, bars: {} };
  /** @type {Tracks | undefined} */
  tracks;
  /** @type {Result | undefined} It stays on screen while the next fit runs. */
  result;
  /** @type {Problem | undefined} Why the last file was not opened. The earlier work is unchanged. */
  refused;
  /** @type {Problem | undefined} Why there is no fit. */
  problem;
  /** @type {{ stage: 'reading' | 'trying' | 'fitting', fraction: number } | undefined} */
  progress;
  /** @type {import('../../widgets/saved-file.js').SavedFile | undefined} */
  saved;
  /** @type {{ selector: string, block: ScrollLogicalPosition } | undefined} What to scroll to next. */
  scrollTarget;
  isPasting = false;

  #restored = Promise.resolve();
  #task = new AbortController();
  /** The choices that `tracks` were read with. */
  #readWith = '';

  /**
   * @param {import('./store.js').Store} store
   * @param {() => void} update Renders the page.
   */
  constructor(store, update) {
    this.store = store;
    this.update = update;
  }

  /** Whether the source has only one of the two points or angles. */
  get needsOtherHalf() {
    return this.problem?.key === 'half' && this.source?.names.length === 1;
  }

  /** Brings back what the store has, and fits it again. */
  async resume() {
    this.update();
    this.#restored = this.#restore().catch((error) => this.#refuse(error));
    await this.#restored;
    if (this.source) await this.#fitAndShow();
  }

  async #restore() {
    const { source, settings, isLost } = await this.store.restore();
    if (source) await startWasm();
    if (isLost) this.refused = problem(WORDS.expired);
    this.source = source;
    this.set(settings ?? {});
  }

  /** @param {File[]} files */
  openFiles(files) {
    return this.#open((task) => {
      if (files.length > MAX_FILES) throw new LabError(problem(WORDS.manyFiles));
      return openSource(files, task);
    });
  }

  /** @param {string} text */
  openText(text) {
    return this.openFiles([new File([text], translate(WORDS.pasted, currentLocale()))]);
  }

  openExample() {
    return this.#open(exampleSource, { bars: EXAMPLE_BARS, g: DEFAULT_G });
  }

  remove() {
    this.cancel();
    this.#replace(undefined);
  }

  /** @param {Partial<Settings>} changes Changes that do not need a new fit. */
  set(changes) {
    this.settings = { ...this.settings, ...changes };
    this.store.keep(this.source, this.settings).then(this.update);
    this.update();
  }

  /**
   * @param {Choices} changes A key that is undefined is detected from the source again.
   * @param {Partial<Settings>} [others]
   */
  choose(changes, others) {
    this.set({ ...others, choices: { ...this.settings.choices, ...changes } });
    return this.fit();
  }

  cancel() {
    const isOpening = this.progress?.stage === 'reading';
    this.#task.abort();
    this.progress = undefined;
    if (this.source && !(isOpening && (this.result || this.problem)))
      this.#fail(problem(WORDS.cancelled, {}, 'cancelled'));
    this.update();
  }

  async fit() {
    const { source, settings } = this;
    if (!source) return;
    const { choices, g } = settings;
    const signal = this.#restart();
    try {
      if (!this.tracks || this.#readWith !== JSON.stringify(choices)) {
        this.tracks = await readTracks(source, choices, this.#stage('trying', signal)).catch(
          (error) => {
            if (!signal.aborted) this.tracks = undefined;
            throw error;
          },
        );
        this.#readWith = JSON.stringify(choices);
      }
      const { tracks } = this;
      const { from, to } = choices;
      const analysis = await analyse(tracks, { g, from, to, ...this.#stage('fitting', signal) });
      signal.throwIfAborted();
      this.result = { source, tracks, analysis };
      this.problem = this.saved = undefined;
    } catch (error) {
      if (signal.aborted) return;
      this.#fail(problemOf(error));
    }
    this.progress = undefined;
    this.update();
  }

  async #fitAndShow() {
    await this.fit();
    if (!this.progress) this.#scrollTo('.reading', 'start');
  }

  /** @param {Problem} why */
  #fail(why) {
    [this.problem, this.result] = [why, undefined];
    this.#scrollTo('.problem');
  }

  /** @param {unknown} error */
  #refuse(error) {
    [this.refused, this.progress] = [problemOf(error), undefined];
    this.#scrollTo('.refused');
  }

  /** @type {(selector: string, block?: ScrollLogicalPosition) => void} */
  #scrollTo(selector, block = 'nearest') {
    this.scrollTarget = { selector, block };
    this.update();
  }

  /** Cancels the running task, and gives the signal for the next. */
  #restart() {
    this.#task.abort();
    this.#task = new AbortController();
    return this.#task.signal;
  }

  /** @type {(stage: NonNullable<Work['progress']>['stage'], signal: AbortSignal) => TaskContext} */
  #stage(stage, signal) {
    const report = (/** @type {number} */ fraction) => {
      signal.throwIfAborted();
      const shown = this.progress?.stage === stage ? this.progress.fraction : -1;
      if (Math.abs(fraction - shown) < PROGRESS_STEP) return;
      this.progress = { stage, fraction };
      this.update();
    };
    report(0);
    return { signal, report };
  }

  /**
   * @param {(task: TaskContext) => Promise<Source>} load
   * @param {Partial<Settings>} [settings]
   */
  async #open(load, settings) {
    await this.#restored;
    const wasFitting = this.progress && this.source;
    const half = this.needsOtherHalf && this.source;
    const choices = half ? { rate: this.settings.choices.rate } : {};
    const signal = this.#restart();
    try {
      const source = await load(this.#stage('reading', signal));
      signal.throwIfAborted();
      this.#replace(source, { ...settings, choices });
      await this.#fitAndShow();
      // On a phone, the two files of a pair are easier to choose one at a time.
      if (half && this.source === source && this.needsOtherHalf)
        await this.#open(async () => combine([half, source]));
    } catch (error) {
      if (signal.aborted) return;
      this.#refuse(error);
      if (wasFitting) await this.fit();
    }
  }

  /** @type {(source: Source | undefined, settings?: Partial<Settings>) => void} */
  #replace(source, settings) {
    // The next recording is most likely of the same pendulum, so its measurements stay.
    const { g, bars, dialect } = this.settings;
    this.settings = { choices: {}, g, bars: this.source?.isExample ? {} : bars, dialect };
    this.source = source;
    this.tracks = this.result = this.problem = this.refused = this.saved = undefined;
    this.isPasting = false;
    this.set(settings ?? {});
  }
}

/** @type {(error: unknown) => Problem} */
function problemOf(error) {
  if (error instanceof LabError) return error.problem;
  // A folder, or a file that has been moved since it was chosen.
  if (error instanceof DOMException) return problem(WORDS.unreadable);
  reportError(error);
  return problem(WORDS.failed);
}
