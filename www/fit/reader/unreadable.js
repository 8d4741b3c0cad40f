// The errors of the sources and the reader.

import { LabError, problem } from '../../core/problems.js';
import { REFUSALS } from './words.js';

/**
 * @param {keyof typeof REFUSALS} why
 * @param {Record<string, string>} [placeholders]
 */
export function unreadable(why, placeholders) {
  /** @type {import('../../core/language.js').Text & { key?: string }} */
  const refusal = REFUSALS[why];
  return new LabError(problem(refusal, placeholders, refusal.key ?? why));
}
