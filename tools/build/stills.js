// <x-still>: a moment of a real run, drawn by the experiment's own view, as SVG.

import { experiments } from '../../lab.js';
import { LANGUAGES, say } from '../../www/core/language.js';
import { defaults } from '../../www/core/params.js';
import { Run } from '../../www/engine/run.js';
import { PAGE_WORDS } from '../../www/page/words.js';
import { ToolError } from '../shell.js';

/** @import { Entry } from '../../www/ui/entry.js' */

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
    const id = placeholder.getAttribute('experiment');
    const entry = experiments.find((entry) => entry.id === id);
    if (!entry) throw new ToolError(`index.html: no experiment is called "${id}"`);

    const paths = entry.survey ? await surveyPaths(entry) : runPaths(entry);
    const captions = LANGUAGES.map((language) => {
      const locale = /** @type {const} */ ({ language, decimalMark: '.' });
      return `<span lang="${language}">${say(PAGE_WORDS.still, locale, { name: say(entry.name, locale) })}</span>`;
    });
    const box = `${-SIZE / 2} ${-SIZE / 2} ${SIZE} ${SIZE}`;
    const svg = `<svg viewBox="${box}" aria-hidden="true">${paths.join('')}</svg>`;
    placeholder.outerHTML = `<figure class="picture">${svg}<figcaption>${captions.join('')}</figcaption></figure>`;
  }
}

/** @param {Entry} entry */
function runPaths(entry) {
  const run = new Run(entry, defaults(entry.params));
  run.advance(entry.stillAt);
  const context = new SvgContext();
  const scale = (SIZE / 2 - entry.view.margin) / run.scene.reach;
  const stage = /** @type {any} */ ({ context, scale, width: SIZE, height: SIZE });
  const locale = /** @type {const} */ ({ language: 'en', decimalMark: '.' });
  entry.view.draw(stage, run.scene, run.values, PALETTE, { locale, time: entry.stillAt });
  return context.paths;
}

/**
 * The section's dots alone, and fewer of them.
 * @param {Entry} entry
 */
async function surveyPaths(entry) {
  const survey = entry.survey?.({ ...defaults(entry.params), points: 150 });
  if (!survey) return [];
  await survey.fill(undefined);
  const [across, up] = Object.values(survey.outline).map(
    (edge) => (0.48 * SIZE) / Math.max(...edge),
  );
  const dots = survey.orbits.flatMap(({ theta2, omega2 }) =>
    theta2.map((angle, i) => `M${Math.round(angle * across)} ${Math.round(-omega2[i] * up)}h0`),
  );
  return [
    `<path style="stroke:${PALETTE.accent};stroke-width:2;stroke-linecap:round" d="${dots.join('')}"></path>`,
  ];
}

/** As much of a canvas context as the views use. */
class SvgContext {
  /** @type {string[]} */
  paths = [];
  strokeStyle = '';
  fillStyle = '';
  lineWidth = 1;
  globalAlpha = 1;
  #path = '';

  beginPath() {
    this.#path = '';
  }

  /** @type {CanvasPath['moveTo']} */
  moveTo = (x, y) => {
    this.#path += `M${x.toFixed(1)} ${y.toFixed(1)}`;
  };

  /** @type {CanvasPath['lineTo']} */
  lineTo = (x, y) => {
    this.#path += `L${x.toFixed(1)} ${y.toFixed(1)}`;
  };

  /** @type {CanvasPath['bezierCurveTo']} */
  bezierCurveTo = (...coordinates) => {
    this.#path += `C${coordinates.map((value) => value.toFixed(1)).join(' ')}`;
  };

  /** @type {CanvasPath['arc']} Always a whole circle. */
  arc = (x, y, radius) => {
    const r = Number(radius.toFixed(1));
    this.moveTo(x - r, y);
    this.#path += `a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
  };

  stroke() {
    this.#paint(`fill:none;stroke:${this.strokeStyle};stroke-width:${this.lineWidth}`);
  }

  fill() {
    this.#paint(`fill:${this.fillStyle}`);
  }

  /** @param {string} style */
  #paint(style) {
    const opacity = this.globalAlpha.toFixed(2);
    this.paths.push(`<path style="${style}" opacity="${opacity}" d="${this.#path}"></path>`);
  }
}
