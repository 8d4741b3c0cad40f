// The clocks that files have, and the ruler that checks them.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { timelineOf } from '../../www/fit/reader/clock.js';
import { unitIn } from '../../www/fit/reader/names.js';
import { QUANTITIES } from '../../www/fit/reader/quantities.js';
import { readMeasure } from '../../www/fit/reader/ruler.js';
import { randomNumbers } from '../../www/fit/sources/example.js';
import { openSource } from '../../www/fit/sources/source.js';
import { fileOf, framesOf, textOf } from './recordings.js';

const timeline = async (text, choices = {}) =>
  timelineOf(await openSource([fileOf(text)]), choices);

/** Every frame has a row, and the rate is right to `share`. All but a few have their true time. */
function assertTimes({ t }, frames, name, share = 2e-4) {
  assert.equal(t.length, frames.length, name);
  const span = (times) => times.at(-1) - times[0];
  const truth = frames.map((frame) => frame.t);
  assert.ok(Math.abs(span(t) / span(truth) - 1) < share, `${name}: ${span(t)} s`);
  const errors = truth.map((time, i) => Math.abs(t[i] - t[0] - time + truth[0]));
  const wrong = errors.filter((error) => error > 5e-4 + share * span(truth)).length;
  assert.ok(wrong <= 0.02 * t.length, `${name}: ${wrong} are wrong`);
}

const asTracker = (t) => {
  if (t >= 10) return t.toPrecision(4);
  return t > 0 && t < 0.1 ? t.toExponential(3).toUpperCase() : t.toFixed(3);
};
const stamp = (t) => new Date(5e7 + Math.round(1000 * t)).toISOString().slice(11, -1);

test('Tracker’s times keep every row, on an even clock, with or without missed frames', async () => {
  for (const rate of [29.97, 59.94, 120, 240]) {
    const frames = await framesOf({ seconds: 16, rate });
    for (const some of [
      frames,
      frames.filter(({ n }) => n % 211 !== 100),
      frames.slice(5 * rate),
    ]) {
      const text = textOf('t,p,q', some, (f) => [asTracker(f.t), f.a, f.b]);
      assertTimes(await timeline(text), some, `${rate}, ${some.length} rows`);
    }
  }
});

test('coarse clocks, serial monitors and nanoseconds give seconds', async () => {
  const frames = await framesOf({ seconds: 15, rate: 100 });
  const random = randomNumbers(1);
  const bursts = Array.from({ length: 400 }, (_, i) => 0.047 * (i + 0.3 * random()));
  const late = (t) => stamp(bursts.find((burst) => burst >= t));
  const lines = (lineOf) => textOf('', frames, (f) => [lineOf(f, f.a.toFixed(3), f.b.toFixed(3))]);
  const texts = {
    tenths: textOf('t,p,q', frames, (f) => [f.t.toFixed(1), f.a, f.b]),
    'tenths, cut short, with no header': textOf('', frames, (f) => [
      Math.floor(f.n / 10) / 10,
      f.a,
      f.b,
    ]),
    'whole seconds': textOf('time,p,q', frames, (f) => [stamp(f.t + 0.4).slice(0, 8), f.a, f.b]),
    'a serial monitor': lines((f, a, b) => `${stamp(f.t)} -> ${a}\t${b}`),
    'one that stamps in bursts': lines((f, a, b) => `${late(f.t)} -> ${a}, ${b}`),
    'one with labels': lines((f, a, b) => `${stamp(f.t)} -> th1:${a},th2: ${b}`),
    'one that labels its millis': lines((f, a, b) => `millis:${10 * f.n} th1:${a} th2:${b}`),
    'one whose stamps show that it counts milliseconds': lines(
      (f, a, b) => `${late(f.t)} -> ${10 * f.n},${a},${b}`,
    ),
    nanoseconds: textOf('t_ns,p,q', frames, (f) => [
      `${BigInt(f.n) * 10n ** 7n + 17n * 10n ** 17n}`,
      f.a,
      f.b,
    ]),
    'unnamed nanoseconds': textOf('', frames, (f) => [f.n * 1e7, f.a, f.b]),
  };
  for (const [name, text] of Object.entries(texts))
    assertTimes(await timeline(text), frames, name, 5e-4);
});

test('a film that was saved at another rate gets its camera’s times', async () => {
  for (const [rate, saved] of [
    [25, 30],
    [24, 30],
    [25, 29.97],
    [30, 60],
    [25, 60],
    [50, 60],
    [60, 50],
    [30, 25],
  ]) {
    for (const jitter of [0, 1e-3]) {
      const frames = await framesOf({ seconds: 15, rate });
      const random = randomNumbers(rate);
      const shown = Array.from({ length: 15 * saved }, (_, i) => ({
        ...frames[Math.floor((i * rate) / saved + 0.41)],
        time: i / saved,
      }));
      const text = textOf('t,x,y,x,y', shown, (f) => [
        f.time,
        ...[f.x1, f.y1, f.x2, f.y2].map((x) => x + jitter * random()),
      ]);
      const name = `${rate} saved at ${saved}, jitter ${jitter}`;
      const found = await timeline(text);
      assert.ok(Math.abs(found.rate / rate - 1) < 5e-4, `${name}: ${found.rate}`);
      assert.equal(found.cautions[0].key, 'savedAtAnotherRate');
      const steps = Array.from(found.rows.slice(1), (row, i) => {
        const passed = shown[row].n - shown[found.rows[i]].n;
        return Math.abs((found.t[i + 1] - found.t[i]) * rate - passed);
      });
      assert.ok(steps.filter((error) => error > 0.01).length < 0.02 * steps.length, name);
    }
  }
});

test('repeats that stand in for lost frames are left out, and an encoder’s are kept', async () => {
  const frames = await framesOf({ seconds: 15, rate: 30 });
  const stale = (f) => [f.t, ...['a', 'b'].map((key) => frames[f.n - +(f.n % 7 === 3)][key])];
  const found = await timeline(textOf('t,p,q', frames, stale));
  assert.ok(Math.abs(found.rate - 30) < 0.01);
  assert.equal(found.cautions[0].key, 'repeatedRows');

  const fast = await framesOf({ seconds: 4, rate: 1000, noise: 0 });
  const counts = (f) => [f.t, Math.round(100 * f.a), Math.round(100 * f.b)];
  assertTimes(await timeline(textOf('t,p,q', fast, counts)), fast, 'counts');
});

test('a letter before a number is no unit', () => {
  const names = ['x_m1', 'x m_2', 'angle_s1', 'x1_m', 'x_m1 (cm)', 'theta_deg1', 't_s'];
  assert.deepEqual(names.map(unitIn), [undefined, undefined, undefined, 'm', 'cm', 'deg', 's']);
});

test('a ruler’s length is read with its error', () => {
  const read = (text) => readMeasure(QUANTITIES.length, text, { language: 'en', decimalMark: '.' });
  for (const text of ['0.172', '17.2cm', ' 172 mm ', '17,2 centímetros'])
    assert.deepEqual(read(text).value, { length: 0.172 }, text);
  for (const text of [
    '17.2 ± 0.2 cm',
    '(17,2 +/- 0,2) cm',
    '17.2cm+-2mm',
    '17.2 cm ± 0.2',
    '0.172±0.002',
  ])
    assert.deepEqual(read(text).value, { length: 0.172, lengthUncertainty: 0.002 }, text);
  assert.deepEqual(read('20 cm ± 1%').value, { length: 0.2, lengthUncertainty: 0.002 });
  for (const text of [
    '17.2',
    '17.2 ± 0.1',
    '0.172 ± 1',
    '17 ± cm',
    '17 cm ±',
    '17 ± 1 ± 2 cm',
    '17 ± 1 kg',
  ])
    assert.ok(read(text).problem, text);
});
