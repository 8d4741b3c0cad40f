// The controls for an experiment's parameters: sliders, fields, menus and presets.

import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { gapInDegrees } from '../../core/format.js';
import { applying, display } from '../../core/params.js';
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

  /** @type {Map<string, Slider>} They only grow, so that a slider never shifts under a finger. */
  #scales = new Map();

  /** @override */
  render() {
    const { entry, values, config } = this.figure;
    const included = applying(entry.params, values).filter(({ key }) =>
      config.params.includes(key),
    );
    if (included.length === 0) return nothing;
    const rows = (/** @type {boolean} */ folded) =>
      repeat(
        included.filter(({ key }) => config.folded.includes(key) === folded),
        ({ key }) => key,
        (param) => this.#row(param),
      );
    const kept = this.figure.kept('params', { unfolded: false });
    const more = html`<details
      ?open=${kept.unfolded}
      @toggle=${(/** @type {{ target: HTMLDetailsElement }} */ e) => (kept.unfolded = e.target.open)}
    ><summary>${this.text(WORDS.more)}</summary>${rows(true)}</details>`;
    return html`<div class="params" part="params">${rows(false)}${config.folded.length > 0 ? more : ''}</div>`;
  }

  /** @param {Param} param */
  #row(param) {
    const { key, label } = param;
    return html`<div class="param">
      <label id="${key}-label" for=${key}>${label ? translatable(this.text(label)) : key}</label>
      ${this.#control(param)}${this.#inDegrees(param)}${this.#presets(param)}
    </div>`;
  }

  /** @param {Param} param An angle in radians is also shown in degrees, as the readouts are. */
  #inDegrees(param) {
    if (!('range' in param) || param.unit !== 'rad') return nothing;
    return html`<small>≈ ${gapInDegrees(Number(this.figure.values[param.key]), this.locale)}</small>`;
  }

  /** @param {Param} param */
  #presets({ key, presets = [] }) {
    const { figure } = this;
    // A preset is left out if it sets a locked value: highlighting it could reveal a hidden one.
    const open = presets.filter(({ values }) => !figure.locks([key, ...Object.keys(values)]));
    if (open.length === 0) return nothing;
    const label = key in open[0].values ? `${key}-label` : nothing;
    return html`<div class="presets" role="group" aria-labelledby=${label}>${open.map(
      ({ label, values }) =>
        html`<button aria-pressed=${figure.hasValues(values)} @click=${() => figure.change(values)}>${this.text(label)}</button>`,
    )}</div>`;
  }

  /**
   * A slider's range grows to include a typed value, so that the next nudge starts from that value.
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
      commit: (/** @type {number | string} */ text) => figure.enter(param, String(text)),
    };
    if ('choices' in param)
      return select({ ...control, options: optionsOf(param.choices, locale) });
    const field = { ...control, revision: figure.fieldRevision };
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
