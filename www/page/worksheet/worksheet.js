// worksheet.html: each part's link in the reader's language, and its QR code.

import { qrCode } from '../../core/qr-code.js';
import { Address } from '../address.js';
import { enableLanguageSwitch } from '../language-switch.js';
import { followPublished, publishedLink } from '../published.js';

const address = new Address();
address.setUpPage();

/** @param {string} folder */
function drawCodes(folder) {
  for (const link of document.querySelectorAll('.launch')) {
    const href = publishedLink(folder, /** @type {HTMLAnchorElement} */ (link));
    const { path, viewBox } = qrCode(href);
    link.setAttribute('href', href);
    link.querySelector('svg')?.remove();
    const code = `<svg viewBox="${viewBox}" aria-hidden="true"><path d="${path}"/></svg>`;
    link.insertAdjacentHTML('afterbegin', code);
  }
}

document.addEventListener('DOMContentLoaded', () => {
  enableLanguageSwitch();
  address.follow([]);
  address.showProblems((notice) => document.querySelector('nav')?.after(notice));
  followPublished(drawCodes);
  document.querySelector('.print button')?.addEventListener('click', () => print());
});
