// <pendulum-lab-marker>: where a person marks the pivot, the elbow and the tip in a film, or
// chooses the part of it to track.

import { html } from 'lit';
import { circle } from '../../../canvas/pendulum.js';
import { seconds } from '../../../core/format.js';
import { translator } from '../../../fit/words.js';
import { define } from '../../../widgets/widget.js';
import { drawLine, drawRings, INK } from './ink.js';
import { Screen } from './screen.js';
import { withEnd } from './trim.js';
import { JOINTS, FILM_WORDS as WORDS } from './words.js';

/** @import { Stage } from '../../../canvas/stage.js' */
/** @import { Point } from '../../../film/types.js' */
/** @import { Attempt } from './films.js' */

/** @type {Record<string, Point | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** In the screen's pixels. */
const KEY_STEPS = { usual: 8, withShift: 1 };
const LENS = { radius: 46, power: 3 };

class Marker extends Screen {
  /** @override */
  static properties = {
    attempt: { attribute: false },
    track: { attribute: false },
    active: { state: true },
  };

  /** @type {Point | undefined} The mark that was last moved, which the lens shows. */
  #magnified;
  /** @type {Point} From the finger to the mark that it drags, so that it need not cover it. */
  #grip = [0, 0];

  constructor() {
    super();
    this.attempt = /** @type {Attempt} */ ({});
    this.track = () => {};
    this.isPlaying = false;
    /** The joint that the next tap marks. It is 3 once all are marked. */
    this.active = 0;
  }

  /** @override */
  get times() {
    return this.attempt.film.times;
  }

  /** @override @param {import('lit').PropertyValues} changed */
  willUpdate(changed) {
    const { film, points, at } = this.attempt;
    if (changed.has('attempt')) {
      this.film = film;
      this.region = { x: 0, y: 0, width: film.width, height: film.height };
      // A hand is less likely to hide the arms a little way in.
      this.time = at ?? this.times[Math.floor(this.times.length / 3)];
      this.active = points.length;
    }
    // Marks belong to one frame, and are shown only there.
    if (!this.#isMarkedFrame) [this.active, this.#magnified] = [0, undefined];
    else if (changed.has('time')) this.active = points.length;
  }

  get #isMarkedFrame() {
    return this.attempt.at === this.times[this.row];
  }

  get #points() {
    return this.#isMarkedFrame ? this.attempt.points : [];
  }

  /** @override @param {number} passed */
  advance(passed) {
    if (!this.isBehind) super.advance(passed);
  }

  /** @type {(joint: number, point: Point) => void} */
  #mark(joint, [x, y]) {
    const { width, height } = this.region;
    // A frame that was still being decoded may pass through view, and must not take the marks.
    this.seek(this.#isMarkedFrame ? this.row : this.shownRow);
    const points = [...this.#points];
    this.#magnified = [Math.max(0, Math.min(x, width - 1)), Math.max(0, Math.min(y, height - 1))];
    points[joint] = this.#magnified;
    Object.assign(this.attempt, { points, at: this.times[this.row] });
    this.requestUpdate();
  }

  /** @type {(event: MouseEvent) => Point} */
  #pointOf(event) {
    const stage = /** @type {Stage} */ (this.stage);
    const { x, y } = stage.pixelOf(event);
    return [x / stage.scale, y / stage.scale];
  }

  /** @param {MouseEvent} event Once all are marked, a tap moves the nearest. */
  #onTap(event) {
    const point = this.#pointOf(event);
    const gaps = this.#points.map(([x, y]) => Math.hypot(x - point[0], y - point[1]));
    this.#mark(this.active < 3 ? this.active : gaps.indexOf(Math.min(...gaps)), point);
    this.active = this.#points.length;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const arrow = ARROWS[event.key];
    if (!arrow && event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    const { width, height } = this.region;
    const joint = this.active % 3;
    const [x, y] = this.#points[joint] ?? this.#points[joint - 1] ?? [width / 2, height / 2];
    const step =
      (event.shiftKey ? KEY_STEPS.withShift : KEY_STEPS.usual) / Number(this.stage?.scale);
    const [right, down] = arrow ?? [0, 0];
    this.#mark(joint, [x + right * step, y + down * step]);
    this.active = arrow ? joint : joint + 1;
  }

  /** @type {(point: Point, joint: number) => unknown} Only its handle stops the page from scrolling. */
  #handle([x, y], joint) {
    const grab = (/** @type {PointerEvent & { target: Element }} */ event) => {
      const finger = this.#pointOf(event);
      this.#grip = [x - finger[0], y - finger[1]];
      event.target.setPointerCapture(event.pointerId);
    };
    const drag = (/** @type {PointerEvent & { target: Element }} */ event) => {
      if (!event.target.hasPointerCapture(event.pointerId)) return;
      const finger = this.#pointOf(event);
      this.#mark(joint, [finger[0] + this.#grip[0], finger[1] + this.#grip[1]]);
    };
    const { width, height } = this.region;
    const place = `left: ${(100 * x) / width}%; top: ${(100 * y) / height}%`;
    return html`<span class="handle" .style=${place} @pointerdown=${grab} @pointermove=${drag}></span>`;
  }

  /** @override */
  render() {
    const { attempt, locale, active } = this;
    const { from, to } = attempt;
    const text = translator(locale);
    const now = this.times[this.row];
    /** @param {Partial<Attempt>} changes */
    const change = (changes) => {
      Object.assign(attempt, changes);
      this.seek(this.row);
      this.requestUpdate();
    };
    const [first, last] = [from ?? this.times[0], to ?? this.times[this.times.length - 1]];
    const part = { from: seconds(first, locale), to: seconds(last, locale) };
    // With no marks and no trimming, a second try would end as the first did.
    const isAnotherTry = (from ?? to) !== undefined || attempt.problem?.key === 'cancelled';
    const needsMarks = attempt.points.length > 0 || !isAnotherTry;
    const prompts = [...JOINTS, WORDS.allMarked];
    // Until all are marked, a handle would cover the next joint of a small pendulum.
    const handles =
      active === 3 ? this.#points.map((point, joint) => this.#handle(point, joint)) : [];

    return html`<div class="prompt">
        <p role="status">${text(prompts[active])}</p>
        ${prompts.map((prompt) => html`<p class="spacer" data-text=${text(prompt)}></p>`)}
      </div>
      <figure class="screen">
        <canvas tabindex="0" role="application" aria-label=${text(WORDS.markerAlt)} aria-describedby="by-keyboard" @click=${this.#onTap} @keydown=${this.#onKey}></canvas>
        ${handles}${this.swatch}
      </figure>
      <p class="key row"><span id="by-keyboard" class="hint">${text(WORDS.byKeyboard)}</span><span class="time">${this.label}</span></p>
      ${this.transport()}
      <div class="buttons">
        <button class="main" ?disabled=${needsMarks && attempt.points.length < 3} @click=${this.track}>${text(needsMarks ? WORDS.trackMarked : WORDS.trackAgain)}</button>
        <button ?disabled=${attempt.points.length === 0} @click=${() => change({ points: [], at: undefined })}>${text(WORDS.clearMarks)}</button>
      </div>
      <details>
        <summary>${text(WORDS.trackPart)}</summary>
        <div class="buttons">
          ${this.steps()}
          <button @click=${() => change(withEnd(attempt, 'from', now))}>${text(WORDS.startHere)}</button>
          <button @click=${() => change(withEnd(attempt, 'to', now))}>${text(WORDS.endHere)}</button>
        </div>
        <p class="part" role="status">${text(WORDS.part, part)}</p>
      </details>`;
  }

  /** @override @param {Stage} stage */
  drawOver(stage) {
    if (this.shownRow !== this.row) return;
    drawLine(stage, this.#points, INK.forecast, 1.5);
    drawRings(stage, this.#points, INK.forecast, 7.5);
    if (this.#magnified) this.#drawLens(stage, this.#magnified);
  }

  /** @type {(stage: Stage, mark: Point) => void} A finger hides what it taps, so this shows it. */
  #drawLens(stage, [x, y]) {
    const { context, scale, width, height } = stage;
    const { radius, power } = LENS;
    /** @type {Point} In the top corner that is further from the mark. */
    const centre = [
      (x * scale < width / 2 ? width - radius - 8 : radius + 8) / scale,
      (radius + 8) / scale,
    ];
    const [left, top] = [centre[0] - power * x, centre[1] - power * y].map((edge) => edge * scale);
    context.save();
    circle(stage, radius, ...centre);
    context.clip();
    context.fillStyle = '#000';
    context.fill();
    if (this.projector)
      context.drawImage(this.projector.canvas, left, top, power * width, power * height);
    context.restore();
    drawRings(stage, [centre], INK.track, radius);
    drawRings(stage, [centre], INK.forecast, 4);
  }
}

define('marker', Marker);
