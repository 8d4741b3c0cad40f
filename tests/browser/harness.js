// One Chromium and one server for a file of tests. Any error in a page fails its test.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, afterEach } from 'node:test';
import axe from 'axe-core';
import { serve } from '../../tools/server.js';
import { launchChromium } from '../../tools/setup/chromium.js';
import { inRepo } from '../../tools/shell.js';

export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};

/** What is left of its screen with the browser's own bars. */
export const SMALL_PHONE = {
  ...PHONE,
  viewport: { width: 390, height: 664 },
  deviceScaleFactor: 1,
};

/** How many the article has. */
export const FIGURES = readFileSync(inRepo('index.html'), 'utf8').match(/<pendulum-lab /g).length;

const SOFTWARE_GPU = ['--enable-unsafe-webgpu', '--enable-unsafe-swiftshader'];

const site = await serve(inRepo('dist'), { port: 0 });
const browser = await launchChromium(SOFTWARE_GPU);
const errors = [];

export const { url } = site;

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(errors.splice(0), []);
});
after(async () => {
  await browser.close();
  site.server.close();
});

/** Options are Playwright's, and `before`: a function to run before the page's scripts. */
export async function newPage({ before, ...options } = {}) {
  const viewport = { width: 1100, height: 800 };
  const context = await browser.newContext({ viewport, locale: 'en-GB', ...options });
  context.setDefaultTimeout(20_000);
  if (before) await context.addInitScript(before);
  const page = await context.newPage();
  page.on('pageerror', (error) => errors.push(error));
  page.on('console', (line) => line.type() === 'error' && errors.push(line.text()));
  return page;
}

export async function open(path, options) {
  const page = await newPage(options);
  await page.goto(url + path);
  if (options?.javaScriptEnabled !== false) await settled(page);
  return page;
}

/** Opens a page for one question and closes it again, so that it does not play on beside the next. */
export async function readFrom(path, read, options) {
  const page = await open(path, options);
  const answer = await read(page);
  await page.context().close();
  return answer;
}

/** A plain page with the script and this body. Its first element is `window.lab`. */
export async function host(body, options) {
  const page = await newPage(options);
  const head = `<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">`;
  const html = `<!doctype html><meta charset="utf-8">${head}<script src="pendulum-lab.js"></script>`;
  await page.route('**/host.html', (r) =>
    r.fulfill({ contentType: 'text/html', body: html + body }),
  );
  await page.goto(`${url}host.html`);
  await settled(page);
  return page;
}

export const settled = (page) =>
  page.evaluate(async () => {
    const labs = [...document.querySelectorAll('pendulum-lab')];
    window.lab = labs[0];
    await Promise.allSettled(labs.map((each) => each.ready));
    while (document.querySelector('.arriving')) await new Promise(requestAnimationFrame);
  });

export async function reload(page) {
  await page.reload();
  await settled(page);
}

/** The link in the open Share dialog, as a path for `open`. */
export const sharedLink = async (page) =>
  (await page.locator('#share-link').first().inputValue()).slice(url.length);

/** Back to another page. One that saves as it leaves would end a bare `goBack` too soon. */
export async function returnToPage(page) {
  await Promise.all([page.waitForEvent('load'), page.goBack()]);
  await settled(page);
}

/** Brings each figure on screen in turn, since only there does it come to life. */
export async function visitFigures(page, wait = idle) {
  for (const figure of await page.locator('pendulum-lab').all()) {
    await figure.evaluate((element) => element.scrollIntoView({ behavior: 'instant' }));
    await wait(page);
  }
}

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(
    `axe.run({ rules: { 'target-size': { enabled: true } } })`,
  );
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
}

/** In a page, or in a part of one. */
export const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();

export async function type(scope, name, text, commit = 'Enter') {
  await scope.locator(`[name=${name}]`).fill(text);
  await scope.locator(`[name=${name}]`).press(commit);
}

/** Saves a figure's picture, and gives each text that was drawn meanwhile. */
export async function wordsInPicture(page, figure = page) {
  await page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.printed = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      printed.push(text);
      fillText.call(this, text, ...place);
    };
  });
  await Promise.all([page.waitForEvent('download'), press(figure, 'Save picture')]);
  return page.evaluate('printed');
}

export const stateOf = (page) => page.evaluate(() => lab.state);

export const linkOf = async (page) =>
  Object.fromEntries(new URLSearchParams(await page.evaluate(() => lab.link)));

export const frames = (page, count = 5) =>
  page.evaluate(async (count) => {
    for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
  }, count);

/** Waits until no figure is working anything out. */
export async function idle(page) {
  await frames(page);
  await page.locator('progress').first().waitFor({ state: 'detached', timeout: 60_000 });
  await frames(page, 2);
}

export async function centreOf(page, part) {
  const { x, y, width, height } = await page.locator(`[part=${part}]`).first().boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export function assertNear(found, expected, tolerance) {
  assert.ok(Math.abs(found - expected) <= tolerance, `${found} is not ${expected} ± ${tolerance}`);
}

/** Real touch input, through the browser's own gesture handling. */
export async function fingersOn(page) {
  const session = await page.context().newCDPSession(page);
  const send = (type, ...points) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map((point, id) => ({ id, ...point })),
    });
  async function slide(from, to, steps = 10) {
    await send('touchStart', from);
    for (let i = 1; i <= steps; i++) {
      const [x, y] = ['x', 'y'].map((axis) => from[axis] + ((to[axis] - from[axis]) * i) / steps);
      await send('touchMove', { x, y });
    }
    await frames(page, 2);
  }
  async function liftStill() {
    await page.waitForTimeout(150);
    await send('touchEnd');
    await frames(page, 2);
  }
  return { session, send, slide, liftStill };
}
