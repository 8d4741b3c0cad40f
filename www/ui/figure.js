// What one <pendulum-lab> is set to, and what can be done to it. It draws nothing.

import { readLink, writeLink } from '../core/link.js';
import { defaults, keeping, readParams } from '../core/params.js';
import { applySetting, DEFAULT_SETTINGS, isLocked } from '../core/settings.js';
import { Player } from '../engine/player.js';

/** @import { Values } from '../core/params.js' */
/** @import { Problem } from '../core/problems.js' */
/** @import { Settings } from '../core/settings.js' */
/** @import { Entry } from './entry.js' */

export class Figure {
  /** @type {Settings} */
  settings = { ...DEFAULT_SETTINGS };
  /** Whether the engine has started, so that the run can be read and moved. */
  started = false;
  /** Whether it was paused for a reader who prefers less motion, who must be able to play it. */
  calmed = false;
  onScreen = false;
  /** @type {string[]} The few parameters, panels and instruments that a paragraph needs. */
  focus = [];
  /** Whether the reader has asked for the rest too. */
  widened = false;
  /** @type {Problem | undefined} Why the last tap on the stage did nothing. */
  stageProblem;
  /** @type {Map<string, Problem[]>} What is wrong, by the attribute that it came from. */
  problems = new Map();
  #experiments;
  /** @type {Values} As the page set them, before the reader changed any. */
  #given = {};

  /** @param {readonly Entry[]} experiments */
  constructor(experiments) {
    this.#experiments = experiments;
    this.entry = this.#chosenEntry();
    this.player = this.#freshPlayer();
  }

  get values() {
    return this.player.run.values;
  }

  get link() {
    return writeLink(this.settings, this.values);
  }

  get altered() {
    return Object.keys(this.#given).some((key) => this.#given[key] !== this.values[key]);
  }

  /** Whether a lock forbids writing a whole new start. */
  get startIsLocked() {
    return ['a1', 'a2', 'w1', 'w2'].some((key) => this.isLocked(key));
  }

  get playing() {
    return (
      this.started && !this.settings.paused && this.player.free && !this.entry.isIdle?.(this.values)
    );
  }

  get narrowed() {
    return this.focus.length > 0 && !this.widened;
  }

  /** @param {string} panel */
  shows(panel) {
    if (this.narrowed && !['transport', 'params', ...this.focus].includes(panel)) return false;
    return this.settings.show.includes(panel) || (panel === 'transport' && this.calmed);
  }

  /** @param {string} key */
  isLocked(key) {
    // A notebook's times belong to one start, which a finger that is scrolling must not change.
    const kept = key === 'a1' && this.narrowed && this.focus.includes('notebook');
    return kept || isLocked(this.settings, key);
  }

  /**
   * @param {keyof Settings} key
   * @param {string | null} text
   * @returns {boolean} Whether it is now another experiment, at its defaults.
   */
  set(key, text) {
    const wasPlaying = this.playing;
    const problem = applySetting(this.settings, key, text, this.#experiments);
    this.problems.set(key, problem ? [problem] : []);
    if (wasPlaying && this.settings.paused) this.player.settle();
    if (this.entry === this.#chosenEntry()) return false;

    this.player.reset();
    this.entry = this.#chosenEntry();
    this.player = this.#freshPlayer();
    return true;
  }

  /**
   * Sets every parameter from a query, in which those left out take their defaults.
   * @param {string} query
   */
  setParams(query) {
    const { params } = this.entry;
    const { entries, tooLong } = readLink(query);
    if (tooLong) {
      this.problems.set('params', [tooLong]);
      return;
    }
    const { values, problems } = readParams(params, entries, this.values);
    const explained = params.flatMap((param) =>
      problems.filter(({ key }) => key === param.key).map((p) => keeping(p, param, values)),
    );
    this.problems.set('params', explained);
    this.#given = values;
    this.stageProblem = undefined;
    this.player.change(values);
  }

  /**
   * The reader's own change, which settles any complaint about the same keys.
   * @param {Values} changes
   */
  change(changes) {
    const open = this.problems.get('params')?.filter(({ key = '' }) => !(key in changes));
    this.problems.set('params', open ?? []);
    this.stageProblem = undefined;
    this.player.change(changes);
  }

  /** Undoes the reader's changes. */
  restore() {
    this.stageProblem = undefined;
    this.player.change(this.#given);
  }

  #chosenEntry() {
    return /** @type {Entry} */ (
      this.#experiments.find(({ id }) => id === this.settings.experiment)
    );
  }

  /** @returns {Player} */
  #freshPlayer() {
    this.#given = defaults(this.entry.params);
    return new Player(this.entry, this.#given, (key) => this.isLocked(key));
  }
}
