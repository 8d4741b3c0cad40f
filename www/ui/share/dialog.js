// The Share button and its dialog.

import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { embedCodes, isLocal, readFolder } from '../../core/embed-codes.js';
import { say } from '../../core/language.js';
import { writeAttributes, writeLink } from '../../core/link.js';
import { icon } from '../icons.js';
import { choices } from './choices.js';
import { qrCode } from './qr-code.js';
import { SHARE_WORDS as WORDS } from './words.js';

/** @import { LitElement } from 'lit' */
/** @import { Locale, Text } from '../../core/language.js' */
/** @import { Settings } from '../../core/settings.js' */
/** @import { Lab } from '../entry.js' */
/** @import { Figure } from '../figure.js' */
/** @typedef {'link' | 'iframe' | 'script' | 'offline'} Output */

export class ShareDialog {
  #host;
  #figure;
  #lab;
  /** @type {Settings | undefined} The teacher's choices. They last while it is open. */
  #chosen;
  /** Where the lab's files are, or nothing if that is not known. */
  #folder;
  #folderIsBad = false;
  #enlarged = false;
  /** @type {{ output: Output, text: string, outcome: Text } | undefined} */
  #lastCopy;

  /**
   * @param {LitElement} host
   * @param {Figure} figure
   * @param {Lab} lab
   */
  constructor(host, figure, lab) {
    this.#host = host;
    this.#figure = figure;
    this.#lab = lab;
    this.#folder = readFolder(lab.scriptAddress ?? '') ?? '';
    host.addController(this);
  }

  hostUpdated() {
    const dialog = this.#host.renderRoot.querySelector('dialog');
    if (dialog?.isConnected && !dialog.open && this.#chosen) dialog.showModal();
  }

  hostDisconnected() {
    this.#closed();
  }

  /** @param {Locale} locale */
  button(locale) {
    return html`<button class="quiet" aria-haspopup="dialog" @click=${this.#open}>
      ${icon('share')}${say(WORDS.share, locale)}
    </button>`;
  }

  /** @param {Locale} locale */
  render(locale) {
    if (!this.#chosen) return nothing;
    const { entry, values } = this.#figure;
    const chosen = { ...this.#chosen, experiment: entry.id };
    const codes = embedCodes(this.#folder, chosen, values, say(entry.name, locale));
    if (!this.#folder && this.#lab.pageReadsLinks) {
      codes.offline = location.href.split(/[?#]/)[0];
      codes.link = `${codes.offline}?${writeLink(chosen, values)}`;
    }
    const qr = guard([codes.link, locale], () => qrCode(codes.link, say(WORDS.code, locale)));

    return html`<dialog
      aria-labelledby="share-title"
      class=${this.#enlarged ? 'enlarged' : ''}
      @close=${this.#closed}
    >
      <div class="title-bar">
        <h2 id="share-title">${say(WORDS.title, locale)}</h2>
        <button class="quiet" aria-label=${say(WORDS.close, locale)} @click=${this.#close}>${icon('close')}</button>
      </div>
      <div class="sheet">
        <div class="first">
          <div class="scan">
            ${qr}
            <button @click=${this.#toggleSize}>
              ${say(this.#enlarged ? WORDS.shrink : WORDS.enlarge, locale)}
            </button>
          </div>
          <div>${this.#output('link', codes.link, locale)} ${this.#folderField(locale)}</div>
        </div>
        <div class="choices">${choices(this.#figure, chosen, this.#choose, locale)}</div>
        <div>
          <h3>${say(WORDS.preview, locale)}</h3>
          <div class="preview" inert>${guard([codes.script], () => this.#preview(chosen))}</div>
        </div>
        <div class="codes">
          ${this.#output('iframe', codes.iframe, locale)}
          ${this.#output('script', codes.script, locale)}
          ${this.#output('offline', codes.offline, locale)}
        </div>
      </div>
    </dialog>`;
  }

  /**
   * The text is always there to select, since a host may block clipboard and downloads.
   * @param {Output} output
   * @param {string} text
   * @param {Locale} locale
   */
  #output(output, text, locale) {
    const id = `share-${output}`;
    const copy =
      this.#lastCopy?.output === output && this.#lastCopy.text === text && this.#lastCopy;
    const action =
      output === 'offline'
        ? html`<a href=${text} download="pendulum-lab.html" target="_blank" rel="noopener"
            >${say(WORDS.download, locale)}</a
          >`
        : html`<button aria-describedby="${id}-label" @click=${() => this.#copy(output, text)}>
            ${say(WORDS.copy, locale)}
          </button>`;
    return html`<div class="output">
      <label id="${id}-label" for=${id}>${say(WORDS[output], locale)}</label>
      ${action}
      <textarea id=${id} readonly rows="3" .value=${text}></textarea>
      <p role="status">${say(copy ? copy.outcome : WORDS[`${output}Note`], locale)}</p>
    </div>`;
  }

  /** @param {Locale} locale */
  #folderField(locale) {
    const unreachable = !this.#folder || isLocal(this.#folder);
    return html`<div class="folder">
      <label for="share-folder">${say(WORDS.folder, locale)}</label>
      <input
        id="share-folder"
        type="url"
        spellcheck="false"
        placeholder="https://example.org/lab/"
        .value=${this.#folder}
        @change=${this.#moveFolder}
      />
      ${this.#folderIsBad ? html`<p class="notice" role="alert">${say(WORDS.badFolder, locale)}</p>` : ''}
      ${unreachable && !this.#folderIsBad ? html`<p>${say(WORDS.local, locale)}</p>` : ''}
    </div>`;
  }

  /** @param {Settings} chosen */
  #preview(chosen) {
    const preview = document.createElement('pendulum-lab');
    for (const [name, text] of writeAttributes(chosen, this.#figure.values)) {
      preview.setAttribute(name, text);
    }
    preview.toggleAttribute('data-fill');
    preview.setAttribute('theme', this.#figure.settings.theme);
    return preview;
  }

  #open = () => {
    if (!this.#figure.started) return;
    this.#choose({ ...this.#figure.settings, theme: 'auto' });
  };

  #close = () => this.#host.renderRoot.querySelector('dialog')?.close();

  #closed = () => {
    this.#chosen = this.#lastCopy = undefined;
    this.#enlarged = this.#folderIsBad = false;
    this.#host.requestUpdate();
  };

  /** @param {Partial<Settings>} changes */
  #choose = (changes) => {
    this.#chosen = { ...this.#figure.settings, ...this.#chosen, ...changes };
    this.#host.requestUpdate();
  };

  #toggleSize = () => {
    this.#enlarged = !this.#enlarged;
    this.#host.requestUpdate();
  };

  /** @param {{ target: HTMLInputElement }} event */
  #moveFolder = ({ target }) => {
    const folder = readFolder(target.value.trim() || (this.#lab.scriptAddress ?? ''));
    this.#folderIsBad = !folder && target.value.trim() !== '';
    if (!this.#folderIsBad) target.value = this.#folder = folder ?? '';
    this.#host.requestUpdate();
  };

  /**
   * @param {Output} output
   * @param {string} text
   */
  async #copy(output, text) {
    let outcome = WORDS.copied;
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      const field = this.#host.renderRoot.querySelector(`#share-${output}`);
      if (field instanceof HTMLTextAreaElement) {
        field.focus();
        field.select();
      }
      outcome = WORDS.selected;
    }
    this.#lastCopy = { output, text, outcome };
    this.#host.requestUpdate();
  }
}
