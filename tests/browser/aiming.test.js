// A figure that a teacher has aimed at one lesson.

import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { IN_CI } from '../support.js';
import {
  assertAccessible,
  assertNear,
  frames,
  host,
  linkOf,
  open,
  press,
  sharedLink,
  stateOf,
  type,
  wordsInPicture,
} from './harness.js';

/** Every text and attribute in the figure, whether or not it is in sight. */
const everythingIn = (page) =>
  page.evaluate(() => {
    const fields = [...lab.shadowRoot.querySelectorAll('input, textarea')].map(
      ({ value }) => value,
    );
    const markup = lab.shadowRoot.innerHTML.replace(/ (d|style)="[^"]*"/g, '');
    return [markup, ...fields, lab.link].join();
  });

test('runto opens at that time with the run’s own bits, and then plays unless paused', async () => {
  const page = await host(`<pendulum-lab runto="3" params="a1=90" paused></pendulum-lab>`);
  const { theta1 } = await page.evaluate(
    'PendulumLab.simulate({ a1: 90 }, { until: 3, every: 3 })',
  );
  const opened = await stateOf(page);
  assert.deepEqual([opened.t, opened.theta1], [3, theta1[1]]);
  assert.equal((await linkOf(page)).runto, '3');

  await type(page, 'a2', '5');
  assert.deepEqual([(await stateOf(page)).t, (await linkOf(page)).runto], [0, undefined]);
  await press(page, 'Original settings');
  await page.waitForFunction('lab.state.t === 3');
  await press(page, 'Reset');
  await frames(page);
  assert.equal((await stateOf(page)).t, 0);

  await page.evaluate(() => lab.setAttribute('runto', '7'));
  await page.evaluate('lab.play()');
  await page.waitForFunction('lab.state.t > 7.05');

  await page.evaluate(() => {
    lab.setAttribute('params', 'dt=1e-6');
    lab.setAttribute('runto', '100000');
  });
  await page
    .getByRole('alert')
    .filter({ hasText: /runto.*limit/ })
    .waitFor();
});

test('a paused cloud is shared as it looks', async () => {
  const page = await open('embed.html?experiment=cloud&count=1000');
  await page.evaluate('lab.runTo(2.5)');
  await press(page, 'Share');
  const link = await sharedLink(page);
  await page.getByLabel('Open at 2.50 s').uncheck();
  assert.doesNotMatch(await sharedLink(page), /runto/);
  assert.deepEqual(await stateOf(await open(link)), await stateOf(page));
});

test('a shared frame is titled by what is left in it', async () => {
  const page = await open('embed.html?experiment=twin&paused=1');
  await press(page, 'Share');
  const title = async () => (await page.inputValue('#share-iframe')).match(/title="(.*?)"/)[1];
  assert.equal(await title(), 'Twin pendulums');
  await page.getByText('Hide a value or a part').click();
  await page
    .getByRole('group', { name: 'Hide a value' })
    .getByLabel('The twin', { exact: true })
    .check();
  assert.equal(await title(), 'Double pendulum');
});

test('a slide opens on the energy plot, whose bar shares the energy out', async () => {
  const page = await open(
    'embed.html?open=plots&plot=energy&hide=twin,caption,overlay&damping=0.1&runto=10&paused=1',
  );
  assert.match(await page.locator('.plot').getAttribute('aria-label'), /^Energy/);
  assert.doesNotMatch(await page.locator('[part=figure]').innerText(), /twin|gap|parted|joints/i);
  assert.equal(await page.getByRole('button', { name: 'Performance' }).count(), 0);

  // From the state alone. Hanging at rest it has −27.44 J, and it started with 2.433 J.
  const { omega1, theta1, theta2, energy } = await stateOf(page);
  const height = 27.44 - 19.6 * Math.cos(theta1) - 7.84 * Math.cos(theta2);
  const upper = omega1 ** 2 / 2;
  const joules = [upper, energy + 27.44 - height - upper, height, 2.433 - energy];
  const widths = await page
    .locator('.energy div > i')
    .evaluateAll((all) => all.map(({ style }) => Number.parseFloat(style.width)));
  for (const [i, part] of joules.entries()) assertNear(widths[i], (100 * part) / 29.873, 0.01);
});

test('a mystery gravity is shared, leaks nowhere, and is checked', IN_CI, async () => {
  const teacher = await open('embed.html?paused=1');
  await press(teacher, 'Mars');
  await press(teacher, 'Share');
  await teacher.getByText('Hide a value or a part').click();
  await teacher.getByRole('group', { name: 'Hide a value' }).getByLabel('Gravity').check();
  await teacher.getByText('veiled, not secret').waitFor();
  const withShare = await sharedLink(teacher);
  await assertAccessible(teacher);
  await press(teacher, 'Withhold Share');
  assert.match(await sharedLink(teacher), /g=veil[a-z]+&.*,export&hide=g,modes$/);

  const page = await open(`${withShare}&open=plots&plot=energy&runto=1`);
  await page.getByText('More settings').click();
  await press(page, 'Share');
  assert.ok(
    await page
      .getByRole('group', { name: 'Hide a value' })
      .first()
      .getByLabel('Gravity')
      .isDisabled(),
  );
  assert.doesNotMatch(await everythingIn(page), /3[.,]71|Mars|\(J\)|>Modes<\/b/);
  await page.keyboard.press('Escape');
  assert.doesNotMatch(await page.evaluate('lab.csv()'), /g=3|energy_J/);

  const printed = (await wordsInPicture(page)).join('');
  assert.match(printed, /l2\s=\s0.8\sm/);
  assert.doesNotMatch(printed, /3\.71/);
  await assertAccessible(page);
});

test('an answer is right to within 2%, however it is typed, and outlasts a reload', async () => {
  const page = await open('embed.html?experiment=single&g=3.71&hide=g&show=transport');
  const verdict = () => page.locator('.guess > p').innerText();
  for (const [text, said] of [
    ['3.63', /Not within/],
    ['3,7842 m/s2', /Right/],
    ['3.79', /Not within/],
    ['3.64', /Right/],
  ]) {
    await type(page, 'g', text);
    assert.match(await verdict(), said, text);
  }
  await type(page, 'g', 'red');
  assert.doesNotMatch(await page.getByRole('alert').innerText(), /3\.71/);
  await page.keyboard.press('Escape');
  await page.reload();
  await page.getByText('Right, to within').waitFor();
});

test('the single pendulum has its own state, and can be grabbed', async () => {
  const page = await open('embed.html?experiment=single&paused=1');
  assert.deepEqual(Object.keys(await stateOf(page)), ['t', 'theta1', 'omega1', 'gap', 'partedAt']);
  const [bob, stage] = await Promise.all(
    ['bob1', 'stage'].map((part) => page.locator(`[part=${part}]`).boundingBox()),
  );
  await page.mouse.move(bob.x + 24, bob.y + 24);
  await page.mouse.down();
  await page.mouse.move(stage.x + stage.width / 2 - 150, stage.y + stage.height / 2, { steps: 4 });
  await page.waitForTimeout(200);
  await page.mouse.up();
  assertNear(Number((await linkOf(page)).a1), -90, 1);
  const csv = await page.evaluate('lab.csv({ until: 1, every: 1 })');
  assert.equal(csv.split('\n')[1], 't_s,theta1_rad,omega1_rad_s,gap_rad');
});

test('a slider reaches bench sizes, and a nudge stays near a typed value', async () => {
  const page = await open('embed.html?paused=1');
  const rod = page.getByRole('slider', { name: 'Upper rod' });
  await rod.press('Home');
  assert.equal((await linkOf(page)).l1, '0.05');
  for (const [typed, key, nudged] of [
    ['13.7 cm', 'ArrowLeft', '0.13'],
    ['4', 'ArrowLeft', '3.99'],
    ['0.02', 'ArrowRight', '0.03'],
  ]) {
    await type(page, 'l1', typed);
    await rod.press(key);
    assert.equal((await linkOf(page)).l1, nudged);
  }
});

test('every stage saves a picture for a slide, even on a phone', IN_CI, async () => {
  for (const experiment of ['classic', 'single', 'twin', 'cloud', 'section', 'map&until=3']) {
    const page = await open(`embed.html?experiment=${experiment}&runto=1&paused=1`, {
      viewport: { width: 390, height: 664 },
    });
    const before = await page.locator('[part=stage]').evaluate((canvas) => canvas.width);
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      press(page, 'Save picture'),
    ]);
    const png = await readFile(await download.path());
    assert.ok(png.readUInt32BE(16) === 1440 && png.length > 40_000, experiment);
    assert.equal(await page.locator('[part=stage]').evaluate((canvas) => canvas.width), before);
    await page.close();
  }
});
