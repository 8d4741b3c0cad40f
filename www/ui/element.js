// <pendulum-lab>: attributes in, events out.

import { html, LitElement, unsafeCSS } from 'lit';
import { inLanguage, LabError } from '../core/problems.js';
import { SETTING_KEYS } from '../core/settings.js';
import { csvText } from '../engine/csv.js';
import { ownTurn } from '../engine/turns.js';
import { Figure } from './figure.js';
import { framed, stillBench, workingBench } from './layout.js';
import { createPanels } from './panels.js';
import styles from './styles/all.css';
import { Surroundings } from './surroundings.js';

/** @import { Values } from '../core/params.js' */
/** @import { Problem } from '../core/problems.js' */
/** @import { Settings } from '../core/settings.js' */
/** @import { PendulumLabElement as PublicElement } from '../public.js' */
/** @import { Lab } from './entry.js' */
/** @import { Panels } from './panels.js' */

/**
 * Defines the element, unless an earlier copy of this script has.
 * @param {Lab} lab
 */
export function defineElement(lab) {
  if (customElements.get('pendulum-lab')) return;
  customElements.define(
    'pendulum-lab',
    class extends PendulumLabElement {
      constructor() {
        super(lab);
      }
    },
  );
}

/** @implements {PublicElement} */
class PendulumLabElement extends LitElement {
  /** @override */
  static styles = unsafeCSS(styles);

  /** @override */
  static get observedAttributes() {
    // biome-ignore lint/complexity/noThisInStatic: Lit's getter also sets this class up.
    return [...super.observedAttributes, ...SETTING_KEYS, 'params', 'data-focus'];
  }

  #figure;
  #surroundings = new Surroundings(this);
  /** @type {Panels} */
  #panels;
  #ready;
  /** @type {Problem | undefined} Why nothing can run here. */
  #breakdown;
  /** Whether the page has played it, paused it or set its time, and so has the say. */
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
    this.#figure = new Figure(lab.experiments);
    this.#panels = createPanels(this, this.#figure, lab, (problem) => this.#report(problem));
    this.#ready = this.#start(lab.startEngine);
    // It shows its own notice, so a page that never asks gets no unhandled rejection.
    this.#ready.catch(() => {});
  }

  /** Resolves once it can be read and driven. Rejects where there is no WebAssembly. */
  get ready() {
    return this.#ready;
  }

  /** Seconds and unwrapped radians. Null until `ready`. */
  get state() {
    return this.#figure.started ? this.#figure.player.run.state : null;
  }

  /** The query string that reproduces the run. */
  get link() {
    return this.#figure.link;
  }

  play() {
    if (this.#figure.player.run.failure) this.reset();
    this.#figure.player.interrupt();
    this.#setPaused(false);
  }

  pause() {
    this.#figure.player.interrupt();
    this.#setPaused(true);
  }

  reset() {
    this.#figure.player.reset();
    this.#panels.params.clear();
    this.requestUpdate();
  }

  /**
   * Goes forwards or back to this time, and pauses there.
   * @param {number} seconds
   */
  async runTo(seconds) {
    this.#driven = true;
    if (!this.#figure.started) await this.#ready;
    await this.#travel(seconds);
  }

  /**
   * The link's run as CSV.
   * @param {import('../public.js').CsvOptions} [options]
   */
  async csv(options = {}) {
    if (!this.#figure.started) await this.#ready;
    const { player, entry, link } = this.#figure;
    try {
      return await csvText(player.run, { experiment: entry.id, link }, options);
    } catch (error) {
      throw inLanguage(error, this.#locale);
    }
  }

  /**
   * @override
   * @param {string} name
   * @param {string | null} _before
   * @param {string | null} text
   */
  attributeChangedCallback(name, _before, text) {
    const figure = this.#figure;
    if (name === 'data-focus') {
      figure.focus = text?.split(' ') ?? [];
    } else if (name === 'params' || figure.set(/** @type {keyof Settings} */ (name), text)) {
      figure.setParams(this.getAttribute('params') ?? '');
      this.#panels.params.clear();
    }
    this.requestUpdate();
  }

  /** @override */
  render() {
    const [figure, locale] = [this.#figure, this.#locale];
    // Its controls come all at once, so that none is pushed down by another.
    if (figure.narrowed && !figure.started && !this.#breakdown) return html`<slot></slot>`;
    const bench = this.#breakdown
      ? stillBench(this.#breakdown, locale)
      : workingBench(figure, this.#panels, locale);
    return framed(bench, figure, this.#surroundings.theme(figure.settings), locale);
  }

  /** @override */
  updated() {
    const { player, problems, started, values, onScreen } = this.#figure;
    const { failure } = player.run;
    for (const problem of [...problems.values(), failure, this.#breakdown].flat()) {
      if (problem) this.#report(problem);
    }
    if (!started || player.held) return;
    if (onScreen && !this.#driven && this.#awaitsPose === player.run) this.#strikePose();

    const before = this.#announced ?? values;
    this.#announced = values;
    const keys = Object.keys(values).filter((key) => values[key] !== before[key]);
    if (keys.length === 0) return;
    this.dispatchEvent(new CustomEvent('change', { bubbles: true, detail: { keys } }));
  }

  get #locale() {
    return this.#surroundings.locale(this.#figure.settings);
  }

  /** @param {() => Promise<void>} startEngine */
  async #start(startEngine) {
    try {
      await startEngine();
      await ownTurn();
    } catch (error) {
      if (error instanceof LabError) this.#breakdown = error.problem;
      this.requestUpdate();
      throw inLanguage(error, this.#locale);
    }
    this.#figure.started = true;
    this.requestUpdate();
    const calm = matchMedia('(prefers-reduced-motion: reduce)').matches;
    if (calm && !this.#driven && !this.#figure.settings.paused) {
      this.#figure.calmed = true;
      const { top, bottom } = this.getBoundingClientRect();
      this.toggleAttribute('paused', true);
      if (top < innerHeight && bottom >= 0) await this.#strikePose();
      else this.#awaitsPose = this.#figure.player.run;
    }
    if (this.isConnected) await this.updateComplete;
  }

  /** For a reader who prefers less motion: a telling still. */
  #strikePose() {
    this.#awaitsPose = undefined;
    return this.#travel(this.#figure.entry.stillAt).catch(() => {});
  }

  /** @param {unknown} seconds */
  async #travel(seconds) {
    try {
      await this.#figure.player.runTo(seconds, () => this.#setPaused(true));
    } catch (error) {
      throw inLanguage(error, this.#locale);
    } finally {
      this.requestUpdate();
      if (this.isConnected) await this.updateComplete;
    }
  }

  /** @param {boolean} paused */
  #setPaused(paused) {
    this.#driven = true;
    if (!paused) this.removeAttribute('paused');
    else if (!this.#figure.settings.paused) this.setAttribute('paused', '');
    this.requestUpdate();
  }

  /** @param {Problem} problem */
  #report(problem) {
    if (this.#reported.has(problem)) return;
    this.#reported.add(problem);
    const error = new LabError(problem, this.#locale);
    this.dispatchEvent(new ErrorEvent('error', { error, message: error.message }));
  }
}
