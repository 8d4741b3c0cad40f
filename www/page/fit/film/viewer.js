// <pendulum-lab-film>: a tracked film, with the track, the model and a forecast drawn over it.

import { html, nothing } from 'lit';
import { seconds, significant, withUnit } from '../../../core/format.js';
import { rowNear } from '../../../fit/rows.js';
import { translator } from '../../../fit/words.js';
import { define } from '../../../widgets/widget.js';
import { closeUp, placer, trackedPose } from './geometry.js';
import { drawLine, drawModel, drawRings, drawTrail, INK } from './ink.js';
import { Screen } from './screen.js';
import { trimmed } from './trim.js';
import { FILM_WORDS as WORDS } from './words.js';

/** @import { Stage } from '../../../canvas/stage.js' */
/** @import { Point, Track } from '../../../film/types.js' */
/** @import { Angles, ForecastRun } from '../../../fit/types.js' */
/** @import { Recording, Result } from '../recording.js' */
/** @typedef {{ first: number, last: number }} Rows Of the film. */

const TRAIL_SECONDS = 0.45;
/** Playing starts this long before the release, s. */
const LEAD_IN = 0.4;

class Viewer extends Screen {
  /** @override */
  static properties = {
    track: { attribute: false },
    result: { attribute: false },
    recording: { attribute: false, hasChanged: () => true },
    markByHand: { attribute: false },
    isSetAside: { attribute: false },
    forecast: { state: true },
  };

  /** @type {ReturnType<typeof placer>} */
  #place = () => /** @type {never} */ (undefined);
  /** @type {Rows | undefined} Those that were fitted. */
  #fitted;

  constructor() {
    super();
    this.track = /** @type {Track} */ ({});
    this.recording = /** @type {Recording} */ ({});
    /** @type {Result | undefined} */
    this.result = undefined;
    /** @type {(() => void) | undefined} */
    this.markByHand = undefined;
    /** Whether another film is being tracked or marked. */
    this.isSetAside = false;
    /** @type {(ForecastRun & Rows) | undefined} */
    this.forecast = undefined;
  }

  /** @override */
  get times() {
    return this.track.t;
  }

  /** @override */
  get label() {
    return seconds(this.#trueTime(this.shownRow), this.locale);
  }

  /** @param {number} row The reader drops frames that repeat, so its rows are not the film's. */
  #indexOf(row) {
    return this.result ? rowNear(this.result.tracks.rows, row) : row;
  }

  /** @param {number} row With any slow motion mended. */
  #trueTime(row) {
    return (this.result?.analysis.t ?? this.times)[this.#indexOf(row)];
  }

  /** @type {(angles: Angles, result: Result) => Rows} Those at which there are angles. */
  #rowsOf({ theta1 }, { tracks: { rows } }) {
    const [first, last] = [
      theta1.findIndex(Number.isFinite),
      theta1.findLastIndex(Number.isFinite),
    ];
    return { first: rows[first], last: rows[last] };
  }

  /** @override @param {import('lit').PropertyValues} changed */
  willUpdate(changed) {
    const { track, result } = this;
    // Playing would take the decoder's time, and the eye, from the other film.
    if (changed.has('isSetAside') && this.isSetAside) this.isPlaying = false;
    if (changed.has('track')) this.#place = placer(track);
    if (!changed.has('result') && !changed.has('track')) return;
    const hadFit = Boolean(this.#fitted);
    this.forecast = undefined;
    this.#fitted = result && this.#rowsOf(result.analysis.model, result);
    if (hadFit && result) return;
    // With no fit, the whole picture shows whether the right thing was tracked.
    this.region = result
      ? closeUp(track)
      : { x: 0, y: 0, width: track.width, height: track.height };
    if (result && !this.querySelector('details[open]')) this.time = this.#openingTime;
  }

  /** A film that does not play by itself opens on a frame that shows the model and its trail. */
  get #openingTime() {
    const { first = 0, last = 0 } = this.#fitted ?? {};
    return this.isPlaying ? this.#loopStart : this.times[Math.round(first + (last - first) / 8)];
  }

  get #loopStart() {
    return Math.max(this.times[0], this.times[this.#fitted?.first ?? 0] - LEAD_IN);
  }

  /** @override @param {number} passed */
  advance(passed) {
    if (this.isBehind) return;
    const { times, forecast, row } = this;
    const { last = times.length - 1 } = forecast ?? this.#fitted ?? {};
    const end = times[row <= last ? last : times.length - 1];
    if (this.time >= end) this.time = forecast ? times[forecast.first] : this.#loopStart;
    else this.time = Math.min(end, this.time + passed);
    if (forecast && this.time === end) this.isPlaying = false;
  }

  /** @override @param {number} row */
  seek(row) {
    super.seek(row);
    if (this.forecast && (row < this.forecast.first || row > this.forecast.last))
      this.forecast = undefined;
  }

  /** @param {Result} result */
  #startForecast(result) {
    const run = result.analysis.forecaster.fromRow(this.#indexOf(this.shownRow));
    this.forecast = { ...run, ...this.#rowsOf(run, result) };
    this.time = this.times[this.forecast.first];
    this.isPlaying = true;
  }

  /** @override */
  render() {
    const { result, forecast } = this;
    const text = translator(this.locale);
    return html`<figure class="screen"><canvas role="img" aria-label=${text(result ? WORDS.fittedAlt : WORDS.trackedAlt)}></canvas>${this.swatch}</figure>
      <p class="key row">
        <span class="track">${text(WORDS.track)}</span>
        ${result && html`<span class=${forecast ? 'forecast' : 'model'}>${text(forecast ? WORDS.forecast : WORDS.model)}</span>`}
        <span class="time">${this.label}</span>
      </p>
      ${this.transport()} ${result && this.#forecastControls(result)} ${this.#corrections()}`;
  }

  /** @param {Result} result */
  #forecastControls(result) {
    const { forecast, locale } = this;
    const text = translator(locale);
    const isTooLate = this.row >= Number(this.#fitted?.last);
    const { start = 0, horizon = 0, censored } = forecast?.found ?? {};
    // The verdict waits until the picture has shown it.
    const hasEnded = this.#trueTime(this.shownRow) >= start + horizon - 1e-6;
    const hint = isTooLate ? WORDS.tooLate : WORDS.forecastHint;
    const verdict = hasEnded ? (censored ? WORDS.stillGood : WORDS.failed) : WORDS.holding;
    const details = {
      start: seconds(start, locale),
      horizon: withUnit(significant(horizon, 2, locale), 's'),
    };
    return html`<div class="forecasting">
      <div class="buttons">
        <button class="main" ?disabled=${isTooLate} @click=${() => this.#startForecast(result)}>${text(WORDS.forecastFromHere)}</button>
        ${forecast && html`<button @click=${() => (this.forecast = undefined)}>${text(WORDS.showFit)}</button>`}
      </div>
      <p role=${forecast ? 'status' : nothing}>${text(forecast ? verdict : hint, details)}</p>
    </div>`;
  }

  #corrections() {
    const { recording, shownRow: row, markByHand } = this;
    const text = translator(this.locale);
    const { from, to, leftOut = [] } = recording.settings.choices;
    const isLeftOut = leftOut.includes(row);
    /** @param {import('../../../fit/reader/types.js').Choices} changes */
    const choose = (changes) => {
      this.seek(row);
      recording.choose(changes, { window: undefined });
    };
    /** @param {'from' | 'to'} end */
    const trim = (end) => choose(trimmed(recording, end, row));
    const toggled = () => (isLeftOut ? leftOut.filter((each) => each !== row) : [...leftOut, row]);
    const isChanged = from !== undefined || to !== undefined || leftOut.length > 0;
    const pause = (/** @type {{ target: HTMLDetailsElement }} */ { target }) =>
      target.open && this.seek(this.shownRow);

    return html`<details @toggle=${pause}>
      <summary>${text(WORDS.correct)}</summary>
      <div class="buttons">
        ${this.steps()}
        <button ?disabled=${!trackedPose(this.track, row)} @click=${() => choose({ leftOut: toggled() })}>${text(isLeftOut ? WORDS.putBack : WORDS.leaveOut)}</button>
      </div>
      <div class="buttons">
        <button @click=${() => trim('from')}>${text(WORDS.startHere)}</button>
        <button @click=${() => trim('to')}>${text(WORDS.endHere)}</button>
      </div>
      <div class="buttons">
        <button ?disabled=${!isChanged} @click=${() => choose({ from: undefined, to: undefined, leftOut: undefined })}>${text(WORDS.useAll)}</button>
        ${markByHand && html`<button @click=${markByHand}>${text(WORDS.markByHand)}</button>`}
      </div>
    </details>`;
  }

  /** @override */
  updated() {
    const { first = 0, last = 0 } = this.#fitted ?? {};
    // The slider marks the stretch that was fitted.
    this.style.setProperty('--from', String(first / (this.times.length - 1)));
    this.style.setProperty('--to', String(last / (this.times.length - 1)));
    super.updated();
  }

  /** @override @param {Stage} stage */
  drawOver(stage) {
    const { track, result, forecast, shownRow: row } = this;
    const seen = trackedPose(track, row);
    if (seen && !this.film) drawLine(stage, seen, '#6b7682', 11);
    if (result) {
      const [angles, colour] = forecast
        ? [forecast, INK.forecast]
        : [result.analysis.model, INK.model];
      this.#drawAngles(stage, angles, result, colour);
    }
    const isLeftOut = this.recording.settings.choices.leftOut?.includes(row);
    if (seen) drawRings(stage, seen, isLeftOut ? INK.leftOut : INK.track, 7.5);
    if (seen && isLeftOut) for (const point of seen) crossOut(stage, point);
    if (seen && !result) drawLine(stage, seen, INK.track, 1.5);
  }

  /** @type {(stage: Stage, angles: Angles, result: Result, colour: string) => void} */
  #drawAngles(stage, { theta1, theta2 }, { analysis: { t } }, colour) {
    const now = this.#indexOf(this.shownRow);
    if (Number.isNaN(theta1[now])) return;
    const poses = [];
    for (let i = now; t[i] >= t[now] - TRAIL_SECONDS && !Number.isNaN(theta1[i]); i--)
      poses.unshift(this.#place(this.shownRow, theta1[i], theta2[i]));
    drawTrail(
      stage,
      poses.map(([, , tip]) => tip),
      colour,
    );
    drawModel(stage, poses[poses.length - 1], colour);
  }
}

/** @type {(stage: Stage, point: Point) => void} */
function crossOut(stage, [x, y]) {
  const arm = 9 / stage.scale;
  drawLine(
    stage,
    [
      [x - arm, y + arm],
      [x + arm, y - arm],
    ],
    INK.leftOut,
    2,
  );
}

define('film', Viewer);
