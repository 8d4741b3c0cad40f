// How a recording was read, or why it could not be.

import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { describeSource } from '../../../film/describe.js';
import { translator } from '../../../fit/words.js';
import { reportValidity } from '../../../widgets/field.js';
import { FILM_WORDS } from '../film/words.js';
import { WORDS } from '../words.js';
import { clockControls, slowMotionControls } from './clock.js';
import { chooseFiles, namesOf, undoButtons } from './files.js';
import { filmView, markButton } from './film.js';
import {
  columnControls,
  orderControls,
  readingForm,
  secondControl,
  turnControl,
} from './reading-form.js';

/** @import { Locale } from '../../../core/language.js' */
/** @import { Recording } from '../recording.js' */
/** @import { Work } from '../work.js' */

/** @type {(work: Work, locale: Locale) => unknown} The newest recording, and any fit that it would replace. */
export function readingView(work, locale) {
  const text = translator(locale);
  const { current, next } = work;
  const newest = next ?? current;
  if (!newest) return nothing;
  const { film, isExample } = newest.source;
  const filmTitle = isExample ? FILM_WORDS.exampleTitle : FILM_WORDS.title;
  return html`<section class="reading">
      <h2 tabindex="-1">${text(film ? filmTitle : WORDS.howRead)}</h2>
      <div class="source">
        <span>${isExample ? text((film ? FILM_WORDS : WORDS).isExample) : namesOf(newest.kept, locale)}</span>
        <div class="buttons">
          ${undoButtons(work, locale)}
          <button @click=${() => work.remove()}>${text(WORDS.remove)}</button>
        </div>
      </div>
      ${keyed(newest, details(work, newest, locale))}
    </section>
    ${
      next &&
      current &&
      html`<section class="earlier">
        <h2>${text(WORDS.earlierTitle)}</h2>
        <div class="source"><span>${namesOf(current.kept, locale)}</span></div>
        <p>${text(WORDS.earlierStaysUntil)}</p>
        ${keyed(current, filmView(work, current, locale))} ${cautionsView(current, locale)}
      </section>`
    }`;
}

/** @type {(recording: Recording, locale: Locale) => unknown} The ruler's own stands beside it. */
const cautionsView = (recording, locale) =>
  recording
    .cautions(locale)
    .filter(({ key }) => key !== 'ruler')
    .map(({ message }) => html`<p class="notice">${message}</p>`);

/** @type {(work: Work, recording: Recording, locale: Locale) => unknown} */
function details(work, recording, locale) {
  const text = translator(locale);
  const { source, tracks, problem, result, settings } = recording;
  const analysis = result?.tracks === tracks ? result?.analysis : undefined;
  const lines = tracks ? describeSource(source, tracks, analysis, locale) : [];
  const asked = questionControls(recording, locale);
  const isOpen = Boolean(settings.isChanging);
  const fold = (/** @type {{ target: HTMLDetailsElement }} */ { target }) =>
    target.open !== isOpen && recording.set({ isChanging: target.open });

  return html`${
    problem &&
    html`<div class="problem ${asked ? 'question' : 'notice'}">
        <p role="alert">${problem.message(locale)}</p>
        ${asked}
        ${asked && ['rate', 'turn'].includes(problem.key ?? '') ? html`<button class="main" @click=${submitAnswer}>${text(WORDS.goOn)}</button>` : nothing}
        ${recording.isHalf ? html`<button @click=${chooseFiles}>${text(WORDS.addOther)}</button>` : nothing}
        ${problem.key === 'misfit' ? markButton(work, recording, locale) : nothing}
        ${problem.key === 'cancelled' ? html`<button @click=${() => recording.fit()}>${text(WORDS.again)}</button>` : nothing}
      </div>`
  }
    ${filmView(work, recording, locale)}
    ${lines.length > 0 ? html`<dl>${lines.map(([term, description]) => html`<dt>${term}</dt><dd>${description}</dd>`)}</dl>` : nothing}
    ${cautionsView(recording, locale)}
    ${
      !asked || tracks
        ? html`<details .open=${live(isOpen)} @toggle=${fold}>
            <summary>${text(WORDS.change)}</summary>
            ${isOpen ? readingForm(recording, locale) : nothing}
          </details>`
        : nothing
    }`;
}

const submitAnswer = () => reportValidity(document.querySelector('.question') ?? document);

/**
 * The controls that answer the reader's question, if it has asked one.
 * @type {(recording: Recording, locale: Locale) => unknown}
 */
function questionControls(recording, locale) {
  const key = recording.problem?.key ?? '';
  if (key === 'order') return orderControls(recording, locale);
  if (['slowed', 'clock', 'twoPaces'].includes(key)) return slowMotionControls(recording, locale);
  if (key === 'second') return secondControl(recording, locale);
  if (key === 'turn') return turnControl(recording, locale);
  // An open form already has the other controls, and must not vanish while it is in use.
  if (recording.settings.isChanging) return undefined;
  if (['rate', 'timeUnit', 'timeColumn'].includes(key)) return clockControls(recording, locale);
  return key === 'columns' ? columnControls(recording, locale) : undefined;
}
