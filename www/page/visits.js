// Keeps work on the device, for a reader who opens the same link again, as by scanning its code.
// That makes a new history entry, and a link must open as it is written. So the reader's
// measurements are carried over, and the rest of the earlier work is offered.

import { translate } from '../core/language.js';
import { currentLocale, onLanguageChange } from './language-switch.js';
import { readStored, store } from './storage.js';

/** @import { Saved, Snapshot } from './history.js' */
/** @typedef {{ saved: Saved, declined?: boolean }} Visit */

const MAX_VISITS = 30;
/** The names in a figure's `kept` that hold measurements. */
const MEASUREMENTS = /^(partings|notebook)/;
/** The names that appear only once the reader has changed or answered something. */
const SIGNS_OF_WORK = /^(undo |guesses|gaps)/;

const WORDS = {
  earlier: { en: 'You have worked here before.', es: 'Ya habías trabajado aquí.' },
  resume: { en: 'Continue where you left off', es: 'Seguir donde lo dejaste' },
  decline: { en: 'No, thanks', es: 'No, gracias' },
};

/** @returns {{ link: string, lastAddress: string }[]} The visits that are kept. The latest is last. */
const index = () => readStored('localStorage', 'visits') ?? [];

/** @param {string} search It is the same link in another language or theme. */
function withoutLook(search) {
  const query = new URLSearchParams(search);
  for (const key of ['lang', 'theme']) query.delete(key);
  return `?${query}`;
}

/** @param {string} search */
const linkOf = (search) => location.pathname.replace(/index\.html$/, '') + withoutLook(search);

/**
 * The last visit that began at this query, or else that ended at it, as the browser's history lists.
 * @param {string} search
 * @returns {Visit | undefined}
 */
export function earlierVisit(search) {
  const [visits, wanted] = [index(), linkOf(search)];
  const found =
    visits.find(({ link }) => link === wanted) ??
    visits.findLast(({ lastAddress }) => lastAddress === wanted);
  return (found && readStored('localStorage', `visit ${found.link}`)) ?? undefined;
}

/** @type {(saved: Saved, declined?: boolean) => void} */
export function keepVisit(saved, declined) {
  const link = linkOf(saved.opened ?? saved.search);
  const others = index().filter((visit) => visit.link !== link);
  const visits = [...others, { link, lastAddress: linkOf(saved.search) }];
  for (const old of visits.slice(0, -MAX_VISITS)) store('localStorage', `visit ${old.link}`, null);
  store('localStorage', 'visits', visits.slice(-MAX_VISITS));
  store('localStorage', `visit ${link}`, { saved, declined });
}

/** @param {Saved} saved Whether the reader has done more than look. */
export const holdsWork = ({ figures, page }) =>
  Object(page).chosen?.length > 0 ||
  Object.values(figures).some(({ work }) =>
    Object.entries(work.keptState).some(
      ([name, state]) => SIGNS_OF_WORK.test(name) && Object.keys(state ?? {}).length > 0,
    ),
  );

/** @param {Snapshot | undefined} snapshot */
export const measurementsIn = (snapshot) =>
  Object.fromEntries(
    Object.entries(snapshot?.work.keptState ?? {}).filter(([name]) => MEASUREMENTS.test(name)),
  );

/** @type {(actions: { resume(): void, decline(): void }) => HTMLElement} */
export function offerToResume({ resume, decline }) {
  const offer = Object.assign(document.createElement('p'), { className: 'link-notice offer' });
  /** @type {(word: 'resume' | 'decline', onclick: () => void) => HTMLElement} */
  const button = (word, onclick) =>
    Object.assign(document.createElement('button'), {
      textContent: translate(WORDS[word], currentLocale()),
      onclick,
    });
  const reword = () =>
    offer.replaceChildren(
      translate(WORDS.earlier, currentLocale()),
      button('resume', resume),
      button('decline', () => {
        offer.remove();
        decline();
      }),
    );
  onLanguageChange(reword);
  reword();
  return offer;
}
