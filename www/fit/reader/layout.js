// Asks Rust which columns hold the motion, and how. crate/fit/src/layout has the method.

import { yieldToMain } from '../../runtime/slices.js';
import { finish, LayoutSearch } from '../wasm.js';
import { caution, refused, withDetails } from '../words.js';
import { isClock, paceOf } from './clock.js';
import { hintsAt, hintsOf, labelOf } from './names.js';
import { unreadable } from './words.js';

/** @import { LayoutOutcome } from '../types.js' */
/** @import { Choices, Column, Layout, Timeline } from './types.js' */

export const ANGLE_ROLES = /** @type {const} */ (['theta1', 'theta2']);
export const POINT_ROLES = /** @type {const} */ (['x1', 'y1', 'x2', 'y2']);

/** @param {Partial<Layout>} layout Empty, unless it has both angles or both points. */
export const motionColumns = (layout) =>
  [ANGLE_ROLES, POINT_ROLES]
    .map((roles) => roles.map((role) => layout[role] ?? -1))
    .find((columns) => !columns.includes(-1)) ?? [];

/**
 * An arm that goes round and round also rises steadily, but it does not keep step with the clock.
 * @type {(column: Column, t: Float64Array) => boolean}
 */
function keepsTime(column, t) {
  if (!isClock(column)) return false;
  if (hintsAt(column, 'time') || hintsAt(column, 'frame')) return true;
  const { values } = column;
  const [first, last] = [values.findIndex(Number.isFinite), values.findLastIndex(Number.isFinite)];
  const slope = (values[last] - values[first]) / (t[last] - t[first]);
  const strays = (/** @type {number} */ value, /** @type {number} */ row) =>
    Math.abs(value - values[first] - slope * (t[row] - t[first])) > 1.5 * paceOf(column).step;
  return !values.some(strays);
}

/** Headings that name the upper arm, and the lower. */
const ARMS = [
  /upper|top|inner|first|shoulder|superior|primer|(?<!\d)1(?!\d)/i,
  /lower|bottom|outer|second(?!s)|elbow|inferior|segundo(?!s)|codo|(?<!\d)2(?!\d)/i,
];

/** @param {Column} column 1 or 2, if its heading names just one arm. */
function armNamedBy({ name }) {
  const [isUpper, isLower] = ARMS.map((words) => words.test(name.normalize('NFKC')));
  if (isUpper !== isLower) return isUpper ? 1 : 2;
}

/** @type {(columns: Column[], refusal: Extract<LayoutOutcome, { refusal: unknown }>['refusal']) => Error} */
function questionOf(columns, refusal) {
  const labels = (/** @type {number[]} */ set = []) =>
    set.map((i) => labelOf(columns, i)).join(', ');
  if (refusal.cause !== 'whichOrder') {
    return unreadable(refusal.cause, { one: labels(refusal.one), other: labels(refusal.other) });
  }
  const { theta1, theta2 } = refusal;
  const error = refused('order', () => ({ one: labels([theta1]), other: labels([theta2]) }));
  return withDetails(error, { theta1, theta2 });
}

/** @type {(columns: Column[], layout: Partial<Layout>) => boolean} Whether only the motion says so. */
function isExchanged(columns, { theta1 = 0, theta2 = 0 }) {
  const isNamed = armNamedBy(columns[theta1]) === 1 && armNamedBy(columns[theta2]) === 2;
  return theta1 > theta2 && !isNamed;
}

/**
 * @param {Column[]} columns
 * @param {Timeline} timeline
 * @param {Choices} choices
 * @param {import('../../runtime/slices.js').TaskContext} task
 */
export async function findLayout(columns, { t, rows, layout: clock }, choices, task) {
  const chosen = motionColumns(choices);
  if (new Set([clock.t, ...chosen]).size <= chosen.length) throw unreadable('sameColumn');

  const ordered = [];
  for (const [i, column] of columns.entries()) {
    await yieldToMain();
    task.signal?.throwIfAborted();
    const values = t.map((_, k) => column.values[rows[k]]);
    const hints = {
      ...hintsOf(column),
      arm: armNamedBy(column),
      isClock: i === clock.t || keepsTime({ ...column, values }, t),
    };
    ordered.push({ values, hints });
  }
  const { x0, y0, from = -Infinity, to = Infinity } = choices;
  const ignorePivot = x0 === -1 || y0 === -1;
  const search = new LayoutSearch({
    t,
    columns: ordered,
    choices: { ...choices, ignorePivot, ...(ignorePivot && { x0: undefined, y0: undefined }) },
    within: { from, to },
  });

  const outcome = await finish(search, task);
  if ('refusal' in outcome) throw questionOf(columns, outcome.refusal);
  const { arms, ...layout } = outcome.found.layout;
  const isOrderKnown = chosen.length > 0;
  const pivot = arms && { x0: layout.x0 ?? -1, y0: layout.y0 ?? -1 };
  return {
    theta1: outcome.theta1,
    theta2: outcome.theta2,
    arms,
    marks: outcome.found.marks,
    isOrderKnown,
    cautions: !isOrderKnown && isExchanged(columns, layout) ? [caution('exchanged')] : [],
    layout: { ...clock, ...layout, ...pivot },
  };
}
