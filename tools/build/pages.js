// Turns the authored pages into those that ship: each pass fills one kind of placeholder.

import { readFileSync } from 'node:fs';
import { parseHTML } from 'linkedom';
import { experiments } from '../../lab.js';
import { paramKeys } from '../../www/core/settings.js';
import { inRepo } from '../shell.js';
import { addPreview, linkRepository } from './addresses.js';
import { cachedInDrafts } from './cache.js';
import { fillContents } from './contents.js';
import { fillFacts } from './facts.js';
import { fillFormulas, subsetMathsFont } from './formulas.js';
import { fillLanguageSwitch, markLanguages } from './languages.js';
import { fillListings } from './listings.js';
import { fillPredictions, linkPhrases, noteWrittenValues } from './prompts.js';
import { fillStills } from './stills.js';
import { fillThumbnails } from './thumbnails.js';

export const buildArticle = cachedInDrafts('article', fillArticle);

/**
 * @param {string} authored
 * @param {{ sources: Map<string, string>, facts: Record<string, string> }} inputs
 */
async function fillArticle(authored, { sources, facts }) {
  const document = parse(authored);
  document.body.setAttribute('data-keys', paramKeys(experiments).join(' '));
  fillPredictions(document);
  linkPhrases(document);
  noteWrittenValues(document);
  fillContents(document);
  addPreview(document);
  linkRepository(document);
  fillFormulas(document);
  await fillListings(document, sources);
  fillFacts(document, facts);
  return { ...(await finish(document, 'index')), font: await subsetMathsFont(document) };
}

/**
 * @param {string} authored A page with no formulas, listings or facts.
 * @param {string} name
 */
export const buildPlainPage = (authored, name) => finish(parse(authored), name);

/**
 * The passes that every page needs.
 * @param {Document} document
 * @param {string} name Of the page's file, less its extension.
 */
async function finish(document, name) {
  document.querySelector(`.site [href="${name}.html"]`)?.setAttribute('aria-current', 'page');
  await fillThumbnails(document);
  await fillStills(document);
  fillLanguageSwitch(document);
  markLanguages(document);
  const css = hoistStyles(document);
  return { html: String(document), css };
}

/** @type {(html: string) => string} Each `<!-- include NAME -->` becomes that file of www/page/parts. */
const withParts = (html) =>
  html.replace(/<!-- include ([\w-]+) -->/g, (_, name) =>
    withParts(readFileSync(inRepo(`www/page/parts/${name}.html`), 'utf8')),
  );

/** @param {string} authored */
function parse(authored) {
  const { document } = parseHTML(withParts(authored));
  for (const node of [...document.childNodes]) {
    if (node.nodeType === node.COMMENT_NODE) node.remove();
  }
  return document;
}

/**
 * Moves `style` attributes into classes, since a strict content policy forbids them.
 * @param {Document} document
 */
function hoistStyles(document) {
  /** @type {Map<string, string>} */
  const classes = new Map();
  for (const element of document.querySelectorAll('[style]')) {
    const style = element.getAttribute('style') ?? '';
    const name = classes.get(style) ?? `s${classes.size}`;
    classes.set(style, name);
    element.removeAttribute('style');
    element.classList.add(name);
  }
  return [...classes].map(([style, name]) => `.${name}{${style}}`).join('');
}
