// Rigid arms and friction, through the script calls and the handles.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { defaults } from '../../www/core/params.js';
import { Twin } from '../../www/runtime/wasm.js';
import { api, fixture, twin } from './lab.js';

const { cases } = await fixture('bodies');
const BARS = { c1: '1/2', c2: '1/2', i1: '1/12', i2: '1/12' };
const FRICTION = ['b1', 'b2', 'f1', 'f2'];

const near = (found, expected, limit) =>
  assert.ok(Math.abs(found - expected) < limit, `${found} is not ${expected}`);

test('simulate and modes give the true motion of bars, with and without friction', async () => {
  for (const { params, energy, modes, samples } of cases) {
    const rows = await api.simulate(params, { until: 3, every: 0.5 });
    for (const { t, theta1, theta2, heat, amplification } of samples) {
      if (t > 3 || amplification >= 1e4) continue;
      near(rows.theta1[2 * t], theta1, 1e-7);
      near(rows.theta2[2 * t], theta2, 1e-7);
      near(rows.energy[2 * t], energy - heat, 1e-9);
    }
    for (const [i, { omega, shape }] of (await api.modes(params)).entries()) {
      near(omega, modes[i].omega, 1e-12);
      near(shape, modes[i].shape, 1e-12);
    }
  }
});

test('the energies start as the lift from hanging, and keep that sum', () => {
  const { params, samples } = cases.find(({ name }) => name === 'bench_rig_dry');
  const { m1, m2, l1, l2, g, a1, a2 } = params;
  const [rise1, rise2] = [a1, a2].map((angle) => 1 - Math.cos((angle * Math.PI) / 180));
  const lift = g * ((m1 / 2 + m2) * l1 * rise1 + (m2 / 2) * l2 * rise2);
  const pair = new Twin({ ...defaults(twin.params), ...params });
  near(pair.energies().potential, lift, 1e-15);

  const [{ t, omega1, heat }] = samples;
  pair.step(t);
  const energies = pair.energies();
  near(energies.upper, (m1 * l1 ** 2 * omega1 ** 2) / 6, 1e-10);
  near(energies.heat, heat, 1e-10);
  near(energies.upper + energies.lower + energies.potential + energies.heat, lift, 1e-10);
});

test('a cloud of bars moves as one of them does', async () => {
  const { params, samples } = cases[0];
  const { theta1 } = await api.cloud(params, { count: 2, until: samples[1].t, workers: 0 });
  near(theta1[0], samples[1].theta1, 1e-4);
});

test('the calls that cannot honour friction refuse it by name, and take a zero', async () => {
  const calls = {
    cloud: (params) => api.cloud(params, { count: 1, until: 0.1, workers: 0 }),
    flipMap: (params) => api.flipMap(params, { width: 1, height: 1, workers: 0 }),
  };
  for (const [name, call] of Object.entries(calls)) {
    for (const key of FRICTION) {
      await assert.rejects(call({ [key]: 1e-9 }), { key, message: RegExp(`^${name} .*${key}`) });
      await call({ [key]: 0 });
    }
  }
});

test('the other calls feel each kind of friction', async () => {
  const answers = async (params) => [
    (await api.section(params, { points: 1 })).t[0],
    (await api.lyapunov(params, { until: 2 })).exponent,
    (await api.horizon({ ...params, integrator: 'euler', dt: 1e-3 }, { until: 5 })).time,
  ];
  const free = await answers(BARS);
  for (const key of FRICTION) {
    const rubbing = await answers({ ...BARS, [key]: 0.05 });
    for (const [i, answer] of rubbing.entries()) assert.notEqual(answer, free[i], key);
  }
});

test('friction too stiff for a chosen step shows as drift or a stop, and a smaller step mends it', async () => {
  const stiff = { ...BARS, m1: 0.01, m2: 0.01, l1: 0.05, l2: 0.05, a1: 60, a2: 0, f2: 0.03 };
  const drift = async (more) =>
    (await api.simulate({ ...stiff, ...more }, { until: 0.2, every: 0.2 })).drift[1];
  assert.ok((await drift({ dt: 2e-4 })) > 0.01);
  near(await drift({ dt: 1e-5 }), 0, 1e-6);
  await assert.rejects(drift({ f2: 10, dt: 2e-4 }), { key: 'dt' });
  await assert.rejects(drift({ b2: 10, dt: 2e-4 }), { key: 'dt' });
  await assert.rejects(drift({ c2: 0.001, i2: 0, f2: 10, integrator: 'taylor' }), /steps/);
});

test('the default step suits stiff friction, in a run and in its horizon', async () => {
  for (const stiff of [
    { f2: 0.5, m2: 0.5, l2: 0.05, c2: 0.2 },
    { f2: 10, l2: 0.1, m2: 0.1 },
    { b2: 10, l2: 0.05, m2: 0.1 },
  ]) {
    const options = { until: 0.3, every: 0.3 };
    const found = await api.simulate(stiff, options);
    const converged = await api.simulate({ ...stiff, integrator: 'taylor' }, options);
    for (const angle of ['theta1', 'theta2']) near(found[angle][1], converged[angle][1], 1e-7);
    near(found.drift[1], 0, 1e-7);
    assert.equal((await api.horizon(stiff, { until: 0.002 })).time, null);
  }
});

test('a step that was asked for is kept, and so is the default where friction allows', () => {
  const stepOf = (params) => new Twin({ ...defaults(twin.params), ...params }).stepSize;
  assert.equal(stepOf({ f2: 10, l2: 0.1, m2: 0.1, dt: 5e-5 }), 5e-5);
  assert.equal(stepOf({ f1: 0.5, f2: 0.5, b1: 0.2, b2: 0.2, damping: 10 }), 1e-4);
});

test('a search for crossings that is too stiff says so, and not that there are none', async () => {
  await assert.rejects(api.section({ l2: 0.01, b2: 10 }, { points: 1 }), /gave up/);
  await assert.rejects(api.section({ a1: 0, a2: 0 }, { points: 1 }), /never crosses/);
});
