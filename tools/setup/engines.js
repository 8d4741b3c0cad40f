// Finds Firefox and WebKit. The tests skip them where they are missing, but CI insists.

import { ToolError } from '../shell.js';
import { findProgram, installWithApt } from './programs.js';

export const findFirefox = () =>
  findProgram(['firefox-esr', 'firefox'], ['/Applications/Firefox.app/Contents/MacOS/firefox']);

export function findWebKit() {
  const browsers = ['x86_64', 'aarch64'].map(
    (processor) => `/usr/lib/${processor}-linux-gnu/webkit2gtk-4.1/MiniBrowser`,
  );
  const [driver, screen] = ['WebKitWebDriver', 'Xvfb'].map((name) => findProgram([name]));
  const browser = findProgram([], browsers);
  return driver && screen && browser ? { driver, screen, browser } : undefined;
}

export const missingEngines = () =>
  [!findFirefox() && 'Firefox', !findWebKit() && 'WebKit'].filter(Boolean).join(' and ');

export function ensureEngines() {
  if (missingEngines()) installWithApt('firefox-esr', 'webkit2gtk-driver', 'xvfb');
  if (!missingEngines()) return;
  throw new ToolError(
    `${missingEngines()} could not be found. On Debian, install firefox-esr, webkit2gtk-driver and xvfb.`,
  );
}
