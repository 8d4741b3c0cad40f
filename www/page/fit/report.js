// The picture and the CSV file that the page saves.

import { PRINT } from '../../canvas/palette.js';
import { canvasOf } from '../../canvas/picture.js';
import { drawPlot } from '../../canvas/plot.js';
import { csvLines } from '../../core/csv.js';
import { exact, significant, withUnit } from '../../core/format.js';
import { translate } from '../../core/language.js';
import { RULER_UNCERTAINTY } from '../../fit/gravity.js';
import { measured } from '../../fit/reader/quantities.js';
import { nameIn } from '../../fit/sources/file.js';
import { escaped, withoutFormulas } from '../../fit/spreadsheet.js';
import { translator } from '../../fit/words.js';
import { inSlices } from '../../runtime/slices.js';
import { anglePlot, forecastPlot, residualPlot, rowsIn } from './plots.js';
import { NUMBERS, WORDS } from './words.js';

/** @import { Locale } from '../../core/language.js' */
/** @import { Stretch } from '../../fit/types.js' */
/** @import { Recording, Result } from './recording.js' */

const PLOT_HEIGHT = 215;
/** With paler measured points, as on the page. */
const PALETTE = { ...PRINT, ghost: '#b4bbc1' };

/** @param {number} value To a millionth of a second or a radian, which no recording resolves. */
const rounded = (value) => Math.round(value * 1e6) / 1e6;

/** @type {(recording: Recording, result: Result, locale: Locale, name: 'symbol' | 'key') => string[]} */
function findings({ gravity }, { analysis }, locale, name) {
  const { uncertainty, rms, rigidArms, lyapunov } = analysis;
  const median = rigidArms.medianForecast;
  const text = translator(locale);
  return [
    ...NUMBERS.map((number) => {
      const value = measured(analysis[number.key], uncertainty[number.key], locale);
      return `${number[name]} = ${withUnit(value, number.unit)}`;
    }),
    `rms = ${significant(rms, 2, locale)}°`,
    ...(median
      ? [
          `${text(WORDS.forecast)} ${median.censored ? '≥' : '='} ${significant(median.horizon, 2, locale)} s`,
        ]
      : []),
    `λ = ${measured(lyapunov.value, lyapunov.uncertainty, locale)} /s`,
    ...(gravity ? [`g = ${measured(gravity.value, gravity.uncertainty, locale)} m/s²`] : []),
  ];
}

/**
 * What the findings rest on, and every caution, a sentence each.
 * @type {(recording: Recording, result: Result, locale: Locale) => string[]}
 */
function notes(recording, { analysis, tracks }, locale) {
  const text = translator(locale);
  const { bars, ruledRate } = recording.settings;
  const rate = significant(tracks.rate * (analysis.slowed ?? 1), 4, locale);
  const assumed = { g: exact(analysis.g, locale), rate };
  const length = bars.l1 && measured(bars.l1, bars.l1Uncertainty ?? RULER_UNCERTAINTY, locale);
  return [
    text(WORDS.assumed, assumed),
    ...(length ? [text(ruledRate ? WORDS.rulerSetClock : WORDS.rulerGaveG, { length })] : []),
    ...recording.cautions(locale).map(({ message }) => text(WORDS.caution, { message })),
  ];
}

/** @type {(recording: Recording, result: Result, shown: Stretch, locale: Locale) => HTMLCanvasElement} */
export function pictureOf(recording, result, shown, locale) {
  const { source } = result;
  const files = source.names.map((name) => nameIn(name, locale)).join(' + ');
  const plots = [
    anglePlot(result, 0, shown, locale),
    anglePlot(result, 1, shown, locale),
    residualPlot(result, shown, locale),
    ...(result.analysis.forecast === null ? [] : [forecastPlot(result, locale)]),
  ];
  /** @type {import('../../canvas/picture.js').Picture} */
  const picture = {
    height: plots.length * PLOT_HEIGHT,
    palette: PALETTE,
    note: [...(source.isExample ? [] : [`${files}.`]), ...notes(recording, result, locale)].join(
      ' ',
    ),
    draw(context, { width }, palette) {
      for (const [i, plot] of plots.entries()) {
        context.save();
        context.translate(0, i * PLOT_HEIGHT);
        drawPlot(context, { width, height: PLOT_HEIGHT - 6 }, plot, palette, locale);
        context.restore();
      }
    },
  };
  const title = translate(source.isExample ? WORDS.exampleTitle : WORDS.pictureTitle, locale);
  return canvasOf(picture, title, findings(recording, result, locale, 'symbol'), locale);
}

/**
 * The fitted stretch, row by row, under comments that give the findings. Missed frames are blank.
 * @param {Recording} recording
 * @param {Result} result
 * @param {'point' | 'comma'} dialect
 * @param {Locale} locale
 */
export async function tableOf(recording, result, dialect, { language }) {
  const { source, tracks } = result;
  const { t, model, residuals, stretch } = result.analysis;
  const rows = rowsIn(t, stretch, Infinity);
  const [first, end] = [rows[0], rows[0] + rows.length];
  const columns = Object.entries({
    t_s: t,
    theta1_rad: tracks.theta1,
    theta2_rad: tracks.theta2,
    model1_rad: model.theta1,
    model2_rad: model.theta2,
    residual1_rad: residuals.theta1,
    residual2_rad: residuals.theta2,
  }).map(([heading, numbers]) => ({ heading, numbers: numbers.subarray(first, end).map(rounded) }));

  /** @type {Locale} */
  const locale = { language, decimalMark: dialect === 'comma' ? ',' : '.' };
  const origins = source.isExample
    ? [translate(WORDS.exampleTitle, locale)]
    : source.names.map(
        (name) => `${translate(WORDS.file, locale)}: ${escaped(nameIn(name, locale))}`,
      );
  const comments = [
    ...origins,
    ...findings(recording, result, locale, 'key'),
    ...notes(recording, result, locale).map(withoutFormulas),
  ];
  const lines = csvLines(comments.join('\n# ').replaceAll('\u00a0', ' '), columns, dialect);

  // The byte order mark, without which a spreadsheet garbles ± and λ.
  let text = `\ufeff${lines.next().value}`;
  await inSlices(() => {
    const { value, done } = lines.next();
    text += value?.replaceAll('NaN', '') ?? '';
    return done;
  }, {});
  return text;
}
