import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fingersOn, frames, host, linkOf, PHONE, stateOf, type } from './harness.js';

const alerts = (page) => page.getByRole('alert').allInnerTexts();
const set = (page, name, value) =>
  page.evaluate((pair) => lab.setAttribute(...pair), [name, value]);

test('runTo, the readouts and the description agree with simulate', async () => {
  const page = await host('<pendulum-lab params="a1=90&a2=90"></pendulum-lab>');
  const last = await page.evaluate(async () => {
    await lab.runTo(20);
    const { partedAt, ...columns } = await PendulumLab.simulate({ a1: 90, a2: 90 }, { until: 20 });
    return {
      ...Object.fromEntries(Object.entries(columns).map(([k, c]) => [k, c.at(-1)])),
      partedAt,
    };
  });
  await frames(page);
  assert.deepEqual(await stateOf(page), last);
  assert.match(await page.locator('.readouts').innerText(), /Time\s20.00.s.*Parted at\s17.98.s/s);
  assert.match(await page.locator('[aria-live]').innerText(), /parted at 17.98.s, and is now \d/);
});

test('the transport plays, pauses, steps, resets and sets the speed', async () => {
  const page = await host('<pendulum-lab paused></pendulum-lab>');
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  await press('Step');
  assert.equal((await stateOf(page)).t, 0.01);
  await page.selectOption('[name=speed]', '10');
  await press('Play');
  await page.waitForFunction(() => lab.state.t > 3);
  await press('Pause');
  await press('Reset');
  const { paused, speed } = await linkOf(page);
  assert.deepEqual([(await stateOf(page)).t, paused, speed], [0, '1', '10']);
});

test('typed values keep every digit, convert their units, and restart the twin', async () => {
  const page = await host('<pendulum-lab lang="es" paused></pendulum-lab>', { locale: 'es-ES' });
  await page.evaluate(() => lab.runTo(1));
  await type(page, 'g', '9,80665');
  await type(page, 'l1', '250 cm', 'Tab');
  await page.getByText('Más ajustes').click();
  await type(page, 'offset', '0,001°');
  await page.getByRole('slider', { name: 'Paso de integración' }).press('ArrowRight');
  await page.selectOption('[name=integrator]', 'semi');
  const { g, l1, offset, dt, integrator } = await linkOf(page);
  assert.deepEqual(
    [g, l1, offset, dt, integrator],
    ['9.80665', '2.5', '1.7453292519943296e-5', '0.001', 'semi'],
  );
  assert.deepEqual([await page.inputValue('[name=l1]'), (await stateOf(page)).t], ['2,5', 0]);
});

test('the classic’s sliders act without a restart, and show the right place', async () => {
  const page = await host('<pendulum-lab experiment="classic" paused></pendulum-lab>');
  const places = await page.locator('[type=range]').evaluateAll((all) => all.map((e) => e.value));
  assert.deepEqual(places, ['0.6', '0.9999', '10']);
  await page.evaluate(() => lab.runTo(2));
  const before = await stateOf(page);
  await page.getByRole('slider', { name: 'Gravity' }).press('End');
  assert.deepEqual([(await linkOf(page)).g, await stateOf(page)], ['2', before]);
});

test('bad typing is named, kept for mending, and leaves the run alone', async () => {
  const page = await host('<pendulum-lab paused params="m1=2"></pendulum-lab>');
  await page.evaluate(() => {
    window.errors = [];
    lab.addEventListener('error', ({ error }) => errors.push(error.key));
    return lab.runTo(1);
  });
  await type(page, 'm1', '<img src=x>');
  await page.press('[name=m1]', 'Tab');
  assert.deepEqual(await alerts(page), [
    'Upper mass (m1) accepts a number from 0.01 to 100\u00a0kg, not “<img src=x>”. It stays at 2\u00a0kg.',
  ]);
  assert.deepEqual([(await linkOf(page)).m1, (await stateOf(page)).t], ['2', 1]);
  assert.deepEqual(
    [await page.inputValue('[name=m1]'), await page.evaluate(() => errors)],
    ['<img src=x>', ['m1']],
  );

  await set(page, 'lang', 'es-MX');
  assert.match((await alerts(page))[0], /^Masa superior \(m1\) admite un número entre 0.01 y 100/);
  await page.press('[name=m1]', 'Escape');
  assert.deepEqual([await alerts(page), await page.inputValue('[name=m1]')], [[], '2']);
});

test('a bad attribute is named, and the last good value stays', async () => {
  const page = await host('<pendulum-lab paused theme="dark" params="l1=2&g=lots"></pendulum-lab>');
  assert.match((await alerts(page)).join(), /^Gravity \(g\) accepts .* It stays at 9.8/);
  const bad = {
    params: 'l1=-1&a1=5',
    theme: 'pink',
    experiment: 'triple',
    lang: 'fr',
    speed: '99',
  };
  for (const [name, value] of Object.entries(bad)) await set(page, name, value);
  const { l1, a1, theme, experiment, speed } = await linkOf(page);
  assert.deepEqual([l1, a1, theme, experiment, speed], ['2', '5', 'dark', 'twin', undefined]);
  const said = (await alerts(page)).join('\n');
  for (const words of [
    '(l1)',
    'auto, light or dark',
    'classic, twin, section, cloud, map',
    'en or es',
    '0.1 to 10×',
  ]) {
    assert.ok(said.includes(words), words);
  }
  await page.evaluate((names) => names.map((name) => lab.removeAttribute(name)), Object.keys(bad));
  assert.deepEqual(await alerts(page), []);

  await set(page, 'lang', 'es');
  await assert.rejects(
    page.evaluate(() => lab.runTo(NaN)),
    /seconds admite un número entre 0 y/,
  );
});

test('attributes may change at any time', async () => {
  const page = await host('<pendulum-lab paused></pendulum-lab>');
  await set(page, 'params', 'damp=1&g=2');
  await set(page, 'experiment', 'Classic');
  assert.deepEqual(Object.keys(await stateOf(page)), ['t', 'theta1', 'theta2', 'omega1', 'omega2']);
  assert.equal(await page.inputValue('[name=damp]'), '1');
  await page.evaluate(() => lab.removeAttribute('paused'));
  await page.waitForFunction(() => lab.state.t > 0.1);
});

test('a bad integrator gets a warning, and a blown-up run stops on its last good state', async () => {
  const page = await host('<pendulum-lab paused params="integrator=semi&dt=1/60"></pendulum-lab>');
  await page.evaluate(() => lab.runTo(10));
  assert.match((await alerts(page)).join(), /drifted by more than 1%/);

  await set(page, 'params', 'm2=4&l1=0.05&l2=0.05&a1=170&a2=-170&dt=0.025');
  await page.evaluate(() => lab.play());
  await page.getByText(/stopped at t.=.0\.\d+.s: the time step \(dt\) is too large/).waitFor();
  const stopped = await stateOf(page);
  await frames(page);
  assert.deepEqual(await stateOf(page), stopped);
  assert.ok(stopped.drift <= 10 && Number.isFinite(stopped.theta1 + stopped.omega2));
  assert.doesNotMatch(await page.locator('figure').innerText(), /NaN|Infinity/);

  await page.getByText('More settings').click();
  await type(page, 'dt', '1e-4');
  await page.waitForFunction((t) => lab.state.t > t + 0.1, stopped.t);
  assert.deepEqual(await alerts(page), []);
});

test('a paused canvas follows the system’s theme and a host’s colours', async () => {
  const page = await host('<pendulum-lab paused></pendulum-lab>');
  const paintsIn = (colour) =>
    page.waitForFunction(
      (colour) => {
        const canvas = lab.shadowRoot.querySelector('canvas');
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        return new Uint32Array(data.buffer).includes(
          new Uint32Array(Uint8Array.from(colour).buffer)[0],
        );
      },
      [...colour, 255],
    );
  await paintsIn([0x0a, 0x62, 0xa8]);
  await page.emulateMedia({ colorScheme: 'dark' });
  await paintsIn([0x7c, 0xc4, 0xff]);
  await page.evaluate(() => document.body.style.setProperty('--lab-accent', 'red'));
  await paintsIn([0xff, 0, 0]);
});

test('a finger scrolls past a slider without moving it, but can tap it or slide it', async () => {
  const page = await host('<pendulum-lab paused></pendulum-lab><p style="height:2000px">', PHONE);
  const fingers = await fingersOn(page);
  const slider = page.getByRole('slider', { name: 'Upper mass' });
  const along = async (share) => {
    const { x, y, width, height } = await slider.boundingBox();
    return { x: x + share * width, y: y + height / 2 };
  };
  const swipe = await along(0.8);
  await fingers.slide(swipe, { x: swipe.x + 8, y: swipe.y - 100 });
  await fingers.liftStill();
  assert.deepEqual([(await linkOf(page)).m1, await slider.inputValue()], ['1', '1']);
  assert.ok((await page.evaluate(() => scrollY)) > 50);

  await fingers.slide(await along(0.2), await along(1));
  assert.equal((await linkOf(page)).m1, '5');
  await fingers.liftStill();
  await fingers.send('touchStart', await along(0.02));
  await fingers.liftStill();
  assert.equal((await linkOf(page)).m1, '0.5');
});

test('Restore undoes the reader’s changes, refused text included', async () => {
  const page = await host('<pendulum-lab paused params="a1=45"></pendulum-lab>');
  const link = await linkOf(page);
  await type(page, 'a1', '10');
  await type(page, 'g', 'much');
  await page.getByRole('button', { name: 'Original settings' }).click();
  assert.deepEqual([await linkOf(page), await alerts(page)], [link, []]);
});
