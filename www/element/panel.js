// The base class of a figure's parts: a widget that renders again whenever its figure changes.

import { CSSResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { translate } from '../core/language.js';
import { Widget } from '../widgets/widget.js';

/** @import { Text } from '../core/language.js' */
/** @import { Figure } from './figure.js' */

export class Panel extends Widget {
  /** Its name in the `open` and `hide` settings. For an instrument, also its CSS part. */
  static id = '';
  /** The name in the `show` setting that enables it. If empty, it is always shown. */
  static show = '';
  /** @type {Text | undefined} An instrument's title. */
  static label;

  /** Whether it shows numbers that change as the run plays. */
  ticks = false;
  /** @type {import('../entry.js').Entry | undefined} */
  #entry;
  /** @type {Figure | undefined} */
  #figure;

  get figure() {
    return /** @type {Figure} */ (this.#figure);
  }

  get locale() {
    return this.figure.locale;
  }

  /**
   * @param {Text} text
   * @param {Record<string, string>} [placeholders]
   */
  text(text, placeholders) {
    return translate(text, this.locale, placeholders);
  }

  /**
   * Draws on a stage, after the experiment has drawn. The run is the figure's, or a clip's copy.
   * @param {import('../canvas/stage.js').Stage} _stage
   * @param {import('../runtime/run.js').Run} _run
   * @returns {'unfinished' | void} If it ran out of time, the next call will get further.
   */
  draw(_stage, _run) {}

  /** Explains what `draw` added, in the caption of a saved picture. */
  legend() {
    return '';
  }

  /** @override */
  connectedCallback() {
    const root = /** @type {ShadowRoot & { host: { figure: Figure } }} */ (this.getRootNode());
    this.#figure = root.host.figure;
    this.#entry ??= this.#figure.entry;
    this.#figure.panels.add(this);
    const { styles } = /** @type {typeof Panel} */ (this.constructor);
    const sheet = styles instanceof CSSResult && styles.styleSheet;
    if (sheet && !root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.push(sheet);
    super.connectedCallback();
    this.requestUpdate();
  }

  /** @override */
  disconnectedCallback() {
    super.disconnectedCallback();
    this.figure.panels.delete(this);
  }

  /**
   * A panel reads the run as it renders, which can trap just as a step can.
   * @override
   */
  performUpdate() {
    try {
      super.performUpdate();
    } catch (error) {
      this.figure.player.crash(error);
      if (!(error instanceof WebAssembly.RuntimeError)) throw error;
    }
  }

  /**
   * A change of experiment replaces every panel, but an old one may still have an update pending.
   * @override
   */
  shouldUpdate() {
    return this.isConnected && this.figure.entry === this.#entry;
  }
}

/**
 * Renders one instance of each panel class. An instance lasts while its class stays in the list.
 * @param {(typeof Panel)[]} kinds
 * @param {(panel: unknown, kind: typeof Panel) => unknown} [wrap]
 */
export function panelsOf(kinds, wrap = (panel) => panel) {
  const instanceOf = (/** @type {typeof Panel} */ kind) => guard([kind], () => new kind());
  return repeat(
    kinds,
    (kind) => kind,
    (kind) => wrap(instanceOf(kind), kind),
  );
}
