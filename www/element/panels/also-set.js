// Lists the changed parameters that have no visible control, such as the velocities of a throw.

import { html, nothing } from 'lit';
import { significant, withUnit } from '../../core/format.js';
import { applying, defaults } from '../../core/params.js';
import { define } from '../../widgets/widget.js';
import { Panel } from '../panel.js';
import { WORDS } from '../words.js';

/** @import { Param } from '../../core/params.js' */

const MAX_NAMED = 4;

class AlsoSet extends Panel {
  /** @override */
  render() {
    const { entry, values, config, pageValues } = this.figure;
    // An author who hides the controls may also want their values hidden, so only changes are
    // listed.
    const hasControls = config.show.includes('params');
    const expected = hasControls
      ? { ...defaults(entry.params), ...config.explainedValues }
      : pageValues;
    const controlled = entry.params.filter(
      ({ key }) => hasControls && config.params.includes(key) && !config.folded.includes(key),
    );
    const activePresets = controlled
      .flatMap(({ presets = [] }) => presets.map((preset) => preset.values))
      .filter((preset) => this.figure.hasValues(preset) && !this.figure.locks(Object.keys(preset)));
    const inSight = (/** @type {Param} */ param) =>
      param.drawn ||
      controlled.includes(param) ||
      activePresets.some((preset) => param.key in preset);
    const set = applying(entry.params, values).filter(
      (param) =>
        !inSight(param) &&
        !config.hide.includes(param.key) &&
        values[param.key] !== expected[param.key],
    );
    if (set.length === 0) return nothing;

    const velocities = set.filter(
      (param) => 'range' in param && param.unit === 'rad/s' && values[param.key],
    );
    const atRest = Object.fromEntries(velocities.map(({ key }) => [key, 0]));
    const stop = html`<button class="quiet" @click=${() => this.figure.change(atRest)}>${this.text(WORDS.fromRest)}</button>`;
    return html`<div class="also-set">
      <p>${this.#listed(set).map((text) => html`<span>${text}</span> `)}</p>
      ${velocities.length > 0 && this.figure.allows(atRest) ? stop : ''}
    </div>`;
  }

  /**
   * A long list would cover the pendulum, so optional parameters at its end are only counted.
   * @param {Param[]} set
   */
  #listed(set) {
    const named = set.filter(({ optional }, i) => !optional || i < MAX_NAMED);
    const count = set.length - named.length;
    const rest = count > 0 ? [this.text(WORDS.andMore, { count: String(count) })] : [];
    return [...named.map((param) => this.#named(param)), ...rest];
  }

  /** @param {Param} param */
  #named(param) {
    const value = this.figure.values[param.key];
    if ('choices' in param) return this.text(param.choices[value]);
    const name = param.symbol ?? (param.label ? this.text(param.label) : param.key);
    const number =
      'range' in param && significant(Number(value), 4, this.locale).replace(/[.,]?0+(?=×)/, '');
    return `${name}\u00a0=\u00a0${number ? withUnit(number, param.unit) : value}`;
  }
}

define('also-set', AlsoSet);
