// One figure never disturbs another, nor the page that frames it.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { frames, host, press, type } from './harness.js';

const TWO = '<pendulum-lab show="transport,readouts" style="width: 400px"></pendulum-lab>'.repeat(
  2,
);

/** A trap leaves a handle locked: from then on, every use of it throws. */
function trapInNextStep() {
  const { handle } = lab.figure.run.simulation;
  const trap = () => {
    throw new WebAssembly.RuntimeError('unreachable');
  };
  handle.step = () => {
    for (const name of ['time', 'state', 'free'])
      Object.defineProperty(handle, name, { get: trap });
    trap();
  };
}

/** The first figure's next run finds no memory. */
function refuseNextRun() {
  const { entry } = lab.figure;
  const { make } = entry;
  entry.make = () => {
    entry.make = make;
    throw new WebAssembly.RuntimeError('unreachable');
  };
  lab.reset();
}

test('a trap stops one figure with a notice, the other runs on, and Play starts it afresh', async () => {
  const page = await host(TWO, { viewport: { width: 500, height: 1400 } });
  const [first, second] = await page.locator('pendulum-lab').all();
  const timeOf = (figure) => figure.evaluate(({ state }) => state.t);
  const seek = `lab.pause(); (${trapInNextStep})(); lab.runTo(50).catch(() => {})`;
  for (const fault of [trapInNextStep, seek, refuseNextRun]) {
    await page.waitForFunction('lab.state?.t > 0.2');
    await page.evaluate(fault);
    await first.getByRole('alert').filter({ hasText: 'its computation failed' }).waitFor();
    const before = [await timeOf(first), await timeOf(second)];
    await frames(page, 10);
    assert.ok((await timeOf(first)) === before[0] && (await timeOf(second)) > before[1]);
    await press(first, 'Play');
    await first.getByRole('alert').waitFor({ state: 'detached' });
  }
});

test('a frame scrolls its own controls into view, and never its host', async () => {
  const page = await host(`<iframe src="embed.html?paused=1" width="390" height="600"
    style="margin: 600px 0 3000px"></iframe>`);
  const frame = page.frameLocator('iframe');
  const click = (name) =>
    frame.getByRole('button', { name, exact: true }).last().dispatchEvent('click');
  for (const name of ['Time', 'Go', 'Plots', 'Save PNG', 'Export', 'Save CSV']) {
    await click(name);
    await frames(page, 10);
  }
  assert.ok(await frame.locator('.side').evaluate((side) => side.scrollTop > 100));
  assert.equal(await page.evaluate('scrollY'), 0);

  await type(frame, 'a1', 'red');
  await frame.locator('[name=a1]').blur();
  await page.evaluate('scrollTo(0, 0)');
  await click('Play');
  await frames(page);
  assert.equal(await page.evaluate('scrollY'), 0);
});
