import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import instantiate from '../../build/wasm/pendulum.js';
import { fitAxis } from '../../www/canvas/axes.js';
import { defaults, readParam } from '../../www/core/params.js';
import { HorizonCheck } from '../../www/experiments/twin/horizon-check.js';
import { convergence } from '../../www/experiments/twin/measure.js';
import { stepEstimate } from '../../www/runtime/wasm.js';
import { IN_CI } from '../support.js';
import { anyValues, api, backgroundOf, EN, fixture, playerOf, runs, section, twin } from './lab.js';

const analysis = await fixture('analysis');
const startOf = ({ params, degrees: [a1, a2] }) => ({ ...params, a1, a2 });
const near = (found, expected, tolerance) =>
  assert.ok(Math.abs(found - expected) <= tolerance, `${found} is not ${expected}`);

test('modes, section and lyapunov match their references, whatever the integrator', async () => {
  const crude = { integrator: 'euler', dt: 0.1 };
  for (const { params, modes } of analysis.normal_modes) {
    for (const [i, { omega, shape }] of (await api.modes(params)).entries()) {
      near(omega, modes[i].omega, 1e-9);
      near(shape, modes[i].shape, 1e-9);
    }
  }
  for (const orbit of analysis.poincare) {
    const found = await api.section({ ...startOf(orbit), ...crude }, { points: 5 });
    assert.equal(found.t.length, 5);
    for (const [i, { t, theta2_wrapped, omega2 }] of orbit.crossings.slice(0, 5).entries()) {
      near(
        Math.hypot(found.t[i] - t, found.theta2[i] - theta2_wrapped, found.omega2[i] - omega2),
        0,
        1e-6,
      );
    }
  }
  for (const start of analysis.lyapunov) {
    const { exponent, verdict } = await api.lyapunov(
      { ...startOf(start), ...crude },
      { until: 4000 },
    );
    assert.equal(verdict, start.kind);
    near(exponent, verdict === 'chaotic' ? start.lambda : 0, verdict === 'chaotic' ? 0.05 : 0.01);
  }
});

test('the horizon falls between the last true sample and the first false one', async () => {
  const [{ samples }] = (await fixture('trajectories')).cases;
  for (const params of [
    {},
    { dt: 1e-3 },
    { integrator: 'taylor' },
    { integrator: 'semi' },
    { integrator: 'gauss', dt: 0.01 },
  ]) {
    const { time, checkedUntil } = await api.horizon(params, { until: 60 });
    const run = await api.simulate(params, { until: 60, every: 0.5 });
    const isWrong = ({ t, theta1, theta2 }) =>
      Math.max(Math.abs(run.theta1[2 * t] - theta1), Math.abs(run.theta2[2 * t] - theta2)) >
      Math.PI / 180;
    const firstWrong = samples.find(isWrong).t;
    assert.ok(
      time < firstWrong && time > firstWrong - 10 && checkedUntil === time,
      `${time}, ${firstWrong}`,
    );
  }
  assert.deepEqual(await api.horizon({ a1: 5, a2: 5 }, { until: 20 }), {
    time: null,
    checkedUntil: 20,
  });
});

test('the reference solution is drawn only while 32 digits can vouch for it', () => {
  const check = new HorizonCheck(defaults(twin.params));
  const bobsAt = (time) => {
    for (;;) {
      const bobs = check.referenceBobsAt(time);
      if (bobs !== 'behind') return bobs;
    }
  };
  assert.equal(bobsAt(90), 'lost');
  assert.ok(check.referenceLostAt > 40 && check.referenceLostAt < 60);
  near(bobsAt(0.5)[0], Math.sin(0.9154625463142783), 1e-14);
});

test('the convergence table finds each integrator’s order', async () => {
  const values = { ...defaults(twin.params), a1: 60, a2: 60, l2: 1, g: 9.81 };
  const plan = {
    integrators: ['euler', 'semi', 'rk4', 'gauss'],
    steps: [2e-3, 1e-3, 5e-4],
    until: 5,
  };
  const orders = (await convergence(twin, values, plan, {})).map(({ order }) => Math.round(order));
  assert.deepEqual(orders, [1, 1, 4, 4]);
  await assert.rejects(
    convergence(twin, defaults(twin.params), { ...plan, until: 90 }, {}),
    /cannot vouch/,
  );
});

test('requests past the limits are refused by name, and long ones can be aborted', async () => {
  const frantic = { m1: 0.01, m2: 100, l1: 0.01, l2: 10, w1: 100, w2: 100 };
  for (const [call, params, options, key] of [
    ['section', {}, { points: 100_001 }, 'points'],
    ['section', {}, { points: 2.5 }, 'points'],
    ['section', {}, { until: 5 }, 'until'],
    ['lyapunov', {}, { until: 1e9 }, 'until'],
    ['lyapunov', {}, { until: 0 }, 'until'],
    ['lyapunov', frantic, { until: 1e5 }, 'until'],
    ['horizon', {}, { until: 1e5 }, 'until'],
    ['modes', { l1: 0 }, {}, 'l1'],
  ]) {
    await assert.rejects(api[call](params, options), { key });
  }
  for (const [call, options] of [
    ['section', { points: 1e5 }],
    ['lyapunov', { until: 1e5 }],
    ['horizon', { until: 1e4 }],
  ]) {
    const signal = AbortSignal.timeout(20);
    await assert.rejects(api[call]({ a1: 9, a2: 9 }, { ...options, signal }), {
      name: 'TimeoutError',
    });
  }
});

test('a start that never crosses the section, or stops doing so, ends with a message', async () => {
  for (const params of [{ a1: 0, a2: 0 }, { g: 0 }, { w1: -50, w2: -50 }]) {
    await assert.rejects(api.section(params), /never crosses the section/);
  }
  await assert.rejects(api.section({ damping: 10, w1: 5, a1: -9 }), /only \d+ times, not 500/);
});

test('for any typed values, each instrument answers with finite numbers', async () => {
  const allFinite = (value) =>
    typeof value === 'object'
      ? Object.values(value ?? {}).every(allFinite)
      : typeof value !== 'number' || Number.isFinite(value);
  // Most random starts never cross the section, so it gets the random pendulum with this start.
  const swinging = { g: 9.8, a1: 60, a2: 0, w1: 0, w2: 0, damping: 0, b1: 0, b2: 0, f1: 0, f2: 0 };
  let answers = 0;
  const holds = async (values) => {
    const swing = { ...values, ...swinging };
    // The cost of a simulated second varies a millionfold, so the costliest cases are passed over.
    fc.pre(Math.min(stepEstimate(values), stepEstimate(swing)) > 1e-4 && values.dt > 1e-5);
    for (const result of [
      await api.modes(values),
      await api.lyapunov(values, { until: 1 }),
      await api.horizon(values, { until: 0.05 }),
      await api.section(swing, { points: 2 }),
    ]) {
      assert.ok(allFinite(result), JSON.stringify(result));
      answers++;
    }
  };
  const { numRuns } = runs(150);
  await fc.assert(fc.asyncProperty(anyValues(twin), holds), { numRuns, endOnFailure: true });
  assert.equal(answers, 4 * numRuns);
});

test('the section’s orbits keep inside its outline, and adding one keeps the rest', async () => {
  const values = { ...defaults(section.params), energy: 1, points: 50 };
  const first = backgroundOf(section, values);
  await first.fill({});
  const more = { ...values, orbits: '30:2_0:99' };
  const second = backgroundOf(section, more, first);
  await second.fill({});
  assert.deepEqual([first.orbits.length, second.orbits.length], [10, 11]);
  assert.ok(first.orbits.every((orbit, i) => orbit === second.orbits[i]));
  const { run } = playerOf(section, more);
  for (const { theta2, omega2 } of second.orbits) {
    assert.equal(theta2.length, 50);
    assert.ok(
      theta2.every((angle, i) => run.simulation.handle.reaches((angle * 180) / Math.PI, omega2[i])),
    );
  }

  const { t, omega2 } = second.orbits.at(-1);
  run.advance(t[20]);
  near(run.state.omega2, omega2[20], 1e-12);
  assert.match(backgroundOf(section, { ...values, energy: 0 }).problem.message(EN), /no orbits/);
});

test('counts and orbits are read as people type them', () => {
  const read = (key, text) =>
    readParam(
      section.params.find((p) => p.key === key),
      text,
    );
  for (const text of ['1000', '1,000', '1.000', '1 000', '1e3'])
    assert.equal(read('points', text).value, 1000);
  assert.equal(read('orbits', ' 30° : 1,5 ; −45:2_').value, '30:1.5_-45:2');
  for (const text of ['30', '30:x', '200:1', '1:1_'.repeat(41)]) {
    assert.match(read('orbits', text).problem.message(EN), /up to 40 pairs/);
  }
});

test('an axis has a few finite ticks for any data', () => {
  const anyData = fc.array(fc.oneof(fc.double({ min: -1e9, max: 1e9 }), fc.constant(0)));
  const hasTicks = (data, log, unit) => {
    const { ticks, fraction } = fitAxis({ log, unit }, [data], 6, EN);
    assert.ok(ticks.length <= 12 && ticks.every(({ label }) => /^[^N—]+$/.test(label)));
    assert.ok(
      data
        .map(fraction)
        .filter(Number.isFinite)
        .every((at) => at >= 0 && at <= 1),
    );
  };
  fc.assert(fc.property(anyData, fc.boolean(), fc.constantFrom('°', 's'), hasTicks), {
    numRuns: 3000,
    examples: [[[1e-322], false, 's']],
  });
});

test(
  'an hour’s history takes no more memory than two minutes’, which is under 2 MB',
  IN_CI,
  async () => {
    const { memory } = await instantiate();
    const { run } = playerOf(twin, { integrator: 'taylor' });
    const after = (time) => {
      run.advance(time);
      assert.ok(run.simulation.handle.history('gap', 'whole').length > 2000);
      return memory.buffer.byteLength;
    };
    assert.equal(after(120), after(3600));

    const before = memory.buffer.byteLength;
    const many = Array.from({ length: 20 }, () => playerOf(twin, { integrator: 'taylor' }).run);
    for (const each of many) each.advance(120);
    assert.ok(memory.buffer.byteLength - before < 2e6 * many.length);
  },
);
