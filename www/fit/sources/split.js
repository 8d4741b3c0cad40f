// Splits a text into rows of cells, at whichever separator gives the most numbers.

import Papa from 'papaparse';
import { readCell, thousandsMark } from './cell.js';

/** Earlier ones win a tie. */
const SEPARATORS = ['\t', ';', ',', '|', ' '];
const SAMPLE = 12_000;
const CHARACTERS_AT_ONCE = 16_000;
/** The Arduino's serial monitor puts this after its time stamp. */
const ARROW = /(?<=:\d\d[.,]\d{3}) -> ?/g;
/** A program that prints to it often names each number, as in “upper:12.5”. */
const LABEL = /(?<![\p{L}\d_])(?<name>\p{L}[\p{L}\d_]{0,30}) ?[:=] ?(?=[-+.\d]|nan)/gu;

/** @param {string} line */
const withoutStrayQuotes = (line) => (line.split('"').length % 2 ? line : line.replaceAll('"', ''));

/**
 * A row for each line.
 * @param {string} text
 * @param {{ separator: string, hasLabels: boolean }} dialect
 * @returns {string[][]}
 */
export function split(text, { separator: delimiter, hasLabels }) {
  // Control characters are removed, because a heading or a quoted cell may be printed in a terminal.
  const printable = text.replace(/\r\n?/g, '\n').replace(/(?![\t\n])\p{Cc}/gu, '');
  const lines = (hasLabels ? printable.replace(LABEL, '') : printable).replace(ARROW, delimiter);
  const tidy =
    delimiter === ' '
      ? lines.replace(/[ \t]+/g, ' ').replace(/^ | $/gm, '')
      : lines.replace(/([,;]) {1,8}"/g, '$1"');
  const parse = (/** @type {string} */ csv) => Papa.parse(csv, { delimiter, newline: '\n' });
  const parsed = parse(tidy);
  // A stray quote, as in a title, would swallow the lines after it.
  const { data } =
    parsed.errors.length > 0 ? parse(tidy.replace(/.+/g, withoutStrayQuotes)) : parsed;
  return data.map((/** @type {string[]} */ row) => row.map((cell) => cell.trim()));
}

/** @param {string} cell */
function isNumber(cell) {
  const read = readCell(cell);
  return read !== undefined && !Number.isNaN(read);
}

/**
 * The labels of a line, as a row of headings.
 * @type {(line: string, separator: string) => string[]}
 */
function labelsOf(line, separator) {
  const [cells] = split(line.replace(LABEL, '$<name>='), { separator, hasLabels: false });
  return cells.map((cell) => cell.match(/^(.*)=/)?.[1] ?? '');
}

/** @param {string} text */
export function dialectOf(text) {
  const middle = Math.max(SAMPLE, text.length >> 1);
  const sample = `${text.slice(0, SAMPLE)}\n${text.slice(middle, middle + SAMPLE)}`;
  const lines = sample.split(/[\r\n]+/);
  const hasLabels = Number(sample.match(LABEL)?.length) > 1.5 * lines.length;
  const tried = SEPARATORS.map((separator) => {
    const rows = split(sample, { separator, hasLabels }).filter((row) => row.length > 1);
    const numbers = rows.flat().filter(isNumber);
    return { separator, numbers, digits: numbers.join('').replace(/\D/g, '').length };
  });
  const most = Math.max(...tried.map(({ digits }) => digits));
  // A near tie counts as a tie, because a title or a cut line may hold a few stray numbers.
  const [{ separator, numbers }] = tried.filter(({ digits }) => digits >= 0.95 * most);
  return {
    separator,
    hasLabels,
    labels: hasLabels ? labelsOf(lines[lines.length >> 2], separator) : undefined,
    thousands: thousandsMark(numbers),
    hasPoints: numbers.some((cell) => cell.includes('.')),
  };
}

/**
 * Cuts the text into chunks of whole lines. A chunk has no line end after its last line.
 * @param {string} text
 */
export function* chunksOf(text) {
  const lineEnd = /\r\n?|\n/g;
  for (let from = 0; from < text.length; ) {
    lineEnd.lastIndex = from + CHARACTERS_AT_ONCE;
    if (text[lineEnd.lastIndex] === '\n') lineEnd.lastIndex--;
    const end = lineEnd.exec(text);
    yield text.slice(from, end?.index);
    from = end ? lineEnd.lastIndex : text.length;
  }
}
