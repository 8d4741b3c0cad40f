// The widgets that have no state, and so are plain Lit templates.

import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { NOTHING } from '../core/format.js';
import { translate } from '../core/language.js';
import { WIDGET_WORDS as WORDS } from './words.js';

/** @import { Locale } from '../core/language.js' */

/**
 * Text that a browser's page translator may rewrite. A translator replaces the text nodes that Lit
 * would update, so each new text gets a new span.
 * @param {string} text
 */
export const translatable = (text) =>
  keyed(text, html`<span translate="yes" .textContent=${text}></span>`);

/**
 * Shows a problem, and has screen readers announce it.
 * @param {import('../core/problems.js').Problem | false | undefined} problem
 * @param {Locale} locale
 * @param {string} [id] For the `aria-describedby` of a field.
 */
export const notice = (problem, locale, id) =>
  problem
    ? html`<p class="notice" id=${id ?? nothing} role="alert">${translatable(problem.message(locale))}</p>`
    : nothing;

/**
 * @param {number | undefined} fraction If undefined, nothing is shown.
 * @param {Locale} locale
 * @param {{ label?: string, cancel?: () => void }} [options] With `cancel`, it has a Cancel button.
 */
export function progress(fraction, locale, { label, cancel } = {}) {
  if (fraction === undefined) return nothing;
  return html`<div class="row">
    ${label && html`<span>${label}</span>`}
    <progress aria-label=${label ?? translate(WORDS.working, locale)} value=${fraction}></progress>
    ${cancel && html`<button @click=${cancel}>${translate(WORDS.cancel, locale)}</button>`}
  </div>`;
}

/** @param {[label: string, value: unknown][]} rows The contents of a `<dl>`. */
export const definitions = (rows, term = translatable) =>
  rows.map(([label, value]) => html`<div><dt>${term(label)}</dt><dd>${value}</dd></div>`);

/** @type {(label: string, checked: boolean, commit: (checked: boolean) => void, disabled?: boolean) => unknown} */
export const checkbox = (label, checked, commit, disabled = false) =>
  html`<label class="checkbox"
    ><input
      type="checkbox"
      .checked=${live(checked)}
      ?disabled=${disabled}
      @change=${(/** @type {{ target: HTMLInputElement }} */ e) => commit(e.target.checked)}
    />${label}</label
  >`;

/**
 * The options of a `select`, from their texts by value.
 * @template {string} Value
 * @param {Record<Value, import('../core/language.js').Text>} texts
 * @param {Locale} locale
 * @returns {[Value, string][]}
 */
export const optionsOf = (texts, locale) =>
  /** @type {Value[]} */ (Object.keys(texts)).map((key) => [key, translate(texts[key], locale)]);

/**
 * @template {string | number} Value
 * @param {object} menu
 * @param {string} menu.name Also its id.
 * @param {[value: Value, text: string][]} menu.options
 * @param {Value | undefined} menu.value If it is not among the options, a dash is shown.
 * @param {(value: Value) => unknown} menu.commit
 * @param {string} [menu.label] The text of a `<label>` before it.
 * @param {string} [menu.title] Its tooltip and accessible name, where it has no visible label.
 * @param {boolean} [menu.disabled]
 */
export function select({ name, options, value, commit, label, title, disabled }) {
  const isUnset = !options.some(([each]) => each === value);
  const change = (/** @type {{ target: HTMLSelectElement }} */ { target }) =>
    commit(options[target.selectedIndex][0]);
  return html`${label && html`<label for=${name}>${label}</label>`}
    <select id=${name} name=${name} title=${title ?? nothing} aria-label=${title ?? nothing} ?disabled=${disabled} @change=${change}>
      ${options.map(([each, text]) => html`<option value=${each} .selected=${live(each === value)}>${text}</option>`)}
      ${isUnset ? html`<option disabled hidden .selected=${live(true)}>${NOTHING}</option>` : nothing}
    </select>`;
}
