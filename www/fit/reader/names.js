// What a column's heading suggests. If its numbers disagree, they win.

import { quoted } from '../../core/problems.js';

/** @import { Column, Unit } from './types.js' */

/** @type {[Unit, RegExp][]} */
const UNITS = [
  ['s', /^(s|se[cgk]s?|seconde?s?|segundos?|sekunden?)$/],
  ['ms', /^(ms|msecs?|millis|mill?ise(cond|gundo)s?)$/],
  ['us', /^([uμ]s|usecs?|micros|microse(cond|gundo)s?)$/],
  ['ns', /^(ns|nsecs?|nanos|nanose(cond|gundo)s?)$/],
  ['min', /^(min|minut[eo]s?)$/],
  ['deg', /^(°|degs?|degr[eé]e?s?|grados?|grad|graus)$/],
  ['rad', /^(rads?|radi[aá]n(e?s)?)$/],
  ['m', /^m$/],
  ['cm', /^cm$/],
  ['mm', /^mm$/],
  ['px', /^(px|p[ií]xel(e?s)?)$/],
];

const HINTS = {
  time: /^(t|ts|time|times|timestamp|elapsed|tiempo|temps|tempo|zeit|tijd|tid|czas|millis|micros|nanos)$/,
  frame: /^(frames?|framenum(ber)?|fotogramas?|cuadros?|quadros?|image|slice|bild)$/,
  track: /^(id|track|marker|particle|object|point|name|label|bodypart|marcador|punto|nombre)$/,
  angle: /^([θϑφϕψ]r?|th|theta|teta|phi|psi|ang|angles?|[aáâ]ngulos?|angolo|winkel|hoek)$/,
  x: /^(pixel|pos|c)?x$/,
  y: /^(pixel|pos|c)?y$/,
  /** Worked out from the motion, and so not a measurement of it. */
  derived:
    /^(ω|w|omega|[va][xy]|v|vel|veloc.*|speed|d?dot|thetad?dot|d+theta|acc|ac+el.*|energ.*|model.*|fit|fitted|sim|simul.*|pred.*|resid.*|err|error)$/,
};

/** @param {string} name “posX_1 (mm)” gives pos, x and mm. */
const wordsOf = (name) =>
  name
    .replace(/[º˚]/g, '°')
    .normalize('NFKC')
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .match(/\p{L}+|°/gu) ?? [];

/** @param {string} text */
export function unitCalled(text) {
  const [word = '', more] = wordsOf(text);
  return more ? undefined : UNITS.find(([, spelling]) => spelling.test(word))?.[0];
}

/** @param {string} name Its unit is in brackets, or else its last word. */
export function unitIn(name) {
  const bracketed = [...name.normalize('NFKC').matchAll(/[([]([^()[\]]*)[)\]]/g)];
  if (bracketed.length > 0) return bracketed.map(([, text]) => unitCalled(text)).find(Boolean);
  const last = wordsOf(name).at(-1) ?? '';
  // In “x_m1” and “angle_s2” the letter names a mass or a sensor.
  return last.length === 1 && /[ms][\W_]?\d+\W*$/i.test(name.normalize('NFKC'))
    ? undefined
    : unitCalled(last);
}

/** @type {(column: Column, hint: keyof typeof HINTS) => boolean} */
export const hintsAt = ({ name }, hint) => wordsOf(name).some((word) => HINTS[hint].test(word));

/** @param {Column} column What Rust's search for the layout needs to know of its heading. */
export const hintsOf = (column) => ({
  isAngle: hintsAt(column, 'angle'),
  isBearing: /^θ(_?\{?r\}?)?$/i.test(column.name),
  isX: hintsAt(column, 'x'),
  isY: hintsAt(column, 'y'),
  isDerived: hintsAt(column, 'derived') || /(rad|deg|°|m)\s?[/_]\s?s\b/i.test(column.name),
  hasUnit: column.unit !== undefined,
  unit: ['deg', 'rad'].find((unit) => unit === column.unit),
});

/**
 * How a column is named to a person: by its number, and its heading if it has one. “4 [x, mass B]”
 * @type {(columns: Column[], index: number) => string}
 */
export function labelOf(columns, index) {
  const { name, group } = columns[index] ?? {};
  if (!name) return String(index + 1);
  const needsGroup = columns.some((other) => other.name === name && other.group !== group);
  return `${index + 1} [${[name, needsGroup && group].filter(Boolean).map(quoted).join(', ')}]`;
}
