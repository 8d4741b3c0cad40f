// Whatever replaces a reader's work can be undone, and the work outlasts a reload and a new visit.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { IN_CI } from '../support.js';
import {
  assertNear,
  fingersOn,
  frames,
  idle,
  linkOf,
  newPage,
  open,
  press,
  reload,
  SMALL_PHONE,
  settled,
  sharedLink,
  stateOf,
  type,
  url,
} from './harness.js';

const PART_3 = 'embed.html?l2=1&g=9.81&a1=120&a2=120&offset=0&paused=1&integrator=taylor';

const rowsOf = (page) => page.locator('[part=plots] tr td:first-child').allInnerTexts();

async function openTable(page) {
  await press(page, 'Plots');
  await page.selectOption('[name=plot]', 'partings');
}

async function measure(page, ...offsets) {
  for (const offset of offsets) {
    await type(page, 'trial', offset);
    await page.getByText(/They part at/).waitFor();
  }
}

async function openAgain(page, path) {
  const tab = await page.context().newPage();
  await page.close();
  await tab.goto(url + path);
  await settled(tab);
  return tab;
}

test(
  'a phrase can be undone, also after a reload, and Original settings still leads back',
  IN_CI,
  async () => {
    const page = await open('#maths', { reducedMotion: 'reduce' });
    const figure = page.locator('#energy');
    const damping = () => page.evaluate(() => new URLSearchParams(energy.link).get('damping'));
    await page.getByRole('link', { name: 'With drag' }).click();
    await reload(page);
    assert.equal(await damping(), '0.2');
    await press(figure, 'Undo');
    assert.equal(await damping(), '0');

    await page.getByRole('link', { name: 'With drag' }).click();
    await press(figure, 'All controls');
    await press(figure, 'Original settings');
    assert.equal(await damping(), '0');
  },
);

test('undoing a phrase brings the cloud back to its time', IN_CI, async () => {
  const page = await open('#all-at-once', { reducedMotion: 'reduce' });
  await page.waitForFunction('cloud.state.t === 14');
  const before = await page.evaluate('cloud.link');
  await page.getByRole('link', { name: 'From low down' }).click();
  await press(page.locator('#cloud'), 'Undo');
  await page.waitForFunction('cloud.state.t === 14');
  assert.equal(await page.evaluate('cloud.link'), before);
});

test(
  'the notebook says whose times it holds, leads back, and undoes a time typed over',
  IN_CI,
  async () => {
    const page = await open('#measure');
    const notebook = page.locator('#notebook');
    await type(notebook, 'parting3', '3.5');
    await type(notebook, 'parting5', '7');
    await type(notebook, 'parting5', '');
    await press(notebook, 'Undo');
    await press(notebook, 'All controls');
    await type(notebook, 'a1', '100');
    await press(notebook, 'Fewer controls');
    await notebook.getByText('You have 2 times for θ₁ = 120°.').waitFor();
    await press(notebook, 'Go back to that start');
    assert.equal(await notebook.locator('[name=parting5]').inputValue(), '7');
  },
);

test(
  'in the article a finger scrolls from a bob, and picks it up only sideways',
  IN_CI,
  async () => {
    const page = await open('#parting', { ...SMALL_PHONE, reducedMotion: 'reduce' });
    const { slide, liftStill } = await fingersOn(page);
    const slideFromBob = async (id, x, y) => {
      await page.locator(`#${id} .stage`).evaluate((stage) => {
        stage.scrollIntoView({ block: 'center', behavior: 'instant' });
      });
      await frames(page, 10);
      const box = await page.locator(`#${id} [part=bob1]`).boundingBox();
      const [link, top] = await page.evaluate(`[${id}.link, scrollY]`);
      await slide({ x: box.x + 24, y: box.y + 24 }, { x: box.x + 24 + x, y: box.y + 24 + y });
      await liftStill();
      return page.evaluate(`[${id}.link !== '${link}', scrollY > ${top} + 50]`);
    };
    for (const id of ['single', 'twin', 'notebook', 'trust', 'minute'])
      assert.deepEqual(await slideFromBob(id, 5, -120), [false, true], id);
    assert.deepEqual(await slideFromBob('trust', -90, 10), [true, false]);
  },
);

test('a removed row takes its offset with it, and Undo restores it beside later rows', async () => {
  const page = await open(PART_3);
  await openTable(page);
  await measure(page, '1e-3', '1e-5', '1e-4');
  await press(page, 'Remove 1.0×10⁻⁴');
  assert.equal((await linkOf(page)).offset, '1e-5');
  await page.getByText(/They part at/).waitFor();
  await measure(page, '1e-7');
  await reload(page);
  assert.deepEqual(await rowsOf(page), ['1.0×10⁻³', '1.0×10⁻⁵', '1.0×10⁻⁷']);
  await press(page, 'Undo');
  await press(page, 'Undo');
  assert.equal((await rowsOf(page)).length, 4);
  assert.equal((await linkOf(page)).offset, '1e-4');
});

test(
  'a link that is opened again is as written, has the table, and offers the rest',
  IN_CI,
  async () => {
    let page = await open(PART_3);
    await type(page, 'a1', '123');
    await openTable(page);
    await measure(page, '1e-3', '1e-5');
    const left = await linkOf(page);

    page = await openAgain(page, PART_3);
    assert.equal((await linkOf(page)).a1, '120');
    await Promise.all([page.waitForEvent('load'), press(page, 'Continue where you left off')]);
    await settled(page);
    assert.deepEqual([await linkOf(page), (await rowsOf(page)).length], [left, 2]);

    page = await openAgain(page, page.url().slice(url.length));
    await openTable(page);
    assert.equal((await rowsOf(page)).length, 2);

    page = await openAgain(page, PART_3);
    await press(page, 'No, thanks');
    await openTable(page);
    await page.getByText('You have 2 times for θ₁ = 123°.').waitFor();
    await press(page, 'Go back to that start');
    assert.equal((await rowsOf(page)).length, 2);
  },
);

test(
  'a table is shared whole, with its fit, and belongs to the link’s start alone',
  IN_CI,
  async () => {
    const page = await open(PART_3);
    await openTable(page);
    await measure(page, '1e-3', '1e-5', '1e-7');
    const table = await page.locator('[part=plots] table').innerText();
    await page.selectOption('[name=plot]', 'gap');
    await type(page, 'fitFrom', '0');
    await type(page, 'fitTo', '8');
    const slope = await page.getByText(/has a slope of/).innerText();
    await press(page, 'Share');

    const teacher = await open(await sharedLink(page));
    assert.equal(await teacher.getByText(/has a slope of/).innerText(), slope);
    await teacher.selectOption('[name=plot]', 'partings');
    assert.equal(await teacher.locator('[part=plots] table').innerText(), table);
    await type(teacher, 'a1', '100');
    await reload(teacher);
    assert.deepEqual(await rowsOf(teacher), []);
    await teacher.getByText('You have 3 times for θ₁ = 120°.').waitFor();
  },
);

test('a reload keeps a chosen point, and text that is half typed or refused', async () => {
  const page = await open('embed.html?paused=1&runto=5&open=plots');
  await page.locator('.plot').click();
  const point = await page.locator('.cursor output').innerText();
  assert.match(point, /^t.=/);
  await type(page, 'a2', 'red');
  await page.locator('[name=a1]').fill('10');
  await reload(page);
  await frames(page);
  assert.equal(await page.locator('.cursor output').innerText(), point);
  assert.match(await page.getByRole('alert').innerText(), /not “red”/);
  await page.keyboard.type('1\n');
  assert.equal((await linkOf(page)).a1, '101');
});

test('a reload takes a playing run up where it was', async () => {
  const page = await open('embed.html?offset=1e-3&speed=10');
  await page.waitForFunction('lab.state.partedAt');
  const { t, partedAt } = await stateOf(page);
  await reload(page);
  const after = await stateOf(page);
  assert.ok(after.t >= t && after.partedAt === partedAt);
  await page.waitForFunction(`lab.state.t > ${after.t}`);
});

test('a reload that drops the entry’s state and its new address loses nothing', async () => {
  const page = await open('embed.html?paused=1');
  await type(page, 'a1', '10');
  await type(page, 'a1', '20');
  // What Chromium does if the address changes as the reload begins.
  await page.evaluate(() => {
    history.replaceState(null, '', '?paused=1');
    history.replaceState = () => {};
  });
  await reload(page);
  assert.equal((await linkOf(page)).a1, '20');
  assert.match(page.url(), /a1=20&/);
});

test(
  'the controls are back in place before the replay ends, and then stay as the reader has them',
  IN_CI,
  async () => {
    const page = await open('embed.html?paused=1&dt=1e-6&open=time', SMALL_PHONE);
    const side = page.locator('.side');
    await type(page, 'runTo', '900');
    await page.locator('[name=g]').click();
    await frames(page);
    const place = await side.evaluate((box) => box.scrollTop);
    assert.ok(place > 50);
    await page.reload();
    await page.locator('progress').first().waitFor();
    await frames(page);
    assertNear(await side.evaluate((box) => box.scrollTop), place, 2);

    await page.locator('[name=a1]').click();
    const moved = await side.evaluate((box) => {
      box.scrollBy(0, -30);
      return box.scrollTop;
    });
    await page.evaluate(() => document.querySelector('pendulum-lab').runTo(0.01));
    await idle(page);
    assertNear(await side.evaluate((box) => box.scrollTop), moved, 2);
  },
);

test('both sheets remember the published address', async () => {
  const page = await newPage();
  await page.goto(`${url}worksheet.html`);
  await page.getByRole('textbox').fill('physics.example.org/lab');
  await page.keyboard.press('Enter');
  for (const again of [() => page.reload(), () => page.goto(`${url}fit-sheet.html`)]) {
    await again();
    assert.equal(await page.getByRole('textbox').inputValue(), 'physics.example.org/lab');
    assert.match(await page.getAttribute('.launch', 'href'), /^https:..physics.example.org.lab/);
  }
});

test('Back returns from a twin to the shared map that it came from, as it was', async () => {
  const page = await open('embed.html?experiment=map&until=1&pick=120:-20&hide=g&runto=2&paused=1');
  const asMap = await linkOf(page);
  await press(page, 'Give it a twin');
  await type(page, 'a1', '10');
  await page.goBack();
  await page.waitForFunction('lab.link.includes("map") && lab.state.t === 2');
  assert.deepEqual(await linkOf(page), asMap);
});
