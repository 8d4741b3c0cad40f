// The panel that describes the chosen start, and opens it in `twin` or its energy in `section`.

import { css, html, nothing } from 'lit';
import { fixed, withUnit } from '../../core/format.js';
import { Panel } from '../../element/panel.js';
import { switchExperiment } from '../../element/panels/switch-experiment.js';
import { pendulumOf } from '../../runtime/islands.js';
import { define } from '../../widgets/widget.js';
import { chosenPoint, firstChaos, onsetOf, startAt, valuesChoosing } from './choice.js';
import { RELEASE_NAMES, ONSET_WORDS as WORDS } from './words.js';

export class ChoicePanel extends Panel {
  /** @override */
  static styles = css`
    figure[data-experiment="onset"] {
      --min-stage: calc(430em / 14);
    }
    [data-experiment="onset"] .stage canvas {
      outline-offset: -3px;
      cursor: pointer;
    }
  `;

  /** @override */
  render() {
    const { figure } = this;
    if (!figure.started) return nothing;
    return html`<p class="unseen" role="status">${this.#summary()}</p>
      <p class="finding" role="status">${this.#description()}</p>
      <div class="row actions">
        <button @click=${figure.ifValid(() => this.#openInTwin())}>${this.text(WORDS.openInTwin)}</button>
        <button @click=${figure.ifValid(() => this.#openSection())}>${this.text(WORDS.openSection)}</button>
      </div>`;
  }

  get #point() {
    return chosenPoint(onsetOf(this.figure), this.figure.values);
  }

  #description() {
    const [{ row, index }, { locale, config }] = [this.#point, this.figure];
    const { id, sweep } = onsetOf(this.figure).releases[row];
    const [a1, a2] = [sweep.a1, sweep.a2].map((angles) => `${fixed(angles[index], 1, locale)}°`);
    const verdict = sweep.verdict[index];
    const exponent = [sweep.exponent, sweep.uncertainty].map((each) =>
      fixed(each[index], 3, locale),
    );
    const start = this.text(WORDS.start, {
      release: this.text(RELEASE_NAMES[id]),
      energy: fixed(sweep.energy[index], 2, locale),
    });
    const angles = config.hide.includes('numbers')
      ? ''
      : ` (θ₁\u00a0=\u00a0${a1}, θ₂\u00a0=\u00a0${a2})`;
    const result = verdict
      ? `${this.text(WORDS[verdict])}, λ\u00a0=\u00a0${withUnit(exponent.join('\u00a0±\u00a0'), '1/s')}`
      : this.text(WORDS.notYet);
    return `${start}${angles}: ${result}.`;
  }

  /** What the chart shows, for a screen reader, once it is finished. */
  #summary() {
    const [{ releases, bifurcations, isFinished }, { locale }] = [onsetOf(this.figure), this];
    if (!isFinished) return '';
    const rows = releases.map(({ id, sweep }) => {
      const energy = firstChaos(sweep);
      const words = energy === undefined ? WORDS.noChaos : WORDS.chaosFrom;
      return `${this.text(RELEASE_NAMES[id])}: ${this.text(words, { energy: fixed(energy ?? 0, 2, locale) })}.`;
    });
    const modes = /** @type {const} */ (['fast', 'slow']).map((mode) => {
      const energy = bifurcations[mode]?.[0];
      return this.text(energy === undefined ? WORDS.modeHolds : WORDS.modeTurns, {
        mode: this.text(WORDS[`${mode}Mode`]),
        energy: fixed(energy ?? 0, 2, locale),
      });
    });
    return [...rows, ...modes].join(' ');
  }

  #openInTwin() {
    const { figure } = this;
    const { a1, a2 } = startAt(onsetOf(figure), this.#point);
    const start = { a1, a2, integrator: 'taylor' };
    switchExperiment(figure, 'twin', pendulumOf(figure.values), start, WORDS.back);
  }

  #openSection() {
    const { figure } = this;
    const { energy } = valuesChoosing(onsetOf(figure), this.#point);
    switchExperiment(figure, 'section', pendulumOf(figure.values), { energy }, WORDS.back);
  }
}

define('onset-choice', ChoicePanel);
