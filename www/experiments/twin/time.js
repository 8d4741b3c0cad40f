// The Time instrument: scrub, run to an exact time, and reverse.

import { html } from 'lit';
import { fixed, gapInDegrees, seconds } from '../../core/format.js';
import { lostOffset } from '../../core/offset.js';
import { readParams } from '../../core/params.js';
import { LabError, problem } from '../../core/problems.js';
import { MAX_SECONDS } from '../../core/settings.js';
import { bearing, radians } from '../../core/units.js';
import { Panel } from '../../element/panel.js';
import { secondsField } from '../../element/seconds-field.js';
import { WORDS as ELEMENT_WORDS } from '../../element/words.js';
import { slider } from '../../widgets/slider.js';
import { notice, progress } from '../../widgets/templates.js';
import { define } from '../../widgets/widget.js';
import { hasFriction, START_KEYS, twinOf } from './handle.js';
import { TWIN_WORDS as WORDS } from './words.js';

const SCRUB_SECONDS = 30;

/** @type {WeakMap<object, number[]>} For a reversed run, the angles that it should get back to. */
const origins = new WeakMap();

export class TimePanel extends Panel {
  /** @override */
  static id = 'time';
  /** @override */
  static show = 'transport';
  /** @override */
  static label = ELEMENT_WORDS.time;
  /** @override */
  static properties = { refused: { state: true } };

  /** @override */
  ticks = true;

  constructor() {
    super();
    /** @type {{ problem: import('../../core/problems.js').Problem, values: unknown } | undefined} */
    this.refused = undefined;
  }

  /** @override */
  render() {
    const { figure, locale } = this;
    const { time, furthest } = figure.run;
    const { seeking } = figure.player;
    const max = SCRUB_SECONDS * Math.max(1, Math.ceil(furthest / SCRUB_SECONDS));
    const value = seeking?.to ?? time;
    const shown = { value, spoken: seconds(value, locale), labelId: 'scrub-label', locked: false };

    const kept = figure.kept('time', { runTo: 10 });
    const go = figure.ifValid(() =>
      this.#runTo(kept.runTo).then(() => this.reveal('.notice, .result')),
    );
    const beside = html`<button @click=${go}>${this.text(WORDS.go)}</button>`;
    return html`<div class="row">
        <span class="unseen" id="scrub-label">${this.text(WORDS.scrub)}</span>
        ${slider({ min: 0, max, step: 0.01 }, shown, (text) => this.#runTo(Number(text)))}
        <span class="clock">${seconds(time, locale)}</span>
      </div>
      ${secondsField(kept, { key: 'runTo', label: WORDS.runTo, range: [0, MAX_SECONDS], beside, onEnter: go }, locale)}
      ${notice(this.refused?.values === figure.values && this.refused.problem, locale)}
      <div class="result">${seeking ? progress(seeking.progress, locale, { cancel: () => figure.element.pause() }) : html`<p role="status">${this.#reversal() || this.#result()}</p>`}</div>
      <div class="row">
        <button ?disabled=${figure.locks(START_KEYS) || time === 0} @click=${figure.ifValid(() => this.#reverse())}>${this.text(WORDS.reverse)}</button>
      </div>`;
  }

  /** @param {number} time */
  async #runTo(time) {
    const { figure } = this;
    this.refused = undefined;
    await figure.runTo(time).catch((error) => {
      // An interrupted seek needs no notice, and a run that blew up shows its own.
      if (error instanceof LabError && error.problem !== figure.run.failure)
        this.refused = { problem: error.problem, values: figure.values };
    });
  }

  /** Starts a new run from the exact current state, with both velocities reversed. */
  #reverse() {
    const { figure } = this;
    figure.player.cancelDrag();
    const { entry, values, state } = figure.run;
    const [a1, a2] = [state.theta1, state.theta2].map(bearing);
    const reversed = { ...values, a1, a2, w1: -state.omega1, w2: -state.omega2 };
    const read = readParams(entry.params, new Map(Object.entries(reversed)));
    this.refused = read.problems[0] && { problem: problem(WORDS.tooFastToReverse), values };
    this.reveal('.notice, .result');
    if (this.refused) return;

    figure.change(read.values);
    figure.element.reset();
    figure.run.pauseAt = state.t;
    origins.set(figure.run, [Number(values.a1), Number(values.a2)]);
    figure.element.play();
  }

  /** Repeats a paused run's readouts beside the button, as they may be scrolled out of view. */
  #result() {
    const { settings, config, locale } = this.figure;
    const { t, theta1, gap, partedAt } = twinOf(this.figure).state;
    if (!settings.paused || t === 0 || !config.show.includes('readouts')) return '';
    const angle = `${fixed(bearing(theta1), 1, locale)}°`;
    // The stage says why twins that rounding has made identical stay together.
    if (config.hide.includes('twin') || lostOffset(this.figure.run))
      return `θ₁\u00a0=\u00a0${angle}.`;
    return this.text(partedAt === null ? WORDS.resultTogether : WORDS.resultParted, {
      angle,
      gap: gapInDegrees(gap, locale),
      time: seconds(partedAt ?? 0, locale),
    });
  }

  #reversal() {
    const { run, locale } = this.figure;
    const origin = origins.get(run);
    if (!origin || run.time > run.pauseAt) return '';
    const time = seconds(run.pauseAt, locale);
    if (run.time < run.pauseAt) return this.text(WORDS.retracing, { time });
    const misses = [run.state.theta1, run.state.theta2].map((angle, i) =>
      Math.abs(bearing(angle - radians(origin[i]))),
    );
    const miss = gapInDegrees(radians(Math.max(...misses)), locale);
    return this.text(hasFriction(run.values) ? WORDS.retracedFading : WORDS.retraced, {
      time,
      miss,
    });
  }
}

define('time', TimePanel);
