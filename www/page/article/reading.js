// Keeps what the reader has done in the article's text, and their scroll position.

import { migrateArticle } from '../format-1.js';
import { commit } from './phrases.js';

/**
 * @typedef {{ block: string, top: number }} Place A block of the article, and its distance from the
 *   top of the screen. A scroll offset would not do: a figure or the language can change the height
 *   of everything above.
 * @typedef {{ place?: Place, chosen: string[], tried: string[], unfolded: string[] }} ArticleState
 *   Its strings are keys from `keyed`.
 */

/**
 * The matching elements of the current language, each under a key such as "maths 3": its section's
 * id and its number in that section. So an edit to one section leaves the others' keys alone.
 * @param {string} selector
 * @returns {Map<string, any>}
 */
function keyed(selector) {
  const [elements, counts] = [new Map(), new Map()];
  for (const element of document.querySelectorAll(selector)) {
    if (element.matches(`[class*="in-"]:not(.in-${document.documentElement.lang})`)) continue;
    const section = element.closest('section')?.id ?? '';
    const count = counts.get(section) ?? 0;
    counts.set(section, count + 1);
    elements.set(`${section} ${count}`, element);
  }
  return elements;
}

const blocks = () => keyed('main :is(h2, h3, p, pendulum-lab, .listing, .predict)');

/** @returns {Place | undefined} */
function currentPlace() {
  if (scrollY === 0) return undefined;
  for (const [block, element] of blocks()) {
    if (element.closest('details:not([open])')) continue;
    const { top, bottom } = element.getBoundingClientRect();
    if (bottom > innerHeight / 3) return { block, top };
  }
}

/** @param {Place | undefined} place */
function goTo(place) {
  if (!place) return;
  // If the section has been shortened since, its start is the nearest place that is known.
  const block = blocks().get(place.block) ?? document.getElementById(place.block.split(' ')[0]);
  if (block) scrollBy({ top: block.getBoundingClientRect().top - place.top, behavior: 'instant' });
}

/** @param {import('../history.js').PageHistory} history */
export async function keepReading(history) {
  const [choices, predictions, folds] = ['.predict input', '.predict', 'details'].map(keyed);
  const saved = migrateArticle(history.saved?.page);
  /** Set until the page has scrolled back there. */
  let place = saved?.place;
  if (saved) {
    for (const [key, choice] of choices) choice.checked = saved.chosen.includes(key);
    for (const [key, prediction] of predictions) if (saved.tried.includes(key)) commit(prediction);
    for (const [key, fold] of folds) fold.open = saved.unfolded.includes(key);
  }
  /** @type {(elements: Map<string, Element>, selector: string) => string[]} */
  const keysMatching = (elements, selector) =>
    [...elements].filter(([, element]) => element.matches(selector)).map(([key]) => key);
  history.pageState = () => ({
    place: place ?? currentPlace(),
    chosen: keysMatching(choices, ':checked'),
    tried: keysMatching(predictions, '.tried'),
    unfolded: keysMatching(folds, '[open]'),
  });
  // Once its answer has been seen, a prediction can no longer be changed.
  for (const prediction of predictions.values()) {
    const answer = prediction.parentElement.querySelector('.answer');
    answer.addEventListener('toggle', () => answer.open && commit(prediction));
  }
  for (const type of ['change', 'toggle']) addEventListener(type, () => history.save(), true);

  history.onReturn = (page) => goTo(migrateArticle(page)?.place);

  if (place) await whileSettling(() => goTo(place));
  place = undefined;
  addEventListener('scroll', () => history.save());
}

/** On paper, a folded answer could not be opened. */
export function unfoldForPrint() {
  addEventListener('beforeprint', () => {
    const folded = [...document.querySelectorAll('.answer:not([open])')];
    for (const answer of folded) answer.toggleAttribute('open');
    const refold = () => {
      for (const answer of folded) answer.removeAttribute('open');
    };
    addEventListener('afterprint', refold, { once: true });
  });
}

/**
 * Repeats a scroll while the layout settles, unless the reader scrolls first. Figures take their
 * full heights only once they are near the screen.
 * @param {() => void} scroll
 */
export async function whileSettling(scroll) {
  let moved = false;
  for (const type of ['wheel', 'pointerdown', 'keydown'])
    addEventListener(type, () => (moved = true), { once: true });
  scroll();
  await customElements.whenDefined('pendulum-lab');
  await Promise.allSettled([
    document.fonts.ready,
    ...[...document.querySelectorAll('pendulum-lab')].map(({ ready }) => ready),
  ]);
  for (let frame = 0; frame < 4 && !moved; frame++) {
    scroll();
    await new Promise(requestAnimationFrame);
  }
}
