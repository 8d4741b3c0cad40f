// Says which other starts the reader has measured times for, with a way back to each.

import { html } from 'lit';
import { translate } from '../../core/language.js';
import { changedKeys, equation } from '../../core/params.js';
import { TWIN_WORDS as WORDS } from './words.js';

/** @import { Values } from '../../core/params.js' */
/** @import { Figure } from '../../element/figure.js' */

/**
 * @param {Figure} figure
 * @param {{ values: Values, count: number }[]} starts Each is named by how it differs from this one.
 */
export function otherStarts(figure, starts) {
  const { entry, locale } = figure;
  // A start that differs in a locked value cannot be reached, and naming it could reveal that value.
  const reachable = starts.filter(({ values }) => figure.allows(values));
  return reachable.map(({ values, count }) => {
    const keys = changedKeys(figure.values, values).filter((key) => key !== 'offset');
    const differences = entry.params
      .filter(({ key }) => keys.includes(key))
      .map((param) => equation(param.symbol ?? param.key, param, values, locale));
    const placeholders = { count: String(count), start: differences.join('; ') };
    return html`<div class="row other-start">
      <p role="status">${translate(count === 1 ? WORDS.timeElsewhere : WORDS.timesElsewhere, locale, placeholders)}</p>
      <button @click=${() => figure.change(values)}>${translate(WORDS.backToStart, locale)}</button>
    </div>`;
  });
}
