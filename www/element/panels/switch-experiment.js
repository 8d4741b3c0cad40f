// Lets one experiment open another in the same figure, with a button that leads back.

import { html, nothing } from 'lit';
import { linkedValues, writeAttributes, writeQuery } from '../../core/link.js';
import { defaults } from '../../core/params.js';
import { entryOf } from '../../core/settings.js';
import { define } from '../../widgets/widget.js';
import { setAttributes } from '../attributes.js';
import { Panel } from '../panel.js';

/** @import { Text } from '../../core/language.js' */
/** @import { Values } from '../../core/params.js' */
/** @import { Figure } from '../figure.js' */
/** @import { Attributes } from '../attributes.js' */
/** @typedef {{ from: Attributes, to: string, label: Text, earlier?: Visit | false }} Visit */

/** @param {Figure} figure */
const keptOf = (figure) => figure.kept('visit', { visit: /** @type {Visit | false} */ (false) });

/**
 * The other experiment keeps what this one locks, hides and withholds.
 * @param {Figure} figure
 * @param {string} id The other experiment's.
 * @param {Values} shared The values that mean the same in both. Their locks carry over.
 * @param {Values} own
 * @param {Text} label The text of the button that leads back.
 */
export function switchExperiment(figure, id, shared, own, label) {
  const attributes = attributesFor(figure, id, shared, own);
  const now = Object.fromEntries(writeAttributes(figure.settings, figure.run));
  const from = Object.fromEntries(Object.keys(attributes).map((name) => [name, now[name] ?? null]));
  const earlier = keptOf(figure).visit;
  switchTo(figure, attributes);
  keptOf(figure).visit = { from, to: id, label, earlier };
}

/** @type {(figure: Figure, id: string, shared: Values, own: Values) => Attributes} */
function attributesFor({ settings, config, lab }, id, shared, own) {
  const entry = entryOf(lab.experiments, id);
  const { showGroups = {}, hideable = {} } = entry.view;
  const usual = defaults(entry.params);
  const lock = config.locked.filter((key) => key in shared && key in usual && !(key in own));
  // Whoever set this figure's `show` had no say about the other experiment's own panels.
  const ownPanels = ['transport', 'readouts', ...Object.keys(showGroups)];
  const revealing = Object.keys(hideable).filter((part) => hideable[part].revealsParams);
  const hide = [...settings.hide, ...(config.hiddenParams.length > 0 ? revealing : [])];
  return {
    experiment: id,
    params: writeQuery(linkedValues({ entry, values: { ...usual, ...shared, ...own } }, hide)),
    show: settings.show && [...settings.show, ...ownPanels].join(),
    lock: lock.join() || null,
    hide: hide.join() || null,
    runto: null,
    loop: null,
  };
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
    while (kept.visit && kept.visit.to !== this.figure.entry.id)
      kept.visit = kept.visit.earlier ?? false;
  }

  /** @override */
  render() {
    const { visit } = keptOf(this.figure);
    if (!visit) return nothing;
    return html`<div class="row"><button @click=${() => switchTo(this.figure, visit.from)}>${this.text(visit.label)}</button></div>`;
  }
}

define('back-button', BackButton);
