// <x-still>: a moment of its figure's real run, as SVG.

import { existsSync } from 'node:fs';
import { experiments } from '../../lab.js';
import { Stage } from '../../www/canvas/stage.js';
import { readLink } from '../../www/core/link.js';
import { readParams } from '../../www/core/params.js';
import { PAGE_WORDS } from '../../www/page/article/words.js';
import { Run } from '../../www/runtime/run.js';
import { ToolError } from '../shell.js';
import { inEachLanguage } from './languages.js';
import { SvgContext } from './svg-context.js';

/** @import { Values } from '../../www/core/params.js' */
/** @import { Entry } from '../../www/entry.js' */

/**
 * @typedef {(entry: Entry, values: Values, paper: { size: number, dots: typeof dots }) => string[] | Promise<string[]>} Still
 *   An experiment has its own, as still.js, where its drawing would be too heavy as SVG.
 */

const SIZE = 400;
const PALETTE = {
  accent: 'var(--accent)',
  ghost: 'var(--muted)',
  guide: 'var(--rule)',
  surface: 'var(--paper)',
  text: 'var(--ink)',
  muted: 'var(--muted)',
  warning: 'var(--warning)',
};

/** @param {Document} document */
export async function fillStills(document) {
  for (const placeholder of document.querySelectorAll('x-still')) {
    const setting = (/** @type {string} */ name) => placeholder.parentElement?.getAttribute(name);
    const id = setting('experiment') ?? 'twin';
    const entry = experiments.find((entry) => entry.id === id);
    if (!entry) throw new ToolError(`index.html: no experiment is called "${id}"`);

    const { values } = readParams(entry.params, readLink(setting('params') ?? '').entries);
    const own = new URL(`../../www/experiments/${id}/still.js`, import.meta.url);
    /** @type {Still} */
    const still = existsSync(own) ? (await import(own.href)).still : drawnRun;
    const paths = await still(entry, values, { size: SIZE, dots });
    const box = `${-SIZE / 2} ${-SIZE / 2} ${SIZE} ${SIZE}`;
    const svg = `<svg viewBox="${box}" aria-hidden="true">${paths.join('')}</svg>`;
    const caption = `${inEachLanguage(PAGE_WORDS.still)} ${inEachLanguage(entry.view.alt)}`;
    placeholder.outerHTML = `<figure class="picture">${svg}<figcaption>${caption}</figcaption></figure>`;
  }
}

/** @type {Still} By the experiment's own drawing. */
function drawnRun(entry, values) {
  const run = new Run(entry, values);
  run.advance(entry.stillAt);
  const context = new SvgContext();
  const stage = new Stage(/** @type {any} */ ({ getContext: () => context }));
  Object.assign(stage, { width: SIZE, height: SIZE, palette: PALETTE });
  run.simulation.draw(stage, values);
  return context.paths;
}

/** @param {number[][]} points Each x and y is from −1 to 1. */
function dots(points) {
  const path = points.map(
    (point) => `M${point.map((n) => Math.round(0.48 * SIZE * n)).join(' ')}h0`,
  );
  return [
    `<path style="stroke:${PALETTE.accent};stroke-width:3;stroke-linecap:round" d="${path.join('')}"></path>`,
  ];
}
