// A widget with a canvas, which is redrawn after a resize or a change of theme, and for printing.

import { html } from 'lit';
import { isLayoutSkipped, Stage } from '../canvas/stage.js';
import { ENGLISH } from '../core/language.js';
import { Widget } from './widget.js';

/** A subclass always renders one `<canvas>` with `swatch` beside it, and implements `draw`. */
export class CanvasWidget extends Widget {
  /** @override @type {import('lit').PropertyDeclarations} */
  static properties = {
    locale: { attribute: false, hasChanged: (a, b) => JSON.stringify(a) !== JSON.stringify(b) },
  };

  /** @type {Stage | undefined} */
  stage;
  #listening = new AbortController();
  #resizes = new ResizeObserver(() => this.#redraw());

  /** It draws at once, because a page that is being printed does not wait for pending updates. */
  #redraw = () => {
    this.requestUpdate();
    this.performUpdate();
  };

  /** The element from which the canvas reads its colours: see palette.js. */
  swatch = html`<i class="swatch" @transitionend=${this.#redraw}></i>`;

  constructor() {
    super();
    this.locale = ENGLISH;
    this.addEventListener('contextrestored', this.#redraw, { capture: true });
  }

  get #canvas() {
    return /** @type {HTMLCanvasElement} */ (this.querySelector('canvas'));
  }

  /** @param {Stage} _stage Measured and cleared. */
  draw(_stage) {}

  /** @override */
  connectedCallback() {
    super.connectedCallback();
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    matchMedia('print').addEventListener('change', this.#redraw, { signal });
    // Zooming changes the canvas's pixels but not its box, so only the window reports it.
    for (const type of ['beforeprint', 'afterprint', 'resize'])
      addEventListener(type, this.#redraw, { signal });
    this.updateComplete.then(() => {
      if (!signal.aborted) this.#resizes.observe(this.#canvas);
    });
  }

  /** @override */
  disconnectedCallback() {
    super.disconnectedCallback();
    this.#listening.abort();
    this.#resizes.disconnect();
  }

  /** @override */
  updated() {
    if (isLayoutSkipped(this.#canvas)) return;
    this.stage ??= new Stage(this.#canvas);
    this.stage.measure(this.locale);
    if (this.stage.isEmpty || !this.stage.context) return;
    this.stage.clear();
    this.draw(this.stage);
  }
}
