// Where things are in a tracked film's picture.

/** @import { Pose, Track } from '../../../film/types.js' */
/** @import { Region } from './projector.js' */

/** The view is this much wider than the circle that the arms can reach. */
const MARGIN = 1.14;
const DIRECTIONS = 72;

/** @param {Float64Array} values Of those that are numbers. */
function median(values) {
  const sorted = values.filter(Number.isFinite).sort();
  return sorted[sorted.length >> 1];
}

/** @type {(track: Track, row: number) => Pose | undefined} As it was tracked, unless it was lost. */
export const trackedPose = ({ x0, y0, x1, y1, x2, y2 }, row) =>
  Number.isNaN(x2[row])
    ? undefined
    : [
        [x0[row], y0[row]],
        [x1[row], y1[row]],
        [x2[row], y2[row]],
      ];

/** @type {(track: Track) => Region} The square around the pendulum, as far as the picture has it. */
export function closeUp(track) {
  const half = MARGIN * (median(track.upper) + median(track.lower));
  /** @type {(centre: number, side: number) => number[]} */
  const span = (centre, side) => {
    const length = Math.min(2 * half, side);
    return [Math.max(0, Math.min(centre - half, side - length)), length];
  };
  const [x, width] = span(median(track.x0), track.width);
  const [y, height] = span(median(track.y0), track.height);
  return { x, y, width, height };
}

/**
 * From a slant, an arm's length in the picture depends on its direction.
 * @type {(angles: Float64Array, lengths: Float64Array) => (angle: number) => number}
 */
function lengthByDirection(angles, lengths) {
  const binOf = (/** @type {number} */ angle) =>
    ((Math.round((angle * DIRECTIONS) / (2 * Math.PI)) % DIRECTIONS) + DIRECTIONS) % DIRECTIONS;
  const [sums, counts] = [new Float64Array(DIRECTIONS), new Float64Array(DIRECTIONS)];
  for (const [row, angle] of angles.entries()) {
    if (Number.isNaN(angle)) continue;
    sums[binOf(angle)] += lengths[row];
    counts[binOf(angle)]++;
  }
  const usual = median(lengths);
  return (angle) => sums[binOf(angle)] / counts[binOf(angle)] || usual;
}

/**
 * Places any two angles in a frame, with the shake that the camera had then.
 * @type {(track: Track) => (row: number, theta1: number, theta2: number) => Pose}
 */
export function placer(track) {
  const { x0, y0, roll } = track;
  const upper = lengthByDirection(track.theta1, track.upper);
  const lower = lengthByDirection(track.theta2, track.lower);
  // Where the arms were lost, the camera is taken to be where it last was.
  let last = x0.findIndex(Number.isFinite);
  const seen = Int32Array.from(x0, (x, row) => (last = Number.isNaN(x) ? last : row));

  return (row, theta1, theta2) => {
    const [x, y, turn] = [x0[seen[row]], y0[seen[row]], roll[seen[row]]];
    const x1 = x + upper(theta1) * Math.sin(theta1 + turn);
    const y1 = y + upper(theta1) * Math.cos(theta1 + turn);
    return [
      [x, y],
      [x1, y1],
      [x1 + lower(theta2) * Math.sin(theta2 + turn), y1 + lower(theta2) * Math.cos(theta2 + turn)],
    ];
  };
}
