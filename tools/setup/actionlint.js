// Finds or installs the checker of GitHub workflows.

import { join } from 'node:path';
import { announce, attempt, output } from '../shell.js';
import { CACHE } from './cache.js';

/** Returns the command, or nothing where there is no way to install it. */
export function ensureActionlint() {
  const home = join(CACHE, 'actionlint');
  const find = () =>
    ['actionlint', join(home, 'bin', 'actionlint')].find((path) => output(path, '--version'));
  if (!find() && output('micromamba', '--version')) {
    announce(`Installing actionlint from conda-forge into ${home}`);
    attempt(
      'micromamba',
      'create',
      '--yes',
      '--prefix',
      home,
      '--channel',
      'conda-forge',
      'actionlint',
    );
  }
  return find();
}
