// npm runs this before it packs the package, or installs it from git.

import { resolve } from 'node:path';
import { build } from './build/all.js';
import { main, ROOT } from './shell.js';

// It also runs after a plain install in a clone, which should not start a compiler.
const { npm_command: command = '', npm_config_local_prefix: project = '' } = process.env;
const settingUpClone = ['install', 'ci'].includes(command) && resolve(project) === resolve(ROOT);

if (!settingUpClone) await main(build);
