import assert from 'node:assert/strict';
import { test } from 'node:test';
import { defaults } from '../../www/core/params.js';
import { powerSpectrum } from '../../www/experiments/twin/spectrum.js';
import { api, fixture, twin } from './lab.js';

const spectrumOf = (params) => powerSpectrum(twin, { ...defaults(twin.params), ...params }, {});
const mean = (numbers) => numbers.reduce((sum, n) => sum + n) / numbers.length;

/** The frequencies of the two highest peaks, the lower first. */
function peaksOf({ frequency, power }) {
  const peaks = [...power.keys()].filter((i) => power[i] > power[i - 1] && power[i] > power[i + 1]);
  const highest = peaks.sort((a, b) => power[b] - power[a]).slice(0, 2);
  return highest.map((i) => frequency[i]).sort((a, b) => a - b);
}

test('the spectrum of a small swing peaks within 1% of the modes', async () => {
  const cases = (await fixture('analysis')).normal_modes;
  const others = [{ m2: 100 }, { l1: 0.01, l2: 10 }, { c1: 0.5, i1: 1 / 12 }, { damping: 0.02 }];
  for (const params of others) cases.push({ params, modes: await api.modes(params) });
  for (const { params, modes } of cases) {
    const peaks = peaksOf(await spectrumOf({ ...params, a1: 0, a2: 0.5 }));
    for (const [i, { omega }] of modes.entries()) {
      const error = (2 * Math.PI * peaks[i]) / omega - 1;
      assert.ok(Math.abs(error) < 0.01, `${JSON.stringify(params)}: ${error}`);
    }
  }
});

test('its area is the mean square of the velocity', async () => {
  const start = { a1: 20, a2: 0, integrator: 'taylor' };
  const { frequency, power } = await spectrumOf(start);
  const { omega2 } = await api.simulate(start, { until: 500, every: 0.05 });
  const area = mean(power) * frequency.at(-1);
  assert.ok(Math.abs(area / mean(omega2.map((omega) => omega ** 2)) - 1) < 0.01);
});

test('order has lines, and chaos a floor', async () => {
  const floorOf = ({ power }) => power.toSorted()[power.length >> 1] / Math.max(...power);
  assert.ok(floorOf(await spectrumOf({ a1: 20, a2: 0 })) < 1e-12);
  assert.ok(floorOf(await spectrumOf({ a1: 120, a2: -20 })) > 1e-4);
});

test('with no gravity, or no motion, every number is finite', async () => {
  for (const params of [{ g: 0 }, { g: 0, w1: 3 }, { a1: 0, a2: 0 }])
    assert.ok((await spectrumOf(params)).power.every(Number.isFinite));
});
