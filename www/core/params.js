// Parses and validates values against the rows of an experiment's parameter table.

import { exact, NOTHING, withUnit } from './format.js';
import { readNumber } from './number.js';
import { readPairs, writePairs } from './pairs.js';
import {
  between,
  LabError,
  oneOf,
  PROBLEMS,
  problem,
  quoted,
  refusal,
  withSentence,
} from './problems.js';
import { unitsFor } from './units.js';

/** @import { Locale, Message, Text } from './language.js' */
/** @import { Problem } from './problems.js' */
/** @import { Unit } from './units.js' */

/**
 * @typedef {object} NumberParam
 * @property {string} key
 * @property {Text} [label]
 * @property {Unit} [unit]
 * @property {number} default
 * @property {readonly [number, number]} range The least and the greatest valid value.
 * @property {boolean} [whole] Whether it must be an integer.
 * @property {Slider} [slider] Without a slider, it has no control.
 *
 * @typedef {{ min: number, max: number, step: number | 'powers of ten' }} Slider
 *
 * @typedef {object} ChoiceParam
 * @property {string} key
 * @property {Text} label
 * @property {string} default
 * @property {Record<string, Text>} choices
 *
 * @typedef {object} PairsParam Points on the section or the map.
 * @property {string} key
 * @property {Text} label
 * @property {string} default
 * @property {number} mostPairs
 * @property {readonly [Unit, Unit]} units
 *
 * @typedef {object} ParamOptions
 * @property {boolean} [folded] Whether its control is under “More settings”.
 * @property {string} [symbol] A short name, for the stage's list of changed parameters.
 * @property {boolean} [drawn] Whether the picture shows it, so that it need not be in that list.
 * @property {(values: Values) => boolean} [appliesIf] While this is false it has no effect, and so no
 *   control.
 * @property {boolean} [optional] Whether links leave it out while it has its default.
 * @property {{ label: Text, values: Values }[]} [presets] Buttons under its control.
 *
 * @typedef {(NumberParam | ChoiceParam | PairsParam) & ParamOptions} Param
 * @typedef {Record<string, number | string>} Values
 */

/**
 * @template T
 * @typedef {{ value: T, problem?: undefined } | { value?: undefined, problem: Problem }} Parsed
 */

const MAX_DENOMINATOR = 100;
export const FRICTION_KEYS = ['damping', 'b1', 'b2', 'f1', 'f2'];

/**
 * @param {readonly Param[]} params
 * @returns {Values}
 */
export const defaults = (params) =>
  Object.fromEntries(params.map((param) => [param.key, param.default]));

/** @type {(values: Values, changes: Values) => string[]} The keys whose values would change. */
export const changedKeys = (values, changes) =>
  Object.keys(changes).filter((key) => changes[key] !== values[key]);

/** @type {(params: readonly Param[], values: Values) => Param[]} The rows that have an effect now. */
export const applying = (params, values) => params.filter((row) => row.appliesIf?.(values) ?? true);

/** @type {(params: readonly Param[], key: string) => NumberParam} The row of a numeric parameter. */
export const rowOf = (params, key) =>
  /** @type {NumberParam} */ (params.find((p) => p.key === key));

/**
 * @param {Param} param
 * @param {unknown} input
 * @returns {Parsed<number | string>}
 */
export function readParam(param, input) {
  if ('choices' in param) return readChoice(param, Object.keys(param.choices), input);
  if ('range' in param) return readQuantity(param, input);
  const pairs = readPairs(String(input), param.units);
  if (Array.isArray(pairs) && pairs.length <= param.mostPairs) return { value: writePairs(pairs) };
  const text = param.mostPairs === 1 ? PROBLEMS.start : PROBLEMS.pairs;
  const accepted = problem(text, { most: String(param.mostPairs) }).message;
  return { problem: withAdvice(refusal(param, accepted, input), pairs) };
}

/**
 * @template {string} T
 * @param {{ key: string, label?: Text }} subject
 * @param {readonly T[]} choices
 * @param {unknown} input
 * @returns {Parsed<T>}
 */
export function readChoice(subject, choices, input) {
  const word = typeof input === 'string' ? input.trim().toLowerCase() : undefined;
  const value = choices.find((choice) => choice === word);
  return value ? { value } : { problem: refusal(subject, oneOf(choices), input) };
}

/**
 * @param {Omit<NumberParam, 'default'>} param
 * @param {unknown} input A number, or text as it was typed.
 * @returns {Parsed<number>}
 */
export function readQuantity(param, input) {
  const { range, unit, whole } = param;
  const value = typeof input === 'string' ? readNumber(input, unit, whole) : input;
  if (
    typeof value === 'number' &&
    (!whole || Number.isInteger(value)) &&
    value >= range[0] &&
    value <= range[1]
  ) {
    // Adding zero turns −0 into 0, which is all that a link can carry.
    return { value: value + 0 };
  }
  return { problem: withAdvice(refusal(param, between(range, unit, whole), input), value, unit) };
}

/**
 * Like `readParam`, for a reader whose decimal mark is known. It refuses 2,500 or 2.500 when
 * written with the other mark, since that reader may mean thousands.
 * @param {Param} param
 * @param {string} text
 * @param {Locale} locale
 * @returns {Parsed<number | string>}
 */
export function readTyped(param, text, { decimalMark }) {
  const [, thousands, mark, rest] = /^\s*([1-9]\d{0,2})([.,])(\d00)(?![\d.,e])/i.exec(text) ?? [];
  const fits = 'range' in param && !param.whole && Number(thousands + rest) <= param.range[1];
  if (!fits || mark === decimalMark) return readParam(param, text);
  const large = exact(Number(thousands + rest));
  /** @type {Message} */
  const small = (locale) => exact(Number(`${thousands}.${rest}`), locale);
  return { problem: problem(PROBLEMS.whichMark, { given: quoted(text), large, small }, param.key) };
}

/**
 * Adds advice on how to write the number, if the parser's reason suggests any.
 * @param {Problem} problem
 * @param {unknown} reason
 * @param {Unit} [unit]
 */
function withAdvice(problem, reason, unit) {
  const advice =
    (reason === 'thousands or decimals' && PROBLEMS.thousandsOrDecimals) ||
    (reason === 'unclear fraction' && PROBLEMS.unclearFraction) ||
    (reason === 'wrong unit' && unit && PROBLEMS.units);
  const units = oneOf(unit ? unitsFor(unit) : []);
  return advice ? withSentence(problem, advice, { units }) : problem;
}

/**
 * Returns the parsed value, or throws its problem.
 * @template T
 * @param {Parsed<T>} parsed
 */
export function unwrap(parsed) {
  if (parsed.problem) throw new LabError(parsed.problem);
  return parsed.value;
}

/**
 * Adds a sentence to a problem, which gives the value that stays in effect.
 * @param {Problem} problem
 * @param {Param} param
 * @param {Values} values
 */
export const withKeptValue = (problem, param, values) =>
  withSentence(problem, PROBLEMS.kept, { value: (locale) => display(param, values, locale) });

/**
 * A parameter's value with every digit and its unit.
 * @param {Param} param
 * @param {Values} values
 * @param {Locale} locale
 */
export function display(param, values, locale) {
  const value = values[param.key];
  if ('range' in param) return withUnit(exact(Number(value), locale), param.unit);
  return String(value) || NOTHING;
}

/**
 * An equation such as “i1 = 1/12”, for a caption. Digits that somebody may have typed are all kept.
 * A number that fills all of a float's digits becomes a fraction, or else is rounded.
 * @param {string} name
 * @param {Param} param
 * @param {Values} values
 * @param {Locale} locale
 */
export function equation(name, param, values, locale) {
  const value = Number(values[param.key]);
  if (!('range' in param) || Number(value.toPrecision(14)) === value)
    return `${name}\u00a0=\u00a0${display(param, values, locale)}`;
  for (let below = 3; below <= MAX_DENOMINATOR; below++) {
    const above = Math.round(value * below);
    if (above / below === value)
      return `${name}\u00a0=\u00a0${withUnit(`${above}/${below}`, param.unit)}`;
  }
  const rounded = exact(Number(value.toPrecision(6)), locale);
  return `${name}\u00a0≈\u00a0${withUnit(rounded, param.unit)}`;
}

/**
 * Parses all of an experiment's parameters. A missing key gets its default, and an invalid one
 * keeps its last valid value.
 * @param {readonly Param[]} params
 * @param {ReadonlyMap<string, unknown>} given
 * @param {Values} [lastGood]
 */
export function readParams(params, given, lastGood = defaults(params)) {
  const values = defaults(params);
  /** @type {Problem[]} */
  const problems = [];
  for (const param of params) {
    const input = given.get(param.key);
    if (input === undefined) continue;
    const { value, problem } = readParam(param, input);
    values[param.key] = value ?? lastGood[param.key] ?? param.default;
    if (problem) problems.push(problem);
  }
  return { values, problems };
}

/**
 * Other unknown keys are ignored, but ignoring friction would silently show a different motion.
 * @param {readonly Param[]} params
 * @param {ReadonlyMap<string, unknown>} given
 */
export const missingFriction = (params, given) =>
  FRICTION_KEYS.filter((key) => Number(given.get(key) ?? 0) !== 0 && !rowOf(params, key)).map(
    (key) => problem(PROBLEMS.noFriction, { key }, key),
  );
