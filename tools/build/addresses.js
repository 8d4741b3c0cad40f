// What only the publisher knows: the lab's own address, and that of its repository.

import { readFolder } from '../../www/core/embed-codes.js';
import { ToolError } from '../shell.js';

/**
 * What a chat or a social site shows for a link to the article.
 * @param {Document} document
 */
export function addPreview(document) {
  // Most sites fetch the picture only from a whole address.
  const { LAB_ADDRESS } = process.env;
  const folder = LAB_ADDRESS ? readFolder(LAB_ADDRESS) : '';
  if (folder === undefined) throw new ToolError(`LAB_ADDRESS is no web address: ${LAB_ADDRESS}`);

  const tags = {
    'og:type': 'article',
    'og:title': document.querySelector('title')?.textContent,
    'og:description': document.querySelector('[name=description]')?.getAttribute('content'),
    'og:image': `${folder}preview.png`,
    'twitter:card': 'summary_large_image',
  };
  for (const [name, content] of Object.entries(tags)) {
    const meta = document.createElement('meta');
    meta.setAttribute(name.startsWith('og:') ? 'property' : 'name', name);
    meta.setAttribute('content', content ?? '');
    document.head.append(meta);
  }
}

/** @param {Document} document */
export function linkRepository(document) {
  const { LAB_SOURCE } = process.env;
  if (LAB_SOURCE && !/^https?:\/\/\S+$/.test(LAB_SOURCE))
    throw new ToolError(`LAB_SOURCE is no web address: ${LAB_SOURCE}`);
  for (const link of document.querySelectorAll('.repository')) {
    if (LAB_SOURCE) link.setAttribute('href', LAB_SOURCE + link.getAttribute('href'));
    else link.closest('p')?.remove();
  }
}
