// A playback whose frames are a film's. What is drawn over it always belongs to the frame in view.

import { html } from 'lit';
import { seconds } from '../../../core/format.js';
import { translate } from '../../../core/language.js';
import { Playback } from '../widgets/playback.js';
import { Projector } from './projector.js';
import { FILM_WORDS as WORDS } from './words.js';

/** @import { Stage } from '../../../canvas/stage.js' */
/** @import { Region } from './projector.js' */

/** The clock waits for a decoder that has fallen this many seconds behind. */
const MAX_LAG = 0.2;

/** A subclass sets `region`, and implements `drawOver`. */
export class Screen extends Playback {
  /** @override @type {import('lit').PropertyDeclarations} */
  static properties = { film: { attribute: false } };

  /** @type {Region} The part of the picture to show. */
  region = { x: 0, y: 0, width: 1, height: 1 };
  /** @type {Projector | undefined} */
  projector;

  constructor() {
    super();
    /** @type {import('../../../film/decoders.js').DrawableFilm | undefined} Gone after a reload. */
    this.film = undefined;
  }

  /** The frame in view, which lags behind `row` while that is decoded. */
  get shownRow() {
    return this.projector?.row ?? this.row;
  }

  /** @override */
  get label() {
    return seconds(this.times[this.shownRow], this.locale);
  }

  get isBehind() {
    // The first frame may lie far from a key frame.
    if (this.projector && this.projector.row === undefined) return true;
    return Math.abs(this.time - this.times[this.shownRow]) > MAX_LAG && this.shownRow !== this.row;
  }

  /** @param {Stage} _stage Its origin is the picture's, and its scale is that of the film's pixels. */
  drawOver(_stage) {}

  /** Buttons for the previous and the next frame, as a finger cannot move the slider so little. */
  steps() {
    const step = (/** @type {number} */ by) =>
      html`<button class="step" aria-label=${translate(by < 0 ? WORDS.previous : WORDS.next, this.locale)} @click=${() => this.seek(this.row + by)}>${by < 0 ? '‹' : '›'}</button>`;
    return html`${step(-1)}${step(1)}`;
  }

  /** @override */
  disconnectedCallback() {
    super.disconnectedCallback();
    this.projector?.rest();
  }

  /** @override */
  updated() {
    const { film, region } = this;
    if (this.projector?.film !== film || this.projector?.region !== region) {
      this.projector?.rest();
      this.projector = film && new Projector(film, region, () => this.requestUpdate());
    }
    if (this.isOnScreen) this.projector?.show(this.row);
    else this.projector?.rest();
    this.style.setProperty('--aspect', String(region.width / region.height));
    super.updated();
  }

  /** @override @param {Stage} stage */
  draw(stage) {
    const { context, width, height } = stage;
    if (this.projector) context.drawImage(this.projector.canvas, 0, 0, width, height);
    stage.scale = width / this.region.width;
    context.translate(-this.region.x * stage.scale, -this.region.y * stage.scale);
    this.drawOver(stage);
  }
}
