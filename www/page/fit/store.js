// Keeps the work across a reload. The source is in IndexedDB, and the page's history entry holds
// its key and the settings. The entry changes only once the source is stored, so the two agree.

import { createStore, del, delMany, get, keys, set } from 'idb-keyval';
import { openSource } from '../../fit/sources/source.js';

/** @import { Source } from '../../fit/reader/types.js' */
/** @import { Settings } from './work.js' */
/** @typedef {{ format?: number, key?: number, settings?: Settings }} Entry The key is a time. */

const FORMAT = 2;
const DATABASE = createStore('pendulum-lab-fit', 'recordings');
/** Nothing announces that a tab has closed for good, so old recordings are deleted by age. */
const MAX_AGE_MS = 30 * 86_400_000;

/**
 * Format 1 kept each file's text: in the entry's `sources`, or under its key if it was long.
 * @param {Entry & { sources?: { name: string, text: string }[], settings?: { isExample?: boolean } }} entry
 */
async function migrate({ key, sources, settings }) {
  const texts = key ? await get(key, DATABASE) : sources;
  if (!texts?.length) return undefined;
  const files = /** @type {NonNullable<typeof sources>} */ (texts).map(
    ({ name, text }) => new File([text], name),
  );
  return { ...(await openSource(files)), isExample: settings?.isExample };
}

export class Store {
  /** @type {'saving' | 'kept' | 'failed'} Whether a reload would bring back the present source. */
  status = 'saving';
  #history;
  /** @type {Entry} */
  #entry;
  /** @type {Source | undefined} */
  #source;
  /** @type {Settings | undefined} */
  #settings;

  /** @param {import('../history.js').PageHistory} history */
  constructor(history) {
    this.#history = history;
    this.#entry = /** @type {Entry | undefined} */ (history.saved?.page) ?? {};
    history.pageState = () => this.#entry;
    addEventListener('focus', () => this.#storeAgainIfDeleted().catch(() => {}));
  }

  /** What the page was left with. `isLost` if it had a source that cannot be brought back. */
  async restore() {
    const entry = this.#entry;
    const { format, key, settings } = entry;
    this.#deleteOld().catch(() => {});
    const load = async () => (format === FORMAT ? key && get(key, DATABASE) : migrate(entry));
    /** @type {Source | undefined} */
    const source = await load().catch(() => undefined);
    if (format === FORMAT) [this.#source, this.status] = [source, 'kept'];
    return { source, settings, isLost: Boolean(key) && !source };
  }

  /** @type {(source: Source | undefined, settings: Settings) => Promise<void>} */
  async keep(source, settings) {
    this.#settings = settings;
    if (source === this.#source) {
      if (this.status !== 'kept') return;
      this.#entry = { ...this.#entry, settings };
      return this.#history.save();
    }
    [this.#source, this.status] = [source, 'saving'];
    const key = source && Date.now();
    try {
      if (key) await set(key, source, DATABASE);
    } catch {
      // A sandbox or a full disk may refuse, and then the page says so.
      if (source === this.#source) this.status = 'failed';
      return;
    }
    // Another source may have replaced this one while it was being stored.
    const unused = source === this.#source ? this.#pointEntryAt(key) : key;
    if (unused) await del(unused, DATABASE).catch(() => {});
  }

  /** @param {number | undefined} key Returns the key that it replaces. */
  #pointEntryAt(key) {
    const replaced = this.#entry.key;
    this.#entry = { format: FORMAT, key, settings: this.#settings };
    this.#history.saveNow();
    // Some frames may not write to their history.
    this.status = history.state ? 'kept' : 'failed';
    return replaced;
  }

  async #deleteOld() {
    const isOld = (/** @type {IDBValidKey} */ key) =>
      key !== this.#entry.key && Number(key) < Date.now() - MAX_AGE_MS;
    await delMany((await keys(DATABASE)).filter(isOld), DATABASE);
  }

  /** A duplicated tab has the same key, and deletes the source when it replaces it. */
  async #storeAgainIfDeleted() {
    const stored = await keys(DATABASE);
    const { key } = this.#entry;
    if (key && this.#source && this.status === 'kept' && !stored.includes(key))
      await set(key, this.#source, DATABASE);
  }
}
