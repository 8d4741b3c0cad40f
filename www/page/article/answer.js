// Unfolds a prediction's answer once its figure has shown it.

import { nothing } from 'lit';
import { readLink } from '../../core/link.js';
import { readParams } from '../../core/params.js';
import { Panel } from '../../element/panel.js';
import { define } from '../../widgets/widget.js';

export class Answer extends Panel {
  /** @override */
  ticks = true;
  #hasUnfolded = false;

  /** @override */
  render() {
    return nothing;
  }

  /** @override */
  async updated() {
    const { element } = this.figure;
    const answer = document.querySelector(`.answer[data-of="${element.id}"]`);
    if (this.#hasUnfolded || !(answer instanceof HTMLDetailsElement) || answer.open) return;
    // By then, the stage says whether it is still working on its picture.
    await element.updateComplete;
    if (this.#hasShown(answer)) answer.open = this.#hasUnfolded = true;
  }

  /** @param {HTMLElement} answer */
  #hasShown({ parentElement, dataset }) {
    const { element, entry, run, started, active, seeking } = this.figure;
    if (!started || !active || seeking || run.time < Number(dataset.at)) return false;
    const asked = parentElement?.querySelector('.predict button')?.getAttribute('data-params');
    const { values } = readParams(entry.params, readLink(asked ?? '').entries);
    return this.figure.hasValues(values) && !element.renderRoot.querySelector('[aria-busy=true]');
  }
}

define('answer', Answer);
