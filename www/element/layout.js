// Puts a figure's panels together.

import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { translate } from '../core/language.js';
import { notice, translatable } from '../widgets/templates.js';
import { panelsOf } from './panel.js';
import './panels/picture.js';
import './panels/stage.js';
import './panels/way-back.js';

/** @import { Problem } from '../core/problems.js' */
/** @import { Figure } from './figure.js' */

/**
 * @param {Figure} figure
 * @param {Problem} [breakdown] Why nothing can run here.
 */
export function layout(figure, breakdown) {
  const { entry, offer, locale, environment, settings } = figure;
  // Its controls come all at once, so that none is pushed down by another.
  if (offer.compact && !figure.started && !breakdown) return html`<slot></slot>`;
  // A page translator swaps the text nodes that Lit updates, so it gets only what is `translatable`.
  return html`<div class="outer"><div class="container"><figure
      part="figure"
      class="${environment.theme(settings)} ${offer.compact ? 'compact' : ''} ${entry.view.picture ? 'chart' : ''}"
      translate="no"
      lang=${locale.language}
      data-experiment=${entry.id}
      @keydown=${keepKey}
    >
      <div class="columns">${breakdown ? still(breakdown, figure) : columns(figure)}</div>
      <figcaption part="caption" ?hidden=${offer.hide.includes('caption')}>
        <b>${translatable(`${translate(offer.name, locale)}.`)}</b>
        ${translatable(translate(offer.note, locale))}
      </figcaption>
    </figure></div></div><slot part="printed" hidden></slot>`;
}

/** @param {Figure} figure */
function columns({ entry, offer, problems, locale }) {
  const panels = html`<pendulum-lab-way-back></pendulum-lab-way-back><pendulum-lab-stage-export></pendulum-lab-stage-export>${panelsOf(offer.panels)}`;
  return html`${keyed(entry, html`<pendulum-lab-stage></pendulum-lab-stage>`)}
    <div class="side">
      <div class="controls" part="controls">
        ${[...problems.values()].flat().map((each) => notice(each, locale))}${keyed(entry, panels)}
      </div>
    </div>`;
}

/**
 * The element's children, or else a drawing, and the reason.
 * @param {Problem} reason
 * @param {Figure} figure
 */
const still = (reason, { locale }) =>
  html`<div class="still">
    <slot>
      <svg class="sketch" viewBox="-100 -50 200 110" aria-hidden="true">
        <path d="M0 0 43-25 29 13" /><circle cx="43" cy="-25" r="3" /><circle cx="29" cy="13" r="3" />
      </svg>
    </slot>
    ${notice(reason, locale)}
  </div>`;

/**
 * A host page cannot see through the shadow root that a control has the focus, and
 * would take these keys as its own shortcuts too.
 * @param {KeyboardEvent & { target: Element }} event
 */
function keepKey(event) {
  if (event.ctrlKey || event.metaKey || event.key === 'Tab') return;
  const presses = event.key === ' ' || event.key === 'Enter';
  if (presses || event.target.closest('input, select, dialog')) event.stopPropagation();
}
