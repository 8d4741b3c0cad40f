// worksheet.html: each part's link in the reader's language, and its QR code.

import { isLocal, readFolder } from '../../core/embed-codes.js';
import { qrCode } from '../../core/qr-code.js';
import { Address } from '../address.js';
import { enableLanguageSwitch, onLanguageChange } from '../language-switch.js';
import { readStored, store } from '../storage.js';

const address = new Address();
address.setUpPage();

/** The lab's address. It is unknown at build time, so the QR codes are drawn here. */
let folder = readFolder(new URL('.', location.href).href) ?? '';

function drawCodes() {
  for (const link of document.querySelectorAll('.launch')) {
    const { pathname, search, hash } = new URL(/** @type {HTMLAnchorElement} */ (link).href);
    const query = new URLSearchParams(search);
    query.set('lang', document.documentElement.lang);
    const href = `${folder}${pathname.split('/').at(-1)}?${decodeURIComponent(String(query))}${hash}`;
    const { path, viewBox } = qrCode(href);
    link.setAttribute('href', href);
    link.querySelector('svg')?.remove();
    const code = `<svg viewBox="${viewBox}" aria-hidden="true"><path d="${path}"/></svg>`;
    link.insertAdjacentHTML('afterbegin', code);
  }
}

/** @param {HTMLElement} form */
function askWhereItIsPublished(form) {
  form.hidden = false;
  const field = /** @type {HTMLInputElement} */ (form.querySelector('input'));
  const kept = readStored('localStorage', 'published');
  const keep = () => store('localStorage', 'published', { typed: field.value, folder });
  if (kept) {
    field.value = kept.typed;
    folder = readFolder(String(kept.folder)) ?? folder;
  }
  const settle = () => form.classList.toggle('settled', !isLocal(folder));
  settle();
  field.addEventListener('input', keep);
  field.addEventListener('change', () => {
    const typed = readFolder(field.value);
    form.querySelector('[role=alert]')?.toggleAttribute('hidden', typed !== undefined);
    folder = typed ?? folder;
    keep();
    settle();
    drawCodes();
  });
}

document.addEventListener('DOMContentLoaded', () => {
  enableLanguageSwitch();
  address.follow([]);
  address.showProblems((notice) => document.querySelector('nav')?.after(notice));
  const form = /** @type {HTMLElement} */ (document.querySelector('.published'));
  if (isLocal(folder)) askWhereItIsPublished(form);
  onLanguageChange(drawCodes);
  drawCodes();
  document.querySelector('.print button')?.addEventListener('click', () => print());
});
