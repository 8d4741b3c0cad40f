// The element's template, which arranges a figure's panels.

import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { translate } from '../core/language.js';
import { notice, translatable } from '../widgets/templates.js';
import { panelsOf } from './panel.js';
import './panels/picture.js';
import './panels/stage.js';
import './panels/switch-experiment.js';

/** @import { Problem } from '../core/problems.js' */
/** @import { Figure } from './figure.js' */

/**
 * @param {Figure} figure
 * @param {Problem} [startupProblem] Why WebAssembly could not start.
 */
export function layout(figure, startupProblem) {
  const { entry, config, locale, environment, settings } = figure;
  // A compact figure waits for WebAssembly, so that its controls appear together and do not shift.
  if (config.compact && !figure.hasWasm && !startupProblem) return html`<slot></slot>`;
  // A page translator replaces the text nodes that Lit updates, so only `translatable` text is open
  // to it.
  return html`<div class="outer"><div class="container"><figure
      part="figure"
      class="${environment.theme(settings)} ${config.compact ? 'compact' : ''} ${entry.view.picture ? 'chart' : ''}"
      translate="no"
      lang=${locale.language}
      data-experiment=${entry.id}
      @keydown=${keepKey}
    >
      <div class="columns">${startupProblem ? still(startupProblem, figure) : columns(figure)}</div>
      <figcaption part="caption" ?hidden=${config.hide.includes('caption')}>
        <b>${translatable(`${translate(config.name, locale)}.`)}</b>
        ${translatable(translate(config.note, locale))}
      </figcaption>
    </figure></div></div><slot part="printed" hidden></slot>`;
}

/** @param {Figure} figure */
function columns({ entry, config, problems, locale }) {
  const panels = html`<pendulum-lab-back-button></pendulum-lab-back-button><pendulum-lab-stage-export></pendulum-lab-stage-export>${panelsOf(config.panels)}`;
  return html`${keyed(entry, html`<pendulum-lab-stage></pendulum-lab-stage>`)}
    <div class="side">
      <div class="controls" part="controls">
        ${[...problems.values()].flat().map((each) => notice(each, locale))}${keyed(entry, panels)}
      </div>
    </div>`;
}

/**
 * What is shown without WebAssembly: the element's children or else a drawing, and the reason.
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
 * Stops keys meant for a control from reaching the host page. The shadow root hides from the host
 * that a control has the focus, so it would treat them as its own shortcuts.
 * @param {KeyboardEvent & { target: Element }} event
 */
function keepKey(event) {
  if (event.ctrlKey || event.metaKey || event.key === 'Tab') return;
  const presses = event.key === ' ' || event.key === 'Enter';
  if (presses || event.target.closest('input, select, dialog')) event.stopPropagation();
}
