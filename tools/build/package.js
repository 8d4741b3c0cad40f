// lib/: the npm package's modules, types and command, with no dependency left to install.

import { readFile } from 'node:fs/promises';
import { inRepo } from '../shell.js';
import { bundleScript } from './bundle.js';

export async function packageFiles() {
  const forNode = /** @type {const} */ ({ format: 'esm', platform: 'node', target: 'node20' });
  return {
    'browser.js': await bundleScript('www/main.js', { format: 'esm' }),
    'node.js': await bundleScript('www/main.js', forNode),
    'index.d.ts': await readFile(inRepo('www/public.d.ts')),
    'command.js': await bundleScript('tools/command/main.js', { ...forNode, minify: false }),
  };
}
