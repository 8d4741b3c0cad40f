// Finds or installs a Chromium for the tests and the benchmark, and starts it.

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { announce, attempt, inRepo, output, ToolError } from '../shell.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

function findChromium() {
  const { CHROMIUM, PATH = '' } = process.env;
  if (CHROMIUM && !existsSync(CHROMIUM)) throw new ToolError(`CHROMIUM names no file: ${CHROMIUM}`);
  const onPath = NAMES.flatMap((name) => PATH.split(delimiter).map((dir) => join(dir, name)));
  return CHROMIUM || [...onPath, ...USUAL_PLACES, chromium.executablePath()].find(existsSync);
}

export function ensureChromium() {
  if (findChromium()) return;
  if (process.getuid?.() === 0 && output('apt-get', '--version')) {
    announce('Installing Chromium with apt-get');
    process.env.DEBIAN_FRONTEND = 'noninteractive';
    if (attempt('apt-get', 'update')) attempt('apt-get', 'install', '-y', 'chromium');
    if (findChromium()) return;
  }
  announce("Downloading Playwright's Chromium into its per-user cache");
  attempt(process.execPath, inRepo('node_modules/playwright-core/cli.js'), 'install', 'chromium');
  if (findChromium()) return;
  throw new ToolError('No Chromium was found. Install it or Chrome, or set CHROMIUM to its path.');
}

/** @param {string[]} [flags] */
export const launchChromium = (flags = []) =>
  chromium.launch({ executablePath: findChromium(), args: ['--disable-quic', ...flags] });
