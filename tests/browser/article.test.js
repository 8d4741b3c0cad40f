import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { inRepo } from '../../tools/shell.js';
import { IN_CI } from '../support.js';
import { FIGURES, open, PHONE, SMALL_PHONE, stateOf } from './harness.js';

const headings = (page) => page.locator('h1, h2').allInnerTexts();

test('the language switch translates everything and keeps the run going', async () => {
  const page = await open('');
  assert.equal((await headings(page)).length, 12);
  await page.waitForFunction(() => lab.state.t > 0.5);
  await page.getByRole('link', { name: 'Español' }).click();
  const { t } = await stateOf(page);
  assert.ok(t > 0.5);
  await page.waitForFunction((t) => lab.state.t > t, t);

  assert.equal(await page.getAttribute('html', 'lang'), 'es');
  assert.match(await page.title(), /^El péndulo doble/);
  assert.equal((await headings(page))[1], 'En qué fijarse');
  assert.match(await page.locator('#digits [part=figure]').textContent(), /Perturbación inicial/);
  await page.waitForURL(/lang=es/);
  await page.reload();
  assert.equal((await headings(page))[0], 'El péndulo doble');
});

test(
  'the browser’s language is the default, and its region sets the decimal mark',
  IN_CI,
  async () => {
    for (const [locale, time] of [
      ['es-ES', '17,98'],
      ['es-MX', '17.98'],
    ]) {
      const page = await open('', { locale });
      assert.ok((await page.locator('#measuring').innerText()).includes(`Deberías leer ${time}`));
      await page.close();
    }
  },
);

test(
  'one click sets up each half of the exercise, which ends as the text says',
  IN_CI,
  async () => {
    const page = await open('');
    await page.selectOption('#digits [name=speed]', '10');
    for (const [half, time] of ['17.98', '9.87'].entries()) {
      const step = page.locator('.exercise li').nth(half);
      assert.ok((await step.innerText()).includes(time));
      await step.getByRole('button').click();
      await page.locator('#digits .readouts div', { hasText: `Parted at${time}` }).waitFor();
    }
  },
);

test('a listing copies as its file, and the stopwatch measures', async () => {
  const page = await open('', { permissions: ['clipboard-read', 'clipboard-write'] });
  assert.equal(await page.locator('.whole:visible').count(), 0, 'whole files start folded');
  await page.locator('.file summary', { hasText: 'lab.js' }).click();
  await page.locator('.whole[data-source="lab.js"] button').click();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(copied, await readFile(inRepo('lab.js'), 'utf8'));
  await page.locator('#one-frame ~ .listing button').first().click();
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /^ +make\(values\) \{\n/);
  await page.getByRole('button', { name: 'Time a step' }).click();
  await page.getByText(/\d\.\d\d µs a step/).waitFor();
});

test(
  'a phone’s first screen has the title and the whole stage, and nothing scrolls sideways',
  IN_CI,
  async () => {
    for (const lang of ['en', 'es']) {
      const page = await open(`?lang=${lang}`, PHONE);
      const { y, height } = await page.locator('#classic canvas').boundingBox();
      assert.ok(height > 340 && y + height < 700);
      await page.setViewportSize({ width: 320, height: 600 });
      await page.locator('#twin .widen').click();
      await page.locator('#twin summary').click();
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);

      await page.locator('#twin [name=dt]').focus();
      await page.locator('#twin [name=dt]').scrollIntoViewIfNeeded();
      assert.ok(
        (await page.locator('#twin canvas').boundingBox()).y >= 0,
        'the stage stays in sight',
      );
      await page.close();
    }
  },
);

test('on a phone the picture is already there, and the story ends before the maths', async () => {
  const page = await open('', SMALL_PHONE);
  const { t } = await stateOf(page);
  assert.ok(t >= 19.5);
  await page.waitForFunction((t) => lab.state.t > t, t);
  const bottomOf = async (selector) => {
    const { y, height } = await page.locator(selector).first().boundingBox();
    return y + height;
  };
  assert.ok((await bottomOf('#classic canvas')) <= 664);
  const order = [];
  for (const part of ['#twin', '#cloud', '#map', '#why', '.formula'])
    order.push(await bottomOf(part));
  assert.deepEqual(
    order,
    order.toSorted((a, b) => a - b),
  );
  assert.equal(await bottomOf('#single'), await bottomOf('#twin'));
});

test('without scripts it reads in both languages, with stills and an explanation', async () => {
  const page = await open('', { javaScriptEnabled: false });
  assert.match(await page.locator('header').innerText(), /scripts are switched off/);
  assert.equal(await page.locator('.picture svg:visible').count(), FIGURES);
  assert.equal(await page.locator('button:visible').count(), 0);
  await page.getByRole('link', { name: 'Español' }).click();
  assert.equal((await headings(page))[0], 'El péndulo doble');
});

test('without WebAssembly it reads, with stills and an explanation', async () => {
  const page = await open('?lang=es', { before: () => delete window.WebAssembly });
  assert.equal(
    await page.getByRole('alert').filter({ hasText: 'WebAssembly no está' }).count(),
    FIGURES,
  );
  assert.equal(await page.locator('.picture svg:visible').count(), FIGURES);
  await page.locator('.exercise button').first().click();
  await assert.rejects(
    page.evaluate(() => lab.ready),
    /WebAssembly no está/,
  );
  await assert.rejects(
    page.evaluate(() => PendulumLab.simulate({}, { until: 1 })),
    /WebAssembly/,
  );
});
