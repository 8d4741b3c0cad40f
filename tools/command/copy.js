// pendulum-lab copy

import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ToolError } from '../shell.js';
import { readArguments } from './arguments.js';

const GENERATOR_TAG = /<meta name="generator" content="Double Pendulum Lab">/;

/**
 * @param {string} source
 * @param {string[]} args
 */
export async function copy(source, args) {
  const { options, operand: target } = readArguments(args, { force: { type: 'boolean' } }, 'DIR');
  const names = await readdir(source);

  // The target may have an index.html of its own, which must not be overwritten by mistake.
  const taken = names.filter((name) => existsSync(join(target, name)));
  const pages = new Set(['index.html', 'embed.html', ...taken.filter((n) => n.endsWith('.html'))]);
  const read = (/** @type {string} */ name) => readFile(join(target, name), 'utf8').catch(() => '');
  const earlierCopy = (await Promise.all([...pages].map(read))).every((t) => GENERATOR_TAG.test(t));
  if (taken.length > 0 && !earlierCopy && !options.force) {
    throw new ToolError(
      `Nothing was copied: ${target} has its own ${taken.join(', ')}. ` +
        `Choose a new folder, such as ${join(target, 'lab')}, or overwrite with --force.`,
    );
  }

  await mkdir(target, { recursive: true });
  for (const name of names) await writeFile(join(target, name), await readFile(join(source, name)));
  console.log(
    `Copied ${names.length} files to ${target}. The article is index.html; embed.html is one figure.`,
  );
}
