// Query strings: reading them as they arrive, and writing the one for a run.

import { exact } from './format.js';
import { DEFAULT_SETTINGS, SETTING_KEYS } from './settings.js';

/** @import { Values } from './params.js' */
/** @import { Settings } from './settings.js' */

const FORMAT = 1;

/**
 * A query's values by lower-case key. The last of a doubled key wins.
 * @param {string} query
 */
export function readQuery(query) {
  const pairs = [...new URLSearchParams(query.trim())];
  return new Map(pairs.map(([key, text]) => [key.trim().toLowerCase(), text]));
}

/**
 * The query that reproduces a run. Every parameter is in it, with every digit.
 * @param {Settings} settings
 * @param {Values} values
 */
export function writeLink(settings, values) {
  const changed = SETTING_KEYS.filter(
    (key) => key !== 'experiment' && String(settings[key]) !== String(DEFAULT_SETTINGS[key]),
  );
  return writeQuery({
    v: FORMAT,
    experiment: settings.experiment,
    ...values,
    ...Object.fromEntries(changed.map((key) => [key, settings[key]])),
  });
}

/** @param {Record<string, number | string | boolean | readonly string[]>} entries */
export function writeQuery(entries) {
  const pairs = Object.entries(entries).map(([key, value]) => {
    if (typeof value === 'number' || typeof value === 'boolean') return `${key}=${exact(+value)}`;
    return `${key}=${[value].flat().map(encodeURIComponent).join(',')}`;
  });
  return pairs.join('&');
}
