// Tracks what a figure takes from its surroundings: the language, the theme, printing, and whether
// it is on screen.

import { isLayoutSkipped } from '../canvas/stage.js';
import { chooseLocale, ENGLISH } from '../core/language.js';
import { ancestorsOf } from '../widgets/scroll.js';
import { fitSticky } from './sticky.js';

/** @import { Settings } from '../core/settings.js' */

/** The page's language, or else the browser's. Outside a browser, English. */
export const pageLocale = () =>
  globalThis.document
    ? chooseLocale([document.documentElement.lang], navigator.languages)
    : ENGLISH;

export class Environment {
  #host;
  #onChange;
  /** @type {boolean | undefined} Undefined until the first frame. */
  #onScreen;
  #preferences = '';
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

  /** Like `inSight`, but also correct before the first frame, at the cost of forcing a layout. */
  isInSightNow() {
    if (this.#onScreen !== undefined || document.hidden) return this.inSight;
    // An element that is not laid out has an empty box at the top, and so counts as off screen.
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
    // A site's theme switch either sets an attribute on an ancestor or swaps a style sheet.
    const schemes = new MutationObserver(this.#readScheme);
    for (const each of ancestorsOf(this.#host)) schemes.observe(each, { attributes: true });
    schemes.observe(document.head, { subtree: true, childList: true, attributes: true });
    document.head.addEventListener('load', this.#readScheme, { signal, capture: true });
    const languages = new MutationObserver(this.#onChange);
    languages.observe(document, { subtree: true, attributeFilter: ['lang'] });
    const intersections = new IntersectionObserver((entries) => {
      this.#onScreen = entries[entries.length - 1].isIntersecting;
      this.#readScheme();
      this.#onChange();
    });
    intersections.observe(this.#host);
    this.#disconnect = () => {
      listening.abort();
      for (const observer of [languages, schemes, intersections]) observer.disconnect();
    };
    this.#readScheme();
    this.#onChange();
  }

  /** The sticky parts are measured after `updateComplete`, when the panels have rendered too. */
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
    const preferences = [lang, around, document.documentElement.lang];
    if (preferences.join() !== this.#preferences) {
      this.#preferences = preferences.join();
      this.#locale = chooseLocale(preferences, navigator.languages);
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

  /** Follows the page's `color-scheme` if it names exactly one, and otherwise the system's. */
  #readScheme = () => {
    if (isLayoutSkipped(this.#host)) return;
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
    // The browser prints without waiting for pending updates, so they are forced here.
    const panels = this.#host.shadowRoot?.querySelectorAll('.widget') ?? [];
    for (const each of [this.#host, ...panels]) /** @type {any} */ (each).performUpdate();
  };
}
