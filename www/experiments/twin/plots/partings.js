// Parting times against ln(1/offset), collected from the reader's own runs.

import { html } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { fixed, scientific, seconds, withUnit } from '../../../core/format.js';
import { translate } from '../../../core/language.js';
import { lostOffset } from '../../../core/offset.js';
import { rowOf } from '../../../core/params.js';
import { ICONS } from '../../../element/icons.js';
import { Panel } from '../../../element/panel.js';
import { fitLine } from '../../../runtime/wasm.js';
import { textField } from '../../../widgets/field.js';
import { bringIntoView } from '../../../widgets/scroll.js';
import { progress } from '../../../widgets/templates.js';
import { define } from '../../../widgets/widget.js';
import { twinOf } from '../handle.js';
import { otherStarts } from '../other-starts.js';
import { TWIN_WORDS as WORDS } from '../words.js';
import { plotWithCursor } from './cursor.js';
import { otherTables, removeRow, rowsOf } from './parting-table.js';

/** @import { Plot } from '../../../canvas/plot.js' */
/** @import { Locale } from '../../../core/language.js' */
/** @import { Figure } from '../../../element/figure.js' */

const TRIAL_SECONDS = 60;

/** @type {import('./panel.js').PlotKind} */
export const partingsPlot = {
  ignores: ['offset'],
  plot(figure) {
    const rows = rowsOf(figure);
    return {
      note: translate(WORDS.collect, figure.locale),
      ...fitted(rows, figure.locale),
      columns: {
        offset_rad: rows.map(({ offset }) => offset),
        parted_at_s: rows.map(({ time }) => time),
      },
    };
  },
  controls: (figure) => html`${trial(figure)}${table(figure)}`,
  lead: (figure) => otherStarts(figure, otherTables(figure)),
};

/** @param {Figure} figure A second offset field with a Run button, beside the table that it fills. */
function trial(figure) {
  const { entry, values, element, locale, player, settings, fieldRevision } = figure;
  if (figure.locks(['offset']) || !figure.config.show.includes('params')) return '';
  const go = figure.ifValid(async () => {
    element.reset();
    await figure.runTo(TRIAL_SECONDS).catch(() => {});
    bringIntoView(element.renderRoot.querySelector('.trial'));
  });
  const param = rowOf(entry.params, 'offset');
  const field = {
    name: 'trial',
    value: values.offset,
    unit: param.unit,
    revision: fieldRevision,
    commit: (/** @type {string} */ text) => figure.enter(param, text),
    onEnter: go,
  };
  const { t, partedAt } = twinOf(figure).state;
  const words =
    partedAt === null ? WORDS.notParted : partedAt ? WORDS.partedAfter : WORDS.startApart;
  const report =
    settings.paused && t > 0
      ? (lostOffset(figure.run)?.message(locale) ??
        translate(words, locale, { time: seconds(partedAt ?? t, locale) }))
      : '';
  return html`<div class="row">
      <label for="trial">${translate(WORDS.tryOffset, locale)}</label>
      ${textField(field, locale)}
      <button @click=${go}>${translate(WORDS.run, locale)}</button>
    </div>
    <div class="result trial">${player.seeking ? progress(player.seeking.progress, locale, { cancel: () => element.pause() }) : html`<p role="status">${report}</p>`}</div>`;
}

/** @param {Figure} figure */
function table(figure) {
  const [rows, { locale }] = [rowsOf(figure), figure];
  if (rows.length === 0) return '';
  return html`<table class="wraps">
    <tr><th>${translate(WORDS.offset, locale)} (rad)</th><th>${translate(WORDS.partedAt, locale)}</th><td></td></tr>
    ${repeat(
      rows,
      (row) => row,
      (row) => {
        const offset = scientific(row.offset, locale);
        const label = translate(WORDS.remove, locale, { offset });
        return html`<tr><td>${offset}</td><td>${seconds(row.time, locale)}</td>
        <td><button class="quiet" aria-label=${label} title=${label} @click=${() => removeRow(figure, row)}>${ICONS.close}</button></td></tr>`;
      },
    )}
  </table>`;
}

/** The same plot for a page that collects its own times, such as the article's notebook. */
class PartingsWidget extends Panel {
  /** @override */
  static properties = { rows: { attribute: false }, enough: { type: Number }, waiting: {} };

  constructor() {
    super();
    /** @type {{ offset: number, time: number }[]} */
    this.rows = [];
    this.enough = 2;
    /** The text to show until there are enough rows for a fit. */
    this.waiting = '';
  }

  /** @override */
  render() {
    const plot = fitted(this.rows, this.locale, this.enough);
    return html`${plotWithCursor(this.figure, plot, 'partings')}
      <p role="status">${plot.note ?? this.waiting}</p>`;
  }
}

define('partings', PartingsWidget);

/** @type {(x: number[], y: number[], locale: Locale) => Plot['series'][0]} */
export function fittedLine(x, y, locale) {
  return { name: translate(WORDS.fit, locale), x, y, colour: 'warning', dash: [6, 3], guide: true };
}

/**
 * Plots the points and, if there are enough, the fitted line and a note of its slope.
 * @param {{ offset: number, time: number }[]} rows
 * @param {Locale} locale
 * @returns {Plot}
 */
function fitted(rows, locale, enough = 2) {
  const [x, y] = [rows.map(({ offset }) => -Math.log(offset)), rows.map(({ time }) => time)];
  /** @type {Plot} */
  const plot = {
    x: { name: `ln(1/${translate(WORDS.offset, locale)})`, include: [5, 25] },
    y: { name: translate(WORDS.partedAt, locale), unit: 's', include: [0, 10] },
    series: [{ x, y, dots: 7, unjoined: true }],
  };
  const line = rows.length >= enough && fitLine(x, y);
  if (!line) return plot;
  const times = x.map((value) => line.intercept + line.slope * value);
  plot.series.push(fittedLine(x, times, locale));
  plot.note = translate(line.slope > 0 ? WORDS.partingSlope : WORDS.wrongWay, locale, {
    slope: seconds(line.slope, locale, 3),
    exponent: withUnit(fixed(1 / line.slope, 2, locale), '1/s'),
  });
  return plot;
}
