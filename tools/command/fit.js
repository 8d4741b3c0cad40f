// pendulum-lab fit

import { ToolError } from '../shell.js';
import { readArguments } from './arguments.js';
import { fitEach } from './fit-each.js';
import { fitSource, sourceAt } from './fit-files.js';
import { FIT_OPTIONS, readOptions } from './fit-options.js';
import { howItWasRead, json, report } from './fit-report.js';

/** @param {string[]} args */
export async function fit(args) {
  const { options: given, operands } = readArguments(args, FIT_OPTIONS, 'FILE…');
  const options = readOptions(given);
  if (given.each && given.json) throw new ToolError('--each prints CSV, so it takes no --json.');
  if (given.each) return fitEach(operands, options, given.dialect);
  if (given.dialect) throw new ToolError('--dialect is for the CSV that --each prints.');

  const source = await sourceAt(operands, options);
  if (source.film && given.columns) throw new ToolError('--columns is for a table, not a film.');
  if (!source.film && given.points) throw new ToolError('--points is for a film, not a table.');
  const { tracks, analysis } = await fitSource(source, options);
  // With --json this goes to standard error, so that the user still sees how the file was read.
  (given.json ? console.error : console.log)(`${howItWasRead(source, tracks, analysis)}\n`);
  console.log(given.json ? json(source, tracks, analysis) : report(analysis));
}
