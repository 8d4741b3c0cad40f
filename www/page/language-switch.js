// A page holds both languages, and <html lang> says which one shows.

import { chooseLocale, languageOf } from '../core/language.js';

const root = document.documentElement;

export const currentLocale = () => chooseLocale([root.lang], navigator.languages);

/** @param {() => void} listener */
export const onLanguageChange = (listener) =>
  new MutationObserver(listener).observe(root, { attributeFilter: ['lang'] });

/** @param {string | undefined} preferred */
export function chooseLanguage(preferred) {
  // Without scripts, the switch is two links to #en and #es, so a shared URL may have that hash.
  const preferences = [preferred, languageOf(location.hash.slice(1))];
  root.lang = chooseLocale(preferences, navigator.languages).language;
}

export function translateHead() {
  for (const element of document.querySelectorAll('head [data-en]')) {
    const text = element.getAttribute(`data-${currentLocale().language}`) ?? '';
    if (element instanceof HTMLMetaElement) element.content = text;
    else element.textContent = text;
  }
}

/** @param {(change: () => void) => void} [around] Wraps the change, as to keep the scroll position. */
export function enableLanguageSwitch(around = (change) => change()) {
  const links = /** @type {HTMLElement[]} */ ([...document.querySelectorAll('.languages a')]);
  const nav = /** @type {HTMLElement} */ (document.querySelector('header nav'));
  // Once the header has scrolled away, the switch stays in the margin.
  new IntersectionObserver((entries) => {
    nav.classList.toggle('away', !entries[entries.length - 1].isIntersecting);
  }).observe(nav);

  function translateTheRest() {
    const { language, decimalMark } = currentLocale();
    for (const link of links) link.setAttribute('aria-current', String(link.id === language));
    for (const number of document.querySelectorAll('data')) {
      number.textContent = number.textContent.replace(/[.,]/, decimalMark);
    }
    translateHead();
    const home = /** @type {HTMLAnchorElement} */ (nav.firstElementChild);
    home.search = `lang=${language}`;
  }

  for (const link of links) {
    link.addEventListener('click', (event) => {
      event.preventDefault();
      around(() => {
        root.lang = link.id;
        translateTheRest();
      });
      // In the margin only the other language's link is shown, so the focus moves to it.
      if (nav.matches('.away'))
        links.find((other) => other !== link)?.focus({ preventScroll: true });
    });
  }
  onLanguageChange(translateTheRest);
  translateTheRest();
}
