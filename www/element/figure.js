// The state of one <pendulum-lab>. It draws nothing, and tells its panels of every change.

import { readLink, writeLink, writeQuery } from '../core/link.js';
import { defaults, keeping, readParam, readParams, readTyped, rowOf } from '../core/params.js';
import { applySetting, DEFAULT_SETTINGS, entryOf, showNames } from '../core/settings.js';
import { reportValidity } from '../widgets/field.js';
import { Environment } from './environment.js';
import { offerOf } from './offer.js';
import { Opening } from './opening.js';
import { Player } from './player.js';
import { Undo } from './undo.js';

/** @import { Values } from '../core/params.js' */
/** @import { Problem } from '../core/problems.js' */
/** @import { Settings } from '../core/settings.js' */
/** @import { Lab, LabElement } from './element.js' */
/** @import { Offer } from './offer.js' */
/** @import { Panel } from './panel.js' */

/**
 * @typedef {object} Work What the reader has done to a figure, beyond its attributes.
 * @property {string} experiment
 * @property {string} values As a query.
 * @property {number} time Where it is paused, or 0.
 * @property {boolean} pausedForReducedMotion
 * @property {Figure['keptState']} keptState
 */

export class Figure {
  /** @type {Settings} */
  settings = { ...DEFAULT_SETTINGS };
  /** Whether WebAssembly has started, so that the run can be read and moved. */
  started = false;
  /** Whether it was paused for a reader who prefers less motion, who must be able to play it. */
  pausedForReducedMotion = false;
  /** @type {Problem | undefined} Why the last tap on the stage did nothing. */
  tapProblem;
  /** @type {Map<string, Problem[]>} What is wrong, by the attribute that it came from. */
  problems = new Map();
  /** Raised to make the fields drop half-typed text. */
  clearings = 0;
  /** @type {Partial<import('../core/meter.js').Performance>} As measured while it plays. */
  performance = {};
  /** @type {Set<Panel>} Those that are in the page. */
  panels = new Set();
  /** @type {Record<string, Record<string, unknown>>} See `kept`. */
  keptState = {};
  /** @type {Values} As the page set them, before the reader changed any. */
  given = {};
  undo = new Undo(this);
  opening = new Opening(this);
  /** @type {Offer | undefined} */
  #offer;
  /** @type {import('../core/language.js').Locale | undefined} */
  #locale;
  /** @type {((value?: unknown) => void)[]} */
  #waiting = [];

  /**
   * @param {LabElement} element
   * @param {Lab} lab
   */
  constructor(element, lab) {
    this.element = element;
    this.lab = lab;
    this.environment = new Environment(element, () => this.notify());
    this.player = this.#freshPlayer();
  }

  get run() {
    return this.player.run;
  }

  get entry() {
    return this.run.entry;
  }

  get values() {
    return this.run.values;
  }

  get link() {
    return writeLink(this.linkedSettings, this.run);
  }

  /** `runto` was meant for the run that the page gave, and not for the reader's own. */
  get linkedSettings() {
    return this.altered ? { ...this.settings, runto: 0 } : this.settings;
  }

  get locale() {
    this.#locale ??= this.environment.locale(this.settings);
    return this.#locale;
  }

  get offer() {
    if (this.#offer) return this.#offer;
    const show = [...(this.settings.show ?? showNames(this.lab.experiments))];
    if (this.pausedForReducedMotion) show.push('transport');
    const whole = offerOf(this.entry, this.settings, show);
    this.#offer = this.element.refine?.(whole, this) ?? whole;
    return this.#offer;
  }

  get altered() {
    return !this.has(this.given);
  }

  get playing() {
    const { started, settings, player, opening } = this;
    return started && !settings.paused && player.free && !opening.time && !this.run.simulation.idle;
  }

  /** Whether work for it is worth doing now. */
  get watched() {
    return this.environment.inSight && !this.player.held;
  }

  /**
   * Whether the browser is skipping its layout, as a long page does far off screen. Measuring a
   * canvas would undo that saving.
   */
  get skipped() {
    const contents = this.element.shadowRoot?.firstElementChild;
    return (
      !this.environment.inSight &&
      contents?.checkVisibility?.({ contentVisibilityAuto: true }) === false
    );
  }

  /** @returns {Work} */
  get work() {
    const { entry, values, pausedAt, pausedForReducedMotion, keptState } = this;
    return {
      experiment: entry.id,
      values: writeQuery(values),
      time: pausedAt,
      pausedForReducedMotion,
      keptState,
    };
  }

  /** The time, or where it is going. A figure that is playing has 0: it would start again. */
  get pausedAt() {
    if (!this.settings.paused) return 0;
    return this.opening.time || (this.started ? (this.player.journey?.to ?? this.run.time) : 0);
  }

  /** @param {Work} work */
  resume({ values, time, pausedForReducedMotion, keptState }) {
    Object.assign(this, { pausedForReducedMotion, keptState: { ...this.keptState, ...keptState } });
    const read = readParams(this.entry.params, readLink(values).entries).values;
    this.apply(
      Object.fromEntries(Object.entries(read).filter(([key]) => read[key] !== this.values[key])),
    );
    if (this.settings.paused) this.opening.time = time;
  }

  /** Brings the element and every panel up to date. */
  notify() {
    this.#offer = this.#locale = undefined;
    this.element.requestUpdate();
    for (const panel of this.panels) panel.requestUpdate();
    for (const wake of this.#waiting.splice(0)) wake();
  }

  /**
   * The reader's own `runTo`, which waits while they cannot see it.
   * @param {number} time
   */
  runTo(time) {
    return this.player.runTo(time, () => this.element.toggleAttribute('paused', true), true);
  }

  /** Resolves at the next `notify`. */
  notified() {
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  /** As `notify`, for when only the time has moved. */
  tick() {
    this.entry.view.observe?.(this);
    for (const panel of this.panels) if (panel.ticks) panel.requestUpdate();
  }

  /**
   * @template {Panel} Kind
   * @param {new () => Kind} kind
   */
  find(kind) {
    for (const panel of this.panels) if (panel instanceof kind) return panel;
  }

  /**
   * What the reader has chosen, typed or measured in a panel. It outlasts the panel, holds
   * only what JSON can, and notifies when a property is set.
   * @template {Record<string, unknown>} State
   * @param {string} name
   * @param {State} usual
   * @returns {State}
   */
  kept(name, usual) {
    return new Proxy(usual, {
      get: (_, /** @type {string} */ key) => this.keptState[name]?.[key] ?? usual[key],
      set: (_, key, value) => {
        this.keptState = { ...this.keptState, [name]: { ...this.keptState[name], [key]: value } };
        this.notify();
        return true;
      },
    });
  }

  /**
   * Wraps an action that runs or saves the fields' values, so that it never uses stale ones: it
   * commits what has been typed, and does nothing if a field refuses that.
   * @param {() => unknown} action
   */
  onceTyped(action) {
    return () => reportValidity(this.element.renderRoot) && action();
  }

  /** @param {readonly string[]} keys */
  locks(keys) {
    return keys.some((key) => this.offer.locked.includes(key));
  }

  /** @param {Values} values */
  has(values) {
    return Object.keys(values).every((key) => values[key] === this.values[key]);
  }

  /** @param {Values} changes */
  allows(changes) {
    return !this.locks(Object.keys(changes).filter((key) => changes[key] !== this.values[key]));
  }

  /**
   * @param {keyof Settings} key
   * @param {string | null} text
   * @returns {boolean} Whether it is now another experiment, at its defaults.
   */
  set(key, text) {
    const wasPlaying = this.playing;
    const problem = applySetting(this.settings, key, text, this.lab.experiments);
    this.problems.set(key, problem ? [problem] : []);
    if (wasPlaying && this.settings.paused) this.player.settle();
    const switched = this.entry.id !== this.settings.experiment;
    if (switched) {
      this.player.reset();
      this.player = this.#freshPlayer();
    }
    if (key === 'runto' && !problem) this.opening.time = this.settings.runto;
    // What the reader chose gives way to what the page now asks for.
    if (key === 'open' || key === 'plot') this.keptState = { ...this.keptState, [key]: {} };
    this.notify();
    return switched;
  }

  /**
   * Sets every parameter from a query, in which those left out take their defaults.
   * @param {string} query
   */
  setParams(query) {
    const { params } = this.entry;
    const { entries, tooLong } = readLink(query);
    const { values, problems } = readParams(params, entries, this.values);
    const explained = problems.map((each) =>
      this.settings.hide.includes(each.key ?? '')
        ? each
        : keeping(each, rowOf(params, each.key ?? ''), values),
    );
    this.problems.set('params', tooLong ? [tooLong] : explained);
    this.clearings++;
    if (tooLong) return this.notify();
    // Only the reader's own work is worth a way back.
    if (this.altered) this.undo.record(this.run, values);
    else this.undo.forget();
    this.given = values;
    this.tapProblem = undefined;
    this.player.change(values);
    if (!this.started || this.run.time === 0) this.opening.time = this.settings.runto;
  }

  /**
   * The reader's own change, as far as the locks allow. It can be undone.
   * @param {Values} changes
   */
  change(changes) {
    if (!this.allows(changes)) return;
    this.undo.record(this.run, changes);
    this.apply(changes);
  }

  /**
   * Sets values, which settles any complaint about the same keys.
   * @param {Values} changes
   */
  apply(changes) {
    const open = this.problems.get('params')?.filter(({ key = '' }) => !(key in changes));
    this.problems.set('params', open ?? []);
    this.tapProblem = undefined;
    this.player.change(changes);
  }

  /**
   * The reader has typed or chosen a parameter's value.
   * @param {import('../core/params.js').Param} param
   * @param {string} text
   * @returns {Problem | undefined} Why it was refused.
   */
  type(param, text) {
    const { value, problem } = readTyped(param, text, this.locale);
    if (!problem) return void this.change({ [param.key]: value });
    const explained = keeping(problem, param, this.values);
    this.element.report(explained);
    return explained;
  }

  /**
   * A tap on the stage sets a parameter and plays, or says why it cannot.
   * @param {string} key
   * @param {string} text
   * @param {Problem | false} [objection]
   */
  tap(key, text, objection) {
    if (this.locks([key])) return;
    const { value, problem } = objection
      ? { problem: objection }
      : readParam(rowOf(this.entry.params, key), text);
    if (value !== undefined) {
      this.change({ [key]: value });
      this.element.removeAttribute('paused');
    }
    this.tapProblem = problem;
    this.notify();
  }

  /** Goes back to the values that the page gave. */
  restore() {
    this.undo.record(this.run, this.given);
    this.apply(this.given);
    this.element.reset();
    this.opening.time = this.settings.runto;
  }

  /** @returns {Player} */
  #freshPlayer() {
    const entry = entryOf(this.lab.experiments, this.settings.experiment);
    this.given = defaults(entry.params);
    return new Player(entry, this.given, this);
  }
}
