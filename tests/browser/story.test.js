// The article's path from order to chaos, as a reader follows it.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { IN_CI } from '../support.js';
import {
  assertNear,
  FIGURES,
  frames,
  idle,
  newPage,
  open,
  PHONE,
  press,
  readFrom,
  settled,
  url,
  visitFigures,
} from './harness.js';

const focusIsInSight = (page) =>
  page.evaluate(() => {
    const { activeElement } = document;
    const { top, bottom } = (
      activeElement.shadowRoot?.activeElement ?? activeElement
    ).getBoundingClientRect();
    return top >= 0 && bottom <= innerHeight + 1;
  });

const timesOf = (page) =>
  page.locator('pendulum-lab').evaluateAll((all) => all.map(({ id, state }) => [id, state.t]));

test(
  'every phrase sets up its figure and brings it into sight, in both languages alike',
  IN_CI,
  async () => {
    const page = await open('', { reducedMotion: 'reduce' });
    for (const answer of await page.locator('.answer summary').all()) await answer.click();
    const [english, spanish] = await Promise.all(
      ['en', 'es'].map((lang) =>
        page
          .locator(`p[lang=${lang}] [data-params]`)
          .evaluateAll((all) => all.map(({ dataset }) => `${dataset.figure} ${dataset.params}`)),
      ),
    );
    assert.deepEqual(spanish, english);
    assert.ok(english.length > 15);

    for (const phrase of await page.locator('[data-params]:visible').all()) {
      await phrase.press('Enter');
      await frames(page, 2);
      const { wanted, link, top } = await phrase.evaluate(({ dataset }) => {
        const figure = document.getElementById(dataset.figure);
        return {
          wanted: dataset.params,
          link: figure.link,
          top: figure.getBoundingClientRect().top,
        };
      });
      assert.ok(top >= 0 && top < 500 && (await focusIsInSight(page)), wanted);
      for (const [key, text] of new Map(new URLSearchParams(wanted))) {
        const set = new URLSearchParams(link).get(key);
        if (!/deg|\//.test(text)) assert.equal(Number(set) || set, Number(text) || text, wanted);
      }
    }
  },
);

test(
  'a figure shows what its paragraph needs, and the rest on request or for a link',
  IN_CI,
  async () => {
    const fields = (page) =>
      page.locator('#twin [type=text]:visible').evaluateAll((all) => all.map(({ name }) => name));
    const page = await open('?ref=mail');
    assert.deepEqual(await fields(page), []);
    await page.locator('#twin').getByRole('button', { name: 'All controls' }).click();
    const whole = await fields(page);
    assert.ok(whole.includes('m1') && (await page.locator('#twin .chips').isVisible()));
    await page.close();
    assert.deepEqual(await readFrom('?experiment=twin&m1=2', fields), whole);

    const small = await open('', {
      viewport: { width: 320, height: 568 },
      reducedMotion: 'reduce',
    });
    for (const name of ['All controls', 'Fewer controls']) {
      await small.locator('#notebook').getByRole('button', { name }).press('Enter');
      await frames(small);
      assert.ok(await focusIsInSight(small), name);
      assert.equal(await small.getByRole('button', { name: 'Exponent', exact: true }).count(), 0);
    }

    const linkOf = (id, query) =>
      readFrom(`?figure=${id}&${query}`, (page) => page.evaluate(`${id}.link`));
    assert.match(await linkOf('modes', 'paused=1'), /a1=8&a2=10.8&.*paused=1/);
    assert.match(await linkOf('modes', 'a1=10'), /a1=10&a2=-20&/);
    assert.doesNotMatch(await linkOf('digits', 'v=1'), /paused/);
  },
);

test('a prediction is answered by its figure, and only then in words', IN_CI, async () => {
  const page = await open('');
  const step = page.locator('#one-more-digit');
  const words = step.locator('p.verdict:visible, .answer p:visible');
  await step.getByLabel('Some months').check();
  await step.getByRole('button', { name: 'Find out' }).click();
  assert.ok(await step.getByLabel('Some seconds').isDisabled());
  await page.evaluate(() => digits.runTo(15));
  await frames(page);
  assert.equal(await words.count(), 0);

  await page.evaluate(() => digits.runTo(23));
  await words.first().waitFor();
  assert.equal(await words.first().innerText(), 'No, the answer is: some seconds.');
  assert.match(await words.last().innerText(), /Each extra digit buys/);
});

test('a prediction’s figure gives nothing away until it has shown it', IN_CI, async () => {
  const page = await open('', { reducedMotion: 'reduce' });
  for (const id of ['twin', 'digits', 'section', 'trust']) {
    await page.locator(`#${id}`).scrollIntoViewIfNeeded();
    await idle(page);
    if (id !== 'section') assert.equal(await page.evaluate(`${id}.state.t`), 0);
  }
  await page.evaluate(() => trust.runTo(20));
  assert.equal(await page.locator('#trust .headline:visible, .answer[open]').count(), 0);
  await page.evaluate(() => trust.runTo(24));
  await page.getByText(/True motion until 23/).waitFor();

  // A picture answers when it is finished.
  await press(page.locator('#order-ends'), 'Find out');
  await page.locator('#order-ends .answer[open]').waitFor();
  assert.equal(await page.locator('#section progress').count(), 0);

  // A reader may look without trying, but then cannot change the guess.
  await page.getByLabel('Pure noise').check();
  await page.locator('#all-starts summary').click();
  await page.locator('#all-starts .verdict.wrong').waitFor();
  assert.ok(await page.getByLabel('Finer stripes').isDisabled());
});

test('either figure of a pair plays, pauses and resets both', async () => {
  const page = await open('#parting');
  await press(page.locator('#single'), 'Play');
  await page.waitForFunction('single.state.t > 0 && twin.state.t > 0');
  await press(page.locator('#twin'), 'Pause');
  await press(page.locator('#twin'), 'Reset');
  await frames(page);
  assert.deepEqual(await page.evaluate('[single.state.t, twin.state.t]'), [0, 0]);
});

test('on a phone, the story ends within 22 screens with every answer open', IN_CI, async () => {
  // Spanish is the longer.
  const page = await open('?lang=es', { ...PHONE, reducedMotion: 'reduce' });
  const end = await page.evaluate(() => {
    for (const answer of document.querySelectorAll('.answer')) answer.open = true;
    return why.getBoundingClientRect().bottom;
  });
  assert.ok(end <= 22 * PHONE.viewport.height, `${end} px`);
});

test('the reader measures λ, and only then can reveal the computed one', IN_CI, async () => {
  const page = await open('', { ...PHONE, locale: 'es-ES' });
  const notebook = page.locator('#notebook');
  const reveal = notebook.getByRole('button', { name: 'Ver el exponente calculado' });
  await notebook.locator('[name=speed]').selectOption('10');
  for (const row of [0, 2]) {
    await notebook.locator('[part=notebook] .row button').nth(row).tap();
    await notebook.getByRole('button', { name: 'Anotar' }).tap();
    assert.ok(await reveal.isDisabled());
  }
  const last = notebook.getByLabel('10⁻¹¹ rad');
  await last.fill('18,98 s');
  await last.press('Enter');
  assert.equal(await notebook.getByLabel('10⁻⁷ rad').inputValue(), '11,44');
  assert.match(await notebook.getByText(/La pendiente es/).innerText(), /pendiente = 1,13/);
  assert.equal(await notebook.locator('.headline').count(), 0);
  await reveal.tap();
  await notebook.getByText(/λ = 1,1\d+ ±/).waitFor();

  // Another start has a page of its own, and this one's times are kept.
  await page.evaluate(() => notebook.setAttribute('params', 'a1=100'));
  assert.equal(await last.inputValue(), '');
  await page.evaluate(() => notebook.setAttribute('params', ''));
  assert.equal(await last.inputValue(), '18,98');
});

test('the values beside the equations are the pendulum’s, as it is stepped', async () => {
  const page = await open('#equations');
  const shown = async () => {
    const texts = await page.locator('#terms dl div').allInnerTexts();
    const pairs = texts.map((text) => text.replace('−', '-').split('\n'));
    return Object.fromEntries(pairs.map(([name, value]) => [name, Number(value)]));
  };
  await page.evaluate(() =>
    terms.setAttribute('params', 'l2=1&g=9.81&a1=1rad&a2=-0.5rad&w1=2&w2=-3'),
  );
  const before = await shown();
  assert.deepEqual([before['alpha[0]'], before['alpha[1]']], [-13.084, 9.619]);
  const code = await page.locator('#terms + .listing code').innerText();
  for (const name of Object.keys(before)) assert.ok(code.includes(name.replace(/\[.*/, '')), name);

  await page.locator('#terms').getByRole('button', { name: 'Step' }).click();
  const { theta1, theta2, omega2 } = await page.evaluate('terms.state');
  const after = await shown();
  assertNear(after.sin_delta, Math.sin(theta1 - theta2), 5e-4);
  assertNear(after.omega2, omega2, 5e-4);
  assert.notEqual(after.f1, before.f1);
});

test('the map becomes a twin where it stands, and a phrase brings it back', IN_CI, async () => {
  const page = await open('?figure=map', { reducedMotion: 'reduce' });
  await idle(page);
  await page.locator('#map [part=stage]').press('ArrowRight');
  await page.keyboard.press('Enter');
  await page.locator('#map').getByRole('button', { name: 'Give it a twin' }).click();
  await page.waitForURL(/experiment=twin&a1=90&a2=0&(?!.*figure)/);
  await page.locator('#map').getByText('Parted at', { exact: true }).waitFor();
  await page.getByRole('link', { name: 'back to the whole map' }).click();
  await page.waitForURL(/experiment=map.*span=360.*figure=map/);
});

test('only figures on screen compute, with reduced motion too', IN_CI, async () => {
  for (const reducedMotion of ['no-preference', 'reduce']) {
    const page = await open('', { reducedMotion });
    await frames(page, 30);
    const moved = async () => (await timesOf(page)).filter(([, t]) => t > 0).map(([id]) => id);
    assert.deepEqual(await moved(), ['classic']);
    assert.equal((await page.locator('progress').count()) + page.workers().length, 0);

    await page.evaluate(() => modes.scrollIntoView({ behavior: 'instant' }));
    await page.waitForFunction(`modes.state.t > ${reducedMotion === 'reduce' ? 12 : 0}`);
    assert.deepEqual(await moved(), ['classic', 'modes']);
    await page.close();
  }
});

test('nothing moves when the script arrives, and nothing scrolls sideways', IN_CI, async () => {
  const layoutOf = (page) =>
    page
      .locator('pendulum-lab')
      .evaluateAll((all) => all.map((el) => `${el.id} ${el.offsetHeight}`));
  for (const [width, height, lang] of [
    [320, 568, 'es'],
    [390, 844, 'en'],
    [390, 844, 'es'],
    [568, 280, 'es'],
    [844, 390, 'es'],
    [1280, 800, 'en'],
  ]) {
    const page = await newPage({ ...(width < 900 && PHONE), viewport: { width, height } });
    const { promise, resolve } = withResolver();
    await page.route('**/pendulum-lab.js', (route) => promise.then(() => route.continue()));
    await page.goto(`${url}?lang=${lang}`, { waitUntil: 'commit' });
    await page.locator('footer').waitFor();
    const before = await layoutOf(page);
    resolve();
    await page.waitForLoadState();
    await settled(page);
    await page.evaluate(() => islands.setAttribute('params', 'colour=parting&until=1'));
    // Maps and charts take long to finish, so only the narrowest page waits for them.
    await visitFigures(page, width === 320 ? idle : frames);
    assert.deepEqual(await layoutOf(page), before, `${width} px, ${lang}`);
    assert.equal(await page.evaluate('document.documentElement.scrollWidth'), width);
    await page.close();
  }
});

function withResolver() {
  let resolve;
  return { promise: new Promise((given) => (resolve = given)), resolve };
}

test('every anchor leads somewhere, plots are described, and paper gets the stills', async () => {
  const page = await open('?lang=es');
  const lost = await page
    .locator('a[href^="#"]')
    .evaluateAll((all) => all.filter(({ hash }) => !document.getElementById(hash.slice(1))));
  assert.deepEqual(lost, []);
  assert.equal(
    await page.locator('.contents a').count(),
    await page.locator('main :is(h2, h3)').count(),
  );

  await page.evaluate(() => modes.runTo(5));
  assert.match(
    await page.locator('#modes .plot').getAttribute('aria-label'),
    /^Ángulos: ángulo \(°\), de −10.8 a 10.8 frente a t \(s\), de 0 a 5\.$/,
  );

  await page.emulateMedia({ media: 'print' });
  assert.equal(await page.locator('.picture svg:visible').count(), FIGURES);
  assert.equal(await page.locator('button:visible, canvas:visible').count(), 0);
});
