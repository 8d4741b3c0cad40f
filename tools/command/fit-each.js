// pendulum-lab fit --each: a class's table, with a row for each file.

import Papa from 'papaparse';
import { DIALECTS } from '../../www/core/csv.js';
import { LabError, quoted } from '../../www/core/problems.js';
import { cautionsOf } from '../../www/fit/reader/describe.js';
import { withoutFormulas } from '../../www/fit/spreadsheet.js';
import { ToolError } from '../shell.js';
import { fitSource, Refused, sourceAt } from './fit-files.js';
import { ENGLISH } from './fit-report.js';

/** @import { Analysis } from '../../www/fit/types.js' */
/** @import { Options } from './fit-options.js' */

/** @type {Record<string, (analysis: Analysis) => number | null | undefined>} */
const NUMBERS = {
  l1_m: ({ l1 }) => l1,
  l1_uncertainty_m: ({ uncertainty }) => uncertainty.l1,
  l2_m: ({ l2 }) => l2,
  l2_uncertainty_m: ({ uncertainty }) => uncertainty.l2,
  mu: ({ mu }) => mu,
  mu_uncertainty: ({ uncertainty }) => uncertainty.mu,
  kappa: ({ kappa }) => kappa,
  kappa_uncertainty: ({ uncertainty }) => uncertainty.kappa,
  g_m_s2: ({ gravity }) => gravity?.value,
  g_uncertainty_m_s2: ({ gravity }) => gravity?.uncertainty,
  rms_deg: ({ rms }) => rms,
  forecast_s: ({ forecast }) => forecast,
  lambda_per_s: ({ lyapunov }) => lyapunov.value,
};

/**
 * A spreadsheet would run “=1+1.csv”, and take “3-4” for a date. After “./” each is still the
 * file's path, and is only text.
 * @param {string} path
 */
const asText = (path) =>
  withoutFormulas(/^(\/|[\p{L}\p{N}._].*[./]\p{L})/u.test(path) ? path : `./${path}`);

/** @type {(path: string, options: Options) => Promise<{ analysis?: Analysis, cautions?: string, refused?: string }>} */
async function outcomeOf(path, options) {
  try {
    const source = await sourceAt([path], options);
    const { tracks, analysis } = await fitSource(source, options);
    const cautions = cautionsOf(source, tracks, analysis, ENGLISH).map(({ message }) => message);
    return { analysis, cautions: cautions.join(' ') };
  } catch (error) {
    if (error instanceof Refused) return { refused: error.reason };
    const { message, syscall } = /** @type {NodeJS.ErrnoException} */ (error);
    if (error instanceof ToolError) return { refused: message.replace(path, asText) };
    if (error instanceof LabError || syscall) return { refused: message };
    throw error;
  }
}

/** @type {(paths: string[], options: Options, dialect?: string) => Promise<void>} */
export async function fitEach(paths, options, dialect = 'point') {
  if (!DIALECTS.some((each) => each === dialect))
    throw new ToolError(`--dialect accepts point or comma, not "${quoted(dialect)}".`);
  const [delimiter, mark] = dialect === 'comma' ? ';,' : ',.';
  const print = (/** @type {string[]} */ cells) =>
    console.log(Papa.unparse([cells], { delimiter }));

  print(['file', ...Object.keys(NUMBERS), 'cautions', 'refused']);
  for (const path of paths) {
    const { analysis, cautions = '', refused = '' } = await outcomeOf(path, options);
    const numbers = Object.values(NUMBERS).map(
      (of) => (analysis && of(analysis)?.toPrecision(6)) ?? '',
    );
    const sentences = [cautions, refused].map(withoutFormulas);
    print([asText(path), ...numbers.map((number) => number.replace('.', mark)), ...sentences]);
  }
}
