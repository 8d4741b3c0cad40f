// pendulum-lab csv

import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { experiments } from '../../lab.js';
import { csvLines, DIALECTS, shownColumns } from '../../www/core/csv.js';
import { writeLink } from '../../www/core/link.js';
import { readChoice, unwrap } from '../../www/core/params.js';
import { tableText } from '../../www/runtime/csv.js';
import { Run } from '../../www/runtime/run.js';
import { sample } from '../../www/runtime/sample.js';
import { startWasm } from '../../www/runtime/start-inlined.js';
import { ToolError } from '../shell.js';
import { readArguments } from './arguments.js';
import { readRun } from './link.js';

const TEXT = /** @type {const} */ ({ type: 'string' });
const OPTIONS = { until: TEXT, every: TEXT, dialect: TEXT, table: TEXT };

/** @param {string[]} args */
export async function csv(args) {
  const { options, operand } = readArguments(args, OPTIONS, 'LINK');
  const { experiment, settings, values } = readRun(operand);
  const link = writeLink(settings, { entry: experiment, values });
  const dialect = unwrap(readChoice({ key: '--dialect' }, DIALECTS, options.dialect ?? 'point'));
  const table = readTable(experiment, options);

  await startWasm();
  if (table !== 'run') {
    const run = new Run(experiment, values);
    return print([await tableText({ run, link, settings }, table, dialect, {})]);
  }
  const { columns } = await sample(experiment, values, options);
  await print(csvLines(link, shownColumns(columns, experiment, settings.hide), dialect));
}

/** @param {Iterable<string>} parts */
const print = (parts) => pipeline(Readable.from(parts), process.stdout);

/**
 * The name of the table that was asked for, once it is known to go with the link and the options.
 * @param {import('../../www/entry.js').Entry} experiment
 * @param {{ table?: string, until?: string, every?: string }} options
 */
function readTable(experiment, { table = 'run', until, every }) {
  const names = experiments.flatMap(({ tables = {} }) => Object.keys(tables));
  const name = unwrap(readChoice({ key: '--table' }, ['run', ...names], table));
  const owner = experiments.find(({ tables = {} }) => name in tables);
  if (!owner && until === undefined) {
    throw new ToolError(
      '--until is missing. If you gave it, put the link in quotes: a shell cuts it at "&".',
    );
  }
  if (owner && owner !== experiment) {
    throw new ToolError(
      `--table ${name} needs a link with experiment=${owner.id}, and this link is to ${experiment.id}.`,
    );
  }
  if (owner && (until ?? every) !== undefined) {
    throw new ToolError(
      `--until and --every are only for --table run. The link alone sets --table ${name}.`,
    );
  }
  return name;
}
