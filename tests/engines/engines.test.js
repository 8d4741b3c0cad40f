// The article in Chromium, Firefox and WebKit. Screenshots go to build/screenshots/, to be looked at.

import assert from 'node:assert/strict';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, afterEach, before, describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { serve } from '../../tools/server.js';
import { inRepo } from '../../tools/shell.js';
import { nativePrediction, nativeStates, scratchFolder } from '../support.js';
import { api } from '../unit/lab.js';
import { ENGINES } from './drivers.js';

/** WebDriver has no console, so each page keeps its own errors from its first line on. */
function keepErrors() {
  window.errors = [];
  console.error = (...parts) => errors.push(parts.join(' '));
  for (const type of ['error', 'unhandledrejection', 'securitypolicyviolation']) {
    addEventListener(
      type,
      (e) => errors.push(`${type}: ${e.message ?? e.reason ?? e.target}`),
      true,
    );
  }
  window.until = async (holds) => {
    while (!holds()) await new Promise((resolve) => setTimeout(resolve, 20));
  };
}

const folder = scratchFolder();
cpSync(inRepo('dist'), folder, { recursive: true });
for (const name of ['index', 'embed', 'offline', 'worksheet']) {
  const page = join(folder, `${name}.html`);
  const html = readFileSync(page, 'utf8');
  writeFileSync(page, html.replace('<title', `<script>(${keepErrors})()</script><title`));
}
const { server, url } = await serve(folder, { port: 0 });
after(() => server.close());
const ONE_FIGURE = `${url}embed.html?paused=1`;

const NATIVE = nativeStates(120);
const PREDICTED = Object.values(nativePrediction(40)).join();
const MAP = { a1: [-170, 150], width: 60, height: 50, until: 10, backend: 'cpu' };
const CLOUD = { count: 600, until: 30 };
const ENSEMBLES = [(await api.flipMap({}, MAP)).times, (await api.cloud({}, CLOUD)).theta2].join();

/** Numbers cross as text, since not every driver keeps their last digit. */
const ensemblesIn = (browser) =>
  browser.evaluate(
    async ([map, row]) =>
      [
        (await PendulumLab.flipMap({}, map)).times,
        (await PendulumLab.cloud({}, row)).theta2,
      ].join(),
    [MAP, CLOUD],
  );

for (const { name, start, found } of ENGINES) {
  describe(name, { skip: !found && `${name} is not installed`, timeout: 600_000 }, () => {
    let browser;

    async function open(address) {
      // Firefox's driver would take the old page's saving of its place for the new page's arrival.
      await browser.evaluate(() => {
        history.replaceState = () => {};
      });
      await browser.goto(address);
      await browser.evaluate(async () => {
        await Promise.all([...document.querySelectorAll('pendulum-lab')].map((lab) => lab.ready));
        await document.fonts.ready;
        await until(() => !document.querySelector('.arriving'));
      });
    }

    async function photograph(subject) {
      mkdirSync(inRepo('build/screenshots'), { recursive: true });
      writeFileSync(inRepo(`build/screenshots/${name}-${subject}.png`), await browser.screenshot());
    }

    before(async () => {
      browser = await start();
    });
    after(() => browser?.close());
    afterEach(async () => assert.deepEqual(await browser.evaluate(() => errors), []));

    test('every figure of the article draws itself, in the room kept for it', async () => {
      await open(`${url}?lang=es`);
      // In full, this map would take most of a minute.
      await browser.evaluate(() => islands.setAttribute('params', 'colour=parting&until=1'));
      for (const id of await browser.evaluate(() =>
        [...document.querySelectorAll('pendulum-lab')].map(({ id }) => id),
      )) {
        const { inked, grown } = await browser.evaluate(async (id) => {
          const lab = document.getElementById(id);
          lab.scrollIntoView({ behavior: 'instant', block: 'center' });
          await lab.runTo(15);
          for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
          await until(() => !lab.shadowRoot.querySelector('progress'));
          const canvas = lab.shadowRoot.querySelector('canvas');
          const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
          const inked = data.filter((value, i) => i % 4 === 3 && value > 0).length;
          const grown = lab.offsetHeight - Number.parseFloat(getComputedStyle(lab).minHeight);
          return { inked, grown };
        }, id);
        await photograph(id);
        assert.ok(
          inked > (id === 'map' ? 100_000 : 500) && grown < 1,
          `${id}: ${inked} pixels, ${grown} px too tall`,
        );
      }
    });

    test('formulas are set as formulas, in their font', async () => {
      await open(`${url}?lang=en`);
      const { placed, font, overflow } = await browser.evaluate(() => {
        document.querySelectorAll('.formula')[1].scrollIntoView({ behavior: 'instant' });
        const placed = [...document.querySelectorAll('.formula mfrac')].map(({ children }) => {
          const [above, below] = [...children].map((part) => part.getBoundingClientRect());
          return above.height > 0 && above.bottom <= below.top + 1;
        });
        for (const scripted of document.querySelectorAll('.formula msub')) {
          const [whole, script] = [scripted, scripted.lastChild].map((el) =>
            el.getBoundingClientRect(),
          );
          placed.push(script.right <= whole.right + 1);
        }
        const { scrollWidth, clientWidth } = document.documentElement;
        return { placed, font: [...document.fonts][0].status, overflow: scrollWidth - clientWidth };
      });
      await photograph('formulas');
      assert.deepEqual([[...new Set(placed)], font, overflow], [[true], 'loaded', 0]);
    });

    test('a bob can be dragged', async () => {
      await open(`${url}?experiment=twin&a1=0&a2=0&paused=1`);
      const [pivot, bob] = await browser.evaluate(async () => {
        const lab = document.getElementById('twin');
        await until(() => Math.abs(lab.getBoundingClientRect().top) < 30);
        await new Promise((resolve) => setTimeout(resolve, 300));
        return ['stage', 'bob1'].map((part) => {
          const box = lab.shadowRoot.querySelector(`[part=${part}]`).getBoundingClientRect();
          return { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
        });
      });
      await browser.drag(bob, { x: pivot.x + 130, y: pivot.y });
      const link = new URLSearchParams(await browser.evaluate(() => twin.link));
      assert.ok(Math.abs(link.get('a1') - 90) < 2, link.get('a1'));
    });

    test('every integrator has the bits of native Rust after 120 s', async () => {
      await open(ONE_FIGURE);
      for (const [integrator, state] of NATIVE) {
        const found = await browser.evaluate(async (integrator) => {
          const lab = document.querySelector('pendulum-lab');
          // Painting every moment on the way would take far longer than the run.
          lab.hidden = true;
          const isClassic = integrator === 'classic';
          lab.setAttribute('experiment', isClassic ? 'classic' : 'twin');
          lab.setAttribute('params', isClassic ? '' : `integrator=${integrator}`);
          await lab.runTo(120);
          const { theta1, theta2, omega1, omega2 } = lab.state;
          return [theta1, theta2, omega1, omega2].join();
        }, integrator);
        assert.equal(found, state.join(), integrator);
      }
    });

    test('so has a prediction, and the time at which its digits run out', async () => {
      await open(ONE_FIGURE);
      const found = await browser.evaluate(async () =>
        Object.values(await PendulumLab.predict({}, { until: 120, every: 10, digits: 40 })).join(),
      );
      assert.equal(found, PREDICTED);
    });

    test('a map and a cloud have the same bits too, served or from a file', async () => {
      for (const address of [ONE_FIGURE, String(pathToFileURL(join(folder, 'offline.html')))]) {
        await open(address);
        assert.equal(await ensemblesIn(browser), ENSEMBLES);
      }
    });

    test('the worksheet draws its codes', async () => {
      await open(`${url}worksheet.html`);
      await photograph('worksheet');
      assert.equal(
        await browser.evaluate(() => document.querySelectorAll('.launch svg').length),
        7,
      );
    });
  });
}
