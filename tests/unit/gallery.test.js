// The figures `orbit` and `onset`, and the named islands, with no browser.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { experiments } from '../../lab.js';
import { defaults } from '../../www/core/params.js';
import { STOCK } from '../../www/core/stock-islands.js';
import { bearing } from '../../www/core/units.js';
import { firstChaos } from '../../www/experiments/onset/choice.js';
import { tableText } from '../../www/runtime/csv.js';
import { knownIslands } from '../../www/runtime/islands.js';
import { Run } from '../../www/runtime/run.js';
import { sample } from '../../www/runtime/sample.js';
import { IN_CI, SLOW } from '../support.js';
import { api, EN, fixture } from './lab.js';

const [orbit, onset] = ['orbit', 'onset'].map((name) => experiments.find(({ id }) => id === name));
const NAMED = STOCK.flatMap(({ pendulum, islands }) => islands.map((each) => [pendulum, each]));

function runOf(values, entry = orbit) {
  const run = new Run(entry, { ...defaults(entry.params), ...values });
  run.advance(0);
  return run;
}
const found = (run) => run.simulation.handle.path.orbit;
const near = (value, expected, tolerance, what = '') =>
  assert.ok(Math.abs(value - expected) <= tolerance, `${what}: ${value} is not ${expected}`);

test('each named island has the stable orbit that the gallery draws', async () => {
  const { orbits } = await fixture('orbits');
  for (const [pendulum, { name, a1, a2, period }] of NAMED) {
    const exact = found(runOf({ ...pendulum, a1, a2 }));
    assert.ok(exact.stable, name.en);
    near(Math.hypot(exact.a1 - a1, exact.a2 - a2, exact.period - period), 0, 1e-3, name.en);
    if (pendulum.i1) assert.ok(orbits.some((each) => Math.abs(each.period - period) < 1e-5));
  }
});

test('each survives its nudge, and still closes in twin, after 100 periods', SLOW, async () => {
  for (const [pendulum, { name, a1, a2 }] of NAMED) {
    const run = runOf({ ...pendulum, a1, a2, nudge: 0.01 });
    const exact = found(run);
    const until = 100 * exact.period;
    run.advance(until);
    assert.ok(run.simulation.handle.furthest < 0.5, name.en);

    const start = { ...pendulum, a1: exact.a1, a2: exact.a2, integrator: 'taylor' };
    const { theta1, theta2, partedAt } = await api.simulate(start, { until, every: until });
    near(
      Math.hypot(bearing(theta1[1]) - exact.a1, bearing(theta2[1]) - exact.a2),
      0,
      1e-4,
      name.en,
    );
    assert.equal(partedAt, null, name.en);
  }
});

test('the named islands are for any size and gravity, and for no other proportions', () => {
  const { pendulum } = STOCK[1];
  const scaled = { ...pendulum, m1: 3, m2: 3, l1: 0.2, l2: 0.2, g: 3.71 };
  const [{ a1, a2, period }] = knownIslands(scaled);
  near(found(runOf({ ...scaled, a1, a2 })).period, period, 1e-4);
  for (const change of [{ m2: 1.01 }, { l2: 0.8 }, { i2: 0.08 }, { g: 0 }])
    assert.equal(knownIslands({ ...pendulum, ...change }), undefined);
});

test('an unstable mode repeats for ever, until it is nudged', IN_CI, () => {
  const mode = { mode: 'fast', energy: 0.6 };
  const run = runOf(mode);
  const { a1, period, stable } = found(run);
  assert.deepEqual([stable, run.simulation.period], [false, period]);
  near(period, 2.084412627050572, 1e-6);
  run.advance(50 * period);
  near(bearing(run.state.theta1), a1, 1e-6);

  const nudged = runOf({ ...mode, nudge: 0.01 });
  nudged.advance(10 * period);
  assert.ok(nudged.simulation.handle.furthest > 10);
  assert.equal(nudged.simulation.period, undefined);
});

test('where there is no orbit, the run and its CSV say why', IN_CI, async () => {
  for (const [values, message] of [
    [{ g: 0 }, /gravity/],
    [{ a1: 0, a2: 0 }, /balance/],
    [{ mode: 'fast', energy: 2 }, /only up to an energy of 1\.\d+/],
  ]) {
    const run = runOf(values);
    assert.match(run.failure.message(EN), message);
    await assert.rejects(sample(orbit, run.values, { until: 1 }), message);
  }
});

test('a table leaves out what would give a hidden value away', IN_CI, async () => {
  const headerOf = async (run, name, hide) =>
    (await tableText({ run, link: '', settings: { hide } }, name, 'point', {})).split('\n')[1];
  assert.equal(await headerOf(runOf({}), 'family', ['g']), 'mode,energy');
  assert.doesNotMatch(await headerOf(runOf({ count: 2, until: 1 }, onset), 'sweep', ['m2']), /deg/);
});

test('the first chaos is named only once every lower energy is known', () => {
  const energy = [0.1, 0.2, 0.3];
  assert.equal(firstChaos({ energy, verdict: ['regular', undefined, 'chaotic'] }), undefined);
  assert.equal(firstChaos({ energy, verdict: ['undecided', 'chaotic', undefined] }), 0.2);
  assert.equal(firstChaos({ energy, verdict: ['regular', 'regular', 'regular'] }), undefined);
});
