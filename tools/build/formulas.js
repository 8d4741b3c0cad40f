// <x-tex>: TeX to MathML, and the few glyphs of a maths font that it needs.

import { readFile } from 'node:fs/promises';
import subsetFont from 'subset-font';
import temml from 'temml';
import { inRepo } from '../shell.js';

const FONT = 'node_modules/@fontsource/stix-two-math/files/stix-two-math-latin-400-normal.woff2';

/** @param {Document} document */
export function fillFormulas(document) {
  for (const placeholder of document.querySelectorAll('x-tex')) {
    const displayMode = placeholder.hasAttribute('display');
    const math = temml.renderToString(placeholder.textContent, { displayMode, throwOnError: true });
    placeholder.outerHTML = displayMode ? `<div class="formula" tabindex="0">${math}</div>` : math;
  }
}

/** @param {Document} document */
export async function subsetMathsFont(document) {
  const drawn = [...document.querySelectorAll('math, .diagram')].map((e) => e.textContent).join('');
  return subsetFont(await readFile(inRepo(FONT)), drawn + [...drawn].map(italic).join(''), {
    targetFormat: 'woff2',
  });
}

/**
 * The character that a browser draws for a lone letter in a formula.
 * @param {string} letter
 */
function italic(letter) {
  /** @type {[first: string, last: string, firstItalic: number][]} */
  const alphabets = [
    ['h', 'h', 0x210e],
    ['A', 'Z', 0x1d434],
    ['a', 'z', 0x1d44e],
    ['α', 'ω', 0x1d6fc],
    ['∂', '∂', 0x1d715],
  ];
  const found = alphabets.find(([first, last]) => letter >= first && letter <= last);
  if (!found) return '';
  return String.fromCodePoint(found[2] + letter.charCodeAt(0) - found[0].charCodeAt(0));
}
