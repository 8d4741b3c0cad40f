// What an element takes from the page and the browser: its language, light, dark or paper,
// and whether anyone can see it.

import { chooseLocale } from '../core/language.js';
import { ancestorsOf, fitSticky } from './sticky.js';

/** @import { Settings } from '../core/settings.js' */

/** The page's language or else the browser's. Where there is neither, English. */
export const pageLocale = () =>
  globalThis.document
    ? chooseLocale([document.documentElement.lang], navigator.languages)
    : chooseLocale([], []);

export class Environment {
  #host;
  #onChange;
  /** @type {boolean | undefined} Not known until the first frame. */
  #onScreen;
  #wishes = '';
  #locale = pageLocale();
  #prefersDark = matchMedia('(prefers-color-scheme: dark)');
  #onPaper = matchMedia('print');
  #printing = false;
  #dark = this.#prefersDark.matches;
  #disconnect = () => {};

  /**
   * @param {import('lit').ReactiveControllerHost & HTMLElement} host
   * @param {() => void} onChange
   */
  constructor(host, onChange) {
    this.#host = host;
    this.#onChange = onChange;
    host.addController(this);
  }

  get inSight() {
    return !!this.#onScreen && !document.hidden;
  }

  /** As `inSight`, but it answers before the first frame too, at the cost of a layout. */
  isInSightNow() {
    if (this.#onScreen !== undefined || document.hidden) return this.inSight;
    // A box that is not laid out is empty, and at the top.
    const { top, bottom } = this.#host.getBoundingClientRect();
    return top < innerHeight && bottom > 0;
  }

  hostConnected() {
    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener('visibilitychange', this.#onChange, { signal });
    document.addEventListener('scroll', this.#fit, { signal, capture: true, passive: true });
    this.#prefersDark.addEventListener('change', this.#readScheme, { signal });
    this.#onPaper.addEventListener('change', this.#onChange, { signal });
    addEventListener('beforeprint', this.#print, { signal });
    addEventListener('afterprint', this.#print, { signal });
    // A site's own switch sets an attribute further up, or swaps a style sheet.
    const schemes = new MutationObserver(this.#readScheme);
    for (const each of ancestorsOf(this.#host)) schemes.observe(each, { attributes: true });
    schemes.observe(document.head, { subtree: true, childList: true, attributes: true });
    document.head.addEventListener('load', this.#readScheme, { signal, capture: true });
    const languages = new MutationObserver(this.#onChange);
    languages.observe(document, { subtree: true, attributeFilter: ['lang'] });
    const sightings = new IntersectionObserver((entries) => {
      this.#onScreen = entries[entries.length - 1].isIntersecting;
      this.#readScheme();
      this.#onChange();
    });
    sightings.observe(this.#host);
    this.#disconnect = () => {
      listening.abort();
      for (const observer of [languages, schemes, sightings]) observer.disconnect();
    };
    this.#readScheme();
    this.#onChange();
  }

  /** By then the panels have rendered too. */
  hostUpdated() {
    this.#host.updateComplete.then(this.#fit);
  }

  hostDisconnected() {
    this.#disconnect();
    this.#onScreen = false;
    this.#onChange();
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
    if (this.#printing || this.#onPaper.matches) return 'paper';
    if (theme !== 'auto') return theme;
    return this.#dark ? 'dark' : 'light';
  }

  #fit = () => this.#onScreen && fitSticky(this.#host);

  /** A page that names one colour scheme has its way. With none or both, the system decides. */
  #readScheme = () => {
    // Asking would style a part of the page that the browser is skipping. It is asked when seen.
    if (this.#host.checkVisibility?.({ contentVisibilityAuto: true }) === false) return;
    const meta = document.querySelector('meta[name=color-scheme]')?.getAttribute('content');
    const scheme = getComputedStyle(this.#host).colorScheme.replace('normal', meta ?? '');
    const [light, dark] = ['light', 'dark'].map((name) => scheme.includes(name));
    const before = this.#dark;
    this.#dark = light === dark ? this.#prefersDark.matches : dark;
    if (this.#dark !== before) this.#onChange();
  };

  /** @param {Event} event */
  #print = ({ type }) => {
    this.#printing = type === 'beforeprint';
    this.#onChange();
    // `print()` takes its picture before any update that is merely due.
    const panels = this.#host.shadowRoot?.querySelectorAll('.widget') ?? [];
    for (const each of [this.#host, ...panels]) /** @type {any} */ (each).performUpdate();
  };
}
