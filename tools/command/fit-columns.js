// The fit's --columns: a layout, as text such as "t=1,theta1=2,theta2=3,second=relative".

import { readChoice, readQuantity, unwrap } from '../../www/core/params.js';
import { quoted } from '../../www/core/problems.js';
import { ANGLE_ROLES, POINT_ROLES } from '../../www/fit/reader/layout.js';
import { labelOf } from '../../www/fit/reader/names.js';
import { QUANTITIES } from '../../www/fit/reader/quantities.js';
import { HOW } from '../../www/fit/reader/words.js';
import { ToolError } from '../shell.js';

/** @import { Choices, Column, Layout } from '../../www/fit/reader/types.js' */

const OPTIONAL = ['t', 'x0', 'y0'];
const ROLES = [...OPTIONAL, ...ANGLE_ROLES, ...POINT_ROLES];
/** @type {Record<string, object>} */
const CHOICES = { clock: HOW.clocks, unit: HOW.units, second: HOW.seconds, down: HOW.downs };
/** @type {Record<string, import('../../www/fit/reader/quantities.js').Quantity>} */
const NUMBERS = { turn: QUANTITIES.turn, zero1: QUANTITIES.zero1, zero2: QUANTITIES.zero2 };
const KEYS = [...ROLES, ...Object.keys(CHOICES), ...Object.keys(NUMBERS)];

/** @type {(key: string, text: string, columns: Column[]) => number} By number, or by heading. */
function columnCalled(key, text, columns) {
  if (text === 'none' && OPTIONAL.includes(key)) return -1;
  const all = [...columns.keys()];
  const found = all.filter((i) =>
    /^\d+$/.test(text) ? i + 1 === Number(text) : columns[i].name.toLowerCase() === text,
  );
  if (found.length === 1) return found[0];
  const labels = all.map((i) => labelOf(columns, i)).join(', ');
  throw new ToolError(`--columns: ${key}="${quoted(text)}" is not one column. They are ${labels}.`);
}

/**
 * @param {string} list
 * @param {Column[]} columns
 * @returns {Choices}
 */
export function readColumns(list, columns) {
  const pairs = list.split(',').filter((pair) => pair.trim());
  const entries = pairs.map((pair) => {
    const [key, text] = pair.split(/=(.*)/).map((part) => part.trim().toLowerCase());
    if (!KEYS.includes(key) || !text) {
      throw new ToolError(
        `--columns takes pairs such as t=1,theta1=2,theta2=3, not "${quoted(pair)}". Its keys are ${KEYS.join(', ')}.`,
      );
    }
    if (ROLES.includes(key)) return [key, columnCalled(key, text, columns)];
    if (key in CHOICES) return [key, unwrap(readChoice({ key }, Object.keys(CHOICES[key]), text))];
    return [key, unwrap(readQuantity({ ...NUMBERS[key], label: undefined }, text))];
  });
  const choices = Object.fromEntries(entries);

  const isGiven = (/** @type {string} */ key) => key in choices;
  for (const group of [ANGLE_ROLES, POINT_ROLES, ['x0', 'y0']]) {
    if (group.some(isGiven) && !group.every(isGiven))
      throw new ToolError(`--columns needs all of ${group.join(', ')}, or none of them.`);
  }
  if (isGiven('theta1') && isGiven('x1'))
    throw new ToolError('--columns takes either angles or positions, not both.');
  return choices;
}

/** @param {Layout} layout */
export const writeColumns = (layout) =>
  Object.entries(layout)
    .map(([key, value]) => `${key}=${ROLES.includes(key) ? Number(value) + 1 || 'none' : value}`)
    .join(',');
