// Work that nobody can see stops, and carries on when they can. Reduced motion shows no motion.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { IN_CI } from '../support.js';
import { frames, host, stateOf } from './harness.js';

/** Every slice of work ends by sending itself a message, and every job is one to a worker. */
function countMessages() {
  window.messages = 0;
  for (const { prototype } of [MessagePort, Worker]) {
    const { postMessage } = prototype;
    prototype.postMessage = function (...args) {
      messages++;
      postMessage.apply(this, args);
    };
  }
}

/** Each hides the figure, or with `false` shows it again. */
const HIDINGS = {
  'off screen': (on) => scrollTo(0, on ? 4000 : 0),
  'in a hidden element': (on) => (lab.parentElement.hidden = on),
  'in a hidden tab': (on) => {
    Object.defineProperty(document, 'hidden', { value: on, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  },
};

const figure = (attributes, options) =>
  host(`<div><pendulum-lab ${attributes}></pendulum-lab></div><p style="height:5000px">`, {
    before: countMessages,
    ...options,
  });

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const keep = (page, name, chosen) =>
  page.evaluate(
    ([name, chosen]) => Object.assign(lab.figure.kept(name, {}), chosen) && 0,
    [name, chosen],
  );

const working = async (page) =>
  page.waitForFunction((before) => messages > before + 3, await page.evaluate('messages'));

/** The work here would go on for minutes, so it never falls quiet by ending. */
async function assertQuiet(page, why) {
  for (let tries = 0; tries < 10; tries++) {
    const before = await page.evaluate('messages');
    await frames(page, 20);
    if ((await page.evaluate('messages')) === before) return;
  }
  assert.fail(`it works on ${why}`);
}

const STIFF = 'm1=0.01&m2=100&l1=0.01&l2=0.01';
const plot = (name, chosen) => async (page) => {
  await keep(page, 'plot', { name });
  await keep(page, name, chosen);
  await press(page, 'Plots');
};

const WORK = {
  Exponent: ['params="l1=0.01&l2=0.01"', (page) => press(page, 'Exponent')],
  'True motion': [
    'params="a1=1&a2=1&dt=1e-6&integrator=gauss"',
    (page) => press(page, 'True motion'),
  ],
  'the convergence plot': [
    '',
    plot('convergence', { largestStep: 1e-5, errorAt: 20, chosen: ['gauss'] }),
  ],
  'the plot of crossings': ['params="l1=10&l2=0.01"', plot('crossings', {})],
  'Save CSV': [
    'params="dt=1e-6"',
    async (page) => {
      await keep(page, 'export', { until: 900 });
      await press(page, 'Export');
      await press(page, 'Save CSV');
    },
  ],
  'Run to': [
    'params="dt=1e-6"',
    async (page) => {
      await keep(page, 'time', { runTo: 900 });
      await press(page, 'Time');
      await press(page, 'Go');
    },
  ],
  Step: [`experiment="cloud" params="${STIFF}"`, (page) => press(page, 'Step')],
  'the section': ['experiment="section" params="points=5000&m1=0.01&m2=100"', () => {}],
  'the map’s coarse level': ['experiment="map" params="m1=0.01&m2=100&until=2"', () => {}],
  'the map’s workers': [
    'experiment="map" params="until=300"',
    (page) => page.workers().length || page.waitForEvent('worker'),
  ],
};

for (const [name, [attributes, begin]] of Object.entries(WORK)) {
  test(`${name} waits while unseen, carries on, and stops with its figure`, IN_CI, async () => {
    const page = await figure(`paused ${attributes}`);
    await begin(page);
    for (const [how, hide] of Object.entries(HIDINGS)) {
      await page.evaluate(hide, true);
      await assertQuiet(page, how);
      await page.evaluate(hide, false);
      await working(page);
    }
    await page.evaluate(() => lab.remove());
    await assertQuiet(page, 'once removed');
  });
}

test('an instrument’s work stops when it is folded, and while a bob is held', async () => {
  const page = await figure(`paused ${WORK.Exponent[0]}`);
  await press(page, 'Exponent');
  await working(page);
  await page.evaluate(() => lab.figure.player.startDrag(0));
  await assertQuiet(page, 'in the hand');
  await page.evaluate(() => lab.figure.player.cancelDrag());
  await working(page);
  await press(page, 'Exponent');
  await assertQuiet(page, 'folded');
});

test('a script’s own runTo finishes unseen', async () => {
  const page = await figure('paused');
  await page.evaluate(HIDINGS['off screen'], true);
  await frames(page);
  await page.evaluate(() => lab.runTo(50));
  assert.equal((await stateOf(page)).t, 50);
});

test(
  'with reduced motion a figure jumps to its still, and a heavy one to an earlier moment',
  IN_CI,
  async () => {
    const page = await host('', { reducedMotion: 'reduce' });
    const timesSeen = (experiment, params) =>
      page.evaluate(async (markup) => {
        document.body.innerHTML = markup;
        const [lab, seen] = [document.body.firstChild, new Set([0])];
        lab.addController({ hostUpdated: () => seen.add(lab.state?.t ?? 0) });
        await lab.ready;
        return { seen: [...seen], steps: lab.figure.run.simulation.handle.steps };
      }, `<pendulum-lab experiment="${experiment}" params="${params}"></pendulum-lab>`);
    assert.deepEqual((await timesSeen('twin', '')).seen, [0, 12.3]);
    assert.deepEqual((await timesSeen('cloud', '')).seen, [0, 16]);
    assert.deepEqual((await timesSeen('twin', 'dt=1e-6')).steps, 500_000);
    const heavy = await timesSeen('cloud', `count=200000&${STIFF}`);
    assert.deepEqual([heavy.seen.length, heavy.steps], [2, 250]);
  },
);

test('a still never overrules what the page does meanwhile', async () => {
  const page = await host('', { reducedMotion: 'reduce' });
  const time = await page.evaluate(async () => {
    document.body.innerHTML = '<pendulum-lab experiment="cloud"></pendulum-lab>';
    const lab = document.body.firstChild;
    while (!lab.state) await new Promise((resolve) => setTimeout(resolve));
    await Promise.all([lab.runTo(0.1), lab.ready]);
    return lab.state.t;
  });
  assert.equal(time, 0.1);
});

test('a figure that has no box yet goes to its still only once it is seen', async () => {
  const page = await host('<div hidden><pendulum-lab></pendulum-lab></div>', {
    reducedMotion: 'reduce',
  });
  assert.equal((await stateOf(page)).t, 0);
  await page.evaluate(() => (lab.parentElement.hidden = false));
  await page.waitForFunction('lab.state.t === 12.3');
});
