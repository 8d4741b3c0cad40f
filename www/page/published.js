// The address at which phones and course sites can reach the lab. It is unknown at build time. If
// this copy is on the teacher's own computer, the page asks for the published one.

import { isLocal, readFolder } from '../core/embed-codes.js';
import { onLanguageChange } from './language-switch.js';
import { readStored, store } from './storage.js';

/** @param {(folder: string) => void} write Called now, and when the address or the language changes. */
export function followPublished(write) {
  let folder = readFolder(new URL('.', location.href).href) ?? '';
  const form = /** @type {HTMLElement} */ (document.querySelector('.published'));
  const field = /** @type {HTMLInputElement} */ (form.querySelector('input'));
  form.hidden = !isLocal(folder);

  const kept = !form.hidden && readStored('localStorage', 'published');
  if (kept) {
    field.value = kept.typed;
    folder = readFolder(String(kept.folder)) ?? folder;
  }
  const keep = () => store('localStorage', 'published', { typed: field.value, folder });
  const update = () => {
    form.classList.toggle('settled', !isLocal(folder));
    write(folder);
  };
  field.addEventListener('input', keep);
  field.addEventListener('change', () => {
    const typed = readFolder(field.value);
    form.querySelector('[role=alert]')?.toggleAttribute('hidden', typed !== undefined);
    folder = typed ?? folder;
    keep();
    update();
  });
  onLanguageChange(update);
  update();
}

/**
 * A link to one of the lab's pages, in that folder and in the reader's language.
 * @param {string} folder
 * @param {HTMLAnchorElement} link
 */
export function publishedLink(folder, { pathname, search, hash }) {
  const query = new URLSearchParams(search);
  query.set('lang', document.documentElement.lang);
  return `${folder}${pathname.split('/').at(-1)}?${decodeURIComponent(String(query))}${hash}`;
}
