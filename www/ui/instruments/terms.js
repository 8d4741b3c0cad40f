// The variables of the equations' Rust function, for the pendulum on the stage.

import { html } from 'lit';
import { fixed } from '../../core/format.js';
import { terms } from '../readouts.js';

/** As the code names them, in the order of `Simulation.terms`. */
// biome-ignore format: a table
const NAMES = [
  'sin1', 'omega1', 'f1',
  'sin2', 'omega2', 'f2',
  'sin_delta', 'cos_delta', 'd',
  'alpha[0]', 'alpha[1]',
];

/**
 * @param {import('./parts.js').Bench} bench
 * @returns {import('./instruments.js').Instrument}
 */
export const termsInstrument = ({ figure }) => ({
  render(locale) {
    const values = figure.player.run.simulation.terms();
    return html`<dl class="readouts" translate="no">
      ${terms(NAMES.map((name, i) => [name, fixed(values[i], 3, locale)]))}
    </dl>`;
  },
});
