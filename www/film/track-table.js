// A track as a table of points, so that the reader and the fit treat it as they do any other.

/** @import { Choices, Table } from '../fit/reader/types.js' */
/** @import { Track } from './types.js' */

/** @satisfies {Choices} How to read what `tableOf` gives. */
export const TRACK_LAYOUT = /** @type {const} */ ({
  t: 0,
  clock: 's',
  x0: 1,
  y0: 2,
  x1: 3,
  y1: 4,
  x2: 5,
  y2: 6,
  down: '+y',
});

/**
 * One row for each frame. The points are measured from the pivot, with the camera's shake undone.
 * @type {(track: Track) => Table}
 */
export function tableOf({ t, theta1, theta2, upper, lower }) {
  const [[x0, x1, x2], [y0, y1, y2]] = [Math.sin, Math.cos].map((part) => {
    const elbow = upper.map((length, row) => length * part(theta1[row]));
    const tip = lower.map((length, row) => elbow[row] + length * part(theta2[row]));
    return [upper.map((length) => 0 * length), elbow, tip];
  });
  const columns = Object.entries({ t, x0, y0, x1, y1, x2, y2 }).map(([name, values]) => ({
    name,
    group: '',
    unit: /** @type {'s' | 'px'} */ (name === 't' ? 's' : 'px'),
    values,
  }));
  return { columns, lines: Uint32Array.from(t, (_, row) => row + 2) };
}
