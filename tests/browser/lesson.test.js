// A lab class, done as a student would: on a phone, in Spanish, with nothing but the page.

import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { assertNear, frames, open, PHONE } from './harness.js';

const numberIn = (text, pattern) =>
  Number(text.match(pattern)[1].replace(',', '.').replace('−', '-'));

async function student(query) {
  const page = await open(`embed.html?l2=1&g=9.81&paused=1&${query}`, {
    ...PHONE,
    locale: 'es-ES',
  });
  const tap = (name) => page.getByRole('button', { name, exact: true }).tap();
  const type = async (name, text) => {
    await page.fill(`[name=${name}]`, text);
    await page.press(`[name=${name}]`, 'Enter');
  };
  const read = async (pattern) => numberIn(await page.getByText(pattern).innerText(), pattern);
  const runTo = async (time) => {
    await type('runTo', String(time));
    await page.waitForFunction((time) => lab.state.t === time, time);
    await frames(page, 2);
  };
  const download = async (button) => {
    const saved = page.waitForEvent('download');
    await tap(button);
    return readFile(await (await saved).path());
  };
  const plot = (name) => page.selectOption('[name=plot]', { label: name });
  await tap('Tiempo');
  await tap('Gráficas');
  return { page, tap, type, read, runTo, download, plot };
}

test('part 1: ten periods of each normal mode, timed on the graph', async () => {
  const { page, tap, type, runTo, download } = await student('');
  for (const [lower, period] of [
    ['2,828', 2.621],
    ['−2,828', 1.088],
  ]) {
    await type('a1', '2°');
    await type('a2', lower);
    await runTo(Math.ceil(10.1 * period * 10) / 10);

    // The last peak is near the top right corner. The buttons then climb to its very top.
    const { width } = await page.locator('.plot').boundingBox();
    await page.locator('.plot').tap({ position: { x: width - 18, y: 26 } });
    const cursor = async () => {
      const text = await page.locator('.cursor output').innerText();
      return {
        t: numberIn(text, /t.=.([\d,]+)/),
        angle: Math.abs(numberIn(text, /θ..=.([−\d,]+)/)),
      };
    };
    const { t } = await cursor();
    await tap('Punto anterior');
    assertNear((await cursor()).t, t - 0.01, 1e-9);
    assertNear(t / (Math.round((2 * t) / period) / 2), period, 0.01);
  }
  assert.equal((await download('Guardar PNG')).subarray(1, 4).toString(), 'PNG');

  await tap('Modos');
  assert.match(await page.locator('[part=modes]').innerText(), /2,621\s+1,414.*1,086\s+−1,414/s);
  await tap('En oposición de fase');
  assert.match(await page.evaluate(() => lab.link), /a1=4&a2=-5.65685&/);
});

test('part 2: the errors of Euler and RK4 have slopes near 1 and 4', async () => {
  const { read, plot } = await student('a1=60&a2=60');
  await plot('Error según el paso');
  assertNear(await read(/Euler ([\d,]+);/), 1, 0.25);
  assertNear(await read(/RK4 ([\d,]+)\./), 4, 0.25);
});

test('part 3: λ twice, from the log gap and from the parting times, and a CSV', async () => {
  const { page, tap, type, read, runTo, plot, download } = await student('a1=123&a2=123&offset=0');
  await plot('Separación (log)');
  await runTo(30);
  await page.getByText('La separación es exactamente 0').waitFor();

  await page.getByText('Más ajustes').tap();
  for (const power of [3, 5, 7, 9, 11]) {
    await type('offset', `1e-${power}`);
    await runTo(30);
  }
  await type('fitFrom', '0');
  await type('fitTo', '13,5');
  assertNear(await read(/pendiente λ.=.([\d,]+)/), 1.5, 0.4);
  await plot('Tiempos de separación');
  assertNear(await read(/pendiente = ([\d,]+)/), 1.5, 0.4);
  assert.equal(await page.locator('[part=plots] tr').count(), 6);

  await tap('Exportar');
  const [comment, header, first, ...rest] = String(await download('Guardar CSV'))
    .trimEnd()
    .split('\n');
  assert.equal(comment, `# ${await page.evaluate(() => lab.link)}`);
  assert.deepEqual([header.split(';').length, rest.length], [8, 3000]);
  assert.match(first, /^0;2,146754979953025\d*;/);
});

test('part 4: sections at 60° and 120°, and the energy of each', async () => {
  const { page, type, read, plot } = await student('a1=60&a2=60');
  await plot('Sección de Poincaré');
  assertNear(await read(/500 cruces.* es (−[\d,]+)/), -14.715, 0.006);
  await type('a1', '120');
  await type('a2', '120');
  await page.getByText(/500 cruces.* es 14,7/).waitFor();
});

test('part 5: another phone agrees at 40 s, and half the step does not', async () => {
  const angleAt40 = async (query) => {
    const { page, runTo } = await student(query);
    await runTo(40);
    return page.locator('.readouts div', { hasText: 'θ₁' }).innerText();
  };
  const angle = await angleAt40('a1=123&a2=123');
  assert.equal(await angleAt40('a1=123&a2=123'), angle);
  assert.notEqual(await angleAt40('a1=123&a2=123&dt=5e-5'), angle);
});
