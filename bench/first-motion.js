// How soon the article's first pendulum moves, on a slow phone with a slow connection.

import { serve } from '../tools/server.js';
import { inRepo } from '../tools/shell.js';
import { median } from './timing.js';

/** @import { Browser } from 'playwright-core' */

const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};
/** 1.6 Mbit/s, in bytes a second, with 150 ms of latency. */
const NETWORK = { downloadThroughput: 200_000, uploadThroughput: 93_750, latency: 150 };
const CPU_SLOWDOWN = 4;
const VISITS = 5;

/**
 * Runs in the page. Resolves at the first frame in which the figure has played past the time at
 * which it opens, with the milliseconds since the visit began.
 * @returns {Promise<{ movedAt: number, arrivedAt: number }>}
 */
async function watchFirstFigure() {
  for (;;) {
    await new Promise(requestAnimationFrame);
    const figure = document.querySelector('pendulum-lab');
    if ((figure?.state?.t ?? 0) > Number(figure?.getAttribute('runto'))) break;
  }
  const files = /** @type {PerformanceResourceTiming[]} */ (
    performance.getEntriesByType('resource')
  );
  const script = files.find(({ name }) => name.endsWith('/pendulum-lab.js'));
  return { movedAt: performance.now(), arrivedAt: script?.responseEnd ?? NaN };
}

/**
 * One visit, with an empty cache.
 * @param {Browser} browser
 * @param {string} url
 * @returns {ReturnType<typeof watchFirstFigure>}
 */
async function visit(browser, url) {
  const page = await browser.newPage(PHONE);
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', { offline: false, ...NETWORK });
  await session.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  await page.addInitScript(`window.firstMotion = (${watchFirstFigure})()`);
  await page.goto(url, { waitUntil: 'commit' });
  const times = await page.evaluate('firstMotion');
  await page.close();
  return /** @type {any} */ (times);
}

/**
 * The median milliseconds to the first motion, and to the arrival of the lab's script.
 * @param {Browser} browser
 */
export async function firstMotion(browser) {
  const { server, url } = await serve(inRepo('dist'), { port: 0 });
  try {
    const visits = [];
    for (let i = 0; i < VISITS; i++) visits.push(await visit(browser, url));
    return {
      movedAt: median(visits.map(({ movedAt }) => movedAt)),
      arrivedAt: median(visits.map(({ arrivedAt }) => arrivedAt)),
    };
  } finally {
    server.close();
  }
}
