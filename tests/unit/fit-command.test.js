import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { inRepo } from '../../tools/shell.js';
import { scratchFolder } from '../support.js';
import { assertWithin, LAYOUT_TRUTH, layout, layoutPath } from './recordings.js';

const [ANGLES, PIXELS] = ['angles.csv', 'pixels-60-frames-a-second.csv'].map(layoutPath);

const fit = (...args) =>
  spawnSync(process.execPath, [inRepo('lib/command.js'), 'fit', ...args], { encoding: 'utf8' });
const json = (...args) => JSON.parse(fit('--json', ...args).stdout);

function assertRefuses(args, words) {
  const { status, stdout, stderr } = fit(...args);
  assert.deepEqual([status, stdout], [1, '']);
  assert.match(stderr, words);
  assert.doesNotMatch(stderr, /^\s+at /m);
}

test('--json has the result’s keys and nothing else, from a pair of files', () => {
  const found = json(...['tracker-mass-b.txt', 'tracker-mass-a.txt'].map(layoutPath));
  assert.equal(Object.keys(found).join(' '), 'l1 l2 mu kappa uncertainty rms forecast params');
  assertWithin(found, LAYOUT_TRUTH, 0.01);
});

test('the layout that it prints can be given back, and changed', () => {
  const { stdout } = fit(PIXELS, '--rate', '60');
  assert.match(stdout, /y points down/);
  const [, columns] = stdout.match(/--columns (\S+)/);
  assert.equal(fit(PIXELS, '--rate', '60', '--columns', columns).stdout, stdout);
  assertRefuses([ANGLES, '--columns', 'theta1=3,theta2=2'], /swapped.*Upper arm +Column 3/s);
});

test('--rate overrides a file’s clock, --g scales lengths, and --from and --to choose a stretch', () => {
  assertWithin(json(ANGLES, '--rate', '120', '--g', '19,62'), { l1: 0.125, mu: 0.48214 }, 0.01);
  assert.match(fit(ANGLES, '--from', '1', '--to', '5').stdout, /From 1\.0\d.s to (5\.00|4\.9\d).s/);
});

test('a question names the option that answers it', () => {
  assertRefuses([PIXELS], /frame numbers.*--rate/);
  assertRefuses([layoutPath('tracker-mass-a.txt')], /one point/);
  assertRefuses([ANGLES, '--columns', 'theta1=2,theta2=9'], /not one column.*3 \[theta2/);
  assertRefuses([ANGLES, '--rate', 'fast'], /--rate/);
  assertRefuses([layoutPath('none.csv')], /none\.csv/);
  assertRefuses([], /FILE/);
});

test('a file’s headings cannot drive the terminal', () => {
  const path = join(scratchFolder(), 'run.csv');
  writeFileSync(path, layout('angles.csv').replace('theta1', '\x1b[2Ja'));
  for (const { stdout, stderr } of [fit(path), fit(path, '--columns', 't=2')]) {
    assert.match(stdout + stderr, /\[2Ja/);
    assert.ok(!(stdout + stderr).includes('\x1b[2J'));
  }
});
