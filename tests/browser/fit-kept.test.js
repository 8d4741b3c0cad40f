// fit.html loses no work.

import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { gunzipSync } from 'node:zlib';
import { inRepo } from '../../tools/shell.js';
import { randomNumbers } from '../../www/fit/sources/example.js';
import { IN_CI, SLOW } from '../support.js';
import { framesOf, layout, textOf } from '../unit/recordings.js';
import { alerted, file, fitted, give, inDatabase, STILL } from './fit-page.js';
import { assertAccessible, assertNear, frames, host, open, press, type, url } from './harness.js';

const MARKS = textOf('pupil,first,second', [...Array(30).keys()], (n) => [
  n,
  (7 * n) % 10,
  (3 * n) % 8,
]);
const other = await framesOf();
/** The pair of files of a pendulum whose upper arm is 0.3 m. Those in layouts/ have 0.25 m. */
const [ELBOW, TIP] = [1, 2].map((k) =>
  file(
    `other-${k}.csv`,
    textOf('t,x,y', other, (f) => [f.t, f[`x${k}`], f[`y${k}`]]),
  ),
);

const storedKeys = (page) => inDatabase(page, (store) => store.getAllKeys());
const promised = (page) => page.getByText('a reload loses nothing').waitFor();
const paste = (page, text) =>
  page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);

async function withAFit(options) {
  const page = await open('fit.html', { ...STILL, ...options });
  await give(page, 'angles.csv');
  await fitted(page);
  await page.locator('#ruler').fill('25 ± 0.2 cm');
  await page.keyboard.press('Enter');
  await page.getByText('you have measured g').waitFor();
  return page;
}

async function assertHasThatFit(page) {
  await page.getByText('you have measured g').waitFor();
  assertNear(await fitted(page), 0.25, 0.0025);
  assert.equal(await page.locator('#ruler').inputValue(), '0.25 ± 0.002');
}

test('the old fit stays until a new one fits, and then Undo brings it back', IN_CI, async () => {
  const page = await withAFit();
  await paste(page, MARKS);
  await page.getByText('Your earlier fit').waitFor();
  await assertHasThatFit(page);
  await assertAccessible(page);
  await page.reload();
  await page.locator('.reading .source', { hasText: 'pasted text' }).waitFor();
  await assertHasThatFit(page);
  await page.getByRole('link', { name: 'Español' }).click();
  await page.locator('.reading .source', { hasText: 'texto pegado' }).waitFor();
  await page.getByRole('link', { name: 'English' }).click();

  // One of an old pair, and then a new pair, a file at a time.
  await give(page, 'tracker-mass-a.txt');
  await alerted(page, 'Only one point');
  await give(page, TIP);
  await alerted(page, 'was not joined');
  await assertHasThatFit(page);
  await give(page, ELBOW);
  await page.locator('.earlier').waitFor({ state: 'detached' });
  assertNear(await fitted(page), 0.3, 0.003);
  assert.equal(await page.locator('#ruler').inputValue(), '');

  await page.reload();
  await press(page, 'Undo');
  await assertHasThatFit(page);
  await press(page, 'Redo');
  await page.getByText(ELBOW.name).waitFor();
  assertNear(await fitted(page), 0.3, 0.003);
});

test(
  'a return offers the last recording, and Remove in another tab does not touch this one',
  IN_CI,
  async () => {
    const page = await withAFit();
    await promised(page);
    const duplicate = await page.context().newPage();
    await duplicate.goto(`${url}icon.svg`);
    const state = await page.evaluate(() => history.state);
    await duplicate.evaluate((state) => history.replaceState(state, '', 'fit.html'), state);
    await duplicate.reload();
    await press(duplicate, 'Remove');
    await duplicate.locator('.offer').waitFor();
    await page.reload();
    await assertHasThatFit(page);

    await page.goto(`${url}icon.svg`);
    await page.goto(`${url}fit.html`);
    await page.locator('.offer', { hasText: 'angles.csv' }).waitFor();
    await assertAccessible(page);
    await press(page, 'Open it again');
    await assertHasThatFit(page);

    await press(page, 'Remove');
    await page.locator('.offer').waitFor();
    await page.reload();
    await page.getByText('On a shared computer?').click();
    await press(page, 'Erase them all');
    await page.locator('.offer').waitFor({ state: 'detached' });
    assert.deepEqual(await storedKeys(page), []);
  },
);

test('a reload keeps the place on the page, and what was being typed', IN_CI, async () => {
  const page = await withAFit();
  await page.locator('[name=m1]').pressSequentially('25');
  const top = await page.evaluate(() => scrollY);
  assert.ok(top > 1000);
  await page.reload();
  await page.waitForFunction(() => document.activeElement.value === '25');
  assertNear(await page.evaluate(() => scrollY), top, 2);
  await page.keyboard.type('0 g\n');
  await page.waitForFunction(() => document.activeElement.value === '0.25');
});

test('where IndexedDB throws, a reload still loses nothing', IN_CI, async () => {
  const before = () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
  };
  const page = await withAFit({ before });
  await page.getByText('It is kept in this tab').waitFor();
  await press(page, 'Remove');
  await page.locator('.offer').waitFor();
  await page.reload();
  await press(page, 'Open it again');
  await assertHasThatFit(page);
});

test('a sandboxed frame promises nothing, and never scrolls its host', IN_CI, async () => {
  const page = await host(
    `<div style="height: 3000px"></div><iframe sandbox="allow-scripts" src="fit.html" width="500" height="500"></iframe>`,
    STILL,
  );
  const frame = page.frames()[1];
  await give(frame, 'angles.csv');
  await frame.getByText('This browser would not keep it').waitFor();
  await frame.locator('.headline').waitFor();
  await frame.waitForFunction(() => scrollY > 100, null, { polling: 50 });
  await frames(page);
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test(
  'old recordings are deleted, and the page says when one is gone or cannot be kept',
  IN_CI,
  async () => {
    const page = await open('fit.html', STILL);
    const old = Date.now() - 31 * 86_400_000;
    await inDatabase(page, (store, key) => store.put('old', key), old);
    await page.reload();
    await give(page, 'angles.csv');
    const found = await fitted(page);
    assert.ok(!(await storedKeys(page)).includes(old));

    // As when another tab has erased it, and the user comes back to this one.
    await inDatabase(page, (store) => store.clear());
    await page.evaluate(() => dispatchEvent(new Event('focus')));
    while ((await storedKeys(page)).length < 2) await frames(page, 1);
    await page.reload();
    assert.equal(await fitted(page), found);

    await inDatabase(page, (store) => store.clear());
    await page.reload();
    await alerted(page, 'no longer in the browser’s storage');
    await page.evaluate(() => {
      const refuse = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
      [IDBObjectStore.prototype.put, history.replaceState] = [refuse, refuse];
    });
    await give(page, 'angles.csv');
    assert.equal(await fitted(page), found);
    await page.getByText('This browser would not keep it').waitFor();
  },
);

/** Each “value ± error” agrees to that error, since the fit has gained the camera. The rest is the same. */
function assertSameResults(found, expected) {
  const MEASURED = /([\d.]+).±.([\d.]+)/g;
  assert.equal(found.replace(MEASURED, '±'), expected.replace(MEASURED, '±'));
  const values = [...found.matchAll(MEASURED)].map(([, value]) => Number(value));
  for (const [i, [, value, error]] of [...expected.matchAll(MEASURED)].entries())
    assertNear(values[i], Number(value), Number(error));
}

test('work that was kept in format 1 opens whole, and is kept again', IN_CI, async () => {
  // The history entries, stored text and results of the release that wrote that format.
  const kept = JSON.parse(gunzipSync(await readFile(inRepo('tests/fixtures/fit-kept-v1.json.gz'))));
  for (const { state, stored, shown } of Object.values(kept)) {
    const page = await open('fit.html', STILL);
    // A page of the same origin that writes nothing to its history entry as it is left.
    await page.goto(`${url}icon.svg`);
    if (stored)
      await inDatabase(page, (store, pair) => store.put(...pair), [stored, state.page.key]);
    await page.evaluate((state) => history.replaceState(state, '', 'fit.html'), state);

    const { isExample = false, ...settings } = state.page.settings;
    for (const visit of ['migrated', 'kept again']) {
      await page.reload();
      await fitted(page);
      await promised(page);
      // That release did not find the camera's slant.
      const reading = (await page.locator('dl').innerText()).replace(/^Camera\n.*\n/m, '');
      assert.equal(reading, shown.reading, visit);
      assertSameResults(await page.locator('table').innerText(), shown.table);
      const entry = await page.evaluate(() => history.state.page);
      assert.deepEqual([entry.format, entry.current.settings], [2, settings], visit);
      assert.equal(await page.getByText('This example is simulated').isVisible(), isExample, visit);
    }
  }
});

/** Does things at random, often without waiting. Then Undo must lead to every fit that was seen. */
async function walk(seed, steps) {
  const page = await open('fit.html', STILL);
  const random = randomNumbers(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const pressIfThere = (name) =>
    page.evaluate((name) => {
      const button = [...document.querySelectorAll('button')].find((b) => b.textContent === name);
      button?.click();
      return Boolean(button);
    }, name);
  async function settledFit() {
    do await frames(page, 6);
    while ((await page.locator('progress').count()) > 0);
    return page.evaluate(() => {
      const headline = document.querySelector('.headline')?.textContent;
      return (
        headline &&
        `${[...document.querySelectorAll('.source > span')].at(-1).textContent} ${headline}`
      );
    });
  }
  let count = 0;
  const actions = [
    () => give(page, file(`run-${count++}.csv`, layout('kinovea-cm.csv'))),
    () => give(page, file(`run-${count++}.csv`, layout('angles.csv'))),
    () => give(page, pick([ELBOW, TIP, 'tracker-mass-a.txt', 'tracker-mass-b.txt'])),
    () => give(page, pick([file('marks.csv', MARKS), file('run.mp4', '\0')])),
    () => paste(page, pick([MARKS, '1\t2\n3\t4'])),
    ...['Remove', 'Undo', 'Redo', 'Cancel', 'Open it again'].map(
      (name) => () => pressIfThere(name),
    ),
    () => page.reload(),
    async () => {
      if (!(await settledFit()) || (await page.locator('.earlier').count()) > 0) return;
      await page.locator('.reading details').evaluate((details) => (details.open = true));
      await type(page, 'from', pick(['1', '2', '50']));
    },
  ];
  const seen = new Set();
  for (let step = 0; step < steps; step++) {
    await (step === 0 ? actions[0] : pick(actions))();
    if (step === 0 || random() < 0.7) seen.add(await settledFit());
  }
  await page.reload();
  do await settledFit();
  while (await pressIfThere('Redo'));
  do seen.delete(await settledFit());
  while ((await pressIfThere('Undo')) || (await pressIfThere('Open it again')));
  assert.deepEqual([...seen].filter(Boolean), [], `seed ${seed}`);
}

test('a random walk never loses a finished fit beyond Undo', IN_CI, () => walk(1, 25));

test('nor do many long ones', SLOW, async () => {
  for (let seed = 2; seed < 8; seed++) await walk(seed, 70);
});
