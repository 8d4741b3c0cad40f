// Keeps the reader's work in the page's history entry, which survives a reload, Back and a
// discarded tab. A page with figures also copies it to storage, for a reload that drops the entry's
// state and for a later visit.

import { FIGURE_KEYS } from '../core/settings.js';
import { setAttributes } from '../element/attributes.js';
import { draftsIn, restoreDrafts } from '../widgets/drafts.js';
import { migrateEntry } from './format-1.js';
import { readStored, store } from './storage.js';
import { earlierVisit, holdsWork, keepVisit, measurementsIn, offerToResume } from './visits.js';

/** @import { LabElement } from '../element/element.js' */

/**
 * @typedef {object} Snapshot The saved state of one figure.
 * @property {import('../element/attributes.js').Attributes} attributes
 * @property {import('../element/figure.js').Work} work
 * @property {import('../widgets/drafts.js').Draft[]} [drafts]
 *
 * @typedef {object} Saved
 * @property {number} format
 * @property {string} search The query that the address should have.
 * @property {string} [opened] The query with which the reader first opened the page.
 * @property {Record<string, Snapshot>} figures By the elements' ids.
 * @property {unknown} page
 */

/** When anything that is kept changes shape, raise this and add a migration like format-1.js. */
const FORMAT = 2;
const ATTRIBUTES = [...FIGURE_KEYS, 'params', 'data-focus'];
// WebKit throws after 100 changes to the history in 30 seconds.
const MIN_SAVE_INTERVAL_MS = 350;
const IN_FRAME = window.parent !== window;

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

function isReload() {
  const [arrival] = performance.getEntriesByType('navigation');
  return /** @type {PerformanceNavigationTiming | undefined} */ (arrival)?.type === 'reload';
}

/**
 * If the address changes just as Reload is pressed, Chromium reloads the old address and drops the
 * state. It can also miss the last save. The tab's own copy is always the latest.
 * @returns {Saved | undefined}
 */
function readLatest() {
  const state = readState();
  if (IN_FRAME) return state;
  const copy = readStored('sessionStorage', location.pathname);
  store('sessionStorage', location.pathname, null);
  const isSameVisit = !state || state.opened === copy?.opened;
  return isReload() && copy?.format === FORMAT && isSameVisit ? copy : state;
}

/** Resolves once a figure has its controls, which may be long before it has replayed its run. */
export async function controlsOf(/** @type {LabElement} */ element) {
  await customElements.whenDefined('pendulum-lab');
  while (!element.figure.hasWasm) await element.figure.notified();
  await element.updateComplete;
  return element.renderRoot;
}

export class PageHistory {
  /** The state that this history entry had when the page opened. */
  saved = readLatest();
  #opened = this.saved?.opened ?? this.saved?.search ?? location.search;
  #earlier = this.saved ? undefined : earlierVisit(this.#opened);
  /** @type {HTMLElement | undefined} */
  #offer;
  /** @type {Set<LabElement>} The figures whose half-typed text is still to be put back. */
  #awaitingDrafts = new Set();
  /** Set once the entry holds an earlier visit's work, which the page is reloading to show. */
  #resuming = false;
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
    if (this.saved && (this.saved.search !== location.search || !readState())) replace(this.saved);
    // A phone gives no other warning before it discards a tab.
    // A playing figure's time is always out of date.
    const flush = () => (this.#stale || this.#snapshots.size > 0) && this.saveNow();
    document.addEventListener('visibilitychange', flush);
    addEventListener('beforeunload', () => {
      this.#leaving = true;
      flush();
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
    const [saved, earlier] = [this.saved?.figures ?? {}, this.#earlier?.saved.figures ?? {}];
    for (const element of elements) {
      if (saved[element.id]) setAttributes(element, saved[element.id].attributes);
    }
    await customElements.whenDefined('pendulum-lab');
    for (const element of elements) {
      if (saved[element.id]) element.figure.resume(saved[element.id].work);
      else Object.assign(element.figure.keptState, measurementsIn(earlier[element.id]));
      this.#restoreDrafts(element);
      this.#snapshots.set(element, this.#snapshotOf(element));
      element.onUpdate = () => this.#updated(element);
      element.addEventListener('input', () => this.save());
    }
    this.#written = JSON.stringify(this.#state());
  }

  /** An offer to take up the work of an earlier visit, if there is any. It goes once new work starts. */
  offerEarlierWork() {
    const { saved, declined } = this.#earlier ?? {};
    if (saved?.format !== FORMAT || declined) return undefined;
    const resume = () => {
      this.#resuming = true;
      store('sessionStorage', location.pathname, null);
      attempt(() => history.replaceState(saved, ''));
      location.reload();
    };
    this.#offer = offerToResume({ resume, decline: () => keepVisit(saved, true) });
    return this.#offer;
  }

  /** @param {LabElement} element */
  async #restoreDrafts(element) {
    const drafts = this.saved?.figures[element.id]?.drafts ?? [];
    if (drafts.length === 0) return;
    this.#awaitingDrafts.add(element);
    restoreDrafts(await controlsOf(element), drafts);
    this.#awaitingDrafts.delete(element);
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
    if (this.#justPushed || IN_FRAME) return;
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
    const [last, snapshot] = [this.#snapshots.get(element), this.#snapshotOf(element)];
    if (snapshot.work.experiment !== last?.work.experiment) this.push();
    this.#snapshots.set(element, snapshot);
    // Playing alone is no reason to save: the time is saved as the page is left.
    const { paused } = element.figure.settings;
    /** @type {(key: string, value: unknown) => unknown} */
    const unlessPlaying = (key, value) => (key === 'time' && !paused ? 0 : value);
    if (JSON.stringify(last, unlessPlaying) !== JSON.stringify(snapshot, unlessPlaying))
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
      drafts: this.#awaitingDrafts.has(element)
        ? this.saved?.figures[element.id].drafts
        : draftsIn(element.shadowRoot ?? element),
    };
  }

  /** @returns {Saved} */
  #state() {
    const query = this.#queryOf();
    const search = query === undefined ? location.search : new URL(`?${query}`, 'file:').search;
    // Until the figures have been restored, what was saved for them must not be overwritten.
    const figures = { ...this.saved?.figures };
    for (const [element, last] of this.#snapshots) {
      // A drag may yet be cancelled, and another experiment gets a history entry of its own.
      const { player, entry } = element.figure;
      const isSettled = !player.dragging && entry.id === last.work.experiment;
      figures[element.id] = isSettled ? this.#snapshotOf(element) : last;
    }
    return { format: FORMAT, search, opened: this.#opened, figures, page: this.pageState() };
  }

  /** Saves at once, for a change that a reload in the next instant must not lose. Use it sparingly. */
  saveNow() {
    if (this.#resuming) return;
    const state = this.#state();
    const text = JSON.stringify(state);
    if (text === this.#written) return;
    if (this.#snapshots.size > 0) this.#copy(state);
    if (this.#leaving) return attempt(() => history.replaceState(state, ''));
    this.#written = text;
    replace(state);
  }

  /** @param {Saved} state */
  #copy(state) {
    const isWork = holdsWork(state);
    const isAtRisk = isWork || this.#leaving || state.search !== state.opened;
    // Frames share their tab's storage, and their addresses never change.
    if (!IN_FRAME) store('sessionStorage', location.pathname, isAtRisk ? state : null);
    if (!isWork) return;
    keepVisit(state);
    this.#offer?.remove();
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
