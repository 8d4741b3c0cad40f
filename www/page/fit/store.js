// Keeps the work. Each source is in IndexedDB, and the page's history entry has the keys and the
// settings, so every tab has work of its own. A list in IndexedDB has them too, for a later visit.

import { clear, createStore, delMany, get, keys, set, update } from 'idb-keyval';
import { migrateWork } from './format-1.js';

/** @import { Source } from '../../fit/reader/types.js' */

/**
 * @typedef {object} Kept A recording, as one step of the work left it.
 * @property {number} key Its source's, which is the time at which that was stored.
 * @property {import('./recording.js').Settings} settings
 * @property {string[]} [names] Its files. The example has none.
 *
 * @typedef {{ current?: Kept, next?: Kept, past: Kept[], future: Kept[] }} State
 *
 * @typedef {object} EntryParts
 * @property {number} format
 * @property {Map<number, Source>} [sources] Those that IndexedDB refused.
 * @property {import('./place.js').Place} [place]
 *
 * @typedef {State & EntryParts} Entry
 * @typedef {Kept & { used: number }} Listed
 */

const FORMAT = 2;
const DATABASE = createStore('pendulum-lab-fit', 'recordings');
/** The key of the list of recordings, the last used last. */
const LIST = 'list';
/** Nothing announces that a tab has closed for good, so old recordings are deleted by age. */
const MAX_AGE_MS = 30 * 86_400_000;
/** The history entry is written again at each change, which more numbers would make slow. */
const MAX_NUMBERS_IN_HISTORY = 1e6;

/** @type {<T>(use: () => Promise<T>) => Promise<T | undefined>} A sandbox or a full disk refuses. */
const attempt = (use) =>
  Promise.resolve()
    .then(use)
    .catch(() => undefined);

/** @param {Source} source */
const numbersIn = ({ columns, lines }) => columns.length * lines.length;

/** @param {State} state The most recent first. */
const keysIn = ({ current, next, past, future }) =>
  [current, next, ...past.toReversed(), ...future.toReversed()].flatMap((kept) => kept?.key ?? []);

export class Store {
  /** @type {() => Entry['place']} */
  placeOf = () => undefined;
  /** Called when `statusOf` may have changed. */
  onChange = () => {};
  #history;
  /** @type {unknown} As it was found, until the first change. */
  #found;
  /** @type {Entry | undefined} */
  #entry;
  /** @type {Map<number, Source>} Those that this page has had in hand. */
  #sources = new Map();
  /** @type {Set<number>} Those that are not in IndexedDB. */
  #refused = new Set();
  /** @type {Set<number>} Those that a later visit would be offered. */
  #listed = new Set();

  /** @param {import('../history.js').PageHistory} history */
  constructor(history) {
    this.#history = history;
    this.#found = history.saved?.page;
    history.pageState = () =>
      this.#entry ? { ...this.#entry, place: this.placeOf() } : this.#found;
    addEventListener('focus', () => attempt(() => this.#storeAgainIfErased()));
  }

  get foundPlace() {
    return /** @type {Entry | undefined} */ (this.#found)?.place;
  }

  /**
   * What is true of a recording now: that it outlasts the tab, only a reload, or neither.
   * @param {number} key
   */
  statusOf(key) {
    if (!this.#refused.has(key)) return this.#listed.has(key) ? 'stored' : 'saving';
    // Chromium drops the entry of a sandboxed page, and of a frame whose host is reloaded.
    const lasts = parent === window && origin !== 'null';
    return lasts && history.state?.page?.sources?.has(key) ? 'inHistory' : 'nowhere';
  }

  /** @returns {Promise<State>} The tab's own work. A new visit has the stored recordings as its past. */
  async restore() {
    const found = /** @type {Entry | undefined} */ (this.#found);
    if (found?.format === FORMAT) {
      this.#sources = new Map(found.sources);
      this.#refused = new Set(this.#sources.keys());
    }
    const own = found?.format === FORMAT ? found : await this.#migrate(found);
    const list = (await attempt(() => this.#deleteOld(keysIn(own)))) ?? [];
    const past = list.map(({ used: _, ...kept }) => kept);
    return keysIn(own).length > 0 ? own : { past, future: [] };
  }

  /** @param {Source} source Gives its key. */
  async add(source) {
    // The fraction tells apart two that are stored in the same millisecond.
    const key = Date.now() + Math.random();
    this.#sources.set(key, source);
    if (!(await attempt(() => set(key, source, DATABASE).then(() => true)))) this.#refused.add(key);
    return key;
  }

  /** @type {(key: number) => Promise<Source | undefined>} */
  async load(key) {
    const source = this.#sources.get(key) ?? (await attempt(() => get(key, DATABASE)));
    if (source) this.#sources.set(key, source);
    return source;
  }

  /** @param {State} state */
  keep({ current, next, past, future }, { atOnce = false } = {}) {
    const state = { current, next, past: [...past], future: [...future] };
    this.#entry = { format: FORMAT, ...state, sources: this.#sourcesForHistory(state) };
    if (atOnce) this.#history.saveNow();
    else this.#history.save();
    attempt(() => this.#list([next, current].flatMap((kept) => kept ?? [])));
  }

  async erase() {
    this.#sources.clear();
    this.#listed.clear();
    await attempt(() => clear(DATABASE));
  }

  /** @type {(found: unknown) => Promise<State>} */
  async #migrate(found) {
    const old = await migrateWork(found, (key) => attempt(() => get(key, DATABASE)));
    // One whose text is gone keeps a key with no source, so that the page says so.
    const current = old && {
      key: old.source ? await this.add(old.source) : 0,
      settings: old.settings,
    };
    return { current, past: [], future: [] };
  }

  /** @param {State} state */
  #sourcesForHistory(state) {
    const sources = new Map();
    let room = MAX_NUMBERS_IN_HISTORY;
    for (const key of new Set(keysIn(state))) {
      const source = this.#refused.has(key) && this.#sources.get(key);
      if (!source || numbersIn(source) > room) continue;
      room -= numbersIn(source);
      sources.set(key, source);
    }
    return sources.size > 0 ? sources : undefined;
  }

  /** @param {Kept[]} shown */
  async #list(shown) {
    const stored = shown.filter(({ key }) => !this.#refused.has(key));
    if (stored.length === 0) return;
    /** @param {Listed[]} [list] */
    const withThem = (list = []) => [
      ...list.filter(({ key }) => !stored.some((kept) => kept.key === key)),
      ...stored.map((kept) => ({ ...kept, used: Date.now() })),
    ];
    await update(LIST, withThem, DATABASE);
    for (const { key } of stored) this.#listed.add(key);
    this.onChange();
  }

  /** @type {(inUse: number[]) => Promise<Listed[]>} Gives the list of those that are left. */
  async #deleteOld(inUse) {
    const oldest = Date.now() - MAX_AGE_MS;
    /** @type {Listed[]} */
    let left = [];
    const isLeft = (/** @type {Listed} */ { key, used }) => used > oldest || inUse.includes(key);
    await update(LIST, (list = []) => (left = list.filter(isLeft)), DATABASE);
    const wanted = [...inUse, ...left.map(({ key }) => key)];
    const isOld = (/** @type {IDBValidKey} */ key) =>
      Number(key) < oldest && !wanted.includes(Number(key));
    await delMany((await keys(DATABASE)).filter(isOld), DATABASE);
    return left;
  }

  /** Another tab may have erased what is still open in this one. */
  async #storeAgainIfErased() {
    const stored = await keys(DATABASE);
    const shown = [this.#entry?.next, this.#entry?.current].flatMap((kept) => kept ?? []);
    const erased = shown.filter(({ key }) => !stored.includes(key) && !this.#refused.has(key));
    for (const { key } of erased) await set(key, this.#sources.get(key), DATABASE);
    await this.#list(erased);
  }
}
