// A canvas that plays a recording: its clock, and the Play button and slider under it.

import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { seconds } from '../../../core/format.js';
import { translate } from '../../../core/language.js';
import { rowNear } from '../../../fit/rows.js';
import { CanvasWidget } from '../../../widgets/canvas-widget.js';
import { WIDGET_WORDS } from '../../../widgets/words.js';
import { WORDS } from '../words.js';

const SLOW = 0.25;
/** Limits the jump in time when a hidden tab is shown again. */
const MAX_FRAME_MS = 100;

/** A subclass gives `times`, and renders `transport()`. */
export class Playback extends CanvasWidget {
  /** @override @type {import('lit').PropertyDeclarations} */
  static properties = {
    time: { state: true },
    isPlaying: { state: true },
    isSlow: { state: true },
    isOnScreen: { state: true },
  };

  #frame = 0;
  #visibility = new IntersectionObserver((entries) => {
    this.isOnScreen = entries[entries.length - 1].isIntersecting;
  });
  /** @type {number | undefined} When the last frame was drawn, if it was playing. */
  #last;

  constructor() {
    super();
    this.time = 0;
    this.isPlaying = !matchMedia('(prefers-reduced-motion: reduce)').matches;
    this.isSlow = false;
    this.isOnScreen = false;
  }

  /** @returns {Float64Array} The time of each frame that can be shown. */
  get times() {
    return Float64Array.of(0);
  }

  /** The frame that the clock has reached. */
  get row() {
    return rowNear(this.times, this.time);
  }

  /** The time to display for it. */
  get label() {
    return seconds(this.times[this.row], this.locale);
  }

  /** @param {number} row */
  seek(row) {
    this.isPlaying = false;
    this.time = this.times[row] ?? this.time;
  }

  /** @param {number} passed Seconds. After the last frame comes the first. */
  advance(passed) {
    const { times } = this;
    this.time = this.time + passed > times[times.length - 1] ? times[0] : this.time + passed;
  }

  /** @override */
  connectedCallback() {
    super.connectedCallback();
    this.#visibility.observe(this);
  }

  /** @override */
  disconnectedCallback() {
    super.disconnectedCallback();
    this.#visibility.disconnect();
    this.isOnScreen = false;
    cancelAnimationFrame(this.#frame);
  }

  transport() {
    const { locale, isPlaying, isSlow } = this;
    return html`<div class="transport row">
      <button @click=${() => (this.isPlaying = !isPlaying)}>${translate(isPlaying ? WIDGET_WORDS.pause : WIDGET_WORDS.play, locale)}</button>
      <input
        type="range"
        max=${this.times.length - 1}
        aria-label=${translate(WORDS.time, locale)}
        aria-valuetext=${this.label}
        .value=${live(String(this.row))}
        @input=${(/** @type {{ target: HTMLInputElement }} */ { target }) => this.seek(Number(target.value))}
      />
      <button aria-pressed=${isSlow} @click=${() => (this.isSlow = !isSlow)}>${translate(WORDS.slow, locale)}</button>
    </div>`;
  }

  /** @override */
  updated() {
    super.updated();
    cancelAnimationFrame(this.#frame);
    if (!(this.isPlaying && this.isOnScreen)) {
      this.#last = undefined;
      return;
    }
    this.#frame = requestAnimationFrame((now) => {
      const passed = Math.min(MAX_FRAME_MS, now - (this.#last ?? now));
      this.#last = now;
      if (this.isPlaying) this.advance((passed / 1000) * (this.isSlow ? SLOW : 1));
      this.requestUpdate();
    });
  }
}
