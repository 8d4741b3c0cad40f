// Workers and the GPU: their results, and what happens when they are missing or die.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { IN_CI } from '../support.js';
import { api, fixture } from '../unit/lab.js';
import { frames, host, idle } from './harness.js';

const { params: PARAMS, points: POINTS } = (await fixture('analysis')).first_flip;
const SMALL = { a1: [-170, 150], width: 120, height: 100, until: 4 };
const EXPECTED = [...(await api.flipMap({}, SMALL)).times];

const mapIn = (page, options, params = {}) =>
  page.evaluate(
    async ([params, options]) => {
      const { times, backend } = await PendulumLab.flipMap(params, options);
      return { times: [...times], backend };
    },
    [params, options],
  );

/** Keeps every worker in `window.workers`, and counts the jobs that they are sent. */
function watchWorkers() {
  window.workers = [];
  window.jobs = 0;
  window.Worker = class extends Worker {
    postMessage(order) {
      if (order.module) workers.push(this);
      if (order.job) onJob(this, ++window.jobs, order.job);
      super.postMessage(order);
    }
  };
  window.onJob = () => {};
}

test('every back end gives the reference’s flip times', async () => {
  const page = await host('');
  for (const way of [
    { backend: 'gpu' },
    { backend: 'cpu', precision: 'f32' },
    { backend: 'cpu' },
    { backend: 'cpu', precision: 'f32', workers: 0 },
  ]) {
    for (const { degrees, t } of POINTS) {
      const [a1, a2] = degrees.map((angle) => [angle, angle]);
      const { times, backend } = await mapIn(page, { a1, a2, width: 1, height: 1, ...way }, PARAMS);
      assert.equal(backend, way.backend);
      assert.ok(t ? Math.abs(times[0] - t) < 0.01 : times[0] === Infinity, `${degrees}: ${times}`);
    }
  }
});

test('the shader draws the CPU’s map for any pendulum', async () => {
  const page = await host('');
  const params = { m1: 0.6, m2: 2, l1: 1.4, l2: 0.7, g: 15, damping: 0.2 };
  const options = { width: 41, height: 30, until: 2 };
  const gpu = await mapIn(page, { ...options, backend: 'gpu' }, params);
  const cpu = await mapIn(page, options, params);
  const unlike = cpu.times.filter(
    (t, i) => t !== gpu.times[i] && !(Math.abs(t - gpu.times[i]) < 0.01),
  );
  assert.deepEqual([gpu.backend, cpu.backend, unlike], ['gpu', 'cpu', []]);
  assert.ok(cpu.times.filter(Number.isFinite).length > 300);
});

test('every back end gives real arms the flip times of a single run', async () => {
  const page = await host('');
  const arms = { c1: 0.3, c2: 0.6, i1: 0.2, i2: 0.05 };
  for (const [a1, a2] of [
    [150, 100],
    [-120, 160],
  ]) {
    const { t, theta1, theta2 } = await api.simulate(
      { ...arms, a1, a2 },
      { until: 3, every: 1e-3 },
    );
    const flip = t.find((_, i) => Math.max(Math.abs(theta1[i]), Math.abs(theta2[i])) > Math.PI);
    const start = { a1: [a1, a1], a2: [a2, a2], width: 1, height: 1 };
    for (const [backend, precision] of [
      ['gpu', 'f32'],
      ['cpu', 'f32'],
      ['cpu', 'f64'],
    ]) {
      const found = await mapIn(page, { ...start, backend, precision }, arms);
      assert.equal(found.backend, backend);
      assert.ok(Math.abs(found.times[0] - flip) < 2e-3, `${found.times} is not ${flip}`);
    }
  }
});

test('a GPU that is missing, or is lost midway, leaves the map to the CPU', async () => {
  const lose = () => {
    const { requestDevice } = GPUAdapter.prototype;
    GPUAdapter.prototype.requestDevice = async function () {
      const device = await requestDevice.call(this);
      const submit = device.queue.submit.bind(device.queue);
      let dispatches = 0;
      device.queue.submit = (work) => (++dispatches === 2 ? device.destroy() : submit(work));
      return device;
    };
  };
  const { times } = await api.flipMap({}, { ...SMALL, precision: 'f32' });
  for (const before of [lose, () => delete Navigator.prototype.gpu]) {
    const page = await host('', { before });
    assert.deepEqual(await mapIn(page, { ...SMALL, backend: 'gpu' }), {
      times: [...times],
      backend: 'cpu',
    });
  }
});

/**
 * Makes every wait for the GPU take so long, and counts.
 * A round trip is one wait, or several at the same time.
 */
const slowGpu = (ms) =>
  `(${(ms) => {
    window.gpu = { trips: 0, open: 0, dispatches: 0, longest: 0 };
    const delay = (kind, name) => {
      const wait = kind.prototype[name];
      kind.prototype[name] = async function (...args) {
        if (gpu.open++ === 0) gpu.trips++;
        const timer = new Promise((resolve) => setTimeout(resolve, ms));
        const both = Promise.all([wait.apply(this, args), timer]);
        return (await both.finally(() => gpu.open--))[0];
      };
    };
    delay(GPUQueue, 'onSubmittedWorkDone');
    delay(GPUBuffer, 'mapAsync');
    delay(GPUDevice, 'popErrorScope');

    // With `instant` it does no work, like a GPU so quick that only the waits are left.
    const { writeBuffer } = GPUQueue.prototype;
    const { dispatchWorkgroups } = GPUComputePassEncoder.prototype;
    GPUQueue.prototype.writeBuffer = function (buffer, offset, data) {
      gpu.steps = data.at(-1);
      writeBuffer.call(this, buffer, offset, data);
    };
    GPUComputePassEncoder.prototype.dispatchWorkgroups = function (groups) {
      gpu.dispatches++;
      gpu.longest = Math.max(gpu.longest, 64 * groups * gpu.steps);
      if (!gpu.instant) dispatchWorkgroups.call(this, groups);
    };
  }})(${ms})`;

test(
  'however long a GPU’s waits take, a map needs few, and its dispatches stay short',
  IN_CI,
  async () => {
    const maps = [];
    for (const ms of [0, 11, 100]) {
      const page = await host('', { before: slowGpu(ms) });
      maps.push(await mapIn(page, { width: 16, height: 16, until: 120, backend: 'gpu' }));
      assert.deepEqual(maps.at(-1), { times: maps[0].times, backend: 'gpu' });
      if (ms === 0) continue;

      const { trips, dispatches, longest } = await page.evaluate(async () => {
        Object.assign(gpu, { instant: true, trips: 0, dispatches: 0, longest: 0 });
        await PendulumLab.flipMap({}, { backend: 'gpu' });
        return gpu;
      });
      assert.deepEqual([dispatches, longest], [125, 2 ** 22]);
      // It takes three. On a busy machine a short wait can overrun, and that makes rounds smaller.
      assert.ok(trips <= (ms === 100 ? 5 : 12), `${trips} waits of ${ms} ms`);
    }
  },
);

test('the GPU stops once every pendulum has flipped', async () => {
  const page = await host('', { before: slowGpu(100) });
  const early = { a1: [-108, -106], a2: [115, 117], width: 8, height: 8, until: 1000 };
  const { times, backend } = await mapIn(page, { ...early, backend: 'gpu' }, PARAMS);
  assert.ok(backend === 'gpu' && times.every((time) => time < 2));
  assert.equal(await page.evaluate('gpu.trips'), 1);
});

test('unless the GPU is asked for, neither a call nor a figure touches it', IN_CI, async () => {
  const before = () => (GPU.prototype.requestAdapter = () => (window.asked = true));
  const page = await host('<pendulum-lab experiment="map" params="until=3"></pendulum-lab>', {
    before,
  });
  assert.deepEqual(await mapIn(page, SMALL), { times: EXPECTED, backend: 'cpu' });
  assert.equal((await mapIn(page, { ...SMALL, precision: 'f32' })).backend, 'cpu');
  await idle(page);
  assert.equal(await page.evaluate('window.asked'), undefined);
});

test('off screen a map’s workers go quiet, even in mid-tile, and then carry on', async () => {
  const page = await host('<p style="height:3000px">');
  await page.evaluate(() => {
    window.busy = 0;
    // These never finish a tile.
    window.Worker = class {
      postMessage({ job }) {
        clearInterval(this.heart);
        busy += !!job - !!this.job;
        this.job = job;
        const say = (data) => this.onmessage({ data });
        if (job) this.heart = setInterval(say, 50, 'working');
        else setTimeout(say, 0, 'cancelled');
      }
      terminate() {}
    };
    const lab = '<pendulum-lab experiment="map" params="until=100"></pendulum-lab>';
    document.body.insertAdjacentHTML('afterbegin', lab);
  });
  await page.waitForFunction('busy > 0');
  await page.evaluate('scrollTo(0, 2000)');
  await page.waitForFunction('busy === 0');
  await frames(page, 20);
  assert.equal(await page.evaluate('busy'), 0);

  await page.evaluate('scrollTo(0, 0)');
  await page.waitForFunction('busy > 0');
});

test('an error in a worker reaches the caller, and the worker lives on', async () => {
  const page = await host('', { before: watchWorkers });
  await page.evaluate('onJob = (_, count, job) => { if (count <= 4) job.args[0] = {}; }; 0');
  for (let i = 0; i < 4; i++)
    await assert.rejects(mapIn(page, { ...SMALL, workers: 1 }), /m1 must be a number/);
  assert.deepEqual((await mapIn(page, { ...SMALL, workers: 1 })).times, EXPECTED);
  assert.deepEqual(await page.evaluate('[workers.length, jobs]'), [1, 4 + 9]);
});

test('a worker that dies, loudly or in silence, is replaced', IN_CI, async () => {
  for (const death of ['worker.terminate()', 'worker.dispatchEvent(new Event("error"))']) {
    const page = await host('', { before: watchWorkers });
    await page.evaluate(`onJob = (worker, job) => job === 2 && setTimeout(() => ${death}); 0`);
    assert.deepEqual((await mapIn(page, { ...SMALL, workers: 1 })).times, EXPECTED);
    assert.equal(await page.evaluate('workers.length'), 2);
  }
});

test('after a spell in which every worker died, they are tried again', IN_CI, async () => {
  const page = await host('', { before: watchWorkers });
  await mapIn(page, { ...SMALL, workers: 1 });
  await page.evaluate(() => {
    window.onJob = (worker) => queueMicrotask(() => worker.dispatchEvent(new Event('error')));
  });
  assert.deepEqual((await mapIn(page, { ...SMALL, workers: 1 })).times, EXPECTED);
  assert.equal(await page.evaluate('workers.length'), 3);

  await page.evaluate('onJob = () => {}; new Promise((resolve) => setTimeout(resolve, 5100))');
  await mapIn(page, { ...SMALL, workers: 1 });
  assert.equal(await page.evaluate('workers.length'), 4);
});

test('with no workers, or a policy against them, the page’s own thread does it in turns', async () => {
  const policy = `<script>document.head.innerHTML += '<meta http-equiv="content-security-policy" content="worker-src &apos;none&apos;">'</script>`;
  for (const page of [await host('', { before: () => delete window.Worker }), await host(policy)]) {
    page.removeAllListeners('console');
    await page.evaluate(() => {
      window.turns = 0;
      setInterval(() => turns++);
    });
    assert.deepEqual((await mapIn(page, SMALL)).times, EXPECTED);
    assert.ok((await page.evaluate('turns')) > 2);
    assert.equal(page.workers().length, 0);
  }
});

test(
  'a new view, or leaving the screen, stops the old work, and idle workers go',
  IN_CI,
  async () => {
    const page = await host(
      '<pendulum-lab experiment="map" params="until=300"></pendulum-lab><p style="height:3000px">',
      { before: watchWorkers },
    );
    await page.waitForFunction('jobs > 2');
    await page.evaluate(() => {
      window.waits = new Set();
      window.onJob = (_worker, _count, job) => waits.add(job.args[0].until);
      lab.setAttribute('params', 'until=1');
    });
    await idle(page);
    assert.ok(await page.evaluate('waits.has(1) && !waits.has(300)'));

    await page.evaluate(() => lab.setAttribute('params', 'until=300'));
    await page.waitForFunction('waits.has(300)');
    await page.evaluate('scrollTo(0, 2000)');
    await frames(page);
    const jobs = await page.evaluate('jobs');
    while (page.workers().length > 0) await page.workers()[0].waitForEvent('close');
    assert.equal(await page.evaluate('jobs'), jobs);
  },
);
