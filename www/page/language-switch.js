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

export function enableLanguageSwitch() {
  const links = /** @type {HTMLElement[]} */ ([...document.querySelectorAll('.languages a')]);

  function translateTheRest() {
    const { language, decimalMark } = currentLocale();
    for (const number of document.querySelectorAll('data')) {
      number.textContent = number.textContent.replace(/[.,]/, decimalMark);
    }
    translateHead();
    // The next page opens in the same language and theme.
    for (const link of document.querySelectorAll('nav > a')) {
      if (!(link instanceof HTMLAnchorElement)) continue;
      const query = new URLSearchParams(link.search);
      query.set('lang', language);
      if (root.dataset.theme) query.set('theme', root.dataset.theme);
      link.search = String(query);
    }
  }

  for (const link of links) {
    link.addEventListener('click', (event) => {
      event.preventDefault();
      root.lang = link.id;
      // Only the link to the other language is shown, so the focus moves to it.
      links.find((other) => other !== link)?.focus({ preventScroll: true });
    });
  }
  onLanguageChange(translateTheRest);
  translateTheRest();
}
