// Installs the npm packages, unless those of the lock file are already there.

import { existsSync, readFileSync } from 'node:fs';
import { announce, inRepo, run, ToolError } from '../shell.js';

/** @param {string} path */
const readJson = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {});

export function ensurePackages() {
  if (Number.parseInt(process.versions.node, 10) < 20) {
    throw new ToolError(`This needs Node 20 or later, and this is ${process.versions.node}.`);
  }
  const wanted = Object.entries(readJson(inRepo('package.json')).devDependencies);
  const installed = (/** @type {string} */ name) =>
    readJson(inRepo('node_modules', name, 'package.json')).version;
  if (wanted.every(([name, version]) => installed(name) === version)) return;

  announce('Installing the npm packages into node_modules/');
  run('npm', 'ci', '--include=dev', '--ignore-scripts');
}
