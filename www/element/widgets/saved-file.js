// Saves a file, and can show it in place, since a sandbox drops downloads in silence.

import { html, nothing } from 'lit';
import { canvasOf } from '../../canvas/picture.js';
import { display } from '../../core/params.js';
import { inSlices } from '../../runtime/slices.js';
import { define, Panel } from '../panel.js';
import { WORDS } from '../words.js';
import { download, fileName, LONGEST_SHOWN } from './download.js';

const CHARACTERS_AT_ONCE = 1e6;

class SavedFile extends Panel {
  /** @override */
  static properties = { saved: { state: true } };

  constructor() {
    super();
    /** @type {{ file: string, title: string, content: string | HTMLCanvasElement, values: unknown, shown?: unknown } | undefined} */
    this.saved = undefined;
  }

  /**
   * @param {string} name
   * @param {string} title
   * @param {import('../../canvas/picture.js').Picture} picture
   */
  savePicture(name, title, picture) {
    const { entry, values, offer, locale } = this.figure;
    const parameters = entry.params
      .filter(
        ({ key }) =>
          !picture.ignores?.includes(key) && !offer.hide.includes(key) && values[key] !== '',
      )
      .filter((param) => !param.optional || values[param.key] !== param.default)
      .map((param) => `${param.key} = ${display(param, values, locale)}`);
    const content = canvasOf(picture, title, parameters, locale);
    const file = fileName(name, 'png');
    content.toBlob((blob) => blob && download(blob, file));
    this.saved = { file, title, content, values };
    this.reveal('.saved');
  }

  /** @param {string} content */
  async saveTable(content) {
    const { entry, values } = this.figure;
    /** @type {Blob[]} */
    const parts = [];
    await inSlices(() => {
      const from = parts.length * CHARACTERS_AT_ONCE;
      parts.push(new Blob([content.slice(from, from + CHARACTERS_AT_ONCE)]));
      return from + CHARACTERS_AT_ONCE >= content.length;
    }, {});
    const file = fileName(entry.id, 'csv');
    download(new Blob(parts, { type: 'text/csv' }), file);
    this.saved = { file, title: 'CSV', content, values };
    this.reveal('.saved');
  }

  /** @override */
  render() {
    const { saved } = this;
    if (saved?.values !== this.figure.values) return nothing;
    const show = () => {
      this.saved = { ...saved, shown: this.#inPlace(saved) };
      this.reveal('img, textarea, .saved');
    };
    return (
      saved.shown ??
      html`<div class="saved"><p role="status">${saved.file}</p><button class="quiet" @click=${show}>${this.text(WORDS.noDownload)}</button></div>`
    );
  }

  /** @param {{ title: string, content: string | HTMLCanvasElement }} file */
  #inPlace({ title, content }) {
    if (typeof content !== 'string')
      return html`<img src=${content.toDataURL()} width=${content.width} height=${content.height} alt=${title} />`;
    if (content.length > LONGEST_SHOWN)
      return html`<p class="saved">${this.text(WORDS.tooLongToShow)}</p>`;
    return html`<textarea readonly aria-label=${title} .value=${content} @focus=${selectAll}></textarea>`;
  }
}

define('saved-file', SavedFile);

/** @param {Element} panel The `<pendulum-lab-saved-file>` in it. */
export const saverIn = (panel) =>
  /** @type {SavedFile} */ (panel.querySelector('pendulum-lab-saved-file'));

/** @param {{ target: HTMLTextAreaElement }} event */
const selectAll = ({ target }) => target.select();
