// The fit's results. They begin with the one number that a ruler can check.

import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { exact, NOTHING, seconds, significant, withUnit } from '../../../core/format.js';
import { translate } from '../../../core/language.js';
import { bearing, degrees } from '../../../core/units.js';
import { measured } from '../../../fit/reader/quantities.js';
import { EXAMPLE_BARS } from '../../../fit/sources/example.js';
import { translator } from '../../../fit/words.js';
import { uniformBars } from '../bars.js';
import { anglePlot, forecastPlot, residualPlot } from '../plots.js';
import { rulerField, rulerOffer } from './clock.js';
import { field, menu, plot } from './controls.js';
import '../widgets/replay.js';
import { BARS, NUMBERS, VERDICTS, WORDS } from '../words.js';
import { takeAwayView } from './take-away.js';

/** @import { Locale, Text } from '../../../core/language.js' */
/** @import { ModelFit, Stretch } from '../../../fit/types.js' */
/** @import { Recording, Result } from '../recording.js' */
/** @typedef {(recording: Recording, result: Result, locale: Locale) => unknown} View */

/** The seconds that a plot may show. A phone can show the middle one well. */
const SPANS = [2, 5, 20];
/** In degrees. An upper arm that gets so high could not have been let go from higher. */
const NEAR_THE_TOP = 160;

/** @type {(recording: Recording, key: keyof typeof BARS, locale: Locale) => unknown} */
function barField(recording, key, locale) {
  const commit = (/** @type {number | undefined} */ value) =>
    recording.set({ bars: { ...recording.settings.bars, [key]: value } });
  const placeholder = translate(key === 'l2' ? WORDS.lengthHint : WORDS.massHint, locale);
  return field(
    { quantity: BARS[key], value: recording.settings.bars[key], placeholder, commit },
    locale,
  );
}

/** @type {View} */
function rulerView(recording, { analysis }, locale) {
  const text = translator(locale);
  const { gravity, settings } = recording;
  const length = withUnit(measured(analysis.l1, analysis.uncertainty.l1, locale), 'm');

  /** @param {number} ruler */
  function verdict(ruler) {
    const disagreement = recording.cautions(locale).find(({ key }) => key === 'ruler');
    if (disagreement) {
      return html`<div class="notice">
        <p>${disagreement.message}</p>
        ${gravity && html`<p>${text(WORDS.gIfRight, { g: measured(gravity.value, gravity.uncertainty, locale) })}</p>`}
        ${rulerOffer(recording, analysis.l1, ruler, locale)}
      </div>`;
    }
    if (!gravity) return html`<p>${text(WORDS.ruledClock)}</p>`;
    const g = measured(gravity.value, gravity.uncertainty, locale);
    const isStated = settings.bars.l1Uncertainty !== undefined;
    return html`<p>${text(WORDS.agrees, { g })} ${isStated ? nothing : text(WORDS.rulerError)}</p>`;
  }

  return html`<h2>${text(WORDS.checkTitle)}</h2>
    <p class="headline"><var>l</var>₁ = ${length}</p>
    <p>${text(WORDS.check, { g: exact(analysis.g, locale) })}</p>
    <div class="controls"><div class="whole ruler">${rulerField(recording, 'ruler', locale)}</div></div>
    <div class="verdict" role="status">${settings.bars.l1 && verdict(settings.bars.l1)}</div>`;
}

/** @type {(recording: Recording, result: Result) => Stretch & { span: number }} */
function shownStretch({ settings }, { analysis: { stretch } }) {
  const length = stretch.to - stretch.from;
  const { from: wanted = stretch.from, span = length > 8 ? SPANS[1] : 0 } = settings.window ?? {};
  if (span === 0 || span >= length) return { ...stretch, span: 0 };
  const from = Math.max(stretch.from, Math.min(wanted, stretch.to - span));
  return { from, to: from + span, span };
}

/** @type {View} */
function overlayView(recording, result, locale) {
  const text = translator(locale);
  const { rms, rigidArms, pointMasses, stretch, l1, l2 } = result.analysis;
  const { arms } = result.tracks;
  // Angles do not give the lower arm's length, so it is drawn as a uniform bar's.
  const lowerArm = arms ? arms.lower / arms.upper : Math.max(0.3, Math.min(2, (1.5 * l2) / l1));
  const shown = shownStretch(recording, result);
  const { from, to, span } = shown;
  const inputs = [result, from, to];
  /** @type {[number, string][]} */
  const spans = SPANS.filter((each) => each < stretch.to - stretch.from).map((each) => [
    each,
    seconds(each, locale, 0),
  ]);
  /** @type {(by: number, label: Text, isAtEnd: boolean) => unknown} */
  const step = (by, label, isAtEnd) =>
    html`<button ?disabled=${isAtEnd} @click=${() => recording.set({ window: { from: from + by * span, span } })}>${text(label)}</button>`;

  return html`<h2>${text(WORDS.overlayTitle)}</h2>
    ${result.source.film ? nothing : html`<pendulum-lab-replay .locale=${locale} .result=${result} .lowerArm=${lowerArm}></pendulum-lab-replay>`}
    <p>
      ${text(WORDS.overlay, { rms: significant(rms, 2, locale), points: significant(degrees(pointMasses.rms), 2, locale) })}
      ${rigidArms.outliers >= 0.001 ? text(WORDS.outliers, { percent: significant(100 * rigidArms.outliers, 2, locale) }) : nothing}
    </p>
    <p>${text(WORDS.angles)}</p>
    <div class="window buttons">
      ${menu({
        name: 'span',
        label: text(WORDS.span),
        options: [...spans, [0, text(WORDS.everything)]],
        value: span,
        commit: (span) => recording.set({ window: { from, span } }),
      })}
      ${step(-1, WORDS.earlier, from <= stretch.from)} ${step(1, WORDS.later, to >= stretch.to - 1e-9)}
    </div>
    ${plot(WORDS.angleAlt, inputs, () => anglePlot(result, 0, shown, locale), locale)}
    ${plot(WORDS.angleAlt, inputs, () => anglePlot(result, 1, shown, locale), locale)}
    ${plot(WORDS.residualAlt, inputs, () => residualPlot(result, shown, locale), locale)}
    <p>${text(WORDS.residuals)}</p>`;
}

/** @type {View} */
function numbersView(recording, { source, analysis }, locale) {
  const text = translator(locale);
  const { bars: given } = recording.settings;
  const predicted = uniformBars(given);
  const isTruth =
    source.isExample &&
    Object.entries(EXAMPLE_BARS).every(([key, value]) => Reflect.get(given, key) === value);
  const { upper, lower } = analysis.rigidArms;
  const [b1, b2, f1, f2] = [upper.viscous, lower.viscous, upper.dry, lower.dry].map((each) =>
    each < 1e-4 ? '0' : significant(each, 2, locale),
  );
  const rows = NUMBERS.map(({ key, symbol, unit, meaning }) => {
    const bars = Number.isNaN(predicted[key]) ? NOTHING : significant(predicted[key], 4, locale);
    return html`<tbody>
      <tr>
        <th scope="rowgroup">${symbol}</th>
        <td>${withUnit(measured(analysis[key], analysis.uncertainty[key], locale), unit)}</td>
        <td>${withUnit(bars, unit)}</td>
      </tr>
      <tr><td colspan="3" class="meaning">${text(meaning)}</td></tr>
    </tbody>`;
  });
  return html`<h2>${text(WORDS.numbersTitle)}</h2>
    <p>${text(WORDS.numbers)}</p>
    <table>
      <thead>
        <tr><td></td><th scope="col">${text(WORDS.fitted)}</th><th scope="col">${text(WORDS.uniformBars)}</th></tr>
      </thead>
      ${rows}
    </table>
    <p>${text(isTruth ? WORDS.exampleBars : WORDS.measureBars)}</p>
    <div class="controls">${rulerField(recording, 'l1', locale)} ${/** @type {const} */ (['l2', 'm1', 'm2']).map((key) => barField(recording, key, locale))}</div>
    <p>${text(WORDS.friction, { b1, b2, f1, f2 })}</p>`;
}

/** @param {Result} result */
const goesOverTheTop = ({ analysis: { model } }) =>
  model.theta1.some((angle) => Math.abs(bearing(angle)) > NEAR_THE_TOP);

/** @type {View} */
function forecastView(_, result, locale) {
  const text = translator(locale);
  const { forecast, rigidArms, pointMasses, lyapunov } = result.analysis;
  /** @param {ModelFit} fitted */
  const horizon = ({ medianForecast: median }) => {
    const time = withUnit(significant(median?.horizon ?? NaN, 2, locale), 's');
    return median?.censored ? text(WORDS.atLeast, { time }) : time;
  };
  const lambda = withUnit(measured(lyapunov.value, lyapunov.uncertainty, locale), '1/s');
  const tenfold = withUnit(significant(Math.LN10 / lyapunov.value, 2, locale), 's');
  return html`<h2>${text(WORDS.forecastTitle)}</h2>
    ${
      forecast === null
        ? html`<p>${text(WORDS.noForecast)}</p>`
        : html`<p>${text(WORDS.forecasts, { time: horizon(rigidArms), points: horizon(pointMasses) })}</p>
            ${plot(WORDS.forecastAlt, [result], () => forecastPlot(result, locale), locale)}`
    }
    <p>${text(WORDS.lambda)}</p>
    <p>${text(VERDICTS[lyapunov.verdict], { lambda, tenfold })} ${lyapunov.verdict === 'regular' ? text(goesOverTheTop(result) ? WORDS.lessEnergy : WORDS.moreEnergy) : nothing}</p>`;
}

/** @type {(work: import('../work.js').Work, locale: Locale) => unknown} */
export function resultsView({ current, progress }, locale) {
  if (!current?.result) return nothing;
  const { result } = current;
  const views = [rulerView, overlayView, numbersView, forecastView];
  // Keyed, so that what was half typed for one recording is not shown for the next.
  return keyed(
    current,
    html`<section class="results" aria-busy=${Boolean(progress)}>${views.map((view) => view(current, result, locale))}</section>
      <section class="take-away">${takeAwayView(current, result, shownStretch(current, result), locale)}</section>`,
  );
}
