// Asks Rust which columns hold the motion, and how. crate/fit/src/layout has the method.

import { yieldToMain } from '../../runtime/slices.js';
import { finish, LayoutSearch } from '../wasm.js';
import { isClock } from './clock.js';
import { hintsOf, labelOf } from './names.js';
import { unreadable } from './words.js';

/** @import { Choices, Column, Layout, Timeline } from './types.js' */

export const ANGLE_ROLES = /** @type {const} */ (['theta1', 'theta2']);
export const POINT_ROLES = /** @type {const} */ (['x1', 'y1', 'x2', 'y2']);

/** @param {Partial<Layout>} layout Empty, unless it has both angles or both points. */
export const motionColumns = (layout) =>
  [ANGLE_ROLES, POINT_ROLES]
    .map((roles) => roles.map((role) => layout[role] ?? -1))
    .find((columns) => !columns.includes(-1)) ?? [];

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
    const hints = { ...hintsOf(column), isClock: i === clock.t || isClock({ ...column, values }) };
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
  if ('refusal' in outcome) {
    const { cause, one, other } = outcome.refusal;
    const labels = (/** @type {number[]} */ set = []) =>
      set.map((i) => labelOf(columns, i)).join(', ');
    throw unreadable(cause, { one: labels(one), other: labels(other) });
  }
  const { arms, ...layout } = outcome.found;
  const pivot = arms && { x0: layout.x0 ?? -1, y0: layout.y0 ?? -1 };
  return {
    theta1: outcome.theta1,
    theta2: outcome.theta2,
    arms,
    layout: { ...clock, ...layout, ...pivot },
  };
}
