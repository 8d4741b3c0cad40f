// pendulum-lab csv

import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { csvLines, DIALECTS, shownColumns } from '../../www/core/csv.js';
import { writeLink } from '../../www/core/link.js';
import { readChoice, unwrap } from '../../www/core/params.js';
import { sample } from '../../www/runtime/sample.js';
import { startWasm } from '../../www/runtime/start-inlined.js';
import { ToolError } from '../shell.js';
import { readArguments } from './arguments.js';
import { readRun } from './link.js';

const TEXT = /** @type {const} */ ({ type: 'string' });
const OPTIONS = { until: TEXT, every: TEXT, dialect: TEXT };

/** @param {string[]} args */
export async function csv(args) {
  const { options, operand } = readArguments(args, OPTIONS, 'LINK');
  if (options.until === undefined) {
    throw new ToolError(
      '--until is missing. If you gave it, put the link in quotes: a shell cuts it at "&".',
    );
  }
  const { experiment, settings, values } = readRun(operand);

  const dialect = unwrap(readChoice({ key: '--dialect' }, DIALECTS, options.dialect ?? 'point'));

  await startWasm();
  const { columns } = await sample(experiment, values, options);
  const lines = csvLines(
    writeLink(settings, { entry: experiment, values }),
    shownColumns(columns, experiment, settings.hide),
    dialect,
  );
  await pipeline(Readable.from(lines), process.stdout);
}
