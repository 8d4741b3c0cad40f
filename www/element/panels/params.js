// A slider and a typed field for each row of a params table.

import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { gapInDegrees } from '../../core/format.js';
import { display } from '../../core/params.js';
import { textField } from '../../widgets/field.js';
import { slider, stretched } from '../../widgets/slider.js';
import { optionsOf, select, translatable } from '../../widgets/templates.js';
import { define } from '../../widgets/widget.js';
import { Panel } from '../panel.js';
import { WORDS } from '../words.js';

/** @import { NumberParam, Param, Slider } from '../../core/params.js' */

export class ParamsPanel extends Panel {
  /** @override */
  static show = 'params';

  /** @type {Map<string, Slider>} They never shrink, or the track would move under a finger. */
  #scales = new Map();

  /** @override */
  render() {
    const { entry, offer } = this.figure;
    const offered = entry.params.filter(({ key }) => offer.params.includes(key));
    if (offered.length === 0) return nothing;
    const rows = (/** @type {boolean} */ folded) =>
      repeat(
        offered.filter(({ key }) => offer.folded.includes(key) === folded),
        ({ key }) => key,
        (param) => this.#row(param),
      );
    const kept = this.figure.kept('params', { unfolded: false });
    const more = html`<details
      ?open=${kept.unfolded}
      @toggle=${(/** @type {{ target: HTMLDetailsElement }} */ e) => (kept.unfolded = e.target.open)}
    ><summary>${this.text(WORDS.more)}</summary>${rows(true)}</details>`;
    return html`<div class="params" part="params">${rows(false)}${offer.folded.length > 0 ? more : ''}</div>`;
  }

  /** @param {Param} param */
  #row(param) {
    const { key, label } = param;
    return html`<div class="param">
      <label id="${key}-label" for=${key}>${label ? translatable(this.text(label)) : key}</label>
      ${this.#control(param)}${this.#inDegrees(param)}${this.#presets(param)}
    </div>`;
  }

  /** @param {Param} param The readouts that it is compared with are in degrees. */
  #inDegrees(param) {
    if (!('range' in param) || param.unit !== 'rad') return nothing;
    return html`<small>≈ ${gapInDegrees(Number(this.figure.values[param.key]), this.locale)}</small>`;
  }

  /** @param {Param} param */
  #presets({ key, presets = [] }) {
    const { figure } = this;
    // One that is lit would give a hidden value away.
    const open = presets.filter(({ values }) => !figure.locks([key, ...Object.keys(values)]));
    if (open.length === 0) return nothing;
    const label = key in open[0].values ? `${key}-label` : nothing;
    return html`<div class="presets" role="group" aria-labelledby=${label}>${open.map(
      ({ label, values }) =>
        html`<button aria-pressed=${figure.has(values)} @click=${() => figure.change(values)}>${this.text(label)}</button>`,
    )}</div>`;
  }

  /**
   * A slider's ends move out to take in a typed value, so that a nudge does not jump back.
   * @param {NumberParam} param
   */
  #scaleOf({ key, range, slider }) {
    const value = Number(this.figure.values[key]);
    const scale = stretched(this.#scales.get(key) ?? /** @type {Slider} */ (slider), value, range);
    this.#scales.set(key, scale);
    return scale;
  }

  /** @param {Param} param */
  #control(param) {
    const { figure, locale } = this;
    const control = {
      name: param.key,
      value: figure.values[param.key],
      disabled: figure.locks([param.key]),
      commit: (/** @type {number | string} */ text) => figure.type(param, String(text)),
    };
    if ('choices' in param)
      return select({ ...control, options: optionsOf(param.choices, locale) });
    const field = { ...control, revision: figure.clearings };
    if (!('range' in param)) return textField(field, locale);
    const state = {
      value: Number(control.value),
      spoken: display(param, figure.values, locale),
      labelId: `${param.key}-label`,
      locked: control.disabled,
    };
    return html`${slider(this.#scaleOf(param), state, control.commit)}
      ${textField({ ...field, unit: param.unit ?? '' }, locale)}`;
  }
}

define('params', ParamsPanel);
