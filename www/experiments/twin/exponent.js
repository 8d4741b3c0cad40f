// The Exponent instrument: λ for this start, with its uncertainty and a verdict.

import { html } from 'lit';
import { fixed, seconds, withUnit } from '../../core/format.js';
import { Panel } from '../../element/panel.js';
import { secondsField } from '../../element/seconds-field.js';
import { Task } from '../../element/task.js';
import { notice, progress } from '../../widgets/templates.js';
import { define } from '../../widgets/widget.js';
import { physicsOf } from './handle.js';
import { EXPONENT_SECONDS, lyapunov } from './measure.js';
import { TWIN_WORDS as WORDS } from './words.js';

export class ExponentPanel extends Panel {
  /** @override */
  static id = 'lyapunov';
  /** @override */
  static show = 'lyapunov';
  /** @override */
  static label = WORDS.lyapunov;

  #task = new Task(
    this,
    () => [...physicsOf(this.figure), this.#kept.measureFor],
    (task) => lyapunov(this.figure.values, this.#kept.measureFor, task),
  );

  get #kept() {
    return this.figure.kept('lyapunov', { measureFor: 4000 });
  }

  /** @override */
  render() {
    const { locale } = this;
    return html`<p>${this.text(WORDS.exponent)}</p>
      <div class="result tall">
        ${progress(this.#task.progress, locale)}${notice(this.#task.problem, locale)}
        <div role="status">${this.#report()}</div>
      </div>
      ${secondsField(this.#kept, { key: 'measureFor', label: WORDS.measureFor, range: EXPONENT_SECONDS }, locale)}`;
  }

  #report() {
    if (!this.#task.result) return '';
    const { exponent, uncertainty, verdict } = this.#task.result;
    // As many decimals as the uncertainty's first two digits need.
    const decimals = Math.min(5, Math.max(1, 1 - Math.floor(Math.log10(uncertainty))));
    const figures = [exponent, uncertainty].map((n) => fixed(n, decimals, this.locale)).join(' ± ');
    const settling = exponent < -3 * uncertainty && verdict === 'regular';
    return html`<p class="headline">λ = ${withUnit(figures, '1/s')}</p>
      <p>${this.text(WORDS[settling ? 'settling' : verdict], { time: seconds(Math.LN2 / exponent, this.locale) })}</p>`;
  }
}

define('exponent', ExponentPanel);
