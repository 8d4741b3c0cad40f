// Keeps a person's text from running as a formula in a spreadsheet, whichever separator that uses.

/** @param {string} name Whatever in it could end a cell is escaped, as in a link. */
export const escaped = (name) =>
  name.replace(
    /[%,;"=+@|\p{Cc}\u2028\u2029]/gu,
    (c) => `%${c.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`,
  );

/** @param {string} sentence It may quote a name, a heading or a cell, and keeps its own commas. */
export const withoutFormulas = (sentence) =>
  sentence.replace(/[,;](?=\s*[-=+@"])|["|\p{Cc}\u2028\u2029]/gu, escaped);
