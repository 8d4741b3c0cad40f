// JSON in the browser's storage, for the lab's own pages. A sandbox or a full disk makes storage
// throw, and the pages work without it.

/** @typedef {'localStorage' | 'sessionStorage'} Area */

const PREFIX = 'pendulum-lab ';

/** @type {(area: Area, key: string) => any} Null if there is nothing to read. */
export function readStored(area, key) {
  try {
    return JSON.parse(window[area].getItem(PREFIX + key) ?? 'null');
  } catch {
    return null;
  }
}

/** @type {(area: Area, key: string, value: unknown) => void} Null removes it. */
export function store(area, key, value) {
  try {
    if (value === null) window[area].removeItem(PREFIX + key);
    else window[area].setItem(PREFIX + key, JSON.stringify(value));
  } catch {}
}
