// The Export instrument, which saves a run as CSV, and the base class of panels that save a file.

import { html } from 'lit';
import { csvLines } from '../../core/csv.js';
import { MAX_SECONDS } from '../../core/settings.js';
import { csvText } from '../../runtime/csv.js';
import { defaultDialect, dialectSelect, saveCsv, savedFile } from '../../widgets/saved-file.js';
import { notice, progress } from '../../widgets/templates.js';
import { define } from '../../widgets/widget.js';
import { Panel } from '../panel.js';
import { secondsField } from '../seconds-field.js';
import { Task } from '../task.js';
import { WORDS } from '../words.js';

/** @import { TaskContext } from '../../runtime/slices.js' */
/** @import { Figure } from '../figure.js' */

/** @typedef {Record<string, import('../../core/language.js').Text>} Labels By the file's format. */

export const PNG_AND_CSV = { png: WORDS.savePicture, csv: WORDS.saveTable };

/** @type {(panel: Panel, labels: Labels, ask: (format: string) => unknown) => unknown} */
export const saveButtons = (panel, labels, ask) =>
  html`<div class="row">${Object.entries(labels).map(
    ([format, label]) =>
      html`<button @click=${panel.figure.ifValid(() => ask(format))}>${panel.text(label)}</button>`,
  )}</div>`;

/** @param {Figure} figure Its dialect is the one for every CSV file that the figure saves. */
export const keptExport = (figure) =>
  figure.kept('export', { until: 30, every: 0.01, dialect: defaultDialect() });

/**
 * Saves a few thousand rows of numbers, under the figure's link.
 * @param {Figure} figure
 * @param {string} stem Of the file's name.
 * @param {Record<string, ArrayLike<number>>} byHeading
 */
export function saveColumns(figure, stem, byHeading) {
  const columns = Object.entries(byHeading).map(([heading, numbers]) => ({ heading, numbers }));
  return saveCsv(stem, [...csvLines(figure.link, columns, keptExport(figure).dialect)].join(''));
}

/** A button that saves a file, which may take a while to make. */
export class ExportPanel extends Panel {
  /** @override */
  static id = 'export';
  /** @override */
  static show = 'export';
  /** @override */
  static label = WORDS.export;
  /** @override */
  static properties = { asked: { state: true } };

  #task = new Task(
    this,
    () => (this.asked?.values === this.figure.values ? [this.asked] : []),
    async (task) => {
      const file = await this.save(task).finally(() => void this.reveal('.notice, .saved'));
      return { file, subject: this.subject() };
    },
  );

  constructor() {
    super();
    /** @type {{ values: unknown, format?: string } | undefined} New values cancel this request. */
    this.asked = undefined;
  }

  /** @type {(task: TaskContext) => Promise<import('../../widgets/saved-file.js').SavedFile | undefined>} */
  async save(_task) {
    return undefined;
  }

  /** @returns {unknown} What the file depends on, besides the values. It is withdrawn when that changes. */
  subject() {
    return undefined;
  }

  get busy() {
    return this.#task.progress !== undefined;
  }

  /** @param {string} [format] Which of its buttons was pressed. */
  ask(format) {
    if (this.busy) return;
    this.asked = { values: this.figure.values, format };
    this.reveal('progress');
  }

  /** @param {Labels} labels */
  buttons(labels) {
    return html`${saveButtons(this, labels, (format) => this.ask(format))}${this.outcome()}`;
  }

  dialects() {
    const kept = keptExport(this.figure);
    return html`<div class="row">${dialectSelect(kept.dialect, (dialect) => (kept.dialect = dialect), this.locale)}</div>`;
  }

  /** The file that was last saved, unless it is out of date. */
  get file() {
    const { result } = this.#task;
    return result && result.subject === this.subject() ? result.file : undefined;
  }

  outcome() {
    const { locale, file } = this;
    return html`${progress(this.#task.progress, locale, { cancel: () => (this.asked = undefined) })}
      ${notice(this.#task.problem, locale)}${savedFile(file, locale)}`;
  }
}

export class TableExport extends ExportPanel {
  get #kept() {
    return keptExport(this.figure);
  }

  /**
   * @override
   * @param {TaskContext} task
   */
  async save({ signal, report }) {
    const text = await csvText(this.figure, { ...this.#kept, signal }, report);
    return saveCsv(this.figure.entry.id, text);
  }

  /** @override */
  subject() {
    return JSON.stringify({ ...this.#kept });
  }

  /** @override */
  render() {
    const [kept, { locale }] = [this.#kept, this];
    return html`${secondsField(kept, { key: 'until', label: WORDS.until, range: [0, MAX_SECONDS] }, locale)}
      ${secondsField(kept, { key: 'every', label: WORDS.every, range: [1e-9, MAX_SECONDS] }, locale)}
      ${this.dialects()}${this.buttons({ csv: WORDS.saveTable })}`;
  }
}

define('table-export', TableExport);
