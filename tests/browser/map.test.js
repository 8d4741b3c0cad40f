// The cloud and the map, as a reader handles them.

import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { IN_CI } from '../support.js';
import {
  assertNear,
  centreOf,
  fingersOn,
  frames,
  host,
  idle,
  linkOf,
  PHONE,
  press,
  stateOf,
} from './harness.js';

const LONG_PAGE = '<div style="height:3000px"></div>';
const mapWith = (attributes = '') =>
  `<pendulum-lab experiment="map" params="until=3" ${attributes}></pendulum-lab>${LONG_PAGE}`;

async function viewOf(page) {
  const { a1, a2, span } = await linkOf(page);
  return [a1, a2, span].map(Number);
}

/** How many cells of a 24 × 24 grid over the stage have a strongly coloured pixel. */
const colouredCells = (page) =>
  page.locator('[part=stage]').evaluate((canvas) => {
    const { width, height } = canvas;
    const { data } = canvas.getContext('2d').getImageData(0, 0, width, height);
    const cells = new Set();
    for (let i = 0; i < width * height; i++) {
      const [r, g, b, alpha] = data.subarray(4 * i, 4 * i + 4);
      if (alpha < 250 || Math.max(r, g, b) - Math.min(r, g, b) < 80) continue;
      cells.add(
        `${Math.floor((24 * (i % width)) / width)} ${Math.floor((24 * i) / width / height)}`,
      );
    }
    return cells.size;
  });

test('the cloud moves as one, fans out, fills the plane, and can be grabbed', IN_CI, async () => {
  const page = await host('<pendulum-lab experiment="cloud" paused></pendulum-lab>');
  const cells = [];
  for (const time of [4, 11.5, 25]) {
    await page.evaluate((time) => lab.runTo(time), time);
    cells.push(await colouredCells(page));
  }
  assert.ok(cells[0] < 25 && cells[1] > cells[0] && cells[2] > 150, String(cells));

  const bob = await centreOf(page, 'bob2');
  await page.mouse.move(bob.x, bob.y);
  await page.mouse.down();
  await page.mouse.move(bob.x + 30, bob.y - 40, { steps: 4 });
  await page.mouse.up();
  assert.equal((await stateOf(page)).t, 0);
  assert.notEqual((await linkOf(page)).a2, '-20');

  await page.fill('[name=count]', '200.001');
  await page.press('[name=count]', 'Enter');
  await page.getByText(/Pendulums \(count\) accepts a whole number from 1 to 200000/).waitFor();
});

test('the map is coarse at once, shows its progress, and follows a slider', IN_CI, async () => {
  const page = await host('<pendulum-lab experiment="map" params="until=200"></pendulum-lab>');
  await page.waitForFunction(() => lab.shadowRoot.querySelector('progress')?.value > 0);
  assert.ok((await colouredCells(page)) > 150);

  await page.evaluate(() => lab.setAttribute('params', 'until=3'));
  await idle(page);
  const before = await colouredCells(page);
  await page.getByRole('slider', { name: 'Gravity' }).fill('1');
  await idle(page);
  assert.ok((await colouredCells(page)) < 0.8 * before, 'in weak gravity, fewer flip in time');
});

test('buttons, keys, a drag and Ctrl + wheel move the view, and a plain wheel scrolls the page', async () => {
  const page = await host(mapWith());
  await page.getByRole('button', { name: 'Zoom in' }).click();
  await page.getByRole('button', { name: 'Right' }).click();
  assert.deepEqual(await viewOf(page), [45, 0, 180]);
  for (const key of ['+', 'ArrowUp']) await page.locator('[part=stage]').press(key);
  assert.deepEqual(await viewOf(page), [45, 22.5, 90]);

  const { x, y } = await centreOf(page, 'stage');
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 100, y, { steps: 3 });
  await page.mouse.up();
  const [a1, a2] = await viewOf(page);
  assert.ok(a1 < 30 && a2 === 22.5 && (await linkOf(page)).pick === '');

  await page.keyboard.down('Control');
  await page.mouse.wheel(0, -200);
  await page.keyboard.up('Control');
  await frames(page);
  assert.deepEqual([(await viewOf(page))[2], await page.evaluate('scrollY')], [45, 0]);
  await page.mouse.wheel(0, 100);
  await page.waitForFunction('scrollY > 0');
  assert.equal((await viewOf(page))[2], 45);
});

test('two fingers zoom, and one that goes up scrolls the page', async () => {
  const page = await host(mapWith(), PHONE);
  const { send, slide, liftStill } = await fingersOn(page);
  const { x, y } = await centreOf(page, 'stage');
  const apart = (by) => [-by, by].map((dy) => ({ x, y: y - 30 + dy }));
  await send('touchStart', ...apart(25));
  for (const by of [30, 45, 60, 80, 100]) await send('touchMove', ...apart(by));
  await liftStill();
  const view = await viewOf(page);
  assertNear(view[2], 90, 1);
  assert.equal(await page.evaluate('scrollY'), 0);

  await slide({ x, y: y + 40 }, { x, y: y - 100 });
  await liftStill();
  assert.ok((await page.evaluate('scrollY')) > 50);
  assert.deepEqual([await viewOf(page), (await linkOf(page)).pick], [view, '']);
});

test(
  'a tap sets a pendulum going from there, and hands it to the twin and back',
  IN_CI,
  async () => {
    const page = await host(
      '<pendulum-lab experiment="map" params="l2=1&a1=-107&a2=116&span=1e-9&until=3"></pendulum-lab>',
      PHONE,
    );
    const { x, y } = await centreOf(page, 'stage');
    await page.touchscreen.tap(x, y - 40);
    await page.getByText(/it flips at 1\.36.s/).waitFor();
    await page.waitForFunction(() => lab.state.t > 0.1);
    const map = await linkOf(page);
    const [a1, a2] = map.pick.split(':');
    assertNear(Number(a1), -107, 5e-10);

    await page.getByRole('button', { name: 'Give it a twin' }).tap();
    const twin = await linkOf(page);
    assert.deepEqual([twin.experiment, twin.a1, twin.a2, twin.l2], ['twin', a1, a2, '1']);
    await page.getByRole('button', { name: 'Back to the map' }).tap();
    assert.deepEqual(await linkOf(page), map);
  },
);

test('a late start from a close view flips in the twin when the map said', async () => {
  const start = 'a1=114.5713524984&a2=107.3036643451';
  const page = await host(
    `<pendulum-lab experiment="map" params="${start}&span=1e-9" paused></pendulum-lab>`,
  );
  await page.locator('[part=stage]').press('Enter');
  const said = await page.getByText(/it flips at/).textContent();
  const time = Number(/at ([\d.]+).s\.$/.exec(said)[1]);
  await page.getByRole('button', { name: 'Give it a twin' }).click();
  const over = async (time) => {
    await page.evaluate((time) => lab.runTo(time), time);
    const { theta1, theta2 } = await stateOf(page);
    return Math.max(Math.abs(theta1), Math.abs(theta2)) > Math.PI;
  };
  assert.deepEqual(
    [time > 15, await over(time - 0.01), await over(time + 0.01)],
    [true, false, true],
  );
});

test('a twin starts at zero, whatever the map’s runto', async () => {
  const page = await host(
    '<pendulum-lab experiment="map" params="until=3&pick=100:100" runto="500" paused></pendulum-lab>',
  );
  const map = await linkOf(page);
  await press(page, 'Give it a twin');
  await page.waitForFunction(() => lab.state.t > 0);
  await idle(page);
  assert.ok((await stateOf(page)).t < 100);
  assert.equal((await linkOf(page)).runto, undefined);

  await press(page, 'Back to the map');
  assert.deepEqual([map.runto, (await linkOf(page)).runto], ['500', '500']);
});

test('a value that the map hides stays hidden in its twin, which has its own panels', async () => {
  const page = await host(
    '<pendulum-lab experiment="map" params="g=3.71&until=3&pick=100:100" hide="g" show="params"></pendulum-lab>',
  );
  const map = await linkOf(page);
  await press(page, 'Give it a twin');
  const twin = await linkOf(page);
  assert.deepEqual(
    [twin.g, twin.hide, twin.show],
    [map.g, 'g,modes', 'transport,params,readouts,plots,lyapunov,horizon,arrows'],
  );
  await page.getByRole('button', { name: 'Plots' }).waitFor();
  assert.equal(await page.getByRole('button', { name: 'Modes' }).count(), 0);
  assert.doesNotMatch(await page.evaluate('lab.outerHTML + lab.shadowRoot.textContent'), /3\.71/);

  await press(page, 'Back to the map');
  assert.deepEqual(await linkOf(page), map);
});

test('a map with no start picked has no CSV, and says so', async () => {
  const page = await host(mapWith());
  const refusal = await page.evaluate('lab.csv({ until: 1 }).catch((e) => [e.key, e.message])');
  assert.equal(refusal[0], 'pick');
  assert.match(refusal[1], /No start has been picked/);
});

test('on a narrow screen, no hint covers the map’s buttons', IN_CI, async () => {
  for (const [lang, width] of [
    ['en', 390],
    ['es', 390],
    ['es', 320],
  ]) {
    const page = await host(mapWith(`lang="${lang}"`), {
      ...PHONE,
      viewport: { width, height: 844 },
    });
    await page.keyboard.press('Tab');
    await page.locator('[part=stage]').focus();
    const [moves, hint] = await Promise.all(
      ['.moves', '.for-keys'].map((selector) => page.locator(selector).boundingBox()),
    );
    assert.ok(hint.y >= moves.y + moves.height, `${lang} at ${width} px`);
  }
});

test('a saved map is the true one, even if the figure has only its preview', IN_CI, async () => {
  const page = await host('<pendulum-lab experiment="map" params="until=0.5"></pendulum-lab>');
  await press(page, 'Export');
  await page.evaluate(() => {
    const { drawImage } = CanvasRenderingContext2D.prototype;
    window.drawn = [];
    CanvasRenderingContext2D.prototype.drawImage = function (image, ...place) {
      if (this.canvas.width > 1000) drawn.push(image.width);
      drawImage.call(this, image, ...place);
    };
    lab.setAttribute('params', 'until=0.6');
  });
  await Promise.all([page.waitForEvent('download'), press(page, 'Save PNG')]);
  assert.deepEqual(await page.evaluate('drawn'), [896]);
});

test('a locked view does not move, and the map saves as a PNG', IN_CI, async () => {
  const page = await host(mapWith('lock="span"'));
  assert.ok(await page.getByRole('button', { name: 'Zoom in' }).isDisabled());
  await page.locator('[part=stage]').press('+');
  assert.deepEqual(await viewOf(page), [0, 0, 360]);

  await page.getByRole('button', { name: 'Export' }).click();
  const saved = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save PNG' }).click();
  const file = await readFile(await (await saved).path());
  assert.ok(file.subarray(1, 4).toString() === 'PNG' && file.length > 50_000);
});
