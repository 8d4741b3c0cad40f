import assert from 'node:assert/strict';
import { test } from 'node:test';
import { IN_CI } from '../support.js';
import { assertNear, frames, host, stateOf } from './harness.js';

/** Frames happen only when `crank` is called. */
function crankedFrames() {
  const waiting = new Map();
  let [now, id] = [0, 0];
  window.requestAnimationFrame = (callback) => waiting.set(++id, callback) && id;
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.wantsFrames = () => waiting.size > 0;
  window.crank = async (count, ms) => {
    for (let i = 0; i < count; i++) {
      now += ms;
      const due = [...waiting.values()];
      waiting.clear();
      for (const callback of due) callback(now);
      await undefined;
    }
  };
  // With the page's clock stopped, no frame is ever short of time.
  performance.now = () => 0;
}

const cranked = (body) => host(body, { before: crankedFrames });
const until = (page, wanted) =>
  page.waitForFunction((wanted) => wantsFrames() === wanted, wanted, { polling: 10 });

test(
  'any refresh rate, size and speed gives the same bits, and follows the clock',
  IN_CI,
  async () => {
    for (const experiment of ['classic', 'twin']) {
      const ends = [];
      for (const [hertz, speed, width] of [
        [30, 1, 320],
        [60, 4, 900],
        [144, 10, 500],
        [240, 1, 700],
        [30, 0.25, 400],
      ]) {
        const attributes = `experiment="${experiment}" speed="${speed}" style="width:${width}px"`;
        const page = await cranked(`<pendulum-lab ${attributes} show=""></pendulum-lab>`);
        await until(page, true);
        await page.evaluate(
          ([count, ms]) => crank(count, ms),
          [1 + (10 * hertz) / speed, 1000 / hertz],
        );
        assertNear((await stateOf(page)).t, 10, 1e-6);
        await page.evaluate(() => lab.runTo(45));
        ends.push(await stateOf(page));
        await page.close();
      }
      for (const end of ends) assert.deepEqual(end, ends[0]);
    }
  },
);

test('a figure that is paused, off screen, hidden or removed asks for no frames', async () => {
  const page = await cranked('<pendulum-lab></pendulum-lab><div style="height:4000px"></div>');
  const setHidden = (
    value,
  ) => `Object.defineProperty(document, 'hidden', { value: ${value}, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'))`;
  for (const [sleep, wake] of [
    ['lab.pause()', 'lab.play()'],
    ['scrollTo(0, 3000)', 'scrollTo(0, 0)'],
    [setHidden(true), setHidden(false)],
    ['lab.hidden = true', 'lab.hidden = false'],
    ['lab.remove()', 'document.body.prepend(lab)'],
  ]) {
    await until(page, true);
    await page.evaluate(() => crank(11, 10));
    const { t } = await stateOf(page);
    await page.evaluate(sleep);
    await until(page, false);
    await page.evaluate(() => crank(1, 30 * 60 * 1000));
    await page.evaluate(wake);
    await until(page, true);
    await page.evaluate(() => crank(2, 10));
    assertNear((await stateOf(page)).t, t + 0.01, 2e-4);
  }
});

test('half an hour in a hidden tab leaves no chord in the trail', async () => {
  const pictureAfter = async (absenceMs) => {
    const page = await cranked('<pendulum-lab show=""></pendulum-lab>');
    const setHidden = (value) =>
      page.evaluate((value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, value);
    await until(page, true);
    await page.evaluate(() => crank(17, 62.5));
    if (absenceMs) {
      await setHidden(true);
      await page.evaluate((ms) => crank(1, ms), absenceMs);
      await setHidden(false);
      await page.evaluate(() => crank(1, 0));
    }
    await page.evaluate(() => crank(16, 62.5));
    return page.locator('canvas').evaluate((canvas) => [lab.state.t, canvas.toDataURL()]);
  };
  assert.deepEqual(await pictureAfter(30 * 60 * 1000), await pictureAfter(0));
});

test('a device that cannot keep up gets a slower clock, is told so, and loses no accuracy', async () => {
  const page = await host('<pendulum-lab params="dt=1e-6" speed="10"></pendulum-lab>');
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.getByText(/cannot keep up, so the clock has slowed to \d\.\d\d×/).waitFor();
  await page.getByRole('button', { name: 'Pause' }).click();
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  const { t, theta2 } = await stateOf(page);
  const replayed = await page.evaluate(
    async (until) => (await PendulumLab.simulate({ dt: 1e-6 }, { until, every: until })).theta2[1],
    t,
  );
  assert.equal(theta2, replayed);
});

test('the overlay shows figures that it has measured', async () => {
  const page = await host('<pendulum-lab params="dt=1e-3"></pendulum-lab>');
  await page.getByRole('button', { name: 'Performance' }).click();
  const overlay = page.locator('.overlay');
  await overlay.filter({ hasNotText: '—' }).waitFor();
  assert.match(
    await overlay.innerText(),
    /^Frames per second\s+\d+\s+Frame time\s+[\d.]+.ms\s+Steps per second\s+\d+\s+Time per step\s+[\d.]+.µs\s+Bodies simulated\s+2$/,
  );
  await page.evaluate(() => lab.pause());
  await overlay.filter({ hasText: '—' }).waitFor();
});

test('with reduced motion it starts paused on a telling still, and Play works', async () => {
  const page = await host('<pendulum-lab></pendulum-lab>', { reducedMotion: 'reduce' });
  const still = await stateOf(page);
  await frames(page);
  assert.deepEqual(await stateOf(page), still);
  assert.ok(still.gap > 0.3);
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await page.waitForFunction((t) => lab.state.t > t, still.t);
});

test('the JavaScript heap is flat over ten minutes of frames', IN_CI, async () => {
  const page = await cranked(`<pendulum-lab params="dt=1e-3"></pendulum-lab>
    <pendulum-lab experiment="classic" style="position:fixed;inset:0"></pendulum-lab>`);
  const session = await page.context().newCDPSession(page);
  await until(page, true);
  const heapAfter = async (minutes) => {
    for (let i = 0; i < 6 * minutes; i++) await page.evaluate(() => crank(100, 100));
    await session.send('HeapProfiler.collectGarbage');
    return (await session.send('Runtime.getHeapUsage')).usedSize;
  };
  const [early, late] = [await heapAfter(3), await heapAfter(10)];
  assert.ok((await stateOf(page)).t > 700);
  assert.ok(late - early < 200_000, `it grew by ${late - early} bytes`);
});
