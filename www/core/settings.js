// A figure's settings other than its parameters: the same in links and attributes.

import { LANGUAGES, languageOf } from './language.js';
import { readChoice, readQuantity } from './params.js';
import { oneOf, refusal } from './problems.js';

/** @import { Param, Parsed } from './params.js' */

const THEMES = /** @type {const} */ (['auto', 'light', 'dark']);

/** Every name that `show` knows. One with no panel in an experiment shows nothing. */
export const PANELS = [
  'transport',
  'params',
  'readouts',
  'plots',
  'lyapunov',
  'horizon',
  'export',
  'share',
];

/** What `open` may unfold, and what `plot` may show first. */
export const INSTRUMENTS = ['time', 'plots', 'horizon', 'lyapunov', 'modes', 'export'];
// biome-ignore format: one row
export const PLOTS = /** @type {const} */ (['angles', 'energy', 'drift', 'gap', 'phase', 'crossings', 'partings', 'convergence']);

/** What `hide` knows besides the parameters. */
export const HIDEABLE = ['twin', 'modes', 'caption', 'overlay'];

export const LONGEST_SECONDS = 1e6;

/**
 * @typedef {object} Settings
 * @property {string} experiment
 * @property {string} lang Empty for the page's language.
 * @property {(typeof THEMES)[number]} theme
 * @property {boolean} paused
 * @property {number} speed
 * @property {readonly string[]} show
 * @property {readonly string[]} lock Parameter keys, or `all`.
 * @property {readonly string[]} hide Parameter keys, and parts of the figure.
 * @property {number} runto The time at which it opens.
 * @property {string} open The instrument that starts unfolded, if any.
 * @property {string} plot The plot that is shown first.
 */

/** @type {Readonly<Settings>} */
export const DEFAULT_SETTINGS = {
  experiment: 'twin',
  lang: '',
  theme: 'auto',
  paused: false,
  speed: 1,
  show: PANELS,
  lock: [],
  hide: [],
  runto: 0,
  open: '',
  plot: PLOTS[0],
};

export const SETTING_KEYS = /** @type {(keyof Settings)[]} */ (Object.keys(DEFAULT_SETTINGS));

/** On the lab's own pages, the language and the theme are the page's. These are one figure's. */
export const RUN_KEYS = SETTING_KEYS.filter((key) => key !== 'lang' && key !== 'theme');

/** @typedef {readonly { id: string, params: readonly Param[] }[]} Registry */

/** @param {Registry} registry */
export const paramKeys = (registry) => [
  ...new Set(registry.flatMap(({ params }) => params.map(({ key }) => key))),
];

/** @type {<Entry extends { id: string }>(registry: readonly Entry[], id: string) => Entry} */
export const entryOf = (registry, id) => registry.filter((entry) => entry.id === id)[0];

/** @type {{ [K in keyof Settings]: (text: string, registry: Registry) => Parsed<Settings[K]> }} */
const READERS = {
  experiment: (text, registry) =>
    readChoice(
      { key: 'experiment' },
      registry.map(({ id }) => id),
      text,
    ),
  lang: (text) =>
    text === '' || languageOf(text)
      ? { value: text.trim() }
      : { problem: refusal({ key: 'lang' }, oneOf(LANGUAGES), text) },
  theme: (text) => readChoice({ key: 'theme' }, THEMES, text),
  paused: (text) => {
    if (/^\s*(1|true|yes|s[ií]|paused|)\s*$/i.test(text)) return { value: true };
    if (/^\s*(0|false|no)\s*$/i.test(text)) return { value: false };
    return { problem: refusal({ key: 'paused' }, oneOf(['1', '0']), text) };
  },
  speed: (text) => readQuantity({ key: 'speed', unit: '×', range: [0.1, 10] }, text),
  show: (text) => readList('show', PANELS, text),
  lock: (text, registry) => readList('lock', [...paramKeys(registry), 'all'], text),
  hide: (text, registry) => readList('hide', [...paramKeys(registry), ...HIDEABLE], text),
  runto: (text) => readQuantity({ key: 'runto', unit: 's', range: [0, LONGEST_SECONDS] }, text),
  open: (text) => (text === '' ? { value: '' } : readChoice({ key: 'open' }, INSTRUMENTS, text)),
  plot: (text) => readChoice({ key: 'plot' }, PLOTS, text),
};

/**
 * Sets one setting from its text, or to its default if there is none. A bad text
 * changes nothing, and comes back as a problem.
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
  const stranger = words.find((word) => !known.includes(word));
  if (stranger) return { problem: refusal({ key }, oneOf(known), stranger) };
  return { value: known.filter((word) => words.some((given) => given === word)) };
}
