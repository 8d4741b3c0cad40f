// A page holds both languages, and <html lang> says which one shows.

import { chooseLocale, languageOf } from '../core/language.js';

const root = document.documentElement;

export const currentLocale = () => chooseLocale([root.lang], navigator.languages);

/** @param {() => void} listener */
export const onLanguageChange = (listener) =>
  new MutationObserver(listener).observe(root, { attributeFilter: ['lang'] });

/** @param {string | undefined} wish */
export function chooseLanguage(wish) {
  // Without scripts the switch is a pair of links to #en and #es, which may have been shared.
  const wishes = [wish, languageOf(location.hash.slice(1))];
  root.lang = chooseLocale(wishes, navigator.languages).language;
}

export function translateHead() {
  for (const element of document.querySelectorAll('head [data-en]')) {
    const text = element.getAttribute(`data-${currentLocale().language}`) ?? '';
    if (element instanceof HTMLMetaElement) element.content = text;
    else element.textContent = text;
  }
}

export function enableLanguageSwitch() {
  const links = [...document.querySelectorAll('.languages a')];

  function translateTheRest() {
    const { language, decimalMark } = currentLocale();
    for (const link of links) link.setAttribute('aria-current', String(link.id === language));
    for (const number of document.querySelectorAll('data')) {
      number.textContent = number.textContent.replace(/[.,]/, decimalMark);
    }
    translateHead();
  }

  for (const link of links) {
    link.addEventListener('click', (event) => {
      event.preventDefault();
      root.lang = link.id;
    });
  }
  onLanguageChange(translateTheRest);
  translateTheRest();
}
