// The format of text tables: finds the numbers, whatever stands above, between and below them.

import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { quoted } from '../../core/problems.js';
import { inSlices, yieldToMain } from '../../runtime/slices.js';
import { MAX_ROWS } from '../input.js';
import { readCell } from './cell.js';
import { bytesOf, MAX_COLUMNS, refusal } from './file.js';
import { readHeadings } from './headings.js';
import { join } from './join.js';
import { chunksOf, dialectOf, split } from './split.js';

/** @import { Column, Format, InputFile, Table } from '../reader/types.js' */
/** @typedef {ReturnType<typeof readCell>} Cell */

/** As many as 50 MB can hold. Only a file with very ragged rows would have more. */
const MAX_CELLS = 25e6;
/** Far more characters than the longest row of cells that is allowed. */
const MAX_LINE = 200_000;
/** A block with fewer rows of numbers is taken as the file's notes, and skipped. */
const MIN_ROWS = 5;
const HEADER_ROWS = 3;
const SPREADSHEET = /\.(xlsb?|ods|numbers)$/i;

/** @type {Format} */
export const TEXT_TABLE = {
  matches: () => true,
  read: async (file, task) =>
    joinTables(file.name, await tablesIn(file.name, await textOf(file), task)),
};

/** @type {(name: string, tables: Table[]) => Promise<Table>} Those of one file. */
export async function joinTables(name, tables) {
  if (tables.length === 0) throw refusal('noNumbers', name);
  const { columns, lines } = await join(tables);
  return { lines, columns: columns.map(({ words: _, ...column }) => column) };
}

/** @param {InputFile} file */
async function textOf(file) {
  const { name } = file;
  const bytes = await bytesOf(file);
  await yieldToMain();
  // As a browser decodes a page. In a legacy encoding only the headings' accents are lost.
  const text = legacyHookDecode(bytes);
  await yieldToMain();
  const start = text.slice(0, 4096);
  const isMarkup = /^\s*<[?!a-z]/i.test(start);
  if (isMarkup || start.includes('\0'))
    throw refusal(SPREADSHEET.test(name) ? 'spreadsheet' : 'notText', name);
  if (!/\S/.test(text)) throw refusal('empty', name);
  return text;
}

/** @type {(cell: Cell) => number} */
const numberIn = (cell) => (typeof cell === 'object' ? cell.value : (cell ?? NaN));

/** One table, as its rows arrive. */
class Block {
  /** @type {(Pick<Column, 'unit' | 'unread' | 'words'> & { values: number[] })[]} */
  columns = [];
  /** @type {number[]} */
  lines = [];
  /** The first column's latest number, or NaN once that column has fallen. */
  latest = -Infinity;

  /** @param {string[][]} above */
  constructor(above) {
    this.above = above;
  }

  /** @type {(texts: string[], cells: Cell[], line: number) => void} */
  add(texts, cells, line) {
    const width = texts.findLastIndex(Boolean) + 1;
    while (this.columns.length < width) this.columns.push({ values: this.lines.map(() => NaN) });
    for (const [i, column] of this.columns.entries()) {
      const cell = i < width ? cells[i] : NaN;
      if (typeof cell === 'object') column.unit ??= cell.unit;
      const isRead = typeof cell === 'object' ? cell.unit === column.unit : cell !== undefined;
      column.values.push(isRead ? numberIn(cell) : NaN);
      if (isRead) continue;
      column.unread ??= { count: 0, line, text: quoted(texts[i]) };
      column.unread.count++;
      column.words ??= [];
      column.words[this.lines.length] = texts[i];
    }
    this.lines.push(line);
    const first = numberIn(cells[0]);
    if (!Number.isNaN(first)) this.latest = first >= this.latest ? first : NaN;
  }
}

/**
 * Stops counting at the limit.
 * @param {string} text
 * @param {import('../../runtime/slices.js').TaskContext} task
 */
async function hasTooManyRows(text, { signal }) {
  const row = /^[ \t"]{0,40}[-+.\d]/gm;
  const chunks = chunksOf(text);
  let count = 0;
  const countSome = () => {
    const chunk = chunks.next().value;
    // A line that is too long would be slow to search, and is refused later.
    if (chunk === undefined || chunk.length > MAX_LINE) return true;
    while (row.test(chunk)) count++;
    return count > MAX_ROWS;
  };
  await inSlices(countSome, { signal });
  return count > MAX_ROWS;
}

/**
 * @param {string} name
 * @param {string} text
 * @param {import('../../runtime/slices.js').TaskContext} task
 * @param {string} [sheet] What the columns belong to, if no title above them says.
 * @returns {Promise<Table[]>}
 */
export async function tablesIn(name, text, task, sheet = name) {
  if (await hasTooManyRows(text, task)) throw refusal('tooManyRows', name);
  const dialect = dialectOf(text);
  const { separator, labels, thousands, hasPoints } = dialect;

  /** @type {Block[]} */
  const blocks = [];
  /** @type {string[][]} The rows of words since the last row of numbers. */
  let above = [];
  let [line, done] = [0, 0];

  /** @param {string[]} texts */
  function take(texts) {
    line++;
    if (texts.length === 1 && !texts[0]) return;
    const cells = texts.slice(0, MAX_COLUMNS + 1).map((cell) => readCell(cell, thousands));
    const numbers = cells.reduce(
      (/** @type {number} */ n, c) => n + +!Number.isNaN(numberIn(c)),
      0,
    );
    const words = texts.filter((_, i) => i < cells.length && cells[i] === undefined);
    // One word in every column, such as “lost”, marks a missed frame.
    const isMissed = words.length > 1 && words.every((word) => word === words[0]);
    if (numbers < 2 && words.length > 0 && !(isMissed && blocks.length > 0)) {
      above = [...above, texts.slice(0, MAX_COLUMNS)].slice(-HEADER_ROWS);
      return;
    }
    let block = blocks.at(-1);
    if (numbers === 0 && (!block || above.length > 0)) return;
    if (texts.findLastIndex(Boolean) >= MAX_COLUMNS) throw refusal('tooManyColumns', name);

    const isHeaded = above.some((row) => new Set(row.filter(Boolean)).size > 1);
    if (block && isHeaded && block.lines.length < MIN_ROWS) blocks.pop();
    // Under a new header, a clock that starts again is another track.
    if (!block || block !== blocks.at(-1) || (isHeaded && numberIn(cells[0]) < block.latest)) {
      block = new Block(above);
      blocks.push(block);
    }
    if (above.length > 0) above = [];
    block.add(texts, cells, line);
    const rows = block.lines.length;
    if (rows > 2 * MAX_ROWS || rows * block.columns.length > MAX_CELLS)
      throw refusal('tooManyRows', name);
  }

  const chunks = chunksOf(text);
  await inSlices(
    () => {
      const chunk = chunks.next().value;
      if (chunk === undefined) return true;
      if (chunk.length > MAX_LINE) throw refusal('longLine', name);
      done += chunk.length;
      split(chunk, dialect).forEach(take);
    },
    task,
    () => done / text.length,
  );

  const kept = blocks.filter(({ lines }) => lines.length >= MIN_ROWS);
  return kept.map(({ above, columns, lines }) => {
    const { title, named, headings } = readHeadings(
      labels ? [labels] : above,
      columns.length,
      separator,
    );
    if (separator === ',' && !hasPoints && named > 0 && columns.length >= 2 * named - 1)
      throw refusal('twoCommas', name);
    return {
      lines: Uint32Array.from(lines),
      columns: columns.map(({ values, ...rest }, i) => ({
        ...rest,
        name: headings[i].name,
        group: headings[i].group || title || sheet,
        unit: rest.unit ?? headings[i].unit,
        values: new Float64Array(values),
      })),
    };
  });
}
