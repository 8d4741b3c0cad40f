import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import jsQR from 'jsqr';
import { IN_CI } from '../support.js';
import {
  centreOf,
  frames,
  host,
  linkOf,
  open,
  PHONE,
  readFrom,
  settled,
  stateOf,
  url,
} from './harness.js';

const alerts = (page) => page.getByRole('alert').allInnerTexts();
const linksOf = (page) =>
  page.locator('pendulum-lab').evaluateAll((all) => all.map((el) => el.link));
const addressHas = (page, text) =>
  page.waitForFunction((text) => location.search.includes(text), text);
const at = (page, time) => page.evaluate((time) => lab.runTo(time).then(() => lab.state), time);

test('a flicked start replays to the bit from its link', IN_CI, async () => {
  const page = await open('embed.html');
  await page.evaluate(() => lab.runTo(1));
  const bob = await centreOf(page, 'bob2');
  await page.mouse.move(bob.x, bob.y);
  await page.mouse.down();
  await page.mouse.move(bob.x + 140, bob.y - 160, { steps: 7 });
  await page.mouse.up();
  const { a1 } = await linkOf(page);
  assert.notEqual(a1, '120');
  await addressHas(page, `a1=${a1}`);
  assert.deepEqual(await at(await open(page.url().slice(url.length)), 40), await at(page, 40));
});

test(
  'the article sets the figure that a link names, and scrolls only when one is named',
  IN_CI,
  async () => {
    const quiet = await open('?a1=90&theme=dark&lang=ES-mx');
    const [classic, , twin] = await linksOf(quiet);
    assert.match(classic, /a1=124\..*theme=dark/);
    assert.match(twin, /a1=90&/);
    await frames(quiet);
    const looks = () => [
      scrollY,
      document.documentElement.lang,
      getComputedStyle(document.body).colorScheme,
    ];
    assert.deepEqual(await quiet.evaluate(looks), [0, 'es', 'dark']);
    await quiet.close();

    assert.match((await readFrom('?figure=classic&g=2', linksOf))[0], /&g=2&/);
    const named = await open('?experiment=twin&a1=90', PHONE);
    await named.waitForFunction(() => Math.abs(twin.getBoundingClientRect().top) < 20);
    await named.close();
    assert.match(
      (await readFrom('?figure=third', alerts)).join(),
      /figure accepts classic, single, twin, .* or terms/,
    );
  },
);

test('the article’s address follows the figure last changed, calmly', IN_CI, async () => {
  const page = await open('?utm_source=mail', {
    before: () => {
      window.rewrites = 0;
      const replace = history.replaceState.bind(history);
      history.replaceState = (...args) => ++window.rewrites && replace(...args);
    },
  });
  await frames(page);
  assert.equal(await page.evaluate(() => rewrites), 0);

  const began = Date.now();
  await page
    .locator('#modes [type=range]')
    .first()
    .evaluate(async (slider) => {
      for (let angle = 1; angle <= 150; angle++) {
        slider.value = angle;
        slider.dispatchEvent(new Event('input'));
        await new Promise((resolve) => setTimeout(resolve));
      }
    });
  await addressHas(page, 'experiment=twin&a1=150&');
  assert.ok((await page.evaluate(() => rewrites)) <= 2 + (Date.now() - began) / 200);

  await page.getByRole('link', { name: 'Español' }).click();
  await page.fill('#classic [name=m2]', '12.345');
  await page.press('#classic [name=m2]', 'Enter');
  await addressHas(page, 'm2=12.345');
  const [before] = await linksOf(page);
  await page.reload();
  await settled(page);
  assert.deepEqual(
    [(await linksOf(page))[0], await page.getAttribute('html', 'lang')],
    [before, 'es'],
  );
});

test('a mangled link opens the same run', IN_CI, async () => {
  const clean = await readFrom('embed.html?a1=90&a2=45.5&lock=g,l1&offset=1e-9', linksOf);
  for (const query of [
    'A1=90&amp;A2=45.5&amp;Lock=G%2CL1&amp;utm_source=x&amp;OFFSET=1E-9.',
    'a1=90&#038;a2=45,5&#038;lock=l1,g&#038;offset=1e-9',
  ]) {
    const page = await open(`embed.html?${query}`);
    assert.deepEqual([await linksOf(page), await alerts(page)], [clean, []]);
  }
});

test('text from a link is only ever text, and an overlong link is refused', IN_CI, async () => {
  const markup = encodeURIComponent('"><img src=x onerror=alert(1)>');
  const keys = [
    'v',
    'figure',
    'experiment',
    'lang',
    'theme',
    'paused',
    'speed',
    'show',
    'lock',
    'hide',
    'runto',
    'open',
    'plot',
    'a1',
  ];
  for (const [name, complaints] of [
    ['embed.html', 13],
    ['index.html', 14],
  ]) {
    const page = await open(`${name}?${keys.map((key) => `${key}=${markup}`).join('&')}`);
    const said = await alerts(page);
    assert.deepEqual([said.length, await page.locator('img').count()], [complaints, 0]);
    assert.ok(said.every((text) => text.includes('"><img')));
    await page.close();

    const tooLong = await readFrom(`${name}?lang=es&a1=90&x=${'y'.repeat(20_000)}`, alerts);
    assert.match(tooLong.join('|'), /^This link is too long: the limit is 8 KB[^|]*$/);
  }
});

test('show cuts a figure down, and lock keeps hands and keys off', IN_CI, async () => {
  const bare = await open('embed.html?show=readouts');
  assert.equal(await bare.locator('[part=controls] :is(input, button)').count(), 0);
  assert.ok(await bare.locator('[part=readouts]').isVisible());

  const page = await open('embed.html?lock=a1,g&paused=1');
  const editable = (key) => page.isEditable(`[name=${key}]`);
  assert.deepEqual(
    [await editable('a1'), await editable('g'), await editable('m1')],
    [false, false, true],
  );
  const [state, bob] = [await stateOf(page), await centreOf(page, 'bob2')];
  await page.mouse.move(bob.x, bob.y);
  await page.mouse.down();
  await page.mouse.move(bob.x - 90, bob.y, { steps: 3 });
  await page.mouse.up();
  await page.locator('[part=bob1]').dispatchEvent('keydown', { key: 'ArrowUp' });
  assert.deepEqual(await stateOf(page), state);
  assert.equal(
    await (await open('?lock=all')).locator('[data-figure=twin]:is(:enabled, [href])').count(),
    0,
  );
});

test(
  'Share makes a link, a QR code and two embed codes that all open what was chosen',
  IN_CI,
  async () => {
    const permissions = ['clipboard-read', 'clipboard-write'];
    const page = await open('?experiment=twin&a1=91.23456789', { permissions });
    await page.locator('#twin').getByRole('button', { name: 'Share' }).click();
    const dialog = page.getByRole('dialog');
    await dialog.getByLabel('Language').selectOption('es');
    for (const name of ['Start paused', 'Gravity'])
      await dialog.getByRole('checkbox', { name }).first().check();
    await dialog.getByRole('checkbox', { name: 'Readouts' }).uncheck();

    await dialog.getByRole('button', { name: 'Copy' }).first().click();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    const query = link.slice(`${url}embed.html?`.length);
    assert.match(
      query,
      /a1=91.23456789&.*&lang=es&paused=1&show=transport,params,plots,lyapunov,horizon,arrows,export,share&lock=g$/,
    );
    assert.equal(await dialog.locator('pendulum-lab').evaluate((el) => el.link), query);
    assert.doesNotMatch((await linksOf(page))[1], /lock|lang/, 'the figure itself is left alone');

    await page.evaluate(axe.source);
    assert.deepEqual(
      (await page.evaluate('axe.run()')).violations.map(({ id }) => id),
      [],
    );

    const download = page.waitForEvent('download');
    await dialog.getByRole('link', { name: 'Download' }).click();
    assert.equal((await download).url(), `${url}offline.html`);

    const [iframe, script] = await Promise.all(
      ['Iframe code', 'Script code'].map((name) => dialog.getByLabel(name).inputValue()),
    );
    const site = await host(script + iframe);
    await settled(site.frames()[1]);
    assert.deepEqual([await linksOf(site), await linksOf(site.frames()[1])], [[query], [query]]);
    await site.close();

    await dialog.getByRole('button', { name: 'Enlarge' }).click();
    const png = (await dialog.getByRole('img', { name: 'QR' }).screenshot()).toString('base64');
    const pixels = await page.evaluate(async (png) => {
      const image = await createImageBitmap(
        await (await fetch(`data:image/png;base64,${png}`)).blob(),
      );
      const context = new OffscreenCanvas(300, 300).getContext('2d');
      context.drawImage(image, 0, 0, 300, 300);
      // As text, because Playwright is slow to carry a long array.
      return context.getImageData(0, 0, 300, 300).data.join();
    }, png);
    assert.equal(jsQR(Uint8ClampedArray.from(pixels.split(',')), 300, 300).data, link);
  },
);

test('Share warns of an address that only this device has, and takes the published one', async () => {
  const page = await open('embed.html');
  await page.getByRole('button', { name: 'Share' }).click();
  const [address, link] = [
    page.getByLabel('Address of the lab'),
    page.getByLabel('Link', { exact: true }),
  ];
  await page.getByText('Other devices cannot open this').waitFor();
  for (const typed of ['example.org/physics/lab', 'not an address']) {
    await address.fill(typed);
    await address.press('Enter');
    assert.match(await link.inputValue(), /^https:\/\/example.org\/physics\/lab\/embed.html\?v=1/);
  }
  assert.match((await alerts(page)).join(), /Give a web address/);
  await page.keyboard.press('Escape');
  await page.locator('dialog').waitFor({ state: 'detached' });
  assert.match(await page.evaluate(() => lab.shadowRoot.activeElement.textContent), /Share/);
});

test('a figure with no Play button is not frozen by reduced motion', IN_CI, async () => {
  const page = await open('embed.html');
  const share = () => page.getByRole('button', { name: 'Share' }).click();
  await share();
  await page.getByRole('checkbox', { name: 'Play controls' }).uncheck();
  await page.getByRole('button', { name: 'Close' }).click();
  await share();
  const link = await page.getByLabel('Link', { exact: true }).inputValue();
  assert.match(link, /dt=1e-4&show=params,readouts,plots,lyapunov,horizon,arrows,export,share$/);

  const calm = await open(link.slice(url.length), { reducedMotion: 'reduce' });
  await calm.getByRole('button', { name: 'Play', exact: true }).click();
  await calm.waitForFunction(() => lab.state.t > 13);
});

test('hiding a figure closes its Share dialog, which would block the page', async () => {
  const page = await host('<div><pendulum-lab paused></pendulum-lab></div><button>Next</button>');
  await page.getByRole('button', { name: 'Share' }).click();
  await page.getByRole('dialog').waitFor();
  await page.evaluate(() => lab.parentElement.toggleAttribute('hidden'));
  await page.getByRole('button', { name: 'Next' }).click();
});
