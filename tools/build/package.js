// lib/: the npm package's modules, types and command, with no dependency left to install.

import { readFile } from 'node:fs/promises';
import { inRepo } from '../shell.js';
import { bundleScript } from './bundle.js';

/** @import { BuildOptions } from 'esbuild' */

/** @type {BuildOptions} */
const FOR_NODE = { format: 'esm', platform: 'node', target: 'node20' };

/**
 * @param {BuildOptions} lab Adds the licence notice of a script that holds the lab.
 * @param {BuildOptions} fit The same, for one that holds the fit.
 */
export const packageFiles = async (lab, fit) => ({
  'browser.js': await bundleScript('www/main.js', { ...lab, format: 'esm' }),
  'node.js': await bundleScript('www/main.js', { ...lab, ...FOR_NODE }),
  'index.d.ts': await readFile(inRepo('www/public.d.ts')),
  'fit.js': await bundleScript('www/fit/index.js', { ...fit, format: 'esm' }),
  'fit.d.ts': await readFile(inRepo('www/fit/public.d.ts')),
  'command.js': await bundleScript('tools/command/main.js', { ...fit, ...FOR_NODE, minify: false }),
});
