// Lets one experiment open another in the same figure, with a button that leads back.

import { html, nothing } from 'lit';
import { writeAttributes } from '../../core/link.js';
import { define } from '../../widgets/widget.js';
import { setAttributes } from '../attributes.js';
import { Panel } from '../panel.js';

/** @import { Text } from '../../core/language.js' */
/** @import { Figure } from '../figure.js' */
/** @import { Attributes } from '../attributes.js' */
/** @typedef {{ from: Attributes, to: string | null, label: Text }} Visit */

/** @param {Figure} figure */
const keptOf = (figure) => figure.kept('visit', { visit: /** @type {Visit | false} */ (false) });

/**
 * @param {Figure} figure
 * @param {Attributes} attributes
 * @param {Text} label The text of the button that leads back.
 */
export function switchExperiment(figure, attributes, label) {
  const now = Object.fromEntries(writeAttributes(figure.settings, figure.run));
  const from = Object.fromEntries(Object.keys(attributes).map((name) => [name, now[name] ?? null]));
  switchTo(figure, attributes);
  keptOf(figure).visit = { from, to: attributes.experiment, label };
}

/** @type {(figure: Figure, attributes: Attributes) => Promise<void>} */
async function switchTo({ element }, attributes) {
  setAttributes(element, attributes);
  element.play();
  await element.updateComplete;
  /** @type {HTMLElement | null} */ (element.renderRoot.querySelector('.controls button'))?.focus();
}

class BackButton extends Panel {
  /** @override */
  willUpdate() {
    const kept = keptOf(this.figure);
    if (kept.visit && kept.visit.to !== this.figure.entry.id) kept.visit = false;
  }

  /** @override */
  render() {
    const { visit } = keptOf(this.figure);
    if (!visit) return nothing;
    return html`<div class="row"><button @click=${() => switchTo(this.figure, visit.from)}>${this.text(visit.label)}</button></div>`;
  }
}

define('back-button', BackButton);
