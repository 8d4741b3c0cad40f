// The box that takes a recording, and the progress bar.

import { html, nothing } from 'lit';
import { translate } from '../../../core/language.js';
import { nameIn } from '../../../fit/sources/file.js';
import { translator } from '../../../fit/words.js';
import { progress } from '../../../widgets/templates.js';
import { KEPT, WORDS } from '../words.js';

/** @import { Locale } from '../../../core/language.js' */
/** @import { Work } from '../work.js' */

export const chooseFiles = () => document.getElementById('files')?.click();
export const chooseFilm = () => document.getElementById('film')?.click();
const recordFilm = () => document.getElementById('camera')?.click();

/** @type {(kept: import('../store.js').Kept, locale: Locale) => unknown} */
export const namesOf = ({ names }, locale) =>
  names?.map((name) => html`<bdi>${nameIn(name, locale)}</bdi>`) ??
  html`<bdi>${translate(WORDS.theExample, locale)}</bdi>`;

/** @type {(work: Work, locale: Locale) => unknown} */
export const undoButtons = (work, locale) =>
  html`${work.next || work.past.length > 0 ? html`<button @click=${() => work.undo()}>${translate(WORDS.undo, locale)}</button>` : nothing}
  ${work.future.length > 0 ? html`<button @click=${() => work.redo()}>${translate(WORDS.redo, locale)}</button>` : nothing}`;

/** @type {(work: Work, locale: Locale) => unknown} The last recording, after Remove or on a return. */
function offerView(work, locale) {
  const text = translator(locale);
  const last = work.past.at(-1);
  if (!last) return nothing;
  return html`<div class="question offer">
    <p>${text(WORDS.lastRecording)}</p>
    <div class="source">
      <span>${namesOf(last, locale)}</span>
      <button class="main" @click=${() => work.undo()}>${text(work.hasRemoved ? WORDS.undo : WORDS.openAgain)}</button>
    </div>
    <details>
      <summary>${text(WORDS.shared)}</summary>
      <p>${text(WORDS.eraseWarning)}</p>
      <button @click=${() => work.erase()}>${text(WORDS.erase)}</button>
    </details>
  </div>`;
}

/** @type {(work: Work, locale: Locale) => unknown} */
export function filesView(work, locale) {
  const text = translator(locale);
  const { current, next, store, refused, isPasting } = work;
  const newest = next ?? current;
  const status = newest && store.statusOf(newest.key);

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
        <button class="main" @click=${chooseFilm}>${text(WORDS.chooseFilm)}</button>
        <button class="record" @click=${recordFilm}>${text(WORDS.record)}</button>
        <button @click=${() => work.openExample()}>${text(WORDS.tryExample)}</button>
      </div>
      <div class="tables">
        <span>${text(WORDS.tracked)}</span>
        <button @click=${chooseFiles}>${text(WORDS.choose)}</button>
        <button aria-expanded=${isPasting} @click=${togglePasting}>${text(WORDS.paste)}</button>
      </div>
      <input id="files" type="file" multiple hidden @change=${chosen} />
      <input id="film" type="file" accept="video/*,.mov,.mkv" hidden @change=${chosen} />
      <input id="camera" type="file" accept="video/*" capture="environment" hidden @change=${chosen} />
      ${
        isPasting
          ? html`<div class="control">
              <label for="pasted">${text(WORDS.pasteHere)}</label>
              <textarea id="pasted" rows="4" spellcheck="false" wrap="off"></textarea>
              <button @click=${readBox}>${text(WORDS.readPasted)}</button>
            </div>`
          : nothing
      }
      <p class="small">${text(WORDS.private)} ${status && status !== 'saving' ? `${newest.source.film ? text(WORDS.onlyTheTrack) : ''} ${text(KEPT[status])}` : ''}</p>
    </div>
    ${refused && html`<p class="notice refused" role="alert">${refused.message(locale)} ${current?.result ? text(WORDS.earlierStays) : ''}</p>`}
    ${newest ? nothing : offerView(work, locale)}
  </section>`;
}

/** @type {(work: Work, locale: Locale) => unknown} */
export function progressView(work, locale) {
  const { progress: running, current, next } = work;
  const text = translator(locale);
  const label = running && text(WORDS[running.stage]);
  return html`<p class="unseen" role="status">${label ?? ((next ?? current)?.result && text(WORDS.done))}</p>
    ${running && html`<div class="progress">${progress(running.fraction, locale, { label, cancel: () => work.cancel() })}</div>`}`;
}
