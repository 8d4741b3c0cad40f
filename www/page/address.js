// The page's URL: it configures a figure on load, and then tracks the figure last changed.

import { readLink } from '../core/link.js';
import { applySetting, DEFAULT_SETTINGS, SETTING_KEYS } from '../core/settings.js';
import { PageHistory } from './history.js';
import { chooseLanguage, currentLocale, onLanguageChange } from './language-switch.js';

/** @import { Problem } from '../core/problems.js' */
/** @import { LabElement } from '../element/element.js' */
/** @import { PendulumLabElement } from '../public.js' */

export class Address {
  #link;
  /** @type {Problem[]} Problems with the link as a whole. A figure reports its own. */
  problems;
  /** @type {{ figure: PendulumLabElement, authored: string | null } | undefined} */
  #followed;
  #languageChosen = false;
  history = new PageHistory(() => this.#query());

  constructor() {
    // If an ampersand was escaped as &#038;, the browser puts the rest of the query in the hash.
    const overflow = location.search.endsWith('&') ? location.hash : '';
    this.#link = location.search + overflow;
    const { entries, tooLong, format } = readLink(this.#link);
    this.entries = entries;
    // The language and the theme apply to the whole page, so the page reports their problems.
    const pageWide = /** @type {const} */ (['lang', 'theme']).map((key) => {
      const problem = applySetting({ ...DEFAULT_SETTINGS }, key, entries.get(key), []);
      if (problem) entries.delete(key);
      return problem;
    });
    this.problems = [tooLong, format, ...pageWide].filter((problem) => problem !== undefined);
    if (tooLong) this.#link = '';
  }

  get namesFigure() {
    return this.entries.has('figure') || this.entries.has('experiment');
  }

  /** The language and the theme belong to the whole page. */
  setUpPage() {
    const root = document.documentElement;
    root.classList.add('scripted');
    chooseLanguage(this.entries.get('lang'));
    const theme = this.entries.get('theme');
    if (theme) root.dataset.theme = theme.trim().toLowerCase();
  }

  /** @param {Element} figure */
  setUp(figure) {
    for (const key of SETTING_KEYS) {
      const text = this.entries.get(key);
      if (text !== undefined) figure.setAttribute(key, text);
    }
    if (this.#link) figure.setAttribute('params', this.#link);
  }

  /** @param {(notice: HTMLElement) => void} place Also places the offer of earlier work. */
  showProblems(place) {
    for (const { message } of this.problems) {
      const notice = Object.assign(document.createElement('p'), { className: 'link-notice' });
      notice.setAttribute('role', 'alert');
      const reword = () => notice.replaceChildren(message(currentLocale()));
      onLanguageChange(reword);
      reword();
      place(notice);
    }
    const offer = this.history.offerEarlierWork();
    if (offer) place(offer);
  }

  /**
   * @param {PendulumLabElement[]} figures
   * @param {PendulumLabElement} [linked] The figure that the URL refers to at first.
   */
  follow(figures, linked = figures[0]) {
    for (const figure of figures) {
      const authored = figure.getAttribute('experiment');
      const follow = () => {
        this.#followed = { figure, authored };
        this.history.save();
      };
      figure.addEventListener('change', follow);
      // Pausing one figure must not replace another figure's settings in the URL.
      const pausedOrPlayed = () => {
        if (figure === (this.#followed?.figure ?? (this.entries.has('paused') && linked))) follow();
      };
      // Start observing only after kept work has been restored, which is not a change by the
      // reader.
      customElements.whenDefined('pendulum-lab').then(() => {
        // A figure's own link veils the hidden values, which a typed one shows.
        if (/** @type {LabElement} */ (figure).figure.config.hiddenParams.length > 0) follow();
        new MutationObserver(follow).observe(figure, { attributeFilter: ['speed'] });
        new MutationObserver(pausedOrPlayed).observe(figure, { attributeFilter: ['paused'] });
      });
    }
    onLanguageChange(() => {
      this.entries.set('lang', document.documentElement.lang);
      this.#languageChosen = true;
      this.history.save();
    });
  }

  /** The query that the URL should have, or undefined while the original one is still right. */
  #query() {
    if (!this.#followed && !this.#languageChosen) return undefined;
    const { figure, authored } = this.#followed ?? {};
    const query = new URLSearchParams(figure ? figure.link : [...this.entries]);
    // If the figure has switched experiment, the link should open that experiment's own figure.
    if (figure?.id && query.get('experiment') === authored) query.set('figure', figure.id);
    const lang = this.entries.get('lang');
    if (lang) query.set('lang', lang);
    return String(query).replaceAll('%2C', ',');
  }
}
