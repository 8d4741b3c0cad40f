import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { IN_CI } from '../support.js';
import {
  assertNear,
  centreOf,
  frames,
  host,
  linkOf,
  open,
  PHONE,
  press,
  stateOf,
  type,
} from './harness.js';

const paused = (params = '', options) =>
  host(`<pendulum-lab paused params="${params}"></pendulum-lab>`, options);

/** How many pixels of a canvas are in the colour of warnings. */
const warningPixels = (canvas) =>
  canvas.evaluate((el) => {
    const { data } = el.getContext('2d').getImageData(0, 0, el.width, el.height);
    // The twin's orange has more green in it.
    const isWarning = (red, i) => red > 150 && data[i + 1] < 75 && data[i + 2] < 40;
    return data.filter((red, i) => i % 4 === 0 && data[i + 3] > 100 && isWarning(red, i)).length;
  });

/** Each turn of background work opens one channel. */
const countTurns = () => {
  window.turns = 0;
  window.MessageChannel = class extends MessageChannel {
    constructor() {
      super();
      window.turns++;
    }
  };
};

async function assertIdle(page) {
  await frames(page, 10);
  const turns = await page.evaluate(() => turns);
  await frames(page, 10);
  assert.equal(await page.evaluate(() => turns), turns);
}

test('instruments are folded until asked for, and `show` can withhold them', async () => {
  const page = await paused();
  assert.equal(await page.locator('.instrument').count(), 0);
  await press(page, 'Exponent');
  await page.getByText(/λ = 1\.1\d+ ± 0\.0\d+/).waitFor();
  await page.getByText(/^Chaotic/).waitFor();
  await page.evaluate(() => lab.setAttribute('show', 'transport,plots'));
  assert.deepEqual(await page.locator('.chips button').allInnerTexts(), ['Time', 'Plots', 'Modes']);
  assert.equal(await page.locator('.instrument').count(), 0);
});

test(
  'the horizon is reported, and marked on the trail and the plots, with the true pendulum',
  IN_CI,
  async () => {
    const page = await paused();
    await page.evaluate(() => lab.runTo(25));
    await press(page, 'Plots');
    await page.selectOption('[name=plot]', 'drift');
    const [stage, plot] = [page.locator('[part=stage]'), page.locator('.plot')];
    assert.deepEqual([await warningPixels(stage), await warningPixels(plot)], [0, 0]);

    const picture = () => stage.evaluate((canvas) => canvas.toDataURL());
    const uncrossed = await picture();
    await press(page, 'True motion');
    await page.getByText(/True motion until 23\.\d.s/).waitFor();
    await frames(page, 2);
    assert.ok((await picture()) !== uncrossed && (await warningPixels(plot)) > 20);
    await page.getByLabel('Show the true pendulum').check();
    for (let tries = 0; (await warningPixels(stage)) <= 50; tries++) {
      assert.ok(tries < 200, 'the true pendulum is drawn');
      await frames(page);
    }

    await page.evaluate(() => lab.runTo(70));
    await page.getByText(/Even 32 digits cannot vouch for the true motion past [45]\d s/).waitFor();
    assert.equal(await warningPixels(stage), 0);
    await page.evaluate(() => lab.setAttribute('params', 'a1=5&a2=5'));
    await page.getByText(/True motion for at least 60.s/).waitFor();
  },
);

test('scrubbing goes back and forth to the same bits', async () => {
  const page = await paused();
  await press(page, 'Time');
  const scrubTo = async (time) => {
    await page.getByRole('slider', { name: 'Move through time' }).fill(String(time));
    await page.waitForFunction((time) => lab.state.t === time, time);
    return stateOf(page);
  };
  const early = await scrubTo(7.25);
  const late = await scrubTo(29);
  assert.deepEqual([await scrubTo(7.25), await scrubTo(29)], [early, late]);
});

test('fast-forward shows progress, and stops on Cancel or on a change', IN_CI, async () => {
  const page = await paused('', { before: countTurns });
  await press(page, 'Time');
  await type(page, 'runTo', '1e7');
  await page.getByText(/Run to accepts a number from 0 to 1000000/).waitFor();
  for (const stop of [() => press(page, 'Cancel'), () => type(page, 'g', '5')]) {
    await type(page, 'runTo', '50000');
    await page.waitForFunction(() => lab.shadowRoot.querySelector('progress')?.value > 0);
    await stop();
    await page.locator('progress').waitFor({ state: 'detached' });
    await assertIdle(page);
  }
  assert.equal((await stateOf(page)).t, 0);
});

test('folding an instrument, or removing the figure, stops its work', async () => {
  const page = await paused('', { before: countTurns });
  for (const stop of [() => press(page, 'Exponent'), () => page.evaluate(() => lab.remove())]) {
    await press(page, 'Exponent');
    await type(page, 'measureFor', '100000');
    await page.waitForFunction(() => lab.shadowRoot.querySelector('progress')?.value > 0.01);
    await stop();
    await assertIdle(page);
  }
});

test('reversing retraces a short run, and fails on a long one', IN_CI, async () => {
  for (const [time, retraces] of [
    [3.00005, true],
    [40, false],
  ]) {
    const page = await host('<pendulum-lab paused speed="10"></pendulum-lab>');
    await page.evaluate((time) => lab.runTo(time), time);
    await press(page, 'Time');
    await press(page, 'Reverse the velocities');
    await page
      .getByText(
        retraces ? /in reverse, it is \(\d\.\d×10⁻\S+\)° from/ : /in reverse, it is \d+° from/,
      )
      .waitFor();
    const { t, omega1 } = await stateOf(page);
    assert.deepEqual([t, Math.abs(omega1) < 1e-8], [time, retraces]);
  }
});

test('csv gives the link’s run in both dialects, and refuses too many rows', async () => {
  const page = await paused('a1=90');
  const [point, comma, link, last] = await page.evaluate(async () => {
    await lab.runTo(2);
    return [
      await lab.csv({ every: 0.5 }),
      await lab.csv({ until: 2, every: 0.5, dialect: 'comma' }),
      lab.link,
      lab.state,
    ];
  });
  const { partedAt: _, ...row } = last;
  assert.deepEqual(
    [point.split('\n')[0], point.split('\n').at(-2)],
    [`# ${link}`, Object.values(row).join()],
  );
  assert.equal(comma.split('\n').at(-2), Object.values(row).join(';').replaceAll('.', ','));
  await assert.rejects(
    page.evaluate(() => lab.csv({ until: 1e4 })),
    /limit is 250.000/,
  );
  await assert.rejects(
    page.evaluate(() => lab.csv({ dialect: 'tab' })),
    /dialect accepts point or comma/,
  );
});

test('a saved file can be shown in place, and the keyboard reads a plot', async () => {
  const page = await paused();
  await page.evaluate(() => lab.runTo(1));
  await press(page, 'Plots');
  for (const key of ['ArrowRight', 'ArrowDown', 'PageUp']) await page.locator('.plot').press(key);
  assert.match(await page.locator('.cursor output').innerText(), /^t.=.0\.25.s · θ₂.=.−\d+\.\d+°$/);
  await press(page, 'Save PNG');
  await press(page, 'No download? Show it here');
  assert.equal(
    await page
      .locator('.instrument img')
      .evaluate((img) => img.decode().then(() => img.naturalWidth)),
    1440,
  );

  await press(page, 'Export');
  await press(page.getByRole('group', { name: 'Export' }), 'Save CSV');
  await press(page, 'No download? Show it here');
  assert.match(await page.getByLabel('CSV').inputValue(), /^# v=1.*\nt_s,theta1_rad/);
});

test('a tap on the section adds an orbit and sets the pendulum on it', async () => {
  const page = await open('embed.html?experiment=section&energy=0.5&points=100&paused=1', PHONE);
  const { x, y } = await centreOf(page, 'stage');
  await page.touchscreen.tap(x + 60, y + 10);
  await page.waitForFunction(() => /orbits=\d/.test(lab.link) && lab.state.t > 0);
  await page.evaluate(() => lab.runTo(0));
  const [a2, w2] = (await linkOf(page)).orbits.split(':').map(Number);
  const { theta1, theta2, omega2 } = await stateOf(page);
  assert.deepEqual([theta1, omega2], [0, w2]);
  assertNear(theta2, (a2 * Math.PI) / 180, 1e-15);

  await page.touchscreen.tap(x - 140, y - 70);
  await page.getByText('This energy does not reach that point').waitFor();
  await type(page, 'energy', '0');
  await page.getByText('there are no orbits').waitFor();
});

test('a section that is off screen is not worked out', async () => {
  const body =
    '<p style="height:3000px"></p><pendulum-lab experiment="section" paused></pendulum-lab>';
  const page = await host(body, { before: countTurns });
  await frames(page);
  assert.equal(await page.evaluate(() => turns), 1, 'the one in which it starts');
  await page.evaluate(() => lab.scrollIntoView());
  await page.waitForFunction(() => turns > 3);
  await page.locator('[aria-busy=false]').waitFor();
  await assertIdle(page);
});

test(
  'with everything unfolded at 320 px, nothing overflows and axe finds nothing',
  IN_CI,
  async () => {
    const page = await open('?lang=es&paused=1', {
      ...PHONE,
      viewport: { width: 320, height: 640 },
    });
    await page.evaluate(() => twin.runTo(10));
    for (const chip of await page.locator('#twin .chips button').all())
      await chip.dispatchEvent('click');
    await page.evaluate(axe.source);
    for (const kind of ['gap', 'partings', 'convergence']) {
      await page.selectOption('[name=plot]', kind);
      await page.locator('progress').first().waitFor({ state: 'detached' });
      const { violations } = await page.evaluate('axe.run("#twin")');
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        [],
      );
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
    }
  },
);

test(
  'a fit of the gap, and a table of partings, outlast a long run and a slip',
  IN_CI,
  async () => {
    const page = await paused('integrator=taylor&offset=1e-9');
    await press(page, 'Plots');
    await page.selectOption('[name=plot]', 'gap');
    await type(page, 'fitFrom', '2');
    await type(page, 'fitTo', '8');
    const slopeAt = (time) =>
      page
        .evaluate((time) => lab.runTo(time), time)
        .then(() => page.getByText(/slope of λ/).innerText());
    assert.equal(await slopeAt(20), await slopeAt(600));

    await page.selectOption('[name=plot]', 'partings');
    for (const params of ['offset=1e-4', 'a1=121', 'offset=1e-6']) {
      await page.evaluate(
        (params) => lab.setAttribute('params', `integrator=taylor&${params}`),
        params,
      );
      await page.evaluate(() => lab.runTo(30));
    }
    assert.equal(await page.locator('[part=plots] tr').count(), 4);
  },
);

test(
  'a tap on a bob repeats no work and no download, and a move keeps the horizon',
  IN_CI,
  async () => {
    const page = await paused('', { before: countTurns });
    let downloads = 0;
    page.on('download', () => downloads++);
    await page.evaluate(() => lab.runTo(2));
    for (const name of ['True motion', 'Exponent', 'Export', 'Save CSV']) await press(page, name);
    for (const text of [/λ = 1\.1/, /True motion until/, /\.csv$/])
      await page.getByText(text).waitFor();
    await assertIdle(page);
    const turns = await page.evaluate('turns');
    await page.locator('[part=bob2]').click({ delay: 50 });
    await frames(page, 10);
    assert.deepEqual([downloads, await page.evaluate('turns')], [1, turns]);

    await page.evaluate(() => void document.body.append(lab));
    await page.getByText(/True motion until 23/).waitFor();
  },
);

test('a press that is held does not keep a paused figure running', IN_CI, async () => {
  const page = await host('<pendulum-lab></pendulum-lab>');
  await page.locator('[name=g]').hover();
  await page.mouse.down();
  await page.evaluate(() => lab.runTo(1));
  await frames(page);
  assert.equal((await stateOf(page)).t, 1);
});
