// The map's panels: buttons to pan and zoom, its colouring, and the picked start's time and twin.

import { css, html, nothing } from 'lit';
import { exact, seconds, withUnit } from '../../core/format.js';
import { icon } from '../../element/icons.js';
import { Panel } from '../../element/panel.js';
import { switchExperiment } from '../../element/panels/switch-experiment.js';
import { pendulumOf } from '../../runtime/islands.js';
import { define } from '../../widgets/widget.js';
import { mapOf, pickedStart } from './flip-map.js';
import { isParting } from './raster.js';
import { MOVES, viewportOf } from './viewport.js';
import { LEGENDS, MAP_WORDS as WORDS } from './words.js';

/** The usual longest wait for each colouring, in seconds. Twins take longer to part than to flip. */
const WAITS = { flip: 20, parting: 40 };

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
    const [happens, never] = isParting(values)
      ? [WORDS.parts, WORDS.neverParts]
      : [WORDS.flips, WORDS.neverFlips];
    const sentence =
      flip.time < Infinity
        ? this.text(happens, { start, time: seconds(flip.time, locale) })
        : this.text(never, { start, time: wait });
    return flip.doubtful ? `${sentence} ${this.text(WORDS.doubtful)}` : sentence;
  }

  #openInTwin() {
    const { values } = this.figure;
    const { a1, a2 } = pickedStart(values);
    const shared = { ...pendulumOf(values), ...(isParting(values) && { offset: values.offset }) };
    // With the picked start's integrator, it flips or parts at the time that the map gave.
    const start = { a1, a2, integrator: 'taylor' };
    switchExperiment(this.figure, 'twin', shared, start, WORDS.backToMap);
  }
}

/** Chooses what the map is coloured by. */
export class ColourPanel extends Panel {
  /** @override */
  static show = 'params';

  /** @override */
  render() {
    const { figure } = this;
    if (!figure.config.params.includes('colour')) return nothing;
    const button = (/** @type {keyof typeof WAITS} */ colour) =>
      html`<button aria-pressed=${figure.values.colour === colour} ?disabled=${!figure.allows({ colour })} @click=${() => this.#choose(colour)}>${this.text(LEGENDS[colour].choice)}</button>`;
    return html`<div class="joined" role="group" aria-label=${this.text(WORDS.colour)}>${button('flip')}${button('parting')}</div>`;
  }

  /** @param {keyof typeof WAITS} colour The wait goes with it, unless the reader has chosen one. */
  #choose(colour) {
    const { figure } = this;
    const isUsual = figure.values.until === WAITS[isParting(figure.values) ? 'parting' : 'flip'];
    figure.change(
      isUsual && !figure.locks(['until']) ? { colour, until: WAITS[colour] } : { colour },
    );
  }
}

define('map-colour', ColourPanel);
define('map-moves', MovesPanel);
define('map-pick', PickPanel);
