// The format of Excel workbooks. Each sheet is read as its cells would be if they were pasted.

import { UNPACK } from './archives.js';
import { refusal, withinLimit } from './file.js';
import { joinTables, tablesIn } from './table.js';

/** A table with less than this share of the longest one's rows is a summary, or notes. */
const MIN_SHARE = 0.25;

/** @type {import('../reader/types.js').Format} */
export const WORKBOOK = {
  matches: ({ name }) => /\.xls[xm]$/i.test(name),
  async read(file, task) {
    const sheets = await (task.unpack ?? UNPACK).sheets(withinLimit(file));
    if (typeof sheets === 'string') throw refusal(sheets, file.name);
    const tables = [];
    for (const { name, text } of sheets)
      tables.push(...(await tablesIn(file.name, text, task, name)));
    const longest = Math.max(...tables.map(({ lines }) => lines.length));
    return joinTables(
      file.name,
      tables.filter(({ lines }) => lines.length >= MIN_SHARE * longest),
    );
  },
};
