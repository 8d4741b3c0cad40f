// Runs other programs, from the root of the repository.

import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** @param {string[]} parts */
export const inRepo = (...parts) => join(ROOT, ...parts);

/** A failure that its message explains, so that a stack trace would only hide it. */
export class ToolError extends Error {}

/** @param {string} text */
export const announce = (text) => console.error(`\n▸ ${text}`);

/**
 * On Windows `npm` is a batch file, so its script is run directly.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} options
 */
function spawn(program, args, options) {
  const script = program === 'npm' && process.env.npm_execpath;
  return script && /npm-cli\.js$/.test(script)
    ? spawnSync(process.execPath, [script, ...args], { cwd: ROOT, ...options })
    : spawnSync(program, args, { cwd: ROOT, ...options });
}

/**
 * Shows the program's output, and says whether it succeeded.
 * @param {string} program
 * @param {string[]} args
 */
export const attempt = (program, ...args) =>
  spawn(program, args, { stdio: 'inherit' }).status === 0;

/**
 * @param {string} program
 * @param {string[]} args
 */
export function run(program, ...args) {
  if (!attempt(program, ...args)) throw new ToolError(`Failed: ${[program, ...args].join(' ')}`);
}

/**
 * What the program prints, or nothing if it is missing or fails.
 * @param {string} program
 * @param {string[]} args
 */
export function output(program, ...args) {
  const { status, stdout } = spawn(program, args, { encoding: 'utf8', maxBuffer: 1 << 26 });
  return status === 0 ? String(stdout).trim() : undefined;
}

/** @param {() => unknown} task */
export async function main(task) {
  try {
    await task();
  } catch (error) {
    console.error(error instanceof ToolError ? `\n✖ ${error.message}` : error);
    process.exit(1);
  }
}
