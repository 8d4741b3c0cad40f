import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { inRepo } from '../../tools/shell.js';
import { IN_CI, scratchFolder } from '../support.js';
import { assertWithin, faultPath, LAYOUT_TRUTH, layout, layoutPath } from './recordings.js';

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
  assert.equal(
    Object.keys(found).join(' '),
    'l1 l2 mu kappa uncertainty rms forecast params cautions gravity',
  );
  assertWithin(found, LAYOUT_TRUTH, 0.01);
  assert.deepEqual([found.cautions, found.gravity], [[], null]);
});

test('the layout that it prints can be given back, and changed', IN_CI, () => {
  const { stdout } = fit(PIXELS, '--rate', '60');
  assert.match(stdout, /y points down/);
  const [, columns] = stdout.match(/--columns (\S+)/);
  assert.equal(fit(PIXELS, '--rate', '60', '--columns', columns).stdout, stdout);
  const exchanged = fit(ANGLES, '--columns', 'theta1=3,theta2=2').stdout;
  assert.match(exchanged, /Upper arm +Column 3.*Caution.*counterweight/s);
});

test(
  '--slowed mends a file’s clock, --g scales lengths, and --from and --to choose a stretch',
  IN_CI,
  () => {
    assertWithin(json(ANGLES, '--slowed', '2', '--g', '19,62'), { l1: 0.125, mu: 0.48214 }, 0.01);
    assert.match(
      fit(ANGLES, '--from', '1', '--to', '5').stdout,
      /From 1\.0\d.s to (5\.00|4\.9\d).s/,
    );
  },
);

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

test('--rate overrides slow motion’s clock, unless the rows may skip frames', IN_CI, () => {
  const slow = join(scratchFolder(), 'slow.csv');
  writeFileSync(
    slow,
    layout('angles.csv').replace(/^[\d.]+/gm, (t) => 2 * t),
  );
  assertWithin(json(slow, '--rate', '60'), LAYOUT_TRUTH, 0.01);
  assertRefuses([ANGLES, '--rate', '120'], /own clock.*--slowed.*2 if every frame/);

  const skipping = faultPath('tracker-every-second-frame.txt');
  assertRefuses([skipping, '--rate', '240'], /own clock.*--slowed.*8 if every second/);
  assertRefuses([skipping], /--slowed/);
  assertWithin(json(skipping, '--slowed', '8'), { l1: 0.25 }, 0.005);
  assertRefuses([PIXELS, '--rate', '30', '--slowed', '2'], /no clock/);
});

test('--length measures g, with the ruler’s error in it', IN_CI, () => {
  const { gravity } = json(ANGLES, '--length', '25 ± 0.5 cm');
  assertWithin(gravity, { value: 9.81, uncertainty: 0.02 * 9.81 }, 0.02);
  assert.match(fit(ANGLES, '--length', '25cm').stdout, /g +9\.8\d.±.0\.0[45] m/);
  assertRefuses([ANGLES, '--length', '25'], /--length/);
});

test('every caution is in the text and in --json', () => {
  const args = [faultPath('repeated-frames.csv'), '--length', '40cm'];
  const { cautions } = json(...args);
  assert.deepEqual(cautions.map(({ key }) => key).sort(), ['ruler', 'savedAtAnotherRate']);
  const { stdout } = fit(...args);
  for (const { message } of cautions) assert.ok(stdout.includes(message), message);
});

const FAULTS = JSON.parse(readFileSync(faultPath('truth.json')));
/** Where a question will do, it must be about the true cause. */
const QUESTIONS = {
  'gentle-swing.csv': /too small/,
  'slow-motion-ramp.csv': /--slowed/,
  'camera-slows-down.csv': /--slowed/,
  'tracker-every-second-frame.txt': /--slowed/,
};

test('every awkward recording has its truth', () => {
  assert.deepEqual(
    readdirSync(faultPath('')).sort(),
    [...Object.keys(FAULTS), 'truth.json'].sort(),
  );
});

for (const [name, { truth, must, flags, rms = Infinity }] of Object.entries(FAULTS)) {
  test(`${name} gives its true numbers${must === 'fit' ? '' : ', or a question'}`, IN_CI, () => {
    const { status, stdout, stderr } = fit(faultPath(name), '--json', ...flags);
    if (must === 'either' && status !== 0) return assert.match(stderr, QUESTIONS[name]);
    assert.equal(status, 0, stderr);
    const found = JSON.parse(stdout);
    for (const [i, key] of ['l1', 'l2', 'mu', 'kappa'].entries()) {
      const allowed = Math.max(3 * found.uncertainty[key], 0.003 * truth[i]);
      assert.ok(
        Math.abs(found[key] - truth[i]) <= allowed,
        `${key}: ${found[key]} ± ${found.uncertainty[key]}`,
      );
    }
    assert.ok(found.rms <= rms, `rms: ${found.rms}`);
  });
}
