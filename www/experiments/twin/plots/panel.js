// The Plots instrument: one plot at a time, from a menu.

import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { plotPicture } from '../../../canvas/picture.js';
import { Panel } from '../../../element/panel.js';
import { savePicture } from '../../../element/panels/picture.js';
import { Task } from '../../../element/task.js';
import { WORDS as ELEMENT_WORDS } from '../../../element/words.js';
import { plotView } from '../../../widgets/plot.js';
import { savedFile } from '../../../widgets/saved-file.js';
import { notice, optionsOf, progress, select } from '../../../widgets/templates.js';
import { define } from '../../../widgets/widget.js';
import { PLOT_NAMES, TWIN_WORDS as WORDS } from '../words.js';
import { convergencePlot } from './convergence.js';
import { crossingsPlot } from './crossings.js';
import { HISTORY_PLOTS } from './history.js';
import { partingsPlot } from './partings.js';

/** @import { Plot } from '../../../canvas/plot.js' */
/** @import { Figure } from '../../../element/figure.js' */
/** @import { TaskContext } from '../../../runtime/slices.js' */

/**
 * @template [Result=unknown]
 * @typedef {{
 *   plot(figure: Figure, result?: Result): Plot,
 *   lead?: unknown,
 *   controls?(figure: Figure, result?: Result, cursor?: number): unknown,
 *   inputs?(figure: Figure): unknown[],
 *   work?(figure: Figure, task: TaskContext): Promise<Result>,
 *   ignores?: string[],
 * }} PlotKind A plot that needs computing has `inputs` and `work`, as a `Task` does.
 */

/** @satisfies {Record<keyof typeof PLOT_NAMES, PlotKind>} */
const KINDS = {
  ...HISTORY_PLOTS,
  crossings: crossingsPlot,
  partings: partingsPlot,
  convergence: convergencePlot,
};

// Thousands of points cost too much to draw as often as the readouts change.
const REDRAW_MS = 190;

export class PlotsPanel extends Panel {
  /** @override */
  static id = 'plots';
  /** @override */
  static show = 'plots';
  /** @override */
  static label = WORDS.plots;
  /** @override */
  static properties = { cursor: { state: true }, saving: { state: true }, saved: { state: true } };

  /** @override */
  ticks = true;
  /** @type {{ plot: Plot, name: string, at: number } | undefined} */
  #built;
  #task = new Task(
    this,
    () => (this.#kind.inputs ? [this.#name, ...this.#kind.inputs(this.figure)] : []),
    async (task) => this.#kind.work?.(this.figure, task),
  );

  constructor() {
    super();
    /** @type {number | undefined} */
    this.cursor = undefined;
    /** Whether a picture has been requested. It is saved once the plot is finished. */
    this.saving = false;
    /** @type {{ file: import('../../../widgets/saved-file.js').SavedFile, values: unknown } | undefined} */
    this.saved = undefined;
  }

  get #kept() {
    return this.figure.kept('plot', { name: this.figure.config.plot });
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
    const { figure, locale, cursor } = this;
    const [name, { result, problem }, now] = [this.#name, this.#task, performance.now()];
    const moving = (figure.playing || figure.player.seeking) && !this.saving;
    if (this.#built?.name !== name || !moving || now - this.#built.at > REDRAW_MS) {
      this.#built = { plot: this.#kind.plot(figure, result), name, at: now };
    }
    const { plot } = this.#built;
    const view = plotView(plot, this.text(PLOT_NAMES[name]), locale, (at) => (this.cursor = at));
    if (figure.config.compact) return keyed(name, view);

    return html`<div class="row">
        ${select({ name: 'plot', title: this.text(WORDS.plot), options: this.#options, value: name, commit: this.#choose })}
        <button @click=${figure.ifValid(() => (this.saving = true))}>${this.text(ELEMENT_WORDS.savePicture)}</button>
      </div>
      ${keyed(
        name,
        html`${savedFile(this.saved?.values === figure.values ? this.saved.file : undefined, locale)}
          ${this.#kind.lead}${view}${plot.note ? html`<p>${plot.note}</p>` : ''}
          ${progress(this.#task.progress, locale)}${notice(problem, locale)}
          ${this.#kind.controls?.(figure, result, cursor)}`,
      )}`;
  }

  /** @override */
  updated() {
    const { result, problem } = this.#task;
    if (!this.saving || !this.#built || (this.#kind.work && !result && !problem)) return;
    this.saving = false;
    if (problem) return;
    const picture = { ...plotPicture(this.#built.plot), ignores: this.#kind.ignores };
    const file = savePicture(this.figure, this.#name, this.text(PLOT_NAMES[this.#name]), picture);
    this.saved = { file, values: this.figure.values };
    this.reveal('.saved');
  }

  /** @param {string} name */
  #choose = (name) => {
    this.#kept.name = name;
    this.cursor = this.saved = undefined;
    this.saving = false;
  };
}

define('plots', PlotsPanel);
