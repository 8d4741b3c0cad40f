// The Share dialog.

import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { embedCodes, isLocal, readFolder } from '../../core/embed-codes.js';
import { applyHide } from '../../core/hiding.js';
import { languageOf } from '../../core/language.js';
import { writeAttributes, writeLink } from '../../core/link.js';
import { problem } from '../../core/problems.js';
import { qrCode } from '../../core/qr-code.js';
import { focusInView } from '../../widgets/scroll.js';
import { notice } from '../../widgets/templates.js';
import { define } from '../../widgets/widget.js';
import { ICONS } from '../icons.js';
import { Panel } from '../panel.js';
import { choices } from './choices.js';
import { settingsOnScreen, withoutUnseen } from './settings.js';
import { SHARE_WORDS as WORDS } from './words.js';

/** @import { Text } from '../../core/language.js' */
/** @import { Settings } from '../../core/settings.js' */
/** @typedef {'link' | 'iframe' | 'script' | 'offline'} Output */
/** @typedef {{ output: Output, text: string, outcome: Text }} Copy */

const EXAMPLE_FOLDER = 'https://example.org/lab/';

/** The lab's published address, as last typed in any figure's dialog. */
let published = '';

export class ShareDialog extends Panel {
  /** @override */
  static properties = { state: { state: true } };

  // The dialog closes if the host hides the figure: being modal, it would still block the page.
  #resizes = new ResizeObserver(([{ contentRect }]) => contentRect.width === 0 && this.#close());

  constructor() {
    super();
    /**
     * Undefined while closed.
     * @type {{ enlarged?: boolean, folderIsBad?: boolean, lastCopy?: Copy } | undefined}
     */
    this.state = undefined;
  }

  /** `choices` override the figure's settings, which were `over` when the dialog was last opened. */
  get #kept() {
    /** @type {Partial<Settings>} */
    const none = {};
    return this.figure.kept('share', { choices: none, over: none, published });
  }

  /** The folder that this script came from, or an empty string if that is unknown. */
  get #home() {
    return readFolder(this.figure.lab.scriptAddress ?? '') ?? '';
  }

  get #folder() {
    return this.#kept.published || this.#home;
  }

  /** A choice lasts until the reader changes the same thing in the figure itself. */
  show() {
    if (!this.figure.started) return;
    const [{ choices, over }, now] = [this.#kept, settingsOnScreen(this.figure)];
    const keys = /** @type {(keyof Settings)[]} */ (Object.keys(choices));
    const standing = keys.filter((key) => !(key in over) || String(over[key]) === String(now[key]));
    this.#kept.choices = Object.fromEntries(standing.map((key) => [key, choices[key]]));
    this.#kept.over = now;
    this.state = {};
  }

  /** @override */
  updated() {
    const dialog = this.querySelector('dialog');
    if (!dialog || dialog.open) return;
    dialog.showModal();
    this.#resizes.observe(dialog);
  }

  /** @override */
  disconnectedCallback() {
    super.disconnectedCallback();
    this.#closed();
  }

  /** @override */
  render() {
    if (!this.state) return nothing;
    const { entry, run, locale } = this.figure;
    const { enlarged } = this.state;
    const onScreen = settingsOnScreen(this.figure);
    const wanted = { ...onScreen, ...this.#kept.choices };
    const chosen = withoutUnseen(this.figure, wanted);

    const title = applyHide(entry, chosen.hide).name[languageOf(chosen.lang) ?? locale.language];
    const codes = embedCodes(this.#folder || EXAMPLE_FOLDER, chosen, run, title);
    if (this.#home) codes.offline = `${this.#home}offline.html`;
    else if (this.figure.lab.pageReadsLinks) {
      codes.offline = location.href.split(/[?#]/)[0];
      if (!this.#kept.published) codes.link = `${codes.offline}?${writeLink(chosen, run)}`;
    }
    const qr = guard([codes.link, locale], () => {
      const { path, viewBox } = qrCode(codes.link);
      return html`<svg class="qr" role="img" aria-label=${this.text(WORDS.code)} viewBox=${viewBox}><path d=${path} /></svg>`;
    });

    return html`<dialog
      aria-labelledby="share-title"
      class=${enlarged ? 'enlarged' : ''}
      @close=${this.#closed}
    >
      <div class="title-bar">
        <h2 id="share-title">${this.text(WORDS.title)}</h2>
        <button class="quiet" aria-label=${this.text(WORDS.close)} @click=${this.#close}>${ICONS.close}</button>
      </div>
      <div class="sheet">
        <div class="first">
          <div class="scan">
            ${qr}
            <button @click=${() => this.#set({ enlarged: !enlarged })}>
              ${this.text(enlarged ? WORDS.shrink : WORDS.enlarge)}
            </button>
          </div>
          <div>${this.#output('link', codes.link)} ${this.#folderField(codes.link)}</div>
        </div>
        <div class="choices">${choices(this.figure, onScreen, wanted, this.#choose)}</div>
        <div>
          <h3>${this.text(WORDS.preview)}</h3>
          <div class="preview" inert>${guard([codes.script], () => this.#preview(chosen))}</div>
        </div>
        <div class="codes">
          ${this.#output('iframe', codes.iframe)}
          ${this.#output('script', codes.script)}
          ${this.#output('offline', codes.offline)}
        </div>
      </div>
    </dialog>`;
  }

  /**
   * The text is always shown, because a host may block both the clipboard and downloads.
   * @param {Output} output
   * @param {string} text
   */
  #output(output, text) {
    const id = `share-${output}`;
    const last = this.state?.lastCopy;
    const copy = last?.output === output && last.text === text && last;
    const isExample = !this.#folder && text.includes(EXAMPLE_FOLDER);
    const action =
      output === 'offline'
        ? html`<a href=${text} download="pendulum-lab.html" target="_blank" rel="noopener"
            >${this.text(WORDS.download)}</a
          >`
        : html`<button aria-describedby="${id}-label" @click=${() => this.#copy(output, text)}>
            ${this.text(WORDS.copy)}
          </button>`;
    return html`<div class="output">
      <label id="${id}-label" for=${id}>${this.text(WORDS[output])}</label>
      ${isExample && output === 'offline' ? '' : action}
      <textarea id=${id} readonly rows="3" .value=${text}></textarea>
      <p role="status">${this.text(copy ? copy.outcome : WORDS[`${output}Note`])}</p>
      ${isExample ? html`<p class="example">${this.text(WORDS.example)}</p>` : ''}
    </div>`;
  }

  /** @param {string} link */
  #folderField(link) {
    const warning = isLocal(link) ? WORDS.local : !this.#folder && WORDS.noFolder;
    return html`<div class="folder">
      <label for="share-folder">${this.text(WORDS.folder)}</label>
      <input
        id="share-folder"
        type="url"
        spellcheck="false"
        placeholder=${EXAMPLE_FOLDER}
        .value=${this.#folder}
        @change=${this.#moveFolder}
      />
      ${notice(this.state?.folderIsBad && problem(WORDS.badFolder), this.locale)}
      ${warning && !this.state?.folderIsBad ? html`<p>${this.text(warning)}</p>` : ''}
    </div>`;
  }

  /** @param {Settings} chosen */
  #preview(chosen) {
    const preview = document.createElement('pendulum-lab');
    for (const [name, text] of writeAttributes(chosen, this.figure.run)) {
      preview.setAttribute(name, text);
    }
    preview.toggleAttribute('data-fill');
    return preview;
  }

  #close = () => this.querySelector('dialog')?.close();

  #closed = () => {
    this.#resizes.disconnect();
    this.state = undefined;
  };

  /** @param {Partial<Settings>} changes */
  #choose = (changes) => {
    this.#kept.choices = { ...this.#kept.choices, ...changes };
  };

  /** @param {ShareDialog['state']} changes */
  #set(changes) {
    this.state &&= { ...this.state, ...changes };
  }

  /** @param {{ target: HTMLInputElement }} event */
  #moveFolder = ({ target }) => {
    const folder = target.value.trim() && readFolder(target.value);
    this.#set({ folderIsBad: folder === undefined });
    if (folder !== undefined) {
      published = this.#kept.published = folder;
      target.value = this.#folder;
    }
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
      const field = this.querySelector(`#share-${output}`);
      if (field instanceof HTMLTextAreaElement) {
        focusInView(field);
        field.select();
      }
      outcome = WORDS.selected;
    }
    this.#set({ lastCopy: { output, text, outcome } });
  }
}

define('share', ShareDialog);
