// teach.html: each lesson's links in the reader's language, and its embed code.

import { iframeCode } from '../../core/embed-codes.js';
import { Address } from '../address.js';
import { enableCopying } from '../article/copy.js';
import { enableLanguageSwitch } from '../language-switch.js';
import { followPublished, publishedLink } from '../published.js';

const address = new Address();
address.setUpPage();

/** @param {string} folder */
function writeCodes(folder) {
  for (const lesson of document.querySelectorAll('.lesson')) {
    const links = [...lesson.querySelectorAll('.figures a')];
    const title = lesson.querySelector(`h3 [lang=${document.documentElement.lang}]`)?.textContent;
    // Two frames share a line.
    const width = links.length > 1 ? '49%' : undefined;
    const frames = /** @type {HTMLAnchorElement[]} */ (links).map((link) => {
      // The link itself stays on this copy of the lab, which works even before it is published.
      link.href = publishedLink('', link);
      return iframeCode(publishedLink(folder, link), title ?? '', width);
    });
    lesson.querySelector('details code')?.replaceChildren(frames.join('\n'));
  }
}

document.addEventListener('DOMContentLoaded', () => {
  enableLanguageSwitch();
  address.follow([]);
  address.showProblems((notice) => document.querySelector('nav')?.after(notice));
  followPublished(writeCodes);
  enableCopying();
});
