// From a source's columns to times and angles that can be fitted. The page and the command share it.

import { whole } from '../../core/format.js';
import { problem } from '../../core/problems.js';
import { timelineOf } from './clock.js';
import { findLayout, motionColumns } from './layout.js';
import { labelOf } from './names.js';
import { CAUTIONS, unreadable } from './words.js';

/** @import { TaskContext } from '../../runtime/slices.js' */
/** @import { Choices, Source, Tracks } from './types.js' */

/** A few cells that are not numbers are skipped. More than this fraction means an unknown format. */
const MAX_UNREAD = 0.1;
/** The fit finds the pivot, but needs a first estimate of it to this fraction of the arm. */
const MAX_PIVOT_ERROR = 0.04;

/**
 * Describes the cells of these columns that are not numbers, and refuses if there are too many.
 * @type {(source: Source, indices: number[]) => Record<string, string>[]}
 */
const checkUnread = ({ columns, lines }, indices) =>
  indices.flatMap((index) => {
    const { count = 0, line, text = '' } = columns[index]?.unread ?? {};
    const details = { column: labelOf(columns, index), count: whole(count), line: `${line}`, text };
    // A word such as “lost” marks a missed frame, but digits were meant as a number.
    if (count > MAX_UNREAD * lines.length && /\p{Nd}/u.test(text))
      throw unreadable('unread', details);
    return count > 0 ? [details] : [];
  });

/** @type {(source: Source, choices?: Choices, task?: TaskContext) => Promise<Tracks>} */
export async function readTracks(source, choices = {}, task = {}) {
  const { columns } = source;
  const numeric = [...columns.keys()].filter((i) => columns[i].values.some(Number.isFinite));
  if (motionColumns(choices).length === 0) checkUnread(source, numeric);

  const timeline = await timelineOf(source, choices);
  const found = await findLayout(columns, timeline, choices, task);
  const skipped = checkUnread(source, [found.layout.t, ...motionColumns(found.layout)]);
  if ((found.arms?.relativeError ?? 0) > MAX_PIVOT_ERROR) throw unreadable('smallArc');
  const cautions = [
    ...timeline.cautions,
    ...skipped.map((details) => problem(CAUTIONS.skipped, details, 'skipped')),
    ...found.cautions,
  ];
  const { rows, t, rate, ownRate, slowed } = timeline;
  return { ...found, rows, t, rate, ownRate, slowed, cautions };
}
