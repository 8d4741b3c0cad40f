// The page's plots, which its saved picture uses too.

import { roundUp } from '../../canvas/axes.js';
import { translate } from '../../core/language.js';
import { bearing, degrees } from '../../core/units.js';
import { WORDS } from './words.js';

/** @import { Plot, Series } from '../../canvas/plot.js' */
/** @import { Locale, Text } from '../../core/language.js' */
/** @import { Tracks } from '../../fit/reader/types.js' */
/** @import { Forecast, Stretch } from '../../fit/types.js' */
/** @import { Result } from './recording.js' */

/** More points than a plot has room to show. */
const MAX_POINTS = 4000;
/** The residuals' axis reaches at least this many times their rms. Outliers would flatten it. */
const RESIDUAL_RANGE = 4;
const DOTS = { unjoined: true, dash: [3, 3] };
const ANGLES = /** @type {const} */ ([
  ['theta1', 'θ₁'],
  ['theta2', 'θ₂'],
]);

/**
 * The number of times at the start of `t` that pass a test, by binary search.
 * @param {Float64Array} t
 * @param {(time: number) => boolean} isEarly
 */
function countWhile(t, isEarly) {
  let [low, high] = [0, t.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isEarly(t[middle])) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * At most `limit` evenly spaced rows of a stretch, always with its last row.
 * @param {Float64Array} t
 * @param {Stretch} stretch
 */
export function rowsIn(t, { from, to }, limit = MAX_POINTS) {
  const [first, end] = [countWhile(t, (time) => time < from), countWhile(t, (time) => time <= to)];
  const length = Math.max(0, Math.min(end - first, limit));
  const rowAt = (/** @type {number} */ back) =>
    end - 1 - Math.floor((back * (end - first)) / length);
  return Array.from({ length }, (_, i) => rowAt(length - 1 - i));
}

/** @type {(stretch: Stretch) => Plot['x']} */
const timeAxis = ({ from, to }) => ({ name: 't', unit: 's', include: [from, to] });

/**
 * Unjoined dots. Those beyond ±`edge` are drawn at the edge, as a guide that the cursor skips.
 * @type {(points: number[][], edge: number, style: Partial<Series>) => Series[]}
 */
const dotsWithin = (points, edge, style) =>
  [false, true].map((guide) => {
    const some = points.filter(([, y]) => (guide ? Math.abs(y) > edge : Math.abs(y) <= edge));
    const [x, y] = [some.map(([x]) => x), some.map(([, y]) => Math.max(-edge, Math.min(edge, y)))];
    return { ...DOTS, ...style, x, y, guide, name: guide ? undefined : style.name };
  });

/** @type {(tracks: Tracks, stretch: Stretch | undefined) => Plot} */
export function overviewPlot(tracks, stretch) {
  const rows = rowsIn(tracks.t, { from: -Infinity, to: Infinity });
  const x = rows.map((row) => tracks.t[row]);
  const thin = rows.length > MAX_POINTS / 4;
  const series = ANGLES.map(([key, name], k) => {
    const y = rows.map((row) => bearing(tracks[key][row]));
    return /** @type {Series} */ ({ x, y, name, colour: k ? 'ghost' : 'accent', thin });
  });
  return {
    x: { name: 't', unit: 's' },
    y: { name: 'θ', unit: '°' },
    series,
    marks: stretch && [stretch.from, stretch.to].map((end) => ({ x: end, colour: 'warning' })),
  };
}

/** @type {(result: Result, arm: 0 | 1, shown: Stretch, locale: Locale) => Plot} */
export function anglePlot({ tracks, analysis: { t, model, rigidArms } }, arm, shown, locale) {
  const [key, name] = ANGLES[arm];
  const { zero } = arm === 0 ? rigidArms.upper : rigidArms.lower;
  const rows = rowsIn(t, shown);
  const x = rows.map((row) => t[row]);
  const [measured, fitted] = [tracks, model].map((angles) =>
    rows.map((row) => bearing(angles[key][row] - zero)),
  );
  const [measuredName, modelName] = [WORDS.measured, WORDS.model].map((w) => translate(w, locale));
  return {
    x: timeAxis(shown),
    y: { name, unit: '°' },
    series: [
      { ...DOTS, x, y: measured, name: measuredName, colour: 'ghost', dots: 5.5 },
      { x, y: fitted, name: modelName, colour: 'accent' },
    ],
  };
}

/** @type {(result: Result, shown: Stretch, locale: Locale) => Plot} */
export function residualPlot({ analysis: { t, residuals, rms } }, shown, locale) {
  const rows = rowsIn(t, shown);
  // An axis that ends at a round number has ticks besides 0.
  const edge = roundUp(RESIDUAL_RANGE * rms);
  const series = ANGLES.flatMap(([key, name], k) => {
    const points = rows.map((row) => [t[row], degrees(residuals[key][row])]);
    return dotsWithin(points, edge, { name, colour: k ? 'warning' : 'accent', dots: 2.5 });
  });
  return {
    x: timeAxis(shown),
    y: { name: translate(WORDS.residual, locale), unit: '°', include: [-edge, edge] },
    series,
  };
}

/** @type {(result: Result, locale: Locale) => Plot} */
export function forecastPlot({ analysis: { rigidArms, pointMasses, stretch } }, locale) {
  const all = [...pointMasses.forecasts, ...rigidArms.forecasts];
  const failed = (/** @type {Forecast[]} */ some) => some.filter(({ censored }) => !censored);
  /** @type {(some: Forecast[], name: Text, colour: Series['colour']) => Series} */
  const dots = (some, name, colour) => {
    const [x, y] = [some.map(({ start }) => start), some.map(({ horizon }) => horizon)];
    return { ...DOTS, x, y, name: translate(name, locale), colour, dots: 5 };
  };
  const censored = all.filter((each) => each.censored).sort((a, b) => a.start - b.start);
  const median = rigidArms.medianForecast?.horizon ?? NaN;
  /** @type {Series[]} */
  const series = [
    dots(failed(pointMasses.forecasts), WORDS.pointMasses, 'warning'),
    dots(failed(rigidArms.forecasts), WORDS.rigidArms, 'accent'),
    ...(censored.length > 0 ? [dots(censored, WORDS.censored, 'ghost')] : []),
    {
      x: [stretch.from, stretch.to],
      y: [median, median],
      name: translate(WORDS.median, locale),
      colour: 'accent',
      dash: [6, 4],
      thin: true,
      guide: true,
    },
  ];
  return {
    x: { ...timeAxis(stretch), name: translate(WORDS.startingTime, locale) },
    y: {
      name: translate(WORDS.heldFor, locale),
      unit: 's',
      include: [0, 1.06 * Math.max(...all.map(({ horizon }) => horizon))],
    },
    series,
  };
}
