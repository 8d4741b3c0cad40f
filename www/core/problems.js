// The messages for bad input and failed runs. A `Problem` is one that can be shown in any language.

import { exact, seconds, withUnit } from './format.js';
import { ENGLISH, translate } from './language.js';

/** @import { Locale, Message, Placeholders, Text } from './language.js' */
/** @typedef {{ key?: string, message: Message }} Problem */

export const PROBLEMS = {
  thousandsOrDecimals: {
    en: 'Its divisor could have thousands or decimals. Write it like 1/10000 or 1/2.5.',
    es: 'Su divisor podría llevar miles o decimales. Escríbelo como 1/10000 o 1/2,5.',
  },
  whichMark: {
    en: '“{given}” could be {large} or {small}. Write the one that you mean.',
    es: '«{given}» podría ser {large} o {small}. Escribe el que quieras decir.',
  },
  unclearFraction: {
    en: 'That fraction can be read in two ways. Write it like 3π/4 or 22 1/2, or as a decimal.',
    es: 'Esa fracción se puede leer de dos maneras. Escríbela como 3π/4 o 22 1/2, o con decimales.',
  },
  refused: {
    en: '{name} accepts {accepted}, not “{given}”.',
    es: '{name} admite {accepted}, no «{given}».',
  },
  empty: {
    en: '{name} is empty; it accepts {accepted}.',
    es: 'Falta el valor de {name}: admite {accepted}.',
  },
  wholeRange: {
    en: 'a whole number from {least} to {most}',
    es: 'un número entero entre {least} y {most}',
  },
  pairs: {
    en: 'up to {most} pairs of θ₂ (±180°) and ω₂ (rad/s), such as 30:1.5_-45:2',
    es: 'hasta {most} pares de θ₂ (±180°) y ω₂ (rad/s), como 30:1.5_-45:2',
  },
  start: {
    en: 'two angles within ±180°, such as 120:-20',
    es: 'dos ángulos entre ±180°, como 120:-20',
  },
  partings: {
    en: 'up to {most} pairs of an offset (rad) and a time (s), such as 1e-3:4.2_1e-5:7.9',
    es: 'hasta {most} pares de una perturbación (rad) y un tiempo (s), como 1e-3:4.2_1e-5:7.9',
  },
  emptyLoop: {
    en: 'loop must be later than runto, the time at which the figure opens. Otherwise it plays on.',
    es: 'loop debe ser posterior a runto, el instante en que se abre la figura. Si no, no se repite.',
  },
  timeRange: {
    en: 'two times in seconds, such as 0:12.5',
    es: 'dos tiempos en segundos, como 0:12.5',
  },
  range: { en: 'a number from {least} to {most}', es: 'un número entre {least} y {most}' },
  or: { en: ' or ', es: ' o ' },
  units: { en: 'It can be given in {units}.', es: 'Se puede indicar en {units}.' },
  kept: { en: 'It stays at {value}.', es: 'Se mantiene en {value}.' },
  noFriction: {
    en: 'This experiment has no parameter “{key}”, so it cannot show that friction.',
    es: 'Este experimento no tiene el parámetro «{key}», así que no puede mostrar ese rozamiento.',
  },
  unknownKey: {
    en: 'There is no parameter “{given}”. The parameters are {keys}.',
    es: 'No existe el parámetro «{given}». Los parámetros son {keys}.',
  },
  linkTooLong: {
    en: 'This link is too long: the limit is 8 KB. None of it was read.',
    es: 'Este enlace es demasiado largo: el límite es de 8 KB. No se ha leído nada de él.',
  },
  unknownFormat: {
    en: 'This lab reads links of format v={format}, not “{given}”, so this may not be the run that was meant. A newer lab may have made the link.',
    es: 'Este laboratorio lee enlaces de formato v={format}, no «{given}», así que quizá esta no sea la simulación prevista. Puede que el enlace sea de una versión más reciente.',
  },
  unknownOption: {
    en: 'There is no option “{given}”. The options are {keys}.',
    es: 'No existe la opción «{given}». Las opciones son {keys}.',
  },
  notAnObject: {
    en: '{name} must be an object, such as {example}.',
    es: '{name} debe ser un objeto, como {example}.',
  },
  tooManyRows: {
    en: 'That would be {asked} rows, and the limit is {limit}. Ask for a shorter time, or for more time between rows.',
    es: 'Serían {asked} filas, y el límite es {limit}. Pide un tiempo más corto, o más tiempo entre filas.',
  },
  noStart: {
    en: 'No start has been picked on the map, so there is no motion to save. Set one, such as pick=120:-20.',
    es: 'No se ha elegido ningún punto del mapa, así que no hay movimiento que guardar. Indica uno, como pick=120:-20.',
  },
  tooManySteps: {
    en: 'That would take {asked} steps, and the limit is {limit}. Ask for a shorter time.',
    es: 'Harían falta {asked} pasos, y el límite es {limit}. Pide un tiempo más corto.',
  },
  someBlewUp: {
    en: 'Some pendulums blew up: the time step (dt) is too large for this motion. Choose a smaller one.',
    es: 'Algunos péndulos divergieron: el paso de integración (dt) es demasiado grande para este movimiento. Elige uno más pequeño.',
  },
  stepTooLarge: {
    en: 'The run blew up and stopped at {time}: the time step (dt) is too large for this motion. Choose a smaller one.',
    es: 'La simulación divergió y se detuvo en {time}: el paso de integración (dt) es demasiado grande para este movimiento. Elige uno más pequeño.',
  },
  tooFast: {
    en: 'The run blew up and stopped at {time}: its fixed step is too large for so fast a motion. Reset it.',
    es: 'La simulación divergió y se detuvo en {time}: su paso fijo es demasiado grande para un movimiento tan rápido. Reiníciala.',
  },
  neverCrosses: {
    en: 'This start never crosses the section: in {time} s, the upper rod did not swing forwards through the bottom.',
    es: 'Con estas condiciones iniciales no se cruza la sección: en {time} s, la varilla superior no pasó hacia delante por abajo.',
  },
  stopsCrossing: {
    en: 'This start crossed the section only {found} times, not {asked}: by {time} s it had stopped doing so.',
    es: 'La sección solo se cruzó {found} veces, no {asked}: a los {time} s había dejado de cruzarse.',
  },
  tooStiff: {
    en: 'The search for crossings gave up: an arm is so light, or a joint so stiff, that its steps are too short.',
    es: 'Se ha abandonado la búsqueda de cruces: una barra es tan ligera, o una articulación tan dura, que los pasos son demasiado cortos.',
  },
  weakGravity: {
    en: 'The search for crossings gave up after {time} s without one: gravity is too weak to swing the upper rod through the bottom in that time.',
    es: 'Se ha abandonado la búsqueda tras {time} s sin ningún cruce: la gravedad es demasiado débil para hacer pasar la varilla superior por abajo en ese tiempo.',
  },
  unsupportedParam: {
    en: '{call} cannot take {key} into account. Leave it out, or use simulate.',
    es: '{call} no puede tener en cuenta {key}. Omítelo o usa simulate.',
  },
  freed: {
    en: 'This simulation has been freed. Make another with PendulumLab.create.',
    es: 'Esta simulación ya se ha liberado. Crea otra con PendulumLab.create.',
  },
  notDrawn: {
    en: 'This figure stopped, because it could not be drawn ({cause}). Reset it, or reload the page.',
    es: 'Esta figura se ha detenido porque no se ha podido dibujar ({cause}). Reiníciala o recarga la página.',
  },
  crashed: {
    en: 'This figure stopped, because its computation failed ({cause}). Reset it, or reload the page.',
    es: 'Esta figura se ha detenido porque su cálculo ha fallado ({cause}). Reiníciala o recarga la página.',
  },
  notComputed: {
    en: 'This could not be computed ({cause}).',
    es: 'No se ha podido calcular ({cause}).',
  },
  offsetLost: {
    en: 'The offset is too small for the computer’s numbers: rounding lost it, so the twins are identical and can never part. Try a larger one.',
    es: 'La perturbación es demasiado pequeña para los números del ordenador: se ha perdido al redondear, y los gemelos, idénticos, nunca se separarán. Prueba con una mayor.',
  },
  noSimd: {
    en: 'This pendulum cannot move, because this browser’s WebAssembly lacks SIMD. Update it: an iPhone needs iOS 16.4.',
    es: 'Este péndulo no puede moverse porque el WebAssembly de este navegador no tiene SIMD. Actualízalo: un iPhone necesita iOS 16.4.',
  },
  wasmForbidden: {
    en: "This pendulum cannot move, because this site’s content security policy forbids WebAssembly. Its owner can add 'wasm-unsafe-eval' to script-src.",
    es: "Este péndulo no puede moverse porque la política de seguridad de este sitio prohíbe WebAssembly. Quien lo administra puede añadir 'wasm-unsafe-eval' a script-src.",
  },
  noWebAssembly: {
    en: 'This pendulum cannot move, because WebAssembly is missing or switched off here. Another browser, or leaving Lockdown Mode on an iPhone, should set it going.',
    es: 'Este péndulo no puede moverse porque WebAssembly no está disponible o está desactivado. Prueba con otro navegador o, en un iPhone, sal del modo de aislamiento.',
  },
};

/** An error whose message can be translated again, from its `problem`. */
export class LabError extends Error {
  /**
   * @param {Problem} problem
   * @param {Locale} [locale]
   */
  constructor(problem, locale = ENGLISH) {
    super(problem.message(locale));
    this.problem = problem;
    /** The parameter or option at fault. */
    this.key = problem.key;
  }
}

/**
 * Prepares a `LabError` for a calling script: translates it, and names the key at fault. Other
 * errors are returned unchanged.
 * @param {unknown} error
 * @param {Locale} locale
 */
export function forScript(error, locale) {
  if (!(error instanceof LabError)) return error;
  const translated = new LabError(error.problem, locale);
  if (translated.key && !translated.message.includes(translated.key))
    translated.message += ` (${translated.key})`;
  return translated;
}

/**
 * @param {Text} text
 * @param {Placeholders} [placeholders]
 * @param {string} [key]
 * @returns {Problem}
 */
export const problem = (text, placeholders, key) => ({
  key,
  message: (locale) => translate(text, locale, placeholders),
});

/**
 * @param {{ key: string, label?: Text }} subject
 * @param {Message} accepted
 * @param {unknown} input
 * @returns {Problem}
 */
export function refusal({ key, label }, accepted, input) {
  const given = quoted(input);
  /** @type {Message} */
  const name = (locale) => {
    if (!label) return key;
    const words = translate(label, locale);
    return !key || words.endsWith(` ${key}`) ? words : `${words} (${key})`;
  };
  return problem(given ? PROBLEMS.refused : PROBLEMS.empty, { name, accepted, given }, key);
}

/**
 * The same problem, with one more sentence.
 * @param {Problem} first
 * @param {Text} text
 * @param {Placeholders} placeholders
 * @returns {Problem}
 */
export const withSentence = (first, text, placeholders) => ({
  key: first.key,
  message: (locale) => `${first.message(locale)} ${translate(text, locale, placeholders)}`,
});

/**
 * “a, b or c”
 * @param {readonly string[]} words
 * @returns {Message}
 */
export const oneOf = (words) => (locale) =>
  words.join(', ').replace(/, (?!.*, )/, translate(PROBLEMS.or, locale));

/**
 * @param {readonly [number, number]} range
 * @param {string} [unit]
 * @param {boolean} [isWhole]
 * @returns {Message}
 */
export const between =
  ([least, most], unit, isWhole) =>
  (locale) =>
    translate(isWhole ? PROBLEMS.wholeRange : PROBLEMS.range, locale, {
      least: exact(least, locale),
      most: withUnit(exact(most, locale), unit),
    });

/**
 * @param {number} time
 * @param {string} [key] The time step's parameter, if the experiment has one.
 * @returns {Problem}
 */
export function blownUp(time, key) {
  /** @type {Message} */
  const when = (locale) => `t\u00a0=\u00a0${seconds(time, locale, 3)}`;
  return problem(key ? PROBLEMS.stepTooLarge : PROBLEMS.tooFast, { time: when }, key);
}

/**
 * The input as text, shortened for quoting in a message.
 * @param {unknown} input
 */
export function quoted(input) {
  if (input === undefined) return '';
  const isObject = input !== null && ['object', 'function'].includes(typeof input);
  const text = isObject ? `[${typeof input}]` : String(input).trim();
  return text.length > 40 ? `${text.slice(0, 39)}…` : text;
}
