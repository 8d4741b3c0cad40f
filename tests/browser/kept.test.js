// No lost work: reloads, Back, and stray touches.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { IN_CI } from '../support.js';
import { fixture } from '../unit/lab.js';
import {
  assertNear,
  centreOf,
  fingersOn,
  frames,
  host,
  idle,
  linkOf,
  newPage,
  open,
  press,
  reload,
  returnToPage,
  SMALL_PHONE,
  settled,
  stateOf,
  type,
  url,
} from './harness.js';

const released = await fixture('kept-work-v1');

const linksOf = (page) =>
  page.locator('pendulum-lab').evaluateAll((all) => all.map(({ link }) => link));
const topOf = async (locator) => (await locator.boundingBox()).y;

test(
  'a table of partings outlasts reloads, and a mistyped row can be removed for good',
  IN_CI,
  async () => {
    const page = await open(
      'embed.html?l2=1&g=9.81&a1=123&a2=123&offset=0&paused=1&integrator=taylor',
      SMALL_PHONE,
    );
    await press(page, 'Plots');
    await page.selectOption('[name=plot]', 'partings');
    const measure = async (offset) => {
      await type(page, 'trial', offset);
      await page.getByText(/They part at/).waitFor();
    };
    for (const offset of ['1e-3', '1e-5', '1e-7']) await measure(offset);
    const place = await topOf(page.locator('[name=trial]'));
    await reload(page);
    await page.waitForFunction(() => lab.state.t === 60);
    assertNear(await topOf(page.locator('[name=trial]')), place, 2);

    for (const offset of ['1e-9', '1e-11', '1e-4']) await measure(offset);
    await press(page, 'Remove 1.0×10⁻⁴');
    await reload(page);
    await frames(page);
    assert.equal(await page.locator('[part=plots] tr').count(), 6);
    await page.getByText(/slope = 1\.56/).waitFor();
  },
);

test('the address is a clean link, and “Original settings” still means the link as first opened', async () => {
  const page = await open('embed.html?a1=45&paused=1');
  await type(page, 'a1', '10');
  await page.getByText('More settings').click();
  await reload(page);
  assert.equal(page.url(), `${url}embed.html?${await page.evaluate('lab.link')}`);
  assert.ok(await page.locator('[name=dt]').isVisible());
  assert.equal((await linkOf(await open(page.url().slice(url.length)))).a1, '10');
  await press(page, 'Original settings');
  assert.equal((await linkOf(page)).a1, '45');
});

test(
  'the article comes back as it was left, after a reload and after another page',
  IN_CI,
  async () => {
    const page = await open('', { ...SMALL_PHONE, reducedMotion: 'reduce' });
    await type(page.locator('#modes'), 'a1', '3');
    await page.locator('#twin .widen').click();
    await press(page.locator('#twin'), 'Modes');
    await page.getByLabel('Some months').check();
    await press(page.locator('#one-more-digit'), 'Find out');
    await press(page.locator('#digits'), 'Pause');
    await page.locator('#one-more-digit .answer summary').click();
    await type(page.locator('#notebook'), 'parting3', '3.5');
    await page.locator('#section').scrollIntoViewIfNeeded();
    await idle(page);
    await page.locator('#section [part=stage]').tap();
    await press(page.locator('#section'), 'Pause');
    await page.getByRole('link', { name: 'Español' }).click();
    await page.locator('#map').getByRole('button', { name: 'Acercar' }).click();
    await idle(page);

    const looks = async () => ({
      links: await linksOf(page),
      language: await page.getAttribute('html', 'lang'),
      verdict: await page.locator('p.verdict.wrong:visible').textContent(),
      measured: await page.inputValue('[name=parting3]'),
      unfolded: await page.locator('#twin [part=modes]').count(),
      place: Math.round((await topOf(page.locator('#map'))) / 4),
    });
    const before = await looks();
    assert.match(before.links.join(), /span=180.*a1=3&.*orbits=-?\d/);
    await reload(page);
    await idle(page);
    assert.deepEqual(await looks(), before);
    await page.goto(`${url}worksheet.html`);
    await returnToPage(page);
    await idle(page);
    assert.deepEqual(await looks(), before);
  },
);

test('a map’s twin stays where it is on a reload, and Back returns to the map', async () => {
  const page = await open('embed.html?experiment=map&until=1&pick=120:-20&lock=a1,g&show=params');
  const map = page.locator('pendulum-lab');
  const link = () => map.evaluate((figure) => figure.link);
  const asMap = await link();
  await press(map, 'Give it a twin');
  const asTwin = await link();
  assert.match(asTwin, /experiment=twin&a1=120&a2=-20.*show=transport,params,readouts.*lock=g$/);
  await reload(page);
  assert.equal(await link(), asTwin);
  await page.goBack();
  await map.getByRole('button', { name: 'Give it a twin' }).waitFor();
  assert.equal(await link(), asMap);
  await page.goForward();
  await press(map, 'Back to the map');
  assert.equal(await link(), asMap);
});

test('the language outlasts Back from a phrase’s jump', IN_CI, async () => {
  const page = await open('', { ...SMALL_PHONE, reducedMotion: 'reduce' });
  await page.getByRole('link', { name: 'Español' }).tap();

  const phrase = page.getByRole('link', { name: /Euler semiimplícito y un paso/ });
  await phrase.scrollIntoViewIfNeeded();
  const left = await topOf(phrase);
  await phrase.tap();
  assert.ok((await topOf(phrase)) > left + 500);
  await page.goBack();
  await frames(page);
  assertNear(await topOf(phrase), left, 2);
  assert.match(await page.evaluate('trust.link'), /integrator=semi/);

  await page.getByRole('link', { name: 'Laboratorio', exact: true }).click();
  await page.waitForURL(`${url}lab.html?lang=es`);
});

test(
  'a tap on a bob changes nothing, and a drag or a stray slide can be undone',
  IN_CI,
  async () => {
    for (const experiment of ['twin', 'classic']) {
      const page = await host(
        `<pendulum-lab experiment="${experiment}" paused></pendulum-lab>`,
        SMALL_PHONE,
      );
      await page.evaluate(() => lab.runTo(3));
      const looks = async () => [await linkOf(page), await stateOf(page)];
      const [before, bob, { slide, liftStill }] = [
        await looks(),
        await centreOf(page, 'bob2'),
        await fingersOn(page),
      ];
      await slide(bob, { x: bob.x + 2, y: bob.y + 2 });
      await liftStill();
      assert.deepEqual(await looks(), before);
      assert.equal(await page.getByRole('button', { name: 'Undo' }).count(), 0);

      await slide(bob, { x: bob.x, y: bob.y - 80 });
      await liftStill();
      await page.getByRole('slider', { name: 'Gravity' }).evaluate((slider) => {
        for (const value of [1, 1.5, 2])
          Object.assign(slider, { value }).dispatchEvent(new Event('input'));
      });
      await press(page, 'Undo');
      assert.equal((await linkOf(page)).g, before[0].g);
      assert.notEqual((await linkOf(page)).a2, before[0].a2);
      await press(page, 'Undo');
      await page.waitForFunction(() => lab.state.t === 3);
      assert.deepEqual(await looks(), before);
    }
  },
);

test('a full section says so plainly, and orbits that are cleared or replaced come back', async () => {
  const orbits = Array.from({ length: 39 }, (_, i) => `${i}:0`).join('_');
  const page = await open(`embed.html?experiment=section&points=5&orbits=${orbits}`);
  for (const x of [300, 340]) await page.locator('[part=stage]').click({ position: { x, y: 450 } });
  await page.getByText('There is room for 40 added orbits').waitFor();
  const full = await linkOf(page);
  // Quicker than a hand can move, clearing would count as part of the taps' gesture.
  await page.waitForTimeout(500);
  for (const lose of [
    () => press(page, 'Clear orbits'),
    () => page.evaluate(() => lab.setAttribute('params', 'energy=1')),
  ]) {
    await lose();
    assert.equal((await linkOf(page)).orbits, '');
    await press(page, 'Undo');
    assert.deepEqual(await linkOf(page), full);
  }
});

test(
  'an element leaves its host’s history alone, and the pages work where theirs throws',
  IN_CI,
  async () => {
    const guest = await host(
      '<pendulum-lab experiment="map" params="until=1&pick=9:9"></pendulum-lab>',
    );
    const history = () => guest.evaluate(() => [history.length, history.state, location.href]);
    const before = await history();
    await press(guest, 'Give it a twin');
    await type(guest, 'a1', '10');
    assert.deepEqual(await history(), before);

    const page = await newPage({
      before: () => {
        const refuse = () => {
          throw new DOMException('', 'SecurityError');
        };
        Object.defineProperties(history, {
          state: { get: refuse },
          pushState: { value: refuse },
          replaceState: { value: refuse },
        });
      },
    });
    await page.goto(`${url}embed.html?experiment=map&until=1&pick=9:9`);
    await settled(page);
    await press(page, 'Give it a twin');
    await press(page, 'Back to the map');
    assert.equal((await linkOf(page)).pick, '9:9');
  },
);

test('a change made just before a slow reload is kept', async () => {
  const page = await open('embed.html?paused=1');
  await page.route(/embed\.html/, (route) => setTimeout(() => route.continue(), 1000));
  await type(page, 'a1', '10');
  await type(page, 'a1', '20');
  await reload(page);
  assert.equal((await linkOf(page)).a1, '20');
  assert.match(page.url(), /a1=20&/);
});

test('an embed’s work that was kept in format 1 opens whole', IN_CI, async () => {
  const before = `history.state || history.replaceState(${JSON.stringify(released.embed)}, '')`;
  const page = await open(`embed.html${released.embed.search}`, { ...SMALL_PHONE, before });
  for (const again of [true, false]) {
    await page.waitForFunction(() => lab.state.t === 60);
    assert.equal((await linkOf(page)).offset, '1e-7');
    assert.equal(await page.locator('[part=plots] tr').count(), 4);
    assert.ok(await page.getByLabel('Show the true pendulum').isChecked());
    if (again) await page.getByText('More settings').click();
    if (again) await reload(page);
  }
  assert.equal(await page.evaluate('history.state.format'), 2);
  await press(page, 'Share');
  const shared = await page.getByLabel('Link', { exact: true }).inputValue();
  assert.match(shared, /theme=dark/);
  assert.doesNotMatch(shared, /show=/);
  await press(page, 'Close');
  await press(page, 'Undo');
  assert.equal((await linkOf(page)).offset, '0');
});

test(
  'the article’s format 1 work opens whole, though figures were added, moved and removed',
  IN_CI,
  async () => {
    const before = `history.replaceState(${JSON.stringify(released.article)}, '')`;
    const page = await newPage({ ...SMALL_PHONE, reducedMotion: 'reduce', before });
    await page.route(/index\.html/, async (route) => {
      const html = await (await route.fetch()).text();
      const figure = (id) => html.match(`<pendulum-lab[^>]* id="${id}"[^]*?</pendulum-lab>`)[0];
      const added = '<pendulum-lab id="added" experiment="single" paused></pendulum-lab>';
      const body = html
        .replace(figure('modes'), '')
        .replace(figure('minute'), '')
        .replace(
          figure('energy'),
          (energy) => figure('modes') + added + added.replace('added', 'more') + energy,
        );
      await route.fulfill({ contentType: 'text/html', body });
    });
    await page.goto(`${url}index.html${released.article.search}`);
    await settled(page);

    const link = (id) => page.locator(`#${id}`).evaluate((figure) => figure.link);
    assert.match(await link('modes'), /a1=3&/);
    assert.match(await link('map'), /span=180/);
    assert.match(await link('added'), /experiment=single&a1=120&/);
    assert.equal(await page.inputValue('[name=parting3]'), '3.5');
    assert.equal(await page.locator('#twin [part=modes]').count(), 1);
    assert.ok(await page.getByLabel('Some months').isChecked());
    assert.equal(await page.locator('#one-more-digit .tried').count(), 1);
    assert.equal(await page.locator('.tried').count(), 1);
    assert.ok(await page.locator('#trusting .predict input').nth(1).isChecked());
    assert.equal(await page.locator('#maths details[open]').count(), 1);
    await frames(page, 8);
    const top = await topOf(page.locator('#measure h3'));
    assert.ok(top > 0 && top < SMALL_PHONE.viewport.height, `${top}`);
  },
);
