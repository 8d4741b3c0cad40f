// Names every setting that changes the run but has no control in sight, such as a throw's velocities.

import { html, nothing } from 'lit';
import { significant, withUnit } from '../../core/format.js';
import { defaults } from '../../core/params.js';
import { define } from '../../widgets/widget.js';
import { Panel } from '../panel.js';
import { WORDS } from '../words.js';

/** @import { Param } from '../../core/params.js' */

const MOST_NAMED = 4;

class AlsoSet extends Panel {
  /** @override */
  render() {
    const { entry, values, offer, given } = this.figure;
    // Whoever withholds the controls may mean their own values to be withheld too.
    const usual = offer.show.includes('params')
      ? { ...defaults(entry.params), ...offer.usual }
      : given;
    const controlled = entry.params.filter(
      ({ key }) =>
        offer.show.includes('params') && offer.params.includes(key) && !offer.folded.includes(key),
    );
    const lit = controlled
      .flatMap(({ presets = [] }) => presets.map((preset) => preset.values))
      .filter((preset) => this.figure.has(preset) && !this.figure.locks(Object.keys(preset)));
    const inSight = (/** @type {Param} */ param) =>
      param.drawn || controlled.includes(param) || lit.some((preset) => param.key in preset);
    const set = entry.params.filter(
      (param) =>
        !inSight(param) &&
        !offer.hide.includes(param.key) &&
        values[param.key] !== usual[param.key],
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
   * A long list would cover the pendulum, so optional settings at its end are only counted.
   * @param {Param[]} set
   */
  #listed(set) {
    const named = set.filter(({ optional }, i) => !optional || i < MOST_NAMED);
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
