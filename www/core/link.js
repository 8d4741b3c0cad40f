// Parses links, tolerating the ways in which they get mangled, and writes the link for a run.

import { exact } from './format.js';
import { deobfuscate, obfuscate } from './obfuscate.js';
import { PROBLEMS, problem, quoted } from './problems.js';
import { DEFAULT_SETTINGS, SETTING_KEYS } from './settings.js';

/** @import { Values } from './params.js' */
/** @import { Problem } from './problems.js' */
/** @import { Settings } from './settings.js' */

/** @typedef {{ entry: import('../entry.js').Entry, values: Values }} Setup An experiment and its values. */

const FORMAT = 1;
const MAX_BYTES = 8192;

// An ampersand, in any of the escaped forms that sites and mail programs produce.
const SEPARATOR = /&(?:(?:amp|(?:#|%23)(?:0*38|x26))(?:;|%3B)?)*/gi;
// Trailing punctuation from the sentence that the link was in.
const PUNCTUATION = /[.,;:!)\]>"'”’»*\s]{1,4}$/;
const IN_QUOTES = /^[\s(]*["'“‘«](.*)["'”’»]\W{0,4}$/;
// Keys for which a trailing ' or " may be a unit (minutes, seconds, feet, inches), and is kept.
const TAKES_PRIMES = /^([al][12]|offset|span|pick|until|runto|loop)$/;

/**
 * Reads a query, or a whole address, however it was mangled on the way.
 * @param {string} link
 * @returns {{ entries: Map<string, string>, tooLong?: Problem, format?: Problem }}
 *   Values by lower-case key; the last of a doubled key wins.
 */
export function readLink(link) {
  if (link.length > MAX_BYTES || new TextEncoder().encode(link).length > MAX_BYTES) {
    return { entries: new Map(), tooLong: problem(PROBLEMS.linkTooLong, {}, 'link') };
  }
  const [query] = unwrapped(link.replace(/[\r\n\t]/g, '').replace(IN_QUOTES, '$1'))
    .replace(/^[^=?]*\?+|^\s*#/, '')
    .replace(SEPARATOR, '&')
    .replace(/%25(?=[0-9a-f]{2})/gi, '%')
    // Some trackers append their key with a second question mark.
    .replace(/\?[^&#]*/g, '')
    .split('#');

  const entries = new Map();
  for (const [name, text] of new URLSearchParams(query)) {
    const key = withoutPunctuation(name).trim().toLowerCase();
    const hasPrime = TAKES_PRIMES.test(key) && /\p{N} ?['"’”]/u.test(text);
    entries.set(key, hasPrime ? text : deobfuscate(withoutPunctuation(text)));
  }
  const given = entries.get('v') ?? String(FORMAT);
  if (Number(given) === FORMAT) return { entries };
  const placeholders = { given: quoted(given), format: String(FORMAT) };
  return { entries, format: problem(PROBLEMS.unknownFormat, placeholders, 'v') };
}

/**
 * Decodes a link that was percent-encoded as a whole. A value that was encoded on its own, such as
 * a URL in a tracking key, is left as one value.
 * @param {string} link
 * @returns {string}
 */
function unwrapped(link) {
  const [first, ...appended] = link.split('&');
  if (first.includes('=') || !/%(25)*3D/i.test(first)) return link;
  const decoded = new URLSearchParams(`link=${first.replaceAll('+', '%2B')}`).get('link') ?? '';
  return unwrapped([decoded, ...appended].join('&'));
}

/** @param {string} text */
function withoutPunctuation(text) {
  // An ellipsis means that digits were cut off. It is kept, so that the value is refused.
  return text.includes('...') ? text : text.replace(PUNCTUATION, '');
}

/**
 * The query that reproduces a run, with every digit.
 * @param {Settings} settings
 * @param {Setup} run
 */
export function writeLink(settings, run) {
  return writeQuery({
    v: FORMAT,
    experiment: settings.experiment,
    ...linkedValues(run, settings.hide),
    ...Object.fromEntries(nonDefaultSettings(settings, run)),
  });
}

/**
 * The attributes of a <pendulum-lab> that reproduces a run.
 * @param {Settings} settings
 * @param {Setup} run
 * @returns {[name: string, text: string][]}
 */
export function writeAttributes(settings, run) {
  /** @type {[string, string][]} */
  const chosen = nonDefaultSettings(settings, run).map(([key, value]) => [
    key,
    value === true ? '' : String(value),
  ]);
  return [
    ['experiment', settings.experiment],
    ['params', writeQuery(linkedValues(run, settings.hide))],
    ...chosen,
  ];
}

/**
 * The values to write in a link. Optional defaults are left out, and hidden values are obfuscated.
 * @param {Setup} run
 * @param {readonly string[]} [hidden]
 */
export function linkedValues({ entry, values }, hidden = []) {
  /** @type {Values} */
  const linked = {};
  for (const { key, optional, default: fallback } of entry.params) {
    const value = values[key];
    if (hidden.includes(key))
      linked[key] = obfuscate(typeof value === 'number' ? exact(value) : value);
    else if (!optional || value !== fallback) linked[key] = value;
  }
  return linked;
}

/**
 * @param {Settings} settings
 * @param {Setup} run
 */
function nonDefaultSettings(settings, { entry }) {
  const [firstPlot] = Object.keys(entry.view.plots ?? {});
  const isDefault = (/** @type {keyof Settings} */ key) =>
    String(settings[key]) === String(DEFAULT_SETTINGS[key]) ||
    (key === 'plot' && settings.plot === firstPlot);
  return SETTING_KEYS.filter((key) => key !== 'experiment' && !isDefault(key)).map(
    (key) => /** @type {const} */ ([key, settings[key] ?? '']),
  );
}

/** @param {Record<string, number | string | boolean | readonly string[]>} entries */
export function writeQuery(entries) {
  const pairs = Object.entries(entries).map(([key, value]) => {
    if (typeof value === 'number' || typeof value === 'boolean') return `${key}=${exact(+value)}`;
    return `${key}=${[value]
      .flat()
      .map(encodeURIComponent)
      .join(',')
      .replace(/%3A|%2C/g, decodeURIComponent)}`;
  });
  return pairs.join('&');
}
