// The columns' names, from the rows of words above a table.

import { unitCalled, unitIn } from '../reader/names.js';

const MAX_LENGTH = 200;

/** @param {string[]} row */
const filled = (row) => row.filter(Boolean);

/** @param {string[]} row */
const isUnits = (row) =>
  filled(row).length > 0 &&
  filled(row).every((cell) => unitCalled(cell) || /^[([-]|\/s/.test(cell));

/**
 * A script may write its header as a comment, and with another separator than its numbers.
 * @param {string[]} row
 * @param {string} separator
 */
function cellsOf(row, separator) {
  const cells = row.map((cell) => cell.slice(0, MAX_LENGTH));
  if (separator !== ' ' && cells.length > 1)
    return [cells[0].replace(/^[#%] */, ''), ...cells.slice(1)];
  const line = cells.join(' ').replace(/^[#%] */, '');
  // A unit in brackets stays with its name.
  return line.split(/[,;]/.test(line) ? / ?[,;] ?/ : / (?![([])/);
}

/**
 * @param {string[][]} above The rows of words, with the one nearest the numbers last.
 * @param {number} width
 * @param {string} separator
 * @returns {{ title: string, named: number, headings: Omit<import('../reader/types.js').Column, 'values'>[] }}
 */
export function readHeadings(above, width, separator) {
  const rows = [...above];
  const hasUnits = rows.length > 1 && isUnits(rows[rows.length - 1]);
  const units = (hasUnits && rows.pop()) || [];
  const last = rows.at(-1) ?? [];
  const cells = cellsOf(last, separator);
  // A title is not a header, though it may have as many words.
  const isHeader = separator !== ' ' && filled(last).length > 1;
  const names = isHeader || (last.length > 0 && cells.length === width) ? cells : [];
  if (names.length > 0) rows.pop();

  const tracks = rows.at(-1) ?? [];
  const isTitle = filled(tracks).length === 1 || separator === ' ';
  const headings = Array.from({ length: width }, (_, i) => {
    const name = names[i] ?? '';
    const isRepeated = name && names.some((other, k) => k !== i && other === name);
    // A track's name stands over the first of its columns.
    const track = isRepeated && !isTitle && filled(tracks.slice(0, i + 1)).at(-1);
    const unit = unitCalled(units[i] ?? '') ?? unitIn(name);
    return { name, group: (track || '').slice(0, MAX_LENGTH), unit };
  });
  const title = isTitle ? filled(tracks).join(' ').slice(0, MAX_LENGTH) : '';
  return { title, named: filled(names).length, headings };
}
