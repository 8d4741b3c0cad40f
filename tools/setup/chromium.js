// Finds or installs a Chromium for the tests and the benchmark, and starts it.

import { existsSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { announce, attempt, inRepo, ToolError } from '../shell.js';
import { findProgram, installWithApt } from './programs.js';

/** Chromium without its windows and toolbars. It opens a page with a third of the work. */
const HEADLESS_SHELL = 'chromium-headless-shell';
const NAMES = [
  HEADLESS_SHELL,
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

function findChromium() {
  const { CHROMIUM } = process.env;
  if (CHROMIUM && !existsSync(CHROMIUM)) throw new ToolError(`CHROMIUM names no file: ${CHROMIUM}`);
  return CHROMIUM || findProgram(NAMES, [...USUAL_PLACES, chromium.executablePath()]);
}

export function ensureChromium() {
  if (!process.env.CHROMIUM && !findProgram([HEADLESS_SHELL])) installWithApt(HEADLESS_SHELL);
  if (findChromium()) return;
  announce("Downloading Playwright's Chromium into its per-user cache");
  attempt(process.execPath, inRepo('node_modules/playwright-core/cli.js'), 'install', 'chromium');
  if (findChromium()) return;
  throw new ToolError('No Chromium was found. Install it or Chrome, or set CHROMIUM to its path.');
}

/** @param {string[]} [flags] */
export const launchChromium = (flags = []) =>
  chromium.launch({ executablePath: findChromium(), args: ['--disable-quic', ...flags] });
