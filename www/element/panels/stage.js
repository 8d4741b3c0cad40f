// The panel that holds the canvas, computes its background, and shows the hint under it.

import { html, nothing } from 'lit';
import { readPalette } from '../../canvas/palette.js';
import { PICTURE_PIXELS, squarePicture } from '../../canvas/picture.js';
import { isLayoutSkipped, Stage } from '../../canvas/stage.js';
import { seconds } from '../../core/format.js';
import { PROBLEMS } from '../../core/problems.js';
import { progress, translatable } from '../../widgets/templates.js';
import { define } from '../../widgets/widget.js';
import { WIDGET_WORDS } from '../../widgets/words.js';
import { Panel, panelsOf } from '../panel.js';
import { Task } from '../task.js';
import { WORDS } from '../words.js';
import './also-set.js';
import './handles.js';
import './status.js';

export class StagePanel extends Panel {
  /** @type {unknown} The background that the reader has stopped. */
  #cancelled;
  /** @type {Stage | undefined} Defined only while the panel is in the DOM. */
  #stage;
  #listening = new AbortController();
  /** The resolution of the background, in pixels per side. It is 0 while the canvas has no size. */
  #detail = 0;
  #background = new Task(
    this,
    () =>
      this.#detail && this.#backgroundWork && !this.#isCancelled
        ? [this.#backgroundWork, this.#detail]
        : [],
    async (task) => this.#backgroundWork?.fill(task, this.#detail),
  );

  get #canvas() {
    return /** @type {HTMLCanvasElement} */ (this.querySelector('canvas'));
  }

  get #backgroundWork() {
    return this.figure.started ? this.figure.run.simulation.background?.() : undefined;
  }

  get #isCancelled() {
    return !!this.#cancelled && this.#cancelled === this.#backgroundWork;
  }

  /** Stops the background's computation, or takes it up again from where it stopped. */
  #cancelButton() {
    const stopped = this.#isCancelled;
    if (!stopped && this.#background.progress === undefined) return nothing;
    const toggle = () => {
      this.#cancelled = stopped ? undefined : this.#backgroundWork;
      this.#notify();
    };
    return html`<button class="quiet cancel" @click=${toggle}>${this.text(stopped ? WORDS.carryOn : WIDGET_WORDS.cancel)}</button>`;
  }

  /** @override */
  render() {
    const { entry, player, undo, config, initialTime, locale } = this.figure;
    const { hint, bobs, pointerParams, underStage = [] } = entry.view;
    const { mouse, touch } = (this.figure.settings.paused && hint.paused) || hint;
    const busy =
      this.#background.progress ?? (initialTime.pending ? player.seeking?.progress : undefined);
    return html`<div class="scene" aria-busy=${busy !== undefined}>
      ${undo.possible ? html`<button class="quiet undo" @click=${() => undo.back()}>${this.text(WORDS.undo)}</button>` : ''}
      <div class="stage ${player.dragging ? 'dragging' : ''} ${config.scrollsOnBobs ? 'scrolls' : ''}">
        <canvas
          part="stage"
          role=${hint.keys ? 'application' : 'img'}
          tabindex=${hint.keys ? 0 : nothing}
          aria-label=${this.text(config.alt)}
          aria-describedby=${hint.keys ? 'key-hint' : nothing}
          @contextrestored=${this.#restore}
        ></canvas>
        ${bobs ? html`<pendulum-lab-handles></pendulum-lab-handles>` : ''}
        <i class="swatch" @transitionend=${this.#notify}></i>
      </div>
      ${panelsOf(underStage)}
      <p class="hint" ?hidden=${this.figure.locks(pointerParams) || config.hide.includes('hints')}>
        <span class="for-mouse">${translatable(this.text(mouse))}</span>
        <span class="for-touch">${translatable(this.text(bobs && config.scrollsOnBobs ? WORDS.sidewaysHint : touch))}</span>
        <span class="for-keys" id="key-hint">${this.text(hint.keys ?? WORDS.keyHint)}</span>
      </p>
      <pendulum-lab-also-set></pendulum-lab-also-set>
      ${progress(busy, locale)}${this.#cancelButton()}
      <pendulum-lab-status .problem=${this.#background.problem ?? this.#backgroundWork?.problem}></pendulum-lab-status>
    </div>`;
  }

  /** @override */
  updated() {
    const { started, playing, pausedForReducedMotion, initialTime, run, entry, locale } =
      this.figure;
    if (!started || (!this.figure.environment.inSight && isLayoutSkipped(this.#canvas))) return;
    this.#stage ??= this.#mount();
    const cleared = this.#stage.measure(locale);
    // While playing, the next frame paints anyway. With reduced motion, the seek to the initial
    // time is not painted.
    const hidesSeek = pausedForReducedMotion && initialTime.pending > 0 && run.time > 0;
    if (cleared || (!playing && !hidesSeek) || run.time === 0) this.paint();

    const detail = this.#stage.isEmpty ? 0 : (entry.view.detail?.(this.#stage, run.values) ?? 1);
    if (detail !== this.#detail && this.#backgroundWork) this.requestUpdate();
    this.#detail = detail;
  }

  /** @override */
  disconnectedCallback() {
    super.disconnectedCallback();
    this.#listening.abort();
    this.#stage = undefined;
  }

  /** Drawing can fail, as when the browser runs out of memory. That stops only this figure. */
  paint() {
    const stage = this.#stage;
    if (!stage || stage.isEmpty || !this.figure.started) return;
    try {
      this.drawRun(stage, this.figure.run);
    } catch (error) {
      this.figure.player.crash(error, PROBLEMS.notDrawn);
    }
  }

  /**
   * Draws a run as the figure shows it, with whatever the open instruments add.
   * @param {Stage} stage
   * @param {import('../../runtime/run.js').Run} run
   * @returns {boolean} Whether the picture is complete.
   */
  drawRun(stage, run) {
    stage.clear();
    stage.hide = this.figure.config.hide;
    run.simulation.draw(stage, run.values);
    let isComplete = true;
    for (const panel of this.figure.panels)
      if (panel.draw(stage, run) === 'unfinished') isComplete = false;
    return isComplete;
  }

  /**
   * A square stage that is not in the page, with this one's colours.
   * @param {number} side In CSS pixels.
   * @param {number} pixels
   */
  spareStage(side, pixels) {
    const stage = new Stage(document.createElement('canvas'), { willReadFrequently: true });
    stage.resize([side, side], [pixels, pixels]);
    return Object.assign(stage, { palette: readPalette(this.#canvas), locale: this.locale });
  }

  /**
   * The current picture, drawn again at a resolution that suits a slide.
   * @returns {import('../../canvas/picture.js').Picture | undefined}
   */
  picture() {
    const [stage, { run, locale, panels }] = [this.#stage, this.figure];
    if (!stage || stage.isEmpty) return undefined;
    stage.measure(locale, PICTURE_PIXELS);
    this.paint();
    const notes = [`t = ${seconds(run.time, locale)}`, ...[...panels].map((each) => each.legend())];
    const picture = squarePicture(stage, notes.filter(Boolean).join('  ·  '));
    stage.measure(locale);
    this.paint();
    return picture;
  }

  #mount() {
    const { figure } = this;
    const surface = /** @type {HTMLElement} */ (this.querySelector('.stage'));
    const stage = new Stage(this.#canvas);
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    surface.style.touchAction = figure.entry.view.touchAction;
    figure.entry.view.listen({ surface, stage, figure, signal });

    const resizes = new ResizeObserver(this.#notify);
    resizes.observe(surface);
    signal.addEventListener('abort', () => resizes.disconnect());
    // Browser zoom and a slide deck's scaling change the pixel density but not the element's size.
    addEventListener('resize', this.#notify, { signal });
    return stage;
  }

  #restore() {
    if (this.#stage) this.#stage.restorations++;
    this.#notify();
  }

  #notify = () => this.figure.notify();
}

define('stage', StagePanel);
