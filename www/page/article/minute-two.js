// The reader adds digits until the prediction lasts two minutes, and then watches it come true.

import { css, html } from 'lit';
import { fixed, seconds, withUnit } from '../../core/format.js';
import { readTyped } from '../../core/params.js';
import { Panel } from '../../element/panel.js';
import { Task } from '../../element/task.js';
import { drawMark, drawReference } from '../../experiments/twin/draw-reference.js';
import { physicsOf } from '../../experiments/twin/handle.js';
import { textField } from '../../widgets/field.js';
import { focusInView } from '../../widgets/scroll.js';
import { slider } from '../../widgets/slider.js';
import { define } from '../../widgets/widget.js';
import { WIDGET_WORDS } from '../../widgets/words.js';
import { bobsOf, forecast, predictedAnglesAt, UNTIL } from './forecast.js';
import { MINUTE_WORDS as WORDS } from './words.js';

/** @type {import('../../core/params.js').NumberParam} The key is empty, so messages omit it. */
const DIGITS = { key: '', label: WORDS.digits, whole: true, default: 20, range: [10, 100] };
const LAST_SECONDS = 10;

export class MinuteTwo extends Panel {
  /** @override */
  static id = 'minute';
  /** @override */
  static show = 'horizon';
  /** @override */
  static label = WORDS.title;
  /** @override */
  static styles = css`
    [part="minute"] .param {
      grid-template-columns: auto minmax(0, 1fr) auto;
    }
    .timeline {
      position: relative;
      height: 14px;
      border: 1px solid var(--ghost);
      border-radius: 3px;
      forced-color-adjust: none;
    }
    .timeline i {
      position: absolute;
      inset: 0;
      background: var(--warning);
    }
    .timeline .now {
      inset-block: -5px;
      width: 3px;
      margin-left: -1.5px;
      outline: 1px solid var(--surface);
      background: var(--accent);
    }
    [part="minute"] .scale {
      display: grid;
      grid-template-columns: 1fr auto 1fr;
      margin-top: -4px;
    }
    [part="minute"] .scale :last-child {
      text-align: right;
    }
    /* Room for the longest verdict, so that the buttons stay where they are. */
    [part="minute"] .verdict {
      min-height: 3.5lh;
    }
    [part="minute"] .row button:first-child {
      flex: 1;
    }
  `;

  /** @override */
  ticks = true;
  #task = new Task(
    this,
    () => (this.#kept.cancelled ? [] : [this.#kept.digits, ...physicsOf(this.figure)]),
    (task) => forecast(this.figure, this.#kept.digits, task),
  );

  get #kept() {
    return this.figure.kept('minute', { digits: DIGITS.default, cancelled: false });
  }

  get #prediction() {
    return this.#task.result?.prediction;
  }

  /** @override */
  render() {
    const { figure, locale } = this;
    const { digits, cancelled } = this.#kept;
    const busy = this.#task.progress;
    const trusted = this.#prediction?.trustedUntil ?? (busy ?? 0) * UNTIL;
    const percent = (/** @type {number} */ time) => `${100 * Math.min(1, time / UNTIL)}%`;
    const [min, max] = DIGITS.range;
    const shown = { value: digits, spoken: `${digits}`, labelId: 'digits-label', locked: false };
    const [headline, detail] = this.#verdict();
    // A strict content policy forbids the style attribute, but not the property.
    return html`<div class="params"><div class="param">
        <label id="digits-label" for="precision">${this.text(WORDS.digits)}</label>
        ${slider({ min, max, step: 1 }, shown, this.#choose)}
        ${textField({ name: 'precision', value: digits, unit: '', commit: this.#choose }, locale)}
      </div></div>
      <div class="timeline">
        <i .style=${`width: ${percent(trusted)}`}></i>
        <i class="now" .style=${`left: ${percent(figure.run.time)}`}></i>
        ${busy === undefined ? '' : html`<progress class="unseen" aria-label=${this.text(WORDS.working)} value=${busy}></progress>`}
      </div>
      <p class="scale" aria-hidden="true">${[0, UNTIL / 2, UNTIL].map((time) => html`<span>${seconds(time, locale, 0)}</span>`)}</p>
      <div class="verdict" role="status"><p class="headline">${headline}</p><p>${detail}</p></div>
      <div class="row">
        <button ?disabled=${!cancelled && !this.#prediction} @click=${figure.ifValid(() => this.#act())}>${this.text(cancelled ? WORDS.workOut : WORDS.watch, { time: seconds(LAST_SECONDS, locale, 0) })}</button>
        <button ?disabled=${busy === undefined} @click=${this.#cancel}>${this.text(WIDGET_WORDS.cancel)}</button>
      </div>`;
  }

  /**
   * Pauses playback where the prediction ends, and at two minutes. It does so only in the compact
   * figure: the full one has the Reverse button, which also uses `pauseAt`.
   * @override
   */
  updated() {
    const { config, run } = this.figure;
    const end = this.#prediction?.t.at(-1) ?? UNTIL;
    if (config.compact) run.pauseAt = run.time < end ? end : UNTIL;
  }

  /** @override @type {Panel['draw']} */
  draw(stage, run) {
    const [prediction, { values }] = [this.#prediction, run];
    if (!prediction) return;
    const [now, last] = [run.time, UNTIL].map((time) => predictedAnglesAt(prediction, time));
    if (now) drawReference(stage, bobsOf(now, values), values);
    if (last) drawMark(stage, bobsOf(last, values), values);
  }

  /** @override @returns {string} */
  legend() {
    const { digits } = this.#kept;
    if (!this.#prediction) return '';
    const isDrawn = predictedAnglesAt(this.#prediction, this.figure.run.time);
    const dashed = isDrawn ? this.text(WORDS.dashed) : '';
    return `${this.text(WORDS.digits)}: ${digits}. ${dashed} ${this.#verdict().join(' ')}`;
  }

  /** @param {string} text */
  #choose = (text) => {
    const { value, problem } = readTyped(DIGITS, text, this.locale);
    if (!problem) Object.assign(this.#kept, { digits: value, cancelled: false });
    return problem;
  };

  async #cancel() {
    this.#kept.cancelled = true;
    await this.updateComplete;
    focusInView(this.querySelector('button'));
  }

  #act() {
    const { figure } = this;
    if (this.#kept.cancelled) this.#kept.cancelled = false;
    const end = this.#prediction?.t.at(-1);
    if (end === undefined) return;
    const play = () => {
      figure.run.pauseAt = end;
      figure.element.play();
    };
    // An interrupted seek needs no notice, and a run that blew up shows its own.
    figure.runTo(Math.max(0, end - LAST_SECONDS)).then(play, () => {});
  }

  /** A headline, and a sentence under it. */
  #verdict() {
    const [{ run, values }, { locale }] = [this.figure, this];
    const { prediction, obstacle } = this.#task.result ?? {};
    if (this.#kept.cancelled) return [this.text(WORDS.cancelled)];
    if (obstacle) return [this.text(WORDS.none), this.text(obstacle)];
    if (!prediction) return [this.text(WORDS.working)];

    const last = predictedAnglesAt(prediction, UNTIL);
    if (!last) {
      // Rounded down, so that it never claims more than is known.
      const time = seconds(Math.floor(10 * prediction.trustedUntil) / 10, locale, 1);
      return [this.text(WORDS.trustedUntil, { time }), this.text(WORDS.tooFew)];
    }
    if (run.time !== UNTIL) return [this.text(WORDS.enough), this.text(WORDS.marked)];
    const [reference, simulated] = [last, run.state].map((angles) => bobsOf(angles, values));
    const miss = Math.hypot(reference[2] - simulated[2], reference[3] - simulated[3]);
    const distance = withUnit(fixed(miss, 2, locale), 'm');
    return [this.text(WORDS.arrived), this.text(WORDS.missed, { distance })];
  }
}

define('minute-two', MinuteTwo);
