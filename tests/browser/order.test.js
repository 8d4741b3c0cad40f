// Order inside chaos: the islands on the map, periodic orbits, and where chaos begins.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { IN_CI, SLOW } from '../support.js';
import {
  assertAccessible,
  assertNear,
  centreOf,
  host,
  idle,
  linkOf,
  open,
  press,
  reload,
  SMALL_PHONE,
  sharedLink,
  stateOf,
  type,
} from './harness.js';

const STILL = { ...SMALL_PHONE, reducedMotion: 'reduce' };
/** So short a wait that the map itself costs nothing. */
const QUICK_MAP = 'embed.html?experiment=map&colour=parting&until=0.2&paused=1';
const sees = (page, text) => page.getByText(text).waitFor();
const pressedIsland = (page) => page.locator('.islands [aria-pressed=true]').innerText();
const pictureOn = (page) => page.locator('[part=stage]').evaluate((canvas) => canvas.toDataURL());

test('the gallery sets an orbit, which is undone, kept and shared', IN_CI, async () => {
  const page = await open('embed.html?experiment=orbit&paused=1', STILL);
  await sees(page, /^Stable, with period 8\.120.s$/);
  await assertAccessible(page);
  await press(page, 'Try equal bars');
  await sees(page, /2swap/);
  await press(page, 'Moth');
  await sees(page, /period 7\.727/);
  await page.evaluate(() => lab.pause());

  await reload(page);
  await sees(page, /period 7\.727/);
  await press(page, 'Share');
  const shared = await open(await sharedLink(page), STILL);
  await sees(shared, /period 7\.727/);
  assert.equal((await pressedIsland(shared)).trim(), 'Moth');

  await page.keyboard.press('Escape');
  for (const period of [/6\.818/, /8\.120/]) {
    await press(page, 'Undo');
    await sees(page, period);
  }
});

test('an orbit’s picture repeats after one period', async () => {
  const page = await host('<pendulum-lab experiment="orbit" paused></pendulum-lab>', SMALL_PHONE);
  await page.evaluate(() => lab.runTo(0.25));
  const first = await pictureOn(page);
  await page.evaluate(() => lab.runTo(0.5));
  assert.ok((await pictureOn(page)) !== first);
  await page.evaluate(() => lab.runTo(0.25 + lab.figure.run.simulation.period));
  assert.ok((await pictureOn(page)) === first);
});

test('a tap nudges it: a stable mode survives, and an unstable one does not', IN_CI, async () => {
  const page = await open('embed.html?experiment=orbit&paused=1&lang=es', SMALL_PHONE);
  await press(page, 'Modo rápido');
  await sees(page, /cambia con energía 0\.432/);
  const { x, y } = await centreOf(page, 'stage');
  await page.touchscreen.tap(x, y);
  await page.waitForFunction(() => lab.link.includes('nudge=0.01'));
  await page.evaluate(() => lab.runTo(40));
  await sees(page, /hasta ahora se ha alejado 0\.\d+°/);

  await type(page, 'energy', '0.6');
  await sees(page, /^Inestable, de periodo 2\.084/);
  await page.evaluate(() => lab.runTo(40));
  await sees(page, /ha dejado la órbita/);
  await type(page, 'energy', '2');
  await sees(page, /solo se ha podido seguir hasta/);
});

test('with no orbit it says why, and a hidden value hides the period', async () => {
  const page = await host('<pendulum-lab experiment="orbit" params="g=0"></pendulum-lab>');
  assert.match(await page.locator('.scene').getByRole('alert').innerText(), /Without gravity/);
  assert.equal((await stateOf(page)).t, 0);
  assert.ok(await page.getByRole('button', { name: 'Nudge it' }).isDisabled());

  await page.evaluate(() => {
    lab.pause();
    lab.setAttribute('params', 'g=3.71');
    lab.setAttribute('hide', 'g');
  });
  await sees(page, /^Stable$/);
  assert.doesNotMatch(await page.locator('figure').innerText(), /13\.\d|Trace|point masses/);
});

test('a tap beside a ring leads to its orbit, then to a twin, and back', IN_CI, async () => {
  const page = await open(QUICK_MAP, SMALL_PHONE);
  await press(page, 'Butterfly');
  const { a1, a2, span } = await linkOf(page);
  assertNear(Math.hypot(a1 - 156.8747, a2 - 53.0966), 0, span / 1000);
  await press(page, 'Whole map');
  await page.evaluate(() => lab.figure.change({ pick: '-150:-60' }));
  await sees(page, /stable orbit lies nearby, with period 7\.68/);
  assert.equal((await pressedIsland(page)).trim(), 'Butterfly');
  await assertAccessible(page);

  await press(page, 'Show the orbit');
  await sees(page, /^Stable, with period 7\.682/);
  await press(page, 'Give it a twin');
  await page.evaluate(() => lab.runTo(100 * 7.68205));
  const { theta1, partedAt } = await stateOf(page);
  assertNear((theta1 * 180) / Math.PI, -156.8747, 0.01);
  assert.equal(partedAt, null);
  await press(page, 'Back to the orbit');
  await press(page, 'Back to the map');
  assert.equal((await linkOf(page)).pick, '-150:-60');
});

test('the twin parts when the map said, and the colouring brings its own wait', IN_CI, async () => {
  const page = await open('embed.html?experiment=map&pick=170:100&offset=0.001&span=1', STILL);
  await press(page, 'Parting and islands');
  assert.equal((await linkOf(page)).until, '40');
  const [, time] = (await page.getByText(/the twins part at/).innerText()).match(/at ([\d.]+)/);
  await press(page, 'Give it a twin');
  await page.evaluate(() => lab.runTo(20));
  assertNear((await stateOf(page)).partedAt, Number(time), 0.02);
});

test(
  'another pendulum’s islands are searched for, and the search can be cancelled',
  SLOW,
  async () => {
    const page = await open('embed.html?experiment=orbit&mode=slow&m2=2&paused=1');
    await press(page.locator('.side'), 'Cancel');
    await press(page, 'Look for the islands');
    await page.getByRole('button', { name: 'Island 1', exact: true }).click({ timeout: 120_000 });
    await sees(page, /^Stable, with period/);
    assert.equal((await pressedIsland(page)).trim(), 'Island 1');
  },
);

test('a tap or the keys choose a start, which opens in twin or as a section', IN_CI, async () => {
  const page = await open('embed.html?experiment=onset&count=4&until=300&paused=1', SMALL_PHONE);
  await idle(page);
  await sees(page, /Equal angles: first chaos at 1\.20\. The fast mode turns unstable at 0\.43/);
  await assertAccessible(page);
  const { x, y, width, height } = await page.locator('[part=stage]').boundingBox();
  await page.touchscreen.tap(x + width - 50, y + height - 100);
  await sees(page, /^Equal angles, at energy 1\.60 .*: chaotic, λ/);
  for (const key of ['ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft'])
    await page.locator('[part=stage]').press(key);
  await sees(page, /^Equal angles, at energy 0\.40 .*: regular, λ/);

  await press(page, 'Give it a twin');
  const { a1, a2 } = await linkOf(page);
  assert.equal(a1, a2);
  assertNear(1 - Math.cos((a1 * Math.PI) / 180), 0.4, 1e-9);
  await press(page, 'Back to the chart');
  await press(page, 'See the section');
  const { experiment, energy } = await linkOf(page);
  assert.deepEqual([experiment, energy], ['section', '0.4']);
});

test(
  'a slow picture can be cancelled and continued, and one past the limit says so',
  IN_CI,
  async () => {
    const page = await open('embed.html?experiment=onset&count=1000&paused=1');
    await press(page, 'Cancel');
    await idle(page);
    const revision = () => page.evaluate(() => lab.figure.run.simulation.background().revision);
    const stopped = await revision();
    await page.locator('[part=stage]').press('ArrowRight');
    await page.waitForTimeout(300);
    assert.equal(await revision(), stopped);
    await press(page, 'Continue');
    await page.locator('progress').waitFor();

    await page.evaluate(() => lab.setAttribute('params', 'l1=0.01&l2=0.01&c2=0.001&until=1e5'));
    await sees(page, /steps.*limit/);
  },
);

test('a mode that never turns unstable is said to be stable', IN_CI, async () => {
  const page = await open('embed.html?experiment=onset&m2=2&count=2&until=10&paused=1');
  await sees(page, /unstable at 0\.46\. The slow mode is stable as far as it could be followed/);
});

test('friction in a link is not left out silently', IN_CI, async () => {
  const page = await open('embed.html?experiment=orbit&damping=0.1&b1=0&paused=1');
  await sees(page, 'no parameter “damping”, so it cannot show that friction.');
  assert.equal(await page.getByText('“b1”').count(), 0);
});
