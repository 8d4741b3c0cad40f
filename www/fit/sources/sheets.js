// An Excel workbook's sheets, as text.

import { zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { unzip } from './zip.js';

/** @param {unknown} cell A time of day comes as a date. */
const textOf = (cell) =>
  cell instanceof Date ? cell.toISOString() : String(cell ?? '').replace(/[\t\r\n"]/g, ' ');

/**
 * @param {Uint8Array} bytes
 * @returns {Promise<{ name: string, text: string }[] | 'damaged' | 'tooLargeUnpacked'>}
 */
export async function readSheets(bytes) {
  const parts = unzip(bytes, /\.(xml|rels)$/);
  if (typeof parts === 'string') return parts;
  try {
    // Given a compressed archive, the library starts workers that a strict host would forbid.
    const sheets = await readWorkbook(zipSync(parts, { level: 0 }).buffer);
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      text: data.map((row) => row.map(textOf).join('\t')).join('\n'),
    }));
  } catch {
    return 'damaged';
  }
}
