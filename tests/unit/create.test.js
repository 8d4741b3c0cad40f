import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GCProfiler, getHeapStatistics } from 'node:v8';
import fc from 'fast-check';
import instantiate from '../../build/wasm/pendulum.js';
import { PendulumLab as packaged } from '../../lib/node.js';
import { api, apiIn, classic, ES, playerOf, runs, simulate } from './lab.js';

const { create } = api;
const CLASSIC = { experiment: 'classic' };

async function lastRow(params, until) {
  const { partedAt, ...columns } = await simulate(params, { until, every: 1e6 });
  const row = Object.entries(columns).map(([key, column]) => [key, column.at(-1)]);
  return { ...Object.fromEntries(row), partedAt };
}

test('it has the bits of simulate and of the element, however the time is cut', async () => {
  const cuts = fc.array(fc.double({ min: 0, max: 0.7, noNaN: true }), {
    maxLength: 40,
    size: 'max',
  });
  const integrators = fc.constantFrom('rk4', 'semi', 'euler', 'gauss', 'taylor');
  const holds = async (integrator, steps) => {
    const params = { integrator, dt: 1e-3, damping: 0.2 };
    const [pair, sketch] = [await create(params), await create({}, CLASSIC)];
    for (const seconds of steps) {
      for (const each of [pair, sketch]) each.step(seconds);
      pair.render();
    }
    assert.deepEqual(pair.state, await lastRow(params, pair.state.t));
    const { run } = playerOf(classic);
    run.advance(sketch.state.t);
    assert.deepEqual(sketch.state, run.state);
    for (const each of [pair, sketch, run]) each.free();
  };
  await fc.assert(fc.asyncProperty(integrators, cuts, holds), runs(60));
});

test('equal steps add up to the round time that they should', async () => {
  const expected = await lastRow({}, 12);
  for (const rate of [1, 10, 30, 60, 144, 1000]) {
    const pair = await packaged.create();
    for (let i = 0; i < 12 * rate; i++) pair.step(1 / rate);
    assert.deepEqual(pair.state, expected, `${rate} a second`);
  }
});

test('a frame has the bobs where the angles put them, and the trail oldest first', async () => {
  const pair = await create({ l1: 2, l2: 0.5, offset: 0.1 });
  const start = pair.render();
  assert.deepEqual(Object.keys(start), ['bobs', 'trail', 'twin']);
  assert.ok(Math.abs(start.twin[0] - 2 * Math.sin((2 * Math.PI) / 3 + 0.1)) < 1e-15);
  assert.equal(start.trail.length, 0);

  const tips = [];
  for (let i = 0; i < 1200; i++) {
    pair.step(1 / 240);
    tips.push(...pair.render().bobs.subarray(2));
  }
  const [{ bobs, trail }, { theta1, theta2 }] = [pair.render(), pair.state];
  const joint = [2 * Math.sin(theta1), 2 * Math.cos(theta1)];
  const expected = [...joint, joint[0] + Math.sin(theta2) / 2, joint[1] + Math.cos(theta2) / 2];
  assert.ok(expected.every((n, i) => Math.abs(n - bobs[i]) < 1e-14));
  assert.equal(trail.length, 2 * 1040);
  assert.ok(tips.slice(-trail.length).every((n, i) => Math.abs(n - trail[i]) < 1e-12));

  assert.deepEqual(Object.keys((await create({}, CLASSIC)).render()), ['bobs', 'trail']);
});

test('one simulation’s frame is safe from another’s, and from wasm memory that grows', async () => {
  const [first, second] = [await create(), await create({ a1: 10 })];
  const { bobs } = first.render();
  const kept = [...bobs];
  second.render();
  (await instantiate()).memory.grow(1);
  assert.deepEqual([...bobs], kept);
});

test('reset goes back to the start, and after a blow-up too', async () => {
  const pair = await create({ m2: 4, l1: 0.05, l2: 0.05, a1: 170, a2: -170, dt: 0.025 });
  const start = pair.state;
  for (let again = 0; again < 2; again++) {
    assert.throws(() => pair.step(10), { key: 'dt', message: /blew up and stopped at t.=.0\.\d+/ });
  }
  assert.ok(pair.render().bobs.every(Number.isFinite));
  pair.reset();
  assert.deepEqual([pair.state, pair.render().trail.length], [start, 0]);
  pair.step(0.01);
  assert.equal(pair.state.t, 0.01);
});

test('bad input, and any use after free, gets a clear error and changes nothing', async () => {
  for (const [params, options, key, message] of [
    [{ l1: 0 }, {}, 'l1', /from 0.01 to 10/],
    [{ damp: 1 }, {}, 'damp', /no parameter “damp”/],
    [{ l1: 1 }, CLASSIC, 'l1', /no parameter “l1”.*g, damp/],
    [{}, { experiment: 'map' }, 'experiment', /classic or twin/],
    [{}, { until: 3 }, 'until', /no option “until”/],
    [{}, 'classic', 'options', /must be an object/],
  ]) {
    await assert.rejects(create(params, options), { key, message });
  }
  const pair = await create();
  pair.step(1);
  for (const seconds of [-0.01, NaN, Infinity, undefined, null, 'soon', {}, 1e6]) {
    assert.throws(() => pair.step(seconds), { key: 'seconds' });
  }
  pair.step(1);
  assert.equal(pair.state.t, 2);

  pair.free();
  for (const use of [() => pair.step(1), pair.render, () => pair.state, pair.reset, pair.free]) {
    assert.throws(use, /has been freed/);
  }
  const spanish = await apiIn(ES).create();
  assert.throws(() => spanish.step(-1), /admite un número/);
});

test('a frame allocates next to nothing', async () => {
  const { memory } = await instantiate();
  for (const pendulum of [await create({ dt: 0.002 }), await create({ damp: 1 }, CLASSIC)]) {
    const play = (frames) => {
      for (let i = 0; i < frames; i++) {
        pendulum.step(1 / 60);
        pendulum.render();
      }
    };
    play(8000);
    const [wasm, { trail }, profiler] = [
      memory.buffer.byteLength,
      pendulum.render(),
      new GCProfiler(),
    ];
    profiler.start();
    let bytes = -getHeapStatistics().used_heap_size;
    play(5000);
    bytes += getHeapStatistics().used_heap_size;
    for (const { beforeGC, afterGC } of profiler.stop().statistics) {
      bytes += beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
    }
    assert.ok(
      bytes / 5000 < trail.byteLength / 10,
      `${bytes / 5000} bytes, for a trail of ${trail.byteLength}`,
    );
    assert.ok(pendulum.render().trail === trail && memory.buffer.byteLength === wasm);
  }
});
