// A problem, as the reader sees and hears it.

import { html, nothing } from 'lit';

/**
 * @param {import('../core/problems.js').Problem | false | undefined} problem
 * @param {import('../core/language.js').Locale} locale
 * @param {string} [id] For a field that it describes.
 */
export const notice = (problem, locale, id) =>
  problem
    ? html`<p class="notice" id=${id ?? nothing} role="alert">${problem.message(locale)}</p>`
    : nothing;
