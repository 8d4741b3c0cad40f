// The controls of a recording's clock, and the ruler that checks it.

import { html, nothing } from 'lit';
import { exact, significant, withUnit } from '../../../core/format.js';
import { translate } from '../../../core/language.js';
import { LONG_ARM } from '../../../fit/gravity.js';
import { chooseClock } from '../../../fit/reader/clock.js';
import { QUANTITIES } from '../../../fit/reader/quantities.js';
import { rateByRuler, readMeasure } from '../../../fit/reader/ruler.js';
import { HOW } from '../../../fit/reader/words.js';
import { factorByRuler } from '../../../fit/slow-motion.js';
import { textField } from '../../../widgets/field.js';
import { optionsOf } from '../../../widgets/templates.js';
import { WORDS } from '../words.js';
import { columnOptions, control, field, menu } from './controls.js';

/** @import { Locale } from '../../../core/language.js' */
/** @import { Choices } from '../../../fit/reader/types.js' */
/** @import { Recording } from '../recording.js' */
/** @typedef {(recording: Recording, locale: Locale) => unknown} Controls */

/** What phones' slow motion usually is. */
const USUAL_SLOWINGS = [4, 8];
/** Any slower, and even a small pendulum would seem to have a long arm. */
const HALF_SPEED = 2;
/** A ruler this near to the fitted arm answers that the film is not slowed. */
const SAME_LENGTH = 0.05;
/** As 59.94 and 60 are. */
const SAME_RATE = 0.002;

/** @param {Recording} recording */
const hasOwnClock = ({ source, settings }) =>
  chooseClock(source, settings.choices).clock !== 'frames';

/**
 * A stretch is in the clock's own seconds, so it is cleared when the clock changes.
 * @type {(recording: Recording, changes: Choices, ruledRate?: number) => unknown}
 */
const setClock = (recording, changes, ruledRate) =>
  recording.choose(
    { ...changes, from: undefined, to: undefined },
    {
      window: undefined,
      ruledRate,
      ...(recording.problem?.key === 'slowed' && { isPaceKnown: true }),
    },
  );

/**
 * A camera's rate would not do for a file with its own clock, whose rows may skip frames.
 * @type {Controls}
 */
export function paceField(recording, locale) {
  const { settings, tracks, problem, rate } = recording;
  const { choices, ruledRate } = settings;
  const key = hasOwnClock(recording) ? 'slowed' : 'rate';
  const inUse = key === 'rate' ? rate : rate && rate / Number(tracks?.ownRate);
  return field(
    {
      quantity: QUANTITIES[key],
      // What the ruler set is left to be typed, by a user who knows it from the camera.
      value: ruledRate ? undefined : choices[key],
      optional: problem?.key !== 'rate' && problem?.key !== 'twoPaces',
      placeholder: inUse && !problem ? significant(inUse, 4, locale) : '',
      commit: (value) => setClock(recording, { rate: undefined, slowed: undefined, [key]: value }),
    },
    locale,
  );
}

/** @type {Controls} */
export function clockControls(recording, locale) {
  const { source, settings } = recording;
  if (source.film) return html`<div class="controls">${paceField(recording, locale)}</div>`;
  const { t, clock } = chooseClock(source, settings.choices);
  /** @param {Choices} changes */
  const choose = (changes) => setClock(recording, changes, settings.ruledRate);
  return html`<div class="controls">
    ${clock && paceField(recording, locale)}
    ${menu({
      name: 't',
      label: translate(WORDS.timeColumn, locale),
      options: [[-1, translate(WORDS.noColumn, locale)], ...columnOptions(source)],
      value: t,
      commit: (t) => choose({ t, clock: undefined }),
    })}
    ${
      t < 0
        ? nothing
        : menu({
            name: 'clock',
            label: translate(WORDS.timeUnit, locale),
            options: optionsOf(HOW.clocks, locale),
            value: clock,
            commit: (clock) => choose({ t, clock }),
          })
    }
  </div>`;
}

/** @type {(recording: Recording, id: string, locale: Locale) => unknown} */
export function rulerField(recording, id, locale) {
  const { l1, l1Uncertainty } = recording.settings.bars;
  /** @param {string} text */
  function commit(text) {
    const { value, problem } = text.trim()
      ? readMeasure({ ...QUANTITIES.length, key: '' }, text, locale)
      : {};
    const measured = { l1: value?.length, l1Uncertainty: value?.lengthUncertainty };
    if (!problem) recording.set({ bars: { ...recording.settings.bars, ...measured } });
    return problem;
  }
  const value = [l1, l1Uncertainty]
    .flatMap((each) => (each === undefined ? [] : exact(each, locale)))
    .join(' ± ');
  const placeholder = translate(WORDS.rulerHint, locale);
  return control(html`<label for=${id}>${translate(QUANTITIES.length.label, locale)}</label>
    ${textField({ name: 'l1', id, value, unit: 'm', placeholder, commit }, locale)}`);
}

/**
 * What the ruler says of the clock, and a button that takes its word.
 * @type {(recording: Recording, fitted: number, length: number, locale: Locale) => unknown}
 */
export function rulerOffer(recording, fitted, length, locale) {
  const [rate = NaN, ownRate] = [recording.rate, recording.tracks?.ownRate];
  const factor = recording.source.film && rate === ownRate && factorByRuler(fitted, length);
  if (factor) {
    return html`<p>${translate(WORDS.slowedByRuler, locale, { factor: exact(factor, locale) })}</p>
      ${slowedButton(recording, factor, locale)}`;
  }
  const trueRate = rateByRuler(fitted, length, rate);
  if (Math.abs(trueRate / rate - 1) < SAME_RATE) return nothing;
  const slowed = ownRate && Number((trueRate / ownRate).toPrecision(5));
  const changes = { rate: slowed ? undefined : trueRate, slowed };
  const details = {
    rate: significant(rate, 4, locale),
    trueRate: significant(trueRate, 4, locale),
  };
  return html`<p>${translate(WORDS.byRuler, locale, details)}</p>
    <button @click=${() => setClock(recording, changes, trueRate)}>${translate(WORDS.useRate, locale, details)}</button>`;
}

/** @type {(recording: Recording, slowed: number, locale: Locale) => unknown} */
const slowedButton = (recording, slowed, locale) =>
  html`<button @click=${() => setClock(recording, { slowed })}>${translate(WORDS.slowedBy, locale, { times: withUnit(significant(slowed, 3, locale), '×') })}</button>`;

/** @type {Controls} The answers to whether, and how much, the film is slowed. */
export function slowMotionControls(recording, locale) {
  const { key, l1, ratio } = recording.problem ?? {};
  const length = recording.settings.bars.l1;
  const usual = Number(l1) > LONG_ARM ? USUAL_SLOWINGS : key === 'slowed' ? [HALF_SPEED] : [];
  const offered = ratio ? [Number(ratio.toPrecision(2))] : usual;
  const isReal = () => recording.choose({}, { isPaceKnown: true });
  const agrees = l1 && length && Math.abs(l1 / length - 1) < SAME_LENGTH;
  return html`<div class="buttons">
      ${hasOwnClock(recording) ? offered.map((slowed) => slowedButton(recording, slowed, locale)) : nothing}
      ${key === 'slowed' ? html`<button @click=${isReal}>${translate(WORDS.notSlowed, locale)}</button>` : nothing}
    </div>
    <div class="controls">${recording.settings.isChanging ? nothing : paceField(recording, locale)} ${l1 && rulerField(recording, 'asked-ruler', locale)}</div>
    <div class="verdict" role="status">
      ${agrees ? html`<p>${translate(WORDS.rulerSaysReal, locale)}</p>` : l1 && length && rulerOffer(recording, l1, length, locale)}
    </div>`;
}
