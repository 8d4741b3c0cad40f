// <pendulum-lab-replay>: plays the recording, with the model drawn over it.

import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { circle, drawArms, strokeRods } from '../../../canvas/pendulum.js';
import { seconds } from '../../../core/format.js';
import { translate } from '../../../core/language.js';
import { CanvasWidget } from '../../../widgets/canvas-widget.js';
import { define } from '../../../widgets/widget.js';
import { WIDGET_WORDS } from '../../../widgets/words.js';
import { rowsIn } from '../plots.js';
import { WORDS } from '../words.js';

/** @import { Stage } from '../../../canvas/stage.js' */
/** @import { Result } from '../recording.js' */

const SLOW = 0.25;
const TRAIL_SECONDS = 0.5;
const MARGIN = 14;
/** Limits the jump in time when a hidden tab is shown again. */
const MAX_FRAME_MS = 100;

class Replay extends CanvasWidget {
  /** @override */
  static properties = {
    result: { attribute: false },
    lowerArm: { attribute: false },
    time: { state: true },
    isPlaying: { state: true },
    isSlow: { state: true },
  };

  #frame = 0;
  #isOnScreen = false;
  #visibility = new IntersectionObserver((entries) => {
    this.#isOnScreen = entries[entries.length - 1].isIntersecting;
    this.requestUpdate();
  });
  /** @type {number | undefined} When the last frame was drawn, if it was playing. */
  #last;

  constructor() {
    super();
    /** @type {Result | undefined} */
    this.result = undefined;
    /** The lower arm's length, divided by the upper arm's. */
    this.lowerArm = 1;
    this.time = 0;
    this.isPlaying = !matchMedia('(prefers-reduced-motion: reduce)').matches;
    this.isSlow = false;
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
    this.#isOnScreen = false;
    cancelAnimationFrame(this.#frame);
  }

  /** @override */
  willUpdate() {
    const { from = 0, to = 0 } = this.result?.analysis.stretch ?? {};
    if (!(this.time >= from && this.time <= to)) this.time = from;
  }

  /** @override */
  render() {
    const { locale, time, isPlaying, isSlow } = this;
    const { from = 0, to = 1 } = this.result?.analysis.stretch ?? {};
    const seek = (/** @type {{ target: HTMLInputElement }} */ { target }) => {
      this.isPlaying = false;
      this.time = Math.min(to, from + Number(target.value) * (to - from));
    };
    return html`<figure><canvas role="img" aria-label=${translate(WORDS.replayAlt, locale)}></canvas>${this.swatch}</figure>
      <p class="key row">
        <span class="measured">${translate(WORDS.measured, locale)}</span>
        <span class="model">${translate(WORDS.model, locale)}</span>
        <span class="time">${seconds(time, locale)}</span>
      </p>
      <div class="transport row">
        <button @click=${() => (this.isPlaying = !isPlaying)}>${translate(isPlaying ? WIDGET_WORDS.pause : WIDGET_WORDS.play, locale)}</button>
        <input
          type="range"
          max="1"
          step="0.001"
          aria-label=${translate(WORDS.time, locale)}
          aria-valuetext=${seconds(time, locale)}
          .value=${live(((time - from) / (to - from)).toFixed(3))}
          @input=${seek}
        />
        <button aria-pressed=${isSlow} @click=${() => (this.isSlow = !isSlow)}>${translate(WORDS.slow, locale)}</button>
      </div>`;
  }

  /** @override */
  updated() {
    super.updated();
    cancelAnimationFrame(this.#frame);
    if (!(this.isPlaying && this.#isOnScreen)) {
      this.#last = undefined;
      return;
    }
    this.#frame = requestAnimationFrame((now) => {
      const passed = Math.min(MAX_FRAME_MS, now - (this.#last ?? now));
      this.#last = now;
      this.time += (passed / 1000) * (this.isSlow ? SLOW : 1);
      this.requestUpdate();
    });
  }

  /** @override @param {Stage} stage */
  draw(stage) {
    if (!this.result) return;
    const { tracks, analysis } = this.result;
    const { model, rigidArms, stretch } = analysis;
    const { context, palette, width, height } = stage;
    const reach = 1 + this.lowerArm;
    stage.scale = (Math.min(width, height) / 2 - MARGIN) / reach;
    context.translate(width / 2, height / 2);
    /** @type {(angles: import('../../../fit/types.js').Angles, row: number) => Float64Array} */
    const bobsOf = ({ theta1, theta2 }, row) => {
      const [upper, lower] = [
        theta1[row] - rigidArms.upper.zero,
        theta2[row] - rigidArms.lower.zero,
      ];
      const [x, y] = [Math.sin(upper), Math.cos(upper)];
      return Float64Array.of(
        x,
        y,
        x + this.lowerArm * Math.sin(lower),
        y + this.lowerArm * Math.cos(lower),
      );
    };
    const trail = { from: Math.max(stretch.from, this.time - TRAIL_SECONDS), to: this.time };
    const rows = rowsIn(tracks.t, trail, 120);
    const now = rows.at(-1);

    Object.assign(context, { globalAlpha: 1, lineWidth: 1, lineCap: 'round', lineJoin: 'round' });
    context.strokeStyle = palette.guide;
    circle(stage, reach * stage.scale);
    context.stroke();
    if (now === undefined) return;

    context.strokeStyle = context.fillStyle = palette.ghost;
    for (const row of rows) {
      const [, , x, y] = bobsOf(tracks, row);
      circle(stage, 2.5, x, y);
      context.fill();
    }
    Object.assign(context, { globalAlpha: 0.6, lineWidth: 13 });
    strokeRods(stage, bobsOf(tracks, now));

    context.strokeStyle = context.fillStyle = palette.accent;
    Object.assign(context, { globalAlpha: 0.7, lineWidth: 1.2 });
    context.beginPath();
    for (const row of rows) {
      const [, , x, y] = bobsOf(model, row);
      context.lineTo(x * stage.scale, y * stage.scale);
    }
    context.stroke();
    Object.assign(context, { globalAlpha: 1, lineWidth: 3 });
    drawArms(stage, bobsOf(model, now), [4, 4]);
    circle(stage, 4);
    context.fill();
  }
}

define('replay', Replay);
