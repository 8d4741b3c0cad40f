// pendulum-lab csv

import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import wasm from '../../build/wasm/pendulum_bg.wasm';
import { experiments } from '../../lab.js';
import { csvLines, DIALECTS } from '../../www/core/csv.js';
import { readLink, writeLink } from '../../www/core/link.js';
import { demand, readChoice, readParams } from '../../www/core/params.js';
import { LabError, quoted } from '../../www/core/problems.js';
import { applySetting, DEFAULT_SETTINGS, SETTING_KEYS } from '../../www/core/settings.js';
import { sample } from '../../www/engine/sample.js';
import { engineFrom, unpack } from '../../www/engine/start.js';
import { ToolError } from '../shell.js';
import { readArguments } from './arguments.js';

/** @param {string[]} args */
export async function csv(args) {
  const text = /** @type {const} */ ({ type: 'string' });
  const { options, operand } = readArguments(
    args,
    { until: text, every: text, dialect: text },
    'LINK',
  );
  if (options.until === undefined) {
    throw new ToolError(
      '--until is missing. If you gave it, put the link in quotes: a shell cuts it at "&".',
    );
  }
  const { experiment, settings, values } = readRun(operand);

  const dialect = demand(readChoice({ key: '--dialect' }, DIALECTS, options.dialect ?? 'point'));

  await engineFrom(() => unpack(wasm))();
  const { columns } = await sample(experiment, values, options);
  const name = { experiment: experiment.id, link: writeLink(settings, values) };
  const lines = Readable.from(csvLines(name, columns, dialect));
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
  const named = new Map([['experiment', entries.get('figure')], ...entries]);
  const refused = SETTING_KEYS.map((key) =>
    applySetting(settings, key, named.get(key), experiments),
  );
  const [experiment] = experiments.filter(({ id }) => id === settings.experiment);
  const { values, problems } = readParams(experiment.params, entries);

  const problem = [tooLong, format, ...refused, ...problems].find(Boolean);
  if (problem) throw new LabError(problem);
  const known = ['v', 'figure', ...SETTING_KEYS, ...Object.keys(values)];
  const bareAddress = /^(https?|file):[^?]*$|^[^?]*\.html$/i.test(link.trim());
  if (!bareAddress && !known.some((key) => entries.has(key))) {
    throw new ToolError(
      `"${quoted(link)}" is not a link to a run. Give the lab's own address, or a query such as "a1=90&a2=90".`,
    );
  }
  return { experiment, settings, values };
}
