// A film as a source of the fit. Once it is tracked it is a table of points, and is read as one.

import { LabError, problem } from '../core/problems.js';
import { readTracks } from '../fit/reader/read.js';
import { startWasm } from '../fit/wasm.js';
import { TrackRefusal, trackFilm } from './track.js';
import { TRACK_LAYOUT, tableOf } from './track-table.js';
import { NOT_FITTED, NOT_TRACKED } from './words.js';

/** @import { Problem } from '../core/problems.js' */
/** @import { Choices, Source, Tracks } from '../fit/reader/types.js' */
/** @import { TaskContext } from '../runtime/slices.js' */
/** @import { OpenFilm } from './decoders.js' */
/** @import { TrackOptions } from './types.js' */

/** @type {(film: OpenFilm, options: TrackOptions) => Promise<Source & Required<Pick<Source, 'film'>>>} */
export async function trackedSource(film, options) {
  const track = await trackFilm(film, options).catch((error) => {
    if (!(error instanceof TrackRefusal)) throw error;
    throw new LabError(problem(NOT_TRACKED[error.key], {}, error.key));
  });
  await startWasm();
  const { name, fingerprint, slowed } = film;
  return { names: [name], ...tableOf(track), film: { track, fingerprint, slowed } };
}

/** @type {(source: Source, choices: Choices, task?: TaskContext) => Promise<Tracks>} A film's, or a table's. */
export function readSource(source, choices, task) {
  if (!source.film) return readTracks(source, choices, task);
  const { rate, from, to, leftOut = [], slowed = rate ? undefined : source.film.slowed } = choices;
  const columns = source.columns.map((column, index) => {
    const values = column.values.slice();
    if (index !== TRACK_LAYOUT.t) for (const row of leftOut) values[row] = NaN;
    return { ...column, values };
  });
  return readTracks({ ...source, columns }, { ...TRACK_LAYOUT, rate, slowed, from, to }, task);
}

/**
 * The reader and the fit tell people to check their columns. For a film, this says what to check.
 * @template {Problem} Refusal
 * @param {Source} source
 * @param {Refusal} refusal
 * @returns {Refusal}
 */
export function inWordsFor({ film }, refusal) {
  const entry = NOT_FITTED.find(({ keys }) => keys.includes(refusal.key ?? ''));
  return film && entry ? { ...refusal, ...problem(entry.text, {}, entry.keys[0]) } : refusal;
}
