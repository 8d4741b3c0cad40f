// A plot on a canvas, with a cursor that reads its points.

import { html, noChange } from 'lit';
import { rangeOf } from '../canvas/axes.js';
import { dataOf, drawPlot, titleOf } from '../canvas/plot.js';
import { NOTHING, significant, withUnit } from '../core/format.js';
import { translate } from '../core/language.js';
import { CanvasWidget } from './canvas-widget.js';
import { define } from './widget.js';
import { WIDGET_WORDS as WORDS } from './words.js';

/** @import { Axis } from '../canvas/axes.js' */
/** @import { Axes, Plot, Series } from '../canvas/plot.js' */
/** @import { Locale } from '../core/language.js' */

/**
 * @typedef {{ series: number, at: number }} Cursor `at` is the point's time, or else its x. An index
 *   would shift as the plot scrolls.
 */

/** @type {Record<string, number | undefined>} */
const KEY_STEPS = { ArrowLeft: -1, ArrowRight: 1, PageUp: 25, PageDown: -25 };

const SNAP_PIXELS = 16;

/** @type {(y: ArrayLike<number>, i: number) => boolean} True for a local maximum or minimum. */
const isPeak = (y, i) => (y[i] - y[i - 1]) * (y[i + 1] - y[i]) < 0;

/** @param {Series} series The values that order its points: their times, or else x. */
const orderOf = (series) => series.t ?? series.x;

/** @type {(plot: Plot, title: string, locale: Locale) => string} A description for screen readers. */
function describe(plot, title, locale) {
  const [x, y] = /** @type {const} */ (['x', 'y']).map((axis) => {
    const [least, most] = rangeOf(dataOf(plot, axis)).map((end) => significant(end, 3, locale));
    const name = titleOf(plot[axis]);
    return least === NOTHING ? name : translate(WORDS.extent, locale, { name, least, most });
  });
  return translate(WORDS.plotAlt, locale, { title, x, y });
}

/**
 * @param {Plot} plot It is redrawn whenever this is a new object.
 * @param {string} name Its title, for screen readers.
 * @param {Locale} locale
 * @param {(at: number, series: number) => void} [onCursor] Called when a point is chosen.
 * @param {Cursor} [cursor] The chosen point, for a caller that keeps it.
 */
export const plotView = (plot, name, locale, onCursor, cursor) =>
  html`<pendulum-lab-plot .plot=${plot} .name=${name} .locale=${locale} .onCursor=${onCursor} .cursor=${cursor ?? noChange}></pendulum-lab-plot>`;

class PlotWidget extends CanvasWidget {
  /** @override */
  static properties = { plot: { attribute: false }, name: {}, cursor: { attribute: false } };

  /** @type {((at: number, series: number) => void) | undefined} */
  onCursor;
  /** @type {Axes | undefined} As last drawn. */
  #axes;

  constructor() {
    super();
    this.plot = /** @type {Plot} */ ({});
    this.name = '';
    /** @type {Cursor | undefined} */
    this.cursor = undefined;
  }

  /** @override @param {import('../canvas/stage.js').Stage} stage */
  draw(stage) {
    const { context, palette } = stage;
    this.#axes = drawPlot(context, stage, this.plot, palette, this.locale);
    const point = this.#point();
    if (!point) return;
    const { series, index } = point;
    const [x, y] = [this.#axes.toX(series.x[index]), this.#axes.toY(series.y[index])];
    context.strokeStyle = palette.text;
    context.lineWidth = 2;
    context.beginPath();
    context.arc(x, y, 5, 0, 2 * Math.PI);
    context.stroke();
  }

  /** @override */
  render() {
    const { plot, name, locale } = this;
    const nudge = (/** @type {number} */ by, /** @type {'earlier' | 'later'} */ word) =>
      html`<button aria-label=${translate(WORDS[word], locale)} @click=${() => this.#move(by)}>${by < 0 ? '‹' : '›'}</button>`;
    return html`<canvas
        class="plot"
        role="img"
        tabindex="0"
        aria-label=${describe(plot, name, locale)}
        @click=${this.#pick}
        @pointermove=${(/** @type {PointerEvent} */ e) => e.buttons === 1 && this.#slide(e)}
        @keydown=${this.#onKey}
      ></canvas>${this.swatch}
      <div class="row cursor">
        ${nudge(-1, 'earlier')}<output>${this.#readout()}</output>${nudge(1, 'later')}
      </div>`;
  }

  #point() {
    const series = this.plot.series[this.cursor?.series ?? -1];
    if (!series || !this.cursor) return undefined;
    const index = Array.prototype.indexOf.call(orderOf(series), this.cursor.at);
    return index < 0 ? undefined : { series, index };
  }

  #readout() {
    const { plot, locale } = this;
    const point = this.#point();
    if (!point) return translate(WORDS.tapToRead, locale);
    const { series, index } = point;
    /** @type {(axis: Axis, value: number, name?: string) => string} */
    const read = (axis, value, name = axis.name) =>
      `${name}\u00a0=\u00a0${withUnit(significant(value, 6, locale), axis.unit)}`;
    const when = series.t ? [read({ name: 't', unit: 's' }, series.t[index])] : [];
    const where = [read(plot.x, series.x[index]), read(plot.y, series.y[index], series.name)];
    return [...when, ...where].join(' · ');
  }

  /** A finger that moves up or down is scrolling the page. */
  #slide(/** @type {PointerEvent} */ event) {
    if (event.pointerType === 'mouse' || Math.abs(event.movementX) > Math.abs(event.movementY)) {
      this.#pick(event);
    }
  }

  /** @param {MouseEvent} event */
  #pick = (event) => {
    const { stage, plot } = this;
    const axes = this.#axes;
    if (!stage || !axes) return;
    const { x, y } = stage.pixelOf(event);
    let nearest = Infinity;
    for (const [number, series] of plot.series.entries()) {
      const snaps = event.type === 'click' && !series.t && !series.unjoined;
      for (let i = 0; i < series.x.length && !series.guide; i++) {
        let distance = Math.hypot(axes.toX(series.x[i]) - x, axes.toY(series.y[i]) - y);
        // A tap near a peak selects the peak, even if another point is closer.
        if (snaps && distance < SNAP_PIXELS && isPeak(series.y, i)) distance -= SNAP_PIXELS;
        if (!(distance < nearest)) continue;
        nearest = distance;
        this.cursor = { series: number, at: orderOf(series)[i] };
      }
    }
    if (this.cursor) this.onCursor?.(this.cursor.at, this.cursor.series);
    if (event.type === 'click') this.reveal('.cursor');
  };

  /** @param {number} by */
  #move(by, seriesBy = 0) {
    const all = this.plot.series;
    const readable = [...all.keys()].filter((i) => !all[i].guide && all[i].x.length > 0);
    if (readable.length === 0) return;
    const place = Math.max(0, readable.indexOf(this.cursor?.series ?? -1)) + seriesBy;
    const series = /** @type {number} */ (readable.at(place % readable.length));
    const order = orderOf(all[series]);
    const index = Math.min(order.length - 1, Math.max(0, (this.#point()?.index ?? -by) + by));
    this.cursor = { series, at: order[index] };
    this.onCursor?.(this.cursor.at, series);
  }

  /** @param {KeyboardEvent} event */
  #onKey = (event) => {
    const step = KEY_STEPS[event.key];
    if (step) this.#move(step);
    else if (event.key === 'ArrowUp' || event.key === 'ArrowDown')
      this.#move(0, event.key === 'ArrowUp' ? -1 : 1);
    else return;
    event.preventDefault();
    event.stopPropagation();
  };
}

define('plot', PlotWidget);
