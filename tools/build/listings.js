// <x-listing>: code, cut from the file that runs, and coloured.

import { codeToHtml } from 'shiki';
import { PAGE_WORDS } from '../../www/page/article/words.js';
import { ToolError } from '../shell.js';
import { inEachLanguage } from './languages.js';
import { findRegions, linesOf } from './regions.js';

const THEMES = { light: 'github-light-default', dark: 'github-dark-default' };

/**
 * @param {Document} document
 * @param {Map<string, string>} sources
 */
export async function fillListings(document, sources) {
  const unused = new Map();
  for (const [path, text] of sources) {
    for (const [name, region] of findRegions(path, text))
      unused.set(`"${name}" of ${path}`, region);
  }

  for (const placeholder of document.querySelectorAll('x-listing')) {
    const path = placeholder.getAttribute('source') ?? '';
    const name = placeholder.getAttribute('region');
    const text = sources.get(path);
    if (text === undefined) throw new ToolError(`index.html lists ${path}, which does not run`);

    const id = `"${name}" of ${path}`;
    const cut = name ? unused.get(id) : { first: 1, lines: linesOf(text) };
    if (!cut) throw new ToolError(`index.html: region ${id} is missing, or is listed twice`);
    unused.delete(id);
    placeholder.outerHTML = await listing(path, cut, !name);
  }
  const [spare] = unused.keys();
  if (spare) throw new ToolError(`region ${spare} is unused: list it in index.html, or unmark it`);
}

/**
 * @param {string} path
 * @param {{ first: number, lines: string[] }} cut
 * @param {boolean} whole
 */
async function listing(path, { first, lines }, whole) {
  const indent = Math.min(...lines.filter(Boolean).map((line) => line.search(/\S/)));
  const columns = Math.max(...lines.map((line) => line.length)) - indent;
  const code = await codeToHtml(lines.join('\n'), {
    lang: path.endsWith('.rs') ? 'rust' : 'javascript',
    themes: THEMES,
    defaultColor: false,
    transformers: [
      {
        pre(node) {
          node.properties = { tabindex: 0, translate: 'no' };
        },
        code(node) {
          const size = `--rows:${lines.length};--columns:${columns}`;
          node.properties = { style: `--before:${first - 1};--indent:${indent};${size}` };
        },
      },
    ],
  });

  const [count, last] = [lines.length, first + lines.length - 1];
  const extent = whole
    ? inEachLanguage(PAGE_WORDS.lineCount, { count: `${count}` })
    : inEachLanguage(PAGE_WORDS.lineRange, { first: `${first}`, last: `${last}` });
  const copy = `<output></output><button type="button">${inEachLanguage(PAGE_WORDS.copy)}</button>`;
  const title = `<span class="path" translate="no">${path}</span> ${extent}`;
  const figure = (/** @type {string} */ caption) =>
    `<figure class="listing${whole ? ' whole' : ''}" data-source="${path}"><figcaption><div>${caption}</div>${copy}</figcaption>${code}</figure>`;
  return whole
    ? `<details class="file"><summary>${title}</summary>${figure('')}</details>`
    : figure(title);
}
