// Whatever is missing or breaks, the reader gets a fallback or a reason, and the rest runs on.

import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { experiments } from '../../lab.js';
import { IN_CI } from '../support.js';
import { frames, host, idle, linkOf, newPage, settled, url } from './harness.js';

const ONE_OF_EACH = experiments
  .map(
    ({ id }) =>
      `<pendulum-lab experiment="${id}" params="until=2&points=30&count=99"></pendulum-lab>`,
  )
  .join('');

const pictureOf = (figure) => figure.locator('canvas').evaluate((canvas) => canvas.toDataURL());

test('without SIMD it says so, and names the update that it needs', async () => {
  const before = () => {
    WebAssembly.validate = () => false;
    WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError());
  };
  const page = await host(ONE_OF_EACH, { before });
  assert.equal(
    await page
      .getByRole('alert')
      .filter({ hasText: /lacks SIMD.*16\.4/ })
      .count(),
    experiments.length,
  );
});

test('under a policy that forbids WebAssembly it says what to add, and the article still reads', async () => {
  const page = await newPage();
  page.removeAllListeners('console');
  await page.route(url, async (route) => {
    const headers = {
      'content-type': 'text/html',
      'content-security-policy': "default-src 'self'",
    };
    return route.fulfill({ headers, body: await (await fetch(url)).text() });
  });
  await page.goto(url);
  await settled(page);
  assert.match(await page.locator('#classic').getByRole('alert').innerText(), /'wasm-unsafe-eval'/);
  assert.ok(await page.locator('#classic .picture svg').isVisible());
});

test('a canvas whose context is lost is drawn again when it comes back', IN_CI, async () => {
  const page = await host(ONE_OF_EACH.replaceAll('params', 'paused params'));
  for (const figure of await page.locator('pendulum-lab').all()) {
    await figure.scrollIntoViewIfNeeded();
    await idle(page);
    const before = await pictureOf(figure);
    await figure.locator('canvas').evaluate((canvas) => canvas.getContext('2d').reset());
    assert.notEqual(await pictureOf(figure), before);
    await figure.locator('canvas').dispatchEvent('contextrestored');
    await frames(page);
    assert.equal(await pictureOf(figure), before);
  }

  const plots = await host('<pendulum-lab paused></pendulum-lab>');
  await plots.getByRole('button', { name: 'Plots' }).click();
  const [whole, restored] = await plots.locator('.plot').evaluate(async (canvas) => {
    const whole = canvas.toDataURL();
    canvas.getContext('2d').reset();
    canvas.dispatchEvent(new Event('contextrestored'));
    await new Promise(requestAnimationFrame);
    return [whole, canvas.toDataURL()];
  });
  assert.equal(restored, whole);
});

test('in a box of no size it waits, and draws once it has one', IN_CI, async () => {
  for (const style of ['width:0', 'display:none', 'transform:scale(0)']) {
    const page = await host(`<div style="${style}">${ONE_OF_EACH}</div>`);
    await frames(page);
    await page.locator('body > div').evaluate((box) => box.removeAttribute('style'));
    for (const figure of await page.locator('pendulum-lab').all()) {
      await figure.scrollIntoViewIfNeeded();
      await idle(page);
      const inked = await figure.locator('canvas').evaluate((canvas) => {
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        return data.filter(Boolean).length;
      });
      assert.ok(inked > 1000, style);
    }
    await page.close();
  }
});

test(
  'a figure that gets no canvas, or whose drawing throws, says so while the others run',
  IN_CI,
  async () => {
    const two = '<pendulum-lab show=""></pendulum-lab>'.repeat(2);
    const refuseFirstCanvas = () => {
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (...options) {
        const first = this.getRootNode().host === document.querySelector('pendulum-lab');
        return first ? null : getContext.apply(this, options);
      };
    };
    const [refused, broken] = [await host(two, { before: refuseFirstCanvas }), await host(two)];
    await broken.evaluate(() => {
      lab.addEventListener('error', ({ message }) => (window.reported = message));
      lab.shadowRoot.querySelector('canvas').getContext('2d').arc = () => null.fails;
    });
    for (const page of [refused, broken]) {
      await page.getByRole('alert').filter({ hasText: 'could not be drawn' }).waitFor();
      const times = () =>
        page.locator('pendulum-lab').evaluateAll((all) => all.map((l) => l.state.t));
      const before = await times();
      await frames(page, 10);
      const after = await times();
      assert.ok(after[0] === before[0] && after[1] > before[1]);
    }
    assert.match(await broken.evaluate('reported'), /could not be drawn \(TypeError/);

    await broken.evaluate(() => {
      delete lab.shadowRoot.querySelector('canvas').getContext('2d').arc;
      lab.play();
    });
    await broken.getByRole('alert').waitFor({ state: 'detached' });
  },
);

test(
  'the keyboard alone types the angles, plays, resets and exports, with its focus in sight',
  IN_CI,
  async () => {
    const page = await host('<pendulum-lab paused></pendulum-lab>');
    async function tabTo(control) {
      for (let tabs = 0; !(await control.evaluate((el) => el.matches(':focus'))); tabs++) {
        assert.ok(tabs < 80);
        await page.keyboard.press('Tab');
        const outline = await page.evaluate(() => {
          const focused = lab.shadowRoot.activeElement;
          return focused ? getComputedStyle(focused).outlineStyle : 'solid';
        });
        assert.equal(outline, 'solid');
      }
    }
    const press = async (name) => {
      await tabTo(page.getByRole('button', { name, exact: true }));
      await page.keyboard.press('Enter');
    };
    for (const key of ['a1', 'a2']) {
      await tabTo(page.locator(`[name=${key}]`));
      await page.keyboard.type('95\n');
    }
    await press('Export');
    const saved = page.waitForEvent('download');
    await press('Save CSV');
    assert.match(await readFile(await (await saved).path(), 'utf8'), /^# .*a1=95&a2=95/);
    await press('Play');
    await page.waitForFunction(() => lab.state.t > 0.2);
    await page.keyboard.press('Enter');
    await press('Reset');
    assert.deepEqual([await page.evaluate('lab.state.t'), (await linkOf(page)).a1], [0, '95']);
  },
);
