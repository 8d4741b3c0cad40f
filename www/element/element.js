// The <pendulum-lab> element: its attributes, methods and events.

import { LitElement, unsafeCSS } from 'lit';
import { changedKeys } from '../core/params.js';
import { forScript, LabError } from '../core/problems.js';
import { SETTING_KEYS } from '../core/settings.js';
import { csvText } from '../runtime/csv.js';
import { yieldInTurn } from '../runtime/slices.js';
import { activePress, watchPresses } from '../widgets/presses.js';
import { Clock } from './clock.js';
import { Figure } from './figure.js';
import { layout } from './layout.js';
import styles from './styles/all.css';

/** @import { Values } from '../core/params.js' */
/** @import { Problem } from '../core/problems.js' */
/** @import { Settings } from '../core/settings.js' */
/** @import { PendulumLabElement } from '../public.js' */
/** @import { ViewConfig } from './view-config.js' */

/**
 * @typedef {object} Lab What the element depends on. `main.js` provides it.
 * @property {readonly import('../entry.js').Entry[]} experiments
 * @property {() => Promise<void>} startWasm
 * @property {string} [scriptAddress] This script's URL. The lab's other files are beside it.
 * @property {boolean} [pageReadsLinks] Whether this is one of the lab's own pages.
 *
 * @typedef {object} PageHooks Private to the lab's own pages.
 * @property {(config: ViewConfig, figure: Figure) => ViewConfig} [adjustConfig]
 * @property {() => void} [onUpdate]
 * @property {Promise<unknown>} [waitsFor] It neither renders nor starts before this.
 *
 * @typedef {LabElementBase & PageHooks} LabElement
 */

/**
 * Defines the element, unless an earlier copy of this script has.
 * @param {Lab} lab
 */
export function defineElement(lab) {
  if (customElements.get('pendulum-lab')) return;
  customElements.define(
    'pendulum-lab',
    class extends LabElementBase {
      constructor() {
        super(lab);
      }
    },
  );
}

/** @implements {PendulumLabElement} */
class LabElementBase extends LitElement {
  /** @override */
  static styles = unsafeCSS(styles);

  /** @override */
  static get observedAttributes() {
    // biome-ignore lint/complexity/noThisInStatic: Lit's getter also sets this class up.
    return [...super.observedAttributes, ...SETTING_KEYS, 'params'];
  }

  #figure;
  #ready;
  /** @type {Problem | undefined} Why WebAssembly could not start. */
  #startupProblem;
  /** Whether a script has played, paused or sought it, which overrides reduced motion. */
  #controlledByScript = false;
  /** @type {unknown} With reduced motion, the run to replace by a still once it is on screen. */
  #awaitsStill;
  /** @type {Values | undefined} The values as of the last `change` event. */
  #lastChangeValues;
  /** @type {WeakSet<Problem>} */
  #reported = new WeakSet();

  /** @param {Lab} lab */
  constructor(lab) {
    super();
    this.#figure = new Figure(this, lab);
    new Clock(this.#figure);
    watchPresses(this);
    this.#ready = this.#start(lab.startWasm);
    // The element shows the failure itself, so a page that ignores `ready` should get no error.
    this.#ready.catch(() => {});
  }

  /** For the element's own panels. It is not part of the public interface. */
  get figure() {
    return this.#figure;
  }

  /** Resolves once the element can be read and controlled. Rejects if WebAssembly cannot start. */
  get ready() {
    return this.#ready;
  }

  /** Seconds and unwrapped radians. Null until `ready`. */
  get state() {
    return this.#figure.started ? this.#figure.run.state : this.#figure.lastState;
  }

  /** The query string that reproduces the run. */
  get link() {
    return this.#figure.link;
  }

  play() {
    if (this.#figure.run.failure) this.reset();
    this.#setPaused(false);
    // A slide deck calls `play` on each figure as it appears, which must not cancel its `runto`.
    if (!this.#figure.initialTime.pending) this.#figure.player.cancelSeek();
  }

  pause() {
    this.#figure.player.cancelSeek();
    this.#setPaused(true);
  }

  reset() {
    this.#figure.fieldRevision++;
    this.#figure.player.reset();
  }

  /**
   * Goes forwards or back to this time, and pauses there.
   * @param {number} seconds
   */
  async runTo(seconds) {
    this.#controlledByScript = true;
    this.#figure.initialTime.pending = 0;
    if (!this.#figure.started) await this.#ready;
    try {
      await this.#figure.player.runTo(seconds, () => this.#setPaused(true));
    } catch (error) {
      throw forScript(error, this.#locale);
    } finally {
      await this.#rendered();
    }
  }

  /**
   * The link's run as CSV.
   * @param {import('../public.js').CsvOptions} [options]
   */
  async csv(options = {}) {
    if (!this.#figure.started) await this.#ready;
    return csvText(this.#figure, options).catch((error) => {
      throw forScript(error, this.#locale);
    });
  }

  /**
   * Fires an `error` event, at most once for each problem.
   * @param {Problem} problem
   */
  report(problem) {
    if (this.#reported.has(problem)) return;
    this.#reported.add(problem);
    const error = new LabError(problem, this.#locale);
    this.dispatchEvent(new ErrorEvent('error', { error, message: error.message }));
  }

  /**
   * @override
   * @param {string} name
   * @param {string | null} _before
   * @param {string | null} text
   */
  attributeChangedCallback(name, _before, text) {
    if (name === 'params' || this.#figure.set(/** @type {keyof Settings} */ (name), text)) {
      this.#figure.setParams(this.getAttribute('params') ?? '');
    }
  }

  /** @override */
  async scheduleUpdate() {
    const delay = this.hasUpdated ? activePress(this) : /** @type {LabElement} */ (this).waitsFor;
    if (delay) await delay;
    super.scheduleUpdate();
  }

  /** @override */
  willUpdate() {
    this.#figure.observe();
  }

  /** @override */
  render() {
    return layout(this.#figure, this.#startupProblem);
  }

  /** @override */
  updated() {
    const { player, run, problems, started, values, active } = this.#figure;
    for (const problem of [...problems.values(), run.failure, this.#startupProblem].flat()) {
      if (problem) this.report(problem);
    }
    /** @type {LabElement} */ (this).onUpdate?.();
    if (!started || player.dragging) return;
    if (active) this.#figure.initialTime.seek();
    if (active && !this.#controlledByScript && this.#awaitsStill === run) this.#showStill();

    const before = this.#lastChangeValues ?? values;
    this.#lastChangeValues = values;
    const keys = changedKeys(before, values);
    if (keys.length === 0) return;
    this.dispatchEvent(new CustomEvent('change', { bubbles: true, detail: { keys } }));
  }

  /**
   * Also waits for the panels and the widgets inside them.
   * @override
   */
  async getUpdateComplete() {
    const settled = await super.getUpdateComplete();
    for (const panel of this.#figure.panels) await panel.updateComplete;
    for (const widget of this.renderRoot.querySelectorAll('.widget'))
      await /** @type {LitElement} */ (widget).updateComplete;
    return settled;
  }

  get #locale() {
    return this.#figure.environment.locale(this.#figure.settings);
  }

  /** `updateComplete` would never resolve for an element that is not in the page. */
  #rendered() {
    return this.isConnected && this.updateComplete;
  }

  /** @param {() => Promise<void>} startWasm */
  async #start(startWasm) {
    const figure = this.#figure;
    try {
      await startWasm();
      await /** @type {LabElement} */ (this).waitsFor;
      await yieldInTurn();
      figure.hasWasm = true;
    } catch (error) {
      if (error instanceof LabError) this.#startupProblem = error.problem;
      throw forScript(error, this.#locale);
    } finally {
      figure.notify();
    }
    if (!figure.started) return void (await this.#rendered());
    const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)').matches;
    if (reducedMotion && !this.#controlledByScript && !figure.settings.paused) {
      figure.pausedForReducedMotion = true;
      this.toggleAttribute('paused', true);
      // A figure with an initial time uses that moment as its still.
      if (!figure.initialTime.pending) {
        if (figure.environment.isInSightNow()) await this.#showStill();
        else this.#awaitsStill = figure.run;
      }
    }
    while (figure.started && figure.initialTime.pending && figure.environment.isInSightNow()) {
      figure.initialTime.seek();
      await figure.notified();
    }
    await this.#rendered();
  }

  /** For reduced motion: jumps to a representative moment of the run. */
  #showStill() {
    this.#awaitsStill = undefined;
    return this.#figure.player.jumpToStill(() => !this.#controlledByScript);
  }

  /** @param {boolean} paused */
  #setPaused(paused) {
    this.#controlledByScript = true;
    if (!paused) this.removeAttribute('paused');
    else if (!this.#figure.settings.paused) this.setAttribute('paused', '');
  }
}
