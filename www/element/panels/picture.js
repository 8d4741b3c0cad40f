// Saves the stage as a PNG, and the numbers behind a chart as CSV.

import { html } from 'lit';
import { bareCanvasOf, canvasOf } from '../../canvas/picture.js';
import { applying, equation } from '../../core/params.js';
import { tableText } from '../../runtime/csv.js';
import { Run } from '../../runtime/run.js';
import { saveCsv, savePng } from '../../widgets/saved-file.js';
import { checkbox } from '../../widgets/templates.js';
import { define } from '../../widgets/widget.js';
import { WORDS } from '../words.js';
import { ExportPanel, keptExport, PNG_AND_CSV } from './export.js';
import { StagePanel } from './stage.js';

/**
 * Saves a picture, with the figure's parameters printed under it.
 * @param {import('../figure.js').Figure} figure
 * @param {string} stem Of the file's name.
 * @param {string} title
 * @param {import('../../canvas/picture.js').Picture} picture
 */
export function savePicture({ entry, values, config, locale }, stem, title, picture) {
  const omitted = [...(picture.ignores ?? []), ...config.hide];
  const parameters = applying(entry.params, values)
    .filter(({ key }) => !omitted.includes(key) && values[key] !== '')
    .filter((param) => !param.optional || values[param.key] !== param.default)
    .map((param) => equation(param.key, param, values, locale));
  return savePng(stem, canvasOf(picture, title, parameters, locale), title);
}

export class PictureExport extends ExportPanel {
  /** @type {import('../../canvas/picture.js').Picture | undefined} The last that was saved. */
  #picture;
  /** Whether the next request is for that picture again, laid out the other way. */
  #again = false;

  get #kept() {
    return this.figure.kept('picture', { bare: false });
  }

  /**
   * @override
   * @param {import('../../runtime/slices.js').TaskContext} task
   */
  async save(task) {
    if (this.asked?.format === 'csv') return saveCsv(this.figure.entry.id, await this.table(task));
    const { entry, config, locale } = this.figure;
    const again = this.#again && this.#picture;
    this.#again = false;
    const picture = again || ((await this.#chart(task)) ?? (await this.#stage(task)));
    task.signal?.throwIfAborted();
    this.#picture = picture;
    if (!picture) return undefined;
    const title = this.text(config.name);
    if (this.#kept.bare) return savePng(entry.id, bareCanvasOf(picture, locale), title);
    return savePicture(this.figure, entry.id, title, picture);
  }

  /** @override */
  outcome() {
    const saveAgain = (/** @type {boolean} */ bare) => {
      this.#kept.bare = bare;
      this.#again = true;
      this.ask();
    };
    const offered = (this.file || this.busy) && this.asked?.format !== 'csv';
    return html`${super.outcome()}${offered && this.#picture ? checkbox(this.text(WORDS.bare), this.#kept.bare, saveAgain) : ''}`;
  }

  /**
   * The numbers behind the picture, as CSV.
   * @param {import('../../runtime/slices.js').TaskContext} task
   */
  table(task) {
    const [name] = Object.keys(this.figure.entry.tables ?? {});
    return tableText(this.figure, name, keptExport(this.figure).dialect, task);
  }

  /** @override */
  subject() {
    if (this.asked?.format === 'csv') return keptExport(this.figure).dialect;
    return this.figure.entry.view.picture ? undefined : this.figure.moment;
  }

  /**
   * The stage, once the run has reached the time that it is on its way to.
   * @param {import('../../runtime/slices.js').TaskContext} task
   */
  async #stage(task) {
    await this.figure.run.simulation.background?.().fill(task, 1);
    while (this.figure.seeking && !task.signal?.aborted) await this.figure.notified();
    return this.figure.find(StagePanel)?.picture();
  }

  /**
   * For an experiment that draws a chart: computes it in full and at full size, however small the
   * stage is.
   * @param {import('../../runtime/slices.js').TaskContext} task
   */
  async #chart(task) {
    const { entry, values, run } = this.figure;
    if (!entry.view.picture) return undefined;
    const copy = new Run(entry, values, run.simulation.background?.());
    const background = copy.simulation.background?.();
    copy.free();
    const picture = background && entry.view.picture(background);
    await background?.fill(task, picture?.detail ?? 1);
    return picture;
  }

  /** @override */
  render() {
    return html`${this.dialects()}${this.buttons(PNG_AND_CSV)}`;
  }
}

/** Serves the camera button on the stage. It shows only the progress and the result. */
export class StageExport extends PictureExport {
  /** @override */
  render() {
    return this.outcome();
  }
}

define('picture-export', PictureExport);
define('stage-export', StageExport);
