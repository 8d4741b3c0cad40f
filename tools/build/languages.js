// Gives a page its language switch, and holds every text to having all of its languages.

import { LANGUAGE_NAMES, LANGUAGES, translate } from '../../www/core/language.js';
import { ToolError } from '../shell.js';

/** @import { Text } from '../../www/core/language.js' */

const SPOKEN_ATTRIBUTES = ['alt', 'aria-label', 'placeholder', 'title'];

/**
 * @param {Text} text
 * @param {Record<string, string>} [placeholders]
 */
export const inEachLanguage = (text, placeholders) =>
  LANGUAGES.map(
    (language) =>
      `<span lang="${language}">${translate(text, { language, decimalMark: '.' }, placeholders)}</span>`,
  ).join('');

/** @param {Document} document */
export function fillLanguageSwitch(document) {
  const links = Object.entries(LANGUAGE_NAMES).map(
    ([code, name]) =>
      `<a id="${code}" href="#${code}" lang="${code}" hreflang="${code}"><span class="name">${name}</span><span class="code" aria-hidden="true">${code.toUpperCase()}</span></a>`,
  );
  for (const placeholder of document.querySelectorAll('x-languages'))
    placeholder.outerHTML = `<span class="languages" translate="no">${links.join(' ')}</span>`;
}

/**
 * Checks each `{ en, es }` anywhere in a value: all there, with the same placeholders.
 * @param {unknown} value
 * @param {string} [path]
 */
export function checkTexts(value, path = '') {
  if (typeof value !== 'object' || !value) return;
  const fields = new Map(Object.entries(value));
  if (!LANGUAGES.some((language) => fields.has(language))) {
    for (const [key, field] of fields) checkTexts(field, path ? `${path}.${key}` : key);
    return;
  }
  const placeholders = LANGUAGES.map((language) => {
    const text = fields.get(language);
    if (!text?.trim()) throw new ToolError(`${path} lacks its "${language}" text`);
    return String(text.match(/\{\w+\}/g)?.sort());
  });
  if (new Set(placeholders).size > 1)
    throw new ToolError(`${path} has different placeholders in its languages`);
}

/**
 * Checks the article, and gives each translation the class that shows or hides it.
 * @param {Document} document
 */
export function markLanguages(document) {
  for (const element of document.querySelectorAll('title, meta[name=description]')) {
    element.setAttribute('data-en', element.getAttribute('content') ?? element.textContent);
    const missing = LANGUAGES.find((language) => !element.getAttribute(`data-${language}`));
    if (missing) throw lacking(missing, element.getAttribute('data-en') ?? '');
  }
  markWithin(document.body);
}

/** @param {Element} parent */
function markWithin(parent) {
  const loose = [...parent.childNodes].filter((node) => node.nodeType === node.TEXT_NODE);
  const spoken = SPOKEN_ATTRIBUTES.map((name) => parent.getAttribute(name));
  const stray = [...loose.map((node) => node.textContent), ...spoken].find((text) =>
    /\p{L}/u.test(text ?? ''),
  );
  if (stray) throw new ToolError(`A page’s “${excerpt(stray)}” is in no language`);

  const children = [...parent.children].filter((child) => !child.matches('math, [translate=no]'));
  while (children.length > 0) {
    const [first] = children;
    if (!first.hasAttribute('lang')) {
      markWithin(first);
      children.shift();
      continue;
    }
    for (const language of LANGUAGES) {
      const version = children.shift();
      const fits = version?.getAttribute('lang') === language && version.tagName === first.tagName;
      if (!fits || !version.textContent.trim()) throw lacking(language, first.textContent);
      version.classList.add(`in-${language}`);
    }
  }
}

/** @param {string} text */
const excerpt = (text) => text.trim().replace(/\s+/g, ' ').slice(0, 50);

/**
 * @param {string} language
 * @param {string} text
 */
const lacking = (language, text) =>
  new ToolError(`A page’s “${excerpt(text)}” lacks its "${language}" version`);
