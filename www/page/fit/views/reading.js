// How the recording was read, or why it could not be.

import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { cautionsOf, describe } from '../../../fit/reader/describe.js';
import { translator } from '../../../fit/words.js';
import { reportValidity } from '../../../widgets/field.js';
import { WORDS } from '../words.js';
import { chooseFiles } from './files.js';
import {
  clockControls,
  columnControls,
  readingForm,
  secondControl,
  turnControl,
} from './reading-form.js';

/** @import { Locale } from '../../../core/language.js' */
/** @import { Source } from '../../../fit/reader/types.js' */
/** @import { Work } from '../work.js' */

/** @type {(work: Work, locale: Locale) => unknown} */
export function readingView(work, locale) {
  const text = translator(locale);
  const { source, tracks, problem, settings } = work;
  if (!source) return nothing;
  const analysis = work.result?.tracks === tracks ? work.result?.analysis : undefined;
  const lines = tracks ? describe(source, tracks, analysis, locale) : [];
  const cautions = tracks ? cautionsOf(source, tracks, analysis, locale) : [];
  const asked = questionControls(work, source, locale);
  const isOpen = Boolean(settings.isChanging);
  const fold = (/** @type {{ target: HTMLDetailsElement }} */ { target }) =>
    target.open !== isOpen && work.set({ isChanging: target.open });

  return html`<section class="reading">
    <h2 tabindex="-1">${text(WORDS.howRead)}</h2>
    <div class="source row">
      <span>${source.isExample ? text(WORDS.isExample) : source.names.map((name) => html`<bdi>${name}</bdi>`)}</span>
      <button @click=${() => work.remove()}>${text(WORDS.remove)}</button>
    </div>
    ${
      problem &&
      html`<div class="problem ${asked ? 'question' : 'notice'}">
        <p role="alert">${problem.message(locale)}</p>
        ${asked}
        ${asked && ['rate', 'turn'].includes(problem.key ?? '') ? html`<button class="main" @click=${submitAnswer}>${text(WORDS.goOn)}</button>` : nothing}
        ${work.needsOtherHalf ? html`<button @click=${chooseFiles}>${text(WORDS.addOther)}</button>` : nothing}
        ${problem.key === 'cancelled' ? html`<button @click=${() => work.fit()}>${text(WORDS.again)}</button>` : nothing}
      </div>`
    }
    ${lines.length > 0 ? html`<dl>${lines.map(([term, description]) => html`<dt>${term}</dt><dd>${description}</dd>`)}</dl>` : nothing}
    ${cautions.map((caution) => html`<p class="notice">${caution}</p>`)}
    ${
      !asked
        ? html`<details .open=${live(isOpen)} @toggle=${fold}>
            <summary>${text(WORDS.change)}</summary>
            ${isOpen ? readingForm(work, source, locale) : nothing}
          </details>`
        : nothing
    }
  </section>`;
}

const submitAnswer = () => reportValidity(document.querySelector('.question') ?? document);

/**
 * The controls that answer the reader's question, if it has asked one.
 * @type {(work: Work, source: Source, locale: Locale) => unknown}
 */
function questionControls(work, source, locale) {
  const key = work.problem?.key ?? '';
  if (key === 'second') return secondControl(work, locale);
  if (key === 'turn') return turnControl(work, locale);
  // An open form already has the other controls, and must not vanish while it is in use.
  if (work.settings.isChanging) return undefined;
  if (['rate', 'timeUnit', 'timeColumn'].includes(key)) return clockControls(work, source, locale);
  return key === 'columns' ? columnControls(work, source, locale) : undefined;
}
