// pendulum-lab fit: files are read and fitted as fit.html does it.

import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { writeQuery } from '../../www/core/link.js';
import { unwrap } from '../../www/core/params.js';
import { LabError } from '../../www/core/problems.js';
import { degrees } from '../../www/core/units.js';
import { analyse } from '../../www/fit/fit.js';
import { cautionsOf, describe } from '../../www/fit/reader/describe.js';
import { measured, QUANTITIES, readGiven } from '../../www/fit/reader/quantities.js';
import { readTracks } from '../../www/fit/reader/read.js';
import { openSource } from '../../www/fit/sources/source.js';
import { ToolError } from '../shell.js';
import { readArguments } from './arguments.js';
import { readColumns, writeColumns } from './fit-columns.js';

/** @import { Analysis } from '../../www/fit/types.js' */

const ENGLISH = /** @type {const} */ ({ language: 'en', decimalMark: '.' });

/** @type {Record<string, string | undefined>} How to answer each of the reader's questions. */
const ANSWERS = {
  rate: 'Give it with --rate, such as --rate 60.',
  timeUnit: 'Say which with --columns clock=ms, or with --columns clock=frames and --rate.',
  timeColumn: 'Another column can be named with --columns t=N.',
  columns: 'Name them with --columns theta1=N,theta2=N or --columns x1=N,y1=N,x2=N,y2=N.',
  second: 'Say which with --columns second=absolute or --columns second=relative.',
  turn: 'Give it with --columns turn=N.',
  degrees: 'The option is --columns unit=deg.',
  clock: 'The true frames a second go in --rate.',
};

/** @param {string} path */
async function fileAt(path) {
  const found = await stat(path);
  if (found.isDirectory()) throw new ToolError(`${path} is a folder. Name the files in it.`);
  return { name: basename(path), size: found.size, arrayBuffer: () => readFile(path) };
}

/** @param {string[]} args */
export async function fit(args) {
  const text = /** @type {const} */ ({ type: 'string' });
  const { options, operands } = readArguments(
    args,
    { json: { type: 'boolean' }, rate: text, from: text, to: text, g: text, columns: text },
    'FILE…',
  );
  const [rate, from, to, g] = /** @type {const} */ (['rate', 'from', 'to', 'g']).map((key) =>
    options[key] === undefined
      ? undefined
      : unwrap(
          readGiven(
            { ...QUANTITIES[key], key: `--${key}`, label: undefined },
            options[key],
            ENGLISH,
          ),
        ),
  );
  const source = await openSource(await Promise.all(operands.map(fileAt)));
  const choices = { ...readColumns(options.columns ?? '', source.columns), rate, from, to };

  let description = '';
  try {
    const tracks = await readTracks(source, choices);
    /** @param {Analysis} [analysis] */
    const descriptionOf = (analysis) =>
      [
        ...describe(source, tracks, analysis, ENGLISH).map(([term, how]) => row(term, how)),
        row('To change it', `--columns ${writeColumns(tracks.layout)}`),
        ...cautionsOf(source, tracks, analysis, ENGLISH).map((caution) => row('Caution', caution)),
      ].join('\n');
    description = `\n\nHow it was read\n${descriptionOf()}`;
    const analysis = await analyse(tracks, { g, from, to });
    // With --json this goes to standard error, so that the user still sees how the file was read.
    (options.json ? console.error : console.log)(`How it was read\n${descriptionOf(analysis)}\n`);
    console.log(options.json ? json(analysis) : report(analysis));
  } catch (error) {
    if (!(error instanceof LabError)) throw error;
    throw new ToolError(`${error.message} ${ANSWERS[error.key ?? ''] ?? ''}`.trim() + description);
  }
}

/** @type {(term: string, text: string) => string} It removes a file name's control characters. */
const row = (term, text) => `  ${term.padEnd(14)}${text.replace(/\p{Cc}/gu, ' ')}`;

/** @param {Analysis} analysis */
const json = ({ l1, l2, mu, kappa, uncertainty, rms, forecast, params }) =>
  JSON.stringify({ l1, l2, mu, kappa, uncertainty, rms, forecast, params }, null, 2);

/** @param {import('../../www/fit/types.js').ModelFit} fitted */
const horizon = ({ medianForecast: median }) =>
  median
    ? `${median.censored ? 'at least ' : ''}${median.horizon.toFixed(2)} s`
    : 'too short a recording';

/** @param {Analysis} analysis */
function report(analysis) {
  const { uncertainty, rms, rigidArms, pointMasses, lyapunov, params, g } = analysis;
  const number = (/** @type {keyof typeof uncertainty} */ key) =>
    measured(analysis[key], uncertainty[key], ENGLISH);
  return [
    `The fit, for g = ${g} m/s²`,
    row(
      'l1',
      `${number('l1')} m, from pivot to elbow. Check it with a ruler: a wrong clock fits as well.`,
    ),
    row('l2', `${number('l2')} m`),
    row('mu', number('mu')),
    row('kappa', number('kappa')),
    row('Residual', `${rms.toFixed(2)}° (point masses: ${degrees(pointMasses.rms).toFixed(2)}°)`),
    row('Forecast', `${horizon(rigidArms)} (point masses: ${horizon(pointMasses)})`),
    row('λ', `${measured(lyapunov.value, lyapunov.uncertainty, ENGLISH)} /s (${lyapunov.verdict})`),
    row('In the lab', writeQuery(params)),
  ].join('\n');
}
