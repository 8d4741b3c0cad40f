// One small way to drive each of three browser engines.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { launchChromium } from '../../tools/setup/chromium.js';
import { findFirefox, findWebKit } from '../../tools/setup/engines.js';

const SIZE = { width: 1100, height: 800 };

/** Playwright's pages and Puppeteer's are alike in all that is needed here. */
const driverOf = (browser, page) => ({
  goto: (url) => page.goto(url),
  evaluate: (task, argument) => page.evaluate(task, argument),
  async drag(from, to) {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 5 });
    await sleep(300);
    await page.mouse.up();
  },
  screenshot: () => page.screenshot(),
  close: () => browser.close(),
});

async function chromium() {
  const browser = await launchChromium();
  return driverOf(browser, await browser.newPage({ viewport: SIZE }));
}

async function firefox() {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    defaultViewport: SIZE,
    timeout: 120_000,
    // Otherwise a page on disk may read its neighbours, as no reader's Firefox lets it.
    extraPrefsFirefox: { 'security.fileuri.strict_origin_policy': true },
  });
  return driverOf(browser, await browser.newPage());
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** With no GPU, WebKit would draw through an emulation of one, which is several times slower. */
const WITHOUT_OPENGL = {
  WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
};

/** WebKitGTK speaks plain WebDriver, and needs a screen. */
async function webkit() {
  const programs = findWebKit();
  const screen = spawn(programs.screen, ['-displayfd', '1', '-screen', '0', '1280x1024x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [display] = await once(screen.stdout, 'data');
  const port = await freePort();
  const driver = spawn(programs.driver, [`--port=${port}`], {
    env: { ...process.env, ...WITHOUT_OPENGL, DISPLAY: `:${Number(display)}` },
    stdio: 'ignore',
  });
  const stop = () => [driver, screen].map((child) => child.kill());
  process.once('exit', stop);

  let base = `http://127.0.0.1:${port}`;
  async function send(method, path, body) {
    const response = await fetch(base + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  for (let tries = 0; tries < 100 && !(await send('GET', '/status').catch(() => false)); tries++) {
    await sleep(100);
  }
  const options = { binary: programs.browser, args: ['--automation'] };
  const alwaysMatch = { 'webkitgtk:browserOptions': options, timeouts: { script: 120_000 } };
  base += `/session/${(await send('POST', '/session', { capabilities: { alwaysMatch } })).sessionId}`;
  await send('POST', '/window/rect', SIZE);

  const moveTo = ({ x, y }, duration) => ({ type: 'pointerMove', x, y, duration });
  return {
    goto: (url) => send('POST', '/url', { url }),
    evaluate: (task, argument = null) =>
      send('POST', '/execute/sync', { script: `return (${task})(arguments[0])`, args: [argument] }),
    drag(from, to) {
      const actions = [
        moveTo(from, 0),
        { type: 'pointerDown', button: 0 },
        moveTo(to, 100),
        { type: 'pause', duration: 300 },
        { type: 'pointerUp', button: 0 },
      ];
      return send('POST', '/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    },
    screenshot: async () => Buffer.from(await send('GET', '/screenshot'), 'base64'),
    close: () => send('DELETE', '').finally(stop),
  };
}

export const ENGINES = [
  { name: 'Chromium', start: chromium, found: true },
  { name: 'Firefox', start: firefox, found: findFirefox() },
  { name: 'WebKit', start: webkit, found: findWebKit() },
];
