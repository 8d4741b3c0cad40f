// Every press is answered, in sight, and no number comes from a setting that is out of sight.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { inRepo } from '../../tools/shell.js';
import { IN_CI } from '../support.js';
import { frames, host, idle, linkOf, open, press, SMALL_PHONE, stateOf, type } from './harness.js';

const SCREENS = [SMALL_PHONE, { viewport: { width: 1366, height: 768 } }];

/** Wholly on screen, and not under the stage or anything else. */
async function assertInSight(locator) {
  await locator.waitFor();
  await frames(locator.page(), 3);
  const hidden = await locator.evaluate((element) => {
    const { top, bottom, left } = element.getBoundingClientRect();
    const hit = (y) => element.getRootNode().elementFromPoint(left + 5, y);
    return [top + 3, Math.min(bottom - 3, top + 100)].some((y) => !element.contains(hit(y)));
  });
  assert.ok(!hidden, await locator.evaluate((element) => element.outerHTML.slice(0, 120)));
}

const focusOf = (page) => page.evaluate(() => lab.shadowRoot.activeElement?.matches(':enabled'));

test(
  'nothing runs or is saved while a field is refused, and the refusal comes into sight',
  IN_CI,
  async () => {
    for (const screen of SCREENS) {
      const page = await open('embed.html?paused=1', screen);
      page.on('download', () => assert.fail('saved'));
      for (const name of ['Time', 'Plots', 'Export']) await press(page, name);
      await page.getByText('More settings').click();
      await page.fill('[name=offset]', '1e5');
      for (const name of ['Go', 'Save PNG', 'Save CSV', 'Play']) {
        await page.getByRole('button', { name, exact: true }).last().click();
        await assertInSight(page.getByRole('alert'));
        assert.equal((await stateOf(page)).t, 0);
      }

      // The notice goes as the press begins, and would take the button with it.
      await page.fill('[name=offset]', '1e-5');
      await page.getByRole('button', { name: 'Go', exact: true }).click({ delay: 80 });
      await assertInSight(page.getByText(/They parted after \d/));
      assert.deepEqual([(await stateOf(page)).t, (await linkOf(page)).offset], [10, '1e-5']);
    }
  },
);

test(
  'a throw’s velocities, and whatever else is folded away, are named on the stage',
  IN_CI,
  async () => {
    const page = await open('embed.html?paused=1&damping=0.1&integrator=euler', SMALL_PHONE);
    await page.evaluate(() => lab.runTo(1));
    await press(page, 'Time');
    await press(page, 'Reverse the velocities');
    await assertInSight(page.getByText(/in reverse, it is/));
    for (const key of ['a1', 'a2']) await type(page, key, '70');
    assert.match(
      await page.locator('.also-set p').textContent(),
      /ω₁.=.−?\d.*ω₂.=.*Damping.=.0\.1.*Euler/,
    );
    await press(page, 'From rest');
    const { w1, w2, a1 } = await linkOf(page);
    assert.deepEqual([w1, w2, a1], ['0', '0', '70']);

    const mystery = await host('<pendulum-lab params="g=3.7" show="transport"></pendulum-lab>');
    assert.doesNotMatch(await mystery.locator('figure').innerText(), /3\.7/);
  },
);

test('a saved picture is finished, is of the plot in view, and has a name of its own', async () => {
  const page = await open('embed.html?paused=1', SMALL_PHONE);
  await press(page, 'Plots');
  await page.selectOption('[name=plot]', 'crossings');
  const save = async () => {
    const download = page.waitForEvent('download');
    // As on an iPhone, the field keeps the focus.
    await page.getByRole('button', { name: 'Save PNG' }).dispatchEvent('click');
    const name = (await download).suggestedFilename();
    await assertInSight(page.getByText(name));
    await press(page, 'No download? Show it here');
    await assertInSight(page.locator('.instrument img'));
    return [name, await page.locator('.instrument img').getAttribute('src')];
  };
  await page.fill('[name=a1]', '60');
  const hasty = await save();
  await idle(page);
  const patient = await save();
  assert.equal((await linkOf(page)).a1, '60');
  assert.ok(hasty[1] === patient[1] && hasty[0] !== patient[0]);
  await page.selectOption('[name=plot]', 'energy');
  assert.equal(await page.locator('.instrument :is(img, .saved)').count(), 0);
});

test('a double press saves the CSV, and a refusal there is in plain words', async () => {
  const page = await open('embed.html?paused=1&lang=es', SMALL_PHONE);
  await press(page, 'Exportar');
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Guardar CSV' }).dblclick();
  await download;
  await type(page, 'until', '9000');
  await press(page, 'Guardar CSV');
  await assertInSight(page.getByRole('alert'));
  assert.doesNotMatch(await page.getByRole('alert').innerText(), /until|every/);
});

test('the focus stays in the figure when a press disables or removes its button', async () => {
  const page = await host('<pendulum-lab paused params="w1=1"></pendulum-lab>');
  await page.evaluate(() => lab.runTo(1));
  await press(page, 'Time');
  for (const name of [
    'Reverse the velocities',
    'Pause',
    'Original settings',
    'From rest',
    'Undo',
  ]) {
    await page.getByRole('button', { name, exact: true }).press('Enter');
    await frames(page, 3);
    assert.ok(await focusOf(page), name);
  }
});

test('a tap beside a peak reads the peak', async () => {
  const page = await open('embed.html?paused=1&l2=1&g=9.81&a1=2&a2=2.828', SMALL_PHONE);
  await page.evaluate(() => lab.runTo(27));
  await press(page, 'Plots');
  const { width } = await page.locator('.plot').boundingBox();
  for (const beside of [-5, -3, 3, 5]) {
    await page.locator('.plot').tap({ position: { x: 30 + 0.949 * (width - 38) + beside, y: 58 } });
    assert.match(await page.locator('.cursor output').innerText(), /^t.=.26\.2[0-2].s · θ₁/);
    await assertInSight(page.locator('.cursor output'));
  }
});

test(
  'the error table raises no warning about its own settings, and fits a phone',
  IN_CI,
  async () => {
    for (const start of ['', '&l2=1&g=9.81&a1=60&a2=60']) {
      const page = await open(`embed.html?paused=1&lang=es${start}`, SMALL_PHONE);
      await press(page, 'Gráficas');
      await page.selectOption('[name=plot]', 'convergence');
      assert.match(
        await page.locator('.wide tr').first().innerText(),
        /^paso \(ms\)\s2\s1\s0.5\s0.25\spendiente$/,
      );
      assert.ok(await page.locator('.wide').evaluate((box) => box.scrollWidth <= box.clientWidth));
      assert.equal(await page.getByText(/Un error cercano/).count(), 0);
      await type(page, 'errorAt', '15');
      if (!start) await page.getByText(/Un error cercano a 1 rad/).waitFor();
    }
  },
);

test('Find out shows its figure, and a paused sketch does not promise to fall', IN_CI, async () => {
  for (const screen of SCREENS) {
    const page = await open('', { ...screen, reducedMotion: 'reduce' });
    assert.match(await page.locator('#classic .hint').innerText(), /ress Play to let it fall/);
    for (const prediction of await page.locator('.predict').all()) {
      await prediction.locator('input').first().check();
      await prediction.getByRole('button').click();
      const id = await prediction.getByRole('button').getAttribute('data-figure');
      await assertInSight(page.locator(`#${id} [part=stage]`));
    }
    await page.close();
  }
});

test('the hint for keys takes the place of the whole hint for the mouse', async () => {
  const page = await host('<pendulum-lab experiment="map" lang="es"></pendulum-lab>', {
    viewport: SMALL_PHONE.viewport,
  });
  assert.match(await page.locator('.hint').innerText(), /^Haz clic/);
  await page.getByRole('application').press('ArrowLeft');
  assert.match(await page.locator('.hint').innerText(), /^\s*Flechas[^\n]*$/);
});

test('Share keeps the theme, and warns of a link to a file', async () => {
  const page = await open('embed.html?theme=dark');
  await press(page, 'Share');
  assert.match(await page.getByLabel('Link', { exact: true }).inputValue(), /theme=dark/);
  await page.goto(`${pathToFileURL(inRepo('dist/offline.html'))}`);
  await press(page.locator('#classic'), 'Share');
  await page.getByText('Other devices cannot open this').waitFor();
});

test('a double tap removes one row, and a fit past the parting says so', IN_CI, async () => {
  const page = await open('embed.html?paused=1&integrator=taylor', SMALL_PHONE);
  await press(page, 'Plots');
  await page.selectOption('[name=plot]', 'partings');
  for (const offset of ['1e-3', '1e-5', '1e-7', '1e-9']) {
    await type(page, 'trial', offset);
    await page.getByText(/They part at/).waitFor();
  }
  await page.locator('.wraps').scrollIntoViewIfNeeded();
  await page.getByRole('button', { name: /Remove 1.0×10⁻⁵/ }).dblclick({ delay: 30 });
  assert.equal(await page.getByRole('button', { name: /Remove/ }).count(), 3);

  await page.selectOption('[name=plot]', 'gap');
  await type(page, 'fitFrom', '0');
  for (const [to, warned] of [
    ['12', false],
    ['60', true],
  ]) {
    await type(page, 'fitTo', to);
    assert.equal(/levels off/.test(await page.getByText(/slope of λ/).innerText()), warned);
  }
});
