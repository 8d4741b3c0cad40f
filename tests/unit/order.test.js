// The calls `periodicOrbit`, `modeFamily`, `partingMap` and `sweep`, and `csv --table`.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { PendulumLab as pooled } from '../../lib/node.js';
import { readRun } from '../../tools/command/link.js';
import { inRepo } from '../../tools/shell.js';
import { tableText } from '../../www/runtime/csv.js';
import { Run } from '../../www/runtime/run.js';
import { IN_CI } from '../support.js';
import { api, apiIn, backgroundOf, ES, fixture, map } from './lab.js';

const { orbits, families } = await fixture('orbits');
const BARS = orbits[0].params;
const LINE = { a1: [10, 130], a2: [20, -20] };

const near = (value, expected, tolerance) =>
  assert.ok(Math.abs(value - expected) <= tolerance, `${value} is not ${expected}`);

function assertMatches(found, truth) {
  for (const key of ['a1', 'a2', 'period', 'energy']) near(found[key], truth[key], 1e-8);
  near(found.trace / truth.trace, 1, 1e-8);
}

test('periodicOrbit and modeFamily give the reference’s orbits', async () => {
  for (const truth of orbits) {
    const found = await api.periodicOrbit({ ...truth.params, ...truth.start });
    assert.deepEqual(Object.keys(found), ['a1', 'a2', 'period', 'energy', 'trace', 'stable']);
    assertMatches(found, truth);
    assert.equal(found.stable, true);
  }
  for (const { params, mode, members, bifurcations } of families) {
    const energies = Float64Array.from([...members.map(({ energy }) => energy), 2.5]);
    const { bifurcations: found, ...columns } = await api.modeFamily(params, { mode, energies });
    assert.deepEqual(columns.energy, energies.slice(0, -1));
    for (const [i, truth] of members.entries())
      assertMatches(Object.fromEntries(Object.entries(columns).map(([k, v]) => [k, v[i]])), truth);
    assert.equal(found.length, 1);
    near(found[0], bifurcations[0].energy, 1e-8);
  }
});

test('a stable orbit, played in twin, still closes after 100 periods', IN_CI, async () => {
  const { a1, a2, period } = await api.periodicOrbit({ ...BARS, a1: 161, a2: 2.6 });
  for (const integrator of ['taylor', 'rk4']) {
    const until = 100 * period;
    const run = await api.simulate({ ...BARS, a1, a2, integrator }, { until, every: until });
    for (const key of ['theta1', 'theta2', 'omega1', 'omega2'])
      near(run[key][1], run[key][0], 1e-6);
  }
});

test('a parting map is laid out as a flip map, and each pixel is its twin’s partedAt', async () => {
  const params = { ...BARS, offset: 1e-5, dt: 0.1, w1: 3 };
  const view = { a1: [-150, 150], a2: [-120, 120], width: 3, height: 4 };
  const { times } = await api.partingMap(params, view);
  assert.deepEqual(await pooled.partingMap(params, { ...view, workers: 2 }), { times });
  for (const [pixel, time] of times.entries()) {
    const start = { a1: 100 * (pixel % 3) - 100, a2: 90 - 60 * Math.floor(pixel / 3), w1: 0 };
    const twins = { ...params, ...start, integrator: 'taylor' };
    const { partedAt } = await api.simulate(twins, { until: 40, every: 40 });
    if (partedAt === null) assert.equal(time, Infinity);
    else near(time, partedAt, 0.002);
  }
  assert.notDeepEqual(times, times.toReversed(), 'a mirror image parts at its own time');
});

test('the figure’s parting map has the call’s bits, and the picked start’s own time', async () => {
  const values = { colour: 'parting', until: 10, a1: 120, a2: -20, span: 8, pick: '120:-20' };
  const figure = backgroundOf(map, values);
  await figure.fill({}, 8);
  const view = { a1: [116, 124], a2: [-24, -16], width: 8, height: 8, until: 10 };
  assert.deepEqual(figure.levels.at(-1).times, (await api.partingMap({}, view)).times);
  const { partedAt } = await api.simulate({ integrator: 'taylor' }, { until: 10, every: 10 });
  near(figure.flip.time, partedAt, 1e-5);
});

test('a sweep is lyapunov at even starts, whatever its workers', async () => {
  const [params, options] = [
    { ...BARS, w2: 0.5 },
    { ...LINE, count: 4, until: 200 },
  ];
  const swept = await api.sweep(params, options);
  assert.deepEqual(await pooled.sweep(params, { ...options, workers: 3 }), swept);
  assert.deepEqual([...swept.a1], [10, 50, 90, 130]);
  assert.deepEqual([swept.a2[0], swept.a2[3]], LINE.a2);
  assert.deepEqual(new Set(swept.verdict), new Set(['regular', 'chaotic']));
  for (const [i, verdict] of swept.verdict.entries()) {
    const start = { ...params, a1: swept.a1[i], a2: swept.a2[i] };
    assert.equal(verdict, (await api.lyapunov(start, { until: 200 })).verdict);
    // These bars' well is 2 g deep.
    const { energy } = await api.simulate(start, { until: 0 });
    near(swept.energy[i], energy[0] / 19.6 + 1, 1e-12);
  }
});

test('each refusal names its key, in both languages', async () => {
  const slow = { mode: 'slow', energies: [0.1] };
  for (const [call, params, options, key] of [
    ['periodicOrbit', { damping: 0.1 }, {}, 'damping'],
    ['periodicOrbit', { f2: 0.1 }, {}, 'f2'],
    ['periodicOrbit', { w2: 1 }, {}, 'w2'],
    ['periodicOrbit', { g: 0 }, {}, 'g'],
    ['periodicOrbit', { a1: 180, a2: 0 }, {}, 'a1'],
    ['periodicOrbit', { g: 0.005 }, {}, 'a1'],
    ['periodicOrbit', {}, { period: 31 }, 'period'],
    ['periodicOrbit', {}, { until: 3 }, 'until'],
    ['modeFamily', { b1: 0.1 }, slow, 'b1'],
    ['modeFamily', {}, { energies: [0.1] }, 'mode'],
    ...[undefined, null, 0.1, '0.1', [-1], [NaN], [0.1, undefined], Array(10_001).fill(1)].map(
      (energies) => ['modeFamily', {}, { ...slow, energies }, 'energies'],
    ),
    ['partingMap', { b2: 0.1 }, {}, 'b2'],
    ['partingMap', {}, { a1: [10, 0] }, 'a1'],
    ['partingMap', {}, { width: 8192, height: 8192 }, 'width'],
    ['partingMap', {}, { until: 1001 }, 'until'],
    ['partingMap', {}, { precision: 'f32' }, 'precision'],
    ['sweep', {}, { a1: [0, 1] }, 'a2'],
    ['sweep', {}, { ...LINE, a1: [0, 'x'] }, 'a1'],
    ['sweep', {}, { ...LINE, count: 10_001 }, 'count'],
    ['sweep', {}, { ...LINE, until: 0 }, 'until'],
    ['sweep', { m1: 0.01, l1: 0.01, g: 100 }, { ...LINE, until: 1e5 }, 'until'],
  ]) {
    const [english, spanish] = await Promise.all(
      [api, apiIn(ES)].map((lab) => lab[call](params, options).catch((error) => error)),
    );
    assert.deepEqual([english.key, spanish.key], [key, key], `${call}: ${english.message}`);
    assert.notEqual(english.message, spanish.message);
  }
});

test('each call can be cancelled part of the way', async () => {
  const stiff = { m1: 0.01, m2: 100, l1: 0.01 };
  for (const [call, params, options] of [
    ['periodicOrbit', stiff, { period: 30 }],
    ['modeFamily', stiff, { mode: 'slow', energies: [2] }],
    ['partingMap', {}, { workers: 1 }],
    ['sweep', {}, { ...LINE, count: 10_000, workers: 1 }],
  ]) {
    const signal = AbortSignal.timeout(30);
    await assert.rejects(pooled[call](params, { ...options, signal }), { name: 'TimeoutError' });
  }
});

const command = (...args) =>
  spawnSync(process.execPath, [inRepo('lib/command.js'), 'csv', ...args], {
    encoding: 'utf8',
    maxBuffer: 1e8,
  });

/** The command's header and rows, once they are known to be what the figure saves. */
async function printed(link, table, dialect = 'point') {
  const { stdout, stderr } = command(link, '--table', table, '--dialect', dialect);
  const [comment, header, ...rows] = stdout.trimEnd().split('\n');
  const { experiment, settings, values } = readRun(comment.slice(2));
  const figure = { run: new Run(experiment, values), link: comment.slice(2), settings };
  assert.equal(stdout, await tableText(figure, table, dialect, {}), stderr);
  return { header, rows: rows.map((row) => row.split(dialect === 'point' ? ',' : ';')) };
}

test('csv --table prints each figure’s table, with the calls’ numbers', IN_CI, async () => {
  const crossings = await printed('experiment=section&points=3', 'crossings', 'comma');
  assert.equal(crossings.header, 'orbit;t_s;theta2_rad;omega2_rad_s');
  assert.deepEqual([crossings.rows.length, crossings.rows[3][0]], [30, '2']);

  const pixels = await printed('experiment=map&a1=170&a2=100&span=16&until=1', 'pixels');
  const view = { a1: [162, 178], a2: [92, 108], width: 256, height: 256, until: 1 };
  const { times } = await api.flipMap({}, view);
  assert.equal(pixels.header, 'a1_deg,a2_deg,flip_s');
  assert.deepEqual(pixels.rows[257].slice(0, 2), ['162.09375', '107.90625']);
  assert.ok(pixels.rows.every(([, , time], pixel) => Number(time) === times[pixel]));

  const family = await printed('experiment=orbit&mode=fast', 'family');
  assert.equal(family.header, 'mode,energy,a1_deg,a2_deg,period_s,trace');
  const [, energy, a1, a2, period, trace] = family.rows
    .find(([mode, energy]) => mode === 'fast' && energy === '0.4')
    .map(Number);
  assertMatches({ energy, a1, a2, period, trace }, families[1].members[3]);

  const sweep = await printed('experiment=onset&count=5&until=100', 'sweep');
  assert.equal(
    sweep.header,
    'release,energy,a1_deg,a2_deg,exponent_per_s,uncertainty_per_s,verdict',
  );
  const [release, , upper, lower, exponent, , verdict] = sweep.rows.at(-1);
  const again = await api.sweep({}, { a1: [upper, 0], a2: [lower, 0], count: 1, until: 100 });
  assert.deepEqual(
    [sweep.rows.length, release, Number(exponent), verdict],
    [20, 'equal', again.exponent[0], 'chaotic'],
  );
});

test('csv --table says what does not go together', IN_CI, () => {
  for (const [args, message] of [
    [['a1=90', '--table', 'pixels'], /needs a link with experiment=map/],
    [['experiment=map', '--table', 'pixel'], /run, crossings, pixels, family or sweep/],
    [['experiment=map', '--table', 'pixels', '--until', '5'], /only for --table run/],
  ]) {
    const { status, stdout, stderr } = command(...args);
    assert.deepEqual([status, stdout], [1, '']);
    assert.match(stderr, message);
  }
});
