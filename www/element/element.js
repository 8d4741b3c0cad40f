// <pendulum-lab>: attributes in, events out.

import { LitElement, unsafeCSS } from 'lit';
import { forScript, LabError } from '../core/problems.js';
import { SETTING_KEYS } from '../core/settings.js';
import { csvText } from '../runtime/csv.js';
import { waitInLine } from '../runtime/slices.js';
import { activePress, watchPresses } from '../widgets/presses.js';
import { Clock } from './clock.js';
import { Figure } from './figure.js';
import { layout } from './layout.js';
import styles from './styles/all.css';

/** @import { Values } from '../core/params.js' */
/** @import { Problem } from '../core/problems.js' */
/** @import { Settings } from '../core/settings.js' */
/** @import { PendulumLabElement } from '../public.js' */
/** @import { Offer } from './offer.js' */

/**
 * @typedef {object} Lab What the element runs on. `main.js` puts it together.
 * @property {readonly import('../entry.js').Entry[]} experiments
 * @property {() => Promise<void>} startWasm
 * @property {string} [scriptAddress] Where this script came from, and so the lab's other files.
 * @property {boolean} [pageReadsLinks] Whether this is one of the lab's own pages.
 *
 * @typedef {object} PageHooks Private to the lab's own pages.
 * @property {(offer: Offer, figure: Figure) => Offer} [refine]
 * @property {() => void} [onUpdate]
 *
 * @typedef {Shell & PageHooks} LabElement
 */

/**
 * Defines the element, unless an earlier copy of this script has.
 * @param {Lab} lab
 */
export function defineElement(lab) {
  if (customElements.get('pendulum-lab')) return;
  customElements.define(
    'pendulum-lab',
    class extends Shell {
      constructor() {
        super(lab);
      }
    },
  );
}

/** @implements {PendulumLabElement} */
class Shell extends LitElement {
  /** @override */
  static styles = unsafeCSS(styles);

  /** @override */
  static get observedAttributes() {
    // biome-ignore lint/complexity/noThisInStatic: Lit's getter also sets this class up.
    return [...super.observedAttributes, ...SETTING_KEYS, 'params'];
  }

  #figure;
  #ready;
  /** @type {Problem | undefined} Why nothing can run here. */
  #breakdown;
  /** Whether the page has played it, paused it or set its time. Reduced motion then leaves it be. */
  #driven = false;
  /** @type {unknown} The run to move to a telling still, if it is untouched when first seen. */
  #awaitsPose;
  /** @type {Values | undefined} The values as of the last `change` event. */
  #announced;
  /** @type {WeakSet<Problem>} */
  #reported = new WeakSet();

  /** @param {Lab} lab */
  constructor(lab) {
    super();
    this.#figure = new Figure(this, lab);
    new Clock(this.#figure);
    watchPresses(this);
    this.#ready = this.#start(lab.startWasm);
    // It shows its own notice, so a page that never asks gets no unhandled rejection.
    this.#ready.catch(() => {});
  }

  /** For its panels. It is no part of the public interface. */
  get figure() {
    return this.#figure;
  }

  /** Resolves once it can be read and driven. Rejects where there is no WebAssembly. */
  get ready() {
    return this.#ready;
  }

  /** Seconds and unwrapped radians. Null until `ready`. */
  get state() {
    return this.#figure.started ? this.#figure.run.state : null;
  }

  /** The query string that reproduces the run. */
  get link() {
    return this.#figure.link;
  }

  play() {
    if (this.#figure.run.failure) this.reset();
    this.#setPaused(false);
    // A slide deck plays each figure as it comes, which must still open where it was set to.
    if (!this.#figure.opening.time) this.#figure.player.interrupt();
  }

  pause() {
    this.#figure.player.interrupt();
    this.#setPaused(true);
  }

  reset() {
    this.#figure.clearings++;
    this.#figure.player.reset();
  }

  /**
   * Goes forwards or back to this time, and pauses there.
   * @param {number} seconds
   */
  async runTo(seconds) {
    this.#driven = true;
    this.#figure.opening.time = 0;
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
   * Fires `error`, once for each problem.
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
    const press = activePress(this);
    if (press) await press;
    super.scheduleUpdate();
  }

  /** @override */
  willUpdate() {
    if (this.#figure.started) this.#figure.entry.view.observe?.(this.#figure);
  }

  /** @override */
  render() {
    return layout(this.#figure, this.#breakdown);
  }

  /** @override */
  updated() {
    const { player, run, problems, started, values, watched } = this.#figure;
    for (const problem of [...problems.values(), run.failure, this.#breakdown].flat()) {
      if (problem) this.report(problem);
    }
    /** @type {LabElement} */ (this).onUpdate?.();
    if (!started || player.held) return;
    if (watched) this.#figure.opening.begin();
    if (watched && !this.#driven && this.#awaitsPose === run) this.#strikePose();

    const before = this.#announced ?? values;
    this.#announced = values;
    const keys = Object.keys(values).filter((key) => values[key] !== before[key]);
    if (keys.length === 0) return;
    this.dispatchEvent(new CustomEvent('change', { bubbles: true, detail: { keys } }));
  }

  /**
   * It waits for the panels too, and for theirs.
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

  /** An element that has never been in the page would wait for ever. */
  #rendered() {
    return this.isConnected && this.updateComplete;
  }

  /** @param {() => Promise<void>} startWasm */
  async #start(startWasm) {
    const figure = this.#figure;
    try {
      await startWasm();
      await waitInLine();
      figure.started = true;
    } catch (error) {
      if (error instanceof LabError) this.#breakdown = error.problem;
      throw forScript(error, this.#locale);
    } finally {
      figure.notify();
    }
    const calm = matchMedia('(prefers-reduced-motion: reduce)').matches;
    if (calm && !this.#driven && !figure.settings.paused) {
      figure.pausedForReducedMotion = true;
      this.toggleAttribute('paused', true);
      // Its opening time, if it has one, is its still.
      if (!figure.opening.time) {
        if (figure.environment.isInSightNow()) await this.#strikePose();
        else this.#awaitsPose = figure.run;
      }
    }
    while (figure.opening.time && figure.environment.isInSightNow()) {
      figure.opening.begin();
      await figure.notified();
    }
    await this.#rendered();
  }

  /** For a reader who prefers less motion: a telling still. */
  #strikePose() {
    this.#awaitsPose = undefined;
    return this.#figure.player.jumpToStill(() => !this.#driven);
  }

  /** @param {boolean} paused */
  #setPaused(paused) {
    this.#driven = true;
    if (!paused) this.removeAttribute('paused');
    else if (!this.#figure.settings.paused) this.setAttribute('paused', '');
  }
}
