// Makes a moment of a film the start or the end of the stretch that is used.

import { rowNear } from '../../../fit/rows.js';

/** @typedef {{ from?: number, to?: number }} Ends */

/** @type {(ends: Ends, end: 'from' | 'to', time: number) => Ends} The other end goes, if they cross. */
export const withEnd = ({ from, to }, end, time) =>
  end === 'from'
    ? { from: time, to: Number(to) > time ? to : undefined }
    : { from: Number(from) < time ? from : undefined, to: time };

/**
 * @param {import('../recording.js').Recording} recording
 * @param {'from' | 'to'} end
 * @param {number} row Of the film.
 * @returns {import('../../../fit/reader/types.js').Choices}
 */
export function trimmed({ source, tracks, result, settings: { choices } }, end, row) {
  const ownTime = Number(source.film?.track.t[row]) / (choices.slowed ?? source.film?.slowed ?? 1);
  const ends = withEnd(choices, end, tracks ? tracks.t[rowNear(tracks.rows, row)] : ownTime);
  const slowed = result?.analysis.slowed;
  if (!slowed) return ends;
  // What is trimmed off may be the part that showed the slow motion, so its factor is kept.
  return { slowed, from: ends.from && ends.from / slowed, to: ends.to && ends.to / slowed };
}
