// What is shown over the stage: two buttons, the performance overlay, and any problem.

import { html } from 'lit';
import { fixed, whole, withUnit } from '../../core/format.js';
import { definitions, notice } from '../../widgets/templates.js';
import { define } from '../../widgets/widget.js';
import { ICONS } from '../icons.js';
import { Panel } from '../panel.js';
import { WORDS } from '../words.js';

class StatusPanel extends Panel {
  /** @override */
  static properties = { problem: { attribute: false }, open: { state: true } };

  constructor() {
    super();
    /**
     * Why the background could not be computed.
     * @type {import('../../core/problems.js').Problem | undefined}
     */
    this.problem = undefined;
    this.open = false;
  }

  /** @override */
  willUpdate() {
    if (this.figure.config.hide.includes('overlay')) this.open = false;
    this.ticks = this.open || !!this.figure.entry.view.warning;
  }

  /** @override */
  render() {
    const { figure, locale } = this;
    const { slowedTo } = figure.performance;
    const warning =
      figure.started && figure.config.showsWarnings && figure.entry.view.warning?.(figure);
    const [save, measure] = [this.text(WORDS.saveStage), this.text(WORDS.performance)];
    return html`<button
        class="corner camera"
        aria-label=${save}
        title=${save}
        ?hidden=${!figure.config.show.includes('export')}
        @click=${figure.ifValid(() => this.#savePicture())}
      >${ICONS.camera}</button>
      <button
        class="corner pulse-button"
        aria-label=${measure}
        title=${measure}
        aria-expanded=${this.open}
        ?hidden=${figure.config.hide.includes('overlay')}
        @click=${() => (this.open = !this.open)}
      >${ICONS.pulse}</button>
      ${this.open ? this.#overlay() : ''}
      ${slowedTo === undefined ? '' : html`<p class="slowed">${this.text(WORDS.slowed, { speed: `${fixed(slowedTo, 2, locale)}×` })}</p>`}
      ${notice(figure.run.failure ?? figure.tapProblem ?? this.problem ?? warning, locale)}`;
  }

  #savePicture() {
    const exporter = this.figure.element.renderRoot.querySelector('pendulum-lab-stage-export');
    /** @type {import('./picture.js').StageExport} */ (exporter).ask();
  }

  /** A value that has not been measured yet is shown as a dash. */
  #overlay() {
    const { performance, started, run, locale } = this.figure;
    const { framesPerSecond = NaN, frameMs = NaN } = performance;
    const { stepsPerSecond = NaN, stepMicroseconds = NaN } = performance;
    return html`<dl class="overlay">
      ${definitions([
        [this.text(WORDS.framesPerSecond), whole(framesPerSecond)],
        [this.text(WORDS.frameTime), withUnit(fixed(frameMs, 2, locale), 'ms')],
        [this.text(WORDS.stepsPerSecond), whole(stepsPerSecond)],
        [this.text(WORDS.stepTime), withUnit(fixed(stepMicroseconds, 2, locale), 'µs')],
        [this.text(WORDS.bodies), whole(started ? run.pendulums : 0)],
      ])}
    </dl>`;
  }
}

define('status', StatusPanel);
