// Keeps the reader's work in the page's history entry, which survives a reload, Back and a
// discarded tab, and needs neither cookies nor storage.

import { FIGURE_KEYS } from '../core/settings.js';
import { setAttributes } from '../element/attributes.js';
import { migrateEntry } from './format-1.js';

/** @import { LabElement } from '../element/element.js' */

/**
 * @typedef {object} Snapshot The saved state of one figure.
 * @property {import('../element/attributes.js').Attributes} attributes
 * @property {import('../element/figure.js').Work} work
 *
 * @typedef {object} Saved
 * @property {number} format
 * @property {string} search The query that the address should have.
 * @property {Record<string, Snapshot>} figures By the elements' ids.
 * @property {unknown} page
 */

/** When anything that is kept changes shape, raise this and add a migration like format-1.js. */
const FORMAT = 2;
const ATTRIBUTES = [...FIGURE_KEYS, 'params', 'data-focus'];
// WebKit throws after 100 changes to the history in 30 seconds.
const MIN_SAVE_INTERVAL_MS = 350;

/** @returns {Saved | undefined} */
function readState() {
  try {
    const { state } = history;
    if (state?.format === 1) return migrateEntry(state);
    return state?.format === FORMAT ? state : undefined;
  } catch {
    return undefined;
  }
}

export class PageHistory {
  /** The state that this history entry had when the page opened. */
  saved = readState();
  /** @type {() => unknown} Returns the page's own state, to save with the figures'. */
  pageState = () => null;
  /** @type {(page: unknown) => void} Called after Back or Forward, with that entry's page state. */
  onReturn = () => {};
  #queryOf;
  /** @type {Map<LabElement, Snapshot>} */
  #snapshots = new Map();
  #written = '';
  #waiting = false;
  /** Whether a save was put off by the rate limit, and is still due. */
  #stale = false;
  #justPushed = false;
  /** Set while unloading. Changing the URL then would make a reload drop the state. */
  #leaving = false;

  /** @param {() => string | undefined} queryOf Returns the query for the URL, if it should change. */
  constructor(queryOf) {
    this.#queryOf = queryOf;
    if (this.saved && this.saved.search !== location.search) replace(this.saved);
    // A phone gives no other warning before it discards a tab.
    document.addEventListener('visibilitychange', () => this.#stale && this.saveNow());
    addEventListener('beforeunload', () => {
      this.#leaving = true;
      if (this.#stale) this.saveNow();
    });
    // No event reports a cancelled reload, but any input shows that the page is still open.
    for (const type of ['pageshow', 'pointerdown', 'keydown']) {
      addEventListener(type, () => (this.#leaving = false), true);
    }
    addEventListener('popstate', () => this.#returned());
  }

  /**
   * Restores these figures from the saved state, and saves their changes from then on.
   * @param {Element[]} figures
   */
  async keep(figures) {
    const elements = /** @type {LabElement[]} */ (figures);
    const saved = this.saved?.figures ?? {};
    for (const element of elements) {
      if (saved[element.id]) setAttributes(element, saved[element.id].attributes);
    }
    await customElements.whenDefined('pendulum-lab');
    for (const element of elements) {
      if (saved[element.id]) element.figure.resume(saved[element.id].work);
      this.#snapshots.set(element, this.#snapshotOf(element));
      element.onUpdate = () => this.#updated(element);
    }
    this.#written = JSON.stringify(this.#state());
  }

  /** Saves now, or as soon as the rate limit allows. */
  save() {
    this.#stale = this.#waiting;
    if (this.#waiting) return;
    this.saveNow();
    this.#waiting = true;
    setTimeout(() => {
      this.#waiting = false;
      if (this.#stale) this.save();
    }, MIN_SAVE_INTERVAL_MS);
  }

  /** Adds a history entry for Back to return to, except in an iframe, where Back is the host's. */
  push() {
    if (this.#justPushed || window.parent !== window) return;
    // The entry that is left must hold the figures' state, even if nothing has changed in it.
    this.#written = '';
    this.saveNow();
    attempt(() => history.pushState(history.state, ''));
    this.#justPushed = true;
    setTimeout(() => (this.#justPushed = false));
  }

  /** @param {LabElement} element */
  #updated(element) {
    if (element.figure.player.dragging) return;
    const snapshot = this.#snapshotOf(element);
    if (snapshot.work.experiment !== this.#snapshots.get(element)?.work.experiment) this.push();
    this.#snapshots.set(element, snapshot);
    this.save();
  }

  /** Back and Forward restore a figure's experiment, and leave all other work as it is. */
  #returned() {
    const { figures = {}, page } = readState() ?? {};
    for (const [element, now] of this.#snapshots) {
      const then = figures[element.id];
      if (!then || then.work.experiment === now.work.experiment) continue;
      this.#snapshots.set(element, then);
      setAttributes(element, then.attributes);
      element.figure.resume({ ...then.work, keptState: { visit: then.work.keptState.visit } });
    }
    this.#written = '';
    requestAnimationFrame(() => {
      this.onReturn(page);
      this.save();
    });
  }

  /** @type {(element: LabElement) => Snapshot} */
  #snapshotOf(element) {
    return {
      attributes: Object.fromEntries(ATTRIBUTES.map((name) => [name, element.getAttribute(name)])),
      work: element.figure.work,
    };
  }

  /** @returns {Saved} */
  #state() {
    const query = this.#queryOf();
    const search = query === undefined ? location.search : new URL(`?${query}`, 'file:').search;
    // Until the figures have been restored, what was saved for them must not be overwritten.
    const figures = { ...this.saved?.figures };
    for (const [{ id }, snapshot] of this.#snapshots) figures[id] = snapshot;
    return { format: FORMAT, search, figures, page: this.pageState() };
  }

  /** Saves at once, for a change that a reload in the next instant must not lose. Use it sparingly. */
  saveNow() {
    const state = this.#state();
    const text = JSON.stringify(state);
    if (text === this.#written) return;
    if (this.#leaving) return attempt(() => history.replaceState(state, ''));
    this.#written = text;
    replace(state);
  }
}

/** @param {Saved} state */
function replace(state) {
  // Only an anchor is kept. Any other hash is a language, or the end of a mangled link.
  const anchor = /^#[\w-]{3,}$/.test(location.hash) ? location.hash : '';
  const address = state.search === location.search ? undefined : state.search + anchor;
  attempt(() => history.replaceState(state, '', address));
}

/** @param {() => void} change A sandboxed or srcdoc frame throws, and the page works regardless. */
function attempt(change) {
  try {
    change();
  } catch {}
}
