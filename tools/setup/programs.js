// Finds programs, and installs them with apt where that may be done unasked.

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { announce, attempt, output } from '../shell.js';

/**
 * The first that exists.
 * @param {string[]} names To look for on the PATH.
 * @param {string[]} [places] Whole paths.
 */
export function findProgram(names, places = []) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...onPath, ...places].find(existsSync);
}

/** @param {string[]} packages Installed only as root, as in a container. */
export function installWithApt(...packages) {
  if (process.getuid?.() !== 0 || !output('apt-get', '--version')) return;
  announce(`Installing ${packages.join(', ')} with apt-get`);
  process.env.DEBIAN_FRONTEND = 'noninteractive';
  if (attempt('apt-get', 'update')) attempt('apt-get', 'install', '-y', ...packages);
}
