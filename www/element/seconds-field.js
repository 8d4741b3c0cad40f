// A row of a panel in which the reader types a time.

import { html } from 'lit';
import { numberField } from '../widgets/field.js';

/**
 * @param {Record<string, unknown>} state Holds the last valid value, under `key`.
 * @param {object} field
 * @param {string} field.key
 * @param {string} [field.id] By default, its key.
 * @param {import('../core/language.js').Text} field.label
 * @param {readonly [number, number]} field.range
 * @param {boolean} [field.optional]
 * @param {unknown} [field.beside] A button that acts on the time.
 * @param {() => void} [field.onEnter]
 * @param {import('../core/language.js').Locale} locale
 */
export function secondsField(state, { key, label, range, beside, ...options }, locale) {
  // The key is left empty because messages quote it, and this one is in no link.
  const quantity = /** @type {const} */ ({ key: '', label, range, unit: 's' });
  const value = /** @type {number | undefined} */ (state[key]);
  const commit = (/** @type {number | undefined} */ seconds) => (state[key] = seconds);
  return html`<div class="row">${numberField({ ...options, name: key, quantity, value, commit }, locale)}${beside}</div>`;
}
