// The map's panels: buttons to pan and zoom, and the picked start's flip time and twin button.

import { css, html } from 'lit';
import { exact, seconds, withUnit } from '../../core/format.js';
import { writeQuery } from '../../core/link.js';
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
    const { values, settings, config } = this.figure;
    const { a1, a2, ...pendulum } = pickedStart(values);
    // The map's locks and `show` carry over where they mean the same for the twin. Locks on the
    // angles do not, since the map's are its centre. The panels that the map lacks are added.
    const lock = config.locked.filter((key) => key in pendulum).join() || null;
    const show =
      settings.show &&
      [...settings.show, 'transport', 'readouts', 'plots', 'lyapunov', 'horizon'].join();
    // The twin uses the picked start's integrator, so that it flips at the time that the map gave.
    const params = writeQuery({ a1, a2, ...pendulum, integrator: 'taylor' });
    switchExperiment(this.figure, { experiment: 'twin', params, show, lock }, WORDS.backToMap);
  }
}

define('map-moves', MovesPanel);
define('map-pick', PickPanel);
