// Hands a file to the browser to save.

/** A sandbox drops downloads in silence, so text of up to this length can be shown in place. */
export const LONGEST_SHOWN = 1e6;

const DOWNLOAD_MS = 60_000;

let files = 0;

/** @type {(name: string, ending: string) => string} No two are alike, even across a reload. */
export function fileName(name, ending) {
  const time = new Date().toTimeString().slice(0, 8).replaceAll(':', '');
  return `pendulum-${name}-${time}-${++files}.${ending}`;
}

/**
 * @param {Blob} blob
 * @param {string} name
 */
export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
