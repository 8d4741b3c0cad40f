// What pendulum-lab fit prints.

import { writeQuery } from '../../www/core/link.js';
import { degrees } from '../../www/core/units.js';
import { describeSource } from '../../www/film/describe.js';
import { cautionsOf } from '../../www/fit/reader/describe.js';
import { measured } from '../../www/fit/reader/quantities.js';
import { writeColumns } from './fit-columns.js';

/** @import { Source, Tracks } from '../../www/fit/reader/types.js' */
/** @import { Analysis } from '../../www/fit/types.js' */

export const ENGLISH = /** @type {const} */ ({ language: 'en', decimalMark: '.' });

/** @type {(term: string, text: string) => string} It removes a file name's control characters. */
const row = (term, text) => `  ${term.padEnd(14)}${text.replace(/\p{Cc}/gu, ' ')}`;

/** @type {(source: Source, tracks: Tracks, analysis?: Analysis) => string} */
export const howItWasRead = (source, tracks, analysis) =>
  [
    'How it was read',
    ...describeSource(source, tracks, analysis, ENGLISH).map(([term, how]) => row(term, how)),
    ...(source.film ? [] : [row('To change it', `--columns ${writeColumns(tracks.layout)}`)]),
    ...cautionsOf(source, tracks, analysis, ENGLISH).map(({ message }) => row('Caution', message)),
  ].join('\n');

/** @type {(source: Source, tracks: Tracks, analysis: Analysis) => string} */
export function json(source, tracks, analysis) {
  const { l1, l2, mu, kappa, uncertainty, rms, forecast, params, gravity } = analysis;
  const cautions = cautionsOf(source, tracks, analysis, ENGLISH);
  const result = { l1, l2, mu, kappa, uncertainty, rms, forecast, params, cautions, gravity };
  return JSON.stringify(result, null, 2);
}

/** @param {import('../../www/fit/types.js').ModelFit} fitted */
const horizon = ({ medianForecast: median }) =>
  median
    ? `${median.censored ? 'at least ' : ''}${median.horizon.toFixed(2)} s`
    : 'too short a recording';

/** @param {Analysis} analysis */
export function report(analysis) {
  const { uncertainty, rms, rigidArms, pointMasses, lyapunov, params, g, gravity } = analysis;
  const number = (/** @type {keyof typeof uncertainty} */ key) =>
    measured(analysis[key], uncertainty[key], ENGLISH);
  const advice = gravity ? '' : ' Check it with a ruler and --length: a wrong clock fits as well.';
  return [
    `The fit, with lengths for a gravity of ${g} m/s²`,
    row('l1', `${number('l1')} m, from pivot to elbow.${advice}`),
    row('l2', `${number('l2')} m`),
    row('mu', number('mu')),
    row('kappa', number('kappa')),
    ...(gravity
      ? [
          row(
            'g',
            `${measured(gravity.value, gravity.uncertainty, ENGLISH)} m/s², by the ruler and the clock`,
          ),
        ]
      : []),
    row('Residual', `${rms.toFixed(2)}° (point masses: ${degrees(pointMasses.rms).toFixed(2)}°)`),
    row('Forecast', `${horizon(rigidArms)} (point masses: ${horizon(pointMasses)})`),
    row('λ', `${measured(lyapunov.value, lyapunov.uncertainty, ENGLISH)} /s (${lyapunov.verdict})`),
    row('In the lab', writeQuery(params)),
  ].join('\n');
}
