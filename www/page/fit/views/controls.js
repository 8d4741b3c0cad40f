// The kit's widgets, as this page lays them out.

import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { translate } from '../../../core/language.js';
import { labelOf } from '../../../fit/reader/names.js';
import { readGiven } from '../../../fit/reader/quantities.js';
import { numberField } from '../../../widgets/field.js';
import { plotView } from '../../../widgets/plot.js';
import { select } from '../../../widgets/templates.js';

/** @import { Locale, Text } from '../../../core/language.js' */

/** @type {(source: import('../../../fit/reader/types.js').Source) => [number, string][]} */
export const columnOptions = ({ columns }) => columns.map((_, i) => [i, labelOf(columns, i)]);

/** @param {unknown} content A label, and under it a field or a menu. */
export const control = (content) => html`<div class="control">${content}</div>`;

/** @type {typeof select} */
export const menu = (options) => control(select(options));

/** @type {(options: Omit<Parameters<typeof numberField>[0], 'name'>, locale: Locale) => unknown} */
export function field(options, locale) {
  const { quantity } = options;
  const parse = (/** @type {string} */ text) => readGiven(quantity, text, locale);
  return control(numberField({ name: quantity.key, optional: true, parse, ...options }, locale));
}

/**
 * A plot that is made again only when one of its inputs changes.
 * @type {(title: Text, inputs: unknown[], make: () => import('../../../canvas/plot.js').Plot, locale: Locale) => unknown}
 */
export const plot = (title, inputs, make, locale) =>
  html`<figure>${guard([...inputs, locale.language], () => plotView(make(), translate(title, locale), locale))}</figure>`;
