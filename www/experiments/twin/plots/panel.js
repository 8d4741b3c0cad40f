// The Plots instrument: one plot at a time, from a menu.

import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { plotPicture } from '../../../canvas/picture.js';
import { Panel } from '../../../element/panel.js';
import { PNG_AND_CSV, saveButtons, saveColumns } from '../../../element/panels/export.js';
import { savePicture } from '../../../element/panels/picture.js';
import { Task } from '../../../element/task.js';
import { savedFile } from '../../../widgets/saved-file.js';
import { notice, optionsOf, progress, select } from '../../../widgets/templates.js';
import { define } from '../../../widgets/widget.js';
import { PLOT_NAMES, TWIN_WORDS as WORDS } from '../words.js';
import { convergencePlot } from './convergence.js';
import { crossingsPlot } from './crossings.js';
import { cursorsOf, plotWithCursor } from './cursor.js';
import { HISTORY_PLOTS } from './history.js';
import { partingsPlot } from './partings.js';
import { spectrumPlot } from './spectrum.js';

/** @import { Plot } from '../../../canvas/plot.js' */
/** @import { Figure } from '../../../element/figure.js' */
/** @import { TaskContext } from '../../../runtime/slices.js' */

/**
 * @typedef {Plot & { columns: Record<string, ArrayLike<number>> }} SavablePlot The columns are its
 *   numbers, by their headings in a CSV file.
 */

/**
 * @template [Result=unknown]
 * @typedef {{
 *   plot(figure: Figure, result?: Result): SavablePlot,
 *   lead?(figure: Figure): unknown,
 *   controls?(figure: Figure, result?: Result, cursor?: number): unknown,
 *   inputs?(figure: Figure): unknown[],
 *   work?(figure: Figure, task: TaskContext): Promise<Result>,
 *   ignores?: string[],
 * }} PlotKind A plot that needs computing has `inputs` and `work`, as a `Task` does.
 */

/** @satisfies {Record<keyof typeof PLOT_NAMES, PlotKind>} */
const KINDS = {
  ...HISTORY_PLOTS,
  spectrum: spectrumPlot,
  crossings: crossingsPlot,
  partings: partingsPlot,
  convergence: convergencePlot,
};

// Thousands of points cost too much to draw as often as the readouts change.
const REDRAW_MS = 190;

/** @param {Figure} figure */
export const keptPlot = (figure) => figure.kept('plot', { name: figure.config.plot });

export class PlotsPanel extends Panel {
  /** @override */
  static id = 'plots';
  /** @override */
  static show = 'plots';
  /** @override */
  static label = WORDS.plots;
  /** @override */
  static properties = { saving: { state: true }, saved: { state: true } };

  /** @override */
  ticks = true;
  /** @type {{ plot: SavablePlot, name: string, at: number } | undefined} */
  #built;
  #task = new Task(
    this,
    () => (this.#kind.inputs ? [this.#name, ...this.#kind.inputs(this.figure)] : []),
    async (task) => this.#kind.work?.(this.figure, task),
  );

  constructor() {
    super();
    /** @type {string | false} The format that was asked for. It waits for the plot to finish. */
    this.saving = false;
    /** @type {{ file: import('../../../widgets/saved-file.js').SavedFile, values: unknown, subject: string } | undefined} */
    this.saved = undefined;
  }

  get #kept() {
    return keptPlot(this.figure);
  }

  get #options() {
    const { hide } = this.figure.config;
    return optionsOf(PLOT_NAMES, this.locale).filter(([name]) => !hide.includes(name));
  }

  get #name() {
    const names = this.#options.map(([name]) => name);
    return names.find((name) => name === this.#kept.name) ?? names[0];
  }

  /** @returns {PlotKind} */
  get #kind() {
    return KINDS[this.#name];
  }

  /** @override */
  render() {
    const { figure, locale } = this;
    const [name, { result, problem }, now] = [this.#name, this.#task, performance.now()];
    const moving = figure.seeking || (figure.playing && !this.saving);
    if (this.#built?.name !== name || !moving || now - this.#built.at > REDRAW_MS) {
      this.#built = { plot: this.#kind.plot(figure, result), name, at: now };
    }
    const { plot } = this.#built;
    const view = plotWithCursor(figure, plot, name);
    if (figure.config.compact) return keyed(name, view);

    const { saved } = this;
    const isCurrent = saved?.values === figure.values && saved.subject === this.#subject(plot);
    return html`<div class="row">
        ${select({ name: 'plot', title: this.text(WORDS.plot), options: this.#options, value: name, commit: this.#choose })}
      </div>
      ${keyed(
        name,
        html`${this.#kind.lead?.(figure)}${view}${plot.note ? html`<p>${plot.note}</p>` : ''}
          ${progress(this.#task.progress, locale)}${notice(problem, locale)}
          ${this.#kind.controls?.(figure, result, cursorsOf(figure)[name]?.at)}
          ${saveButtons(this, PNG_AND_CSV, (format) => (this.saving = format))}
          ${savedFile(isCurrent ? saved.file : undefined, locale)}`,
      )}`;
  }

  /** @override */
  updated() {
    const { result, problem } = this.#task;
    const unfinished = this.#kind.work ? !result && !problem : this.figure.seeking;
    if (!this.saving || !this.#built || unfinished) return;
    if (!problem) this.#save(this.#built.plot, this.saving);
    this.saving = false;
  }

  /** @type {(plot: SavablePlot, format: string) => Promise<void>} */
  async #save(plot, format) {
    const [{ figure }, name] = [this, this.#name];
    const [{ values }, subject] = [figure, this.#subject(plot)];
    const picture = { ...plotPicture(plot), ignores: this.#kind.ignores };
    const file =
      format === 'csv'
        ? await saveColumns(figure, name, plot.columns)
        : savePicture(figure, name, this.text(PLOT_NAMES[name]), picture);
    this.saved = { file, values, subject };
    this.reveal('.saved');
  }

  /**
   * Tells one state of a plot from another, so that a saved file is withdrawn when it is out of
   * date. Playing does not count, or there would be no time to look at the file.
   * @param {Plot} plot
   */
  #subject(plot) {
    return JSON.stringify(this.#name in HISTORY_PLOTS ? [this.figure.moment, plot.note] : plot);
  }

  /** @param {string} name */
  #choose = (name) => {
    this.#kept.name = name;
    this.saved = undefined;
    this.saving = false;
  };
}

define('plots', PlotsPanel);
