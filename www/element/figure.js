// The state of one <pendulum-lab>. It renders nothing itself, but notifies its panels of changes.

import { readLink, writeLink, writeQuery } from '../core/link.js';
import {
  changedKeys,
  defaults,
  missingFriction,
  readParam,
  readParams,
  readTyped,
  rowOf,
  withKeptValue,
} from '../core/params.js';
import {
  applySetting,
  DEFAULT_SETTINGS,
  entryOf,
  loopProblem,
  showNames,
} from '../core/settings.js';
import { reportValidity } from '../widgets/field.js';
import { Environment } from './environment.js';
import { InitialTime } from './initial-time.js';
import { Player } from './player.js';
import { Undo } from './undo.js';
import { viewConfigOf } from './view-config.js';

/** @import { Values } from '../core/params.js' */
/** @import { Problem } from '../core/problems.js' */
/** @import { Settings } from '../core/settings.js' */
/** @import { Lab, LabElement } from './element.js' */
/** @import { ViewConfig } from './view-config.js' */
/** @import { Panel } from './panel.js' */

/**
 * @typedef {object} Work The reader's changes to a figure that are not in its attributes.
 * @property {string} experiment
 * @property {string} values The parameters, as a query string.
 * @property {number} time The time to come back to.
 * @property {boolean} pausedForReducedMotion
 * @property {Figure['keptState']} keptState
 */

/** @type {Record<string, string | undefined>} The `kept` state that each of these settings starts. */
const KEPT_BY_SETTING = { open: 'open', plot: 'plot', truemotion: 'horizon', fitrange: 'gaps' };

export class Figure {
  /** @type {Settings} */
  settings = { ...DEFAULT_SETTINGS };
  /** Whether WebAssembly has started. */
  hasWasm = false;
  /** @type {import('../public.js').LabState | null} As last shown, for when the run has crashed. */
  lastState = null;
  /** A figure that was paused for this reason gets its play controls, whatever `show` says. */
  pausedForReducedMotion = false;
  /** @type {Problem | undefined} Why the last tap on the stage did nothing. */
  tapProblem;
  /** @type {Map<string, Problem[]>} Bad input, by the attribute that it came from. */
  problems = new Map();
  /** Incremented to make the fields discard uncommitted text. */
  fieldRevision = 0;
  /** @type {Partial<import('../core/meter.js').Performance>} Measured while it plays. */
  performance = {};
  /** @type {Set<Panel>} The panels that are in the DOM. */
  panels = new Set();
  /** @type {Record<string, Record<string, unknown>>} See `kept`. */
  keptState = {};
  /** @type {Values} The values that the page set, before the reader changed any. */
  pageValues = {};
  undo = new Undo(this);
  initialTime = new InitialTime(this);
  /** @type {ViewConfig | undefined} */
  #config;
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

  /** Whether the run can be read and moved: WebAssembly has started, and the run has not crashed. */
  get started() {
    return this.hasWasm && this.player.usable;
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

  /**
   * The settings for a link. `runto` is dropped once the reader has changed the page's values. A
   * table is no part of the run, so only Share adds it.
   */
  get linkedSettings() {
    return { ...this.settings, runto: this.modified ? 0 : this.settings.runto, partings: '' };
  }

  get locale() {
    this.#locale ??= this.environment.locale(this.settings);
    return this.#locale;
  }

  get config() {
    if (this.#config) return this.#config;
    const show = [...(this.settings.show ?? showNames(this.lab.experiments))];
    if (this.pausedForReducedMotion) show.push('transport');
    const full = viewConfigOf(this.entry, this.settings, show);
    this.#config = this.element.adjustConfig?.(full, this) ?? full;
    return this.#config;
  }

  get modified() {
    return !this.hasValues(this.pageValues);
  }

  get playing() {
    const { started, settings, player, initialTime } = this;
    if (!started || settings.paused || initialTime.pending) return false;
    return player.canAdvance && !this.run.simulation.idle;
  }

  /** Whether the run is on its way to a time, so that what it shows is unfinished. */
  get seeking() {
    return !!this.player.seeking || this.initialTime.pending > 0;
  }

  /** Changes when the run is played, paused or moved to another time, but not as it plays. */
  get moment() {
    return this.playing || (this.started && this.run.time);
  }

  /** Whether to spend time on it: it is on screen, and is not being dragged. */
  get active() {
    return this.environment.inSight && !this.player.dragging;
  }

  /** @returns {Work} */
  get work() {
    const { entry, values, pausedForReducedMotion, keptState } = this;
    return {
      experiment: entry.id,
      values: writeQuery(values),
      time: this.timeToResume(),
      pausedForReducedMotion,
      keptState,
    };
  }

  /** The paused time, or the target of a seek. It is 0 while playing. */
  get pausedAt() {
    if (!this.settings.paused) return 0;
    const time = this.started ? (this.player.seeking?.to ?? this.run.time) : 0;
    return this.initialTime.pending || time;
  }

  /**
   * Where a reload or Undo takes a run up again. One that has played for longer than can be quickly
   * replayed resumes earlier, but not before its result.
   */
  timeToResume(run = this.run) {
    if (!this.started) return this.initialTime.pending;
    if (this.settings.paused) return run === this.run ? this.pausedAt : run.time;
    if (run === this.run && this.initialTime.pending) return this.initialTime.pending;
    if (!run.replays || run.time === 0) return 0;
    const result = Math.ceil(run.state.partedAt ?? 0);
    return Math.min(run.time, Math.max(this.player.replayableTime, this.settings.runto, result));
  }

  /** @param {Work} work */
  resume({ values, time, pausedForReducedMotion, keptState }) {
    Object.assign(this, { pausedForReducedMotion, keptState: { ...this.keptState, ...keptState } });
    const read = readParams(this.entry.params, readLink(values).entries).values;
    // Only the changed keys are applied, so that a notice about another key stays.
    this.apply(Object.fromEntries(changedKeys(this.values, read).map((key) => [key, read[key]])));
    if (this.settings.paused || time > 0) this.initialTime.pending = time;
  }

  /** Schedules an update of the element and of every panel. */
  notify() {
    this.#config = this.#locale = undefined;
    this.element.requestUpdate();
    for (const panel of this.panels) panel.requestUpdate();
    for (const wake of this.#waiting.splice(0)) wake();
  }

  /**
   * Seeks and pauses. Unlike the element's `runTo`, it waits while the figure is off screen.
   * @param {number} time
   */
  runTo(time) {
    return this.player.runTo(time, () => this.element.toggleAttribute('paused', true), true);
  }

  /** Resolves at the next `notify`. */
  notified() {
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  /** Takes note of the run's state, before the panels show it. */
  observe() {
    if (!this.started) return;
    this.lastState = this.run.state;
    this.entry.view.observe?.(this);
  }

  /** A cheaper `notify` for when only the time has changed: it updates the panels that show it. */
  tick() {
    this.observe();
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
   * State that a panel keeps in the figure, so that it survives folding the panel and, on the lab's
   * own pages, a reload. It must be JSON. Setting a property notifies the figure. The names and
   * keys are part of the stored format: see page/history.js.
   * @template {Record<string, unknown>} State
   * @param {string} name
   * @param {State} initial
   * @returns {State}
   */
  kept(name, initial) {
    return new Proxy(initial, {
      get: (_, /** @type {string} */ key) =>
        (key in (this.keptState[name] ?? {}) ? this.keptState[name] : initial)[key],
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
  ifValid(action) {
    return () => reportValidity(this.element.renderRoot) && action();
  }

  /** @param {readonly string[]} keys */
  locks(keys) {
    return keys.some((key) => this.config.locked.includes(key));
  }

  /** @param {Values} values */
  hasValues(values) {
    return changedKeys(this.values, values).length === 0;
  }

  /** @param {Values} changes */
  allows(changes) {
    return !this.locks(changedKeys(this.values, changes));
  }

  /**
   * @param {keyof Settings} key
   * @param {string | null} text
   * @returns {boolean} Whether the experiment changed. If so, the parameters are at their defaults.
   */
  set(key, text) {
    const wasPlaying = this.playing;
    const problem = applySetting(this.settings, key, text, this.lab.experiments);
    this.problems.set(key, problem ? [problem] : []);
    if (key === 'loop' || key === 'runto')
      this.problems.set('loop and runto', [loopProblem(this.settings) ?? []].flat());
    if (wasPlaying && this.settings.paused) this.player.snapToStep();
    const switched = this.entry.id !== this.settings.experiment;
    if (switched) {
      this.player.reset();
      this.player = this.#freshPlayer();
    }
    if (key === 'runto' && !problem) this.initialTime.pending = this.settings.runto;
    // A new attribute overrides what the reader had chosen.
    const name = KEPT_BY_SETTING[key];
    if (name) this.keptState = { ...this.keptState, [name]: {} };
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
        : withKeptValue(each, rowOf(params, each.key ?? ''), values),
    );
    this.problems.set(
      'params',
      tooLong ? [tooLong] : [...explained, ...missingFriction(params, entries)],
    );
    this.fieldRevision++;
    if (tooLong) return this.notify();
    // This can be undone only if it overwrites changes that the reader made.
    if (this.modified) this.undo.record(this.run, values);
    else this.undo.forget();
    this.pageValues = values;
    this.tapProblem = undefined;
    this.player.change(values);
    if (!this.started || this.run.time === 0) this.initialTime.pending = this.settings.runto;
  }

  /**
   * Makes a change for the reader, unless it touches a locked parameter. It can be undone.
   * @param {Values} changes
   */
  change(changes) {
    if (!this.allows(changes)) return;
    this.undo.record(this.run, changes);
    this.apply(changes);
  }

  /**
   * Replaces every value for the reader, from a query in which those left out take their defaults.
   * Unlike `setParams`, it leaves the page's own values to go back to.
   * @param {string} query
   */
  changeAll(query) {
    const { values } = readParams(this.entry.params, readLink(query).entries);
    if (!this.hasValues(values)) this.undo.checkpoint();
    this.apply(values);
  }

  /**
   * Sets values, and clears any problem that was reported for the same keys.
   * @param {Values} changes
   */
  apply(changes) {
    const remaining = this.problems.get('params')?.filter(({ key = '' }) => !(key in changes));
    this.problems.set('params', remaining ?? []);
    this.tapProblem = undefined;
    this.player.change(changes);
  }

  /**
   * Sets a parameter from text that the reader typed or chose.
   * @param {import('../core/params.js').Param} param
   * @param {string} text
   * @returns {Problem | undefined} Why it was refused.
   */
  enter(param, text) {
    const { value, problem } = readTyped(param, text, this.locale);
    if (!problem) return void this.change({ [param.key]: value });
    const explained = withKeptValue(problem, param, this.values);
    this.element.report(explained);
    return explained;
  }

  /**
   * Sets a parameter after a tap on the stage, and plays. If the value is refused, shows why.
   * @param {string} key
   * @param {string} text
   * @param {Problem | false} [reason]
   */
  setByTap(key, text, reason) {
    if (this.locks([key])) return;
    const { value, problem } = reason
      ? { problem: reason }
      : readParam(rowOf(this.entry.params, key), text);
    if (value !== undefined) {
      this.change({ [key]: value });
      this.element.removeAttribute('paused');
    }
    this.tapProblem = problem;
    this.notify();
  }

  /** Goes back to the values that the page set. */
  revert() {
    this.undo.record(this.run, this.pageValues);
    this.apply(this.pageValues);
    this.element.reset();
    this.initialTime.pending = this.settings.runto;
  }

  /** @returns {Player} */
  #freshPlayer() {
    const entry = entryOf(this.lab.experiments, this.settings.experiment);
    this.pageValues = defaults(entry.params);
    return new Player(entry, this.pageValues, this);
  }
}
