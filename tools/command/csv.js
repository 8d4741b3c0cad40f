// pendulum-lab csv

import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import wasm from '../../build/wasm/pendulum_bg.wasm';
import { experiments } from '../../lab.js';
import { csvLines } from '../../www/core/csv.js';
import { readLink, writeLink } from '../../www/core/link.js';
import { readParams } from '../../www/core/params.js';
import { LabError } from '../../www/core/problems.js';
import { applySetting, DEFAULT_SETTINGS } from '../../www/core/settings.js';
import { sample } from '../../www/engine/sample.js';
import { engineFrom, unpack } from '../../www/engine/wasm.js';
import { ToolError } from '../shell.js';
import { readArguments } from './arguments.js';

/** @param {string[]} args */
export async function csv(args) {
  const seconds = /** @type {const} */ ({ type: 'string' });
  const { options, operand } = readArguments(args, { until: seconds, every: seconds }, 'LINK');
  if (options.until === undefined) {
    throw new ToolError(
      '--until is missing. If you gave it, put the link in quotes: a shell cuts it at "&".',
    );
  }
  const { experiment, settings, values } = readRun(operand);

  await engineFrom(() => unpack(wasm))();
  const { columns } = await sample(experiment, values, options);
  const lines = Readable.from(csvLines(writeLink(settings, values), columns));
  await pipeline(lines, process.stdout).catch((error) => {
    // A reader such as `head` has had enough.
    if (error.code !== 'EPIPE') throw error;
  });
}

/**
 * A page would fall back to a default and say so. In a file that would pass unseen.
 * @param {string} link
 */
function readRun(link) {
  const { entries, tooLong, format } = readLink(link);
  const settings = { ...DEFAULT_SETTINGS };
  const named = entries.get('experiment') ?? entries.get('figure');
  const unknown = applySetting(settings, 'experiment', named, experiments);
  const [experiment] = experiments.filter(({ id }) => id === settings.experiment);
  const { values, problems } = readParams(experiment.params, entries);

  const problem = tooLong ?? format ?? unknown ?? problems[0];
  if (problem) throw new LabError(problem);
  if (!/[=/]|%3D|\.html/i.test(link)) {
    throw new ToolError(
      `"${link}" is not a link. Give an address, or a query such as "a1=90&a2=90".`,
    );
  }
  return { experiment, settings, values };
}
