// Checks what a script passes in.

import { readParams } from '../core/params.js';
import { LabError, PROBLEMS, problem, quoted } from '../core/problems.js';

/**
 * @param {import('../entry.js').Entry} entry
 * @param {unknown} input
 */
export function strictValues({ params }, input) {
  const keys = params.map(({ key }) => key);
  const given = entriesOf('params', input, keys, '{ a1: 90 }');
  const { values, problems } = readParams(params, new Map(given));
  if (problems.length > 0) throw new LabError(problems[0]);
  return values;
}

/**
 * Returns the entries of an object, and throws on an unknown key. Links ignore unknown keys, but in
 * a script a misspelt one would silently give a wrong answer.
 * @param {'params' | 'options'} name
 * @param {unknown} input
 * @param {string[]} keys
 * @param {string} example
 */
export function entriesOf(name, input, keys, example) {
  if (typeof input !== 'object' || !input || Symbol.iterator in input) {
    throw new LabError(problem(PROBLEMS.notAnObject, { name, example }, name));
  }
  if ('signal' in input && input.signal != null && !('aborted' in Object(input.signal))) {
    const placeholders = { name: 'signal', example: 'AbortSignal.timeout(1000)' };
    throw new LabError(problem(PROBLEMS.notAnObject, placeholders, 'signal'));
  }
  const unknown = Object.keys(input).find((key) => !keys.includes(key));
  if (unknown === undefined) return Object.entries(input);
  const text = name === 'params' ? PROBLEMS.unknownKey : PROBLEMS.unknownOption;
  throw new LabError(problem(text, { given: quoted(unknown), keys: keys.join(', ') }, unknown));
}
