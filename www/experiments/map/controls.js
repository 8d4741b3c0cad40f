// The map's panels: buttons to pan and zoom, and the picked start's flip time and twin button.

import { css, html } from 'lit';
import { exact, seconds, withUnit } from '../../core/format.js';
import { linkedValues, writeQuery } from '../../core/link.js';
import { defaults } from '../../core/params.js';
import { entryOf } from '../../core/settings.js';
import { icon } from '../../element/icons.js';
import { Panel } from '../../element/panel.js';
import { switchExperiment } from '../../element/panels/switch-experiment.js';
import { define } from '../../widgets/widget.js';
import { mapOf, pickedStart } from './flip-map.js';
import { MOVES, viewportOf } from './viewport.js';
import { MAP_WORDS as WORDS } from './words.js';

export class MovesPanel extends Panel {
  /** @override */
  static styles = css`
    figure[data-experiment="map"] {
      --min-stage: calc(240px + 122em / 14);
      --default-stage: min(100cqw + 68px, 50svh);
    }
    @container (min-width: 38.75em) {
      figure[data-experiment="map"] {
        --default-stage: min(580px, 100cqw - var(--side-width) + 68px, 82svh);
      }
    }
    [data-experiment="map"] .stage canvas {
      outline-offset: -3px;
      cursor: crosshair;
    }
    /* The hints share one cell, as tall as the tallest, so that none covers the buttons above. */
    [data-experiment="map"] .hint:not([hidden]) {
      display: grid;
    }
    figure[data-experiment="map"] .scene .hint > span[class] {
      grid-area: 1 / 1;
      position: static;
      min-height: 0;
    }
    [data-experiment="map"] .scene:not(:has(.stage :focus-visible)) .for-keys {
      display: block;
      visibility: hidden;
    }
    .moves {
      display: flex;
      gap: 2px;
      justify-content: center;
    }
    .moves button {
      min-width: 40px;
      height: 36px;
      border-color: transparent;
    }
    .moves :disabled {
      opacity: 0.4;
    }
    .pick p {
      flex: 1;
      min-width: 0;
      font-size: var(--small);
    }
    .pick button:disabled {
      opacity: 0.45;
    }
  `;

  /** @override */
  render() {
    const { figure } = this;
    return html`<div class="moves">${MOVES.map(
      ({ path, name, to }) => html`<button
        aria-label=${this.text(name)}
        title=${this.text(name)}
        ?disabled=${!figure.allows(to(viewportOf(figure)))}
        @click=${() => figure.change(to(viewportOf(figure)))}
      >${icon(path)}</button>`,
    )}</div>`;
  }
}

export class PickPanel extends Panel {
  /** @override */
  render() {
    const { pick } = this.figure.values;
    return html`<div class="row pick">
      <p role="status">${pick ? this.#flipSentence() : this.text(WORDS.noPick)}</p>
      <button ?disabled=${!pick} @click=${this.#openInTwin}>${this.text(WORDS.openInTwin)}</button>
    </div>`;
  }

  #flipSentence() {
    const { values, locale, started } = this.figure;
    const flip = started && mapOf(this.figure).flip;
    if (!flip) return '';
    const { a1, a2 } = pickedStart(values);
    const angle = (/** @type {number} */ value) =>
      withUnit(exact(value, locale).replace(/^-/, '−'), '°');
    const start = `θ₁\u00a0=\u00a0${angle(a1)}, θ₂\u00a0=\u00a0${angle(a2)}`;
    const wait = withUnit(exact(Number(values.until), locale), 's');
    const sentence =
      flip.time < Infinity
        ? this.text(WORDS.flips, { start, time: seconds(flip.time, locale) })
        : this.text(WORDS.neverFlips, { start, time: wait });
    return flip.doubtful ? `${sentence} ${this.text(WORDS.doubtful)}` : sentence;
  }

  #openInTwin() {
    switchExperiment(this.figure, twinAttributes(this.figure), WORDS.backToMap);
  }
}

/**
 * The attributes of a twin at the picked start, which keeps what the map locks, hides and withholds.
 * @param {import('../../element/figure.js').Figure} figure
 */
function twinAttributes({ values, settings, config, lab }) {
  const entry = entryOf(lab.experiments, 'twin');
  const { showGroups = {}, hideable = {} } = entry.view;
  const { a1, a2, ...pendulum } = pickedStart(values);
  // The map's own angles are its centre, so a lock on them does not carry over.
  const lock = config.locked.filter((key) => key in pendulum);
  // Whoever set the map's `show` had no say about the twin's own panels.
  const ownPanels = ['transport', 'readouts', ...Object.keys(showGroups)];
  const revealing = Object.keys(hideable).filter((part) => hideable[part].revealsParams);
  const hide = [...settings.hide, ...(config.hiddenParams.length > 0 ? revealing : [])];
  // With the picked start's integrator, it flips at the time that the map gave.
  const start = { ...defaults(entry.params), ...pendulum, a1, a2, integrator: 'taylor' };
  return {
    experiment: entry.id,
    params: writeQuery(linkedValues({ entry, values: start }, hide)),
    show: settings.show && [...settings.show, ...ownPanels].join(),
    lock: lock.join() || null,
    hide: hide.join() || null,
    runto: null,
  };
}

define('map-moves', MovesPanel);
define('map-pick', PickPanel);
