// Opens one recording's files for the command, and fits them as fit.html does.

import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { exact, significant } from '../../www/core/format.js';
import { LabError } from '../../www/core/problems.js';
import { inWordsFor, readSource, trackedSource } from '../../www/film/source.js';
import { unusable } from '../../www/film/words.js';
import { analyse } from '../../www/fit/fit.js';
import { LONG_ARM, OVER_SCALE } from '../../www/fit/gravity.js';
import { factorByRuler } from '../../www/fit/slow-motion.js';
import { openSource } from '../../www/fit/sources/source.js';
import { caution } from '../../www/fit/words.js';
import { ToolError } from '../shell.js';
import { openFilm } from './ffmpeg.js';
import { readColumns } from './fit-columns.js';
import { ENGLISH, howItWasRead } from './fit-report.js';

/** @import { Locale } from '../../www/core/language.js' */
/** @import { OpenFilm } from '../../www/film/decoders.js' */
/** @import { Source, Tracks } from '../../www/fit/reader/types.js' */
/** @import { Options } from './fit-options.js' */

/** No film is saved at fewer frames a second. */
const SLOWEST_FILM = 23.5;
const MARK_IT = 'The options are --points "X,Y X,Y X,Y" and --at SECONDS.';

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
  cameraMoves: 'The options are --from and --to.',
  noPendulum: MARK_IT,
  lostArms: MARK_IT,
};

/** A recording that gave no numbers. `reason` leaves out how it was read. */
export class Refused extends ToolError {
  /**
   * @param {import('../../www/core/problems.js').Problem} problem
   * @param {Source} [source]
   * @param {Tracks} [tracks]
   */
  constructor(problem, source, tracks) {
    const { key = '', message } = source ? inWordsFor(source, problem) : problem;
    const answer = source?.film && key === 'misfit' ? MARK_IT : ANSWERS[key];
    const reason = [message(ENGLISH), answer].join(' ').trim();
    super(source && tracks ? `${reason}\n\n${howItWasRead(source, tracks)}` : reason);
    this.reason = reason;
    /** The fitted upper arm, if that was too long for the lab. */
    this.l1 = /** @type {{ l1?: number }} */ (problem).l1;
  }
}

/** @param {string} path */
export async function fileAt(path) {
  const found = await stat(path);
  if (found.isDirectory()) throw new ToolError(`${path} is a folder. Name the files in it.`);
  // A pipe can be read only once, so it is taken to be a table.
  const film = found.isFile() ? await openFilm(path) : undefined;
  return { name: basename(path), size: found.size, arrayBuffer: () => readFile(path), film };
}

/** @type {(film: OpenFilm, options: Options) => ReturnType<typeof trackedSource>} */
export async function trackWithOptions(film, { clock, marked }) {
  const { times } = film;
  const [first, last] = [times[0], times[times.length - 1]];
  if (Number(marked?.at) > last + 0.1)
    throw new ToolError(`--at is after the end of the film, which lasts ${last.toFixed(2)} s.`);
  const byRate = clock.rate && (clock.rate * (last - first)) / (times.length - 1);
  const slowed = clock.slowed ?? byRate ?? film.slowed ?? 1;
  const [from, to] = [clock.from, clock.to].map((time) => time && time * slowed);
  /** @param {string} text It replaces the last, on a terminal alone. */
  const show = (text) => process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`);
  const report = (/** @type {number} */ done) => show(`Tracking: ${Math.floor(100 * done)}%`);
  return trackedSource(film, { ...marked, from, to, report })
    .catch((error) =>
      Promise.reject(error instanceof LabError ? new Refused(error.problem) : error),
    )
    .finally(() => show(''));
}

/** @type {(paths: string[], options: Options) => Promise<Source>} */
export async function sourceAt(paths, options) {
  const files = await Promise.all(paths.map(fileAt));
  const { film } = files.find((file) => file.film) ?? {};
  if (!film) return openSource(files);
  if (files.length === 1) return trackWithOptions(film, options);
  const { message } = unusable('notAlone', film.name);
  throw new ToolError(`${message} To fit several, add --each.`);
}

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

/**
 * @param {Source} source
 * @param {Options} options
 */
async function fitAsGiven(source, { clock, ruler, g, columns = '' }) {
  const { film } = source;
  const choices = { ...(!film && readColumns(columns, source.columns)), ...clock };
  /** @type {Tracks | undefined} */
  let tracks;
  try {
    tracks = await readSource(source, choices);
    if (clock.slowed && !tracks.ownRate)
      throw new ToolError(
        'This file has no clock for --slowed to mend. Give only --rate, as the camera’s true frames a second.',
      );
    if (!film) refuseDoubtfulRate(tracks);
    const analysis = await analyse(tracks, { g, from: clock.from, to: clock.to, ...ruler });
    if (!film) refuseDoubtfulRate(tracks, analysis.l1);
    return { tracks, analysis };
  } catch (error) {
    throw error instanceof LabError ? new Refused(error.problem, source, tracks) : error;
  }
}

/**
 * A film that is slowed from end to end fits as a longer pendulum would. A ruler mends that, and
 * without one a long arm is asked about.
 * @param {Source} source
 * @param {Options} options
 */
export async function fitSource(source, options) {
  const { clock } = options;
  const { length = 0 } = /** @type {{ length?: number }} */ (options.ruler);
  const fitting = fitAsGiven(source, options);
  if (!source.film || source.film.slowed || clock.slowed || clock.rate) return fitting;
  const { l1 = 0, slowed } = await fitting.then(
    ({ analysis }) => analysis,
    (error) => error,
  );
  const factor = !slowed && factorByRuler(l1, length);
  if (factor) {
    const [from, to] = [clock.from, clock.to].map((time) => time && time / factor);
    const mended = await fitAsGiven(source, {
      ...options,
      clock: { ...clock, from, to, slowed: factor },
    });
    const details = (/** @type {Locale} */ locale) => ({ factor: exact(factor, locale) });
    mended.analysis.cautions.unshift(caution('slowedByRuler', details));
    return mended;
  }
  if (slowed || l1 <= Math.max(LONG_ARM, OVER_SCALE * length)) return fitting;
  throw new ToolError(
    `Is this slow motion? It swings as slowly as a pendulum with an upper arm of ${significant(l1, 2, ENGLISH)} m. Say how much it was slowed with --slowed N, which is 1 if it was not, or measure the arm and give --length.`,
  );
}
