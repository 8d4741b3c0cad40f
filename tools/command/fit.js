// pendulum-lab fit: files are read and fitted as fit.html does it.

import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { significant } from '../../www/core/format.js';
import { unwrap } from '../../www/core/params.js';
import { LabError } from '../../www/core/problems.js';
import { analyse } from '../../www/fit/fit.js';
import { LONG_ARM } from '../../www/fit/gravity.js';
import { QUANTITIES, readGiven } from '../../www/fit/reader/quantities.js';
import { readTracks } from '../../www/fit/reader/read.js';
import { readMeasure } from '../../www/fit/reader/ruler.js';
import { openSource } from '../../www/fit/sources/source.js';
import { ToolError } from '../shell.js';
import { readArguments } from './arguments.js';
import { readColumns } from './fit-columns.js';
import { ENGLISH, howItWasRead, json, report } from './fit-report.js';

/** @import { Tracks } from '../../www/fit/reader/types.js' */

const NUMBERS = /** @type {const} */ (['rate', 'slowed', 'from', 'to', 'g']);
/** No film is saved at fewer frames a second. */
const SLOWEST_FILM = 23.5;

/** @type {Record<string, string | undefined>} How to answer each of the reader's questions. */
const ANSWERS = {
  rate: 'Give it with --rate, such as --rate 60.',
  timeUnit: 'Say which with --columns clock=ms, or with --columns clock=frames and --rate.',
  timeColumn: 'Another column can be named with --columns t=N.',
  columns: 'Name them with --columns theta1=N,theta2=N or --columns x1=N,y1=N,x2=N,y2=N.',
  order: 'Name the upper arm’s column first: --columns theta1=N,theta2=N.',
  second: 'Say which with --columns second=absolute or --columns second=relative.',
  turn: 'Give it with --columns turn=N.',
  degrees: 'The option is --columns unit=deg.',
  clock: 'Say how much it was slowed with --slowed N or, if the file has no clock, use --rate.',
  twoPaces: 'The option is --slowed N.',
};

/** @param {string} path */
async function fileAt(path) {
  const found = await stat(path);
  if (found.isDirectory()) throw new ToolError(`${path} is a folder. Name the files in it.`);
  return { name: basename(path), size: found.size, arrayBuffer: () => readFile(path) };
}

/** @param {keyof typeof QUANTITIES} key A refusal then names the option. */
const asOption = (key) => ({ ...QUANTITIES[key], key: `--${key}`, label: undefined });

/**
 * --rate counts a file's rows as the camera's frames. But if only every second frame was tracked,
 * that halves the times. So it is refused where the file's own clock leaves room for that.
 * @param {Tracks} tracks
 * @param {number} [l1] As it was fitted at that rate.
 */
function refuseDoubtfulRate({ rate, ownRate = rate, slowed }, l1 = Infinity) {
  const ratio = rate / ownRate;
  if (slowed || Math.abs(ratio - 1) < 0.01) return;
  const isWhole = Math.abs(ratio / Math.round(ratio) - 1) < 0.01;
  const mayBeTrue = isWhole && l1 * ratio ** 2 <= LONG_ARM;
  if (ownRate > SLOWEST_FILM && !mayBeTrue) return;
  const [own, all, half] = [ownRate, ratio, ratio / 2].map((n) => significant(n, 4, ENGLISH));
  throw new ToolError(
    `This file has its own clock, with ${own} rows a second, and its rows may skip frames. So the camera’s rate does not say how much it was slowed. Give that with --slowed, in place of --rate: ${all} if every frame was tracked, ${half} if every second one was, and 1 if the clock is true.`,
  );
}

/** @param {string[]} args */
export async function fit(args) {
  const text = /** @type {const} */ ({ type: 'string' });
  const { options, operands } = readArguments(
    args,
    {
      json: { type: 'boolean' },
      rate: text,
      slowed: text,
      length: text,
      from: text,
      to: text,
      g: text,
      columns: text,
    },
    'FILE…',
  );
  const [rate, slowed, from, to, g] = NUMBERS.map((key) =>
    options[key] === undefined
      ? undefined
      : unwrap(readGiven(asOption(key), options[key], ENGLISH)),
  );
  const ruler =
    options.length === undefined
      ? {}
      : unwrap(readMeasure(asOption('length'), options.length, ENGLISH));
  const source = await openSource(await Promise.all(operands.map(fileAt)));
  const choices = { ...readColumns(options.columns ?? '', source.columns), rate, slowed, from, to };

  let description = '';
  try {
    const tracks = await readTracks(source, choices);
    if (slowed && !tracks.ownRate)
      throw new ToolError(
        'This file has no clock for --slowed to mend. Give only --rate, as the camera’s true frames a second.',
      );
    refuseDoubtfulRate(tracks);
    description = `\n\n${howItWasRead(source, tracks)}`;
    const analysis = await analyse(tracks, { g, from, to, ...ruler });
    refuseDoubtfulRate(tracks, analysis.l1);
    // With --json this goes to standard error, so that the user still sees how the file was read.
    (options.json ? console.error : console.log)(`${howItWasRead(source, tracks, analysis)}\n`);
    console.log(options.json ? json(source, tracks, analysis) : report(analysis));
  } catch (error) {
    if (!(error instanceof LabError)) throw error;
    throw new ToolError(`${error.message} ${ANSWERS[error.key ?? ''] ?? ''}`.trim() + description);
  }
}
