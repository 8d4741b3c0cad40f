// A source is a recording as columns of numbers: times, and points or angles. Each format turns
// its kind of file into one. The reader, the page, the command and the store never see a file.

import { unreadable } from '../reader/words.js';
import { startWasm } from '../wasm.js';
import { refusal } from './file.js';
import { join } from './join.js';
import { TEXT_TABLE } from './table.js';
import { TRACKER } from './tracker.js';
import { WORKBOOK } from './workbook.js';

/** @import { Format, InputFile, Opening, Source } from '../reader/types.js' */

/** @type {(why: 'video' | 'photo' | 'sound' | 'project', names: RegExp) => Format} It says what to give instead. */
const unsupported = (why, names) => ({
  matches: ({ name }) => names.test(name),
  read: ({ name }) => Promise.reject(refusal(why, name)),
});

/** @type {Format[]} The first that matches a file reads it. A readable film never gets here. */
const FORMATS = [
  unsupported('video', /\.(mp4|m4v|mov|avi|mkv|webm|wmv|mpe?g|m2?ts|3gp|ogv|flv)$/i),
  unsupported('photo', /\.(jpe?g|png|gif|hei[cf]|webp|avif|tiff?|bmp)$/i),
  unsupported('sound', /\.(mp3|m4a|aac|wav|ogg|opus|flac)$/i),
  unsupported('project', /\.(cmbl|[gq]a?mbl|vmbl|kva|cap|spklab)$/i),
  TRACKER,
  WORKBOOK,
  TEXT_TABLE,
];

/** @type {(files: InputFile[], task?: Opening) => Promise<Source>} One recording's files. */
export async function openSource(files, task = {}) {
  await startWasm();
  const sources = [];
  for (const file of files) {
    const format = /** @type {Format} */ (FORMATS.find(({ matches }) => matches(file)));
    sources.push({ names: [file.name], ...(await format.read(file, task)) });
  }
  return combine(sources);
}

/** @type {(a: Source, b: Source) => boolean} */
const haveSameNumbers = (a, b) =>
  a.lines.length === b.lines.length &&
  a.columns.every(({ values }, i) =>
    values.every((value, row) => Object.is(value, b.columns[i]?.values[row])),
  );

/** @type {(sources: Source[]) => Promise<Source>} Matches their rows by time. */
export async function combine(sources) {
  if (sources.length === 1) return sources[0];
  if (sources.some((a, i) => sources.slice(i + 1).some((b) => haveSameNumbers(a, b))))
    throw unreadable('sameFile');
  return { names: sources.flatMap(({ names }) => names), ...(await join(sources)) };
}
