// Says when friction has made the run take shorter steps than the time step's field gives.

import { css, html, nothing } from 'lit';
import { exact, withUnit } from '../../core/format.js';
import { Panel } from '../../element/panel.js';
import { twinStep } from '../../runtime/wasm.js';
import { define } from '../../widgets/widget.js';
import { TWIN_WORDS as WORDS } from './words.js';

export class StepNote extends Panel {
  /** @override */
  static styles = css`
    .step-note {
      color: var(--muted);
      font-size: var(--smallest);
    }
  `;

  /** @override */
  render() {
    const { started, values, config, locale } = this.figure;
    if (!started || values.integrator === 'taylor') return nothing;
    const step = twinStep(values);
    if (step >= Number(values.dt)) return nothing;
    // The step follows from the masses, lengths and friction, so it could reveal a hidden one.
    const words = config.hiddenParams.length > 0 ? WORDS.shorterStep : WORDS.shorterStepOf;
    const time = withUnit(exact(Number(step.toPrecision(3)), locale), 's');
    return html`<p class="step-note">${this.text(words, { time })}</p>`;
  }
}

define('step-note', StepNote);
