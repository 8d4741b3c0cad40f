// fit.html and its lab sheet, used as a student would.

import assert from 'node:assert/strict';
import { readFile, truncate, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { gunzipSync } from 'node:zlib';
import { inRepo } from '../../tools/shell.js';
import { IN_CI, scratchFolder } from '../support.js';
import { deg, framesOf, layout, layoutPath, textOf } from '../unit/recordings.js';
import {
  assertAccessible,
  assertNear,
  frames,
  open,
  PHONE,
  press,
  returnToPage,
  settled,
  type,
  url,
} from './harness.js';

const STILL = { reducedMotion: 'reduce' };

const file = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
const anglesOf = (frames) => textOf('t,p,q', frames, (f) => [f.t, deg(f.a), deg(f.b)]);
const give = (page, ...files) =>
  page.setInputFiles(
    '#files',
    files.map((each) => (typeof each === 'string' ? layoutPath(each) : each)),
  );
const alerted = (page, words) => page.getByRole('alert').filter({ hasText: words }).waitFor();

/** The upper arm's length, once the running fit has finished. */
async function fitted(page) {
  await frames(page, 2);
  const headline = await page.locator('[aria-busy=false] .headline').innerText({ timeout: 60_000 });
  return Number(headline.match(/= ([\d.,]+)/)[1].replace(',', '.'));
}

/** Runs `use` on the page's stored recordings, and gives the result of the request that it returns. */
const inDatabase = (page, use, argument) =>
  page.evaluate(`new Promise((resolve) => {
    const opening = indexedDB.open('pendulum-lab-fit');
    opening.onupgradeneeded = () => opening.result.createObjectStore('recordings');
    opening.onsuccess = () => {
      const transaction = opening.result.transaction('recordings', 'readwrite');
      const request = (${use})(transaction.objectStore('recordings'), ${JSON.stringify(argument)});
      transaction.oncomplete = () => resolve(request.result);
    };
  })`);
const storedKeys = (page) => inDatabase(page, (store) => store.getAllKeys());

async function saved(page, button) {
  const download = page.waitForEvent('download');
  await press(page, button);
  return readFile(await (await download).path());
}

test('the example says that it is simulated, fetches nothing, and opens in the lab', async () => {
  const page = await open('fit.html', STILL);
  await assertAccessible(page);
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.getByRole('button', { name: 'Try an example' }).dblclick();
  assertNear(await fitted(page), 0.3, 0.003);
  await page.getByText('This example is simulated').waitFor();
  assert.deepEqual(
    requests.filter((address) => !address.endsWith('icon.svg')),
    [],
  );
  await page.getByText('Change how it is read').click();
  await page.locator('[name=theta1]').waitFor();
  await assertAccessible(page);

  const plot = page.locator('.results figure', { has: page.locator('.plot') }).first();
  await plot.getByRole('button', { name: 'Next point' }).click();
  assert.match(await plot.locator('output').innerText(), /t.=.0.*measured.=.14\d/);

  const picture = await saved(page, 'Save PNG');
  assert.deepEqual([picture.toString('latin1', 1, 4), picture.readUInt32BE(16)], ['PNG', 1440]);
  const table = String(await saved(page, 'Save CSV'));
  assert.match(table, /simulated example/);
  const [, ...first] = table.match(/^0,.*/m)[0].split(',').map(Number);

  await page.getByRole('link', { name: 'Open in the lab' }).click();
  await page.waitForURL(/index\.html/);
  await settled(page);
  assert.equal(await page.getByRole('alert').count(), 0);
  const start = await page.locator('#twin').evaluate(async (twin) => {
    await twin.runTo(0);
    return twin.state;
  });
  assertNear(start.theta1, first[0], 0.02);
  assertNear(start.theta2, first[1], 0.02);
  await returnToPage(page);
  assertNear(await fitted(page), 0.3, 0.003);
});

test('on a phone, in Spanish and in the dark, two files come one at a time', async () => {
  const page = await open('fit.html', { ...PHONE, ...STILL, locale: 'es-ES', colorScheme: 'dark' });
  await give(page, 'tracker-mass-b.txt');
  await alerted(page, 'solo se ha seguido un punto');
  await give(page, 'tracker-mass-a.txt');
  assertNear(await fitted(page), 0.25, 0.0025);
  await page.getByText('Cambiar cómo se lee').tap();
  await page.locator('[name=x1]').waitFor();
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
  await assertAccessible(page);
  assert.match(String(await saved(page, 'Guardar CSV')), /^t_s;theta1_rad;.*\n0;-?\d,\d+;/m);
});

test('a wrong rate is caught by the ruler, and a reload loses nothing', async () => {
  const page = await open('fit.html', STILL);
  await give(page, 'pixels-60-frames-a-second.csv');
  await alerted(page, 'How many frames a second');
  await assertAccessible(page);
  await press(page, 'Continue');
  await alerted(page, 'is empty');
  assert.equal(await page.locator(':focus').getAttribute('name'), 'rate');
  await type(page, 'rate', 'sixty');
  await alerted(page, 'sixty');
  await page.locator('[name=rate]').fill('30 fps');
  await press(page, 'Continue');
  assertNear(await fitted(page), 1, 0.01);
  assert.equal(await page.locator(':focus').innerText(), 'How it was read');

  await page.getByLabel('Pivot to elbow').first().fill('25 cm');
  await page.keyboard.press('Enter');
  await press(page, 'Use 60 frames a second');
  assertNear(await fitted(page), 0.25, 0.0025);
  for (const [key, text] of Object.entries({ l2: '0,2', m1: '250 g', m2: '.15' }))
    await type(page, key, text);
  await page.getByRole('cell', { name: '0.4821', exact: true }).waitFor();

  await page.getByText('a reload loses nothing').waitFor();
  const before = await page.locator('#work').innerText();
  await page.reload();
  await fitted(page);
  assert.equal(await page.locator('#work').innerText(), before);
});

test('a wrong choice is refused, and can be undone', async () => {
  const page = await open('fit.html', STILL);
  await give(page, 'angles.csv');
  const found = await fitted(page);
  await page.getByText('Change how it is read').click();
  await page.getByLabel('Upper angle').selectOption({ label: '3 [theta2 (deg)]' });
  await alerted(page, 'swapped');
  assert.equal(await page.locator('.results').count(), 0);
  await press(page, 'Undo my changes');
  assert.equal(await fitted(page), found);
  await type(page, 'from', '50');
  await alerted(page, 'There is nothing from');
  await type(page, 'from', '');
  assert.equal(await fitted(page), found);

  // The form still works on the stored numbers.
  await page.reload();
  await fitted(page);
  await page.getByLabel('It counts').selectOption({ label: 'milliseconds' });
  await alerted(page, 'The clock is probably wrong');
});

/** Each “value ± error” agrees to half that error, and all the other text is the same. */
function assertSameResults(found, expected) {
  const MEASURED = /([\d.]+).±.([\d.]+)/g;
  assert.equal(found.replace(MEASURED, '±'), expected.replace(MEASURED, '±'));
  const values = [...found.matchAll(MEASURED)].map(([, value]) => Number(value));
  for (const [i, [, value, error]] of [...expected.matchAll(MEASURED)].entries())
    assertNear(values[i], Number(value), error / 2);
}

test(
  'work that was kept in format 1 opens whole, and is kept again as numbers',
  IN_CI,
  async () => {
    // The history entries, stored text and results of the release that wrote that format.
    const kept = JSON.parse(
      gunzipSync(await readFile(inRepo('tests/fixtures/fit-kept-v1.json.gz'))),
    );
    for (const { state, stored, shown } of Object.values(kept)) {
      const page = await open('fit.html', STILL);
      // A page of the same origin that writes nothing to its history entry as it is left.
      await page.goto(`${url}icon.svg`);
      if (stored)
        await inDatabase(page, (store, pair) => store.put(...pair), [stored, state.page.key]);
      await page.evaluate((state) => history.replaceState(state, '', 'fit.html'), state);

      for (const visit of ['migrated', 'kept again']) {
        await page.reload();
        await fitted(page);
        await page.getByText('a reload loses nothing').waitFor();
        assert.equal(await page.locator('dl').innerText(), shown.reading, visit);
        assertSameResults(await page.locator('table').innerText(), shown.table);
        const entry = await page.evaluate(() => history.state.page);
        assert.deepEqual([entry.format, entry.settings], [2, state.page.settings], visit);
        assert.deepEqual(await storedKeys(page), [entry.key], visit);
        const isExample = await page.getByText('This example is simulated').isVisible();
        assert.equal(isExample, Boolean(state.page.settings.isExample), visit);
      }
    }
  },
);

test('the store holds only the present recording, and says when it cannot', async () => {
  const page = await open('fit.html', STILL);
  await inDatabase(page, (store) => store.put('old', Date.now() - 31 * 86_400_000));
  await page.reload();
  for (const name of ['kinovea-cm.csv', 'angles.csv']) {
    await give(page, name);
    await page.getByText(name, { exact: true }).waitFor();
    await page.getByText('a reload loses nothing').waitFor();
  }
  const found = await fitted(page);
  const [key, ...others] = await storedKeys(page);
  assert.deepEqual(others, []);

  // As when a duplicated tab has replaced it, and the user comes back to this one.
  await inDatabase(page, (store) => store.clear());
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  while (!(await storedKeys(page)).includes(key)) await frames(page, 1);
  await page.reload();
  assert.equal(await fitted(page), found);

  await inDatabase(page, (store) => store.clear());
  await page.reload();
  await alerted(page, 'no longer in the browser’s storage');
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await give(page, 'angles.csv');
  assert.equal(await fitted(page), found);
  await page.getByText('This browser would not keep it').waitFor();
});

test('pasted cells and a dropped file give the same as a chosen one', async () => {
  const page = await open('fit.html', STILL);
  await give(page, 'angles.csv');
  await fitted(page);
  const numbers = await page.locator('table').innerText();
  const cells = layout('angles.csv').replaceAll(',', '\t').replaceAll('.', ',');
  const ways = [
    async () => {
      await press(page, 'Paste');
      await page.locator('textarea').fill(cells);
      await press(page, 'Read this');
    },
    () =>
      page.evaluate((cells) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData('text/plain', cells.replaceAll('\n', '\r\n'));
        document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
      }, cells),
    () =>
      page.evaluate((cells) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([cells], 'run.txt'));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
      }, cells),
  ];
  for (const way of ways) {
    await press(page, 'Remove');
    await page.locator('table').waitFor({ state: 'detached' });
    await way();
    await fitted(page);
    assert.equal(await page.locator('table').innerText(), numbers);
  }
});

test('names from a file stay text, in the page and in the CSV', async () => {
  const page = await open('fit.html', STILL);
  const name = '=1+1,=2;@A1<img src=x>.csv';
  await give(page, file(name, layout('angles.csv').replace('theta1', '<img src=x>')));
  await fitted(page);
  await page.getByText(name).waitFor();
  await page.getByText('Column 2 [<img src=x>').waitFor();
  assert.equal(await page.locator('img').count(), 0);
  const table = String(await saved(page, 'Save CSV'));
  const formulas = table.split(/[\n,;\t]/).filter((cell) => /^\s*([=+@]|-\D)/.test(cell));
  assert.deepEqual(formulas, []);

  await give(page, file('again.csv', table));
  await page.getByText('again.csv').waitFor();
  assertNear(await fitted(page), 0.25, 0.0025);
});

test('a file that is refused leaves the earlier fit', async () => {
  const page = await open('fit.html', STILL);
  await give(page, 'angles.csv');
  const found = await fitted(page);
  const huge = join(scratchFolder(), 'huge.csv');
  await writeFile(huge, '');
  await truncate(huge, 50e6 + 1);
  await page.setInputFiles('#files', huge);
  await alerted(page, 'limit of 50 MB');
  for (const [refused, words] of [
    [file('run.mp4', '\0'), 'is a video'],
    [file('run.xlsx', 'PK\x03\x04\0'), 'Save it as CSV'],
    [file('run.csv', '1,2\n'.repeat(1e6 + 1)), /limit of 1.000.000 rows/],
  ]) {
    await give(page, refused);
    await alerted(page, words);
    assert.equal(await fitted(page), found);
  }
});

test('small swings get a question, which is answered in place', IN_CI, async () => {
  const page = await open('fit.html', STILL);
  await give(page, file('low.csv', anglesOf(await framesOf({ seconds: 10 }, { a1: 10, a2: -10 }))));
  await alerted(page, 'from the vertical, or from the upper arm');
  await page.getByLabel('The lower is measured').selectOption({ label: 'From the vertical' });
  await page.getByText('It hangs at 0°. From the vertical.').waitFor();
});

test('a long fit can be cancelled, and its recording outlasts a reload', IN_CI, async () => {
  const page = await open('fit.html', STILL);
  const smooth = { b1: 0, b2: 0, f1: 0, f2: 0 };
  const text = anglesOf(await framesOf({ seconds: 80, rate: 1000 }, smooth));
  await give(page, file('long.csv', text));
  await page.locator('.progress', { hasText: 'Fitting' }).waitFor();
  await press(page, 'Cancel');
  await alerted(page, 'cancelled');
  assert.equal(await page.locator('progress').count(), 0);
  await page.getByText('a reload loses nothing').waitFor();

  await page.reload();
  assertNear(await fitted(page), 0.3, 0.003);
  await press(page, 'Remove');
  await page.locator('.reading').waitFor({ state: 'detached' });
  await page.reload();
  await page.getByRole('button', { name: 'Choose files' }).waitFor();
  assert.equal(await page.locator('.reading, .refused').count(), 0);
  assert.deepEqual(await storedKeys(page), []);
});

test('the lab sheet is two pages, and names only what the fit page has', async () => {
  for (const lang of ['en', 'es']) {
    const sheet = await open(`fit-sheet.html?lang=${lang}`, STILL);
    await assertAccessible(sheet);
    for (const format of ['A4', 'Letter'])
      assert.equal(String(await sheet.pdf({ format })).match(/\/Type \/Page\b/g).length, 2, format);
    const named = await sheet.locator(`section p[lang=${lang}] i`).allInnerTexts();
    const address = await sheet.locator('.launch').evaluate((link) => link.href);
    assert.ok(address.startsWith(`${url}fit.html`));

    await sheet.goto(address);
    await give(sheet, 'angles.csv');
    await fitted(sheet);
    const text = await sheet.locator('main').innerText();
    assert.equal(named.length, 4);
    for (const name of named) assert.ok(text.includes(name), name);
  }
});
