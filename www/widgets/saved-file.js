// Saves a picture, a clip or a CSV file. Sandboxed frames and in-app browsers drop downloads silently, so the
// saved file can also be shown in the page.

import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { DIALECTS } from '../core/csv.js';
import { ENGLISH, spreadsheetMark, translate } from '../core/language.js';
import { inSlices } from '../runtime/slices.js';
import { select } from './templates.js';
import { define, Widget } from './widget.js';
import { WIDGET_WORDS as WORDS } from './words.js';

/** @import { Locale } from '../core/language.js' */
/** @typedef {{ name: string, title: string, content: string | HTMLCanvasElement | Blob }} SavedFile */
/** @typedef {(typeof DIALECTS)[number]} Dialect */

const MAX_SHOWN_CHARACTERS = 1e6;
const CHARACTERS_PER_BATCH = 1e6;
const DOWNLOAD_MS = 60_000;

let fileCount = 0;

/** @type {(stem: string, extension: string) => string} The time keeps names distinct across reloads. */
function fileName(stem, extension) {
  const time = new Date().toTimeString().slice(0, 8).replaceAll(':', '');
  return `pendulum-${stem}-${time}-${++fileCount}.${extension}`;
}

/** @type {(blob: Blob, name: string) => void} */
function download(blob, name) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** @type {(stem: string, canvas: HTMLCanvasElement, title: string) => SavedFile} */
export function savePng(stem, canvas, title) {
  const name = fileName(stem, 'png');
  canvas.toBlob((blob) => blob && download(blob, name));
  return { name, title, content: canvas };
}

/** @type {(stem: string, extension: string, clip: Blob, title: string) => SavedFile} */
export function saveClip(stem, extension, clip, title) {
  const name = fileName(stem, extension);
  download(clip, name);
  return { name, title, content: clip };
}

/** @type {(stem: string, text: string) => Promise<SavedFile>} */
export async function saveCsv(stem, text) {
  /** @type {Blob[]} Encoding 30 MB in one go would block the page. */
  const parts = [];
  await inSlices(() => {
    const from = parts.length * CHARACTERS_PER_BATCH;
    parts.push(new Blob([text.slice(from, from + CHARACTERS_PER_BATCH)]));
    return from + CHARACTERS_PER_BATCH >= text.length;
  }, {});
  const name = fileName(stem, 'csv');
  download(new Blob(parts, { type: 'text/csv' }), name);
  return { name, title: 'CSV', content: text };
}

/** @returns {Dialect} The one that the reader's spreadsheet expects, whatever the page's language. */
export const defaultDialect = () =>
  spreadsheetMark(navigator.languages) === ',' ? 'comma' : 'point';

/** @type {(value: Dialect, commit: (dialect: Dialect) => unknown, locale: Locale) => unknown} */
export const dialectSelect = (value, commit, locale) =>
  select({
    name: 'dialect',
    label: translate(WORDS.dialect, locale),
    options: DIALECTS.map((each) => [each, translate(WORDS[each], locale)]),
    value,
    commit,
  });

/** @type {(file: SavedFile | undefined, locale: Locale) => unknown} Its name, and a button that shows it. */
export const savedFile = (file, locale) =>
  html`<pendulum-lab-saved-file .file=${file} .locale=${locale}></pendulum-lab-saved-file>`;

class SavedFileWidget extends Widget {
  /** @override */
  static properties = {
    file: { attribute: false },
    locale: { attribute: false },
    shown: { state: true },
  };

  constructor() {
    super();
    /** @type {SavedFile | undefined} */
    this.file = undefined;
    /** @type {string | undefined} The name of the file that the reader asked to see. */
    this.shown = undefined;
    this.locale = ENGLISH;
  }

  /** @override */
  render() {
    if (!this.file) return nothing;
    const { name, title, content } = this.file;
    if (this.shown !== name)
      return html`<div class="saved"><p role="status">${name}</p><button class="quiet" @click=${this.#show}>${translate(WORDS.noDownload, this.locale)}</button></div>`;
    if (content instanceof Blob) {
      const src = guard([content], () => URL.createObjectURL(content));
      return content.type.startsWith('video')
        ? html`<video class="square" src=${src} aria-label=${title} controls loop playsinline></video>`
        : html`<img class="square" src=${src} alt=${title} />`;
    }
    if (typeof content !== 'string')
      return html`<img src=${guard([content], () => content.toDataURL())} width=${content.width} height=${content.height} alt=${title} />`;
    if (content.length > MAX_SHOWN_CHARACTERS)
      return html`<p class="saved">${translate(WORDS.tooLongToShow, this.locale)}</p>`;
    const selectAll = (/** @type {{ target: HTMLTextAreaElement }} */ e) => e.target.select();
    return html`<textarea readonly aria-label=${title} .value=${content} @focus=${selectAll}></textarea>`;
  }

  #show() {
    this.shown = this.file?.name;
    this.reveal('img, video, textarea, .saved');
  }
}

define('saved-file', SavedFileWidget);
