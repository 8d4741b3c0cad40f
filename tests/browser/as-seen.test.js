// What is shared or saved is what was on screen, and what is hidden stays hidden.

import assert from 'node:assert/strict';
import { copyFile, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { inRepo } from '../../tools/shell.js';
import { IN_CI } from '../support.js';
import {
  frames,
  host,
  newPage,
  open,
  press,
  reload,
  settled,
  sharedLink,
  type,
  wordsInPicture,
} from './harness.js';

const hideBox = (page, name) =>
  page.getByRole('group', { name: 'Hide a value' }).getByLabel(name, { exact: true });

test(
  'a typed hide=g leaves no g in the address, and no Modes to work it out from',
  IN_CI,
  async () => {
    const page = await open('embed.html?g=3.71&hide=g&paused=1');
    await page.waitForURL(/g=veil/);
    assert.equal(await page.getByRole('button', { name: 'Modes' }).count(), 0);
    await reload(page);
    await type(page, 'g', '3.7');
    await page.getByText('Right, to within').waitFor();

    const article = await open('?experiment=twin&g=3.71&hide=g&paused=1');
    await article.evaluate(() => document.getElementById('es').click());
    await article.waitForURL(/lang=es/);
    assert.doesNotMatch(page.url() + article.url(), /3\.71/);
  },
);

test('a paused figure is shared paused, whatever was ticked before', IN_CI, async () => {
  const page = await open('embed.html');
  await press(page, 'Share');
  await page.getByLabel('Start paused').check();
  await page.getByLabel('Start paused').uncheck();
  await press(page, 'Close');
  await press(page, 'Pause');
  await press(page, 'Share');
  await page.getByLabel('Play controls').uncheck();
  assert.match(await sharedLink(page), /paused=1&show=params.*runto=/);
});

test(
  'Share starts from the open instruments, and keeps the true pendulum and the plot',
  IN_CI,
  async () => {
    const page = await open('embed.html?paused=1&runto=1');
    await press(page, 'True motion');
    await page.getByLabel('Show the true pendulum').check();
    await press(page, 'Plots');
    await page.selectOption('[name=plot]', 'gap');
    await press(page, 'Share');
    await page.getByText('Hide a value or a part').click();
    assert.ok(await hideBox(page, 'The twin').isDisabled());
    await page.getByText('“Twin gap (log)” cannot be shown with “The twin” hidden').waitFor();

    const shared = await open(await sharedLink(page));
    assert.ok(await shared.getByLabel('Show the true pendulum').isChecked());
    assert.equal(await shared.inputValue('[name=plot]'), 'gap');

    await page.selectOption('#share-plot', 'energy');
    await hideBox(page, 'The twin').check();
    assert.doesNotMatch(await page.locator('#share-plot').innerText(), /gap|Parting/);
  },
);

test('Withhold Share leaves the focus where it was', async () => {
  const page = await open('embed.html?paused=1&lock=g');
  await press(page, 'Share');
  await page.getByRole('button', { name: 'Withhold Share' }).press('Enter');
  await frames(page);
  assert.match(await page.evaluate('lab.shadowRoot.activeElement.innerText'), /^Students get no/);
});

test('a frame that is aimed at a plot opens with all of the plot in sight', IN_CI, async () => {
  for (const [width, height] of [
    [320, 400],
    [390, 680],
    [640, 360],
    [900, 600],
  ]) {
    const page = await open('embed.html?open=plots&plot=energy&runto=1&paused=1', {
      viewport: { width, height },
    });
    await frames(page);
    const covered = await page.locator('.plot').evaluate((plot) => {
      const { left, top, bottom } = plot.getBoundingClientRect();
      const at = (y) => plot.getRootNode().elementFromPoint(left + 50, y);
      return [top + 2, bottom - 2].map((y) => at(y) !== plot);
    });
    assert.deepEqual(covered, [false, false], `${width} × ${height}`);
    await page.close();
  }
});

test(
  'Save PNG waits for the run to arrive, and its picture goes when the plot changes',
  IN_CI,
  async () => {
    const page = await open('embed.html?paused=1&dt=1e-5&open=time,plots&plot=gap');
    await page.evaluate(() => {
      HTMLCanvasElement.prototype.toBlob = () => (window.savedAt = lab.state.t);
    });
    for (const [name, time] of [
      ['Save picture', 8],
      ['Save PNG', 16],
    ]) {
      await page.getByRole('button', { name }).evaluate((button, time) => {
        window.savedAt = undefined;
        lab.runTo(time);
        button.click();
      }, time);
      assert.equal(await (await page.waitForFunction('window.savedAt')).jsonValue(), time);
    }
    for (const change of [() => type(page, 'runTo', '3'), () => type(page, 'fitTo', '2')]) {
      await type(page, 'fitFrom', '0');
      await press(page, 'Save PNG');
      await press(page, 'No download? Show it here');
      await page.locator('img').waitFor();
      await change();
      await page.locator('img').waitFor({ state: 'detached' });
    }
  },
);

test('a picture names a uniform bar’s inertia as a fraction, and keeps typed digits', async () => {
  const page = await open('embed.html?paused=1&i1=1/12&a1=120.00000001&a2=1rad');
  const printed = (await wordsInPicture(page)).join(' ').replaceAll('\u00a0', ' ');
  assert.match(printed, /a1 = 120.00000001°.*a2 ≈ 57.2958°.*i1 = 1\/12/);
});

test('offline.html, alone in a folder, has no dead link, and says which codes are examples', async (t) => {
  const folder = await mkdtemp(join(tmpdir(), 'pendulum-'));
  t.after(() => rm(folder, { recursive: true }));
  await copyFile(inRepo('dist/offline.html'), join(folder, 'lab.html'));
  const page = await newPage({ reducedMotion: 'reduce' });
  await page.goto(`${pathToFileURL(join(folder, 'lab.html'))}?experiment=twin`);
  await settled(page);
  await press(page.locator('#twin'), 'Share');
  const dead = await page.locator('a[href]').evaluateAll((links) =>
    links
      .filter(({ protocol }) => protocol === 'file:')
      .filter(
        ({ pathname, hash }) =>
          pathname !== location.pathname || (hash && !document.getElementById(hash.slice(1))),
      )
      .map(({ href }) => href),
  );
  assert.deepEqual(dead, []);
  for (const output of await page.locator('.output').all()) {
    const isExample = /example\.org/.test(await output.locator('textarea').inputValue());
    assert.equal(/Only an example/.test(await output.innerText()), isExample);
  }
  assert.equal(await page.getByText('Only an example').count(), 2);
});

test('a hidden integrator is chosen by its name, and is simply right or not', async () => {
  const page = await open('embed.html?integrator=semi&hide=integrator&paused=1');
  for (const [label, verdict] of [
    ['Euler', '✗ Not that one. Look again.'],
    ['Semi-implicit Euler', '✓ Right.'],
  ]) {
    await page.getByLabel('Integrator: your answer').selectOption({ label });
    assert.equal(await page.locator('.guess > p').innerText(), verdict);
  }
});

test('an offset that rounding loses is called lost, and a refusal names its key once', async () => {
  for (const experiment of ['single', 'twin']) {
    const page = await open(`embed.html?experiment=${experiment}&offset=1e-16&runto=1&paused=1`);
    await page.getByRole('alert').filter({ hasText: 'rounding lost it' }).waitFor();
    await page.getByText('More settings').click();
    await type(page, 'offset', '1e-12');
    await page.getByRole('alert').waitFor({ state: 'detached' });
    await type(page, 'offset', '5');
    assert.match(await page.getByRole('alert').innerText(), /offset accepts/);
  }
});

test('in forced colours, no two parts of the energy look alike', async () => {
  const page = await host('<pendulum-lab open="plots" plot="energy" paused></pendulum-lab>', {
    forcedColors: 'active',
  });
  const looks = await page
    .locator('.energy li i')
    .evaluateAll((keys) => keys.map((key) => getComputedStyle(key).background));
  assert.equal(new Set(looks).size, 4);
});

test('in the pair of figures on a phone, changed values are named clear of the stage', async () => {
  const page = await open('#parting', { viewport: { width: 390, height: 844 } });
  await page.locator('#parting .answer summary').click();
  await page.getByRole('link', { name: 'from 10°' }).click();
  const [stage, label] = await Promise.all(
    ['.stage', '.also-set'].map((part) => page.locator(`#twin ${part}`).boundingBox()),
  );
  assert.ok(label.y >= stage.y + stage.height - 1);
});

test('a step that friction has shortened is named, unless it could reveal a hidden value', async () => {
  const page = await open('embed.html?f2=0.5&m2=0.5&l2=0.05&c2=0.2&paused=1');
  assert.match(await page.locator('.step-note').innerText(), /shorter time step: [\d.]+e-\d.s/);
  await page.evaluate(() => lab.setAttribute('hide', 'f2'));
  assert.doesNotMatch(await page.locator('.step-note').innerText(), /\d/);
  await page.evaluate(() => lab.setAttribute('params', ''));
  assert.equal(await page.locator('.step-note').count(), 0);
});

test('with gravity near zero, a search for crossings blames gravity, and not a light arm', async () => {
  const page = await open('embed.html?g=1e-6&w1=-2&w2=-2&paused=1&open=plots&plot=crossings');
  assert.match(await page.getByRole('alert').innerText(), /gravity is too weak/);
  const stiff = 'PendulumLab.section({ l2: 0.01, b2: 10 }).catch(({ message }) => message)';
  assert.match(await page.evaluate(stiff), /an arm is so light/);
});
