// A film on the page: while it is tracked, when it needs help, and once it has a track.

import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { EXAMPLE } from '../../../film/example.js';
import { translator } from '../../../fit/words.js';
import '../film/marker.js';
import '../film/preview.js';
import '../film/viewer.js';
import { FILM_WORDS } from '../film/words.js';
import { WORDS } from '../words.js';
import { chooseFilm } from './files.js';

/** @import { Locale } from '../../../core/language.js' */
/** @import { Attempt } from '../film/films.js' */
/** @import { Recording } from '../recording.js' */
/** @import { Work } from '../work.js' */

/** @type {(work: Work, locale: Locale) => unknown} */
export function attemptView(work, locale) {
  const { attempt } = work.films;
  if (!attempt) return nothing;
  const text = translator(locale);
  const { film, preview, problem, isMarking } = attempt;
  const isTracking = !problem && !isMarking;
  const title = isMarking ? FILM_WORDS.helpTitle : FILM_WORDS.notTracked;
  return html`<section class="attempt">
    <h2 tabindex="-1">${text(isTracking ? FILM_WORDS.trackingTitle : title)}</h2>
    <div class="source">
      <span>${film.fingerprint === EXAMPLE ? text(FILM_WORDS.isExample) : html`<bdi>${film.name}</bdi>`}</span>
      ${isTracking ? nothing : html`<button @click=${() => work.dropAttempt()}>${text(FILM_WORDS.close)}</button>`}
    </div>
    ${
      isTracking
        ? html`<pendulum-lab-preview .locale=${locale} .size=${film} .preview=${preview}></pendulum-lab-preview>
            ${notesOn(work, film).map((note) => html`<p class="notice">${text(note)}</p>`)}`
        : helpView(work, attempt, locale)
    }
  </section>`;
}

/**
 * What a person may not expect while a film is tracked.
 * @param {Work} work
 * @param {Attempt['film']} film
 */
function notesOn(work, film) {
  if (film.fingerprint === EXAMPLE) return [];
  const kept = work.current?.source;
  const isAwaited = kept?.film && !kept.isExample && !work.films.behind(kept);
  return [
    ...(isAwaited ? [FILM_WORDS.anotherFilm] : []),
    ...('VideoDecoder' in window ? [] : [FILM_WORDS.noDecoder]),
  ];
}

/** @type {(work: Work, attempt: Attempt, locale: Locale) => unknown} */
function helpView(work, attempt, locale) {
  const text = translator(locale);
  const { problem, isMarking, from, to } = attempt;
  const track = () => work.track(attempt);
  function mark() {
    attempt.isMarking = true;
    work.update();
  }
  // No marks can lengthen a film, but a part of one can be chosen again.
  const canMark = problem?.key !== 'shortFilm' || (from ?? to) !== undefined;
  return html`${problem && html`<p class="notice" role="alert">${problem.message(locale)} ${work.current?.result ? text(WORDS.earlierStays) : ''}</p>`}
  ${
    isMarking
      ? keyed(
          attempt,
          html`<pendulum-lab-marker .locale=${locale} .attempt=${attempt} .track=${track}></pendulum-lab-marker>`,
        )
      : html`<div class="buttons">
          ${problem?.key === 'cancelled' ? html`<button class="main" @click=${track}>${text(FILM_WORDS.trackAgain)}</button>` : nothing}
          ${canMark ? html`<button @click=${mark}>${text(FILM_WORDS.markOrTrim)}</button>` : nothing}
        </div>`
  }`;
}

/** @type {(work: Work, recording: Recording, locale: Locale) => unknown} */
export function filmView(work, recording, locale) {
  const { source, result } = recording;
  if (!source.film) return nothing;
  const text = translator(locale);
  const film = work.films.behind(source);
  return html`${
    film || source.isExample
      ? nothing
      : html`<div class="question">
          <p>${text(FILM_WORDS.notKept)}</p>
          <button @click=${chooseFilm}>${text(FILM_WORDS.chooseAgain)}</button>
        </div>`
  }
    <pendulum-lab-film
      .locale=${locale}
      .film=${film}
      .track=${source.film.track}
      .result=${result}
      .isSetAside=${Boolean(work.films.attempt)}
      .recording=${recording}
      .markByHand=${film && (() => work.markByHand(recording, film))}
    ></pendulum-lab-film>`;
}

/** @type {(work: Work, recording: Recording, locale: Locale) => unknown} Offered with a refusal. */
export function markButton(work, recording, locale) {
  const film = work.films.behind(recording.source);
  if (!film) return nothing;
  return html`<button @click=${() => work.markByHand(recording, film)}>${translator(locale)(FILM_WORDS.markByHand)}</button>`;
}
