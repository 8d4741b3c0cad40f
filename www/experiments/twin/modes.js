// The Modes instrument: the two normal modes, and a button to start each.

import { html } from 'lit';
import { fixed } from '../../core/format.js';
import { Panel } from '../../element/panel.js';
import { normalModes } from '../../runtime/wasm.js';
import { define } from '../../widgets/widget.js';
import { hasFriction, START_KEYS } from './handle.js';
import { TWIN_WORDS as WORDS } from './words.js';

/** The amplitude of the rod that swings further: small enough to be linear, large enough to see. */
const AMPLITUDE_DEGREES = 5;

export class ModesPanel extends Panel {
  /** @override */
  static id = 'modes';
  /** @override */
  static show = 'plots';
  /** @override */
  static label = WORDS.modes;

  /** @override */
  render() {
    const rows = normalModes(this.figure.values).map(({ omega, shape }, i) => {
      const name = this.text(i === 0 ? WORDS.inPhase : WORDS.antiphase);
      const numbers = [omega, (2 * Math.PI) / omega, shape];
      return html`<tr>
        <th><button ?disabled=${this.figure.locks(START_KEYS) || omega === 0} title=${this.text(WORDS.startMode)} @click=${this.figure.ifValid(() => this.#start(shape))}>${name}</button></th>
        ${numbers.map((number) => html`<td>${fixed(number, 3, this.locale)}</td>`)}
      </tr>`;
    });
    return html`<p>${this.text(WORDS.modesNote)} ${hasFriction(this.figure.values) ? this.text(WORDS.modesLossless) : ''}</p>
      <table>
        <tr><th>${this.text(WORDS.startMode)}</th><th>ω (rad/s)</th><th>${this.text(WORDS.period)} (s)</th><th>θ₂/θ₁</th></tr>
        ${rows}
      </table>`;
  }

  /** @param {number} shape */
  #start(shape) {
    const a1 = Number((AMPLITUDE_DEGREES / Math.max(1, Math.abs(shape))).toPrecision(1));
    this.figure.change({ a1, a2: Number((a1 * shape).toPrecision(6)), w1: 0, w2: 0 });
    this.figure.element.reset();
    this.figure.element.play();
  }
}

define('modes', ModesPanel);
