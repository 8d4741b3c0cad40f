// Finds programs, and installs them with a package manager where that may be done unasked.

import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { announce, attempt, output } from '../shell.js';

/** Where installed tools are kept. It is per user, so that a second clone reuses them. */
export const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'pendulum-lab');

/**
 * The path of the first of these programs that exists.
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

/**
 * The path of conda-forge's build of a program, which is installed if there is micromamba.
 * @param {string} name
 */
export function fromCondaForge(name) {
  const prefix = join(CACHE, name);
  const path = join(prefix, 'bin', name);
  if (!existsSync(path) && output('micromamba', '--version')) {
    announce(`Installing ${name} from conda-forge into ${prefix}`);
    attempt('micromamba', 'create', '--yes', '--prefix', prefix, '--channel', 'conda-forge', name);
  }
  return existsSync(path) ? path : undefined;
}
