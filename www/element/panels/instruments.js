// A row of buttons, each of which unfolds an instrument. A folded instrument is not in the DOM.

import { html, nothing } from 'lit';
import { define } from '../../widgets/widget.js';
import { Panel, panelsOf } from '../panel.js';
import { WORDS } from '../words.js';

/** @param {import('../figure.js').Figure} figure */
export const keptOpen = (figure) => figure.kept('open', { open: figure.settings.open.split(',') });

export class InstrumentsPanel extends Panel {
  get #kept() {
    return keptOpen(this.figure);
  }

  /** @override */
  render() {
    const { instruments, compact } = this.figure.config;
    if (instruments.length === 0) return nothing;
    const isOpen = (/** @type {typeof Panel} */ { id }) => compact || this.#kept.open.includes(id);
    const nameOf = (/** @type {typeof Panel} */ { label }) => label && this.text(label);
    const chips = html`<div class="chips" role="group" aria-label=${this.text(WORDS.instruments)}>
      ${instruments.map((kind) => html`<button aria-expanded=${isOpen(kind)} @click=${() => this.#toggle(kind.id)}>${nameOf(kind)}</button>`)}
    </div>`;
    /** @type {(panel: unknown, kind: typeof Panel) => unknown} */
    const framed = (
      panel,
      kind,
    ) => html`<div class="instrument" part=${kind.id} role="group" aria-labelledby="${kind.id}-heading">
        <b id="${kind.id}-heading">${nameOf(kind)}</b>${panel}
      </div>`;
    const unfolded = panelsOf(this.figure.started ? instruments.filter(isOpen) : [], framed);
    return html`${compact ? '' : chips}${unfolded}`;
  }

  /** @param {string} id */
  #toggle(id) {
    const { open } = this.#kept;
    this.#kept.open = open.includes(id) ? open.filter((each) => each !== id) : [...open, id];
    this.reveal(`.instrument[part=${id}]`);
  }
}

define('instruments', InstrumentsPanel);
