// The box that takes a recording, and the progress bar.

import { html, nothing } from 'lit';
import { translator } from '../../../fit/words.js';
import { progress } from '../../../widgets/templates.js';
import { WORDS } from '../words.js';

/** @import { Locale } from '../../../core/language.js' */
/** @import { Work } from '../work.js' */

const STAGES = { reading: WORDS.reading, trying: WORDS.trying, fitting: WORDS.fitting };

export const chooseFiles = () => document.getElementById('files')?.click();

/** @type {(work: Work, locale: Locale) => unknown} */
export function filesView(work, locale) {
  const text = translator(locale);
  const { source, store, refused, isPasting } = work;
  // The example's button is then hidden, because a stray tap would replace the recording.
  const hasOwnRecording = source && !source.isExample;

  /** @param {{ target: HTMLInputElement }} event */
  function chosen({ target }) {
    if (target.files?.length) work.openFiles([...target.files]);
    // So that the same file can be chosen again, once it has been corrected.
    target.value = '';
  }
  function togglePasting() {
    work.isPasting = !isPasting;
    work.update();
    requestAnimationFrame(() => document.getElementById('pasted')?.focus());
  }
  const readBox = () =>
    work.openText(/** @type {HTMLTextAreaElement} */ (document.getElementById('pasted')).value);

  return html`<section class="files">
    <div class="drop">
      <p class="invitation">${text(WORDS.drop)}</p>
      <div class="buttons">
        <button class="main" @click=${chooseFiles}>${text(WORDS.choose)}</button>
        <button aria-expanded=${isPasting} @click=${togglePasting}>${text(WORDS.paste)}</button>
        ${hasOwnRecording ? nothing : html`<button @click=${() => work.openExample()}>${text(WORDS.tryExample)}</button>`}
      </div>
      <input id="files" type="file" multiple hidden @change=${chosen} />
      ${
        isPasting
          ? html`<div class="control">
              <label for="pasted">${text(WORDS.pasteHere)}</label>
              <textarea id="pasted" rows="4" spellcheck="false" wrap="off"></textarea>
              <button @click=${readBox}>${text(WORDS.readPasted)}</button>
            </div>`
          : nothing
      }
      <p class="small">${text(WORDS.private)} ${source && store.status !== 'saving' ? text(store.status === 'kept' ? WORDS.kept : WORDS.notKept) : ''}</p>
    </div>
    ${refused && html`<p class="notice refused" role="alert">${refused.message(locale)} ${source ? text(WORDS.earlierStays) : ''}</p>`}
  </section>`;
}

/** @type {(work: Work, locale: Locale) => unknown} */
export function progressView(work, locale) {
  const { progress: running, result } = work;
  const text = translator(locale);
  const label = running && text(STAGES[running.stage]);
  return html`<p class="unseen" role="status">${label ?? (result && text(WORDS.done))}</p>
    ${running && html`<div class="progress">${progress(running.fraction, locale, { label, cancel: () => work.cancel() })}</div>`}`;
}
