// `PendulumLab.predict`. The sweep over digits is in crate/physics/tests/physics/prediction.rs.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PredictionSolver } from '../../www/runtime/wasm.js';
import { IN_CI, nativePrediction } from '../support.js';
import { api, apiIn, ES, fixture } from './lab.js';

const { predict } = api;
const MOTION = ['theta1', 'theta2', 'omega1', 'omega2'];

function assertSamples(rows, samples, tolerance) {
  assert.ok(samples.length > 0);
  for (const sample of samples) {
    const row = rows.t.indexOf(sample.t);
    for (const key of MOTION)
      assert.ok(Math.abs(rows[key][row] - sample[key]) < tolerance, `${key} at ${sample.t} s`);
  }
}

test('by default it gives every sample of the first two minutes', IN_CI, async () => {
  for (const { params, samples } of (await fixture('far')).cases) {
    const rows = await predict(params, { until: 120, every: 5 });
    assert.equal(rows.trustedUntil, 120);
    assertSamples(rows, samples, 1e-9);
  }
});

test(
  'forty digits pass 50 s, their rows stop there, and they have the bits of native Rust',
  IN_CI,
  async () => {
    const rows = await predict({}, { until: 120, every: 10, digits: 40 });
    assert.ok(rows.trustedUntil > 50 && rows.trustedUntil < 70);
    assert.deepEqual(rows.t, Float64Array.of(0, 10, 20, 30, 40, 50, 60));
    assert.deepEqual(rows, nativePrediction(40));
  },
);

test('bars move as the reference does', async () => {
  const [{ params, samples }] = (await fixture('bodies')).cases;
  const early = samples.filter(({ amplification }) => amplification < 1e5);
  assertSamples(await predict(params, { until: 20, every: 0.5, digits: 25 }), early, 1e-9);
});

test('rows are those of simulate, from the start itself', async () => {
  for (const options of [{ until: 0 }, { until: 0.035 }, { until: 1, every: 0.4 }]) {
    const params = { w1: 1e-7, w2: -2.5e-9, damping: 0.1, offset: 0 };
    const [rows, usual] = [await predict(params, options), await api.simulate(params, options)];
    assert.deepEqual([rows.t, rows.trustedUntil], [usual.t, options.until]);
    for (const key of MOTION)
      assert.ok(rows[key].every((value, row) => Math.abs(value - usual[key][row]) < 1e-12));
  }
});

test('text is exact, with every digit, or else it is refused', async () => {
  const end = async (params) => (await predict(params, { until: 25, digits: 24 })).theta2.at(-1);
  const usual = await end({});
  assert.equal(await end({ l2: '80 cm', g: '9,8', a1: ' 120°', a2: '-20.000000000000000' }), usual);
  assert.notEqual(await end({ l2: '0.8000000000000000001' }), usual);
  for (const [key, text] of [
    ['i1', '1/12'],
    ['a1', '2 rad'],
    ['l2', '0,8000000000000000001'],
    ['l2', '80.00000000000000001 cm'],
  ]) {
    await assert.rejects(end({ [key]: text }), { key, message: /accepts an exact decimal/ });
  }
  await assert.rejects(apiIn(ES).predict({ i1: '1/12' }, { until: 1 }), /un decimal exacto/);
});

test('a request past a limit is refused by name, before any work', async (t) => {
  const advance = t.mock.method(PredictionSolver.prototype, 'advance');
  for (const [key, params, options] of [
    ...[9, 101, 20.5, NaN, 'many'].map((digits) => ['digits', {}, { until: 1, digits }]),
    ...[undefined, -1, 10_001].map((until) => ['until', {}, { until, every: 1 }]),
    ['until', { l1: 0.01, w2: 100 }, { until: 120 }],
    ['every', {}, { until: 120, every: 1e-5 }],
    ['workers', {}, { until: 1, workers: 2 }],
    ['l2', { l2: 11 }, { until: 1 }],
    ...['b1', 'b2', 'f1', 'f2'].map((key) => [key, { [key]: 0.01 }, { until: 1 }]),
  ]) {
    await assert.rejects(predict(params, options), { key, message: new RegExp(key) });
  }
  assert.equal(advance.mock.callCount(), 0);
});

test('a signal stops it within a slice, and it frees its memory', async (t) => {
  const [advance, free] = ['advance', 'free'].map((name) =>
    t.mock.method(PredictionSolver.prototype, name),
  );
  const stop = new AbortController();
  const work = predict({}, { until: 120, signal: stop.signal });
  while (advance.mock.callCount() < 20) await new Promise(setImmediate);
  stop.abort();
  const done = advance.mock.callCount();
  await assert.rejects(work, { name: 'AbortError' });
  assert.deepEqual([advance.mock.callCount(), free.mock.callCount()], [done, 1]);
});
