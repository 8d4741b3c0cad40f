import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import instantiate from '../../build/wasm/pendulum.js';
import { PendulumLab as pooled } from '../../lib/node.js';
import { defaults } from '../../www/core/params.js';
import { FlipMap } from '../../www/experiments/map/flip-map.js';
import { moved } from '../../www/experiments/map/viewport.js';
import { cloudStep, Pick } from '../../www/runtime/wasm.js';
import { IN_CI, SLOW } from '../support.js';
import { anyValues, api, fixture, map, simulate, twin, withPlainArms } from './lab.js';

const wrapped = (angle) => Math.atan2(Math.sin(angle), Math.cos(angle));
const onePixel = (a1, a2) => ({ a1: [a1 - 1, a1 + 1], a2: [a2 - 1, a2 + 1], width: 1, height: 1 });

/** The place that the article zooms in on. */
const DEEP = [114.5713524984, 107.3036643451];

function closeView(span, side) {
  const [a1, a2] = DEEP.map((centre) => [centre - span / 2, centre + span / 2]);
  return { a1, a2, width: side, height: side };
}

/** By the twin's Taylor method, which shares no equation with the map's. */
function flipByAngles(start, until = 20) {
  const pick = new Pick({ ...defaults(map.params), ...start });
  let time;
  while (time === undefined) time = pick.findFlip(until);
  pick.free();
  return time;
}

test('each method gives the reference’s flip times, here and in workers', async () => {
  const { params, points } = (await fixture('analysis')).first_flip;
  for (const [step, precision] of [
    [{}, 'auto'],
    [{}, 'f32'],
    [{ dt: 0.005 }, 'f64'],
  ]) {
    for (const workers of [0, 2]) {
      for (const { degrees, t } of points) {
        const options = { ...onePixel(...degrees), precision, workers };
        const [found] = (await pooled.flipMap({ ...params, ...step }, options)).times;
        assert.ok(t ? Math.abs(found - t) < 0.01 : found === Infinity, `${degrees}: ${found}`);
      }
    }
  }
});

test('a map is laid out from a1 low and a2 high, whatever its workers, tiles and symmetry', async () => {
  const [width, height] = [100, 60];
  const whole = { a1: [-100, 100], a2: [-120, 120], width, height, until: 6 };
  const { times } = await api.flipMap({}, whole);
  for (const workers of [1, 3]) {
    assert.deepEqual((await pooled.flipMap({}, { ...whole, workers })).times, times);
  }
  // Off centre nothing is mirrored, and the tiles fall elsewhere.
  const part = await api.flipMap({}, { ...whole, a1: [-100, 40], width: 70 });
  for (let row = 0; row < height; row++) {
    assert.deepEqual(
      part.times.subarray(70 * row, 70 * (row + 1)),
      times.subarray(width * row, width * row + 70),
    );
  }
  const run = await simulate({ a1: -99, a2: 118 }, { until: 6, every: 0.001 });
  const flip = run.theta2.findIndex((angle) => Math.abs(angle) > Math.PI);
  assert.ok(Math.abs(times[0] - run.t[flip]) < 0.002);
});

test('a cloud is its row of single pendulums, whatever its workers', async () => {
  const params = { a1: 100, w2: 3, m2: 2, damping: 0.1, offset: 0.01, dt: 5e-4 };
  const options = { count: 1001, until: 3.0002 };
  const row = await api.cloud(params, options);
  assert.deepEqual(await pooled.cloud(params, { ...options, workers: 3 }), row);
  for (const place of [0, 333, 1000]) {
    const a1 = 100 + (0.01 * (place / 1000) * 180) / Math.PI;
    const one = await simulate(
      { ...params, a1, integrator: 'taylor' },
      { until: 3.0002, every: 4 },
    );
    assert.ok(Math.abs(row.theta1[place] - wrapped(one.theta1[1])) < 1e-7);
    assert.ok(Math.abs(row.theta2[place] - wrapped(one.theta2[1])) < 1e-7);
  }
});

test('a map is the true one unless RK4 is asked for, and its result says how it was made', async () => {
  const view = closeView(40, 8);
  const truth = await api.flipMap({}, view);
  const made = async (params, options) => {
    const { times, precision, backend } = await api.flipMap(params, { ...view, ...options });
    return [String(times) === String(truth.times) ? 'true' : 'rk4', precision, backend].join(' ');
  };
  for (const [params, options, expected] of [
    [{}, {}, 'true f64 cpu'],
    [{}, { precision: 'f64' }, 'true f64 cpu'],
    [{}, { backend: 'cpu' }, 'true f64 cpu'],
    [{}, { precision: 'f32' }, 'rk4 f32 cpu'],
    // Node has no GPU.
    [{}, { backend: 'gpu' }, 'rk4 f32 cpu'],
    [{ dt: 0.005 }, {}, 'rk4 f32 cpu'],
    [{ dt: 0.005 }, { precision: 'f64' }, 'rk4 f64 cpu'],
    [{ dt: 0.005 }, closeView(1e-6, 8), 'rk4 f64 cpu'],
    [{ dt: 0.0005 }, {}, 'rk4 f64 cpu'],
  ]) {
    assert.equal(await made(params, options), expected, JSON.stringify([params, options]));
  }
  const tooFine = closeView(1e-6, 4);
  assert.deepEqual(
    await api.flipMap({}, { ...tooFine, backend: 'gpu' }),
    await api.flipMap({}, tooFine),
  );
});

test('at 1e-9° a map still tells neighbours apart, which f32 does not', async () => {
  // Halving the step between a start that flips and one that does not leads to an edge.
  const flips = async (a1) =>
    (await api.flipMap({}, { ...onePixel(a1, 90), precision: 'f64' })).times[0] < Infinity;
  let [calm, wild] = [10, 170];
  while (wild - calm > 1e-10) {
    const middle = (calm + wild) / 2;
    if (await flips(middle)) wild = middle;
    else calm = middle;
  }
  const across = { a1: [calm - 5e-10, calm + 5e-10], a2: [90, 90], width: 16, height: 1 };
  const kinds = async (precision) =>
    new Set((await api.flipMap({}, { ...across, precision })).times.map(Number.isFinite)).size;
  assert.deepEqual([await kinds('auto'), await kinds('f32')], [2, 1]);
});

test(
  'at any width, the figure and flipMap have every pixel true, which the usual step has not',
  IN_CI,
  async () => {
    const [a1, a2] = DEEP;
    // At 48 pixels the sharp level is as large as the preview, and must not be taken for it.
    for (const [span, side] of [
      [40, 48],
      [3.6, 10],
      [3.6e-4, 10],
      [1e-9, 10],
    ]) {
      const values = { ...defaults(map.params), a1, a2, span };
      const earlier = new FlipMap(values);
      await earlier.fill({}, 1);
      const flips = new FlipMap(values, earlier);
      await flips.fill({}, side);
      const truths = Array.from({ length: side * side }, (_, pixel) => {
        const [x, y] = [pixel % side, Math.floor(pixel / side)].map(
          (n) => span * ((n + 0.5) / side - 0.5),
        );
        return flipByAngles({ a1: a1 + x, a2: a2 - y });
      });
      const wrong = ({ times }) =>
        truths.filter((time, i) => !(time === times[i] || Math.abs(time - times[i]) < 0.01)).length;
      assert.equal(wrong(flips.levels[2]), 0);
      assert.equal(wrong(await api.flipMap({}, closeView(span, side))), 0);
      assert.ok(wrong(await api.flipMap({ dt: 0.005 }, closeView(span, side))) > 1);
    }
  },
);

test('a close view of real arms is true, whatever its workers and tiles', async () => {
  const arms = { c1: 0.5, c2: 0.6, i1: 0.08, i2: 0.1, damping: 0.01 };
  const view = { a1: [160, 168], a2: [8, 10], width: 64, height: 16, until: 12 };
  const { times } = await api.flipMap(arms, view);
  assert.deepEqual((await pooled.flipMap(arms, { ...view, workers: 3 })).times, times);
  const row = await api.flipMap(arms, {
    ...view,
    a1: [161, 168],
    width: 56,
    a2: [9.875, 10],
    height: 1,
  });
  assert.deepEqual(row.times, times.subarray(8, 64));
  for (const [i, time] of row.times.entries()) {
    const truth = flipByAngles({ ...arms, a1: 161 + (i + 0.5) / 8, a2: 9.9375 }, 12);
    assert.ok(time === truth || Math.abs(time - truth) < 1e-4, `${time} is not ${truth}`);
  }
  assert.ok(new Set(row.times).size > 40);
});

test('with a dt, or in f32, a close view has its released bits', async () => {
  const view = closeView(3.6e-4, 2);
  const found = [
    await api.flipMap({ dt: 0.005 }, view),
    await api.flipMap({}, { ...view, precision: 'f32' }),
  ];
  assert.deepEqual(
    found.map(({ times }) => [...times]),
    [
      [12.016822814941406, 8.629816055297852, 13.436094284057617, 8.816657066345215],
      [12.05065631866455, 8.60572624206543, 12.440049171447754, 8.717536926269531],
    ],
  );
});

test('a picked start is doubtful only where rounding decides its flip', async () => {
  const flipOf = async (pick, until) => {
    const flips = new FlipMap({ ...defaults(map.params), until, pick });
    await flips.fill({}, 1);
    return flips.flip;
  };
  assert.equal((await flipOf(DEEP.join(':'), 20)).doubtful, false);
  assert.deepEqual(await flipOf('10:10', 20), { time: Infinity, doubtful: false });
  // Balanced upright, the true pendulum never falls.
  assert.equal((await flipOf('180:180', 20)).doubtful, true);
});

test('zooming keeps the point under the cursor, down to 1e-10°', () => {
  let viewport = { a1: 0, a2: 0, span: 360 };
  while (viewport.span > 1e-10) {
    const next = moved(viewport, 2, [0.3, -0.1]);
    const slip = viewport.a1 + 0.3 * viewport.span - (next.a1 + 0.3 * next.span);
    assert.ok(Math.abs(slip) < next.span / 1000);
    viewport = next;
  }
});

test('sizes past the limits, and nonsense, are refused at once by name', async () => {
  for (const [call, params, options, key, message] of [
    ['cloud', {}, { count: 200_001 }, 'count', /from 1 to 200000/],
    ['cloud', {}, { count: 2.5 }, 'count', /whole number/],
    ['cloud', {}, { count: 200_000, until: 1e6 }, 'until', /limit is 1.000.000.000.000/],
    ['cloud', {}, { workers: 33 }, 'workers', /from 0 to 32/],
    ['cloud', { l1: 0.05, l2: 0.05, dt: 0.1 }, { count: 9 }, 'dt', /blew up/],
    ['flipMap', {}, { width: 8193 }, 'width', /from 1 to 8192/],
    ['flipMap', {}, { width: 8192, height: 8192 }, 'width', /limit is 16.777.216/],
    ['flipMap', {}, { a2: [10, -10] }, 'a2', /the lower first/],
    ['flipMap', {}, { a1: 90 }, 'a1', /two angles/],
    ['flipMap', {}, { signal: {} }, 'signal', /AbortSignal/],
    ['flipMap', {}, { precision: 'f16' }, 'precision', /auto, f32 or f64/],
    ['flipMap', {}, { precision: 'f64', backend: 'gpu' }, 'precision', /only f32/],
    ['flipMap', { l1: 0.01, dt: 0.1 }, { width: 9, height: 9 }, 'dt', /blew up/],
  ]) {
    await assert.rejects(pooled[call](params, options), { key, message });
  }
});

test('an abort ends the work, in workers too, and the pool works on', async () => {
  for (const workers of [0, 2]) {
    const hours = { width: 4096, height: 4096, until: 200, workers };
    const map = pooled.flipMap({}, { ...hours, signal: AbortSignal.timeout(200) });
    await assert.rejects(map, { name: 'TimeoutError' });
    assert.equal((await pooled.cloud({}, { count: 5, until: 1, workers })).theta1.length, 5);
  }
});

test('a map ten times the size takes no more wasm memory, nor does a cloud’s hundredth run', async () => {
  const { memory } = await instantiate();
  const after = async (side, runs) => {
    await api.flipMap({}, { width: side, height: side, until: 0.5 });
    for (let i = 0; i < runs; i++) await api.cloud({}, { count: 5000, until: 0.02 });
    return memory.buffer.byteLength;
  };
  assert.equal(await after(200, 1), await after(632, 100));
});

test('a new view keeps the old picture as a backdrop, and a new pendulum soon drops it', async () => {
  const values = { ...defaults(map.params), until: 2 };
  const first = new FlipMap(values);
  await first.fill({}, 64);
  const panned = new FlipMap({ ...values, a1: 10 }, first);
  assert.ok(panned.backdrop.includes(first.levels[2]));

  const heavier = new FlipMap({ ...values, m2: 3 }, first);
  const backdrops = [];
  const report = (fraction) => fraction > 0 && backdrops.push(heavier.backdrop.length);
  await heavier.fill({ report }, 64);
  assert.deepEqual(new Set(backdrops), new Set([0]));
  assert.notDeepEqual(heavier.levels[2].times, first.levels[2].times);
});

test('with any typed values, a cloud and a map are finite or say why not', SLOW, async () => {
  const holds = async ({ dt: _, ...params }) => {
    const { theta1, theta2 } = await api.cloud(params, { count: 5, until: 0.01 });
    assert.ok([...theta1, ...theta2].every((angle) => Math.abs(angle) <= Math.PI));
    const { times } = await api.flipMap(params, { width: 3, height: 2, until: 0.1 });
    assert.ok(times.every((time) => time > 0));
  };
  await fc.assert(fc.asyncProperty(anyValues(withPlainArms(twin)), holds), { numRuns: 100 });

  // Extreme arms take far shorter steps, so their wait is counted in those.
  const holdsForArms = async ({ dt: _, b1, b2, f1, f2, ...params }) => {
    const until = 2000 * cloudStep(params);
    const { theta1, theta2 } = await api.cloud(params, { count: 5, until, workers: 0 });
    assert.ok([...theta1, ...theta2].every((angle) => Math.abs(angle) <= Math.PI));
  };
  await fc.assert(fc.asyncProperty(anyValues(twin), holdsForArms), { numRuns: 300 });
});
