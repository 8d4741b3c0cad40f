// The buttons that move the view, and the picked start: when it flips, and its way to a twin.

import { css, html } from 'lit';
import { exact, seconds, withUnit } from '../../core/format.js';
import { writeQuery } from '../../core/link.js';
import { icon } from '../../element/icons.js';
import { Panel } from '../../element/panel.js';
import { visit } from '../../element/panels/way-back.js';
import { define } from '../../widgets/widget.js';
import { mapOf, pickedStart } from './flip-map.js';
import { MOVES, viewportOf } from './viewport.js';
import { MAP_WORDS as WORDS } from './words.js';

export class MovesPanel extends Panel {
  /** @override */
  static styles = css`
    figure[data-experiment="map"] {
      --least-stage: calc(240px + 122em / 14);
      --usual-stage: min(100cqw + 68px, 50svh);
    }
    @container (min-width: 38.75em) {
      figure[data-experiment="map"] {
        --usual-stage: min(580px, 100cqw - var(--side-width) + 68px, 82svh);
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
      <p role="status">${pick ? this.#fate() : this.text(WORDS.noPick)}</p>
      <button ?disabled=${!pick} @click=${this.#openInTwin}>${this.text(WORDS.openInTwin)}</button>
    </div>`;
  }

  #fate() {
    const { values, locale, started } = this.figure;
    const flip = started && mapOf(this.figure).flip;
    if (!flip) return '';
    const { a1, a2 } = pickedStart(values);
    const angle = (/** @type {number} */ value) =>
      withUnit(exact(value, locale).replace(/^-/, '−'), '°');
    const start = `θ₁\u00a0=\u00a0${angle(a1)}, θ₂\u00a0=\u00a0${angle(a2)}`;
    const wait = withUnit(exact(Number(values.until), locale), 's');
    const fate =
      flip.time < Infinity
        ? this.text(WORDS.flips, { start, time: seconds(flip.time, locale) })
        : this.text(WORDS.neverFlips, { start, time: wait });
    return flip.doubtful ? `${fate} ${this.text(WORDS.doubtful)}` : fate;
  }

  #openInTwin() {
    const { values, settings, offer } = this.figure;
    const { a1, a2, ...pendulum } = pickedStart(values);
    // What a teacher chose for the map still holds where it means the same. Its `a1` is the
    // centre of the view, and it has none of these panels to leave out.
    const lock = offer.locked.filter((key) => key in pendulum).join() || null;
    const show =
      settings.show &&
      [...settings.show, 'transport', 'readouts', 'plots', 'lyapunov', 'horizon'].join();
    // By the same method as the picked start, so that it flips when the map said.
    const params = writeQuery({ a1, a2, ...pendulum, integrator: 'taylor' });
    visit(this.figure, { experiment: 'twin', params, show, lock }, WORDS.backToMap);
  }
}

define('map-moves', MovesPanel);
define('map-pick', PickPanel);
