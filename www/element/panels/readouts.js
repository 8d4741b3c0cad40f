// Shows a run's state as numbers. Each experiment gets the rows that its state has.

import { html, nothing } from 'lit';
import { fixed, gapInDegrees, NOTHING, scientific, seconds, withUnit } from '../../core/format.js';
import { inEveryLanguage } from '../../core/language.js';
import { bearing } from '../../core/units.js';
import { definitions } from '../../widgets/templates.js';
import { define } from '../../widgets/widget.js';
import { Panel } from '../panel.js';
import { WORDS } from '../words.js';

/** @import { Locale, Text } from '../../core/language.js' */
/** @typedef {(value: number, locale: Locale) => string} Format */

/** @type {Format} */
const angle = (theta, locale) => `${fixed(bearing(theta), 1, locale)}°`;

/** @type {Format} */
const share = (drift, locale) =>
  Math.abs(drift) >= 1e-3
    ? withUnit(fixed(100 * drift, 1, locale), '%')
    : scientific(drift, locale);

/** @type {[key: keyof import('../../public.js').LabState, label: Text, format: Format][]} */
const ROWS = [
  ['t', WORDS.time, seconds],
  ['theta1', inEveryLanguage('θ₁'), angle],
  ['theta2', inEveryLanguage('θ₂'), angle],
  ['gap', WORDS.gap, gapInDegrees],
  ['partedAt', WORDS.partedAt, seconds],
  ['drift', WORDS.drift, share],
];

export class Readouts extends Panel {
  /** @override */
  static show = 'readouts';

  /** @override */
  ticks = true;

  /** @override */
  render() {
    const { started, config, run, locale } = this.figure;
    if (!started) return nothing;
    const { state } = run;
    const rows = ROWS.filter(
      ([key]) =>
        key in state && !config.hide.includes(key) && (config.readouts?.includes(key) ?? true),
    );
    return html`<dl class="readouts" part="readouts">${definitions(
      rows.map(([key, label, format]) => {
        const value = state[key];
        return [this.text(label), typeof value === 'number' ? format(value, locale) : NOTHING];
      }),
    )}</dl>`;
  }
}

define('readouts', Readouts);
