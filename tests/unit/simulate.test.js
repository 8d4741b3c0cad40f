import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { stepEstimate, twinStep } from '../../www/runtime/wasm.js';
import { IN_CI, nativeStates } from '../support.js';
import {
  anyValues,
  apiIn,
  classic,
  ES,
  fixture,
  playerOf,
  runs,
  simulate,
  twin,
  withPlainArms,
} from './lab.js';

const motion = ({ theta1, theta2, omega1, omega2 }) => [theta1, theta2, omega1, omega2];

test('the registry’s classic matches its reference, from exactly its start', async () => {
  assert.deepEqual(motion(playerOf(classic).run.state), [
    Math.PI / 2 + 0.6,
    Math.PI / 2 + 0.4,
    0,
    0,
  ]);
  for (const { params, samples } of (await fixture('classic')).cases) {
    const { run } = playerOf(classic, params);
    for (const sample of samples) {
      run.advance(sample.t);
      const errors = motion(run.state).map((value, i) => Math.abs(value - motion(sample)[i]));
      assert.ok(Math.max(...errors) < 1e-10, `${errors} at ${sample.t} s`);
    }
  }
});

test('simulate follows the true motion and parts when it does', async () => {
  for (const { params, start, samples } of (await fixture('trajectories')).cases) {
    const angles = { a1: `${start.theta1} rad`, a2: `${start.theta2} rad` };
    const typed = { ...params, ...angles, w1: start.omega1, w2: start.omega2 };
    const trusted = samples.filter(({ amplification }) => amplification && amplification < 1e4);
    const run = await simulate(typed, { until: trusted.at(-1).t, every: 0.5 });
    for (const { t, theta1, theta2 } of trusted) {
      assert.equal(run.t[2 * t], t);
      assert.ok(Math.hypot(run.theta1[2 * t] - theta1, run.theta2[2 * t] - theta2) < 1e-7);
    }
  }
  for (const { params, degrees, offset, t } of (await fixture('analysis')).twin_parting) {
    const [a1, a2] = degrees;
    const { partedAt } = await simulate({ ...params, a1, a2, offset }, { until: 20, every: 20 });
    assert.ok(Math.abs(partedAt - t) < 2e-4);
  }
});

test('WebAssembly gives the same bits as native Rust after two minutes', IN_CI, () => {
  const native = nativeStates(120);
  const { choices } = twin.params.find(({ key }) => key === 'integrator');
  assert.deepEqual([...native.keys()], ['classic', ...Object.keys(choices)]);
  for (const [name, state] of native) {
    const { run } = name === 'classic' ? playerOf(classic) : playerOf(twin, { integrator: name });
    run.advance(120);
    assert.deepEqual(motion(run.state), state, name);
  }
});

test('rows run from 0 to until, and taking them changes nothing', async () => {
  const times = async (until, every) => [...(await simulate({}, { until, every })).t];
  assert.deepEqual(await times(0.3, 0.1), [0, 0.1, 0.2, 0.3]);
  assert.deepEqual(await times(1, 0.4), [0, 0.4, 0.8, 1]);
  assert.deepEqual(await times(0, 1), [0]);
  assert.deepEqual(await times(1.2, 0.3), [0, 0.3, 0.6, 0.9, 1.2]);
  assert.equal((await times(2, 1 / 30))[33], 1.1);
  for (const every of [0.03, 0.07, 0.15, 0.0035, 1.1])
    for (const time of await times(10, every)) assert.match(`${time}`, /^\d+(\.\d{1,4})?$/);
  assert.deepEqual(await times(0.02), [0, 0.01, 0.02]);

  const last = async (every) => (await simulate({ dt: 1e-3 }, { until: 40, every })).theta2.at(-1);
  assert.equal(await last(1 / 144), await last(40));
});

test('with no offset the gap is exactly 0', async () => {
  for (const integrator of ['rk4', 'semi', 'euler', 'gauss', 'taylor']) {
    const { gap, partedAt } = await simulate(
      { offset: 0, integrator },
      { until: 40, every: 1 / 7 },
    );
    assert.deepEqual([new Set(gap), partedAt], [new Set([0]), null]);
  }
});

test('bad input is rejected at once, by name, saying what is accepted', async () => {
  const second = { until: 1 };
  for (const [params, options, key, message] of [
    [{ m1: 0 }, second, 'm1', /Upper mass \(m1\) accepts a number from 0.01 to 100.kg, not “0”/],
    [{ g: NaN }, second, 'g', /from 0 to 100/],
    [{ l1: null }, second, 'l1', /not “null”/],
    [{ l1: [1] }, second, 'l1', /0.01 to 10/],
    [{ l2: '3 ft' }, second, 'l2', /m, cm or mm/],
    [{ integrator: 'verlet' }, second, 'integrator', /rk4, semi, euler, gauss or taylor/],
    [{ mass: 2 }, second, 'mass', /no parameter “mass”.*m1/],
    ['a1=90', second, 'params', /must be an object/],
    [new Map([['a1', 90]]), second, 'params', /must be an object/],
    [{}, undefined, 'until', /until is empty/],
    [{}, { until: 1, evry: 1 }, 'evry', /no option “evry”/],
    [{}, { until: -1 }, 'until', /from 0 to/],
    [{}, { until: Infinity }, 'until', /from 0 to/],
    [{}, { until: 1, every: 0 }, 'every', /every accepts/],
    [{}, { until: 1000, every: 1e-6 }, 'every', /limit is 2.000.000/],
    [{ dt: 1e-6 }, { until: 1e6, every: 1e6 }, 'until', /steps, and the limit/],
  ]) {
    await assert.rejects(simulate(params, options), { key, message });
  }
  await assert.rejects(apiIn(ES).simulate({ m1: 'x' }, second), /Masa superior.*entre 0,01 y 100/);
});

test('a run that blows up rejects with its time', async () => {
  const stiff = { m2: 4, l1: 0.05, l2: 0.05, a1: 170, a2: -170, dt: 0.025 };
  await assert.rejects(simulate(stiff, { until: 10 }), /t.=.0\.\d+.s: the time step \(dt\) is too/);
});

test('a long run gives way, and can be aborted', async () => {
  const day = { until: 86400, every: 3600 };
  const timeout = AbortSignal.timeout(30);
  await assert.rejects(simulate({}, { ...day, signal: timeout }), { name: 'TimeoutError' });
  await assert.rejects(simulate({}, { ...day, signal: AbortSignal.abort() }), {
    name: 'AbortError',
  });
});

test('anything that may be typed stays finite, or stops and says why', async () => {
  const staysFinite = (taylorStep) => async (params) => {
    const step = params.integrator === 'taylor' ? taylorStep(params) : twinStep(params);
    const options = { until: 300 * step, every: Math.max(7.3 * step, 1e-6) };
    const run = await simulate(params, options).catch((e) => assert.match(e.message, /blew up/));
    const { partedAt: _, ...columns } = run ?? {};
    for (const column of Object.values(columns)) assert.ok(column.every(Number.isFinite));
  };
  const plain = staysFinite(() => 1e-4);
  await fc.assert(fc.asyncProperty(anyValues(withPlainArms(twin)), plain), runs(1000));
  // Stiff joints take far shorter steps.
  await fc.assert(fc.asyncProperty(anyValues(twin), staysFinite(stepEstimate)), runs(500));
});
