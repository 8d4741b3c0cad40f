// <pendulum-lab-replay>: plays the recording, with the model drawn over it.

import { html } from 'lit';
import { circle, drawArms, strokeRods } from '../../../canvas/pendulum.js';
import { translate } from '../../../core/language.js';
import { rowNear } from '../../../fit/rows.js';
import { define } from '../../../widgets/widget.js';
import { rowsIn } from '../plots.js';
import { WORDS } from '../words.js';
import { Playback } from './playback.js';

/** @import { Stage } from '../../../canvas/stage.js' */
/** @import { Result } from '../recording.js' */

const TRAIL_SECONDS = 0.5;
const MARGIN = 14;

class Replay extends Playback {
  /** @override */
  static properties = { result: { attribute: false }, lowerArm: { attribute: false } };

  constructor() {
    super();
    /** @type {Result | undefined} */
    this.result = undefined;
    /** The lower arm's length, divided by the upper arm's. */
    this.lowerArm = 1;
  }

  /** @override */
  get times() {
    if (!this.result) return super.times;
    const { t, stretch } = this.result.analysis;
    return t.subarray(rowNear(t, stretch.from), rowNear(t, stretch.to) + 1);
  }

  /** @override */
  willUpdate() {
    const { times, time } = this;
    if (!(time >= times[0] && time <= times[times.length - 1])) this.time = times[0];
  }

  /** @override */
  render() {
    const { locale } = this;
    return html`<figure><canvas role="img" aria-label=${translate(WORDS.replayAlt, locale)}></canvas>${this.swatch}</figure>
      <p class="key row">
        <span class="measured">${translate(WORDS.measured, locale)}</span>
        <span class="model">${translate(WORDS.model, locale)}</span>
        <span class="time">${this.label}</span>
      </p>
      ${this.transport()}`;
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
    const rows = rowsIn(analysis.t, trail, 120);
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
