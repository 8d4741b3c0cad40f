// What an element takes from the page and the browser: language, and light or dark.

import { chooseLocale } from '../core/language.js';

/** @import { ReactiveControllerHost } from 'lit' */
/** @import { Settings } from '../core/settings.js' */

/** The page's language or else the browser's. Where there is neither, English. */
export const pageLocale = () =>
  globalThis.document
    ? chooseLocale([document.documentElement.lang], navigator.languages)
    : chooseLocale([], []);

export class Surroundings {
  #host;
  #wishes = '';
  #locale = pageLocale();
  #refresh = () => this.#host.requestUpdate();
  #languageWatcher = new MutationObserver(this.#refresh);
  #prefersDark = matchMedia('(prefers-color-scheme: dark)');

  /** @param {ReactiveControllerHost & HTMLElement} host */
  constructor(host) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected() {
    this.#languageWatcher.observe(document, { subtree: true, attributeFilter: ['lang'] });
    this.#prefersDark.addEventListener('change', this.#refresh);
  }

  hostDisconnected() {
    this.#languageWatcher.disconnect();
    this.#prefersDark.removeEventListener('change', this.#refresh);
  }

  /** @param {Settings} settings */
  locale({ lang }) {
    const around = this.#host.parentElement?.closest('[lang]')?.getAttribute('lang');
    const wishes = [lang, around, document.documentElement.lang];
    if (wishes.join() !== this.#wishes) {
      this.#wishes = wishes.join();
      this.#locale = chooseLocale(wishes, navigator.languages);
    }
    return this.#locale;
  }

  /** @param {Settings} settings */
  theme({ theme }) {
    if (theme !== 'auto') return theme;
    return this.#prefersDark.matches ? 'dark' : 'light';
  }
}
