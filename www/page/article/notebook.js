// The reader measures λ from parting times, and only then may see the computed one.

import { css, html } from 'lit';
import { powerOfTen } from '../../core/format.js';
import { inEveryLanguage } from '../../core/language.js';
import { Panel } from '../../element/panel.js';
import { secondsField } from '../../element/seconds-field.js';
import { otherStarts } from '../../experiments/twin/other-starts.js';
import { define } from '../../widgets/widget.js';
import { FIGURE_WORDS as WORDS } from './words.js';

const POWERS = [-3, -5, -7, -9, -11];
const MIN_ROWS = 3;
const PAGE = 'notebook ';

/** @param {number} power */
const keyOf = (power) => `parting${-power}`;

/** @param {import('../../core/params.js').Values} values Each start has a page of its own. */
const pageNameOf = (values) => PAGE + Object.values({ ...values, offset: 0 });

/** @param {import('../../element/figure.js').Figure} figure The other pages that have times. */
function otherPages({ keptState, values }) {
  return Object.entries(keptState).flatMap(([name, page]) => {
    const count = POWERS.filter((power) => page[keyOf(power)] !== undefined).length;
    if (!name.startsWith(PAGE) || name === pageNameOf(values) || count === 0) return [];
    const texts = name.slice(PAGE.length).split(',');
    const start = Object.entries(values).map(([key, now], i) => [
      key,
      typeof now === 'number' ? Number(texts[i]) : texts[i],
    ]);
    return { values: { ...Object.fromEntries(start), offset: values.offset }, count };
  });
}

export class Notebook extends Panel {
  /** @override */
  static id = 'notebook';
  /** @override */
  static show = 'lyapunov';
  /** @override */
  static label = WORDS.notebook;
  /** @override */
  static styles = css`
    [part="notebook"] .row:not(.cursor) button {
      flex: 1;
      max-width: 120px;
    }
    [part="notebook"] p span {
      flex: 0 0 92px;
    }
    .instrument button.due:enabled {
      background: var(--accent);
      color: var(--surface);
    }
  `;

  /** @override */
  ticks = true;

  /** @override */
  render() {
    const { figure } = this;
    const name = pageNameOf(figure.values);
    /** @type {Record<string, number | undefined>} */
    const page = figure.undo.table(name);
    const shown = figure.kept(name, { revealed: false });
    const rows = POWERS.map((power) => {
      const key = keyOf(power);
      return { key, power, offset: Number(`1e${power}`), time: page[key] };
    });
    const recorded = rows.filter(({ time }) => time !== undefined);
    const enough = recorded.length >= MIN_ROWS;
    const toggle = () => {
      shown.revealed = !shown.revealed;
      this.reveal('.result');
    };
    return html`${otherStarts(figure, otherPages(figure))}
      <p class="row"><span>${this.text(WORDS.offset)}</span>${this.text(WORDS.partedAt)}</p>
      ${rows.map((row) => this.#row(page, row))}
      <pendulum-lab-partings .rows=${recorded} enough=${MIN_ROWS} waiting=${this.text(WORDS.recordMore)}></pendulum-lab-partings>
      <button ?disabled=${!enough} aria-expanded=${shown.revealed} @click=${toggle}>${this.text(WORDS.reveal)}</button>
      ${shown.revealed && enough ? html`<pendulum-lab-exponent></pendulum-lab-exponent>` : ''}`;
  }

  /**
   * One offset's row. Its button first runs that offset, and then records the time.
   * @param {Record<string, unknown>} page
   * @param {{ key: string, power: number, offset: number }} row
   */
  #row(page, { key, power, offset }) {
    const { figure, locale } = this;
    const { partedAt } = figure.run.state;
    const read = offset === figure.values.offset && partedAt && Number(partedAt.toFixed(2));
    const due = read && read !== page[key];
    const record = () => {
      figure.element.pause();
      page[key] = read;
    };
    const run = () => {
      figure.change({ offset });
      figure.element.reset();
      figure.element.play();
    };
    const beside = html`<button class=${due ? 'due' : ''} aria-describedby="${key}-label"
      ?disabled=${figure.locks(['offset'])} @click=${due ? record : figure.ifValid(run)}>${this.text(due ? WORDS.record : WORDS.run)}</button>`;
    const label = inEveryLanguage(`${powerOfTen(power)} rad`);
    return secondsField(page, { key, label, range: [0, 1000], optional: true, beside }, locale);
  }
}

define('notebook', Notebook);
