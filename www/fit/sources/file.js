// What every format needs of a file: its bytes within the limit, and a refusal that names it.

import { whole } from '../../core/format.js';
import { translate } from '../../core/language.js';
import { quoted } from '../../core/problems.js';
import { MAX_ROWS } from '../input.js';
import { PASTED, unreadable } from '../reader/words.js';
import { MAX_BYTES } from './zip.js';

/** @import { Locale } from '../../core/language.js' */
/** @import { InputFile } from '../reader/types.js' */

export const MAX_COLUMNS = 200;

/** @type {(name: string, locale: Locale) => string} Pasted text has no name of its own. */
export const nameIn = (name, locale) => name || translate(PASTED, locale);

/** @type {(why: Parameters<typeof unreadable>[0], name: string) => Error} */
export const refusal = (why, name) =>
  unreadable(why, {
    name: (locale) => quoted(nameIn(name, locale)),
    rows: whole(MAX_ROWS),
    columns: whole(MAX_COLUMNS),
  });

/** @param {InputFile} file */
export function withinLimit(file, limit = MAX_BYTES) {
  if (file.size > limit) throw refusal('tooLarge', file.name);
  return file;
}

/** @param {InputFile} file */
export const bytesOf = async (file) => new Uint8Array(await withinLimit(file).arrayBuffer());
