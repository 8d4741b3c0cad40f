// The reader measures λ from parting times, and only then may see the computed one.

import { css, html } from 'lit';
import { powerOfTen } from '../../core/format.js';
import { inEveryLanguage } from '../../core/language.js';
import { Panel } from '../../element/panel.js';
import { secondsField } from '../../element/seconds-field.js';
import { define } from '../../widgets/widget.js';
import { FIGURE_WORDS as WORDS } from './words.js';

const POWERS = [-3, -5, -7, -9, -11];
const MIN_ROWS = 3;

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
    // Times are kept per start, so that an accidental drag loses none.
    const start = Object.values({ ...this.figure.values, offset: 0 });
    /** @type {Record<string, number | boolean | undefined>} */
    const page = this.figure.kept(`notebook ${start}`, {});
    const rows = POWERS.map((power) => {
      const key = `parting${-power}`;
      return { key, power, offset: Number(`1e${power}`), time: page[key] };
    });
    const recorded = rows.filter(({ time }) => time !== undefined);
    const enough = recorded.length >= MIN_ROWS;
    const toggle = () => {
      page.revealed = !page.revealed;
      this.reveal('.result');
    };
    return html`<p class="row"><span>${this.text(WORDS.offset)}</span>${this.text(WORDS.partedAt)}</p>
      ${rows.map((row) => this.#row(page, row))}
      <pendulum-lab-partings .rows=${recorded} enough=${MIN_ROWS} waiting=${this.text(WORDS.recordMore)}></pendulum-lab-partings>
      <button ?disabled=${!enough} aria-expanded=${!!page.revealed} @click=${toggle}>${this.text(WORDS.reveal)}</button>
      ${page.revealed && enough ? html`<pendulum-lab-exponent></pendulum-lab-exponent>` : ''}`;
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
