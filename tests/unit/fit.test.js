// `pendulum-lab/fit`, and what the page and the command add to it. The method itself is tested in
// crate/fit/tests.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fit } from 'pendulum-lab/fit';
import { inRepo } from '../../tools/shell.js';
import { analyse } from '../../www/fit/fit.js';
import { twinParams } from '../../www/fit/params.js';
import { PENDULUM, randomNumbers, record } from '../../www/fit/sources/example.js';
import { Fitting, startWasm } from '../../www/fit/wasm.js';
import { CAUTIONS, REFUSALS, VIEW } from '../../www/fit/words.js';
import { IN_CI } from '../support.js';
import { EN, ES, simulate, twin } from './lab.js';
import { framesOf, read, textOf } from './recordings.js';

const FOUR = ['l1', 'l2', 'mu', 'kappa'];
const CAMERA = { seconds: 10, rate: 30, noise: 0.5, outliers: 0.02, missed: 0.05 };
const usual = await record(PENDULUM, CAMERA);
const usualFit = await fit(usual);

function fourNumbers({ m1, m2, l1, l2, c1, c2, i1, i2 }) {
  const [upper, lower] = [m1 * (c1 ** 2 + i1) + m2, c2 ** 2 + i2];
  const mu = (m2 * c2 ** 2) / (upper * lower);
  return { l1, l2: (l2 * lower) / c2, mu, kappa: (m1 * c1 + m2) / upper };
}

function assertWithin(share, found, truth) {
  for (const key of FOUR) {
    const error = Math.abs(found[key] / truth[key] - 1);
    assert.ok(error < share, `${key} is ${found[key]}, not ${truth[key]}`);
  }
}

const withAngles = (angles, { t } = usual) => {
  const rows = Array.from(t, angles);
  return { t, theta1: rows.map(([first]) => first), theta2: rows.map(([, second]) => second) };
};

const refusalOf = (...args) => fit(...args).then(assert.fail, (error) => error);

test('a swing from another simulator is within 1%, and the result has its promised keys', async () => {
  const text = readFileSync(inRepo('tests/fixtures/layouts/angles.csv'), 'utf8');
  const rows = text.trim().split('\n').slice(1);
  const column = (i, unit) => rows.map((row) => unit * row.split(',')[i]);
  const degree = Math.PI / 180;
  const found = await fit({
    t: column(0, 1),
    theta1: column(1, degree),
    theta2: column(2, degree),
  });
  assertWithin(0.01, found, { l1: 0.25, l2: 0.13333, mu: 0.48214, kappa: 1.17857 });
  assert.deepEqual(Object.keys(found), [
    ...FOUR,
    'uncertainty',
    'rms',
    'forecast',
    'params',
    'cautions',
    'gravity',
  ]);
  assert.deepEqual([found.cautions, found.gravity], [[], null]);
  assert.deepEqual(Object.keys(found.uncertainty), FOUR);
  assert.deepEqual(JSON.parse(JSON.stringify(found)), found);
});

test('the same angles give the same numbers: wrapped, through JSON, or on a later clock', async () => {
  const found = usualFit;
  assertWithin(0.02, found, fourNumbers(PENDULUM));
  const wrap = (angle) => Math.atan2(Math.sin(angle), Math.cos(angle));
  const wrapped = withAngles((_, i) => [usual.theta1[i], usual.theta2[i]].map(wrap));
  const json = JSON.parse(JSON.stringify({ ...wrapped, t: [...usual.t] }));
  assert.ok(json.theta1.includes(null));
  for (const same of [wrapped, json, { ...usual, t: usual.t.map((t) => t + 1.7e9) }]) {
    assertWithin(1e-3, await fit(same), found);
  }
});

test('lengths are in proportion to g', async () => {
  const [earth, moon] = [usualFit, await fit(usual, { g: 1.62 })];
  const scale = 1.62 / 9.81;
  assertWithin(1e-9, moon, { ...earth, l1: scale * earth.l1, l2: scale * earth.l2 });
  assert.equal(moon.params.g, 1.62);
});

test('a ruler measures g, with its own error, and a wrong one is pointed out', async () => {
  const mars = await record(
    { ...PENDULUM, g: 3.71, f1: 0, f2: 0 },
    { seconds: 16, rate: 30, noise: 0.2 },
  );
  const { gravity, cautions } = await fit(mars, { length: 0.3 });
  assert.ok(Math.abs(gravity.value - 3.71) < 0.01, `${gravity.value}`);
  assert.ok(Math.abs(gravity.uncertainty / (3.71 / 300) - 1) < 0.1, `${gravity.uncertainty}`);
  assert.equal(cautions[0].key, 'ruler');
  assert.match(cautions[0].message, /0.79\d m, but the ruler gives 0.3/);
  assert.equal((await fit(mars)).cautions[0].key, 'longArm');

  const exact = await fit(mars, { g: 3.71, length: 0.3, lengthUncertainty: 0 });
  assert.deepEqual(exact.cautions, []);
  assert.ok(exact.gravity.uncertainty < gravity.uncertainty / 3);
});

test('a counterweighted arm fits in the order given, and unnamed columns get a question', async () => {
  const weighted = { ...PENDULUM, m1: 0.9, c1: 0.05, i1: 0.5 };
  const truth = fourNumbers(weighted);
  const found = await fit(await record(weighted, { seconds: 10, rate: 60, noise: 0.2 }));
  assertWithin(0.01, found, truth);
  assert.equal(found.cautions[0].key, 'counterweight');

  const frames = await framesOf({ seconds: 10 }, weighted);
  const reversed = (header) => textOf(header, frames, (f) => [f.t, f.b, f.a]);
  assertWithin(0.01, await analyse(await read(reversed('t,theta2,theta1'))), truth);
  await assert.rejects(read(reversed('t,p,q')), { key: 'order' });
  assertWithin(0.01, await analyse(await read(reversed('t,p,q'), { theta1: 2, theta2: 1 })), truth);
});

test('the arms are never exchanged in silence, and a person’s order is believed', async () => {
  const frames = await framesOf();
  const reversed = (header) => textOf(header, frames, (f) => [f.t, f.b, f.a]);
  assert.equal((await read(reversed('t,p,q'))).cautions[0].key, 'exchanged');
  await assert.rejects(read(reversed('t,theta1,theta2')), { key: 'order' });

  const odd = await analyse(await read(reversed('t,p,q'), { theta1: 1, theta2: 2 }));
  assert.deepEqual(
    odd.cautions.map(({ key }) => key),
    ['counterweight', 'standIn'],
  );
  assertWithin(0.02, fourNumbers(odd.params), fourNumbers(PENDULUM));
});

/** Played at 30 frames a second, and `factor` times slower than life from 3 s to `until`. */
async function slowedFilm(factor, until = Infinity) {
  const fine = await record(PENDULUM, { seconds: 10, rate: 30 * factor, noise: 0.2 });
  const isSlow = (row) => fine.t[row] > 3 && fine.t[row] < until;
  const rows = [...fine.t.keys()].filter((row) => row % factor === 0 || isSlow(row));
  return withAngles((_, i) => [fine.theta1[rows[i]], fine.theta2[rows[i]]], {
    t: rows.map((_, frame) => frame / 30),
  });
}

test('two paces in no camera’s ratio are a question, which `slowed` answers', async () => {
  const film = await slowedFilm(3);
  const { key, message, problem } = await refusalOf(film);
  assert.equal(key, 'twoPaces');
  assert.match(message, /two paces: from [23]\.\d.s to 24.0.s/);
  assert.ok(Math.abs(problem.ratio - 3) < 0.05);

  const found = await analyse({ ...film, t: film.t.map((t) => t / 3) }, { slowed: 3 });
  assertWithin(0.005, found, fourNumbers(PENDULUM));
  assert.equal(found.cautions[0].key, 'faster');
});

test('slow motion that shows its own factor is mended, and said to be', IN_CI, async () => {
  for (const [factor, until] of [[4], [8, 8], [2, 7]]) {
    const film = await slowedFilm(factor, until);
    const found = await analyse(film);
    assertWithin(0.005, found, fourNumbers(PENDULUM));
    assert.equal(found.slowed, factor);
    assert.equal(found.t[60], film.t[60] / factor);
    assert.deepEqual(
      found.cautions.map(({ key }) => key),
      ['slowMotion'],
    );
  }
});

test('a pace that only halves may be the camera’s doing, and is a question', async () => {
  assert.equal((await refusalOf(await slowedFilm(2))).key, 'twoPaces');
});

test('swings too small to be 10° out give no forecast', async () => {
  const dying = { ...PENDULUM, b1: 3e-3, b2: 3e-4, f1: 0, f2: 0 };
  const recording = await record(dying, { seconds: 60, rate: 30, noise: 0.1 });
  const { forecasts } = (await analyse(recording)).rigidArms;
  const isLarge = (_, row) => Math.abs(Math.sin(recording.theta1[row])) > Math.sin(Math.PI / 18);
  const calm = recording.t.findLast(isLarge);
  assert.ok(calm < 50 && forecasts.length > 10);
  assert.ok(forecasts.every(({ start }) => start < calm));
});

test('a pendulum that is thrown over the top is read and fitted', async () => {
  for (const speed of [8, 25]) {
    const frames = await framesOf({ seconds: 8 }, { a1: 170, a2: 160, w1: speed, w2: speed });
    const tracks = await read(textOf('t,p,q', frames, (f) => [f.t, f.a, f.b]));
    assertWithin(0.02, await fit(tracks), fourNumbers(PENDULUM));
  }
});

test('from and to choose between two pendulums in one recording', async () => {
  const other = { ...PENDULUM, l1: 0.2, m1: 0.5 };
  const second = await record(other, CAMERA);
  const both = {
    t: [...usual.t, ...second.t.map((t) => t + 11)],
    theta1: [...usual.theta1, ...second.theta1],
    theta2: [...usual.theta2, ...second.theta2],
  };
  assertWithin(0.02, await fit(both, { to: 10 }), fourNumbers(PENDULUM));
  const late = await analyse(both, { from: 11 });
  assertWithin(0.02, late, fourNumbers(other));
  assert.ok(late.model.theta1.subarray(0, usual.t.length).every(Number.isNaN));
  assert.ok(late.model.theta1.subarray(usual.t.length + 5, -5).every(Number.isFinite));
});

test('params opens the same motion in twin', async () => {
  const truth = await record(PENDULUM, { seconds: 1.5, rate: 60 });
  const { params } = await fit(await record(PENDULUM, { seconds: 10, rate: 60, noise: 0.1 }));
  const run = await simulate(params, { until: 1.5, every: 1 / 60 });
  for (const name of ['theta1', 'theta2']) {
    const worst = Math.max(...truth[name].map((angle, i) => Math.abs(angle - run[name][i])));
    assert.ok(worst < Math.PI / 180, `${name}: ${worst}`);
  }
});

test('for any likely numbers, params has those numbers and is within the ranges of twin', () => {
  const random = randomNumbers(1);
  const between = (least, most) => least * (most / least) ** random();
  for (let i = 0; i < 2000; i++) {
    const mu = between(0.005, 0.95);
    const kappa = i % 2 ? between(0.98, 1.02) : between(Math.max(0.5, 1.1 * mu), 2);
    const numbers = { l1: between(0.01, 10), l2: between(0.01, 10), mu, kappa };
    const [upper, lower] = [0, 1].map(() => ({ viscous: random(), dry: random() }));
    const start = { theta1: 3, theta2: -3, omega1: 10, omega2: -10 };
    const params = twinParams({ numbers, upper, lower }, 9.81, start);
    assertWithin(1e-9, fourNumbers(params), numbers);
    for (const { key, range } of twin.params.filter(({ key }) => key in params)) {
      assert.ok(params[key] >= range[0] && params[key] <= range[1], `${key}: ${params[key]}`);
    }
  }
});

test('an analysis has residuals, both forecasts and λ', async () => {
  const camera = { seconds: 20, rate: 60, noise: 0.3, outliers: 0.004, missed: 0.02 };
  const recording = await record(PENDULUM, camera);
  const progress = [];
  const found = await analyse(recording, { report: (share) => void progress.push(share) });
  assertWithin(0.005, found, fourNumbers(PENDULUM));
  assert.deepEqual(found.releases, [found.stretch]);
  assert.ok(Math.abs(found.rms - 0.3) < 0.03 && found.pointMasses.rms > 3 * found.rigidArms.rms);
  assert.ok(found.forecast > 3 * found.pointMasses.medianForecast.horizon);
  assert.equal(found.lyapunov.verdict, 'chaotic');
  for (const [row, angle] of recording.theta2.entries()) {
    assert.equal(found.residuals.theta2[row], angle - found.model.theta2[row]);
  }
  assert.ok(progress.every((share, i) => share >= (progress[i - 1] ?? 0) && share <= 1));
});

test('too short a recording has numbers but no forecast', async () => {
  const found = await fit(await record(PENDULUM, { seconds: 2.5, rate: 60, noise: 0.2 }));
  assertWithin(0.02, found, fourNumbers(PENDULUM));
  assert.equal(found.forecast, null);
});

test('the wrong thing gets its cause and what to do, in both languages', async () => {
  const random = randomNumbers(2);
  const seen = (change) => withAngles((_, i) => change(usual.theta1[i], usual.theta2[i]));
  const gentle = await record(
    { ...PENDULUM, a1: 15, a2: -10 },
    { seconds: 10, rate: 30, noise: 0.1 },
  );
  const cases = [
    ['noise', withAngles(() => [6 * random(), 6 * random()]), /noise.*Check/, /ruido.*Comprueba/],
    ['single', seen((first) => [first, first]), /single pendulum.*Check/, /péndulo simple/],
    ['still', withAngles(() => [0.1, 0.1]), /still.*record it swinging/, /quieto.*grábalo/],
    [
      'tooFewSamples',
      await record(PENDULUM, { seconds: 0.5, rate: 30 }),
      /few.*Record/,
      /pocas.*Graba/,
    ],
    ['tooFewSamples', { t: [], theta1: [], theta2: [] }, /few.*Record/, /pocas.*Graba/],
    [
      'smallSwings',
      await record({ ...PENDULUM, a1: 5, a2: -3, f1: 0, f2: 0 }, { ...CAMERA, noise: 0.2 }),
      /too small.*higher/,
      /pequeñas.*más arriba/,
    ],
    [
      'unconfirmed',
      withAngles((_, i) => [gentle.theta1[i], gentle.theta2[i] - gentle.theta1[i]]),
      /too small to confirm.*second angle/,
      /confirmar.*segundo ángulo/,
    ],
    ['slowFrames', await record(PENDULUM, { seconds: 30, rate: 3 }), /frame rate/, /fotogramas/],
    ['degrees', seen((...both) => both.map((a) => (180 * a) / Math.PI)), /degrees/, /grados/],
    ['swapped', seen((first, second) => [second, first]), /swapped.*first/, /intercambiados/],
    ['misfit', seen((first, second) => [first, -second]), /same direction/, /mismo sentido/],
    ['clock', { ...usual, t: usual.t.map((_, frame) => frame) }, /270.m.*frame/, /270.m.*reloj/],
  ];
  for (const [key, recording, english, spanish] of cases) {
    const error = await refusalOf(recording);
    assert.equal(error.key, key);
    assert.match(error.message, english);
    assert.match(error.problem.message(ES), spanish);
  }
});

test('a bad argument is named', async () => {
  const withCell = (name, value) => ({ ...usual, [name]: [...usual[name]].with(7, value) });
  const tooMany = new Float64Array(1_000_001);
  const cases = [
    ['recording', /three arrays/, undefined],
    ['recording', /three arrays/, [usual.t, usual.theta1, usual.theta2]],
    ['theta2', /theta2 must be an array/, { ...usual, theta2: undefined }],
    ['t', /t must be an array/, { ...usual, t: '0,1,2' }],
    ['theta1', /300 values, but t has 301/, { ...usual, theta1: usual.theta1.slice(1) }],
    ['theta1', /theta1\[7\] is “1,5”/, withCell('theta1', '1,5')],
    ['theta2', /theta2\[7\] is “Infinity”/, withCell('theta2', Infinity)],
    ['t', /t\[7\] is “NaN”/, withCell('t', NaN)],
    ['t', /goes back from 0.200.s to 0.100.s/, withCell('t', 0.1)],
    ['tooManyRows', /million/, { t: tooMany, theta1: tooMany, theta2: tooMany }],
    ['options', /must be an object/, usual, 9.81],
    ['gravity', /no option “gravity”/, usual, { gravity: 9.8 }],
    ['g', /0.01 to 100/, usual, { g: 981 }],
    ['g', /0.01 to 100/, usual, { g: NaN }],
    ['to', /number of seconds, not “end”/, usual, { to: 'end' }],
    ['from', /runs from 0.00.s to 10.00.s/, usual, { from: 20 }],
    ['to', /nothing from 5.00.s to 2.00.s/, usual, { from: 5, to: 2 }],
    ['length', /0.01 to 10/, usual, { length: 17.2 }],
    ['length', /with no length/, usual, { lengthUncertainty: 0.001 }],
    ['lengthUncertainty', /0 to 0.3/, usual, { length: 0.3, lengthUncertainty: -1 }],
    ['signal', /AbortSignal/, usual, { signal: true }],
  ];
  for (const [key, message, ...args] of cases) {
    const error = await refusalOf(...args);
    assert.match(error.message, message);
    assert.equal(error.key, key);
    assert.notEqual(error.problem.message(ES), error.problem.message(EN));
  }
});

test('each message has the same placeholders in both languages', () => {
  for (const { en, es } of [REFUSALS, CAUTIONS, VIEW].flatMap(Object.values)) {
    assert.deepEqual(es.match(/\{\w+\}/g), en.match(/\{\w+\}/g));
  }
});

test('it can be cancelled before it starts and at each stage, and then works again', async (t) => {
  // Every deadline has passed at once, so it yields after each turn.
  let now = 0;
  t.mock.method(performance, 'now', () => (now += 1000));
  for (const at of [0, 0.1, 0.3, 0.6, 0.95]) {
    const stop = new AbortController();
    let reportsAfter = 0;
    const report = (share) => {
      if (stop.signal.aborted) reportsAfter++;
      if (share >= at) stop.abort('enough');
    };
    await assert.rejects(
      analyse(usual, { signal: stop.signal, report }),
      (why) => why === 'enough',
    );
    assert.equal(reportsAfter, 0);
  }
  t.mock.restoreAll();
  await assert.rejects(fit(usual, { signal: AbortSignal.abort() }), { name: 'AbortError' });

  const [one, other] = await Promise.all([fit(usual), fit(usual)]);
  assert.deepEqual(one, other);
  assertWithin(0.02, one, fourNumbers(PENDULUM));
});

test('the script that figures load has none of the fit', () => {
  const wasm = new WebAssembly.Module(readFileSync(inRepo('build/wasm/pendulum_bg.wasm')));
  assert.ok(WebAssembly.Module.exports(wasm).every(({ name }) => !name.startsWith('fitting')));
  assert.doesNotMatch(readFileSync(inRepo('dist/pendulum-lab.js'), 'utf8'), /smallSwings/);
  assert.match(readFileSync(inRepo('lib/fit.js'), 'utf8'), /smallSwings/);
});

// Last, because a module that has panicked is not fit for further use.
test('a panic names its file and line in the console', async (t) => {
  await startWasm();
  const logged = t.mock.method(console, 'error', () => {});
  const unequal = { ...usual, theta2: usual.theta2.slice(1) };
  assert.throws(() => new Fitting(unequal, {}), WebAssembly.RuntimeError);
  assert.match(logged.mock.calls[0].arguments[0], /fitting\.rs:\d+:\d+:\s+unequal columns/);
});
