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
 * @typedef {(entry: Entry, values: Values, paper: { size: number, dots: (points: number[][]) => string[] }) => string[] | Promise<string[]>} Still
 *   An experiment has its own, as still.js, where its drawing would be too heavy as SVG.
 */

const SIZE = 400;
/** Room for a bob. */
const CROP_MARGIN = 9;
const PALETTE = {
  accent: 'var(--accent)',
  ghost: 'var(--muted)',
  second: 'var(--second)',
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
    const svg = await stillOf(entry, values, { hide: setting('hide')?.split(',') });
    const caption = `${inEachLanguage(PAGE_WORDS.still)} ${inEachLanguage(entry.view.alt)}`;
    placeholder.outerHTML = `<figure class="picture">${svg}<figcaption>${caption}</figcaption></figure>`;
  }
  shareRepeatedPaths(document);
}

/**
 * Many figures show the same run, too far apart for gzip to notice. The page must arrive before
 * anything can move, so each long path is written only once.
 * @param {Document} document
 */
function shareRepeatedPaths(document) {
  /** @type {Map<string, string>} */
  const ids = new Map();
  for (const path of document.querySelectorAll('.picture path[opacity]')) {
    const [outline, style, opacity] = ['d', 'style', 'opacity'].map(
      (name) => path.getAttribute(name) ?? '',
    );
    if (outline.length < 100) continue;
    const [paint, id] = [`style="${style}" opacity="${opacity}"`, ids.get(outline)];
    if (!id) ids.set(outline, `path${ids.size}`);
    path.outerHTML = id
      ? `<use href="#${id}" ${paint}></use>`
      : `<g ${paint}><path id="${ids.get(outline)}" d="${outline}"></path></g>`;
  }
}

/**
 * @param {Entry} entry
 * @param {Values} values
 * @param {object} options
 * @param {number} [options.size] The stage's side, in pixels.
 * @param {readonly string[]} [options.hide]
 * @param {boolean} [options.cropped] Whether to leave out the part of the stage that is empty.
 */
export async function stillOf(entry, values, { size = SIZE, hide = [], cropped }) {
  const whole = [-size / 2, -size / 2, size, size];
  const own = new URL(`../../www/experiments/${entry.id}/still.js`, import.meta.url);
  if (existsSync(own)) {
    /** @type {{ still: Still }} */
    const { still } = await import(own.href);
    return svg(whole, await still(entry, values, { size, dots: (points) => dots(points, size) }));
  }

  const run = new Run(entry, values);
  run.advance(entry.stillAt);
  const context = new SvgContext();
  const stage = new Stage(/** @type {any} */ ({ getContext: () => context }));
  Object.assign(stage, { width: size, height: size, palette: PALETTE, hide });
  run.simulation.draw(stage, values);
  return svg(cropped ? squareAround([[0, 0], ...context.points]) : whole, context.paths);
}

/** @type {(box: number[], paths: string[]) => string} */
const svg = (box, paths) =>
  `<svg viewBox="${box.map(Math.round).join(' ')}" aria-hidden="true">${paths.join('')}</svg>`;

/** @param {number[][]} points */
function squareAround(points) {
  const [[left, right], [top, bottom]] = [0, 1].map((axis) =>
    [Math.min, Math.max].map((extreme) => extreme(...points.map((point) => point[axis]))),
  );
  const side = Math.max(right - left, bottom - top) + 2 * CROP_MARGIN;
  return [(left + right - side) / 2, (top + bottom - side) / 2, side, side];
}

/** @type {(points: number[][], size: number) => string[]} Each x and y is from −1 to 1. */
function dots(points, size) {
  const path = points.map(
    (point) => `M${point.map((n) => Math.round(0.48 * size * n)).join(' ')}h0`,
  );
  return [
    `<path style="stroke:${PALETTE.accent};stroke-width:3;stroke-linecap:round" d="${path.join('')}"></path>`,
  ];
}
