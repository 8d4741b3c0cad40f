// fit.html and its lab sheet, used as a student would.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { truncate, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { FILM_WORDS } from '../../www/page/fit/film/words.js';
import { IN_CI, scratchFolder } from '../support.js';
import { deg, faultPath, framesOf, layout, textOf, workbookOf } from '../unit/recordings.js';
import { alerted, file, fitted, give, STILL, saved } from './fit-page.js';
import {
  assertAccessible,
  assertNear,
  open,
  PHONE,
  press,
  returnToPage,
  settled,
  type,
  url,
} from './harness.js';

const anglesOf = (frames) => textOf('t,p,q', frames, (f) => [f.t, deg(f.a), deg(f.b)]);

test(
  'the example says that it is simulated, fetches nothing, and opens in the lab',
  IN_CI,
  async () => {
    const page = await open('fit.html', STILL);
    await assertAccessible(page);
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    await page.getByRole('button', { name: 'Try an example' }).dblclick();
    assertNear(await fitted(page), 0.3, 0.003);
    await page.getByText('This example is simulated').waitFor();
    await page.getByText('their column is the truth').waitFor();
    assert.deepEqual(
      requests.filter((address) => !/^blob:|\.svg$/.test(address)),
      [],
    );
    await page.getByText('Change how it is read').click();
    await page.locator('[name=slowed]').waitFor();
    await assertAccessible(page);

    const plot = page.locator('.results figure', { has: page.locator('.plot') }).first();
    await plot.getByRole('button', { name: 'Next point' }).click();
    assert.match(await plot.locator('output').innerText(), /t.=.0\.[78].*measured.=.1[23]\d/);

    const picture = await saved(page, 'Save PNG');
    assert.deepEqual([picture.toString('latin1', 1, 4), picture.readUInt32BE(16)], ['PNG', 1440]);
    const table = String(await saved(page, 'Save CSV'));
    assert.match(table, /simulated example/);
    const [, ...first] = table
      .match(/^0\.[78]\d*,.*/m)[0]
      .split(',')
      .map(Number);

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
    await type(page, 'm1', '1');
    await page.getByText('Measure and weigh').waitFor();
  },
);

test('on a phone, in Spanish and in the dark, two files come one at a time', IN_CI, async () => {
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

test('a wrong rate is caught by the ruler, and a reload loses nothing', IN_CI, async () => {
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
  await alerted(page, 'Is this slow motion?');
  assert.equal(await page.locator('.results').count(), 0);
  await press(page, 'It is not slowed');
  assertNear(await fitted(page), 1, 0.01);
  assert.equal(await page.locator(':focus').innerText(), 'How it was read');

  await page.getByLabel('Pivot to elbow').first().fill('25 cm');
  await page.keyboard.press('Enter');
  await press(page, 'Use 60 frames a second');
  assertNear(await fitted(page), 0.25, 0.0025);
  await page.getByText('g cannot be measured too').waitFor();
  assert.doesNotMatch(String(await saved(page, 'Save CSV')), /g = /);
  for (const [key, text] of Object.entries({ l2: '0,2', m1: '250 g', m2: '.15' }))
    await type(page, key, text);
  await page.getByRole('cell', { name: '0.4821', exact: true }).waitFor();

  await page.getByText('a reload loses nothing').waitFor();
  const before = await page.locator('.results').innerText();
  await page.reload();
  await fitted(page);
  assert.equal(await page.locator('.results').innerText(), before);
});

test('a wrong choice is refused, and can be undone', IN_CI, async () => {
  const page = await open('fit.html', STILL);
  await give(page, 'angles.csv');
  const found = await fitted(page);
  await page.getByText('Change how it is read').click();
  await page.getByLabel('The lower is measured').selectOption({ label: 'From the upper arm' });
  await alerted(page, 'does not describe');
  assert.equal(await page.locator('.results').count(), 0);
  await press(page, 'Undo');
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

test(
  'slow motion is asked about before any length is shown, and the ruler then gives g',
  IN_CI,
  async () => {
    const page = await open('fit.html', STILL);
    await page.setInputFiles('#files', faultPath('tracker-every-second-frame.txt'));
    await page.locator('.question').getByLabel('Pivot to elbow').waitFor();
    await assertAccessible(page);
    await type(page, 'slowed', '4');
    assertNear(await fitted(page), 1, 0.01);
    await page.getByText('Change how it is read').click();
    await type(page, 'slowed', '8');
    assertNear(await fitted(page), 0.25, 0.0025);
    await page.locator('#ruler').fill('25.0 ± 0.5 cm');
    const table = String(await saved(page, 'Save CSV'));
    assert.match(table, /^# g = 9\.8\d ± 0\.20 m/m);
    assert.equal(table.match(/g = /g).length, 1);
  },
);

test('half speed is asked about where only the file’s own scale gives it away', IN_CI, async () => {
  const page = await open('fit.html', STILL);
  // The same motion is that of a pendulum of 0.1 m, slowed twice.
  const rows = readFileSync(faultPath('camera-15-degrees-aside.csv'), 'utf8').trim().split('\n');
  const scaled = rows.slice(1).map((row) => {
    const [t, ...points] = row.split(',');
    return [2 * Math.sqrt(0.4) * t, ...points.map((metres) => 0.4 * metres)];
  });
  await give(page, file('half.csv', `t,x1 (m),y1 (m),x2 (m),y2 (m)\n${scaled.join('\n')}`));
  await alerted(page, 'much longer upper arm than the file’s own positions');
  await page.getByRole('button', { name: /Slowed 2/ }).click();
  assertNear(await fitted(page), 0.1, 0.001);
});

test('every caution is on the page, in the picture and in the table', IN_CI, async () => {
  const page = await open('fit.html', STILL);
  await page.setInputFiles('#files', faultPath('repeated-frames.csv'));
  await fitted(page);
  await page.locator('#ruler').fill('40 cm');
  await page.evaluate(() => {
    window.printed = [];
    CanvasRenderingContext2D.prototype.fillText = (text) => printed.push(text);
  });
  await saved(page, 'Save PNG');
  const picture = await page.evaluate(() => printed.join(' '));
  const table = String(await saved(page, 'Save CSV'));
  const cautions = await page.locator('.reading > .notice, .verdict p:first-child').allInnerTexts();
  assert.equal(cautions.length, 2);
  for (const caution of cautions) {
    assert.ok(picture.includes(caution), caution);
    assert.ok(table.includes(caution.replaceAll('\u00a0', ' ')), caution);
  }
});

test('a workbook is read, and a new recording starts afresh', IN_CI, async () => {
  const page = await open('fit.html', STILL);
  await give(page, 'angles.csv');
  await fitted(page);
  await type(page, 'm1', '1');
  await page.getByText('Change how it is read').click();
  await page.locator('[name=theta1]').waitFor();
  await assertAccessible(page);
  await type(page, 'g', '5');
  await page.getByText('a gravity of 5').waitFor();
  const rows = (await framesOf()).map((f) => [f.t, f.a, f.b]);
  await give(page, file('run.xlsx', workbookOf({ Data: [['t', 'a', 'b'], ...rows] })));
  await page.getByText('a gravity of 9.81').waitFor();
  assertNear(await fitted(page), 0.3, 0.003);
  assert.equal(await page.locator('[name=m1]').inputValue(), '');
});

test('pasted cells and a dropped file give the same as a chosen one', IN_CI, async () => {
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

test('names from a file stay text, in the page and in the CSV', IN_CI, async () => {
  const page = await open('fit.html', STILL);
  const name = '=1+1,=2;@A1<img src=x>.csv';
  await give(page, file(name, layout('angles.csv').replace('theta1', '<img src=x>')));
  await fitted(page);
  await page.getByText(name).waitFor();
  await page.getByText('Column 2 [<img src=x>').waitFor();
  assert.equal(await page.locator('#work img').count(), 0);
  const table = String(await saved(page, 'Save CSV'));
  const formulas = table.split(/[\n,;\t]/).filter((cell) => /^\s*([=+@]|-\D)/.test(cell));
  assert.deepEqual(formulas, []);

  await give(page, file('again.csv', table));
  await page.getByText('again.csv').waitFor();
  assertNear(await fitted(page), 0.25, 0.0025);
});

test('a file that is refused leaves the earlier fit', IN_CI, async () => {
  const page = await open('fit.html', STILL);
  await give(page, 'angles.csv');
  const found = await fitted(page);
  const huge = join(scratchFolder(), 'huge.csv');
  await writeFile(huge, '');
  await truncate(huge, 50e6 + 1);
  await page.setInputFiles('#files', huge);
  await alerted(page, 'limit of 50 MB');
  for (const [refused, words] of [
    [file('run.mp4', '\0'), 'is not an MP4, MOV or WebM film'],
    [file('run.xlsx', 'PK\x03\x04\0'), 'is damaged'],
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
  await page.locator('.offer', { hasText: 'long.csv' }).waitFor();
  assert.equal(await page.locator('.reading, .refused').count(), 0);
});

test('the lab sheet is two pages, and names only what the fit page has', IN_CI, async () => {
  for (const lang of ['en', 'es']) {
    const sheet = await open(`fit-sheet.html?lang=${lang}`, STILL);
    await assertAccessible(sheet);
    for (const format of ['A4', 'Letter'])
      assert.equal(String(await sheet.pdf({ format })).match(/\/Type \/Page\b/g).length, 2, format);
    const named = await sheet.locator(`section p[lang=${lang}] i`).allInnerTexts();
    const address = await sheet.locator('.launch').evaluate((link) => link.href);
    assert.ok(address.startsWith(`${url}fit.html`));
    await sheet.emulateMedia({ media: 'print' });
    assert.ok((await sheet.locator('main').innerText()).includes(address));
    await sheet.emulateMedia({ media: null });

    await sheet.goto(address);
    await give(sheet, 'angles.csv');
    await fitted(sheet);
    const text = (await sheet.locator('main').innerText()) + FILM_WORDS.forecastFromHere[lang];
    assert.equal(named.length, 5);
    for (const name of named) assert.ok(text.includes(name), name);
  }
});
