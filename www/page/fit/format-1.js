// Opens the fit page's kept work of format 1, which had each file's text.

import { PASTED } from '../../fit/reader/words.js';
import { openSource } from '../../fit/sources/source.js';

/** @typedef {{ name: string, text: string }[]} Texts */

/**
 * @param {any} entry It has the texts as its `sources`, or the `key` under which they are stored.
 * @param {(key: number) => Promise<Texts | undefined>} stored
 * @returns {Promise<{ source?: import('../../fit/reader/types.js').Source, settings: import('./recording.js').Settings } | undefined>}
 */
export async function migrateWork(entry, stored) {
  if (!entry?.key && !entry?.sources?.length) return undefined;
  const { isExample, ...settings } = entry.settings;
  /** @type {Texts | undefined} */
  const texts = entry.key ? await stored(entry.key) : entry.sources;
  if (!texts) return { settings };
  const files = texts.map(
    ({ name, text }) => new File([text], Object.values(PASTED).includes(name) ? '' : name),
  );
  return { source: { ...(await openSource(files)), isExample }, settings };
}
