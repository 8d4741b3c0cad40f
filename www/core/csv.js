// A run or a table as CSV: one line with its link, a header, and rows with every digit.

import { applyHide } from './hiding.js';

/** Named after the decimal mark. With a decimal comma, fields are separated by semicolons. */
export const DIALECTS = /** @type {const} */ (['point', 'comma']);

/** The headings of the usual columns, by their keys in a run's state. */
export const MOTION_COLUMNS = {
  t: 't_s',
  theta1: 'theta1_rad',
  theta2: 'theta2_rad',
  omega1: 'omega1_rad_s',
  omega2: 'omega2_rad_s',
};

/**
 * @param {string} link
 * @param {{ heading: string, numbers: ArrayLike<number | string> }[]} columns
 *   Any words among the numbers are the lab's own, and need no quotes.
 * @param {(typeof DIALECTS)[number]} dialect
 * @returns {Generator<string>} Each line, including its newline.
 */
export function* csvLines(link, columns, dialect) {
  const separator = dialect === 'comma' ? ';' : ',';
  yield `# ${link}\n`;
  yield `${columns.map(({ heading }) => heading).join(separator)}\n`;
  for (let row = 0; row < columns[0].numbers.length; row++) {
    const line = `${columns.map(({ numbers }) => numbers[row]).join(separator)}\n`;
    yield dialect === 'comma' ? line.replaceAll('.', ',') : line;
  }
}

/**
 * @param {import('../entry.js').Table} table
 * @param {Iterable<number | string>[]} columns In the table's order.
 */
export function appendRows(table, columns) {
  for (const [i, column] of Object.values(table).entries()) column.push(...columns[i]);
}

/**
 * Leaves out the columns of hidden parts, and the energy if it could reveal a hidden parameter.
 * @template {{ key: string }} Column
 * @param {Column[]} columns
 * @param {import('../entry.js').Entry} entry
 * @param {readonly string[]} hide
 */
export function shownColumns(columns, entry, hide) {
  const omitted = applyHide(entry, hide).hide;
  if (entry.params.some(({ key }) => hide.includes(key))) omitted.push('energy');
  return columns.filter(({ key }) => !omitted.includes(key));
}
