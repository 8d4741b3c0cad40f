// Plots of what the run has recorded.

import { html } from 'lit';
import { fixed, seconds, withUnit } from '../../../core/format.js';
import { translate } from '../../../core/language.js';
import { lostOffset } from '../../../core/offset.js';
import { pairsOf, writePairs } from '../../../core/pairs.js';
import { MAX_SECONDS } from '../../../core/settings.js';
import { bearing, radians } from '../../../core/units.js';
import { secondsField } from '../../../element/seconds-field.js';
import { fitLine } from '../../../runtime/wasm.js';
import { twinOf } from '../handle.js';
import { HorizonPanel } from '../horizon.js';
import { TWIN_WORDS as WORDS } from '../words.js';
import { fittedLine } from './partings.js';
import '../energy-bar.js';

/** @import { Axis } from '../../../canvas/axes.js' */
/** @import { Plot, Series } from '../../../canvas/plot.js' */
/** @import { Figure } from '../../../element/figure.js' */

const MINUTE = 60;
const DOTTED = [1.5, 3];
const ENERGIES = /** @type {const} */ (['kinetic', 'potential', 'heat', 'total']);

/** @type {(figure: Figure, span?: 'first' | 'recent' | 'whole') => (quantity: string) => Float64Array} */
const pastOf =
  (figure, span = 'recent') =>
  (quantity) =>
    twinOf(figure).history(quantity, span);

/** @type {(figure: Figure) => { fitFrom?: number, fitTo?: number }} */
function fitRangeOf(figure) {
  const [[fitFrom, fitTo] = []] = pairsOf(figure.settings.fitrange);
  return figure.kept('gaps', { fitFrom, fitTo });
}

/** @param {Figure} figure The value of `fitrange` that gives the same line. */
export function sharedFitRange(figure) {
  const { fitFrom, fitTo } = fitRangeOf(figure);
  return fitFrom === undefined || fitTo === undefined ? '' : writePairs([[fitFrom, fitTo]]);
}

/** @type {Record<'angles' | 'energy' | 'drift' | 'gap' | 'phase' | 'configuration', import('./panel.js').PlotKind>} */
export const HISTORY_PLOTS = {
  angles: {
    plot(figure) {
      const past = pastOf(figure);
      const x = past('t');
      const [upper, lower] = ['theta1', 'theta2'].map((angle) => past(angle).map(bearing));
      const plot = againstTime(figure, { name: translate(WORDS.angle, figure.locale), unit: '°' }, [
        { name: 'θ₁', x, y: upper },
        { name: 'θ₂', x, y: lower, colour: 'warning', thin: true },
      ]);
      return { ...plot, columns: { t_s: x, theta1_deg: upper, theta2_deg: lower } };
    },
  },

  energy: {
    plot(figure) {
      const past = pastOf(figure);
      const x = past('t');
      // With a hidden parameter, energies are percentages: joules would reveal its value.
      const asShares = figure.config.hiddenParams.length > 0;
      const total = Object.values(twinOf(figure).energies()).reduce((sum, part) => sum + part);
      const unit = asShares ? total / 100 || 1 : 1;
      const parts = ENERGIES.map((name) => ({
        name: translate(WORDS[name], figure.locale),
        x,
        y: past(name).map((joules) => joules / unit),
      }));
      const plot = againstTime(figure, { name: 'E', unit: asShares ? '%' : 'J' }, [
        parts[0],
        { ...parts[1], colour: 'warning', thin: true },
        { ...parts[2], colour: 'ghost', dash: DOTTED },
        { ...parts[3], colour: 'text' },
      ]);
      const columns = parts.map(({ y }, i) => [`${ENERGIES[i]}_${asShares ? 'percent' : 'J'}`, y]);
      return { ...plot, columns: { t_s: x, ...Object.fromEntries(columns) } };
    },
    lead: () => html`<pendulum-lab-energy-bar></pendulum-lab-energy-bar>`,
  },

  drift: {
    plot(figure) {
      const [x, y] = ['t', 'drift'].map(pastOf(figure, 'whole'));
      const plot = againstTime(figure, { name: translate(WORDS.drift, figure.locale) }, [{ x, y }]);
      return { ...plot, columns: { t_s: x, drift: y } };
    },
  },

  gap: {
    plot(figure) {
      // Keep showing the first minute if the twins parted in it, so that the fit does not change
      // later.
      const { partedAt, t } = twinOf(figure).state;
      const early = Math.max(fitRangeOf(figure).fitTo ?? 0, partedAt ?? t) <= MINUTE;
      const [x, y] = ['t', 'gap'].map(pastOf(figure, early ? 'first' : 'whole'));
      const { note, line = [] } = gapFit(figure, x, y);
      const degree = radians(1);
      const name = translate(WORDS.gap, figure.locale);
      const threshold = { x: [0, x[x.length - 1] + 1], y: [degree, degree], guide: true };
      const plot = againstTime(figure, { name, unit: 'rad', log: true, include: [degree] }, [
        { x, y },
        { ...threshold, name: '1°', colour: 'ghost', dash: DOTTED },
        ...line,
      ]);
      return { ...plot, note: plot.note ?? note, columns: { t_s: x, gap_rad: y } };
    },
    controls: (figure, _, cursor) =>
      /** @type {const} */ (['fitFrom', 'fitTo']).map((key) => {
        const [range, { locale }] = [fitRangeOf(figure), figure];
        const beside = html`<button ?disabled=${cursor === undefined} @click=${() => (range[key] = cursor)}>${translate(WORDS.useCursor, locale)}</button>`;
        return secondsField(
          range,
          { key, label: WORDS[key], range: [0, MAX_SECONDS], optional: true, beside },
          locale,
        );
      }),
  },

  phase: {
    plot(figure) {
      const past = pastOf(figure);
      const t = past('t');
      const [upper, lower] = [1, 2].map((rod) => ({
        t,
        x: past(`theta${rod}`).map(bearing),
        y: past(`omega${rod}`),
      }));
      return {
        x: { name: 'θ', unit: '°' },
        y: { name: 'ω', unit: 'rad/s' },
        series: [
          { ...lower, name: 'ω₂', colour: 'warning', thin: true },
          { ...upper, name: 'ω₁' },
        ],
        note: t.length < 2 ? translate(WORDS.runFirst, figure.locale) : undefined,
        columns: {
          t_s: t,
          theta1_deg: upper.x,
          omega1_rad_s: upper.y,
          theta2_deg: lower.x,
          omega2_rad_s: lower.y,
        },
      };
    },
  },

  configuration: {
    plot(figure) {
      const past = pastOf(figure);
      const t = past('t');
      const [x, y] = ['theta1', 'theta2'].map((angle) => past(angle).map(bearing));
      return {
        x: { name: 'θ₁', unit: '°' },
        y: { name: 'θ₂', unit: '°' },
        series: [{ t, x, y, thin: true }],
        note: t.length < 2 ? translate(WORDS.runFirst, figure.locale) : undefined,
        columns: { t_s: t, theta1_deg: x, theta2_deg: y },
      };
    },
  },
};

/** @type {(figure: Figure, y: Axis, series: Series[]) => Plot} */
function againstTime(figure, y, series) {
  const { playing, run, locale } = figure;
  const [t, horizon] = [series[0].x, figure.find(HorizonPanel)?.check?.time];
  /** @type {Plot['marks']} */
  const marks = playing ? [] : [{ x: run.time, colour: 'ghost' }];
  if (typeof horizon === 'number')
    marks.push({ x: horizon, label: translate(WORDS.horizonMark, locale), colour: 'warning' });
  const note = t.length < 2 ? translate(WORDS.runFirst, locale) : undefined;
  return { x: { name: 't', unit: 's', include: [t[0] + 1] }, y, series, marks, note };
}

/** @type {(figure: Figure, t: Float64Array, gap: Float64Array) => { note: string, line?: Series[] }} */
function gapFit(figure, t, gap) {
  const [{ fitFrom, fitTo }, { locale }] = [fitRangeOf(figure), figure];
  if (gap.every((value) => value === 0))
    return { note: lostOffset(figure.run)?.message(locale) ?? translate(WORDS.zeroGap, locale) };
  if (fitFrom === undefined || fitTo === undefined)
    return { note: translate(WORDS.chooseRange, locale) };
  const logs = gap.map((value, i) => (t[i] >= fitFrom && t[i] <= fitTo ? Math.log(value) : NaN));
  const line = fitLine(t, logs);
  if (!line) return { note: translate(WORDS.emptyRange, locale) };
  const x = [fitFrom, Math.min(fitTo, t[t.length - 1])];
  const y = x.map((time) => Math.exp(line.intercept + line.slope * time));
  const [from, to] = x.map((time) => seconds(time, locale));
  const slope = withUnit(fixed(line.slope, 3, locale), '1/s');
  // The gap cannot exceed π, so by 1 rad it has stopped growing exponentially.
  const { partedAt } = twinOf(figure).state;
  const levelled = partedAt !== null && logs.some((log) => log > 0);
  const warning = levelled
    ? ` ${translate(WORDS.pastParting, locale, { time: seconds(partedAt, locale) })}`
    : '';
  return {
    note: translate(WORDS.fitted, locale, { from, to, slope }) + warning,
    line: [{ ...fittedLine(x, y, locale), dots: 6 }],
  };
}
