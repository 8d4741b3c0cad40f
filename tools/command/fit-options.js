// The options of pendulum-lab fit and pendulum-lab track.

import { unwrap } from '../../www/core/params.js';
import { quoted } from '../../www/core/problems.js';
import { QUANTITIES, readGiven } from '../../www/fit/reader/quantities.js';
import { readMeasure } from '../../www/fit/reader/ruler.js';
import { ToolError } from '../shell.js';
import { ENGLISH } from './fit-report.js';

/** @import { Pose } from '../../www/film/types.js' */
/** @typedef {ReturnType<typeof readOptions>} Options */

const TEXT = /** @type {const} */ ({ type: 'string' });
export const TRACK_OPTIONS = { points: TEXT, at: TEXT, slowed: TEXT, from: TEXT, to: TEXT };
export const FIT_OPTIONS = /** @type {const} */ ({
  ...TRACK_OPTIONS,
  json: { type: 'boolean' },
  each: { type: 'boolean' },
  dialect: TEXT,
  rate: TEXT,
  length: TEXT,
  g: TEXT,
  columns: TEXT,
});

const QUANTITY_OF = { ...QUANTITIES, at: { ...QUANTITIES.from, range: [0, 1e6] } };

/** @param {keyof typeof QUANTITY_OF} key A refusal then names the option. */
const asOption = (key) =>
  /** @type {import('../../www/fit/reader/quantities.js').Quantity} */ ({
    ...QUANTITY_OF[key],
    key: `--${key}`,
    label: undefined,
  });

/** @type {(text: string) => Pose} Reads “480,200 560,310 600,420”, with any brackets or spaces. */
function readPoints(text) {
  const words = text.split(/[\s,;()[\]]+/).filter(Boolean);
  const [x0, y0, x1, y1, x2, y2] = words.map(Number);
  if (words.length !== 6 || !words.every((word) => /^\d+(\.\d*)?$/.test(word))) {
    throw new ToolError(
      `--points accepts the pixels of the pivot, the elbow and the tip, such as "480,200 560,310 600,420", not "${quoted(text)}".`,
    );
  }
  return [
    [x0, y0],
    [x1, y1],
    [x2, y2],
  ];
}

/** @param {Partial<Record<Exclude<keyof typeof FIT_OPTIONS, 'json' | 'each'>, string>>} given */
export function readOptions(given) {
  const [rate, slowed, from, to, g, at] = /** @type {const} */ ([
    'rate',
    'slowed',
    'from',
    'to',
    'g',
    'at',
  ]).map((key) =>
    given[key] === undefined ? undefined : unwrap(readGiven(asOption(key), given[key], ENGLISH)),
  );
  const { length, points, columns } = given;
  if ((points === undefined) !== (at === undefined))
    throw new ToolError('--points and --at go together: where the three points are, and when.');
  return {
    clock: { rate, slowed, from, to },
    ruler: length === undefined ? {} : unwrap(readMeasure(asOption('length'), length, ENGLISH)),
    marked: points === undefined ? undefined : { points: readPoints(points), at },
    g,
    columns,
  };
}
