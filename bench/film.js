// Takes a film through fit.html itself, from the file to the numbers, and watches what that costs.

import { existsSync, renameSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { bundleScript } from '../tools/build/bundle.js';
import { ensureFfmpeg } from '../tools/setup/ffmpeg.js';
import { inRepo, output, run } from '../tools/shell.js';
import { race, time } from './timing.js';

/** @import { Browser, Page } from 'playwright-core' */

/** The upper arm of the pendulum in tests/fixtures/films/bench.mp4, m. */
const L1 = 0.25;
/** As a phone films: with a sensor's noise, at 12 Mbit/s, and with a key frame every second. */
const AS_A_PHONE =
  '-t 20 -vf scale=1920:1080:flags=bilinear,noise=c0s=6:c0f=t -c:v libx264 -preset superfast -b:v 12M -g 60';

/** @type {(name: string, from: string, repeats: number, options: string) => string} Made only once. */
function madeFilm(name, from, repeats, options) {
  const [path, unfinished] = [inRepo('build', name), inRepo('build', `unfinished-${name}`)];
  if (existsSync(path)) return path;
  ensureFfmpeg();
  const input = ['-stream_loop', String(repeats - 1), '-i', from];
  run('ffmpeg', '-v', 'error', '-y', ...input, ...options.split(' '), unfinished);
  renameSync(unfinished, path);
  return path;
}

/** @param {number} repeats Of 20 s at 1080p and 60 frames a second. */
function filmOf(repeats) {
  const once = madeFilm('film-1.mp4', inRepo('tests/fixtures/films/bench.mp4'), 2, AS_A_PHONE);
  return madeFilm(`film-${repeats}.mp4`, once, repeats, '-c copy');
}

/** @type {<T>(browser: Browser, use: (page: Page) => Promise<T>) => Promise<T>} */
async function inFitPage(browser, use) {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
  page.setDefaultTimeout(20 * 60_000);
  await page.goto(pathToFileURL(inRepo('dist/fit.html')).href);
  await page.locator('.drop').waitFor();
  return use(page).finally(() => page.close());
}

/** @type {(page: Page, path: string) => Promise<void>} */
async function fitFilm(page, path) {
  await page.setInputFiles('#film', path);
  const result = await page.locator('.headline, [role=alert]').first().innerText();
  if (!(Math.abs(Number(result.match(/= ([\d.]+)/)?.[1]) / L1 - 1) < 0.02)) throw new Error(result);
}

/** @param {Browser} browser Milliseconds from the file to the numbers, and for decoding it alone. */
export async function filmToNumbers(browser) {
  const path = filmOf(1);
  const content = await bundleScript('bench/decode-alone.js', { globalName: 'bench' });
  const fit = () => inFitPage(browser, (page) => time(() => fitFilm(page, path), 1));
  const decode = () =>
    inFitPage(browser, async (page) => {
      await page.addScriptTag({ content });
      await page.setInputFiles('#baseline', path);
      return time(() => page.evaluate('bench.decodeAlone()'), 1);
    });
  return race(fit, decode, 3);
}

/**
 * The most that the page's process holds (its resident set, with the browser's own code), by how
 * much all the browser's processes grow together, and the page's longest task.
 * @param {Browser} browser
 * @param {number} repeats
 */
export async function filmBurden(browser, repeats) {
  const path = filmOf(repeats);
  const session = await browser.newBrowserCDPSession();
  async function measure() {
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    const bytes = processInfo.map(
      ({ id }) => 1024 * Number(output('ps', '-o', 'rss=', '-p', `${id}`) ?? 0),
    );
    const pages = bytes.filter((_, i) => processInfo[i].type === 'renderer');
    return { page: Math.max(...pages), all: bytes.reduce((sum, each) => sum + each) };
  }

  return inFitPage(browser, async (page) => {
    await page.evaluate(`window.longest = 0;
      new PerformanceObserver((tasks) => {
        for (const { duration } of tasks.getEntries()) longest = Math.max(longest, duration);
      }).observe({ type: 'longtask' })`);
    const samples = [await measure()];
    const fitting = fitFilm(page, path).then(() => true);
    do samples.push(await measure());
    while (!(await Promise.race([fitting, sleep(200)])));
    return {
      pageBytes: Math.max(...samples.map(({ page }) => page)),
      grownBytes: Math.max(...samples.map(({ all }) => all)) - samples[0].all,
      longestMs: Number(await page.evaluate('longest')),
    };
  });
}
