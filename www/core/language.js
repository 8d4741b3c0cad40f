// Which language a reader gets, and how a text is put into it.

export const LANGUAGES = /** @type {const} */ (['en', 'es']);

/** @typedef {(typeof LANGUAGES)[number]} Language */
/** @typedef {Record<Language, string>} Text May hold `{blanks}` for `say` to fill. */
/** @typedef {{ language: Language, decimalMark: '.' | ',' }} Locale */
/** @typedef {(locale: Locale) => string} Message Words that follow a change of language. */

/**
 * The language of a tag such as `es-MX`, if it is one of ours.
 * @param {string | null | undefined} tag
 */
export function languageOf(tag) {
  const primary = tag?.trim().toLowerCase().split(/[-_]/)[0];
  return LANGUAGES.find((language) => language === primary);
}

/**
 * The first wish that we speak, or else the browser's. Spanish does not imply a
 * decimal comma (Mexico writes a point), so the mark follows the reader's region.
 * @param {readonly (string | null | undefined)[]} wishes
 * @param {readonly string[]} browserTags
 * @returns {Locale}
 */
export function chooseLocale(wishes, browserTags) {
  const wish = [...wishes, ...browserTags].find(languageOf);
  const language = languageOf(wish) ?? 'en';
  const regional = [...browserTags, wish].find(
    (tag) => languageOf(tag) === language && /[-_]/.test(tag ?? ''),
  );
  return { language, decimalMark: decimalMarkOf(regional ?? browserTags[0] ?? language) };
}

/** @param {string} tag */
function decimalMarkOf(tag) {
  try {
    return (0.5).toLocaleString(tag.trim().replace('_', '-')).includes(',') ? ',' : '.';
  } catch {
    return '.';
  }
}

/**
 * @param {Text} text
 * @param {Locale} locale
 * @param {Record<string, string>} [blanks]
 */
export function say(text, locale, blanks = {}) {
  return text[locale.language].replace(/\{(\w+)\}/g, (_, name) => blanks[name] ?? '');
}
