// Simulated recordings, written as people's programs write them.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { inRepo } from '../../tools/shell.js';
import { readTracks } from '../../www/fit/reader/read.js';
import { PENDULUM, record } from '../../www/fit/sources/example.js';
import { openSource } from '../../www/fit/sources/source.js';

/** The pendulum in every file of tests/fixtures/layouts. */
export const LAYOUT_TRUTH = { l1: 0.25, l2: 0.13333, mu: 0.48214, kappa: 1.17857 };

export const layoutPath = (name) => inRepo('tests/fixtures/layouts', name);
export const layout = (name) => new TextDecoder().decode(readFileSync(layoutPath(name)));

export const deg = (angle) => (angle * 180) / Math.PI;
export const wrap = (angle) => Math.atan2(Math.sin(angle), Math.cos(angle));

/** Each frame has its number `n`, time `t`, angles `a` and `b`, and points with y up. */
export async function framesOf(camera = {}, params = {}) {
  const options = { seconds: 5, rate: 60, noise: 0.2, ...camera };
  const { t, theta1, theta2 } = await record({ ...PENDULUM, ...params }, options);
  return Array.from(t, (t, n) => {
    const [a, b] = [theta1[n], theta2[n]];
    const [x1, y1] = [PENDULUM.l1 * Math.sin(a), -PENDULUM.l1 * Math.cos(a)];
    return {
      n,
      t,
      a,
      b,
      x1,
      y1,
      x2: x1 + PENDULUM.l2 * Math.sin(b),
      y2: y1 - PENDULUM.l2 * Math.cos(b),
    };
  });
}

const written = (cell) => {
  if (typeof cell !== 'number') return cell;
  return Number.isNaN(cell) ? '' : String(Number(cell.toFixed(5)));
};

export function textOf(header, frames, cellsOf, separator = ',') {
  const rows = frames.map((frame) => cellsOf(frame).map(written).join(separator));
  return `${[...(header ? [header] : []), ...rows].join('\n')}\n`;
}

export const fileOf = (content, name = 'file') => new File([content], name);

export async function read(texts, choices) {
  const files = [texts].flat().map((text, i) => fileOf(text, `file${i + 1}`));
  return readTracks(await openSource(files), choices);
}

/** Checks that the times and angles are the simulated ones, or their mirror image. */
export function assertRecovers(recording, frames, { degrees = 1, seconds = 1e-3 } = {}) {
  const rate = 1 / frames[1].t;
  const pairs = Array.from(recording.t, (t, row) => {
    const frame = frames[Math.round(t * rate)];
    assert.ok(Math.abs(frame?.t - t) < seconds, `no frame is at ${t} s`);
    return [
      [recording.theta1[row], frame.a],
      [recording.theta2[row], frame.b],
    ];
  }).flat();
  const agreeing = [1, -1].map(
    (sense) =>
      pairs.filter(([found, real]) => Math.abs(deg(wrap(sense * found - real))) < degrees).length,
  );
  assert.ok(
    Math.max(...agreeing) > 0.85 * 2 * frames.length,
    `${agreeing} of ${2 * frames.length} agree`,
  );
}

export function assertWithin(found, truth, share) {
  for (const [key, value] of Object.entries(truth))
    assert.ok(Math.abs(found[key] / value - 1) < share, `${key} is ${found[key]}, not ${value}`);
}
