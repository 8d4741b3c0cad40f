// Lets `npm run dev` reuse the results of slow steps from one draft to the next.

import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { deserialize, serialize } from 'node:v8';
import { inRepo } from '../shell.js';

/** Whether this build is one of `npm run dev`, which must be quick and never ships. */
export const IS_DRAFT = Boolean(process.env.LAB_DRAFT);

const FOLDER = 'build/cache';

/**
 * Wraps a step so that drafts reuse its result, until tools/dev.js calls `forget`.
 * @template {unknown[]} Args
 * @template T
 * @param {string} name
 * @param {(...args: Args) => Promise<T>} step
 * @returns {(...args: Args) => Promise<T>}
 */
export function cachedInDrafts(name, step) {
  if (!IS_DRAFT) return step;
  const path = inRepo(FOLDER, name);
  return async (...args) => {
    if (existsSync(path)) return deserialize(readFileSync(path));
    const result = await step(...args);
    mkdirSync(inRepo(FOLDER), { recursive: true });
    writeFileSync(path, serialize(result));
    return result;
  };
}

/** @param {string} name */
export const forget = (name) => rmSync(inRepo(FOLDER, name), { force: true });
