// The worksheet, done as a student would: on a phone, in Spanish, with nothing but the page.
// Each result is checked against the rough answer, and against the teacher's key.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import jsQR from 'jsqr';
import { inRepo } from '../../tools/shell.js';
import { IN_CI } from '../support.js';
import { assertNear, centreOf, fingersOn, frames, open, PHONE, settled, url } from './harness.js';

const STUDENT = { ...PHONE, locale: 'es-ES' };
const ANGLE = '123°';

const keyFor = (operand) =>
  execFileSync(process.execPath, [inRepo('lib/command.js'), 'key', operand], { encoding: 'utf8' });
const KEY = keyFor('3');

/** The numbers after a label of the key. */
function keyRow(label, key = KEY) {
  const cells = key.slice(key.lastIndexOf(label) + label.length).split('\n')[0];
  return cells.trim().split(/\s+/).map(Number);
}

const numberIn = (text, pattern) =>
  Number(text.match(pattern)?.[1].replace(',', '.').replace('−', '-'));

function handsOn(page) {
  const tap = (name) => page.getByRole('button', { name, exact: true }).tap();
  const type = async (label, text) => {
    const field = page.getByRole('textbox', { name: label, exact: true });
    await field.tap();
    await field.fill(text);
    await page.keyboard.press('Enter');
  };
  return {
    page,
    tap,
    type,
    read: async (pattern) => numberIn(await page.getByText(pattern).innerText(), pattern),
    readout: async (name) =>
      numberIn(await page.locator('.readouts div', { hasText: name }).innerText(), /\n([−\d,]+)/),
    plot: (label) => page.getByLabel('Gráfica', { exact: true }).selectOption({ label }),
    async angles(upper, lower = upper) {
      await type('Ángulo superior', upper);
      await type('Ángulo inferior', lower);
    },
    async runTo(time) {
      await type('Ir hasta', `${time} s`);
      await page.waitForFunction((time) => lab.state.t === time, time);
      await frames(page, 2);
    },
    async save(button = 'Guardar PNG') {
      const saved = page.waitForEvent('download');
      await tap(button);
      const file = await readFile(await (await saved).path());
      assert.ok(file.length > 10_000);
      return file;
    },
  };
}

async function follow(linkName) {
  const sheet = await open('worksheet.html', STUDENT);
  const opened = sheet.context().waitForEvent('page');
  await sheet.getByRole('link', { name: linkName }).tap();
  const page = await opened;
  await page.waitForLoadState();
  await settled(page);
  return { sheet, page };
}

/** It opens paused, with λ withheld, and has every control that the sheet names. */
async function part(number, ...instruments) {
  const { page } = await follow(`Abrir la parte ${number}`);
  const hands = handsOn(page);
  assert.equal(await page.getByRole('button', { name: 'Iniciar', exact: true }).count(), 1);
  assert.equal(await page.getByRole('button', { name: 'Exponente' }).count(), 0);
  assert.equal(await page.getByRole('alert').count(), 0);
  assert.ok(await page.getByRole('textbox', { name: 'Gravedad' }).isDisabled());
  for (const name of instruments) await hands.tap(name);
  return hands;
}

async function scan(code) {
  const picture = (await code.screenshot()).toString('base64');
  const { data, width, height } = await code.evaluate(async (_, picture) => {
    const bytes = Uint8Array.from(atob(picture), (letter) => letter.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const { width, height } = image;
    const context = new OffscreenCanvas(width, height).getContext('2d');
    context.drawImage(image, 0, 0);
    return { data: [...context.getImageData(0, 0, width, height).data].join(), width, height };
  }, picture);
  return jsQR(Uint8ClampedArray.from(data.split(',')), width, height).data;
}

test(
  'each code is its link, in the sheet’s language and at the published address',
  IN_CI,
  async () => {
    const page = await open('worksheet.html?lang=en', {
      ...PHONE,
      viewport: { width: 320, height: 700 },
    });
    await page.getByRole('link', { name: 'Español' }).tap();
    for (const typed of ['fisica.example.org/lab', 'mi sitio']) {
      await page.getByRole('textbox').fill(typed);
      await page.keyboard.press('Enter');
    }
    await page.getByText('Eso no es una dirección web').waitFor();
    const links = await page.locator('.launch').all();
    assert.equal(links.length, 7);
    for (const link of links) {
      const href = await link.getAttribute('href');
      assert.match(href, /^https:\/\/fisica.example.org\/lab\/\w+.html\?.*lang=es/);
      assert.equal(await scan(link.locator('svg')), href);
    }
    assert.equal(await page.evaluate('document.documentElement.scrollWidth'), 320);
    const pages = String(await page.pdf({ format: 'Letter' })).match(/\/Type \/Page\b/g);
    assert.ok(pages.length <= 4);
  },
);

test('part 0: low down the twins stay together, and from high up they part', IN_CI, async () => {
  const { page, tap, readout } = await part(0);
  await page.getByLabel('Velocidad de reproducción').selectOption('10');
  await tap('Iniciar');
  await page.waitForFunction(() => lab.state.t > 20);
  assert.ok(Number.isNaN(await readout('Separados a los')));

  await tap('Pausar');
  const { slide, liftStill } = await fingersOn(page);
  const pivot = await centreOf(page, 'stage');
  await slide(await centreOf(page, 'bob2'), { x: pivot.x + 90, y: pivot.y - 120 });
  await liftStill();
  await tap('Iniciar');
  await page.waitForFunction(() => lab.state.partedAt);
  await tap('Pausar');
  assert.ok((await readout('Separados a los')) < 30);
  assertNear(keyRow('better buys (s)')[0], 9, 1);
});

test('part 1: ten periods of each normal mode, timed on the graph', IN_CI, async () => {
  const { page, type, angles, runTo, save } = await part(1, 'Tiempo', 'Gráficas');
  assert.equal(await page.getByRole('button', { name: 'Barras uniformes' }).count(), 0);
  const cursor = async () => {
    const text = await page.locator('.cursor output').innerText();
    return numberIn(text, /t.=.([\d,]+).s · θ₁/);
  };
  async function tenthPeak(until) {
    await runTo(until);
    const { width } = await page.locator('.plot').boundingBox();
    const share = until === 12 ? 0.89 : 0.95;
    await page.locator('.plot').tap({ position: { x: 32 + share * (width - 40), y: 55 } });
    return cursor();
  }

  await angles('2°', '2,828°');
  assertNear((await tenthPeak(27)) / 10, 2.621, 0.002);
  await save();
  await angles('2°', '−2,828°');
  assertNear((await tenthPeak(12)) / 10, 1.088, 0.002);

  await angles('2°', '2,828°');
  for (const rod of ['Varilla superior', 'Varilla inferior']) await type(rod, '4 m');
  assertNear((await tenthPeak(54)) / 10, keyRow('rods of 4 m')[0], 0.004);
  assertNear(keyRow('rods of 4 m')[0], 2 * 2.621, 0.001);
});

test(
  'part 2: the errors of Euler and RK4 have slopes near 1 and 4, and their code is at hand',
  IN_CI,
  async () => {
    const { read, plot, save } = await part(2, 'Gráficas');
    await plot('Error según el paso');
    const slopes = [await read(/Euler ([\d,]+);/), await read(/RK4 ([\d,]+)\./)];
    assert.deepEqual(slopes, [keyRow('euler (rad)')[4], keyRow('rk4 (rad)')[4]]);
    assertNear(slopes[0], 1, 0.1);
    assertNear(slopes[1], 4, 0.1);
    await save();

    const { page } = await follow('Abrir el código');
    await frames(page);
    const { y } = await page.locator('.listing', { hasText: 'fn euler' }).boundingBox();
    assert.ok(y > 0 && y < 844);
  },
);

test(
  'part 3: λ twice, from the log gap and from the parting times; a CSV and a link',
  IN_CI,
  async () => {
    const { page, tap, type, angles, read, readout, runTo, plot, save } = await part(3, 'Tiempo');
    await angles(ANGLE);
    await runTo(30);
    assert.equal(await readout(/^Separación/), 0);

    await tap('Gráficas');
    await plot('Tiempos de separación');
    const times = [];
    for (const power of [3, 5, 7, 9, 11]) {
      await page.getByLabel('Probar perturbación').fill(`1e-${power}`);
      await tap('Soltar');
      times.push(await read(/Se separan a los ([\d,]+)/));
    }
    await plot('Separación (log)');
    await type('Ajustar desde', '0');
    await type('Ajustar hasta', String(times[4]).replace('.', ','));
    const fromGap = await read(/pendiente λ.=.([\d,]+)/);
    await save();
    // A second tap on the same spot so soon would be taken for a double press.
    await page.waitForTimeout(700);
    await plot('Tiempos de separación');
    const fromTimes = await read(/pendiente = ([\d,]+)/);
    await save();
    for (const exponent of [fromGap, fromTimes]) assertNear(exponent, 1.5, 0.3);

    await tap('Gráficas');
    await tap('Exportar');
    const [comment, header, ...rows] = String(await save('Guardar CSV'))
      .trimEnd()
      .split('\n');
    assert.deepEqual([header.split(';').length, rows.length], [8, 3001]);
    await tap('Gráficas');
    await tap('Compartir');
    const link = await page.getByLabel('Enlace', { exact: true }).inputValue();
    // Share adds the time at which it is paused, and what its instruments show.
    assert.equal(link.split('&runto=')[0], `${url}embed.html?${comment.slice(2)}`);

    const key = keyFor(link);
    assert.deepEqual(times, keyRow('parted at (s)', key));
    assert.deepEqual(times, keyRow('table (s)', key));
    assertNear(fromGap, keyRow('log gap (1/s)', key)[0], 0.006);
    assert.equal(fromTimes, keyRow('parting times (1/s)', key)[0]);
  },
);

test('part 4: chaos starts between 70° and 80°', IN_CI, async () => {
  const { page, angles, read, readout, runTo, plot, save } = await part(4, 'Tiempo', 'Gráficas');
  await plot('Sección de Poincaré');
  const [energies, times] = [[], []];
  for (const angle of [40, 60, 70, 80, 100, 120]) {
    await angles(`${angle}`);
    await runTo(100);
    energies.push(await read(/500 cruces.* es (−?[\d,]+)/));
    times.push(await readout('Separados a los'));
    if (angle % 60 === 0) await save();
  }
  assert.deepEqual([energies, times], [keyRow('energy (J)'), keyRow('parted at (s)')]);
  assert.deepEqual(times.map(Number.isFinite), [false, false, false, true, true, true]);
  assertNear(energies[1], -14.715, 0.006);
  assert.equal(await page.evaluate('document.documentElement.scrollWidth'), 390);
});

test('part 5: another phone agrees at 40 s, and half the step does not', IN_CI, async () => {
  const mine = await part(5, 'Tiempo');
  await mine.angles(ANGLE);
  await mine.tap('Compartir');
  const link = await scan(mine.page.locator('.qr'));
  await mine.tap('Cerrar');
  const theirs = handsOn(await open(link.replace(url, ''), { ...STUDENT, deviceScaleFactor: 2 }));

  const angleAt40 = async ({ runTo, readout }) => runTo(40).then(() => readout('θ₁'));
  const angle = await angleAt40(mine);
  assert.equal(await angleAt40(theirs), angle);
  await mine.page.getByText('Más ajustes').tap();
  await mine.type('Paso de integración', '5e-5 s');
  const halved = await angleAt40(mine);
  assert.deepEqual([angle, halved], [keyRow('1e-4 s')[0], keyRow('5e-5 s')[0]]);
  assert.ok(Math.abs(halved - angle) > 10);
});
