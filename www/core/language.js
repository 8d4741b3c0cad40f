// Chooses the reader's language and decimal mark, and translates texts.

export const LANGUAGES = /** @type {const} */ (['en', 'es']);

/** Each language's name in that language. */
export const LANGUAGE_NAMES = { en: 'English', es: 'Español' };

/** @typedef {(typeof LANGUAGES)[number]} Language */
/** @typedef {Record<Language, string>} Text May hold `{placeholders}` for `translate` to fill. */
/** @typedef {{ language: Language, decimalMark: '.' | ',' }} Locale */
/** @typedef {(locale: Locale) => string} Message Text that is translated when it is shown. */
/** @typedef {Record<string, string | Message>} Placeholders */

/** @type {Locale} For where there is no reader to ask, as in the build and the command. */
export const ENGLISH = { language: 'en', decimalMark: '.' };

/**
 * The language of a tag such as `es-MX`, if it is one of ours.
 * @param {string | null | undefined} tag
 */
export function languageOf(tag) {
  const primary = tag?.toLowerCase().match(/^\s*([a-z]+)(?:[-_][a-z\d]{1,8}){0,4}\s*$/)?.[1];
  return LANGUAGES.find((language) => language === primary);
}

/**
 * Picks the first supported language among the preferences, and then among the browser's. The
 * decimal mark follows the reader's region, because Spanish does not imply a comma: Mexico uses a
 * point.
 * @param {readonly (string | null | undefined)[]} preferences
 * @param {readonly string[]} browserTags
 * @returns {Locale}
 */
export function chooseLocale(preferences, browserTags) {
  const preferred = [...preferences, ...browserTags].find(languageOf);
  const language = languageOf(preferred) ?? 'en';
  const regional = [...browserTags, preferred].find(
    (tag) => languageOf(tag) === language && /[-_]/.test(tag ?? ''),
  );
  // English text with a decimal comma looks wrong, even to a reader whose own language uses one.
  const fallback = language === 'en' ? language : (browserTags[0] ?? language);
  return { language, decimalMark: decimalMarkOf(regional ?? fallback) };
}

/**
 * The decimal mark that the reader's spreadsheet expects. That follows the system's region,
 * whatever the page's language.
 * @param {readonly string[]} browserTags
 * @returns {Locale['decimalMark']}
 */
export function spreadsheetMark(browserTags) {
  const [first = 'en'] = browserTags;
  const [language] = first.split('-');
  // Neither es nor es-419 names a country, but a later es-AR does.
  const tag = browserTags.find((tag) => tag.startsWith(`${language}-`) && /-[A-Z]{2}$/.test(tag));
  if (language !== 'en' || !tag) return decimalMarkOf(tag ?? first);
  // English is used everywhere, so en-ES takes the mark of its country's own language.
  return decimalMarkOf(String(new Intl.Locale(`und${tag.slice(-3)}`).maximize()));
}

/**
 * The marks of common locales. The first call to `Intl` blocks a phone for 0.1 s, and this table
 * avoids it.
 * @type {Record<string, Locale['decimalMark']>}
 */
// biome-ignore format: a table
export const COMMON_MARKS = { en: '.', 'en-US': '.', 'en-GB': '.', es: ',', 'es-ES': ',', 'es-MX': '.', 'es-419': '.' };

/** @param {string} tag */
function decimalMarkOf(tag) {
  if (Object.hasOwn(COMMON_MARKS, tag)) return COMMON_MARKS[tag];
  try {
    return (0.5).toLocaleString(tag.trim().replace('_', '-')).includes(',') ? ',' : '.';
  } catch {
    return '.';
  }
}

/**
 * @param {Text} text
 * @param {Locale} locale
 * @param {Placeholders} [placeholders]
 */
export function translate(text, locale, placeholders = {}) {
  return text[locale.language].replace(/\{(\w+)\}/g, (_, name) => {
    const value = placeholders[name] ?? '';
    return typeof value === 'function' ? value(locale) : value;
  });
}

/** @param {string} symbols Text that needs no translation. */
export const inEveryLanguage = (symbols) =>
  /** @type {Text} */ (Object.fromEntries(LANGUAGES.map((language) => [language, symbols])));
