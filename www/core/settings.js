// A figure's settings other than its parameters: the same in links and attributes.

import { LANGUAGES, languageOf } from './language.js';
import { readPairs, writePairs } from './pairs.js';
import { readChoice, readQuantity } from './params.js';
import { oneOf, PROBLEMS, problem, refusal } from './problems.js';

/** @import { Parsed } from './params.js' */
/** @typedef {readonly import('../entry.js').Entry[]} Registry */

const THEMES = /** @type {const} */ (['auto', 'light', 'dark']);

export const MAX_SECONDS = 1e6;
/** As many rows of the table of parting times as fit in a QR code. */
export const MAX_PARTINGS = 100;

/**
 * @typedef {object} Settings
 * @property {string} experiment
 * @property {string} lang Empty for the page's language.
 * @property {(typeof THEMES)[number]} theme
 * @property {boolean} paused
 * @property {number} speed
 * @property {readonly string[] | null} show Null shows everything.
 * @property {readonly string[]} lock Parameter keys, or `all`.
 * @property {readonly string[]} hide Parameter keys, and parts of the figure.
 * @property {number} runto The initial time, in seconds.
 * @property {number} loop The time at which playback goes back to `runto`. If 0, it never does.
 * @property {string} open The instruments that start unfolded, separated by commas.
 * @property {string} plot The plot to show first. Empty for the first in the entry's list.
 * @property {boolean} truemotion Whether the true pendulum is drawn while its instrument is open.
 * @property {string} fitrange The two times between which the gap's plot is fitted, as a pair.
 * @property {string} partings Rows for the table of parting times, as pairs of offset and time.
 */

/** @type {Readonly<Settings>} */
export const DEFAULT_SETTINGS = {
  experiment: 'twin',
  lang: '',
  theme: 'auto',
  paused: false,
  speed: 1,
  show: null,
  lock: [],
  hide: [],
  runto: 0,
  loop: 0,
  open: '',
  plot: '',
  truemotion: false,
  fitrange: '',
  partings: '',
};

export const SETTING_KEYS = /** @type {(keyof Settings)[]} */ (Object.keys(DEFAULT_SETTINGS));

/** The settings that are per figure on the lab's own pages, where `lang` and `theme` are shared. */
export const FIGURE_KEYS = SETTING_KEYS.filter((key) => key !== 'lang' && key !== 'theme');

/** @type {(registry: Registry, namesOf: (entry: Registry[number]) => string[]) => string[]} */
const namesIn = (registry, namesOf) => [...new Set(registry.flatMap(namesOf))];

/** @param {Registry} registry */
export const paramKeys = (registry) =>
  namesIn(registry, ({ params }) => params.map(({ key }) => key));

/**
 * Every name that `show` accepts. A name with no panel in the chosen experiment shows nothing.
 * @param {Registry} registry
 */
export function showNames(registry) {
  const groups = namesIn(registry, ({ view }) => Object.keys(view.showGroups ?? {}));
  return ['transport', 'params', 'readouts', ...groups, 'export', 'share'];
}

/** @type {<Entry extends { id: string }>(registry: readonly Entry[], id: string) => Entry} */
export const entryOf = (registry, id) => registry.filter((entry) => entry.id === id)[0];

/** @type {{ [K in keyof Settings]: (text: string, registry: Registry) => Parsed<Settings[K]> }} */
const READERS = {
  experiment(text, registry) {
    const ids = registry.map(({ id }) => id);
    return readChoice({ key: 'experiment' }, ids, text);
  },
  lang: (text) =>
    text === '' || languageOf(text)
      ? { value: text.trim() }
      : { problem: refusal({ key: 'lang' }, oneOf(LANGUAGES), text) },
  theme: (text) => readChoice({ key: 'theme' }, THEMES, text),
  paused: (text) => readSwitch('paused', text),
  speed: (text) => readQuantity({ key: 'speed', unit: '×', range: [0.1, 10] }, text),
  show(text, registry) {
    const all = showNames(registry);
    const parsed = readList('show', all, text);
    return parsed.value?.length === all.length ? { value: null } : parsed;
  },
  lock: (text, registry) => readList('lock', [...paramKeys(registry), 'all'], text),
  hide(text, registry) {
    const parts = namesIn(registry, ({ view }) => Object.keys(view.hideable ?? {}));
    return readList(
      'hide',
      [...paramKeys(registry), ...parts, 'caption', 'overlay', 'hints'],
      text,
    );
  },
  runto: (text) => readQuantity({ key: 'runto', unit: 's', range: [0, MAX_SECONDS] }, text),
  loop: (text) => readQuantity({ key: 'loop', unit: 's', range: [0, MAX_SECONDS] }, text),
  open(text, registry) {
    const ids = namesIn(registry, ({ view }) => view.instruments?.map(({ id }) => id) ?? []);
    const { value, problem } = readList('open', ids, text);
    return problem ? { problem } : { value: value.join() };
  },
  plot(text, registry) {
    const names = namesIn(registry, ({ view }) => Object.keys(view.plots ?? {}));
    return readChoice({ key: 'plot' }, names, text);
  },
  truemotion: (text) => readSwitch('truemotion', text),
  fitrange(text) {
    const pairs = readPairs(text, ['s', 's']);
    return Array.isArray(pairs) && pairs.length <= 1 && pairs.flat().every(isTime)
      ? { value: writePairs(pairs) }
      : { problem: refusal({ key: 'fitrange' }, problem(PROBLEMS.timeRange).message, text) };
  },
  partings(text) {
    const pairs = readPairs(text, ['rad', 's']);
    const isRow = (/** @type {number[]} */ [offset, time]) =>
      offset > 0 && offset <= 1 && isTime(time);
    const accepted = problem(PROBLEMS.partings, { most: String(MAX_PARTINGS) }).message;
    return Array.isArray(pairs) && pairs.length <= MAX_PARTINGS && pairs.every(isRow)
      ? { value: writePairs(pairs) }
      : { problem: refusal({ key: 'partings' }, accepted, text) };
  },
};

/** @param {Settings} settings The time at which playback goes back, or Infinity if it never does. */
export const loopEnd = ({ loop, runto }) => (loop > runto ? loop : Infinity);

/** @param {Settings} settings Why its `loop` has no effect, if it has none. */
export const loopProblem = ({ loop, runto }) =>
  loop > 0 && loop <= runto ? problem(PROBLEMS.emptyLoop, {}, 'loop') : undefined;

/** @param {number} time */
const isTime = (time) => time >= 0 && time <= MAX_SECONDS;

/** @type {(key: string, text: string) => Parsed<boolean>} */
function readSwitch(key, text) {
  const word = text.trim().toLowerCase();
  if (['1', 'true', 'yes', 'si', 'sí', '', key].includes(word)) return { value: true };
  if (['0', 'false', 'no'].includes(word)) return { value: false };
  return { problem: refusal({ key }, oneOf(['1', '0']), text) };
}

/**
 * Sets one setting from its text, or to its default if there is no text. Invalid text changes
 * nothing, and its problem is returned.
 * @template {keyof Settings} K
 * @param {Settings} settings
 * @param {K} key
 * @param {string | null | undefined} text
 * @param {Registry} registry
 */
export function applySetting(settings, key, text, registry) {
  /** @type {Parsed<Settings[K]>} */
  const parsed =
    typeof text === 'string' ? READERS[key](text, registry) : { value: DEFAULT_SETTINGS[key] };
  if (!parsed.problem) settings[key] = parsed.value;
  return parsed.problem;
}

/**
 * @param {string} key
 * @param {readonly string[]} known
 * @param {string} text
 * @returns {Parsed<string[]>}
 */
function readList(key, known, text) {
  const words = text.toLowerCase().match(/[^\s,;]+/g) ?? [];
  const unknown = words.find((word) => !known.includes(word));
  if (unknown) return { problem: refusal({ key }, oneOf(known), unknown) };
  return { value: known.filter((word) => words.some((given) => given === word)) };
}
